//! The events that every front end translates its own into.

use glam::Vec2;

use super::key::{GlyphStyle, Key};
use super::raw::RawInput;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Device {
    /// The keyboard and the mouse together.
    Keys,
    Pad(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PadAxis {
    LeftX,
    LeftY,
    RightX,
    RightY,
    LeftTrigger,
    RightTrigger,
}

impl PadAxis {
    /// The key that this axis presses, if it is a trigger.
    pub(super) fn trigger(self) -> Option<Key> {
        match self {
            Self::LeftTrigger => Some(Key::LeftTrigger),
            Self::RightTrigger => Some(Key::RightTrigger),
            Self::LeftX | Self::LeftY | Self::RightX | Self::RightY => None,
        }
    }
}

/// What a pad says of itself when it is plugged in.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PadInfo {
    pub name: String,
    /// The USB vendor id.
    pub vendor: Option<u16>,
    /// Its serial number or Bluetooth address, where the system gives one. It tells pads of one model apart.
    pub serial: Option<String>,
    /// The system has no mapping for it, so its buttons have only numbers.
    pub is_unmapped: bool,
    /// The pictures that match its mapping, where its make would mislead.
    pub glyphs: Option<GlyphStyle>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum InputEvent {
    /// A key or a button went down or up. `at` is in seconds on the pads' own clock, which is finer than frames.
    Key { device: Device, key: Key, down: bool, at: f64 },
    /// The key that is about to be pressed has `letter` on it, and lies where a US keyboard has `place`.
    KeyPlace { place: char, letter: char },
    /// Sticks run from -1 to 1 with y up, and triggers from 0 to 1.
    Axis { pad: usize, axis: PadAxis, value: f32 },
    /// What a pad sent, before its mapping made a key or an axis of it.
    Raw(usize, RawInput),
    /// The cursor's position runs from -1 to 1 with y up, and is `None` outside the window.
    Cursor(Option<Vec2>),
    /// The mouse's wheel has turned up by so many notches, or by a part of one.
    Wheel(f32),
    /// Text from the keyboard or an input method.
    Typed(String),
    /// What the clipboard held when it was asked for.
    Pasted(String),
    /// A pad was plugged in.
    Plugged(usize, PadInfo),
    /// A pad was unplugged or the window lost the keyboard, so whatever was held is let go.
    Lost(Device),
    /// The window was minimised, or the machine has slept.
    Hidden,
    /// Another window has taken the focus.
    Unfocused,
    /// The file dialog was cancelled, or could not be opened.
    NoFileChosen,
    /// Something that the player should be told, which has been logged already.
    Notice(String),
}
