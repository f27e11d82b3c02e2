//! Layers, from which a sound is mixed, and the voices that several schools share.

use std::f32::consts::TAU;

use crate::tools::synth::{bell, envelope, glide, master, tone};

pub(super) const WOOD: [[f32; 3]; 3] = [[1.0, 1.0, 0.035], [2.76, 0.4, 0.02], [5.4, 0.15, 0.01]];
pub(super) const GLASS: [[f32; 3]; 3] = [[1.0, 1.0, 0.12], [2.0, 0.35, 0.08], [3.0, 0.12, 0.04]];
pub(super) const SPARKLE: [[f32; 3]; 3] = [[1.0, 1.0, 0.16], [2.32, 0.5, 0.1], [4.25, 0.25, 0.06]];

pub(super) type Layer = Box<dyn FnMut(f32) -> f32>;

/// Ways to shape a voice in time.
pub(super) trait Voice: FnMut(f32) -> f32 + Sized + 'static {
    /// At `level`, under an [`envelope`].
    fn layer(mut self, level: f32, attack: f32, decay: f32) -> Layer {
        Box::new(move |time| self(time) * level * envelope(attack, decay, time))
    }

    fn after(mut self, seconds: f32) -> Layer {
        Box::new(move |time| if time < seconds { 0.0 } else { self(time - seconds) })
    }

    /// Swelling and sinking `hertz` times a second.
    fn pulsing(mut self, hertz: impl Fn(f32) -> f32 + 'static) -> Layer {
        let mut pulse = tone(hertz);
        Box::new(move |time| self(time) * (0.58 + 0.42 * pulse(time)))
    }

    /// Struck afresh every `period`.
    fn chopped(mut self, period: f32, decay: f32) -> Layer {
        Box::new(move |time| self(time) * envelope(0.002, decay, time % period))
    }
}

impl<F: FnMut(f32) -> f32 + 'static> Voice for F {}

pub(super) fn mix<const N: usize>(seconds: f32, peak: f32, mut layers: [Layer; N]) -> Vec<i16> {
    master(seconds, peak, |time| layers.iter_mut().map(|layer| layer(time)).sum())
}

/// A pitch that strays by a `share` of itself, `rate` times a second.
pub(super) fn wavering(hertz: impl Fn(f32) -> f32 + Copy, rate: f32, share: f32) -> impl Fn(f32) -> f32 + Copy {
    move |time| hertz(time) * (1.0 + share * (TAU * rate * time).sin())
}

/// A short thump that falls from `hertz`, and is felt more than heard.
pub(super) fn blow(hertz: f32, level: f32) -> Layer {
    tone(glide(hertz, 58.0, 0.04)).layer(level, 0.002, 0.07)
}

/// A hit: a blow, under a `layer` that says what struck.
pub(super) fn struck(seconds: f32, hertz: f32, mut layer: impl FnMut(f32) -> f32) -> Vec<i16> {
    let mut blow = blow(hertz, 1.0);
    master(seconds, 0.8, |time| blow(time) + layer(time))
}

/// Random notes, each a time and a pitch, that thin out over `seconds`.
pub(super) fn scatter(seed: u64, count: u8, seconds: f32, [low, high]: [f32; 2]) -> Vec<[f32; 2]> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut note =
        |nth: f32| [seconds * ((nth + random.f32()) / f32::from(count)).powi(2), low + (high - low) * random.f32()];
    (0..count).map(|nth| note(nth.into())).collect()
}

/// A [`bell`] for each of the `notes`, which are a time and a pitch.
pub(super) fn chimes(notes: impl IntoIterator<Item = [f32; 2]>, partials: &'static [[f32; 3]], level: f32) -> Layer {
    let notes = Vec::from_iter(notes);
    Box::new(move |time| level * notes.iter().map(|&[start, hertz]| bell(hertz, partials, time - start)).sum::<f32>())
}

/// Bubbles, each a time and a pitch, which rise as they burst.
pub(super) fn bubbling(bubbles: &[[f32; 2]], time: f32) -> f32 {
    let bubble = |&[start, hertz]: &[f32; 2]| {
        let age = time - start;
        envelope(0.004, 0.03, age) * (TAU * hertz * age * (1.0 + 9.0 * age)).sin()
    };
    bubbles.iter().map(bubble).sum()
}

/// [`bubbling`] as a layer.
pub(super) fn bubbles(notes: impl IntoIterator<Item = [f32; 2]>, level: f32) -> Layer {
    let notes = Vec::from_iter(notes);
    Box::new(move |time| level * bubbling(&notes, time))
}
