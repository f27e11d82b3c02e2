//! People at a running game.

use std::path::Path;

use cinderlock_game::sim::{Command, Event, WarlockState};
use cinderlock_game::{Growth, Level, Options, Rules, SpellId};
use cinderlock_session::{Controller, Seat};
use glam::Vec2;

use crate::app::Start;
use crate::app::launch::open_files;
use crate::app::stack::ScreenStack;
use crate::client::{LocalSeat, MatchRecorder, MatchSetup, RuleSet, View};
use crate::config::UserData;
use crate::input::{Device, InputEvent, Key, PadAxis, PadInfo, RawInput};
use crate::scene::Framing;
use crate::screens::{Context, Destination, ScreenName};
use crate::ui::widgets::MenuView;

pub(super) const KEYS: Device = Device::Keys;
pub(super) const PADS: [Device; 4] = [Device::Pad(0), Device::Pad(1), Device::Pad(2), Device::Pad(3)];
pub(super) const PAD: Device = PADS[0];
pub(super) const FRAME: f64 = 0.01;

/// Who has a seat: its controller, or its device if a person is playing it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Occupant {
    Person(Device),
    Other(Controller),
}

pub(super) const BOT: Occupant = Occupant::Other(Controller::Bot(Level::Normal));
pub(super) const ABSENT: Occupant = Occupant::Other(Controller::Absent);
pub(super) const STAND_IN: Occupant = Occupant::Other(Controller::StandIn);

pub(super) struct Couch {
    pub stack: ScreenStack,
    pub seconds: f64,
    /// The events of every tick that has been on show.
    pub events: Vec<Event>,
    /// Runs the rest of an online game for a frame.
    pub elsewhere: Box<dyn FnMut()>,
}

/// A lobby's usual set-up, with the user's files in memory. It is not the first start, so the title is on Party.
pub(super) fn context() -> Context {
    let setup = MatchSetup { bots: vec![Seat::bot(Level::Normal)], bots_fill: true, ..MatchSetup::default() };
    Context::new(setup, having_played(UserData::default()), MatchRecorder::default())
}

pub(super) fn having_played(mut user: UserData) -> UserData {
    user.match_choices.value.played.get_or_insert("party".into());
    user
}

impl Couch {
    pub(super) fn new(start: Start, cx: Context) -> Self {
        Self { stack: start.open(cx, true), seconds: 0.0, events: Vec::new(), elsewhere: Box::new(|| {}) }
    }

    pub(super) fn at_title() -> Self {
        Self::new(Start::Title, context())
    }

    /// Starts the game with the user's files in `folder`. They are written by the time that the couch is dropped.
    pub(super) fn with_files(start: Start, folder: &Path) -> Self {
        let mut cx = context();
        let (user, faults) = open_files(folder, &mut cx.setup);
        assert_eq!(faults, [""; 0]);
        cx.user = having_played(user);
        Self::new(start, cx)
    }

    pub(super) fn in_lobby(devices: impl IntoIterator<Item = Device>) -> Self {
        let mut couch = Self::at_title();
        for device in devices {
            couch.confirm(device);
        }
        couch
    }

    pub(super) fn in_match(devices: &[Device], growth: Growth, rounds: u32) -> Self {
        let mut couch = Self::in_lobby(devices.iter().copied());
        couch.start(growth, rounds);
        couch
    }

    /// A match of two rounds under `rules`, with so many bots.
    pub(super) fn under(rules: Rules, growth: Growth, devices: &[Device], bots: usize) -> Self {
        let mut couch = Self::in_lobby(devices.iter().copied());
        let setup = &mut couch.stack.cx.setup;
        setup.chosen = RuleSet::new("test", rules, &setup.packs);
        (setup.bots, setup.bots_fill) = (vec![Seat::bot(Level::Normal); bots], false);
        couch.start(growth, 2);
        couch
    }

    /// One person alone, so that nothing else happens.
    pub(super) fn on_the_range(device: Device) -> Self {
        let mut couch = Self::at_title();
        couch.tap(device, &[Key::East]);
        couch.choose(device, &["Spell book"]);
        couch.tap(device, &[if device == KEYS { Key::Tab } else { Key::Select }]);
        couch
    }

    /// Everyone in the lobby gets ready for a match on the marble square.
    pub(super) fn start(&mut self, growth: Growth, rounds: u32) {
        let mut options = Options::default();
        options.growth = Some(growth);
        options.rounds = Some(rounds);
        options.stage = Some("marble-square".into());
        self.stack.cx.setup.apply(&options);
        for device in self.devices() {
            self.tap(device, &[if device == KEYS { Key::Enter } else { Key::Start }]);
        }
    }

    pub(super) fn go(&mut self, destination: Destination) {
        self.stack.go(destination, self.stack.cx.client.people());
    }

    /// Has the host run `command`, and waits for its tick.
    pub(super) fn command(&mut self, command: Command) {
        self.stack.cx.client.host.command(command);
        self.wait(FRAME);
    }

