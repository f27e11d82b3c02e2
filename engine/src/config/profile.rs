//! What a player has chosen, kept under the player's name.

use std::path::PathBuf;

use cinderlock_game::MAX_SEATS;
use cinderlock_session::clean_name;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::config_file::ConfigFormat;
use crate::input::Controls;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Profile {
    pub name: String,
    /// An index into the palette.
    pub colour: usize,
    /// An index into the emblems.
    pub emblem: usize,
    pub model: Option<PathBuf>,
    /// Whoever joins on a device of this name is taken for this player, until they say otherwise.
    pub last_device: Option<String>,
    pub controls: Controls,
}

impl Profile {
    pub(crate) fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Brings a profile that was read from a file into range.
    pub(crate) fn sanitise(&mut self) {
        self.name = clean_name(self.name.trim());
        self.colour %= MAX_SEATS;
        self.emblem %= MAX_SEATS;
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
}

impl Default for Profiles {
    fn default() -> Self {
        Self { version: Self::VERSION, all: Vec::new() }
    }
}

impl ConfigFormat for Profiles {
    const FILE: &str = "players.toml";
    const VERSION: u32 = 1;

    fn sanitise(&mut self) {
        for profile in &mut self.all {
            profile.sanitise();
        }
    }
}

impl Profiles {
    pub(crate) fn find(&self, name: &str) -> Option<&Profile> {
        self.all.iter().find(|known| known.name == name)
    }

    /// Adds `profile`, or replaces the one that has its name.
    pub(crate) fn insert(&mut self, profile: &Profile) {
        // TOML cannot hold a path that is not Unicode.
        let model = profile.model.clone().filter(|path| path.to_str().is_some());
        let profile = Profile { model, ..profile.clone() };
        match self.all.iter_mut().find(|known| known.name == profile.name) {
            Some(known) => *known = profile,
            None => self.all.push(profile),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_letter_is_taken_off_a_name() {
        let mut name = String::from("नमस्ते👩‍👩‍👧");
        pop_grapheme(&mut name);
        assert_eq!(name, "नमस्ते");
    }
}
