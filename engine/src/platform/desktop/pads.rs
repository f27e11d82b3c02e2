//! Gamepads, through gilrs. Values are passed on raw: the dead zones are the game's own.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, EventType, Filter, Gamepad, GamepadId, Gilrs, GilrsBuilder};

use crate::input::{Device, InputEvent, Key, PadAxis, PadInfo};
use crate::util::{files, folders};

/// A file in the config folder, in SDL's format, for pads that gilrs does not know. Its own table wins.
const MAPPINGS_FILE: &str = "gamecontrollerdb.txt";
/// On Linux, the bits above these hold the kind of event.
const BUTTON_CODE_MASK: u32 = 0xffff;

pub(super) struct Pads {
    /// The effect that each pad is playing. One plays for a set time, and stops at once when it is dropped.
    rumbles: BTreeMap<usize, Effect>,
    gilrs: Option<Gilrs>,
    /// The pads by the numbers that the game knows them by, which outlast a restart of gilrs.
    connected: BTreeMap<usize, ConnectedPad>,
    /// gilrs sends no event for the pads that were there before it.
    has_listed_first_pads: bool,
}

struct ConnectedPad {
    id: GamepadId,
    /// Only Linux has these.
    device_file: Option<PathBuf>,
}

fn user_mappings() -> String {
    let path = folders::config_folder().map(|folder| folder.join(MAPPINGS_FILE));
    let Some(path) = path.filter(|path| path.exists()) else { return String::new() };
    files::read_text(&path).unwrap_or_else(|error| {
        log::warn!("{error:#}");
        String::new()
    })
}

fn start_gilrs() -> Option<Gilrs> {
    let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
    match builder.add_mappings(&user_mappings()).build() {
        Ok(gilrs) => Some(gilrs),
        Err(error) => {
            log::warn!("cannot read gamepads ({error}); playing without them");
            None
        }
    }
}

impl Pads {
    pub(super) fn open() -> Self {
        Self {
            gilrs: start_gilrs(),
            rumbles: BTreeMap::new(),
            connected: BTreeMap::new(),
            has_listed_first_pads: false,
        }
    }

    /// Gives `handle` all that has happened since the last call.
    pub(super) fn poll(&mut self, mut handle: impl FnMut(InputEvent)) {
        if !self.has_listed_first_pads {
            self.has_listed_first_pads = true;
            self.enumerate(&mut handle);
        }
        let Some(gilrs) = &mut self.gilrs else { return };
        let mut has_lost_one = false;
        while let Some(event) = gilrs.next_event().filter_ev(&gilrs::ev::filter::axis_dpad_to_button, gilrs) {
            // The filter releases a d-pad only if the state has the press that it made.
            gilrs.update(&event);
            let number = self.connected.iter().find(|(_, pad)| pad.id == event.id).map(|(&number, _)| number);
            match (event.event, number) {
                (EventType::Connected, None) => handle(connect(&mut self.connected, &gilrs.gamepad(event.id))),
                (EventType::Disconnected, Some(number)) => {
                    self.connected.remove(&number);
                    has_lost_one = true;
                    handle(InputEvent::Lost(Device::Pad(number)));
                }
                (other, Some(number)) => {
                    let at = event.time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs_f64();
                    if let Some(input) = translate(number, other, at) {
                        handle(input);
                    }
                }
                (_, None) => {}
            }
        }
        gilrs.inc();

        // When two pads go at once, as with a hub, gilrs tells of one and is a plug behind from then on.
        let mut device_files = self.connected.values().filter_map(|pad| pad.device_file.as_ref());
        if has_lost_one && device_files.any(|path| File::open(path).is_err()) {
            log::debug!("gilrs has missed the loss of a pad, and is started again");
            self.rumbles.clear();
            self.gilrs = start_gilrs();
            self.enumerate(&mut handle);
        }
    }

    /// Matches the pads that a new gilrs has found with those that were connected, and tells of the differences.
    fn enumerate(&mut self, handle: &mut impl FnMut(InputEvent)) {
        let mut found: Vec<Gamepad> = self.gilrs.iter().flat_map(Gilrs::gamepads).map(|(_, pad)| pad).collect();
        for (number, known) in std::mem::take(&mut self.connected) {
            match found.iter().position(|pad| device_file(pad) == known.device_file) {
                Some(index) => {
                    self.connected.insert(number, ConnectedPad { id: found.remove(index).id(), ..known });
                }
                None => handle(InputEvent::Lost(Device::Pad(number))),
            }
        }
        for pad in &found {
            handle(connect(&mut self.connected, pad));
        }
    }