    pub(super) fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / FRAME).round() as u32 {
            (self.elsewhere)();
            self.stack.update(FRAME, |view| self.events.extend(&view.snapshot.events));
            self.seconds += FRAME;
        }
    }

    /// Returns the seconds that it waited.
    #[track_caller]
    pub(super) fn wait_for(&mut self, screen: ScreenName) -> f64 {
        let began = self.seconds;
        while self.screen() != screen {
            assert!(self.seconds < began + 1000.0, "{screen:?} never came");
            self.wait(FRAME);
        }
        self.seconds - began
    }

    pub(super) fn key(&mut self, device: Device, key: Key, down: bool) {
        let value = f32::from(down);
        self.stack.handle_input(match (device, key) {
            (Device::Pad(pad), Key::LeftTrigger) => InputEvent::Axis { pad, axis: PadAxis::LeftTrigger, value },
            (Device::Pad(pad), Key::RightTrigger) => InputEvent::Axis { pad, axis: PadAxis::RightTrigger, value },
            _ => InputEvent::Key { device, key, down, at: self.seconds },
        });
    }

    pub(super) fn tap(&mut self, device: Device, keys: &[Key]) {
        for &key in keys {
            for down in [true, false] {
                self.key(device, key, down);
                self.wait(0.05);
            }
        }
    }

    pub(super) fn confirm(&mut self, device: Device) {
        self.tap(device, &[if device == KEYS { Key::Enter } else { Key::South }]);
    }

    /// The menu that `device` owns, or else the shared one.
    #[track_caller]
    pub(super) fn menu(&self, device: Device) -> MenuView {
        let mut menus = self.stack.top().menus(&self.stack.cx);
        assert!(!menus.is_empty(), "no menu is open");
        let own = menus.iter().position(|(owner, _)| *owner == device);
        let (_, menu) = menus.swap_remove(own.unwrap_or(0));
        menu
    }

    #[track_caller]
    pub(super) fn selected(&self, device: Device) -> String {
        self.menu(device).selected_row().label.clone()
    }

    /// Steers on to the row whose label starts with `label`.
    #[track_caller]
    pub(super) fn select(&mut self, device: Device, label: &str) {
        for _ in 0..20 {
            if self.selected(device).starts_with(label) {
                return;
            }
            self.tap(device, &[if self.screen() == ScreenName::Title { Key::Right } else { Key::Down }]);
        }
        panic!("there is no row {label}");
    }

    /// Selects and presses each of these rows in turn.
    #[track_caller]
    pub(super) fn choose(&mut self, device: Device, labels: &[&str]) {
        for label in labels {
            self.select(device, label);
            self.confirm(device);
        }
    }

    fn tilt(&mut self, [x, y]: [PadAxis; 2], tilt: Vec2) {
        self.stack.handle_input(InputEvent::Axis { pad: 0, axis: x, value: tilt.x });
        self.stack.handle_input(InputEvent::Axis { pad: 0, axis: y, value: tilt.y });
    }

    /// Tilts the first pad's left stick.
    pub(super) fn left(&mut self, tilt: Vec2) {
        self.tilt([PadAxis::LeftX, PadAxis::LeftY], tilt);
    }

    /// Tilts the first pad's right stick.
    pub(super) fn right(&mut self, tilt: Vec2) {
        self.tilt([PadAxis::RightX, PadAxis::RightY], tilt);
    }

    /// Moves the cursor to a place on the ground.
    pub(super) fn point(&mut self, place: Vec2) {
        let camera = Framing { target: Vec2::ZERO, distance: 4000.0 }.camera(1.5);
        let cx = &mut self.stack.cx;
        cx.devices.cursor.set_view(camera, &cx.client.view().snapshot.floor);
        self.stack.handle_input(InputEvent::Cursor(camera.project(place.extend(0.0))));
    }

    pub(super) fn plug(&mut self, pad: usize, name: &str, vendor: u16, is_unmapped: bool) {
        let info = PadInfo { name: name.into(), vendor: Some(vendor), is_unmapped, ..PadInfo::default() };
        self.stack.handle_input(InputEvent::Plugged(pad, info));
    }

    /// Taps these buttons of the first pad, as they are before any mapping.
    pub(super) fn tap_raw(&mut self, buttons: impl IntoIterator<Item = usize>) {
        for index in buttons {
            for down in [true, false] {
                self.stack.handle_input(InputEvent::Raw(0, RawInput::Button { index, down }));
            }
        }
    }

    pub(super) fn unplug(&mut self, device: Device) {
        self.stack.handle_input(InputEvent::Lost(device));
        self.wait(0.3);
    }

    pub(super) fn screen(&self) -> ScreenName {
        self.stack.top().name()
    }

    /// The live match, whatever is on show.
    pub(super) fn live(&self) -> View<'_> {
        self.stack.cx.view()
    }

    pub(super) fn local(&self, seat: usize) -> &LocalSeat {
        &self.live().locals[seat]
    }

    /// The devices that have seats, in the order of their seats.
    pub(super) fn devices(&self) -> Vec<Device> {
        self.live().locals.iter().filter_map(|local| local.device).collect()
    }

    pub(super) fn occupants(&self) -> Vec<Occupant> {
        let seats = self.live().seats.iter().zip(self.live().locals);
        seats.map(|(seat, local)| local.device.map_or(Occupant::Other(seat.controller), Occupant::Person)).collect()
    }

    pub(super) fn warlock(&self, seat: usize) -> WarlockState {
        self.live().snapshot.warlocks[seat]
    }

    pub(super) fn position(&self, seat: usize) -> Vec2 {
        self.warlock(seat).position.truncate()
    }

    /// What seat 0 has cast since the last call.
    pub(super) fn casts(&mut self) -> Vec<SpellId> {
        let cast = |event| if let Event::CastBegin { warlock: 0, spell } = event { Some(spell) } else { None };
        self.events.drain(..).filter_map(cast).collect()
    }
}
