//! The sound device, if there is one, and another if it goes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rodio::cpal::ErrorKind;
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use crate::util::{AudioOutput, SAMPLE_RATE, STEREO};

const RETRY: Duration = Duration::from_secs(3);
/// Samples taken from the stream at a time: under 3 ms of them.
const CHUNK: usize = 256;

pub(super) struct Speaker {
    stream: AudioOutput,
    sink: Option<MixerDeviceSink>,
    has_failed: Arc<AtomicBool>,
    silent_for: Duration,
}

fn take(stream: &AudioOutput, count: usize) -> Vec<f32> {
    let mut samples = vec![0.0; count];
    stream.read(&mut samples);
    samples
}

/// One device's end of the stream.
struct Tap {
    stream: AudioOutput,
    chunk: std::vec::IntoIter<f32>,
}

impl Iterator for Tap {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.chunk.len() == 0 {
            self.chunk = take(&self.stream, CHUNK).into_iter();
        }
        self.chunk.next()
    }
}

impl Source for Tap {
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

impl Speaker {
    /// Sound plays for as long as the speaker is kept.
    pub(super) fn open() -> (AudioOutput, Self) {
        let audio = AudioOutput::default();
        let mut speaker =
            Self { stream: audio.clone(), sink: None, has_failed: Arc::default(), silent_for: Duration::ZERO };
        speaker.connect();
        if speaker.sink.is_none() {
            log::warn!("found no sound device; playing without sound");
        }
        (audio, speaker)
    }

    fn connect(&mut self) {
        // ALSA would print eight lines of its own about a missing card.
        #[cfg(target_os = "linux")]
        let _alsa_log = alsa::Output::local_error_handler();

        self.has_failed = Arc::default();
        let (has_failed, stream) = (Arc::clone(&self.has_failed), self.stream.clone());
        let on_error = move |error: rodio::cpal::Error| {
            let passes = matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied);
            has_failed.fetch_or(!passes, Ordering::Relaxed);
        };
        let sink = DeviceSinkBuilder::from_default_device()
            .and_then(|device| device.with_error_callback(on_error).open_sink_or_fallback());
        let Ok(mut sink) = sink else { return };
        sink.log_on_drop(false);
        sink.mixer().add(Tap { stream, chunk: Vec::new().into_iter() });
        self.sink = Some(sink);
    }

    /// Call it once a frame.
    pub(super) fn tend(&mut self, elapsed: Duration) {
        if self.sink.take_if(|_| self.has_failed.load(Ordering::Relaxed)).is_some() {
            log::warn!("the sound device has gone; playing without sound until there is another");
        }
        if self.sink.is_none() {
            // Unheard sounds must still end, or they would pile up.
            take(&self.stream, 2 * (elapsed.as_secs_f64() * f64::from(SAMPLE_RATE.get())) as usize);
            self.silent_for += elapsed;
            if self.silent_for >= RETRY {
                self.silent_for = Duration::ZERO;
                self.connect();
            }
        }
    }
}
