//! A small additive synthesiser. A voice is a function from seconds to the next sample.

use std::f32::consts::{PI, TAU};

pub(crate) const RATE: u32 = 32_000;

/// A gain that rises in `attack` seconds, and then falls to a third every `decay`.
pub(crate) fn envelope(attack: f32, decay: f32, time: f32) -> f32 {
    (time / attack).clamp(0.0, 1.0) * (-(time - attack).max(0.0) / decay).exp()
}

/// A frequency that starts at `from` and settles on `to`, most of the way in `seconds`.
pub(crate) fn glide(from: f32, to: f32, seconds: f32) -> impl Fn(f32) -> f32 + Copy {
    move |time| to + (from - to) * (-time / seconds).exp()
}

pub(crate) fn tone(hertz: impl Fn(f32) -> f32) -> impl FnMut(f32) -> f32 {
    let mut phase = 0.0;
    move |time| {
        phase = (phase + hertz(time) / RATE as f32) % 1.0;
        (phase * TAU).sin()
    }
}

/// A band-limited sawtooth wave.
pub(crate) fn saw(hertz: impl Fn(f32) -> f32) -> impl FnMut(f32) -> f32 {
    let mut phase = 0.5_f32;
    move |time| {
        let step = hertz(time) / RATE as f32;
        phase = (phase + step) % 1.0;
        // Its jump is rounded off over a sample to each side.
        let rounding = (1.0 - phase / step).max(0.0).powi(2) - (1.0 - (1.0 - phase) / step).max(0.0).powi(2);
        2.0 * phase - 1.0 + rounding
    }
}

/// A sawtooth through two formant filters, as from a throat or a horn.
pub(crate) fn voice(hertz: impl Fn(f32) -> f32 + Copy, [low, high]: [f32; 2]) -> impl FnMut(f32) -> f32 {
    let mut first = band_pass(saw(hertz), move |_| low, 3.0);
    let mut second = band_pass(saw(hertz), move |_| high, 4.0);
    move |time| 0.12 * (first(time) + 0.8 * second(time))
}

/// `source` through a band-pass filter. The higher `sharpness` is, the more it rings.
fn band_pass(mut source: impl FnMut(f32) -> f32, hertz: impl Fn(f32) -> f32, sharpness: f32) -> impl FnMut(f32) -> f32 {
    let mut band_state = 0.0;
    let mut low_state = 0.0;
    move |time| {
        let gain = (PI * hertz(time) / RATE as f32).tan();
        let band = (band_state + gain * (source(time) - low_state)) / (1.0 + gain * (gain + 1.0 / sharpness));
        band_state = 2.0 * band - band_state;
        low_state += 2.0 * gain * band;
        // About as loud wherever the band lies.
        band / (gain * sharpness).sqrt()
    }
}

/// White noise through a band-pass filter, for wind, fire and blasts.
pub(crate) fn noise(seed: u64, hertz: impl Fn(f32) -> f32, sharpness: f32) -> impl FnMut(f32) -> f32 {
    let mut random = fastrand::Rng::with_seed(seed);
    band_pass(move |_| random.f32() * 2.0 - 1.0, hertz, sharpness)
}

/// Random pops, about `rate` a second, that ring at `hertz`.
pub(crate) fn crackle(seed: u64, rate: f32, hertz: f32) -> impl FnMut(f32) -> f32 {
    let mut random = fastrand::Rng::with_seed(seed);
    band_pass(
        move |_| if random.f32() < rate / RATE as f32 { 8.0 * (random.f32() - 0.5) } else { 0.0 },
        move |_| hertz,
        3.0,
    )
}

/// Struck metal, from its partials: each a ratio to `hertz`, a loudness and a decay.
pub(crate) fn bell(hertz: f32, partials: &[[f32; 3]], time: f32) -> f32 {
    let partial =
        |&[ratio, level, decay]: &[f32; 3]| level * envelope(0.003, decay, time) * (TAU * hertz * ratio * time).sin();
    partials.iter().map(partial).sum()
}

/// Renders `voice` with reverb and soft clipping, normalises it to `peak`, and fades out its end.
pub(crate) fn master(seconds: f32, peak: f32, mut voice: impl FnMut(f32) -> f32) -> Vec<i16> {
    let count = (seconds * RATE as f32) as usize;
    let dry: Vec<f32> = (0..count).map(|index| voice(index as f32 / RATE as f32)).collect();
    let mut mix = dry.clone();
    for delay in [1777, 2389, 3137, 4201] {
        let mut echo = vec![0.0; count];
        let mut low_passed = 0.0;
        for index in delay..count {
            low_passed += 0.3 * (dry[index - delay] + 0.55 * echo[index - delay] - low_passed);
            echo[index] = low_passed;
            mix[index] += 0.1 * low_passed;
        }
    }
    const DRIVE: f32 = 1.6;
    let loudest = |mix: &[f32]| mix.iter().fold(0.0, |loudest, sample| sample.abs().max(loudest));
    let gain = DRIVE / loudest(&mix);
    let mut dc_offset = 0.0;
    for sample in &mut mix {
        *sample = (*sample * gain).tanh();
        // A high-pass filter removes any DC offset.
        dc_offset += (*sample - dc_offset) * TAU * 18.0 / RATE as f32;
        *sample -= dc_offset;
    }

    let gain = peak / loudest(&mix);
    let finished = mix.iter().enumerate().map(|(index, sample)| {
        let fade = ((count - 1 - index) as f32 / (0.25 * count as f32)).min(1.0);
        sample * gain * fade * (index as f32 / 24.0).min(1.0)
    });
    finished.map(|sample| (sample * f32::from(i16::MAX)) as i16).collect()
}
