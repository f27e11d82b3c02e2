//! The lobby: people join, push each other about unharmed, dress their warlocks and set the match up.

mod brief;
mod drawing;
mod leaving;
mod naming;
mod options;
mod packs;
mod people;
mod presets;
mod renaming;
mod schools;
mod seat_pages;
mod seats;
mod stages;
mod variants;
mod warlock;

use std::collections::BTreeMap;

use cinderlock_session::Controller;
use leaving::LeavePage;
use options::MatchPage;
use presets::PresetsPage;
use schools::SchoolsScreen;
use warlock::WarlockPage;

use super::context::{Context, Feedback};
use super::menu::{Access, Menu, Popup};
use super::online::{GamePage, OnlineScreen};
use super::screen::{Destination, Screen, ScreenEvent, ScreenName, Transition};
use super::seating::{self, SeatedPress};
use crate::client::Player;
use crate::input::{Action, Device, Key, Shortcut};
use crate::scene::Presenter;
use crate::ui::hud::{card, hints, nameplates};
use crate::ui::widgets::{Canvas, Click, MenuView, menu};

/// From when the first person is ready until the match begins without waiting for the rest.
const COUNTDOWN_SECONDS: f64 = 10.0;
const DUPLICATE_PAD_NOTICE: &str =
    "Two pads pressed as one, so one was left out. If it is another player's, press again.";

pub(crate) struct LobbyScreen {
    /// The match's options, which one person has open at a time.
    options: Popup,
    /// Each person's own menu, which opens out of their card.
    panels: BTreeMap<Device, Menu>,
    /// The seconds until the match begins, once somebody is ready.
    countdown: Option<f64>,
    /// A duplicate pad goes on pressing for as long as its twin plays, so it is explained once.
    has_explained_duplicate: bool,
}

impl LobbyScreen {
    pub(crate) fn new(cx: &mut Context, mut people: Vec<Player>) -> Self {
        for person in &mut people {
            person.seat.ready = false;
        }
        cx.setup.rivals_seed = None;
        let played = if cx.setup.chosen.rules.is_siege() { "siege" } else { "party" };
        cx.user.match_choices.value.played = Some(played.into());
        seats::start(cx, people);
        Self::over_its_world()
    }

    /// For a lobby whose world is there already, as an online one's is.
    pub(crate) fn over_its_world() -> Self {
        Self { options: Popup::default(), panels: BTreeMap::new(), countdown: None, has_explained_duplicate: false }
    }

    fn has_open_menu(&self) -> bool {
        self.options.menu().is_some() || !self.panels.is_empty()
    }

    /// The owner of the panel that the presses of `device` go to. A name that is being typed comes first.
    fn panel_for(&self, device: Device) -> Option<Device> {
        let typing = self.panels.iter().find(|(_, panel)| device == Device::Keys && panel.is_typing());
        typing.map(|(&owner, _)| owner).or(self.panels.contains_key(&device).then_some(device))
    }

    fn handle_in_panel(&mut self, cx: &mut Context, owner: Device, event: &ScreenEvent) -> Option<Transition> {
        if let Transition::Pop = self.panels.get_mut(&owner)?.handle(cx, event)? {
            self.panels.remove(&owner);
        }
        Some(Transition::Stay)
    }

    fn offer_options(&mut self, cx: &mut Context, device: Device) -> Transition {
        if !cx.client.is_in_charge() {
            cx.feedback.push(Feedback::Chose);
            return Transition::push(SchoolsScreen::new(device));
        }
        self.options.offer(cx, MatchPage, device);
        Transition::Stay
    }

    fn offer_presets(&mut self, cx: &mut Context, device: Device) -> Transition {
        if cx.client.is_in_charge() {
            self.options.offer(cx, PresetsPage, device);
        }
        Transition::Stay
    }

    fn offer_online(&mut self, cx: &mut Context, device: Device) -> Transition {
        if cx.client.online.is_none() {
            // The lobby goes on underneath, and must not start its match.
            for seat in cx.view().people().collect::<Vec<_>>() {
                cx.client.edit(seat, |seat, _| seat.ready = false);
            }
            cx.feedback.push(Feedback::Chose);
            return Transition::push(OnlineScreen::new(cx, cx.client.people()));
        }
        self.options.offer(cx, GamePage, device);
        Transition::Stay
    }

