//! Plays sound effects, and keeps a crowd of them from growing too loud.

use std::collections::BTreeMap;

use cinderlock_renderer::Camera;
use rodio::Source;
use rodio::buffer::SamplesBuffer;
use rodio::mixer::Mixer;
use rodio::source::ChannelVolume;

use super::clips;
use super::sounds::Sound;

const UI_VOLUME: f32 = 0.8;
/// The same sound again within this many ticks would only be louder.
const MIN_REPEAT_TICKS: u32 = 7;
/// Each sound that has just begun makes the next quieter by this share, so that a brawl is no louder than a duel.
const DUCKING: f32 = 0.16;
/// The share of the recent volume that is left after a tick.
const RECENT_VOLUME_DECAY: f32 = 0.985;
// A sound in the world is played at a random share of its pitch, in this range.
const MIN_PITCH: f32 = 0.93;
const PITCH_SPREAD: f32 = 0.14;

pub(super) struct SoundEffects {
    pub gain: f32,
    mixer: Mixer,
    /// Each clip is decoded when it is first played.
    clips: BTreeMap<String, Clip>,
    random: fastrand::Rng,
    /// The sum of the volumes of the sounds that have begun lately.
    recent_volume: f32,
}

struct Clip {
    samples: SamplesBuffer,
    /// The tick on which it last played, unless the interface has played it since.
    last_tick: Option<u32>,
}

impl SoundEffects {
    pub(super) fn new(mixer: Mixer) -> Self {
        Self { gain: 1.0, mixer, clips: BTreeMap::new(), random: fastrand::Rng::with_seed(1), recent_volume: 0.0 }
    }

    pub(super) fn play_ui_sound(&mut self, name: &str) {
        if let Some(samples) = self.take_turn(name, None) {
            self.start(samples, UI_VOLUME, 1.0, 0.0);
        }
    }

    pub(super) fn play_tick(&mut self, tick: u32, sounds: impl Iterator<Item = Sound>, camera: &Camera) {
        self.recent_volume *= RECENT_VOLUME_DECAY;
        for sound in sounds {
            let mut pitch = sound.pitch;
            let mut pan = 0.0;
            // What comes from nowhere is a signal, and always sounds the same.
            if let Some(position) = sound.position {
                pitch *= MIN_PITCH + PITCH_SPREAD * self.random.f32();
                pan = camera.project(position.extend(0.0)).map_or(0.0, |on_screen| on_screen.x);
            }
            if let Some(samples) = self.take_turn(&sound.name, Some(tick)) {
                self.start(samples, sound.volume / (1.0 + DUCKING * self.recent_volume), pitch, pan);
                self.recent_volume += sound.volume;
            }
        }
    }

    /// Returns the samples of a clip and notes that it plays on `tick`, unless it has only just played.
    fn take_turn(&mut self, name: &str, tick: Option<u32>) -> Option<SamplesBuffer> {
        if !self.clips.contains_key(name) {
            self.clips.insert(name.into(), Clip { samples: clips::decode(name)?, last_tick: None });
        }
        let clip = self.clips.get_mut(name)?;
        if tick.zip(clip.last_tick).is_some_and(|(tick, last)| tick.abs_diff(last) < MIN_REPEAT_TICKS) {
            return None;
        }
        clip.last_tick = tick;
        Some(clip.samples.clone())
    }

    fn start(&self, samples: SamplesBuffer, volume: f32, pitch: f32, pan: f32) {
        let gains = clips::pan_gains(pan).map(|gain| gain * volume * self.gain);
        self.mixer.add(ChannelVolume::new(samples.speed(pitch), gains.into()));
    }
}
