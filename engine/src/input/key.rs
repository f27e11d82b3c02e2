//! Everything that can be pressed, and what it means in a menu.

use serde::{Deserialize, Serialize};

/// A pad's buttons are named for their places, and the four directions are a d-pad's or the arrow keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Key {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Space,
    Tab,
    Shift,
    Control,
    Alt,
    Backspace,
    F11,
    LeftClick,
    RightClick,
    MiddleClick,
    /// In lower case.
    #[serde(untagged)]
    Letter(char),
    /// A button that the system has no name for.
    #[serde(untagged)]
    Code(u32),
}

impl Key {
    pub(crate) const DIRECTIONS: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn is_direction(self) -> bool {
        Self::DIRECTIONS.contains(&self)
    }

    pub(crate) fn confirms(self) -> bool {
        matches!(self, Self::South | Self::Enter | Self::Space)
    }

    pub(crate) fn goes_back(self) -> bool {
        matches!(self, Self::East | Self::Escape)
    }
}

/// One meaning, and where each kind of device has it.
#[derive(Clone, Copy)]
pub(crate) struct Shortcut {
    pub pad: Key,
    pub keys: Key,
}

impl Shortcut {
    pub(crate) const CONFIRM: Self = Self { pad: Key::South, keys: Key::Enter };
    pub(crate) const BACK: Self = Self { pad: Key::East, keys: Key::Escape };
    pub(crate) const READY: Self = Self { pad: Key::Start, keys: Key::Enter };
    pub(crate) const PAUSE: Self = Self { pad: Key::Start, keys: Key::Escape };
    pub(crate) const WARLOCK: Self = Self { pad: Key::North, keys: Key::Tab };
    pub(crate) const MATCH: Self = Self { pad: Key::West, keys: Key::Letter('m') };
    pub(crate) const SPELLS: Self = Self { pad: Key::Select, keys: Key::Tab };

    pub(crate) fn is(self, key: Key) -> bool {
        key == self.pad || key == self.keys
    }
}

/// Whose pictures of the buttons to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GlyphStyle {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
    Keys,
}

impl GlyphStyle {
    /// From a pad's USB vendor, or else its name.
    pub(super) fn of(vendor: Option<u16>, name: &str) -> Self {
        let is_called = |words: &[&str]| words.iter().any(|word| name.to_lowercase().contains(word));
        match vendor {
            Some(0x054c) => Self::PlayStation,
            Some(0x057e) => Self::Nintendo,
            _ if is_called(&["playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"]) => Self::PlayStation,
            _ if is_called(&["nintendo", "switch", "joy-con"]) => Self::Nintendo,
            _ => Self::Xbox,
        }
    }

    pub(crate) fn key(self, shortcut: Shortcut) -> Key {
        if self == Self::Keys { shortcut.keys } else { shortcut.pad }
    }
}
