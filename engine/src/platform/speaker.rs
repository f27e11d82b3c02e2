//! The sound device, if there is one, and another if it goes.

use std::time::Duration;

use anyhow::Result;

use crate::util::{AudioOutput, SAMPLE_RATE, STEREO};

/// A new device often takes a moment to appear, so the wait between tries doubles from the shortest to the longest.
const SHORTEST_RETRY: Duration = Duration::from_millis(50);
const LONGEST_RETRY: Duration = Duration::from_secs(3);

/// A front end's stream to a sound device. It plays for as long as it is kept.
pub(super) trait AudioStream {
    fn has_failed(&self) -> bool;
}

type Connect = Box<dyn Fn(AudioOutput) -> Result<Box<dyn AudioStream>>>;

pub(super) struct Speaker {
    /// The output outlives any one device.
    output: AudioOutput,
    stream: Option<Box<dyn AudioStream>>,
    connect: Connect,
    retry_wait: Duration,
    since_last_try: Duration,
}

impl Speaker {
    pub(super) fn open(connect: impl Fn(AudioOutput) -> Result<Box<dyn AudioStream>> + 'static) -> Self {
        let output = AudioOutput::default();
        let stream = connect(output.clone()).inspect_err(|cause| {
            log::debug!("{cause:#}");
            log::warn!("found no sound device; playing without sound");
        });
        let connect = Box::new(connect);
        Self { output, stream: stream.ok(), connect, retry_wait: LONGEST_RETRY, since_last_try: Duration::ZERO }
    }

    pub(super) fn output(&self) -> AudioOutput {
        self.output.clone()
    }

    /// Lets go of the device, and takes the default one anew. A stream may come out of sleep silent and not say so.
    pub(super) fn reopen(&mut self) {
        self.stream = None;
        self.retry_wait = Duration::ZERO;
    }

    /// Notices that the device has gone, and looks for another now and then. Call it once a frame.
    pub(super) fn update(&mut self, elapsed: Duration) {
        self.since_last_try += elapsed;
        if self.stream.take_if(|stream| stream.has_failed()).is_some() {
            log::warn!("the sound device has gone; playing without sound until there is another");
            // Only a device that has lasted earns quick tries, or one that fails as it opens would be tried every frame.
            if self.since_last_try > LONGEST_RETRY {
                self.retry_wait = Duration::ZERO;
            }
        }
        if self.stream.is_some() {
            return;
        }
        // Unheard sounds must still end, or they would pile up.
        let frames = (elapsed.as_secs_f64() * f64::from(SAMPLE_RATE.get())) as usize;
        self.output.read(&mut vec![0.0; frames * usize::from(STEREO.get())]);

        if self.since_last_try >= self.retry_wait {
            self.since_last_try = Duration::ZERO;
            self.retry_wait = (2 * self.retry_wait).clamp(SHORTEST_RETRY, LONGEST_RETRY);
            self.stream = (self.connect)(self.output()).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::rc::Rc;

    use super::*;

    /// Ten milliseconds each.
    type Frames = Rc<Cell<u32>>;

    struct FailsAfterTenSeconds(Frames);

    impl AudioStream for FailsAfterTenSeconds {
        fn has_failed(&self) -> bool {
            self.0.get() >= 1000
        }
    }

    #[test]
    fn a_lost_device_is_looked_for_at_once_and_then_ever_less_often() {
        let frame = Frames::default();
        let (sender, tries) = std::sync::mpsc::channel();
        let now = frame.clone();
        let mut speaker = Speaker::open(move |_| {
            sender.send(now.get())?;
            anyhow::ensure!(now.get() == 0);
            Ok(Box::new(FailsAfterTenSeconds(now.clone())))
        });
        for number in 1..2000 {
            frame.set(number);
            speaker.update(Duration::from_millis(10));
        }
        assert_eq!(Vec::from_iter(tries.try_iter()), [0, 1000, 1005, 1015, 1035, 1075, 1155, 1315, 1615, 1915]);
    }
}
