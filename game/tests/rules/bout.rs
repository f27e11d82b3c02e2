//! A world that a test steers by hand or leaves to bots, with all that has happened in it.

use cinderlock_game::sim::{self, Cast, Command, Event, Input, Snapshot, WarlockState};
use cinderlock_game::{Aim, Bearing, Bot, Entrant, Level, Point, Rival, Rules, SpellId, World};
use glam::Vec2;

use crate::play::{AN_HOUR, capture};

pub(crate) struct Bout {
    pub world: World,
    pub now: Snapshot,
    pub events: Vec<Event>,
    bots: Vec<Bot>,
}

/// A layer over the party's rules.
pub(crate) fn party_with(layer: &str) -> Rules {
    Rules::parse(layer).unwrap_or_else(|error| panic!("{error}"))
}

impl Bout {
    pub(crate) fn new(world: World) -> Self {
        Self { now: capture(&world), world, events: Vec::new(), bots: Vec::new() }
    }

    /// A match of normal rivals in these teams.
    pub(crate) fn of_bots(rules: Rules, teams: &[u8], seed: u64) -> Self {
        let entrants = Vec::from_iter(teams.iter().copied().map(Entrant::new));
        let bot = |(seat, rival)| Bot::new(Level::Normal, seat, seed).playing_as(rival);
        let bots = Rival::drawn(seed).take(teams.len()).enumerate().map(bot).collect();
        Self { bots, ..Self::new(World::with_entrants(rules, &entrants, seed)) }
    }

    /// Warlocks at `places` on a disc of radius 900 that has these lines in its table.
    pub(crate) fn on_stage(lines: &str, places: &[Vec2]) -> Self {
        let plates = if lines.contains("plates") { "" } else { "plates = [{ radius = 1.0 }]" };
        let stage = format!("[stages.test]\nruns_out = 'shrinking'\nspawn = 0.2\n{plates}\n{lines}");
        Self::in_sandbox(party_with(&format!("match.stage = 'test'\n{stage}")), places)
    }

    pub(crate) fn in_sandbox(rules: Rules, places: &[Vec2]) -> Self {
        let seat = |(seat, &position): (usize, &Vec2)| {
            [Command::Join { entrant: Some(Entrant::new(seat as u8)) }, Command::Place { seat, position, heading: 0.0 }]
        };
        let commands = Vec::from_iter(places.iter().enumerate().flat_map(seat));
        Self::new(World::sandbox(rules, 1).with_commands(&commands))
    }

    pub(crate) fn step(&mut self, inputs: &[Input]) {
        assert!(self.world.tick() < AN_HOUR, "it does not end");
        let from = self.events.len();
        sim::step(&mut self.world, inputs, &mut self.events);
        self.now.capture(&self.world, &self.events[from..]);
    }

    /// Runs one tick, in which the bots act if there are any.
    pub(crate) fn tick(&mut self) {
        let inputs = Vec::from_iter(self.bots.iter_mut().map(|bot| bot.decide(&self.world)));
        self.step(&inputs);
    }

    pub(crate) fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick());
    }

    pub(crate) fn until(&mut self, is_time: impl Fn(&Snapshot) -> bool) {
        self.tick();
        while !is_time(&self.now) {
            assert!(!self.world.is_over(), "the match ended first");
            self.tick();
        }
    }

    pub(crate) fn until_event(&mut self, is_it: impl Fn(&Event) -> bool) -> Event {
        self.until(|now| now.events.iter().any(&is_it));
        self.now.events.iter().copied().find(is_it).unwrap()
    }

    pub(crate) fn finish(&mut self, mut watch: impl FnMut(&Snapshot)) {
        while !self.world.is_over() {
            self.tick();
            watch(&self.now);
        }
    }

    /// The first warlock holds the stick toward `direction`.
    pub(crate) fn walk(&mut self, direction: Vec2, ticks: u32) {
        let mut input = Input::default();
        input.stick = Bearing::new(direction);
        (0..ticks).for_each(|_| self.step(&[input]));
    }

    /// The first warlock casts Fireball.
    pub(crate) fn shoot(&mut self, at: Vec2) {
        let mut input = Input::default();
        input.cast = Some(Cast::new(self.world.rules().find::<SpellId>("fireball").unwrap(), Aim::At(Point::new(at))));
        self.step(&[input]);
    }

    pub(crate) fn warlock(&self, seat: usize) -> &WarlockState {
        &self.now.warlocks[seat]
    }

    pub(crate) fn at(&self, seat: usize) -> Vec2 {
        self.warlock(seat).position.truncate()
    }

    pub(crate) fn count(&self, is_it: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_it(event)).count()
    }
}
