//! The stream that never ends: a sampler that plays the composer's notes, and the lava under them.

use std::sync::{Arc, Mutex, PoisonError};

use rodio::Source;

use super::clips;
use super::composer::{Composer, Note};
use super::mood::MusicMood;
use super::styles::{Instrument, SEMITONES_PER_OCTAVE, STEPS_PER_BAR};
use crate::util::SAMPLE_RATE;

const FRAMES_PER_SECOND: f32 = SAMPLE_RATE.get() as f32;
/// A note fades out over this long after its end.
const RELEASE_SECONDS: f32 = 0.25;
/// The lava's sound starts this often. It is twice as long, so two always overlap.
const LAVA_INTERVAL_SECONDS: f32 = 2.4;
const LAVA_LEVEL: f32 = 0.11;
/// The lava's clip comes after the instruments'.
const LAVA_CLIP: usize = Instrument::ALL.len();
/// A gain moves this share of the way in a frame, so that a change does not click.
const GAIN_SMOOTHING: f32 = 0.0005;
/// There is room for this many voices, so that the audio thread need not allocate.
const USUAL_VOICES: usize = 64;

/// What the game asks of the music.
#[derive(Clone, Copy, Default)]
pub(super) struct MusicMix {
    pub mood: MusicMood,
    pub music_gain: f32,
    pub lava_gain: f32,
}

/// Carries the mix from the game's thread to the audio thread.
#[derive(Clone, Default)]
pub(super) struct MusicControl(Arc<Mutex<MusicMix>>);

impl MusicControl {
    pub(super) fn set(&self, mix: MusicMix) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = mix;
    }

    fn get(&self) -> MusicMix {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Clip {
    samples: Vec<f32>,
    /// How many of its samples go to one of our frames, at its own pitch.
    rate: f32,
}

impl Clip {
    fn load(name: &str) -> Self {
        let decoded = clips::decode(name).expect("a test plays every instrument");
        Self { rate: decoded.sample_rate().get() as f32 / FRAMES_PER_SECOND, samples: decoded.collect() }
    }

    /// The sample at `position`, interpolated, or `None` past the end.
    fn sample(&self, position: f64) -> Option<f32> {
        let &[from, to] = self.samples.get(position as usize..)?.first_chunk()?;
        Some(from + (to - from) * position.fract() as f32)
    }
}

/// A clip that is being played.
struct Voice {
    clip: usize,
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
    lava_gain: f32,
    clips: Vec<Clip>,
    composer: Composer,
    bar: Vec<Note>,
    /// The step of the bar that is played next.
    step: u8,
    frames_until_step: f32,
    frames_until_lava: f32,
    voices: Vec<Voice>,
    random: fastrand::Rng,
    /// The right sample of a frame whose left has been taken.
    pending_right: Option<f32>,
}

impl Music {
    pub(super) fn new(control: MusicControl) -> Self {
        let clip_names = Instrument::ALL.iter().map(|instrument| instrument.patch().clip).chain(["lava"]);
        Self {
            control,
            mix: MusicMix::default(),
            music_gain: 0.0,
            lava_gain: 0.0,
            clips: clip_names.map(Clip::load).collect(),
            composer: Composer::default(),
            bar: Vec::new(),
            step: 0,
            frames_until_step: 0.0,
            frames_until_lava: 0.0,
            voices: Vec::with_capacity(USUAL_VOICES),
            random: fastrand::Rng::with_seed(1),
            pending_right: None,
        }
    }

    fn start_step(&mut self) {
        self.mix = self.control.get();
        if self.step == 0 {
            self.composer.next_bar(self.mix.mood, &mut self.bar);
        }
        let step_seconds = self.composer.step_seconds();
        for note in self.bar.iter().filter(|note| note.step == self.step) {
            let clip = note.instrument as usize;
            let patch = note.instrument.patch();
            // No two notes are struck quite alike.
            let level = patch.level * note.velocity * (0.85 + 0.3 * self.random.f32());
            let pitch = (note.semitones as f32 / SEMITONES_PER_OCTAVE as f32).exp2();
            self.voices.push(Voice {
                clip,
                position: 0.0,
                rate: (self.clips[clip].rate * pitch).into(),
                gains: clips::pan_gains(patch.pan).map(|gain| gain * level),
                frames_left: (f32::from(note.length) * step_seconds + RELEASE_SECONDS) * FRAMES_PER_SECOND,
            });
        }
        self.step = (self.step + 1) % STEPS_PER_BAR;
        self.frames_until_step += step_seconds * FRAMES_PER_SECOND;
    }

    fn start_lava(&mut self) {
        let pitch = 0.8 + 0.4 * self.random.f32();
        let pan = 2.0 * self.random.f32() - 1.0;
        self.voices.push(Voice {
            clip: LAVA_CLIP,
            position: 0.0,
            rate: (self.clips[LAVA_CLIP].rate * pitch).into(),
            gains: clips::pan_gains(pan).map(|gain| gain * LAVA_LEVEL),
            frames_left: f32::MAX,
        });
        self.frames_until_lava = LAVA_INTERVAL_SECONDS * FRAMES_PER_SECOND;
    }

    /// Returns the next left and right sample.
    fn next_frame(&mut self) -> [f32; 2] {
        self.frames_until_step -= 1.0;
        if self.frames_until_step <= 0.0 {
            self.start_step();
        }
        self.frames_until_lava -= 1.0;
        if self.frames_until_lava <= 0.0 {
            self.start_lava();
        }
        self.music_gain += (self.mix.music_gain - self.music_gain) * GAIN_SMOOTHING;
        self.lava_gain += (self.mix.lava_gain - self.lava_gain) * GAIN_SMOOTHING;

        let mut frame = [0.0; 2];
        self.voices.retain_mut(|voice| {
            let Some(sample) = self.clips[voice.clip].sample(voice.position) else { return false };
            let release = (voice.frames_left / (RELEASE_SECONDS * FRAMES_PER_SECOND)).min(1.0);
            let bus_gain = if voice.clip == LAVA_CLIP { self.lava_gain } else { self.music_gain };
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
