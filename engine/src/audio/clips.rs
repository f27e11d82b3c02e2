//! Decoding one of the music's instruments, and placing any sound between the speakers.

use std::f32::consts::FRAC_PI_4;
use std::io::Cursor;

use rodio::buffer::SamplesBuffer;
use rodio::{Decoder, Source};

/// Nothing is panned all the way, so that each speaker has some of every sound.
const STEREO_WIDTH: f32 = 0.7;

pub(super) fn decode(name: &str) -> Option<SamplesBuffer> {
    let wav = cinderlock_assets::file(&format!("{name}.wav"))?;
    Some(Decoder::new_wav(Cursor::new(wav)).ok()?.record())
}

/// The gains on the left and on the right, at constant power, for a `pan` from -1 to 1.
pub(super) fn pan_gains(pan: f32) -> [f32; 2] {
    let (right, left) = ((1.0 + STEREO_WIDTH * pan.clamp(-1.0, 1.0)) * FRAC_PI_4).sin_cos();
    [left, right]
}
