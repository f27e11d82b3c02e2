//! The practice range: every spell, and dummies that come back.

use cinderlock_game::{Bearing, Input, Known, MAX_SEATS, Options, Rules, Slot, TICKS_PER_SECOND, World};
use glam::{Vec2, vec2};

use super::flow::{Flow, Mode};
use crate::client::seat::{Player, Seat, sit_down};
use crate::client::{Session, View};
use crate::config::Profile;

const DUMMIES: [Vec2; 3] = [vec2(250.0, 0.0), vec2(720.0, 120.0), vec2(0.0, 640.0)];
/// The last dummy paces, and turns this often.
const PACING_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;
/// The dead, and dummies that are done burning, are put back after this long.
const ASTRAY_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// A flat floor with no rounds, for `people` and so many dummies.
pub(super) fn yard(mut people: Vec<Seat>, dummies: usize, dummy_handicap: i8) -> Session {
    let mut options = Options::default();
    options.stage = Some("marble-square".into());
    let rules = Rules::party().with(&options).expect("a test opens the range");
    people.iter_mut().for_each(|person| (person.team, person.handicap) = (None, 0));
    let dummy = Seat { handicap: dummy_handicap, ..Seat::new(Player::Dummy, Profile::named("Dummy")) };
    let mut seats = Vec::new();
    let everyone = people.into_iter().chain(std::iter::repeat_n(dummy, dummies));
    everyone.take(MAX_SEATS).for_each(|seat| sit_down(&mut seats, seat));
    Session::practice(World::sandbox(rules, 0), seats)
}

/// Puts back whoever has been astray for a while.
#[derive(Default)]
pub(super) struct Keeper {
    astray_since: [Option<u32>; MAX_SEATS],
}

impl Keeper {
    pub(super) fn tend(&mut self, session: &mut Session, seat: usize, is_astray: bool, home: Vec2) {
        let (tick, since) = (session.view.snapshot.tick, &mut self.astray_since[seat]);
        *since = is_astray.then(|| since.unwrap_or(tick));
        if since.take_if(|since| tick >= *since + ASTRAY_TICKS).is_some() {
            send_home(session, seat, home);
        }
    }
}

pub(super) fn send_home(session: &mut Session, seat: usize, home: Vec2) {
    session.arrange(|world| world.put(seat, home, (-home).to_angle()));
}

#[derive(Default)]
pub(crate) struct Range(Keeper);

fn home(view: &View, seat: usize) -> Vec2 {
    let people = view.people().count();
    match seat.checked_sub(people) {
        Some(dummy) => DUMMIES[dummy],
        None => vec2(-250.0, 110.0 * (seat as f32 - (people - 1) as f32 / 2.0)),
    }
}

impl Flow {
    pub(super) fn enter_range(&mut self, people: Vec<Seat>) {
        let mut session = yard(people, DUMMIES.len(), 0);
        let rules = session.view.rules.clone();
        for seat in 0..session.view.seats.len() {
            let place = home(&session.view, seat);
            send_home(&mut session, seat, place);
        }
        for seat in session.view.people().collect::<Vec<_>>() {
            let firsts = Slot::COLUMNS.iter().filter_map(|&slot| rules.column(slot).next());
            session.arrange(|world| firsts.for_each(|spell| world.teach(seat, Known::new(spell, 1))));
        }
        self.begin(Mode::Range(Range::default()), session);
    }
}

impl Range {
    pub(super) fn direct(&self, seat: usize, mut input: Input, view: &View) -> Input {
        if view.seats[seat].player == Player::Dummy && seat + 1 == view.seats.len() {
            let side = if (view.snapshot.tick / PACING_TICKS).is_multiple_of(2) { 1.0 } else { -1.0 };
            let goal = home(view, seat) + Vec2::X * 400.0 * side;
            input.stick = Bearing::new(goal - view.snapshot.warlocks[seat].position.truncate());
        }
        input
    }

    pub(super) fn follow(&mut self, session: &mut Session) {
        for seat in 0..session.view.seats.len() {
            let (view, warlock) = (&session.view, session.view.snapshot.warlocks[seat]);
            let is_astray = !warlock.alive || warlock.in_lava && view.seats[seat].player == Player::Dummy;
            let place = home(view, seat);
            self.0.tend(session, seat, is_astray, place);
        }
    }
}
