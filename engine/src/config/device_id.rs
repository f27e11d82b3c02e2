//! What a device is known by from one start of the game to the next.

use serde::{Deserialize, Serialize};

use crate::input::{Device, Devices, PadInfo};

const KEYBOARD: &str = "keyboard";

/// `keyboard`, or a pad's name. `<SERIAL>` follows if it has one, and `#2` and up for pads that nothing tells apart.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct DeviceId(String);

impl DeviceId {
    pub(crate) fn keyboard() -> Self {
        Self(KEYBOARD.into())
    }

    fn of_pad(info: &PadInfo) -> Self {
        let name = Some(info.name.trim()).filter(|name| !["", KEYBOARD].contains(name)).unwrap_or("Pad");
        Self(match info.serial.as_deref().filter(|serial| !serial.is_empty()) {
            Some(serial) => format!("{name} <{serial}>"),
            None => name.into(),
        })
    }

    /// Identical pads are numbered in the system's order, which does not depend on who presses first.
    ///
    /// `taken` are the ids in use. One of them may be this pad's by that order, if its twin came or went since.
    pub(crate) fn of(devices: &Devices, device: Device, taken: &[&Self]) -> Self {
        let Device::Pad(index) = device else { return Self::keyboard() };
        let plain = Self::of_pad(devices.pad(device).map_or(&PadInfo::default(), |pad| &pad.info));
        let earlier_twins = devices.pads.range(..index).filter(|(_, pad)| Self::of_pad(&pad.info) == plain).count();
        let own = plain.numbered(earlier_twins + 1);
        if taken.contains(&&own) { plain.first_free(|id| taken.contains(&id)) } else { own }
    }

    fn numbered(&self, number: usize) -> Self {
        if number == 1 { self.clone() } else { Self(format!("{} #{number}", self.0)) }
    }

    /// This id, or else that of the first of its twins that is free.
    pub(super) fn first_free(&self, is_taken: impl Fn(&Self) -> bool) -> Self {
        (1..).map(|number| self.numbered(number)).find(|id| !is_taken(id)).expect("the numbers never end")
    }

    fn name_and_serial(&self) -> (&str, Option<&str>) {
        let numbered = self.0.rsplit_once(" #").filter(|(_, number)| number.parse::<usize>().is_ok());
        let plain = numbered.map_or(&*self.0, |(plain, _)| plain);
        let with_serial = plain.strip_suffix('>').and_then(|rest| rest.rsplit_once(" <"));
        with_serial.map_or((plain, None), |(name, serial)| (name, Some(serial)))
    }

    /// What a menu calls it.
    pub(crate) fn name(&self) -> &str {
        if self.0 == KEYBOARD { "Keyboard" } else { self.name_and_serial().0 }
    }

    /// Whether both could be one pad. A cable may change a pad's name, or hide its serial number.
    pub(crate) fn resembles(&self, other: &Self) -> bool {
        match (self.name_and_serial(), other.name_and_serial()) {
            ((_, Some(serial)), (_, Some(other_serial))) => serial == other_serial,
            ((name, _), (other_name, _)) => name == other_name,
        }
    }
}
