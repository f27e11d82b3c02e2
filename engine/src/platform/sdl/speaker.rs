//! Sound through SDL, which converts it to whatever the hardware takes.

use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};

use crate::util::{AudioOutput, SAMPLE_RATE, STEREO};

const BUFFER_FRAMES: u16 = 1024;

/// Sound plays for as long as the speaker is kept.
pub(super) struct Speaker {
    output: AudioOutput,
    _device: AudioDevice<Callback>,
}

struct Callback(AudioOutput);

impl AudioCallback for Callback {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        self.0.read(samples);
    }
}

impl Speaker {
    /// Says so and returns `None` if there is no sound device.
    pub(super) fn open(sdl: &Sdl, output: AudioOutput) -> Option<Self> {
        let format = AudioSpecDesired {
            freq: Some(SAMPLE_RATE.get() as i32),
            channels: Some(STEREO.get() as u8),
            samples: Some(BUFFER_FRAMES),
        };
        match sdl.audio().and_then(|audio| audio.open_playback(None, &format, |_| Callback(output.clone()))) {
            Ok(device) => {
                device.resume();
                Some(Self { output, _device: device })
            }
            Err(error) => {
                log::warn!("found no sound device ({error}); playing without sound");
                None
            }
        }
    }

    pub(super) fn output(&self) -> AudioOutput {
        self.output.clone()
    }
}
