//! Sound through SDL.

use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};

use crate::audio::{Audio, RATE, STEREO};

pub(super) struct Tap(Box<dyn Iterator<Item = f32> + Send>);

impl AudioCallback for Tap {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        samples.fill_with(|| self.0.next().unwrap_or_default());
    }
}

/// Sound plays for as long as the device is kept. SDL converts it to whatever the hardware takes.
pub(super) fn open(sdl: &Sdl) -> (Audio, Option<AudioDevice<Tap>>) {
    let (audio, stream) = Audio::new();
    let wanted =
        AudioSpecDesired { freq: Some(RATE.get() as i32), channels: Some(STEREO.get() as u8), samples: Some(1024) };
    match sdl.audio().and_then(|system| system.open_playback(None, &wanted, |_| Tap(Box::new(stream)))) {
        Ok(device) => {
            device.resume();
            (audio, Some(device))
        }
        Err(error) => {
            crate::tell(format_args!("found no sound device ({error}); playing without sound"));
            (Audio::default(), None)
        }
    }
}
