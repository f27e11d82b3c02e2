//! What a player has chosen, kept under the player's name.

use std::path::PathBuf;

use cinderlock_game::MAX_SEATS;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::config_file::ConfigFormat;
use crate::input::Controls;

/// In letters as a reader counts them.
const LONGEST_NAME: usize = 12;
/// A letter may carry any number of accents, so bytes have a limit too.
const LONGEST_LETTER: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Profile {
    pub name: String,
    pub colour: usize,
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

    /// For one that comes from a file.
    pub(crate) fn sanitise(&mut self) {
        self.name = sanitise_name(self.name.trim());
        (self.colour, self.emblem) = (self.colour % MAX_SEATS, self.emblem % MAX_SEATS);
    }
}

/// As much of `text` as a name holds, less whatever would break a line or turn the text round it.
pub(crate) fn sanitise_name(text: &str) -> String {
    let is_layout = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let plain = text.replace(is_layout, "");
    plain.trim_start().graphemes(true).filter(|letter| letter.len() <= LONGEST_LETTER).take(LONGEST_NAME).collect()
}

pub(crate) fn pop_grapheme(name: &mut String) {
    name.truncate(name.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
}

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
        self.all.iter_mut().for_each(Profile::sanitise);
    }
}

impl Profiles {
    pub(crate) fn find(&self, name: &str) -> Option<&Profile> {
        self.all.iter().find(|known| known.name == name)
    }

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
    fn a_name_is_cut_between_letters_and_stays_on_its_line() {
        assert_eq!(sanitise_name(" A\nb\u{202e}c\0"), "Abc");
        assert_eq!(sanitise_name(&"e\u{301}魔".repeat(9)), "e\u{301}魔".repeat(6));
        let mut name = String::from("नमस्ते👩‍👩‍👧");
        pop_grapheme(&mut name);
        assert_eq!(name, "नमस्ते");
    }
}