    fn leave(&mut self, cx: &mut Context, device: Device) -> Transition {
        if cx.guest().is_none() {
            return Transition::go(Destination::Title, cx);
        }
        self.options.offer(cx, LeavePage, device);
        Transition::Stay
    }

    fn press_unseated(&mut self, cx: &mut Context, device: Device, key: Key) -> Transition {
        match key {
            Key::Escape => return self.leave(cx, device),
            Key::East if cx.view().people().next().is_none() => return self.leave(cx, device),
            _ if key == Shortcut::MATCH.keys => return self.offer_options(cx, device),
            _ if key == Shortcut::PRESETS.keys => return self.offer_presets(cx, device),
            _ if key == Shortcut::ONLINE.keys || Shortcut::ONLINE.is(key) && cx.view().people().next().is_none() => {
                return self.offer_online(cx, device);
            }
            _ => {
                if let Some(newcomer) = seating::ask_to_join(cx, device, key) {
                    let people = seating::admit(cx, device, newcomer);
                    seats::reseat(cx, people);
                }
            }
        }
        Transition::Stay
    }

    fn press(&mut self, cx: &mut Context, device: Device, key: Key) -> Option<Transition> {
        let Some(press) = SeatedPress::read(cx, device, key) else { return Some(self.press_unseated(cx, device, key)) };
        // A pad with no mapping has no North, and needs its menu most, so any button that does nothing opens it.
        let is_unmapped = cx.devices.pad(device).is_some_and(|pad| pad.info.is_unmapped);
        let is_unbound_code = is_unmapped && matches!(key, Key::Code(_)) && press.action.is_none();
        // The lobby has only these two spells.
        let is_casting = matches!(press.action, Some(Action::Fireball | Action::Scourge));
        let is_ready = cx.view().seats[press.seat].ready;

        if press.is_start() || key == Key::Enter || key.goes_back() && is_ready {
            cx.client.edit(press.seat, |seat, _| seat.ready = !is_ready);
            cx.feedback.push(Feedback::Chose);
        } else if key.goes_back() && cx.guest().is_some() && cx.client.people().len() == 1 {
            return Some(self.leave(cx, device));
        } else if key.goes_back() {
            seats::remove(cx, press.seat);
        } else if Shortcut::WARLOCK.is(key) || is_unbound_code {
            cx.client.edit(press.seat, |seat, _| seat.ready = false);
            self.panels.insert(device, Menu::new(WarlockPage, device, Access::Owner));
            cx.feedback.push(Feedback::Chose);
        } else if Shortcut::MATCH.is(key) {
            return Some(self.offer_options(cx, device));
        } else if Shortcut::PRESETS.is(key) && !is_casting {
            return Some(self.offer_presets(cx, device));
        } else if Shortcut::ONLINE.is(key) && press.action.is_none() {
            return Some(self.offer_online(cx, device));
        } else {
            return None;
        }
        Some(Transition::Stay)
    }

    fn route(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        let panel = match *event {
            ScreenEvent::Press(device, _) => self.panel_for(device),
            ScreenEvent::Typed(_) | ScreenEvent::Click(Click::Tile { .. }) => self.panel_for(Device::Keys),
            ScreenEvent::Click(Click::Row { owner, .. }) => owner,
            _ => None,
        };
        if let Some(owner) = panel {
            return self.handle_in_panel(cx, owner, event);
        }
        match (self.options.handle(cx, event), event) {
            (None, &ScreenEvent::Press(device, key)) => self.press(cx, device, key),
            (None, &ScreenEvent::Click(Click::Tile { cell, confirms: true })) if !self.has_open_menu() => {
                cx.feedback.push(Feedback::Chose);
                presets::pick(cx, cell.row);
                Some(Transition::Stay)
            }
            (None, ScreenEvent::DuplicatePad) if !self.has_explained_duplicate => {
                self.has_explained_duplicate = true;
                cx.say(DUPLICATE_PAD_NOTICE);
                None
            }
            (answer, _) => answer,
        }
    }

