//! A flat floor with no rounds, for the screens that have no match, and dummies that are put back on it.

use cinderlock_game::sim::{Cast, Command, Snapshot};
use cinderlock_game::{Aim, MAX_SEATS, Options, Point, Rules, Slot, TICKS_PER_SECOND, World};
use cinderlock_session::{Controller, Host, MatchSource, Seat};
use glam::Vec2;

use super::context::Context;
use crate::client::Player;

pub(super) const STAGE: &str = "marble-square";
/// A warlock that has been astray for this long is put back.
const ASTRAY_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub(super) fn rules() -> Rules {
    on_its_stage(Rules::party())
}

/// `rules` must be the party's, or rest on them.
pub(super) fn on_its_stage(rules: Rules) -> Rules {
    let mut options = Options::default();
    options.stage = Some(STAGE.into());
    rules.with(&options).expect("the party rules have that stage")
}

pub(super) fn dummy(handicap: i8) -> Player {
    let mut seat = Seat::new(Controller::Dummy, "Dummy");
    seat.handicap = handicap;
    seat.into()
}

/// Starts a sandbox for `people`, without their teams and handicaps, and then as many `dummies` as there are seats for.
pub(super) fn start(cx: &mut Context, rules: Rules, mut people: Vec<Player>, dummies: Vec<Player>, set_up: &[Command]) {
    for person in &mut people {
        person.seat.team = None;
        person.seat.handicap = 0;
    }
    let players = people.into_iter().chain(dummies).take(MAX_SEATS).collect();
    cx.client.start_practice(World::sandbox(rules, 0), players, set_up);
}

/// Puts a warlock at `home`, facing the middle.
pub(super) fn send_home(seat: usize, home: Vec2) -> Command {
    Command::Place { seat, position: home, heading: (-home).to_angle() }
}

/// The Fireball that `dummy` throws at `target`.
pub(super) fn shot_at(target: usize, dummy: usize, snapshot: &Snapshot) -> Option<Cast> {
    let place = Point::new(snapshot.warlocks[target].position.truncate());
    snapshot.spell(dummy, Slot::Fireball).map(|known| Cast::new(known.spell, Aim::At(place)))
}

/// Puts back whoever has been astray for a while.
#[derive(Default)]
pub(super) struct Respawner {
    astray_since: [Option<u32>; MAX_SEATS],
}

impl Respawner {
    pub(super) fn update(&mut self, host: &mut Host, seat: usize, is_astray: bool, home: Vec2) {
        let tick = host.snapshot().tick;
        let since = &mut self.astray_since[seat];
        *since = is_astray.then(|| since.unwrap_or(tick));
        if since.take_if(|since| tick >= *since + ASTRAY_TICKS).is_some() {
            host.command(send_home(seat, home));
        }
    }
}
