//! The stream that never ends: the composer's notes, and the lava under them.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use super::composer::{Composer, Instrument, MusicMood, Note, STEPS_A_BAR};
use super::{decode, panned};
use crate::util::{SAMPLE_RATE, STEREO};

const RELEASE_SECONDS: f32 = 0.25;
/// The lava's sound is twice as long, so two always overlap.
const LAVA_SECONDS: f32 = 2.4;
const LAVA_LEVEL: f32 = 0.11;
/// A gain moves this share of the way in a frame, so that a change does not click.
const GLIDE: f32 = 0.0005;

/// What the game asks for: a mood, and the gains of the music and of the lava.
#[derive(Default)]
pub(super) struct Podium(Mutex<(MusicMood, [f32; 2])>);

impl Podium {
    pub(super) fn ask(&self, mood: MusicMood, music: f32, lava: f32) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = (mood, [music, lava]);
    }
}

struct Voice {
    clip: usize,
    /// In the clip's samples, like the next. An `f32` would go out of tune as it grew.
    at: f64,
    pace: f64,
    gains: [f32; 2],
    /// Until it is silent. It fades over the last of them.
    frames_left: f32,
}

pub(super) struct Music {
    podium: Arc<Podium>,
    /// The instruments and then the lava, each with its samples to a frame of ours.
    clips: Vec<(Vec<f32>, f32)>,
    composer: Composer,
    bar: Vec<Note>,
    step: u8,
    /// In frames, like the next.
    until_step: f32,
    until_lava: f32,
    voices: Vec<Voice>,
    random: fastrand::Rng,
    gains: [f32; 2],
    wanted_gains: [f32; 2],
    right: Option<f32>,
}

const FRAMES_A_SECOND: f32 = SAMPLE_RATE.get() as f32;
const LAVA: usize = Instrument::SEATS.len();

impl Music {
    pub(super) fn new(podium: Arc<Podium>) -> Self {
        let clips = Instrument::SEATS.iter().map(|(name, ..)| *name).chain(["lava"]).map(|name| {
            let clip = decode(name).expect("a test plays every instrument");
            let pace = clip.sample_rate().get() as f32 / FRAMES_A_SECOND;
            (clip.collect(), pace)
        });
        Self {
            podium,
            clips: clips.collect(),
            composer: Composer::default(),
            bar: Vec::new(),
            step: 0,
            until_step: 0.0,
            until_lava: 0.0,
            voices: Vec::with_capacity(64),
            random: fastrand::Rng::with_seed(1),
            gains: [0.0; 2],
            wanted_gains: [0.0; 2],
            right: None,
        }
    }

    fn take_a_step(&mut self) {
        let mood;
        (mood, self.wanted_gains) = *self.podium.0.lock().unwrap_or_else(PoisonError::into_inner);
        if self.step == 0 {
            self.composer.next_bar(mood, &mut self.bar);
        }
        let seconds = self.composer.mood.step_seconds();
        for note in self.bar.iter().filter(|note| note.step == self.step) {
            let (clip, (_, level, pan)) = (note.instrument as usize, Instrument::SEATS[note.instrument as usize]);
            let force = level * note.force * (0.85 + 0.3 * self.random.f32());
            self.voices.push(Voice {
                clip,
                at: 0.0,
                pace: (self.clips[clip].1 * (note.semitones as f32 / 12.0).exp2()).into(),
                gains: panned(pan).map(|gain| gain * force),
                frames_left: (f32::from(note.steps) * seconds + RELEASE_SECONDS) * FRAMES_A_SECOND,
            });
        }
        (self.step, self.until_step) = ((self.step + 1) % STEPS_A_BAR, self.until_step + seconds * FRAMES_A_SECOND);
    }

    fn frame(&mut self) -> [f32; 2] {
        (self.until_step, self.until_lava) = (self.until_step - 1.0, self.until_lava - 1.0);
        if self.until_step <= 0.0 {
            self.take_a_step();
        }
        if self.until_lava <= 0.0 {
            let (pace, gains) =
                (self.clips[LAVA].1 * (0.8 + 0.4 * self.random.f32()), panned(2.0 * self.random.f32() - 1.0));
            self.voices.push(Voice {
                clip: LAVA,
                at: 0.0,
                pace: pace.into(),
                gains: gains.map(|gain| gain * LAVA_LEVEL),
                frames_left: f32::MAX,
            });
            self.until_lava = LAVA_SECONDS * FRAMES_A_SECOND;
        }
        self.gains = [0, 1].map(|bus| self.gains[bus] + (self.wanted_gains[bus] - self.gains[bus]) * GLIDE);
        let mut frame = [0.0; 2];
        self.voices.retain_mut(|voice| {
            let Some(&[from, to]) = self.clips[voice.clip].0.get(voice.at as usize..).and_then(<[f32]>::first_chunk)
            else {
                return false;
            };
            let fade = (voice.frames_left / (RELEASE_SECONDS * FRAMES_A_SECOND)).min(1.0);
            let sample =
                (from + (to - from) * voice.at.fract() as f32) * fade * self.gains[usize::from(voice.clip == LAVA)];
            frame = [0, 1].map(|side| frame[side] + sample * voice.gains[side]);
            (voice.at, voice.frames_left) = (voice.at + voice.pace, voice.frames_left - 1.0);
            voice.frames_left > 0.0
        });
        frame
    }
}

impl Iterator for Music {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.right.take().or_else(|| {
            let [left, right] = self.frame();
            self.right = Some(right);
            Some(left)
        })
    }
}

impl Source for Music {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
