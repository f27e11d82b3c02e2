//! The sound device, if there is one, and another if it goes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rodio::cpal::{BufferSize, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use crate::util::{AudioOutput, EndlessStereo, SAMPLE_RATE, STEREO};

/// A new device often takes a moment to appear, so the wait between tries doubles from the shortest to the longest.
const SHORTEST_RETRY: Duration = Duration::from_millis(50);
const LONGEST_RETRY: Duration = Duration::from_secs(3);
/// 11 ms. rodio's own choice is 43 ms, and ALSA holds two of them.
const BUFFER_FRAMES: u32 = 512;
/// The device takes this many samples from the output at a time, which is under 3 ms of them.
const CHUNK_SAMPLES: usize = 256;

/// Sound plays for as long as the speaker is kept.
pub(super) struct Speaker {
    /// The output outlives any one device.
    output: AudioOutput,
    sink: Option<MixerDeviceSink>,
    /// The device's thread sets this when the device goes.
    has_failed: Arc<AtomicBool>,
    retry: Retry,
}

/// When to look for a device again. The default is at once.
#[derive(Default)]
struct Retry {
    wait: Duration,
    waited: Duration,
}

impl Retry {
    fn is_due(&mut self, elapsed: Duration) -> bool {
        self.waited += elapsed;
        let is_due = self.waited >= self.wait;
        if is_due {
            *self = Self { wait: (2 * self.wait).clamp(SHORTEST_RETRY, LONGEST_RETRY), waited: Duration::ZERO };
        }
        is_due
    }
}

impl Speaker {
    pub(super) fn open() -> Self {
        let mut speaker = Self {
            output: AudioOutput::default(),
            sink: None,
            has_failed: Arc::default(),
            retry: Retry { wait: LONGEST_RETRY, waited: Duration::ZERO },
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
        let builder = DeviceSinkBuilder::from_default_device()?.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES));
        let mut sink = builder.with_error_callback(on_error).open_sink_or_fallback()?;
        log::debug!("the sound device's buffer is {:?} frames", sink.config().buffer_size());
        sink.log_on_drop(false);
        let reader = ChunkReader { output: self.output(), chunk: [0.0; _], played: CHUNK_SAMPLES };
        sink.mixer().add(EndlessStereo(reader));
        self.sink = Some(sink);
        Ok(())
    }

    /// Lets go of the device, and takes the default one anew. A stream may come out of sleep silent and not say so.
    pub(super) fn reopen(&mut self) {
        self.sink = None;
        self.retry = Retry::default();
    }

    /// Notices that the device has gone, and looks for another now and then. Call it once a frame.
    pub(super) fn update(&mut self, elapsed: Duration) {
        if self.sink.is_some() {
            if !self.has_failed.load(Ordering::Relaxed) {
                self.retry.waited += elapsed;
                return;
            }
            self.sink = None;
            // Only a device that has lasted earns quick tries, or one that fails as it opens would be tried every frame.
            if self.retry.waited > LONGEST_RETRY {
                self.retry = Retry::default();
            }
            log::warn!("the sound device has gone; playing without sound until there is another");
        }
        // Unheard sounds must still end, or they would pile up.
        let frames = (elapsed.as_secs_f64() * f64::from(SAMPLE_RATE.get())) as usize;
        self.output.read(&mut vec![0.0; frames * usize::from(STEREO.get())]);

        if self.retry.is_due(elapsed) && self.connect().is_ok() {
            log::debug!("found a sound device");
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_device_is_looked_for_at_once_and_then_ever_less_often() {
        let mut retry = Retry::default();
        let tries: Vec<u32> = (0..1000).filter(|_| retry.is_due(Duration::from_millis(10))).collect();
        assert_eq!(tries, [0, 5, 15, 35, 75, 155, 315, 615, 915]);
    }
}
