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
    subsystem: GameControllerSubsystem,
    /// The pads by SDL's instance ids, which are also the game's numbers for them.
    connected: BTreeMap<usize, GameController>,
}

impl Pads {
    pub(super) fn open(sdl: &Sdl) -> Result<Self> {
        let subsystem = sdl.game_controller().map_err(|error| anyhow!("SDL cannot read gamepads: {error}"))?;
        Ok(Self { subsystem, connected: BTreeMap::new() })
    }

    /// Returns `None` for an event that is not a pad's.
    pub(super) fn translate(&mut self, event: &Event) -> Option<InputEvent> {
        let at = f64::from(event.get_timestamp()) / 1000.0;
        let key_event = |pad: u32, button, down| {
            Some(InputEvent::Key { device: Device::Pad(pad as usize), key: translate_button(button)?, down, at })
        };
        match *event {
            Event::ControllerDeviceAdded { which, .. } => {
                let controller = self.subsystem.open(which).ok()?;
                let pad = controller.instance_id() as usize;
                let info = PadInfo { name: controller.name(), ..PadInfo::default() };
                log::debug!("pad {pad} is {}", controller.mapping());
                self.connected.insert(pad, controller);
                Some(InputEvent::Plugged(pad, info))
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                let pad = which as usize;
                self.connected.remove(&pad)?;
                Some(InputEvent::Lost(Device::Pad(pad)))
            }
            Event::ControllerButtonDown { which, button, .. } => key_event(which, button, true),
            Event::ControllerButtonUp { which, button, .. } => key_event(which, button, false),
            Event::ControllerAxisMotion { which, axis, value, .. } => Some(axis_event(which as usize, axis, value)),
            _ => None,
        }
    }

    /// Shakes a pad, if it has motors.
    pub(super) fn rumble(&mut self, pad: usize, strength: f32, ms: u32) {
        if let Some(controller) = self.connected.get_mut(&pad) {
            set_rumble(controller, strength, ms);
        }
    }

    pub(super) fn stop_rumble(&mut self) {
        for controller in self.connected.values_mut() {
            set_rumble(controller, 0.0, 0);
        }
    }
}

fn set_rumble(controller: &mut GameController, strength: f32, ms: u32) {
    let magnitude = (strength * f32::from(u16::MAX)) as u16;
    // A pad with no motors refuses.
    let _ = controller.set_rumble(magnitude, magnitude, ms);
}

fn axis_event(pad: usize, axis: Axis, value: i16) -> InputEvent {
    let value = f32::from(value) / f32::from(i16::MAX);
    // SDL's sticks have y down.
    let (axis, value) = match axis {
        Axis::LeftX => (PadAxis::LeftX, value),
        Axis::LeftY => (PadAxis::LeftY, -value),
        Axis::RightX => (PadAxis::RightX, value),
        Axis::RightY => (PadAxis::RightY, -value),
        Axis::TriggerLeft => (PadAxis::LeftTrigger, value),
        Axis::TriggerRight => (PadAxis::RightTrigger, value),
    };
    InputEvent::Axis { pad, axis, value }
}

fn translate_button(button: Button) -> Option<Key> {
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
    const AXES: i32 = 0;
    const BUTTONS: i32 = 14;
    const HATS: i32 = 1;

    #[test]
    fn every_button_of_an_anbernic_with_no_sticks_means_what_its_label_says() {
        sdl2::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
        let sdl = sdl2::init().unwrap();
        let mut pads = Pads::open(&sdl).unwrap();
        let mut events = sdl.event_pump().unwrap();
        let mut devices = Devices::default();
        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_UNKNOWN;
        let attach = || unsafe { sys::SDL_JoystickAttachVirtual(kind, AXES, BUTTONS, HATS) };
        // The mapping must be there before the pad is, and is filed under its GUID less the name's checksum.
        let index = attach();
        let mut guid = sdl.joystick().unwrap().device_guid(index as u32).unwrap().string();
        guid.replace_range(4..8, "0000");
        unsafe { sys::SDL_JoystickDetachVirtual(index) };
        pads.subsystem.add_mapping(&format!("{guid},{LAYOUT}")).unwrap();
        while events.poll_event().is_some() {}
        let joystick = unsafe { sys::SDL_JoystickOpen(attach()) };

        let mut presses = Vec::new();
        let mut settle = || {
            for event in events.poll_iter() {
                if let Some(input) = pads.translate(&event) {
                    devices.handle(input);
                }
            }
            for event in devices.poll_events(0.1) {
                if let DeviceEvent::Press(_, key) = event {
                    presses.push(key);
                }
            }
        };
        settle();
        for button in 0..BUTTONS {
            for down in [true, false] {
                unsafe { sys::SDL_JoystickSetVirtualButton(joystick, button, down.into()) };
                settle();
            }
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
