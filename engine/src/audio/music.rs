//! The stream that never ends: a sampler that plays the composer's notes, and the biome's ambience under them.

use std::sync::{Arc, Mutex, PoisonError};

use rodio::Source;
use rodio::buffer::SamplesBuffer;

use super::composer::{Composer, Note};
use super::mood::Brief;
use super::panning;
use super::styles::{Instrument, SEMITONES_PER_OCTAVE, STEPS_PER_BAR};
use crate::content::sound_file;
use crate::util::SAMPLE_RATE;

const FRAMES_PER_SECOND: f32 = SAMPLE_RATE.get() as f32;
/// A note fades out over this long after its end.
const RELEASE_SECONDS: f32 = 0.25;
/// An ambience starts again after this share of its length, so that two always overlap.
const AMBIENCE_INTERVAL: f32 = 0.4;
/// However short it is, it starts no more often than this.
const MIN_AMBIENCE_SECONDS: f32 = 0.5;
/// A gain moves this share of the way in a frame, so that a change does not click.
const GAIN_SMOOTHING: f32 = 0.0005;
/// There is room for this many voices, so that the audio thread need not allocate.
const USUAL_VOICES: usize = 64;

/// What the game asks of the music.
#[derive(Clone, Default)]
pub(super) struct MusicMix {
    pub brief: Brief,
    pub ambience: Option<Ambience>,
    pub music_gain: f32,
    pub ambience_gain: f32,
}

#[derive(Clone)]
pub(super) struct Ambience {
    clip: Arc<Clip>,
    volume: f32,
    pitch: f32,
}

impl Ambience {
    pub(super) fn new(samples: SamplesBuffer, volume: f32, pitch: f32) -> Self {
        Self { clip: Clip::of(samples), volume, pitch }
    }
}

/// Carries the mix from the game's thread to the audio thread.
#[derive(Clone, Default)]
pub(super) struct MusicControl(Arc<Mutex<MusicMix>>);

