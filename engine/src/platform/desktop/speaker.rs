//! Sound through rodio.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use rodio::cpal::{BufferSize, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use crate::platform::speaker::AudioStream;
use crate::util::{AudioOutput, EndlessStereo};

/// 11 ms. rodio's own choice is 43 ms, and ALSA holds two of them.
const BUFFER_FRAMES: u32 = 512;
/// The device takes this many samples from the output at a time, which is under 3 ms of them.
const CHUNK_SAMPLES: usize = 256;

struct Stream {
    _sink: MixerDeviceSink,
    /// The device's thread sets this when the device goes.
    has_failed: Arc<AtomicBool>,
}

impl AudioStream for Stream {
    fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }
}

pub(super) fn connect(output: AudioOutput) -> Result<Box<dyn AudioStream>> {
    // ALSA would print eight lines of its own about a missing card.
    #[cfg(target_os = "linux")]
    let _alsa_log = alsa::Output::local_error_handler();

    let has_failed = Arc::<AtomicBool>::default();
    let flag = Arc::clone(&has_failed);
    let on_error = move |error: rodio::cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            flag.store(true, Ordering::Relaxed);
        }
    };
    let builder = DeviceSinkBuilder::from_default_device()?.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES));
    let mut sink = builder.with_error_callback(on_error).open_sink_or_fallback()?;
    log::debug!("the sound device's buffer is {:?} frames", sink.config().buffer_size());
    sink.log_on_drop(false);
    sink.mixer().add(EndlessStereo(ChunkReader { output, chunk: [0.0; _], played: CHUNK_SAMPLES }));
    Ok(Box::new(Stream { _sink: sink, has_failed }))
}

/// Reads the output for one device, without taking its lock for every sample.
struct ChunkReader {
    output: AudioOutput,
    chunk: [f32; CHUNK_SAMPLES],
    /// How many samples of the chunk have been played.
    played: usize,
}

impl Iterator for ChunkReader {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played == CHUNK_SAMPLES {
            self.output.read(&mut self.chunk);
            self.played = 0;
        }
        let sample = self.chunk[self.played];
        self.played += 1;
        Some(sample)
    }
}
