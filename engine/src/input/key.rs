//! Everything that can be pressed, and what it means in a menu.

use serde::{Deserialize, Serialize};

/// A key or a button. A pad's are named for their positions, and the four directions are a d-pad's or the arrow keys.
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
    /// Or Delete.
    Backspace,
    F11,
    LeftClick,
    RightClick,
    MiddleClick,
    /// A key that types a character, given in lower case.
    #[serde(untagged, deserialize_with = "lower_case")]
    Letter(char),
    /// A button that the system has no name for.
    #[serde(untagged)]
    Code(u32),
}

/// A person who types a binding may well write `"Q"`, as the menus show it.
fn lower_case<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<char, D::Error> {
    char::deserialize(deserializer).map(|letter| letter.to_lowercase().next().unwrap_or(letter))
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

/// A command of the menus, with its button on a pad and its key on the keyboard.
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
    pub(crate) const PRESETS: Self = Self { pad: Key::RightBumper, keys: Key::Letter('p') };
    pub(crate) const SPELLS: Self = Self { pad: Key::Select, keys: Key::Tab };
    pub(crate) const EMOTE: Self = Self { pad: Key::Select, keys: Key::Tab };
    pub(crate) const ONLINE: Self = Self { pad: Key::Select, keys: Key::Letter('o') };
    pub(crate) const GIVE_BACK: Self = Self { pad: Key::West, keys: Key::Letter('x') };
    pub(crate) const UNDO: Self = Self { pad: Key::East, keys: Key::Backspace };
    pub(crate) const SUGGEST: Self = Self { pad: Key::North, keys: Key::Letter('b') };
    pub(crate) const LEAVE_SHOP: Self = Self { pad: Key::Start, keys: Key::Letter('r') };

    pub(crate) fn is(self, key: Key) -> bool {
        key == self.pad || key == self.keys
    }
}

/// The family of pictures that prompts show for buttons.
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
    /// Guesses the style from a pad's USB vendor, or else from its name.
    pub(crate) fn of_pad(vendor: Option<u16>, name: &str) -> Self {
        const SONY: u16 = 0x054c;
        const NINTENDO: u16 = 0x057e;
        let name = name.to_lowercase();
        let name_has = |words: &[&str]| words.iter().any(|word| name.contains(word));
        match vendor {
            Some(SONY) => Self::PlayStation,
            Some(NINTENDO) => Self::Nintendo,
            _ if name_has(&["playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"]) => Self::PlayStation,
            _ if name_has(&["nintendo", "switch", "joy-con"]) => Self::Nintendo,
            _ => Self::Xbox,
        }
    }

    /// The key that a prompt in this style shows for `shortcut`.
    pub(crate) fn key(self, shortcut: Shortcut) -> Key {
        if self == Self::Keys { shortcut.keys } else { shortcut.pad }
    }
}
