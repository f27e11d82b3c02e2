//! What a player has chosen, kept under the player's name, or under their device's until they take one.

use std::collections::BTreeMap;
use std::path::PathBuf;

use cinderlock_game::MAX_SEATS;
use cinderlock_session::clean_name;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::config_file::ConfigFormat;
use super::device_id::DeviceId;
use crate::input::Controls;

const GUEST_PREFIX: &str = "Player ";

/// The name that people have until they pick their own. It goes by the order of joining, so nothing is kept under it.
pub(crate) fn guest_name(number: usize) -> String {
    format!("{GUEST_PREFIX}{number}")
}

pub(crate) fn is_guest_name(name: &str) -> bool {
    name.strip_prefix(GUEST_PREFIX).is_some_and(|number| number.parse::<u8>().is_ok())
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Profile {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// An index into the palette.
    pub colour: usize,
    /// An index into the emblems.
    pub emblem: usize,
    pub model: Option<PathBuf>,
    /// Only version 1 has it. It is moved to the file's table of devices as it is read.
    pub last_device: Option<DeviceId>,
    pub controls: Controls,
}

impl Profile {
    #[cfg(test)]
    pub(crate) fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Brings a profile that was read from a file into range.
    pub(crate) fn sanitise(&mut self) {
        self.name = clean_name(self.name.trim());
        self.colour %= MAX_SEATS;
        self.emblem %= MAX_SEATS;
        for dead_zone in [&mut self.controls.walk_dead_zone, &mut self.controls.aim_dead_zone] {
            *dead_zone = (*dead_zone).min(Controls::WIDEST_DEAD_ZONE);
        }
    }

    /// TOML cannot hold a path that is not Unicode.
    fn for_saving(&self) -> Self {
        Self { model: self.model.clone().filter(|path| path.to_str().is_some()), ..self.clone() }
    }
}

/// Removes the last letter, with all its accents.
pub(crate) fn pop_grapheme(text: &mut String) {
    if let Some((start, _)) = text.grapheme_indices(true).next_back() {
        text.truncate(start);
    }
}

/// Everyone who has played at this machine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Profiles {
    version: u32,
    #[serde(rename = "player")]
    pub all: Vec<Profile>,
    /// The name of the player whom each device stands for, until they say otherwise.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    devices: BTreeMap<DeviceId, String>,
    /// What was chosen on each device by someone with no name.
    #[serde(rename = "guest", skip_serializing_if = "BTreeMap::is_empty")]
    pub guests: BTreeMap<DeviceId, Profile>,
}

impl Default for Profiles {
    fn default() -> Self {
        Self { version: Self::VERSION, all: Vec::new(), devices: BTreeMap::new(), guests: BTreeMap::new() }
    }
}

impl ConfigFormat for Profiles {
    const FILE: &str = "players.toml";
    const VERSION: u32 = 2;

    fn sanitise(&mut self) {
        for profile in self.all.iter_mut().chain(self.guests.values_mut()) {
            profile.sanitise();
        }
        self.upgrade();
    }
}

impl Profiles {
    pub(crate) fn find(&self, name: &str) -> Option<&Profile> {
        self.all.iter().find(|known| known.name == name)
    }

    /// Adds `profile`, or replaces the one that has its name.
    pub(crate) fn insert(&mut self, profile: &Profile) {
        let profile = profile.for_saving();
        match self.all.iter_mut().find(|known| known.name == profile.name) {
            Some(known) => *known = profile,
            None => self.all.push(profile),
        }
    }

    /// The named player whom `device` stands for.
    pub(crate) fn owner(&self, device: &DeviceId) -> Option<&Profile> {
        self.find(self.devices.get(device)?)
    }

    /// The devices that have an owner or a guest's choices.
    pub(crate) fn known_devices(&self) -> impl Iterator<Item = &DeviceId> {
        self.devices.keys().filter(|device| self.owner(device).is_some()).chain(self.guests.keys())
    }