impl MusicControl {
    pub(super) fn set(&self, mix: MusicMix) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = mix;
    }

    fn get(&self) -> MusicMix {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

struct Clip {
    samples: Vec<f32>,
    /// How many of its samples go to one of our frames, at its own pitch.
    rate: f32,
}

impl Clip {
    fn of(decoded: SamplesBuffer) -> Arc<Self> {
        Arc::new(Self { rate: decoded.sample_rate().get() as f32 / FRAMES_PER_SECOND, samples: decoded.collect() })
    }

    /// The sample at `position`, interpolated, or `None` past the end.
    fn sample(&self, position: f64) -> Option<f32> {
        let &[from, to] = self.samples.get(position as usize..)?.first_chunk()?;
        Some(from + (to - from) * position.fract() as f32)
    }
}

/// A clip that is being played.
struct Voice {
    clip: Arc<Clip>,
    is_ambience: bool,
    /// The position in the clip's samples. An `f32` would go out of tune as it grew.
    position: f64,
    /// How far the position moves in a frame.
    rate: f64,
    /// The gains on the left and on the right.
    gains: [f32; 2],
    /// The frames until it is silent, with its release.
    frames_left: f32,
}

pub(super) struct Music {
    control: MusicControl,
    /// The mix as it was last read, which is once a step.
    mix: MusicMix,
    /// The gains on their way to those of the mix.
    music_gain: f32,
    ambience_gain: f32,
    clips: Vec<Arc<Clip>>,
    composer: Composer,
    bar: Vec<Note>,
    /// The step of the bar that is played next.
    step: u8,
    frames_until_step: f32,
    frames_until_ambience: f32,
    voices: Vec<Voice>,
    random: fastrand::Rng,
    /// The right sample of a frame whose left has been taken.
    pending_right: Option<f32>,
}

impl Music {
    pub(super) fn new(control: MusicControl) -> Self {
        let load = |instrument: Instrument| {
            let file = cinderlock_assets::file(&format!("{}.wav", instrument.patch().clip));
            sound_file::decode(file.unwrap_or_default()).expect("a test plays every instrument")
        };
        Self {
            control,
            mix: MusicMix::default(),
            music_gain: 0.0,
            ambience_gain: 0.0,
            clips: Instrument::ALL.into_iter().map(load).map(Clip::of).collect(),
            composer: Composer::default(),
            bar: Vec::new(),
            step: 0,
            frames_until_step: 0.0,
            frames_until_ambience: 0.0,
            voices: Vec::with_capacity(USUAL_VOICES),
            random: fastrand::Rng::with_seed(1),
            pending_right: None,
        }
    }

    fn start_step(&mut self) {
        self.mix = self.control.get();
        if self.step == 0 {
            self.composer.next_bar(self.mix.brief, &mut self.bar);
        }
        let step_seconds = self.composer.step_seconds();
        for note in self.bar.iter().filter(|note| note.step == self.step) {
            let clip = &self.clips[note.instrument as usize];
            let patch = note.instrument.patch();
            // No two notes are struck quite alike.
            let level = patch.level * note.velocity * (0.85 + 0.3 * self.random.f32());
            let pitch = (note.semitones as f32 / SEMITONES_PER_OCTAVE as f32).exp2();
            self.voices.push(Voice {
                clip: clip.clone(),
                is_ambience: false,
                position: 0.0,
                rate: (clip.rate * pitch).into(),
                gains: panning::gains(patch.pan).map(|gain| gain * level),
                frames_left: (f32::from(note.length) * step_seconds + RELEASE_SECONDS) * FRAMES_PER_SECOND,
            });
        }
        self.step = (self.step + 1) % STEPS_PER_BAR;
        self.frames_until_step += step_seconds * FRAMES_PER_SECOND;
    }

    fn start_ambience(&mut self) {
        let Some(Ambience { clip, volume, pitch }) = &self.mix.ambience else { return };
        let rate = clip.rate * pitch * (0.8 + 0.4 * self.random.f32());
        let pan = 2.0 * self.random.f32() - 1.0;
        self.voices.push(Voice {
            clip: clip.clone(),
            is_ambience: true,
            position: 0.0,
            rate: rate.into(),
            gains: panning::gains(pan).map(|gain| gain * volume),
            frames_left: f32::MAX,
        });
        let frames = clip.samples.len() as f32 / rate;
        self.frames_until_ambience = (AMBIENCE_INTERVAL * frames).max(MIN_AMBIENCE_SECONDS * FRAMES_PER_SECOND);
    }

    /// Returns the next left and right sample.
    fn next_frame(&mut self) -> [f32; 2] {
        self.frames_until_step -= 1.0;
        if self.frames_until_step <= 0.0 {
            self.start_step();
        }
        self.frames_until_ambience -= 1.0;
        if self.frames_until_ambience <= 0.0 {
            self.start_ambience();
        }
        self.music_gain += (self.mix.music_gain - self.music_gain) * GAIN_SMOOTHING;
        self.ambience_gain += (self.mix.ambience_gain - self.ambience_gain) * GAIN_SMOOTHING;

        let mut frame = [0.0; 2];
        self.voices.retain_mut(|voice| {
            let Some(sample) = voice.clip.sample(voice.position) else { return false };
            let release = (voice.frames_left / (RELEASE_SECONDS * FRAMES_PER_SECOND)).min(1.0);
            let bus_gain = if voice.is_ambience { self.ambience_gain } else { self.music_gain };
            for (channel, gain) in frame.iter_mut().zip(voice.gains) {
                *channel += sample * release * bus_gain * gain;
            }
            voice.position += voice.rate;
            voice.frames_left -= 1.0;
            voice.frames_left > 0.0
        });
        frame
    }
}

impl Iterator for Music {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if let Some(right) = self.pending_right.take() {
            return Some(right);
        }
        let [left, right] = self.next_frame();
        self.pending_right = Some(right);
        Some(left)
    }
}
