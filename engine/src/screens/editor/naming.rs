//! Entering a stage's name, by typing it or on the on-screen keyboard.

use crate::config::pop_grapheme;
use crate::content::blueprint::clean_name;
use crate::input::{Device, Key};
use crate::screens::screen::ScreenEvent;
use crate::ui::widgets::{Click, Keyboard, Keycap, next_in_ring, previous_in_ring};

pub(super) struct Naming {
    pub name: String,
    pub keyboard: Keyboard,
    /// The old name is still there, and the first letter takes its place.
    is_untouched: bool,
}

pub(super) enum Progress {
    Typing,
    Done(String),
    Cancelled,
}

impl Naming {
    pub(super) fn new(name: &str, device: Device) -> Self {
        Self { name: name.into(), keyboard: Keyboard::new(device == Device::Keys), is_untouched: true }
    }

    /// Each word starts with a capital, unless the player shifts back.
    fn set_name(&mut self, name: &str) {
        (self.name, self.is_untouched) = (clean_name(name), false);
        self.keyboard.is_shifted = self.name.is_empty() || self.name.ends_with(' ');
    }

    fn append(&mut self, text: &str) {
        let stays = !self.is_untouched || text == " ";
        self.set_name(&format!("{}{text}", if stays { &self.name } else { "" }));
    }

    fn work(&mut self, keycap: Option<Keycap>) -> Progress {
        match keycap {
            Some(Keycap::Letter(letter)) => self.append(&letter.to_string()),
            Some(Keycap::Space) => self.append(" "),
            Some(Keycap::Delete) => {
                let mut name = self.name.clone();
                pop_grapheme(&mut name);
                self.set_name(&name);
            }
            Some(Keycap::Shift) => self.keyboard.is_shifted ^= true,
            Some(Keycap::Page) => self.keyboard.turn_page(next_in_ring),
            Some(Keycap::RealKeyboard) => self.keyboard.takes_typing ^= true,
            Some(Keycap::Done) if self.name.trim().is_empty() => return Progress::Cancelled,
            Some(Keycap::Done) => return Progress::Done(self.name.trim().into()),
            None => {}
        }
        Progress::Typing
    }

    pub(super) fn handle(&mut self, event: &ScreenEvent) -> Progress {
        match *event {
            ScreenEvent::Press(device, key) => match key {
                Key::Enter | Key::Start => return self.work(Some(Keycap::Done)),
                Key::Backspace | Key::West => return self.work(Some(Keycap::Delete)),
                Key::North => return self.work(Some(Keycap::Space)),
                Key::LeftTrigger | Key::LeftStick => return self.work(Some(Keycap::Shift)),
                Key::South => return self.work(self.keyboard.selected()),
                Key::LeftBumper => self.keyboard.turn_page(previous_in_ring),
                Key::RightBumper => self.keyboard.turn_page(next_in_ring),
                _ if key.is_direction() && device != Device::Keys => self.keyboard.steer(key),
                _ if key.goes_back() => return Progress::Cancelled,
                _ => {}
            },
            // The Enter that has opened it is typed too, and must not take the old name's place.
            ScreenEvent::Typed(ref text) if text.chars().all(char::is_control) => {}
            ScreenEvent::Typed(ref text) | ScreenEvent::Pasted(ref text) if self.keyboard.takes_typing => {
                self.append(text);
            }
            ScreenEvent::Click(Click::Tile { cell, confirms }) => {
                self.keyboard.point(cell);
                return self.work(self.keyboard.selected().filter(|_| confirms));
            }
            _ => {}
        }
        Progress::Typing
    }
}
