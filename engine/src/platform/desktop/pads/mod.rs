//! Gamepads, through gilrs's raw layer. Its upper one drops inverted and half axes, and lets no line beat its own.

mod layout;
mod rumble;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use gilrs_core::{EventType, Gamepad, Gilrs};
use layout::Layout;
use rumble::Motors;

use crate::input::mapping::{Guid, Mapping};
use crate::input::{InputEvent, PadInfo};
use crate::platform::joysticks::{FoundJoystick, Joysticks};
use crate::util::folders;

/// SDL_GameControllerDB's lines for this system, from `build.rs`.
const BUILTIN_TABLE: &str = include_str!(concat!(env!("OUT_DIR"), "/gamecontrollerdb.txt"));
/// The vendor and the product of the pad that Steam Input makes.
const STEAM_VIRTUAL_PAD: [u16; 2] = [0x28de, 0x11ff];

pub(super) struct Pads {
    /// The pads by gilrs's ids. They are dropped first, to stop their motors.
    connected: BTreeMap<usize, ConnectedPad>,
    gilrs: Option<Gilrs>,
    joysticks: Joysticks,
}

struct ConnectedPad {
    /// The game's number for it, which outlasts a restart of gilrs.
    number: usize,
    layout: Layout,
    motors: Option<Motors>,
    guid: Guid,
    /// Only Linux has these.
    device_file: Option<PathBuf>,
}

impl Pads {
    pub(super) fn open() -> Self {
        let joysticks = Joysticks::open(BUILTIN_TABLE, folders::config_folder().as_deref());
        let mut pads = Self { connected: BTreeMap::new(), gilrs: None, joysticks };
        pads.restart();
        pads
    }

    /// Returns all that has happened since the last call.
    pub(super) fn poll(&mut self) -> impl Iterator<Item = InputEvent> {
        // On Linux gilrs reads one plug for each time that it wakes, so it is behind for good if two come together.
        if self.read_events() && cfg!(target_os = "linux") {
            self.restart();
        }
        for motors in self.connected.values_mut().filter_map(|pad| pad.motors.as_mut()) {
            motors.update();
        }
        self.joysticks.take_events()
    }

    /// Finds the pads that are there after sleep. Only Linux's are read through files that may have gone stale.
    pub(super) fn wake(&mut self) {
        if cfg!(target_os = "linux") {
            self.restart();
        }
    }