    /// Returns whether the match should begin.
    fn count_down(&mut self, cx: &Context, seconds: f64) -> bool {
        if let Some(guest) = cx.guest() {
            self.countdown = guest.countdown();
            return false;
        }
        let mut present = cx.view().seats.iter().filter(|seat| seat.controller == Controller::Person);
        let is_counting = !self.has_open_menu() && present.clone().any(|seat| seat.ready);
        self.countdown = is_counting.then(|| self.countdown.unwrap_or(COUNTDOWN_SECONDS) - seconds);
        self.countdown.is_some_and(|left| left <= 0.0 || present.all(|seat| seat.ready))
    }
}

impl Screen for LobbyScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Lobby
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        let had_people = !cx.client.people().is_empty();
        let answer = self.route(cx, event);
        if had_people && cx.client.people().is_empty() {
            return Some(Transition::go(Destination::Title, cx));
        }
        answer
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        self.options.update(cx, seconds);
        self.panels.retain(|&owner, panel| {
            cx.seat_of(owner).is_some() && !matches!(panel.update(cx, seconds), Transition::Pop)
        });
        if self.count_down(cx, seconds) { Transition::go(Destination::Match, cx) } else { Transition::Stay }
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, presenter: &Presenter) {
        let view = cx.view();
        for seat in self.panels.keys().filter_map(|&device| view.seat_of(device)) {
            drawing::seat_portrait(canvas, &view, seat);
        }
        let options = self.options.menu().map(|menu| menu.view(cx));
        let rival = options.as_ref().and_then(|menu| seat_pages::rival_on(&view, menu));
        let beside_portrait = rival.map(|seat| drawing::rival_portrait(canvas, seat));
        nameplates::draw(canvas, &view, presenter, card::free_space(canvas, view.seats.len(), f32::MAX));
        let headline = match self.countdown {
            Some(left) => format!("The match begins in {:.0}", left.ceil()),
            None => brief::headline(cx),
        };
        let is_for_all = |panel: &&Menu| panel.is_typing() || self.panels.len() == view.people().count();
        let panel = self.panels.get(&cx.last_device).filter(is_for_all).map(|panel| panel.view(cx));
        drawing::heading(canvas, cx, &headline, panel.as_ref());
        if !self.has_open_menu() && cx.notice().is_none() {
            hints::draw_controls(canvas, &view);
            let sides = drawing::under_heading(canvas, &view);
            let is_crowded = drawing::is_crowded(canvas, &view);
            presets::draw_column(canvas, cx, sides, is_crowded);
            brief::draw(canvas, cx, sides, is_crowded);
        }
        for seat in 0..view.seats.len() {
            match view.held(seat).and_then(|(device, _)| self.panels.get(&device)) {
                Some(panel) => drawing::seat_panel(canvas, &view, seat, panel.owner, &panel.view(cx)),
                None => drawing::seat_card(canvas, &view, seat),
            }
        }
        if let Some(seat) = view.seat_of(Device::Keys).filter(|_| self.is_playing(cx, Device::Keys)) {
            canvas.on_click(card::rect(canvas, view.seats.len(), seat), Click::Key(Shortcut::READY.keys));
        }
        let Some(options) = options else { return };
        if let Some(space) = beside_portrait {
            return menu::panel(canvas, &options, space);
        }
        // Twelve cards and a menu do not fit side by side.
        canvas.shade(130, 130);
        if options.title == presets::TITLE {
            presets::draw_page(canvas, cx, &options);
        } else {
            menu::panel(canvas, &options, canvas.safe_area());
        }
    }

    fn packs_changed(&mut self, cx: &mut Context) -> Transition {
        seats::restart(cx);
        Transition::Stay
    }

    fn notice_level(&self) -> Option<f32> {
        self.has_open_menu().then_some(menu::OVER_THE_TITLE)
    }

    fn is_playing(&self, cx: &Context, device: Device) -> bool {
        self.panel_for(device).is_none() && !self.options.takes(cx, device)
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        self.options.menu().into_iter().chain(self.panels.values()).map(|menu| menu.listing(cx)).collect()
    }

    fn is_typing(&self) -> bool {
        self.panels.values().any(Menu::is_typing)
    }
}
