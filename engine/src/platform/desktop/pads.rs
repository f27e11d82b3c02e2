//! Gamepads, through gilrs. Values are passed on raw: the dead zones are the game's own.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, EventType, Filter, Gamepad, GamepadId, Gilrs, GilrsBuilder};

use crate::input::{Device, InputEvent, Key, PadAxis, PadInfo};
use crate::util::{files, folders};

/// In the config folder, for pads that gilrs does not know. It is SDL's format.
const MAPPINGS: &str = "gamecontrollerdb.txt";

pub(super) struct Pads {
    /// By pad. Each plays for a set time, and stops at once when it is dropped.
    rumbles: BTreeMap<usize, Effect>,
    gilrs: Option<Gilrs>,
    /// By the number that the game knows it by, which outlasts a restart of gilrs.
    present: BTreeMap<usize, Present>,
    has_announced: bool,
}

struct Present {
    id: GamepadId,
    /// Its device file, on Linux.
    node: Option<PathBuf>,
}

fn start_gilrs() -> Option<Gilrs> {
    let path = folders::config_folder().map(|folder| folder.join(MAPPINGS)).filter(|path| path.exists());
    let mappings = path.and_then(|path| files::read_text(&path).inspect_err(|error| log::warn!("{error:#}")).ok());
    let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
    let gilrs = builder.add_mappings(&mappings.unwrap_or_default()).build();
    gilrs.inspect_err(|error| log::warn!("cannot read gamepads ({error}); playing without them")).ok()
}

impl Pads {
    pub(super) fn open() -> Self {
        Self { gilrs: start_gilrs(), rumbles: BTreeMap::new(), present: BTreeMap::new(), has_announced: false }
    }

    pub(super) fn poll(&mut self, mut handle: impl FnMut(InputEvent)) {
        if !std::mem::replace(&mut self.has_announced, true) {
            self.call_the_roll(&mut handle);
        }
        let Some(gilrs) = &mut self.gilrs else { return };
        let mut has_lost_one = false;
        while let Some(event) = gilrs.next_event().filter_ev(&gilrs::ev::filter::axis_dpad_to_button, gilrs) {
            // The filter releases a d-pad only if the state has the press that it made.
            gilrs.update(&event);
            let at = event.time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs_f64();
            let number = self.present.iter().find(|(_, pad)| pad.id == event.id).map(|(&number, _)| number);
            match (event.event, number) {
                (EventType::Connected, None) => handle(admit(&mut self.present, &gilrs.gamepad(event.id))),
                (EventType::Disconnected, Some(number)) => {
                    has_lost_one = self.present.remove(&number).is_some();
                    handle(InputEvent::Lost(Device::Pad(number)));
                }
                (other, Some(number)) => translate(number, other, at).into_iter().for_each(&mut handle),
                (_, None) => {}
            }
        }
        gilrs.inc();

        // When two pads go at once, as with a hub, gilrs tells of one and is a plug behind from then on.
        let mut nodes = self.present.values().filter_map(|pad| pad.node.as_ref());
        if has_lost_one && nodes.any(|node| File::open(node).is_err()) {
            self.rumbles.clear();
            self.gilrs = start_gilrs();
            self.call_the_roll(&mut handle);
        }
    }

    /// Matches the pads that a new gilrs has found with those that were present.
    fn call_the_roll(&mut self, handle: &mut impl FnMut(InputEvent)) {
        let mut found: Vec<Gamepad> = self.gilrs.iter().flat_map(Gilrs::gamepads).map(|(_, pad)| pad).collect();
        self.present.retain(|&number, known| {
            let same = found.iter().position(|pad| node(pad) == known.node);
            match same {
                Some(nth) => known.id = found.remove(nth).id(),
                None => handle(InputEvent::Lost(Device::Pad(number))),
            }
            same.is_some()
        });
        found.iter().for_each(|pad| handle(admit(&mut self.present, pad)));
    }

