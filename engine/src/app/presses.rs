//! What each press does where.

use super::flow::{Cue, Flow, Mode, Screen};
use super::highlight::Aftermath;
use super::pages::Page;
use crate::client::seat::{Player, Seat};
use crate::input::{Action, Device, DeviceEvent, InputEvent, Key, Scheme, Shortcut};

const TWIN_NOTICE: &str = "Two pads pressed as one, so one was left out. If it is another player's, press again.";

impl Flow {
    pub(crate) fn handle(&mut self, event: InputEvent) {
        match &event {
            InputEvent::Typed(text) => self.type_name(text),
            InputEvent::Cursor(Some(_)) => self.latest = Device::Keys,
            // At the title, a pad's glyphs say that it has been found.
            InputEvent::Plugged(pad, _) if matches!(self.mode, Mode::Title) => self.latest = Device::Pad(*pad),
            InputEvent::Hidden => self.pause(Device::Keys),
            _ => {}
        }
        self.devices.handle(event);
        self.answer_signals(0.0);
    }

    pub(super) fn answer_signals(&mut self, seconds: f64) {
        for signal in self.devices.poll_events(seconds) {
            match signal {
                DeviceEvent::Press(device, key) => self.press(device, key),
                DeviceEvent::Disconnected(device) => self.lose(device),
                // A double goes on pressing for as long as its twin plays.
                DeviceEvent::DuplicatePad if matches!(self.mode, Mode::Lobby(_)) && !self.twin_explained => {
                    self.twin_explained = true;
                    self.say(TWIN_NOTICE.into());
                }
                DeviceEvent::DuplicatePad => {}
            }
        }
    }

    pub(crate) fn press(&mut self, device: Device, key: Key) {
        self.latest = device;
        if key == Key::F11 {
            self.kept.settings.value.full_screen ^= true;
        } else if self.route(device, key) {
            // Most buttons are spells too.
            self.devices.discard_orders(|other| other != device);
        }
    }

    pub(super) fn pause(&mut self, device: Device) {
        if self.screen().can_pause() && !self.menus.get(&None).is_some_and(|menu| menu.page() == Page::Graduation) {
            self.open(None, device, Page::Pause);
        }
    }

    /// Says whether the press was used up.
    fn route(&mut self, device: Device, key: Key) -> bool {
        let (seat, screen) = (self.session.view.seat_of(device), self.screen());
        if let Some(menu) = self.menu_of(device) {
            self.steer(menu, device, key);
            return true;
        }
        let in_lobby = matches!(self.mode, Mode::Lobby(_));
        let Some(seat) = seat else {
            match key {
                Key::Escape if in_lobby => self.enter_title(),
                Key::Escape => self.pause(device),
                Key::Letter('m') if in_lobby => self.offer(device, Page::Match),
                _ if asks_to_join(device, key) => self.join(device),
                _ => {}
            }
            return true;
        };
        let controls = &self.session.view.seats[seat].profile.controls;
        let action = controls.action(controls.scheme(device), key);
        self.keys_only_assumed &= device != Device::Keys || key == Key::Escape;
        let is_start = action == Some(Action::Pause) || key == Key::Start && action.is_none();
        match screen {
            _ if in_lobby => return self.press_in_lobby(seat, device, key, is_start),
            Screen::Range if Shortcut::SPELLS.is(key) && action.is_none() => self.offer(device, Page::Spells),
            Screen::Shop if is_start => self.pick(seat, Key::Start),
            _ if is_start || key == Key::Escape || key == Key::Select && action.is_none() => self.pause(device),
            Screen::Draft | Screen::Shop => self.pick(seat, key),
            Screen::KillReplay if key.confirms() || key == Key::LeftClick => {
                if let Mode::Match(Aftermath::Replay(highlight)) = &mut self.mode {
                    highlight.skip();
                }
            }
            _ => return false,
        }
        true
    }

    fn press_in_lobby(&mut self, seat: usize, device: Device, key: Key, is_start: bool) -> bool {
        let Seat { ready: is_ready, ref profile, .. } = self.session.view.seats[seat];
        // A pad with no mapping has no North, and needs its menu most.
        let is_meaningless = matches!(key, Key::Code(_))
            && self.devices.pad(device).is_some_and(|pad| pad.info.is_unmapped)
            && profile.controls.action(Scheme::Pad, key).is_none();
        match key {
            _ if is_start || key == Key::Enter || key.goes_back() && is_ready => {
                self.session.view.seats[seat].ready ^= true;
                self.cues.push(Cue::Chose);
            }
            _ if key.goes_back() => self.remove(seat),
            _ if Shortcut::WARLOCK.is(key) || is_meaningless => {
                self.session.view.seats[seat].ready = false;
                self.open(Some(device), device, Page::Warlock);
                self.cues.push(Cue::Chose);
            }
            _ if Shortcut::MATCH.is(key) => self.offer(device, Page::Match),
            _ => return false,
        }
        true
    }

    /// Opens the shared menu for one person, while the others play on, unless someone has it.
    fn offer(&mut self, device: Device, page: Page) {
        if !self.menus.contains_key(&None) {
            self.open(None, device, page);
            self.cues.push(Cue::Chose);
        }
    }

    fn pick(&mut self, seat: usize, key: Key) {
        if self.picker.press(&self.session.view, seat, key) {
            self.cues.push(Cue::Moved);
        }
    }

    /// The menu that `device` steers, by its key in [`menus`](Self::menus).
    pub(super) fn menu_of(&self, device: Device) -> Option<Option<Device>> {
        // Anyone's name may be typed.
        let naming = self.menus.iter().find(|(_, menu)| device == Device::Keys && menu.is_naming());
        let own = self.menus.contains_key(&Some(device)).then_some(Some(device));
        let view = &self.session.view;
        let steers_shared = self.menus.get(&None).is_some_and(|menu| match menu.pages().next() {
            _ if menu.page() == Page::PadTest || menu.owner == device => true,
            Some(Page::Match | Page::Spells) => false,
            Some(Page::Title) => true,
            _ => device == Device::Keys || view.seat_of(device).is_some() || view.people().next().is_none(),
        });
        let claims_a_seat =
            device != Device::Keys && view.seat_of(device).is_none() && view.find(Player::Absent).is_some();
        naming.map(|(which, _)| *which).or(own).or((steers_shared && !claims_a_seat).then_some(None))
    }
}

/// Not a direction, a trigger or a stick, which something that is no pad may hold for ever.
fn asks_to_join(device: Device, key: Key) -> bool {
    match device {
        Device::Keys => key.confirms() || key == Key::RightClick,
        Device::Pad(_) => !key.is_direction() && !matches!(key, Key::East | Key::LeftTrigger | Key::RightTrigger),
    }
}
