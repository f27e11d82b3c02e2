//! Sound through SDL.

use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};

use crate::util::{AudioOutput, SAMPLE_RATE, STEREO};

pub(super) struct Tap(AudioOutput);

impl AudioCallback for Tap {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        self.0.read(samples);
    }
}

/// Sound plays for as long as the device is kept. SDL converts it to whatever the hardware takes.
pub(super) fn open(sdl: &Sdl) -> (Option<AudioOutput>, Option<AudioDevice<Tap>>) {
    let audio = AudioOutput::default();
    let wanted = AudioSpecDesired {
        freq: Some(SAMPLE_RATE.get() as i32),
        channels: Some(STEREO.get() as u8),
        samples: Some(1024),
    };
    match sdl.audio().and_then(|system| system.open_playback(None, &wanted, |_| Tap(audio.clone()))) {
        Ok(device) => {
            device.resume();
            (Some(audio), Some(device))
        }
        Err(error) => {
            log::warn!("found no sound device ({error}); playing without sound");
            (None, None)
        }
    }
}
