//! The sound device, if there is one, and another if it goes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rodio::cpal::ErrorKind;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use crate::util::{AudioOutput, EndlessStereo, SAMPLE_RATE, STEREO};

const RETRY_INTERVAL: Duration = Duration::from_secs(3);
/// The device takes this many samples from the output at a time, which is under 3 ms of them.
const CHUNK_SAMPLES: usize = 256;

/// Sound plays for as long as the speaker is kept.
pub(super) struct Speaker {
    /// The output outlives any one device.
    output: AudioOutput,
    sink: Option<MixerDeviceSink>,
    /// The device's thread sets this when the device goes.
    has_failed: Arc<AtomicBool>,
    since_last_try: Duration,
}

impl Speaker {
    pub(super) fn open() -> Self {
        let mut speaker = Self {
            output: AudioOutput::default(),
            sink: None,
            has_failed: Arc::default(),
            since_last_try: Duration::ZERO,
        };
        if let Err(cause) = speaker.connect() {
            log::debug!("{cause:#}");
            log::warn!("found no sound device; playing without sound");
        }
        speaker
    }

    pub(super) fn output(&self) -> AudioOutput {
        self.output.clone()
    }

    fn connect(&mut self) -> anyhow::Result<()> {
        // ALSA would print eight lines of its own about a missing card.
        #[cfg(target_os = "linux")]
        let _alsa_log = alsa::Output::local_error_handler();

        self.has_failed = Arc::default();
        let has_failed = Arc::clone(&self.has_failed);
        let on_error = move |error: rodio::cpal::Error| {
            if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
                has_failed.store(true, Ordering::Relaxed);
            }
        };
        let mut sink =
            DeviceSinkBuilder::from_default_device()?.with_error_callback(on_error).open_sink_or_fallback()?;
        sink.log_on_drop(false);
        let reader = ChunkReader { output: self.output(), chunk: [0.0; _], played: CHUNK_SAMPLES };
        sink.mixer().add(EndlessStereo(reader));
        self.sink = Some(sink);
        Ok(())
    }

    /// Notices that the device has gone, and looks for another now and then. Call it once a frame.
    pub(super) fn update(&mut self, elapsed: Duration) {
        if self.sink.is_some() {
            if !self.has_failed.load(Ordering::Relaxed) {
                return;
            }
            self.sink = None;
            log::warn!("the sound device has gone; playing without sound until there is another");
        }
        // Unheard sounds must still end, or they would pile up.
        let frames = (elapsed.as_secs_f64() * f64::from(SAMPLE_RATE.get())) as usize;
        self.output.read(&mut vec![0.0; frames * usize::from(STEREO.get())]);

        self.since_last_try += elapsed;
        if self.since_last_try >= RETRY_INTERVAL {
            self.since_last_try = Duration::ZERO;
            if self.connect().is_ok() {
                log::debug!("found a sound device");
            }
        }
    }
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
