//! Plays sound effects, and keeps a crowd of them from growing too loud.

use cinderlock_game::TICKS_PER_SECOND;
use cinderlock_renderer::Camera;
use rodio::Source;
use rodio::buffer::SamplesBuffer;
use rodio::mixer::Mixer;
use rodio::source::ChannelVolume;

use super::panning;
use super::sounds::Cue;
use crate::content::looks::{Looks, LooksId, Sound};

/// The same sound again within this many ticks would only be louder.
const MIN_REPEAT_TICKS: u32 = 7;
/// A long sound comes again only so often that no more than this many of it play at once.
const MAX_OVERLAP: f32 = 32.0;
/// Each sound that has just begun makes the next quieter by this share, so that a brawl is no louder than a duel.
const DUCKING: f32 = 0.16;
/// The share of the recent volume that is left after a tick.
const RECENT_VOLUME_DECAY: f32 = 0.985;
// A sound in the world is played at a random share of its pitch, in this range.
const MIN_PITCH: f32 = 0.93;
const PITCH_SPREAD: f32 = 0.14;
/// It is also quieter by a random share of its volume, up to this.
const VOLUME_SPREAD: f32 = 0.16;

pub(super) struct SoundEffects {
    pub gain: f32,
    mixer: Mixer,
    looks: LooksId,
    /// One for each of those looks' sounds.
    clips: Vec<Clip>,
    random: fastrand::Rng,
    /// The sum of the volumes of the sounds that have begun lately.
    recent_volume: f32,
}

struct Clip {
    samples: SamplesBuffer,
    /// The tick on which it last played, unless the interface has played it since.
    last_tick: Option<u32>,
}

fn clips_of(looks: &Looks) -> Vec<Clip> {
    looks.sounds.iter().map(|sound| Clip { samples: sound.samples(), last_tick: None }).collect()
}

impl SoundEffects {
    /// Decodes the built-in sounds, so that no frame has to.
    pub(super) fn new(mixer: Mixer) -> Self {
        let looks = Looks::standard();
        let random = fastrand::Rng::with_seed(1);
        Self { gain: 1.0, mixer, looks: looks.id, clips: clips_of(looks), random, recent_volume: 0.0 }
    }

    /// Drops the sounds of other looks for those of these.
    pub(super) fn follow(&mut self, looks: &Looks) {
        if std::mem::replace(&mut self.looks, looks.id) != looks.id {
            self.clips = clips_of(looks);
        }
    }

    pub(super) fn play_ui_sound(&mut self, sound: Sound) {
        if let Some(samples) = sound.file.and_then(|file| self.take_turn(file, None)) {
            self.start(samples, sound.volume, sound.pitch, 0.0);
        }
    }

    pub(super) fn play_tick(&mut self, tick: u32, cues: impl Iterator<Item = Cue>, camera: &Camera) {
        self.recent_volume *= RECENT_VOLUME_DECAY;
        for Cue { sound, position } in cues {
            let Some(file) = sound.file else { continue };
            let Sound { mut volume, mut pitch, .. } = sound;
            let mut pan = 0.0;
            // What comes from nowhere is a signal, and always sounds the same.
            if let Some(position) = position {
                pitch *= MIN_PITCH + PITCH_SPREAD * self.random.f32();
                volume *= 1.0 - VOLUME_SPREAD * self.random.f32();
                pan = camera.project(position.extend(0.0)).map_or(0.0, |on_screen| on_screen.x);
            }
            if let Some(samples) = self.take_turn(file, Some(tick)) {
                self.start(samples, volume / (1.0 + DUCKING * self.recent_volume), pitch, pan);
                self.recent_volume += sound.volume;
            }
        }
    }

    /// Returns the samples of a clip and notes that it plays on `tick`, unless it has only just played.
    fn take_turn(&mut self, file: usize, tick: Option<u32>) -> Option<SamplesBuffer> {
        let clip = &mut self.clips[file];
        let seconds = clip.samples.total_duration().unwrap_or_default().as_secs_f32();
        let min_ticks = MIN_REPEAT_TICKS.max((seconds * TICKS_PER_SECOND as f32 / MAX_OVERLAP) as u32);
        if tick.zip(clip.last_tick).is_some_and(|(tick, last)| tick.abs_diff(last) < min_ticks) {
            return None;
        }
        clip.last_tick = tick;
        Some(clip.samples.clone())
    }

    pub(super) fn start(&self, samples: SamplesBuffer, volume: f32, pitch: f32, pan: f32) {
        let gains = panning::gains(pan).map(|gain| gain * volume * self.gain);
        self.mixer.add(ChannelVolume::new(samples.speed(pitch), gains.into()));
    }
}
