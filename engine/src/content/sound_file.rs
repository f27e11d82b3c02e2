//! Decoding a sound.

use std::io::Cursor;
use std::num::NonZero;

use anyhow::{Context, Result, ensure};
use rodio::buffer::SamplesBuffer;
use rodio::{Decoder, Source};

use crate::util::crash;

pub(super) const MAX_SECONDS: usize = 15;
const SAMPLE_RATES: std::ops::RangeInclusive<u32> = 4_000..=192_000;

/// Decodes a WAV, FLAC, OGG or MP3 file to one channel, since the game places each sound between the speakers itself.
pub(crate) fn decode(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<SamplesBuffer> {
    // Symphonia asserts what some damaged headers break.
    crash::contain(|| decode_to_mono(bytes)).context("the sound is damaged")?
}

fn decode_to_mono(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<SamplesBuffer> {
    let decoder = Decoder::new(Cursor::new(bytes)).ok().context("this is not a WAV, OGG Vorbis or MP3 sound")?;
    let (channels, rate) = (usize::from(decoder.channels().get()), decoder.sample_rate());
    ensure!(SAMPLE_RATES.contains(&rate.get()), "it has {rate} samples a second; a sound has 4,000 to 192,000");
    ensure!(channels <= 2, "it has {channels} channels; a sound is mono or stereo");
    let max_samples = MAX_SECONDS * rate.get() as usize * channels;
    let samples: Vec<f32> = decoder.take(max_samples + 1).collect();
    ensure!(samples.len() <= max_samples, "it is longer than the limit of {MAX_SECONDS} seconds");
    ensure!(samples.len() >= channels, "there is no sound in it");
    // A file of floats may hold anything, and one NaN would silence the limiter for good.
    let tame = |sample: &f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
    let mono = samples.chunks_exact(channels).map(|frame| frame.iter().map(tame).sum::<f32>() / channels as f32);
    Ok(SamplesBuffer::new(NonZero::<u16>::MIN, rate, Vec::from_iter(mono)))
}
