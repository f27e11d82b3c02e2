//! Gamepads through SDL, which knows the firmware's own mapping. They are read raw, so that the user's may replace it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, anyhow};
use sdl2::event::Event;
use sdl2::joystick::Joystick;
use sdl2::{GameControllerSubsystem, JoystickSubsystem, Sdl};

use crate::input::mapping::{Guid, Mapping};
use crate::input::{GlyphStyle, PadInfo, RawInput};
use crate::platform::joysticks::{FoundJoystick, Joysticks};

/// The bus of the controls that are built into a handheld.
const BUS_HOST: u16 = 0x19;
/// SDL's hint, which is 0 where a mapping's `a` is the bottom button and not the one that is marked A.
const BY_LABEL_HINT: &str = "SDL_GAMECONTROLLER_USE_BUTTON_LABELS";

pub(super) struct Pads {
    subsystem: JoystickSubsystem,
    controllers: GameControllerSubsystem,
    /// The pads by SDL's instance ids, each with the game's number for it.
    connected: BTreeMap<u32, (usize, Joystick)>,
    pub joysticks: Joysticks,
}

impl Pads {
    pub(super) fn open(sdl: &Sdl, config_folder: Option<&Path>) -> Result<Self> {
        let refusal = |error| anyhow!("SDL cannot read gamepads: {error}");
        Ok(Self {
            subsystem: sdl.joystick().map_err(refusal)?,
            controllers: sdl.game_controller().map_err(refusal)?,
            connected: BTreeMap::new(),
            joysticks: Joysticks::open("", config_folder),
        })
    }

    pub(super) fn handle(&mut self, event: &Event) {
        let (id, input) = match *event {
            Event::JoyDeviceAdded { which, .. } => return self.connect(which),
            Event::JoyDeviceRemoved { which, .. } => return self.disconnect(which),
            Event::JoyButtonDown { which, button_idx, .. } => {
                (which, RawInput::Button { index: button_idx.into(), down: true })
            }
            Event::JoyButtonUp { which, button_idx, .. } => {
                (which, RawInput::Button { index: button_idx.into(), down: false })
            }
            Event::JoyAxisMotion { which, axis_idx, value, .. } => {
                (which, RawInput::Axis { index: axis_idx.into(), value: f32::from(value) / f32::from(i16::MAX) })
            }
            Event::JoyHatMotion { which, hat_idx, state, .. } => {
                (which, RawInput::Hat { index: hat_idx.into(), position: state.to_raw() })
            }
            _ => return,
        };
        if let Some(&(number, _)) = self.connected.get(&id) {
            self.joysticks.input(number, input, f64::from(event.get_timestamp()) / 1000.0);
        }
    }

    fn connect(&mut self, index: u32) {
        let Ok(joystick) = self.subsystem.open(index) else { return };
        let guid = Guid(joystick.guid().raw().data);
        let name = joystick.name();
        let is_by_label = sdl2::hint::get(BY_LABEL_HINT).is_none_or(|value| value != "0");
        let info = PadInfo { glyphs: Some(glyphs(guid, &name)), name, ..PadInfo::default() };
        let fallback = self.controllers.open(index).ok().map(|controller| Mapping::parse(&controller.mapping()).0);
        // A handheld's buttons that have no name are its volume keys, so they get no codes.
        let number =
            self.joysticks.connect(FoundJoystick { guid, info, button_codes: Vec::new(), fallback, is_by_label });
        self.connected.insert(joystick.instance_id(), (number, joystick));
    }

    fn disconnect(&mut self, id: u32) {
        if let Some((number, _)) = self.connected.remove(&id) {
            self.joysticks.disconnect(number);
        }
    }

    /// Shakes a pad, if it has motors.
    pub(super) fn rumble(&mut self, pad: usize, strength: f32, ms: u32) {
        if let Some((_, joystick)) = self.connected.values_mut().find(|(number, _)| *number == pad) {
            set_rumble(joystick, strength, ms);
        }
    }

    pub(super) fn stop_rumble(&mut self) {
        for (_, joystick) in self.connected.values_mut() {
            set_rumble(joystick, 0.0, 0);
        }
    }
}

/// Handhelds are lettered as Nintendo's pads are.
fn glyphs(guid: Guid, name: &str) -> GlyphStyle {
    if guid.bus() == BUS_HOST { GlyphStyle::Nintendo } else { GlyphStyle::of_pad(Some(guid.vendor()), name) }
}

fn set_rumble(joystick: &mut Joystick, strength: f32, ms: u32) {
    let magnitude = (strength * f32::from(u16::MAX)) as u16;
    // A pad with no motors refuses.
    let _ = joystick.set_rumble(magnitude, magnitude, ms);
}

#[cfg(test)]
#[expect(unsafe_code, reason = "the crate does not wrap SDL's virtual joysticks")]
mod tests {
    use sdl2::sys;

    use super::*;
    use crate::input::{DeviceEvent, Devices, Key};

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
        let mut pads = Pads::open(&sdl, None).unwrap();
        let mut events = sdl.event_pump().unwrap();
        let mut devices = Devices::default();
        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_UNKNOWN;
        let attach = || unsafe { sys::SDL_JoystickAttachVirtual(kind, AXES, BUTTONS, HATS) };
        // The mapping must be there before the pad is, and is filed under its GUID less the name's checksum.
        let index = attach();
        let mut guid = sdl.joystick().unwrap().device_guid(index as u32).unwrap().string();
        guid.replace_range(4..8, "0000");
        unsafe { sys::SDL_JoystickDetachVirtual(index) };
        pads.controllers.add_mapping(&format!("{guid},{LAYOUT}")).unwrap();
        while events.poll_event().is_some() {}
        let joystick = unsafe { sys::SDL_JoystickOpen(attach()) };

        let mut presses = Vec::new();
        let mut settle = || {
            for event in events.poll_iter() {
                pads.handle(&event);
            }
            for input in pads.joysticks.take_events() {
                devices.handle(input);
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
