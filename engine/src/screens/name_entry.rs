//! Entering a name, by typing it or on the on-screen keyboard.

use super::screen::ScreenEvent;
use crate::config::pop_grapheme;
use crate::input::{Device, Key};
use crate::ui::widgets::{Click, Keyboard, Keycap, next_in_ring, previous_in_ring};

pub(super) struct NameEntry {
    pub name: String,
    pub keyboard: Keyboard,
    /// Leaves out what a name of this kind may not hold.
    clean: fn(&str) -> String,
    /// The old name is still there, and the first letter takes its place.
    is_untouched: bool,
}

/// What an event has done to a [`NameEntry`]. Real typing is none of these.
pub(super) enum Progress {
    /// A key on the screen was reached or pressed.
    Worked,
    AsksForRealKeyboard,
    Done,
    Cancelled,
}

impl NameEntry {
    pub(super) fn new(name: &str, clean: fn(&str) -> String, device: Device) -> Self {
        Self { name: name.into(), keyboard: Keyboard::new(device == Device::Keys), clean, is_untouched: true }
    }

    /// Each word starts with a capital, unless the player shifts back.
    fn set_name(&mut self, name: &str) {
        (self.name, self.is_untouched) = ((self.clean)(name), false);
        self.keyboard.is_shifted = self.name.is_empty() || self.name.ends_with(' ');
    }

    fn append(&mut self, text: &str) {
        let stays = !self.is_untouched || text == " ";
        self.set_name(&format!("{}{text}", if stays { &self.name } else { "" }));
    }

    fn work(&mut self, keycap: Keycap) -> Progress {
        match keycap {
            Keycap::Letter(letter) => self.append(&letter.to_string()),
            Keycap::Space => self.append(" "),
            Keycap::Delete => {
                let mut name = self.name.clone();
                pop_grapheme(&mut name);
                self.set_name(&name);
            }
            Keycap::Shift => self.keyboard.is_shifted ^= true,
            Keycap::Page => self.keyboard.turn_page(next_in_ring),
            Keycap::RealKeyboard => return Progress::AsksForRealKeyboard,
            Keycap::Done => return Progress::Done,
        }
        Progress::Worked
    }

    fn press(&mut self, device: Device, key: Key) -> Option<Progress> {
        let keycap = match key {
            Key::Enter | Key::Start => Keycap::Done,
            Key::Backspace | Key::West => Keycap::Delete,
            Key::North => Keycap::Space,
            Key::LeftTrigger | Key::LeftStick => Keycap::Shift,
            Key::South => self.keyboard.selected()?,
            Key::RightBumper => Keycap::Page,
            Key::LeftBumper => {
                self.keyboard.turn_page(previous_in_ring);
                return Some(Progress::Worked);
            }
            _ if key.is_direction() && device != Device::Keys => {
                self.keyboard.steer(key);
                return Some(Progress::Worked);
            }
            _ => return key.goes_back().then_some(Progress::Cancelled),
        };
        Some(self.work(keycap))
    }

    pub(super) fn handle(&mut self, event: &ScreenEvent) -> Option<Progress> {
        match *event {
            ScreenEvent::Press(device, key) => self.press(device, key),
            // The Enter that has opened it is typed too, and must not take the old name's place.
            ScreenEvent::Typed(ref text) if text.chars().all(char::is_control) => None,
            ScreenEvent::Typed(ref text) | ScreenEvent::Pasted(ref text) if self.keyboard.takes_typing => {
                self.append(text);
                None
            }
            ScreenEvent::Click(Click::Tile { cell, confirms }) => {
                self.keyboard.point(cell);
                let keycap = self.keyboard.selected().filter(|_| confirms)?;
                Some(self.work(keycap))
            }
            _ => None,
        }
    }
}