    /// Shakes a pad, if it has motors.
    pub(super) fn rumble(&mut self, pad: usize, strength: f32, ms: u32) {
        let Some(gilrs) = &mut self.gilrs else { return };
        let Some(&ConnectedPad { id, .. }) = self.connected.get(&pad) else { return };
        if !gilrs.gamepad(id).is_ff_supported() {
            return;
        }
        match play_rumble(gilrs, id, strength, Ticks::from_ms(ms)) {
            Ok(effect) => {
                self.rumbles.insert(pad, effect);
            }
            Err(error) => log::debug!("pad {pad} cannot rumble: {error}"),
        }
    }

    pub(super) fn stop_rumble(&mut self) {
        self.rumbles.clear();
    }
}

fn play_rumble(gilrs: &mut Gilrs, id: GamepadId, strength: f32, length: Ticks) -> Result<Effect, gilrs::ff::Error> {
    let magnitude = (strength * f32::from(u16::MAX)) as u16;
    let scheduling = Replay { play_for: length, ..Replay::default() };
    let mut builder = EffectBuilder::new();
    for kind in [BaseEffectType::Strong { magnitude }, BaseEffectType::Weak { magnitude }] {
        builder.add_effect(BaseEffect { kind, scheduling, ..BaseEffect::default() });
    }
    let effect = builder.repeat(Repeat::For(length)).gamepads(&[id]).finish(gilrs)?;
    effect.play()?;
    Ok(effect)
}

#[cfg(target_os = "linux")]
fn device_file(pad: &Gamepad) -> Option<PathBuf> {
    Some(gilrs::LinuxGamepadExt::devpath(pad).into())
}

#[cfg(not(target_os = "linux"))]
fn device_file(_: &Gamepad) -> Option<PathBuf> {
    None
}

/// Adds a pad under the lowest number that is free, and returns the event that tells of it.
fn connect(connected: &mut BTreeMap<usize, ConnectedPad>, pad: &Gamepad) -> InputEvent {
    let number = (0..connected.len()).find(|number| !connected.contains_key(number)).unwrap_or(connected.len());
    connected.insert(number, ConnectedPad { id: pad.id(), device_file: device_file(pad) });
    let is_unmapped = pad.button_code(Button::South).is_none();
    let info = PadInfo { name: pad.name().into(), vendor: pad.vendor_id(), serial: None, is_unmapped };
    log::debug!("pad {number} is {info:?}, mapped by {:?}", pad.mapping_source());
    InputEvent::Plugged(number, info)
}

fn translate(pad: usize, event: EventType, at: f64) -> Option<InputEvent> {
    let axis_event = |axis, value| InputEvent::Axis { pad, axis, value };
    let key_event = |key, down| InputEvent::Key { device: Device::Pad(pad), key, down, at };
    Some(match event {
        // A trigger goes by its travel, and not by gilrs's threshold.
        EventType::ButtonChanged(Button::LeftTrigger2, value, _) => axis_event(PadAxis::LeftTrigger, value),
        EventType::ButtonChanged(Button::RightTrigger2, value, _) => axis_event(PadAxis::RightTrigger, value),
        EventType::AxisChanged(axis, value, _) => axis_event(translate_axis(axis)?, value),
        EventType::ButtonPressed(button, code) => key_event(translate_button(button, code)?, true),
        EventType::ButtonReleased(button, code) => key_event(translate_button(button, code)?, false),
        _ => return None,
    })
}

fn translate_axis(axis: Axis) -> Option<PadAxis> {
    Some(match axis {
        Axis::LeftStickX => PadAxis::LeftX,
        Axis::LeftStickY => PadAxis::LeftY,
        Axis::RightStickX => PadAxis::RightX,
        Axis::RightStickY => PadAxis::RightY,
        // A pad with no mapping gives its triggers as these axes.
        Axis::LeftZ => PadAxis::LeftTrigger,
        Axis::RightZ => PadAxis::RightTrigger,
        _ => return None,
    })
}

fn translate_button(button: Button, code: gilrs::ev::Code) -> Option<Key> {
    Some(match button {
        Button::South => Key::South,
        Button::East => Key::East,
        Button::North => Key::North,
        Button::West => Key::West,
        Button::Start => Key::Start,
        Button::Select => Key::Select,
        // gilrs's first triggers are the bumpers.
        Button::LeftTrigger => Key::LeftBumper,
        Button::RightTrigger => Key::RightBumper,
        Button::LeftThumb => Key::LeftStick,
        Button::RightThumb => Key::RightStick,
        Button::DPadUp => Key::Up,
        Button::DPadDown => Key::Down,
        Button::DPadLeft => Key::Left,
        Button::DPadRight => Key::Right,
        // The real triggers come as axes, and the logo button is the system's.
        Button::LeftTrigger2 | Button::RightTrigger2 | Button::Mode => return None,
        _ => Key::Code(code.into_u32() & BUTTON_CODE_MASK),
    })
}