    /// Returns whether any pad has come or gone.
    fn read_events(&mut self) -> bool {
        let mut has_changed = false;
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            has_changed |= matches!(event.event, EventType::Connected | EventType::Disconnected);
            match (event.event, self.connected.get_mut(&event.id)) {
                (EventType::Connected, None) => self.connect(event.id),
                (EventType::Disconnected, Some(pad)) => {
                    self.joysticks.disconnect(pad.number);
                    self.connected.remove(&event.id);
                }
                (change, Some(pad)) => {
                    let at = event.time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs_f64();
                    if let Some(input) = pad.layout.translate(change) {
                        self.joysticks.input(pad.number, input, at);
                    }
                }
                (_, None) => {}
            }
        }
        has_changed
    }

    /// Starts gilrs anew, and tells of the differences between the pads that it finds and those that were connected.
    fn restart(&mut self) {
        let gilrs = match Gilrs::new() {
            Ok(gilrs) => gilrs,
            Err(error) => return log::warn!("cannot read gamepads ({error}); playing without them"),
        };
        // The new one has heard everything from here on, and the old one everything before.
        self.read_events();
        let all = (0..gilrs.last_gamepad_hint()).filter_map(|id| Some((id, gilrs.gamepad(id)?)));
        let mut found: BTreeMap<usize, &Gamepad> = all.filter(|(_, pad)| pad.is_connected()).collect();
        for known in std::mem::take(&mut self.connected).into_values() {
            let is_same = |pad: &Gamepad| device_file(pad) == known.device_file && guid(pad) == known.guid;
            match found.extract_if(.., |_, pad| is_same(pad)).next() {
                Some((id, _)) => {
                    self.connected.insert(id, ConnectedPad { motors: None, ..known });
                }
                None => self.joysticks.disconnect(known.number),
            }
        }
        let new_ids: Vec<usize> = found.into_keys().collect();
        self.gilrs = Some(gilrs);
        for id in new_ids {
            self.connect(id);
        }
    }

    fn connect(&mut self, id: usize) {
        let Some(pad) = self.gilrs.as_ref().and_then(|gilrs| gilrs.gamepad(id)) else { return };
        let guid = guid(pad);
        if is_hidden_by_steam(guid) {
            return log::debug!("{} is left to Steam Input", pad.name());
        }
        let layout = Layout::of(pad);
        let device_file = device_file(pad);
        let info =
            PadInfo { name: pad.name().into(), vendor: pad.vendor_id(), serial: serial(pad), ..Default::default() };
        let found = FoundJoystick {
            guid,
            info,
            button_codes: layout.button_codes(),
            fallback: layout.mapping(pad),
            is_by_label: false,
        };
        let number = self.joysticks.connect(found);
        self.connected.insert(id, ConnectedPad { number, layout, motors: None, guid, device_file });
    }

    pub(super) fn remap(&mut self, number: usize, mapping: &Mapping) {
        self.joysticks.remap(number, mapping);
    }

    /// Shakes a pad, if it has motors.
    pub(super) fn rumble(&mut self, number: usize, strength: f32, ms: u32) {
        let Some((&id, pad)) = self.connected.iter_mut().find(|(_, pad)| pad.number == number) else { return };
        if pad.motors.is_none() {
            pad.motors = self.gilrs.as_ref().and_then(|gilrs| gilrs.gamepad(id)).and_then(Motors::of);
        }
        if let Some(motors) = &mut pad.motors {
            motors.run(strength, ms);
        }
    }

    pub(super) fn stop_rumble(&mut self) {
        for motors in self.connected.values_mut().filter_map(|pad| pad.motors.as_mut()) {
            motors.stop();
        }
    }
}

/// The pads that Windows lays out itself have no GUID. Theirs is on bus 0, where no line for a raw joystick matches.
fn guid(pad: &Gamepad) -> Guid {
    let mut guid = Guid(pad.uuid());
    if guid == Guid::default() {
        guid = Guid::new(0, pad.vendor_id().unwrap_or(0), pad.product_id().unwrap_or(0), 0);
    }
    guid.named(pad.name())
}

/// Steam lists in SDL's variables the real pads that it stands in for. Elsewhere it hides them in other ways.
fn is_hidden_by_steam(guid: Guid) -> bool {
    let ids = [guid.vendor(), guid.product()];
    let entry = format!("{:#06x}/{:#06x}", ids[0], ids[1]);
    let is_listed = |variable| {
        let list = std::env::var(variable).ok().filter(|list| !list.is_empty())?;
        Some(list.to_lowercase().contains(&entry))
    };
    let is_hidden = match is_listed("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT") {
        Some(is_wanted) => !is_wanted,
        None => is_listed("SDL_GAMECONTROLLER_IGNORE_DEVICES") == Some(true),
    };
    cfg!(target_os = "linux") && is_hidden && ids != STEAM_VIRTUAL_PAD
}

#[cfg(target_os = "linux")]
fn device_file(pad: &Gamepad) -> Option<PathBuf> {
    Some(gilrs_core::LinuxGamepadExt::devpath(pad).into())
}

#[cfg(not(target_os = "linux"))]
fn device_file(_: &Gamepad) -> Option<PathBuf> {
    None
}

fn serial(pad: &Gamepad) -> Option<String> {
    let path = PathBuf::from("/sys/class/input").join(device_file(pad)?.file_name()?).join("device/uniq");
    let serial = std::fs::read_to_string(path).ok()?;
    Some(serial.trim().to_owned()).filter(|serial| !serial.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::mapping::table_faults;

    #[test]
    fn every_line_of_the_builtin_table_is_understood() {
        assert!(BUILTIN_TABLE.lines().count() > 300);
        assert_eq!(table_faults(BUILTIN_TABLE), [""; 0]);
    }
}
