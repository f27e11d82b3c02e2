//! Halving a sound's sample rate.

use std::f32::consts::PI;

/// The filter reaches this many samples to each side.
const REACH: u8 = 24;
/// What passes, as a share of the highest pitch that the full rate can hold.
const BAND: f32 = 0.44;

/// Every other sample, once a windowed sinc has taken out what they could not hold. Both ends stay silent.
pub(crate) fn halved(samples: &[i16]) -> Vec<i16> {
    let weight = |tap: u8| {
        let offset = f32::from(tap) - f32::from(REACH);
        let sinc = if tap == REACH { BAND } else { (PI * BAND * offset).sin() / (PI * offset) };
        sinc * (0.5 + 0.5 * (PI * offset / f32::from(REACH)).cos())
    };
    let weights = Vec::from_iter((0..=2 * REACH).map(weight));
    let silence = vec![0; weights.len()];
    let padded = [&silence, samples, &silence].concat();
    let filtered =
        |window: &[i16]| window.iter().zip(&weights).map(|(&level, weight)| f32::from(level) * weight).sum::<f32>();
    padded.windows(weights.len()).step_by(2).map(|window| filtered(window) as i16).collect()
}

#[test]
fn halving_keeps_a_low_note_and_drops_one_that_would_alias() {
    use crate::tools::synth::{RATE, tone};
    let peak_after = |hertz: f32| {
        let mut note = tone(|_| hertz);
        let samples = Vec::from_iter((0..RATE / 10).map(|_| (note(0.0) * 10_000.0) as i16));
        halved(&samples)[100..1500].iter().map(|level| level.abs()).max().unwrap()
    };
    assert!((9_900..10_100).contains(&peak_after(5_030.0)));
    assert!(peak_after(9_030.0) < 100);
}
