//! Builds scenarios and reads their traces.

use std::convert::Infallible;
use std::fmt::Write;

use cinderlock_game::{Event, Scenario, Snapshot};
use glam::Vec2;

/// Warlocks here face east and take their steps on ticks 2, 5, 8 and so on.
#[derive(Clone, Default)]
pub(crate) struct Script {
    settings: String,
    tables: String,
}

impl Script {
    /// One unhurt warlock in the middle.
    pub(crate) fn alone() -> Self {
        Self::default().warlock(0.0, 0.0, 0.0)
    }

    pub(crate) fn set(mut self, line: &str) -> Self {
        writeln!(self.settings, "{line}").unwrap();
        self
    }

    pub(crate) fn warlock(mut self, x: f32, y: f32, damage_taken: f32) -> Self {
        writeln!(self.tables, "[[warlock]]\npos = [{x}, {y}]\nstep_phase = 2\ndamage_taken = {damage_taken}").unwrap();
        self
    }

    pub(crate) fn order(mut self, tick: u32, seat: usize, action: &str) -> Self {
        writeln!(self.tables, "[[order]]\ntick = {tick}\nwarlock = {seat}\n{action}").unwrap();
        self
    }

    pub(crate) fn walk(self, tick: u32, to: Vec2) -> Self {
        self.order(tick, 0, &format!("move = {to}"))
    }

    pub(crate) fn stick(self, tick: u32, tilt: Vec2) -> Self {
        self.order(tick, 0, &format!("stick = {tilt}"))
    }

    pub(crate) fn cast(self, tick: u32, seat: usize, at: Vec2) -> Self {
        self.order(tick, seat, &format!("cast = {{ spell = 'fireball', at = {at} }}"))
    }

    pub(crate) fn hit(self, damage: f32, from: Vec2) -> Self {
        self.order(1, 0, &format!("hit = {{ damage = {damage}, from = {from} }}"))
    }

    pub(crate) fn run(&self, ticks: u32) -> Trace {
        let text = format!("rules = 'classic'\nticks = {ticks}\n{}{}", self.settings, self.tables);
        let mut trace = Vec::new();
        let Ok(()) = Scenario::parse(&text).unwrap().run(|snapshot| {
            trace.push(snapshot.clone());
            Ok::<_, Infallible>(())
        });
        Trace(trace)
    }
}

/// By tick.
pub(crate) struct Trace(pub Vec<Snapshot>);

impl Trace {
    pub(crate) fn last(&self) -> &Snapshot {
        self.0.last().unwrap()
    }

    /// Where the first warlock is.
    pub(crate) fn at(&self, tick: usize) -> Vec2 {
        self.0[tick].warlocks[0].position.truncate()
    }

    pub(crate) fn moved(&self, tick: usize) -> f32 {
        self.at(tick).distance(self.at(tick - 1))
    }

    pub(crate) fn first_move(&self, after: usize) -> usize {
        (after + 1..).find(|&tick| self.moved(tick) > 1e-3).unwrap()
    }

    pub(crate) fn ticks_of(&self, wanted: impl Fn(&Event) -> bool) -> Vec<u32> {
        self.0.iter().filter(|snapshot| snapshot.events.iter().any(&wanted)).map(|snapshot| snapshot.tick).collect()
    }
}

pub(crate) fn ray(degrees: f32, length: f32) -> Vec2 {
    Vec2::new(libm::cosf(degrees.to_radians()), libm::sinf(degrees.to_radians())) * length
}

#[track_caller]
pub(crate) fn assert_near(got: f32, expected: f32, tolerance: f32) {
    assert!((got - expected).abs() <= tolerance, "{got}, expected {expected} ± {tolerance}");
}
