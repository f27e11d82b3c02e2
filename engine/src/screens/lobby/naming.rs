//! Taking a name in the lobby, by typing it or by spelling it with a pad.

use cinderlock_session::{Seat, clean_name};

use super::seats;
use crate::config::{Profile, pop_grapheme};
use crate::input::Key;
use crate::screens::context::Context;
use crate::screens::menu::Prompt;
use crate::screens::screen::ScreenEvent;
use crate::screens::seating::{device_name, is_guest_name};
use crate::ui::widgets::{Click, next_in_ring, previous_in_ring};

/// What a pad goes through to spell a name.
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789 -ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub(super) fn other_people(cx: &Context, seat: usize) -> Vec<Seat> {
    let view = cx.view();
    view.people().filter(|&other| other != seat).map(|other| view.seats[other].clone()).collect()
}

/// A name that is known brings its profile, and a new one takes what the seat has now.
pub(super) fn rename(cx: &mut Context, seat: usize, name: &str) {
    if name.is_empty() {
        return;
    }
    let others = other_people(cx, seat);
    if others.iter().any(|other| other.name == name) {
        return cx.say(format!("{name} is already playing."));
    }
    let player = cx.client.player(seat);
    let mut profile = match cx.user.profiles.value.find(name) {
        Some(known) => known.clone(),
        None if is_guest_name(name) => Profile::named(name),
        None => Profile { name: name.into(), ..player.profile() },
    };
    profile.last_device = player.local.device.filter(|_| !is_guest_name(name)).map(|device| device_name(cx, device));

    // The device no longer stands for whoever it was taken for.
    if player.local.known_device.is_some() {
        cx.edit_profile(seat, |before| before.last_device = None);
    }
    cx.edit_profile(seat, |before| *before = profile);
    cx.client.host.seat_mut(seat).make_distinct(others.iter());
    seats::refresh(cx);
}

#[derive(Default)]
pub(super) struct NamePrompt {
    name: String,
}

impl NamePrompt {
    fn append(&mut self, text: &str) {
        self.name = clean_name(&format!("{}{text}", self.name));
    }

    /// Replaces the last letter by its neighbour in [`LETTERS`]. A name starts with a capital.
    fn turn_last_letter(&mut self, neighbour: fn(usize, usize) -> usize) {
        let last = self.name.chars().last();
        let index = LETTERS.iter().position(|&letter| Some(char::from(letter)) == last);
        pop_grapheme(&mut self.name);
        self.name.push(match index {
            Some(index) => LETTERS[neighbour(index, LETTERS.len())].into(),
            None => self.first_letter(),
        });
    }

    fn first_letter(&self) -> char {
        if self.name.is_empty() { 'A' } else { 'a' }
    }
}

impl Prompt for NamePrompt {
    fn text(&self) -> String {
        if self.name.is_empty() { "↑↓ → or type".into() } else { format!("{}_", self.name) }
    }

    fn handle(&mut self, cx: &mut Context, seat: usize, event: &ScreenEvent) -> bool {
        match event {
            ScreenEvent::Press(_, Key::Enter | Key::South | Key::Start)
            | ScreenEvent::Click(Click::Row { input: Some(_), .. }) => {
                rename(cx, seat, self.name.trim());
                return false;
            }
            ScreenEvent::Press(_, key) if key.goes_back() => return false,
            ScreenEvent::Press(_, Key::Up) => self.turn_last_letter(previous_in_ring),
            ScreenEvent::Press(_, Key::Down) => self.turn_last_letter(next_in_ring),
            ScreenEvent::Press(_, Key::Right) => self.append(&self.first_letter().to_string()),
            ScreenEvent::Press(_, Key::Left | Key::Backspace) => pop_grapheme(&mut self.name),
            ScreenEvent::Typed(text) => self.append(text),
            _ => {}
        }
        true
    }

    fn takes_text(&self) -> bool {
        true
    }
}
