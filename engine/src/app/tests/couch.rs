//! People at a running game.

use cinderlock_game::{Event, Growth, Level, Options, Rules, Spell, WarlockState};
use glam::Vec2;

use crate::app::{Flow, Kept, Screen, Setup};
use crate::client::seat::{Player, Seat};
use crate::input::{Device, InputEvent, Key, PadAxis, PadInfo};
use crate::scene::Framing;

pub(super) const KEYS: Device = Device::Keys;
pub(super) const PADS: [Device; 4] = [Device::Pad(0), Device::Pad(1), Device::Pad(2), Device::Pad(3)];
pub(super) const PAD: Device = PADS[0];
const FRAME: f64 = 0.01;

pub(super) struct Couch {
    pub flow: Flow,
    pub seconds: f64,
    pub events: Vec<Event>,
}

pub(super) fn setup() -> Setup {
    let rule_sets: Vec<_> = Rules::names().map(|name| (name.into(), Rules::named(name).unwrap())).collect();
    let (rules, bots) = (rule_sets[0].clone(), vec![Seat::bot(Level::Normal)]);
    Setup { rule_sets, rules, bots, bots_fill: true, seed: 1, camera: None, record: None, attended: true }
}

impl Couch {
    pub(super) fn new(screen: Screen) -> Self {
        Self { flow: Flow::new(setup(), Kept::default(), screen), seconds: 0.0, events: Vec::new() }
    }

    pub(super) fn in_lobby(devices: impl IntoIterator<Item = Device>) -> Self {
        let mut couch = Self::new(Screen::Title);
        devices.into_iter().for_each(|device| couch.confirm(device));
        couch
    }

    pub(super) fn in_match(devices: &[Device], growth: Growth, rounds: u32) -> Self {
        let mut couch = Self::in_lobby(devices.iter().copied());
        couch.start(growth, rounds);
        couch
    }

    /// Alone, so that nothing else happens.
    pub(super) fn on_the_range(device: Device) -> Self {
        let mut couch = Self::new(Screen::Title);
        couch.tap(device, &[Key::East]);
        couch.choose(device, "Practice range");
        couch
    }

    pub(super) fn start(&mut self, growth: Growth, rounds: u32) {
        let mut options = Options::default();
        (options.growth, options.rounds, options.stage) = (Some(growth), Some(rounds), Some("marble-square".into()));
        self.flow.setup.rules.1 = self.flow.setup.rules.1.clone().with(&options).unwrap();
        for device in self.flow.people().iter().filter_map(Seat::device) {
            self.tap(device, &[if device == KEYS { Key::Enter } else { Key::Start }]);
        }
    }

    pub(super) fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / FRAME).round() as u32 {
            self.flow.advance(FRAME, |view| self.events.extend(&view.snapshot.events));
            self.seconds += FRAME;
        }
    }

    #[track_caller]
    pub(super) fn wait_for(&mut self, screen: Screen) {
        let deadline = self.seconds + 1000.0;
        while self.flow.screen() != screen {
            assert!(self.seconds < deadline, "{screen:?} never came");
            self.wait(FRAME);
        }
    }

    pub(super) fn key(&mut self, device: Device, key: Key, down: bool) {
        let value = f32::from(down);
        self.flow.handle(match (device, key) {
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

    #[track_caller]
    pub(super) fn selected(&self, device: Device) -> String {
        let menu = &self.flow.menus[&self.flow.menu_of(device).expect("it has no menu")];
        let rows = self.flow.rows(menu);
        rows[menu.selected(rows.len())].label.clone()
    }

    /// Steers down to the row whose label starts so.
    #[track_caller]
    pub(super) fn select(&mut self, device: Device, label: &str) {
        for _ in 0..20 {
            if self.selected(device).starts_with(label) {
                return;
            }
            self.tap(device, &[Key::Down]);
        }
        panic!("there is no row {label}");
    }

    #[track_caller]
    pub(super) fn choose(&mut self, device: Device, label: &str) {
        self.select(device, label);
        self.confirm(device);
    }

    pub(super) fn tilt(&mut self, pad: usize, axes: [PadAxis; 2], tilt: Vec2) {
        axes.into_iter()
            .zip(tilt.to_array())
            .for_each(|(axis, value)| self.flow.handle(InputEvent::Axis { pad, axis, value }));
    }

    pub(super) fn left(&mut self, tilt: Vec2) {
        self.tilt(0, [PadAxis::LeftX, PadAxis::LeftY], tilt);
    }

    pub(super) fn right(&mut self, tilt: Vec2) {
        self.tilt(0, [PadAxis::RightX, PadAxis::RightY], tilt);
    }

    /// Moves the cursor to a place on the ground.
    pub(super) fn point(&mut self, place: Vec2) {
        let camera = Framing { target: Vec2::ZERO, distance: 4000.0 }.camera(1.5);
        self.flow.devices.cursor.set_view(camera, &self.flow.session.view.snapshot.floor);
        self.flow.handle(InputEvent::Cursor(camera.project(place.extend(0.0))));
    }

    pub(super) fn plug(&mut self, pad: usize, name: &str, vendor: u16, is_unmapped: bool) {
        self.flow.handle(InputEvent::Plugged(pad, PadInfo { name: name.into(), vendor: Some(vendor), is_unmapped }));
    }

    pub(super) fn unplug(&mut self, device: Device) {
        self.flow.handle(InputEvent::Lost(device));
        self.wait(0.3);
    }

    pub(super) fn seat(&self, seat: usize) -> &Seat {
        &self.flow.session.view.seats[seat]
    }

    pub(super) fn players(&self) -> Vec<Player> {
        self.flow.session.view.seats.iter().map(|seat| seat.player).collect()
    }

    pub(super) fn warlock(&self, seat: usize) -> WarlockState {
        self.flow.session.view.snapshot.warlocks[seat]
    }

    pub(super) fn place(&self, seat: usize) -> Vec2 {
        self.warlock(seat).position.truncate()
    }

    /// What seat 0 has cast since the last call.
    pub(super) fn casts(&mut self) -> Vec<Spell> {
        let cast = |event| if let Event::CastBegin { warlock: 0, spell } = event { Some(spell) } else { None };
        self.events.drain(..).filter_map(cast).collect()
    }
}