    /// Has `device` stand for the player called `name` if it is new here. One that is borrowed stays its owner's.
    pub(crate) fn adopt(&mut self, name: &str, device: &DeviceId) {
        if !self.known_devices().any(|known| known == device) {
            self.devices.insert(device.clone(), name.into());
        }
    }

    /// Keeps `profile`, which is being played on `device`.
    fn keep(&mut self, profile: &Profile, device: &DeviceId) {
        if !is_guest_name(&profile.name) {
            self.insert(profile);
            return self.adopt(&profile.name, device);
        }
        let nameless = Profile { name: String::new(), ..profile.for_saving() };
        self.guests.insert(device.clone(), nameless);
    }

    /// Keeps a change to a profile. A seat may have lent it looks, and those do not replace its own.
    pub(crate) fn keep_change(&mut self, before: &Profile, after: &Profile, device: &DeviceId) {
        let is_guest = is_guest_name(&after.name);
        let mut kept = after.clone();
        match if is_guest { self.guests.get(device) } else { self.find(&after.name) } {
            Some(own) => {
                kept.colour = if after.colour == before.colour { own.colour } else { after.colour };
                kept.emblem = if after.emblem == before.emblem { own.emblem } else { after.emblem };
                kept.model = if after.model == before.model { own.model.clone() } else { after.model.clone() };
            }
            // This pad has taken over what version 1 kept under the number.
            None if is_guest && *device != DeviceId::keyboard() => {
                self.all.retain(|old| old.name != before.name || old.controls != before.controls);
            }
            None => {}
        }
        self.keep(&kept, device);
    }

    /// Keeps `profile`, and has `device` stand for it from now on.
    pub(crate) fn claim(&mut self, profile: &Profile, device: &DeviceId) {
        self.keep(profile, device);
        if is_guest_name(&profile.name) {
            self.devices.remove(device);
        } else {
            self.devices.insert(device.clone(), profile.name.clone());
        }
    }

    /// Version 1 had one device's name in each profile, and kept guests under their numbers. A guest's keys can only
    /// be the keyboard's. Nothing says which pad had the rest, so that waits for a pad to join under the number.
    fn upgrade(&mut self) {
        self.version = Self::VERSION;
        for profile in &mut self.all {
            if let Some(device) = profile.last_device.take()
                && !self.devices.values().any(|name| *name == profile.name)
            {
                self.devices.insert(device.first_free(|id| self.devices.contains_key(id)), profile.name.clone());
            }
            if is_guest_name(&profile.name) && profile.controls.has_own_keyboard() {
                let nameless = || Profile { name: String::new(), ..profile.clone() };
                self.guests.entry(DeviceId::keyboard()).or_insert_with(nameless);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_version_1_opens_whole_and_is_written_as_version_2() {
        let text = include_str!("../../tests/fixtures/players-v1.toml");
        let mut profiles: Profiles = toml::from_str(text).unwrap();
        profiles.sanitise();

        let mut expected: toml::Table = text.parse().unwrap();
        expected["version"] = 2.into();
        expected["player"][0].as_table_mut().unwrap().remove("last_device");
        expected.insert("devices".into(), toml::toml! { "PS5 Controller" = "Ведьма" }.into());
        assert_eq!(toml::Table::try_from(&profiles).unwrap(), expected);
    }

    #[test]
    fn a_colour_that_a_seat_lent_is_not_saved_with_another_change() {
        let mut profiles = Profiles::default();
        profiles.insert(&Profile { colour: 5, ..Profile::named("Bo") });
        let seated = Profile { colour: 1, ..Profile::named("Bo") };
        profiles.keep_change(&seated, &Profile { emblem: 3, ..seated.clone() }, &DeviceId::keyboard());
        assert_eq!(profiles.all, [Profile { colour: 5, emblem: 3, ..Profile::named("Bo") }]);
    }

    #[test]
    fn a_whole_letter_is_taken_off_a_name() {
        let mut name = String::from("नमस्ते👩‍👩‍👧");
        pop_grapheme(&mut name);
        assert_eq!(name, "नमस्ते");
    }
}
