//! Asking a person in the lobby for their name.

use cinderlock_session::clean_name;

use super::renaming::rename;
use crate::input::Device;
use crate::screens::context::{Context, Feedback};
use crate::screens::menu::Prompt;
use crate::screens::name_entry::{NameEntry, Progress};
use crate::screens::screen::ScreenEvent;
use crate::ui::widgets::Keyboard;

pub(super) struct NamePrompt {
    owner: Device,
    entry: NameEntry,
}

impl NamePrompt {
    pub(super) fn boxed(owner: Device) -> Box<Self> {
        Box::new(Self { owner, entry: NameEntry::new("", clean_name, owner) })
    }

    /// A pad's player may ask for the real keyboard, but only while nobody is playing on it.
    fn borrow_keyboard(&mut self, cx: &mut Context) {
        match cx.seat_of(Device::Keys) {
            Some(seat) => cx.say(format!("{} is playing on the keyboard.", cx.view().name(seat))),
            None => self.entry.keyboard.takes_typing ^= true,
        }
    }
}

impl Prompt for NamePrompt {
    fn text(&self) -> String {
        self.entry.name.clone()
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> bool {
        match self.entry.handle(event) {
            None => {}
            Some(Progress::Worked) => cx.feedback.push(Feedback::Moved),
            Some(Progress::AsksForRealKeyboard) => {
                cx.feedback.push(Feedback::Moved);
                self.borrow_keyboard(cx);
            }
            Some(Progress::Done) => {
                cx.feedback.push(Feedback::Chose);
                // A name that is refused stays, to be changed.
                return cx.seat_of(self.owner).is_some_and(|seat| !rename(cx, seat, self.entry.name.trim()));
            }
            Some(Progress::Cancelled) => {
                cx.feedback.push(Feedback::WentBack);
                return false;
            }
        }
        true
    }

    fn keyboard(&self) -> Option<&Keyboard> {
        Some(&self.entry.keyboard)
    }
}
