//! Sound through SDL, which converts it to whatever the hardware takes.

use anyhow::{Error, Result};
use sdl2::AudioSubsystem;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};

use crate::platform::speaker::AudioStream;
use crate::util::{AudioOutput, SAMPLE_RATE, STEREO};

const BUFFER_FRAMES: u16 = 1024;

struct Callback(AudioOutput);

impl AudioCallback for Callback {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        self.0.read(samples);
    }
}

impl AudioStream for AudioDevice<Callback> {
    fn has_failed(&self) -> bool {
        self.status() == AudioStatus::Stopped
    }
}

pub(super) fn connect(audio: &AudioSubsystem, output: AudioOutput) -> Result<Box<dyn AudioStream>> {
    let format = AudioSpecDesired {
        freq: Some(SAMPLE_RATE.get() as i32),
        channels: Some(STEREO.get() as u8),
        samples: Some(BUFFER_FRAMES),
    };
    let device = audio.open_playback(None, &format, |_| Callback(output)).map_err(Error::msg)?;
    device.resume();
    Ok(Box::new(device))
}
