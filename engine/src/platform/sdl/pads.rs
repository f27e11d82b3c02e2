//! Gamepads through SDL, which takes the firmware's own mapping from `SDL_GAMECONTROLLERCONFIG`.
//!
//! Such a mapping goes by the letters on the buttons. So A confirms, and is shown as A, wherever it lies.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl};

use crate::input::{Device, InputEvent, Key, PadAxis, PadInfo};

pub(super) struct Pads {
    system: GameControllerSubsystem,
    open: BTreeMap<usize, GameController>,
}

impl Pads {
    pub(super) fn open(sdl: &Sdl) -> Result<Self> {
        let system = sdl.game_controller().map_err(|error| anyhow!("SDL cannot read gamepads: {error}"))?;
        Ok(Self { system, open: BTreeMap::new() })
    }

    pub(super) fn translate(&mut self, event: &Event) -> Option<InputEvent> {
        let at = f64::from(event.get_timestamp()) / 1000.0;
        let pressed = |pad: u32, button, down| {
            Some(InputEvent::Key { device: Device::Pad(pad as usize), key: rename(button)?, down, at })
        };
        match *event {
            Event::ControllerDeviceAdded { which, .. } => {
                let controller = self.system.open(which).ok()?;
                let (pad, name) = (controller.instance_id() as usize, controller.name());
                self.open.insert(pad, controller);
                Some(InputEvent::Plugged(pad, PadInfo { name, ..PadInfo::default() }))
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.open.remove(&(which as usize)).map(|_| InputEvent::Lost(Device::Pad(which as usize)))
            }
            Event::ControllerButtonDown { which, button, .. } => pressed(which, button, true),
            Event::ControllerButtonUp { which, button, .. } => pressed(which, button, false),
            Event::ControllerAxisMotion { which, axis, value, .. } => {
                let (axis, sign) = match axis {
                    Axis::LeftX => (PadAxis::LeftX, 1.0),
                    Axis::LeftY => (PadAxis::LeftY, -1.0),
                    Axis::RightX => (PadAxis::RightX, 1.0),
                    Axis::RightY => (PadAxis::RightY, -1.0),
                    Axis::TriggerLeft => (PadAxis::LeftTrigger, 1.0),
                    Axis::TriggerRight => (PadAxis::RightTrigger, 1.0),
                };
                Some(InputEvent::Axis {
                    pad: which as usize,
                    axis,
                    value: sign * f32::from(value) / f32::from(i16::MAX),
                })
            }
            _ => None,
        }
    }

    /// A pad with no motors is left alone.
    pub(super) fn rumble(&mut self, pad: usize, strength: f32, ms: u32) {
        let magnitude = (strength * f32::from(u16::MAX)) as u16;
        self.open.get_mut(&pad).into_iter().for_each(|controller| _ = controller.set_rumble(magnitude, magnitude, ms));
    }

    pub(super) fn stop_rumble(&mut self) {
        self.open.values_mut().for_each(|controller| _ = controller.set_rumble(0, 0, 0));
    }
}

fn rename(button: Button) -> Option<Key> {
    Some(match button {
        Button::A => Key::South,
        Button::B => Key::East,
        Button::X => Key::West,
        Button::Y => Key::North,
        Button::Back => Key::Select,
        Button::Start => Key::Start,
        Button::LeftStick => Key::LeftStick,
        Button::RightStick => Key::RightStick,
        Button::LeftShoulder => Key::LeftBumper,
        Button::RightShoulder => Key::RightBumper,
        Button::DPadUp => Key::Up,
        Button::DPadDown => Key::Down,
        Button::DPadLeft => Key::Left,
        Button::DPadRight => Key::Right,
        _ => return None,
    })
}

#[cfg(test)]
#[expect(unsafe_code, reason = "the crate does not wrap SDL's virtual joysticks")]
mod tests {
    use sdl2::sys;

    use super::*;
    use crate::input::{DeviceEvent, Devices};

    /// An H700's buttons with no sticks, by rising key code: Escape and the volume keys come first.
    const LAYOUT: &str = "Deeplay-keys,volumedown:b1,volumeup:b2,a:b3,b:b4,y:b5,x:b6,leftshoulder:b7,rightshoulder:b8,\
        back:b9,start:b10,guide:b11,lefttrigger:b12,righttrigger:b13,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,";

    #[test]
    fn every_button_of_an_anbernic_with_no_sticks_means_what_its_label_says() {
        sdl2::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
        let sdl = sdl2::init().unwrap();
        let (mut pads, mut events, mut devices) =
            (Pads::open(&sdl).unwrap(), sdl.event_pump().unwrap(), Devices::default());
        let attach =
            || unsafe { sys::SDL_JoystickAttachVirtual(sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_UNKNOWN, 0, 14, 1) };
        // The mapping must be there before the pad is, and is filed under its GUID less the name's checksum.
        let index = attach();
        let mut guid = sdl.joystick().unwrap().device_guid(index as u32).unwrap().string();
        guid.replace_range(4..8, "0000");
        unsafe { sys::SDL_JoystickDetachVirtual(index) };
        pads.system.add_mapping(&format!("{guid},{LAYOUT}")).unwrap();
        events.poll_iter().for_each(drop);
        let joystick = unsafe { sys::SDL_JoystickOpen(attach()) };

        let mut presses = Vec::new();
        let mut settle = || {
            events.poll_iter().filter_map(|event| pads.translate(&event)).for_each(|event| devices.handle(event));
            presses.extend(devices.poll_events(0.1).into_iter().filter_map(|signal| match signal {
                DeviceEvent::Press(_, key) => Some(key),
                _ => None,
            }));
        };
        settle();
        for (button, state) in (0..14).flat_map(|button| [(button, 1), (button, 0)]) {
            unsafe { sys::SDL_JoystickSetVirtualButton(joystick, button, state) };
            settle();
        }
        for hat in [1, 2, 4, 8] {
            unsafe { sys::SDL_JoystickSetVirtualHat(joystick, 0, hat) };
            settle();
        }
        use Key::*;
        let buttons = [South, East, North, West, LeftBumper, RightBumper, Select, Start, LeftTrigger, RightTrigger];
        assert_eq!(presses, [&buttons[..], &[Up, Right, Down, Left]].concat());
    }
}
