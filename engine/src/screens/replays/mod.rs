//! The browser of replays: a page at a time, to watch, keep or delete.

mod dates;
mod drawing;

use std::ops::Range;
use std::path::Path;

use cinderlock_session::Replay;

use super::context::{Context, Feedback};
use super::replay::ReplayScreen;
use super::screen::{Destination, Screen, ScreenEvent, ScreenName, Transition};
use crate::client::{Listing, ReplayEntry};
use crate::input::{Device, Key, Shortcut};
use crate::scene::Presenter;
use crate::ui::hud::online;
use crate::ui::hud::replay_bar::running_time;
use crate::ui::widgets::{Canvas, Click, MenuView, Row, next_in_ring, previous_in_ring};

const PER_PAGE: usize = 8;
const KEEP: Shortcut = Shortcut { pad: Key::North, keys: Key::Letter('k') };
const DELETE: Shortcut = Shortcut { pad: Key::West, keys: Key::Letter('x') };
const PREVIOUS_PAGE: Shortcut = Shortcut { pad: Key::LeftBumper, keys: Key::Left };
const NEXT_PAGE: Shortcut = Shortcut { pad: Key::RightBumper, keys: Key::Right };
/// The triggers turn this many pages.
const LEAP: usize = 10;

pub(crate) struct ReplaysScreen {
    listing: Listing,
    selected: usize,
    /// Whether it is asking if the selected replay should go.
    is_deleting: bool,
    /// Whether it lies over a podium, only until that match's replay has opened.
    is_passing: bool,
}

impl ReplaysScreen {
    pub(crate) fn new(cx: &Context) -> Self {
        let listing = cx.recorder.replays.as_ref().map(|folder| Listing::of(folder.path.clone()));
        Self { listing: listing.unwrap_or_default(), selected: 0, is_deleting: false, is_passing: false }
    }

    /// Goes straight on to the replay at `path`.
    pub(super) fn watching(cx: &Context, path: &Path) -> Self {
        let mut screen = Self { is_passing: true, ..Self::new(cx) };
        screen.listing.open(path);
        screen
    }

    fn entry(&self) -> Option<&ReplayEntry> {
        self.listing.entries.get(self.selected)
    }

    fn pages(&self) -> usize {
        self.listing.entries.len().div_ceil(PER_PAGE).max(1)
    }

    /// The entries on the page that is showing.
    fn page(&self) -> Range<usize> {
        let first = self.selected / PER_PAGE * PER_PAGE;
        first..self.listing.entries.len().min(first + PER_PAGE)
    }

    fn select(&mut self, cx: &mut Context, index: usize) {
        self.selected = index.min(self.listing.entries.len().saturating_sub(1));
        cx.feedback.push(Feedback::Moved);
    }

    fn press(&mut self, cx: &mut Context, key: Key) -> Transition {
        if key.goes_back() {
            cx.feedback.push(Feedback::WentBack);
            if self.is_passing {
                return Transition::Pop;
            }
            if !self.is_deleting && !self.listing.is_opening() {
                return Transition::Go(Destination::Title, Vec::new());
            }
            self.is_deleting = false;
            self.listing.stop_opening();
        } else if self.is_deleting && key.confirms() {
            self.is_deleting = false;
            if let Err(error) = self.listing.delete(self.selected) {
                cx.complain(format!("{error:#}"));
            }
            self.select(cx, self.selected);
        } else if !self.is_deleting && !self.listing.is_opening() {
            self.browse(cx, key);
        }
        Transition::Stay
    }

    fn browse(&mut self, cx: &mut Context, key: Key) {
        let (count, pages, selected) = (self.listing.entries.len(), self.pages(), self.selected);
        let on_page = |page: usize| page * PER_PAGE + selected % PER_PAGE;
        let Some(entry) = self.listing.entries.get_mut(selected) else { return };
        match key {
            Key::Up => self.select(cx, previous_in_ring(selected, count)),
            Key::Down => self.select(cx, next_in_ring(selected, count)),
            Key::LeftTrigger => self.select(cx, selected.saturating_sub(LEAP * PER_PAGE)),
            Key::RightTrigger => self.select(cx, selected + LEAP * PER_PAGE),
            _ if PREVIOUS_PAGE.is(key) => self.select(cx, on_page(previous_in_ring(selected / PER_PAGE, pages))),
            _ if NEXT_PAGE.is(key) => self.select(cx, on_page(next_in_ring(selected / PER_PAGE, pages))),
            _ if DELETE.is(key) && entry.is_own() => self.is_deleting = true,
            _ if DELETE.is(key) || KEEP.is(key) && !entry.is_own() => {
                cx.say("The game did not name this file, so it never renames or deletes it.");
            }
            _ if KEEP.is(key) => match entry.toggle_kept() {
                Ok(()) => cx.feedback.push(Feedback::Chose),
                Err(error) => cx.complain(format!("{error:#}")),
            },
            _ if key.confirms() || key == Key::Start => {
                let path = entry.path.clone();
                self.listing.open(&path);
                cx.feedback.push(Feedback::Chose);
            }
            _ => {}
        }
    }
}

impl Screen for ReplaysScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Replays
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        match *event {
            ScreenEvent::Press(_, key) => return Some(self.press(cx, key)),
            // Hovering selects nothing, or the way to the prompts would change what they act on.
            ScreenEvent::Click(Click::Tile { cell, .. }) if !self.is_deleting && !self.listing.is_opening() => {
                if cell.row == self.selected {
                    self.browse(cx, Shortcut::CONFIRM.keys);
                } else {
                    self.select(cx, cell.row);
                }
            }
            _ => {}
        }
        Some(Transition::Stay)
    }

    fn update(&mut self, cx: &mut Context, _: f64) -> Transition {
        match self.listing.update(self.page()) {
            Ok(Some(recording)) => {
                if recording.damage().is_some() {
                    let length = running_time(recording.last_tick());
                    cx.say(format!("This replay is damaged, and ends at {length}."));
                }
                let player = Box::new(ReplayScreen::new(Replay::new(recording), true));
                return if self.is_passing { Transition::Replace(player) } else { Transition::Push(player) };
            }
            Ok(None) => {}
            Err(error) => cx.complain(format!("{error:#}")),
        }
        if self.is_passing && !self.listing.is_opening() { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, _: &Presenter) {
        canvas.shade(170, 170);
        if self.is_passing {
            online::waiting_panel(canvas, "Opening the replay");
        } else {
            drawing::draw(canvas, cx, self);
        }
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        let entries = &self.listing.entries[self.page()];
        let menu = MenuView {
            title: "Replays".into(),
            rows: entries.iter().map(|entry| Row::button(drawing::summary(entry), ()).text).collect(),
            selected: self.selected % PER_PAGE,
            prompt: self.is_deleting.then(|| drawing::QUESTION.into()),
            keyboard: None,
            can_close: true,
        };
        Vec::from_iter((!entries.is_empty()).then_some((cx.last_device, menu)))
    }
}
