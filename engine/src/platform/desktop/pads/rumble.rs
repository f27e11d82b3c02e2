//! A pad's motors. Windows runs them until it is told to stop, so the time is kept here.

use std::time::{Duration, Instant};

use gilrs_core::{FfDevice, Gamepad};

pub(super) struct Motors {
    device: FfDevice,
    running_until: Option<Instant>,
}

impl Motors {
    pub(super) fn of(pad: &Gamepad) -> Option<Self> {
        pad.is_ff_supported().then(|| pad.ff_device())?.map(|device| Self { device, running_until: None })
    }

    pub(super) fn run(&mut self, strength: f32, ms: u32) {
        let magnitude = (strength * f32::from(u16::MAX)) as u16;
        let length = Duration::from_millis(ms.into());
        self.device.set_ff_state(magnitude, magnitude, length);
        self.running_until = Some(Instant::now() + length);
    }

    pub(super) fn update(&mut self) {
        if self.running_until.is_some_and(|end| end <= Instant::now()) {
            self.stop();
        }
    }

    pub(super) fn stop(&mut self) {
        if self.running_until.take().is_some() {
            self.device.set_ff_state(0, 0, Duration::ZERO);
        }
    }
}

impl Drop for Motors {
    fn drop(&mut self) {
        self.stop();
    }
}