    /// A pad with no motors is left alone.
    pub(super) fn rumble(&mut self, pad: usize, strength: f32, ms: u32) {
        let (Some(gilrs), Some(&Present { id, .. })) = (&mut self.gilrs, self.present.get(&pad)) else { return };
        if !gilrs.gamepad(id).is_ff_supported() {
            return;
        }
        let (length, magnitude) = (Ticks::from_ms(ms), (strength * f32::from(u16::MAX)) as u16);
        let mut builder = EffectBuilder::new();
        for kind in [BaseEffectType::Strong { magnitude }, BaseEffectType::Weak { magnitude }] {
            let scheduling = Replay { play_for: length, ..Replay::default() };
            builder.add_effect(BaseEffect { kind, scheduling, ..BaseEffect::default() });
        }
        let effect = builder.repeat(Repeat::For(length)).gamepads(&[id]).finish(gilrs);
        self.rumbles.extend(effect.and_then(|effect| effect.play().map(|()| (pad, effect))));
    }

    pub(super) fn stop_rumble(&mut self) {
        self.rumbles.clear();
    }
}

#[cfg(target_os = "linux")]
fn node(pad: &Gamepad) -> Option<PathBuf> {
    Some(gilrs::LinuxGamepadExt::devpath(pad).into())
}

#[cfg(not(target_os = "linux"))]
fn node(_: &Gamepad) -> Option<PathBuf> {
    None
}

/// Under the lowest number that is free.
fn admit(present: &mut BTreeMap<usize, Present>, pad: &Gamepad) -> InputEvent {
    let number = (0..present.len()).find(|number| !present.contains_key(number)).unwrap_or(present.len());
    present.insert(number, Present { id: pad.id(), node: node(pad) });
    let is_unmapped = pad.button_code(Button::South).is_none();
    InputEvent::Plugged(number, PadInfo { name: pad.name().into(), vendor: pad.vendor_id(), is_unmapped })
}

fn translate(pad: usize, event: EventType, at: f64) -> Option<InputEvent> {
    use Button::{LeftTrigger2, RightTrigger2};
    let moved = |axis, value| InputEvent::Axis { pad, axis, value };
    let pulled = |trigger, value| {
        moved(if trigger == LeftTrigger2 { PadAxis::LeftTrigger } else { PadAxis::RightTrigger }, value)
    };
    let pressed = |button, code: gilrs::ev::Code, down| {
        let key = rename(button).unwrap_or(Key::Code(code.into_u32() & 0xffff));
        (button != Button::Mode).then_some(InputEvent::Key { device: Device::Pad(pad), key, down, at })
    };
    Some(match event {
        // A trigger goes by its travel and not by gilrs's threshold. From a pad with no mapping it is an axis.
        EventType::ButtonChanged(trigger @ (LeftTrigger2 | RightTrigger2), value, _) => pulled(trigger, value),
        EventType::ButtonPressed(LeftTrigger2 | RightTrigger2, _)
        | EventType::ButtonReleased(LeftTrigger2 | RightTrigger2, _) => return None,
        EventType::AxisChanged(Axis::LeftZ, value, _) => pulled(LeftTrigger2, value),
        EventType::AxisChanged(Axis::RightZ, value, _) => pulled(RightTrigger2, value),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => moved(PadAxis::LeftX, value),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => moved(PadAxis::LeftY, value),
        EventType::AxisChanged(Axis::RightStickX, value, _) => moved(PadAxis::RightX, value),
        EventType::AxisChanged(Axis::RightStickY, value, _) => moved(PadAxis::RightY, value),
        EventType::ButtonPressed(button, code) => pressed(button, code, true)?,
        EventType::ButtonReleased(button, code) => pressed(button, code, false)?,
        _ => return None,
    })
}

fn rename(button: Button) -> Option<Key> {
    Some(match button {
        Button::South => Key::South,
        Button::East => Key::East,
        Button::North => Key::North,
        Button::West => Key::West,
        Button::Start => Key::Start,
        Button::Select => Key::Select,
        // gilrs's triggers are the bumpers.
        Button::LeftTrigger => Key::LeftBumper,
        Button::RightTrigger => Key::RightBumper,
        Button::LeftThumb => Key::LeftStick,
        Button::RightThumb => Key::RightStick,
        Button::DPadUp => Key::Up,
        Button::DPadDown => Key::Down,
        Button::DPadLeft => Key::Left,
        Button::DPadRight => Key::Right,
        _ => return None,
    })
}
