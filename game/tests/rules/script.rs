//! Builds scenarios and reads their traces.

use std::convert::Infallible;
use std::fmt::Write;

use cinderlock_game::{Event, Part, Scenario, Snapshot, Spell, WarlockState};
use cinderlock_tables::SourceFile;
use glam::Vec2;

/// Builds a scenario. Its warlocks face east and take their steps on ticks 2, 5, 8 and so on.
#[derive(Clone, Default)]
pub(crate) struct Script {
    settings: String,
    tables: String,
    rule_file: String,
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

    /// Plays by a layer over the classic rules.
    pub(crate) fn layer(mut self, text: &str) -> Self {
        self.rule_file = format!("extends = 'classic'\n{text}");
        self.set("rules = 'mine.toml'")
    }

    pub(crate) fn warlock(mut self, x: f32, y: f32, damage_taken: f32) -> Self {
        writeln!(self.tables, "[[warlock]]\npos = [{x}, {y}]\nstep_phase = 2\ndamage_taken = {damage_taken}").unwrap();
        self
    }

    /// Adds a line to the table of the warlock that was added last.
    pub(crate) fn with(mut self, line: &str) -> Self {
        writeln!(self.tables, "{line}").unwrap();
        self
    }

    /// A warlock that knows `spells` at level 1, on harmless lava.
    pub(crate) fn mage(self, x: f32, y: f32, spells: &str) -> Self {
        let known: Vec<String> = spells.split_whitespace().map(|spell| format!("{spell} = 1")).collect();
        let this = if self.settings.contains("lava") { self } else { self.set("lava = false") };
        this.warlock(x, y, 0.0).with(&format!("spells = {{ {} }}", known.join(", ")))
    }

    pub(crate) fn dummy(self, x: f32, y: f32) -> Self {
        self.mage(x, y, "")
    }

    pub(crate) fn spell(self, tick: u32, seat: usize, spell: &str, [x, y]: [f32; 2]) -> Self {
        self.order(tick, seat, &format!("cast = {{ spell = '{spell}', at = [{x}, {y}] }}"))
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
        let rules = if self.settings.contains("rules") { "" } else { "rules = 'classic'" };
        let text = format!("{rules}\nticks = {ticks}\n{}{}", self.settings, self.tables);
        let mut snapshots = Vec::new();
        let mut open = |_: &_, name: &str| Ok(SourceFile::new(name, &*self.rule_file));
        let Ok(()) = Scenario::load(SourceFile::new("scenario.toml", text), &[], &mut open).unwrap().run(|snapshot| {
            snapshots.push(snapshot.clone());
            Ok::<_, Infallible>(())
        });
        Trace { ticks: snapshots }
    }
}

pub(crate) struct Trace {
    /// The snapshot of each tick.
    pub ticks: Vec<Snapshot>,
}

impl Trace {
    pub(crate) fn last(&self) -> &Snapshot {
        self.ticks.last().unwrap()
    }

    /// Where the first warlock is at `tick`.
    pub(crate) fn at(&self, tick: usize) -> Vec2 {
        self.ticks[tick].warlocks[0].position.truncate()
    }

    /// A warlock's state on the last tick.
    pub(crate) fn end(&self, seat: usize) -> &WarlockState {
        &self.last().warlocks[seat]
    }

    pub(crate) fn end_position(&self, seat: usize) -> Vec2 {
        self.end(seat).position.truncate()
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = Event> {
        self.ticks.iter().flat_map(|snapshot| snapshot.events.clone())
    }

    /// The damage of each hit on `seat`, to a hundredth.
    pub(crate) fn hits(&self, seat: usize) -> Vec<f32> {
        let damage = |event| {
            if let Event::Hit { warlock, damage, .. } = event { (warlock == seat).then_some(damage) } else { None }
        };
        self.events().filter_map(damage).map(|damage| (damage * 100.0).round() / 100.0).collect()
    }

    /// The positions of the missiles of that spell and part, tick by tick.
    pub(crate) fn path(&self, spell: Spell, part: Part) -> Vec<Vec2> {
        let missiles = self.ticks.iter().flat_map(|snapshot| &snapshot.missiles);
        missiles
            .filter(|missile| (missile.spell, missile.part) == (spell, part))
            .map(|missile| missile.position.truncate())
            .collect()
    }

    pub(crate) fn moved(&self, tick: usize) -> f32 {
        self.at(tick).distance(self.at(tick - 1))
    }

    pub(crate) fn first_move(&self, after: usize) -> usize {
        (after + 1..).find(|&tick| self.moved(tick) > 1e-3).unwrap()
    }

    pub(crate) fn ticks_of(&self, wanted: impl Fn(&Event) -> bool) -> Vec<u32> {
        self.ticks.iter().filter(|snapshot| snapshot.events.iter().any(&wanted)).map(|snapshot| snapshot.tick).collect()
    }
}

pub(crate) fn ray(degrees: f32, length: f32) -> Vec2 {
    Vec2::new(libm::cosf(degrees.to_radians()), libm::sinf(degrees.to_radians())) * length
}

#[track_caller]
pub(crate) fn assert_near(got: f32, expected: f32, tolerance: f32) {
    assert!((got - expected).abs() <= tolerance, "{got}, expected {expected} ± {tolerance}");
}

pub(crate) const EAST: [f32; 2] = [2000.0, 0.0];
pub(crate) const WEST: [f32; 2] = [-2000.0, 0.0];
pub(crate) const HERE: [f32; 2] = [0.0, 0.0];

/// The whole slide that a push worth `force` damage gives a warlock that has then taken `taken`.
pub(crate) fn slide_of(force: f32, taken: f32) -> f32 {
    0.72 * force * (100.0 + taken)
}

pub(crate) fn caster(spells: &str) -> Script {
    Script::default().mage(0.0, 0.0, spells)
}
