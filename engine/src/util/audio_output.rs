//! The one stream of samples between the game, which writes it, and the sound device, which reads it.

use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

pub(crate) const STEREO: NonZero<u16> = NonZero::new(2).unwrap();
pub(crate) const SAMPLE_RATE: NonZero<u32> = NonZero::new(48_000).unwrap();

type Samples = Box<dyn Iterator<Item = f32> + Send>;

/// A shared slot for a stream of interleaved stereo samples. It is silent until it is given one.
#[derive(Clone, Default)]
pub(crate) struct AudioOutput(Arc<Mutex<Option<Samples>>>);

impl AudioOutput {
    pub(crate) fn play(&self, samples: impl Iterator<Item = f32> + Send + 'static) {
        *self.stream() = Some(Box::new(samples));
    }

    /// Fills `buffer` with the next samples.
    pub(crate) fn read(&self, buffer: &mut [f32]) {
        match self.stream().as_mut() {
            Some(samples) => buffer.fill_with(|| samples.next().unwrap_or_default()),
            None => buffer.fill(0.0),
        }
    }

    fn stream(&self) -> MutexGuard<'_, Option<Samples>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Tells rodio that an iterator's samples are in the output's format, and never end.
pub(crate) struct EndlessStereo<I>(pub I);

impl<I: Iterator<Item = f32>> Iterator for EndlessStereo<I> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl<I: Iterator<Item = f32>> Source for EndlessStereo<I> {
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
