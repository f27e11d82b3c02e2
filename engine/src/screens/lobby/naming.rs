//! Entering a name in the lobby, by typing it or on the on-screen keyboard.

use cinderlock_session::clean_name;

use super::renaming::rename;
use crate::config::pop_grapheme;
use crate::input::{Device, Key};
use crate::screens::context::{Context, Feedback};
use crate::screens::menu::Prompt;
use crate::screens::screen::ScreenEvent;
use crate::ui::widgets::{Click, Keyboard, Keycap, next_in_ring, previous_in_ring};

pub(super) struct NamePrompt {
    owner: Device,
    name: String,
    keyboard: Keyboard,
}

impl NamePrompt {
    pub(super) fn boxed(owner: Device) -> Box<Self> {
        Box::new(Self { owner, name: String::new(), keyboard: Keyboard::new(owner == Device::Keys) })
    }

    /// Each word starts with a capital, unless the player shifts back.
    fn set_name(&mut self, name: &str) {
        self.name = clean_name(name);
        self.keyboard.is_shifted = self.name.is_empty() || self.name.ends_with(' ');
    }

    fn append(&mut self, text: &str) {
        self.set_name(&format!("{}{text}", self.name));
    }

    /// Returns whether the prompt is still waiting. A name that is refused stays, to be changed.
    fn work(&mut self, cx: &mut Context, keycap: Option<Keycap>) -> bool {
        let Some(keycap) = keycap else { return true };
        cx.feedback.push(if keycap == Keycap::Done { Feedback::Chose } else { Feedback::Moved });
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
            Keycap::RealKeyboard => self.borrow_keyboard(cx),
            Keycap::Done => return cx.seat_of(self.owner).is_some_and(|seat| !rename(cx, seat, self.name.trim())),
        }
        true
    }

    /// A pad's player may ask for the real keyboard, but only while nobody is playing on it.
    fn borrow_keyboard(&mut self, cx: &mut Context) {
        match cx.seat_of(Device::Keys) {
            Some(seat) => cx.say(format!("{} is playing on the keyboard.", cx.view().name(seat))),
            None => self.keyboard.takes_typing ^= true,
        }
    }

    fn press(&mut self, cx: &mut Context, device: Device, key: Key) -> bool {
        match key {
            Key::Enter | Key::Start => return self.work(cx, Some(Keycap::Done)),
            Key::Backspace | Key::West => return self.work(cx, Some(Keycap::Delete)),
            Key::North => return self.work(cx, Some(Keycap::Space)),
            Key::LeftTrigger | Key::LeftStick => return self.work(cx, Some(Keycap::Shift)),
            Key::South => return self.work(cx, self.keyboard.selected()),
            Key::LeftBumper => self.keyboard.turn_page(previous_in_ring),
            Key::RightBumper => self.keyboard.turn_page(next_in_ring),
            _ if key.is_direction() && device != Device::Keys => self.keyboard.steer(key),
            _ if key.goes_back() => {
                cx.feedback.push(Feedback::WentBack);
                return false;
            }
            _ => return true,
        }
        cx.feedback.push(Feedback::Moved);
        true
    }
}

impl Prompt for NamePrompt {
    fn text(&self) -> String {
        self.name.clone()
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> bool {
        match *event {
            ScreenEvent::Press(device, key) => return self.press(cx, device, key),
            ScreenEvent::Typed(ref text) => self.append(text),
            ScreenEvent::Click(Click::Tile { cell, confirms }) => {
                self.keyboard.point(cell);
                return self.work(cx, self.keyboard.selected().filter(|_| confirms));
            }
            _ => {}
        }
        true
    }

    fn keyboard(&self) -> Option<&Keyboard> {
        Some(&self.keyboard)
    }
}
