//! Scripted situations, played through the game's own step function. `docs/commands.md` has the format.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use crate::defs::document::{self, Pair, ParseError, Version, at_most, count, number};
use crate::defs::input::{Aim, Bearing, Cast, Curve, Input, Point};
use crate::defs::item::Item;
use crate::defs::names::{by_variant, optional_variant, suggest, variant};
use crate::defs::rules::{EVERY_STAGE, Rules};
use crate::defs::seats::{Entrant, MAX_SEATS};
use crate::defs::spell::{Known, Spell};
use crate::math::angle;
use crate::modes::sandbox;
use crate::snapshot::Snapshot;
use crate::state::body::BodyId;
use crate::state::hit::Hit;
use crate::state::phase::Phase;
use crate::state::warlock::Warlock;
use crate::state::world::World;
use crate::step;
use crate::systems::{damage, pillars, stage};

/// Warlocks, and the orders that they get at given ticks.
#[derive(Clone, Debug)]
pub struct Scenario {
    start: World,
    ticks: u32,
    /// In the order of their ticks, and within a tick as written.
    orders: Vec<TimedOrder>,
}

#[derive(Clone, Copy, Debug)]
struct TimedOrder {
    tick: u32,
    seat: usize,
    action: Action,
}

#[derive(Clone, Copy, Debug)]
enum Action {
    Walk(Point),
    Stick(Option<Bearing>),
    Cast(Cast),
    Curve(Curve),
    Hit(Hit),
}

impl Scenario {
    /// Reads a scenario, refusing unknown keys and values out of range.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let file: ScenarioFile = document::parse(text)?;
        let fault = |span: Range<usize>, cause: String| ParseError::at(text, span.start, cause);
        let Some(rules) = Rules::named(file.rules.get_ref()) else {
            return Err(fault(file.rules.span(), suggest("rule set", file.rules.get_ref(), Rules::names())));
        };
        if rules.is_siege() {
            return Err(fault(file.rules.span(), "a scenario has no foes, so it cannot be a siege".into()));
        }
        if let Some(extra) = file.warlock.get(MAX_SEATS) {
            return Err(fault(extra.span(), format!("at most {MAX_SEATS} warlocks fit")));
        }

        let mut orders = Vec::new();
        for table in &file.order {
            let order = table.get_ref().to_order(file.warlock.len());
            orders.push(order.map_err(|cause| fault(table.span(), cause))?);
        }
        orders.sort_by_key(|order| order.tick);

        let mut stage = sandbox::default_stage(&rules);
        if let Some(name) = &file.stage {
            let found = rules.find_stage(name.get_ref()).map_err(|unknown| fault(name.span(), unknown.to_string()))?;
            if found != EVERY_STAGE {
                stage = found;
            }
        }
        Ok(Self { start: file.world(rules, stage), ticks: file.ticks, orders })
    }

    /// Shows `watch` the start and then each tick, until the end or its first error.
    pub fn run<E>(&self, mut watch: impl FnMut(&Snapshot) -> Result<(), E>) -> Result<(), E> {
        let mut world = self.start.clone();
        let mut inputs = vec![Input::default(); world.warlocks.len()];
        let mut orders = self.orders.iter().peekable();
        let mut events = Vec::new();
        let mut snapshot = Snapshot::default();
        loop {
            snapshot.capture(&world, &events);
            watch(&snapshot)?;
            if world.tick == self.ticks {
                return Ok(());
            }
            events.clear();
            for input in &mut inputs {
                *input = Input { stick: input.stick, ..Input::default() };
            }
            let next_tick = world.tick + 1;
            while let Some(&TimedOrder { seat, action, .. }) = orders.next_if(|order| order.tick == next_tick) {
                match action {
                    Action::Walk(goal) => inputs[seat] = Input { walk_to: Some(goal), ..Input::default() },
                    Action::Stick(stick) => inputs[seat] = Input { stick, ..Input::default() },
                    Action::Cast(cast) => inputs[seat] = Input { cast: Some(cast), ..Input::default() },
                    Action::Curve(side) => inputs[seat].curve = Some(side),
                    Action::Hit(hit) => damage::hit(&mut world, BodyId::Warlock(seat), hit),
                }
            }
            step::step(&mut world, &inputs, &mut events);
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScenarioFile {
    #[serde(default, rename = "version")]
    _version: Version,
    rules: Spanned<String>,
    #[serde(deserialize_with = "count::<0, 1_000_000, _>")]
    ticks: u32,
    #[serde(default = "first_round", deserialize_with = "count::<1, 1000, _>")]
    round: u32,
    lava: Option<bool>,
    stage: Option<Spanned<String>>,
    #[serde(default, deserialize_with = "at_most::<32, _, _>")]
    pillars: Vec<Pair<4096>>,
    #[serde(default)]
    warlock: Vec<Spanned<WarlockTable>>,
    #[serde(default)]
    order: Vec<Spanned<OrderTable>>,
}

fn first_round() -> u32 {
    1
}

impl ScenarioFile {
    fn world(&self, rules: Rules, stage: String) -> World {
        let mut world = World::empty(rules, 0);
        world.phase = Phase::Endless;
        world.round = self.round;
        stage::lay_out(&mut world, stage, self.warlock.len());
        world.arena.is_lava_harmless = self.lava == Some(false);
        pillars::spawn(&mut world, self.pillars.iter().map(|&Pair(position)| position));
        for table in &self.warlock {
            table.get_ref().add_to(&mut world);
        }
        world
    }
}

/// A team or a level.
#[derive(Clone, Copy, Deserialize)]
struct SmallCount(#[serde(deserialize_with = "small_count")] u8);

fn small_count<'de, D: serde::Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    count::<0, 11, D>(from).map(|count| count as u8)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WarlockTable {
    pos: Pair<4096>,
    #[serde(default, deserialize_with = "number::<{ -3600 }, 3600, _>")]
    heading_deg: f32,
    #[serde(default, deserialize_with = "count::<0, 2, _>")]
    step_phase: u32,
    #[serde(default, deserialize_with = "number::<0, 10_000, _>")]
    damage_taken: f32,
    team: Option<SmallCount>,
    #[serde(default, deserialize_with = "by_variant")]
    spells: BTreeMap<Spell, SmallCount>,
    #[serde(default, deserialize_with = "by_variant")]
    items: BTreeMap<Item, SmallCount>,
}

impl WarlockTable {
    fn add_to(&self, world: &mut World) {
        // No file can name this team.
        let own_team = (MAX_SEATS + world.seats()) as u8;
        let seat = world.add_seat(Entrant::new(self.team.map_or(own_team, |SmallCount(team)| team)));
        let kit = &mut world.kits[seat];
        for (&spell, &SmallCount(level)) in &self.spells {
            kit.learn(Known::new(spell, level.max(1)));
        }
        kit.items = self.items.iter().map(|(&item, &SmallCount(level))| (item, level)).collect();

        let position = world.nearest_free_position(self.pos.0);
        let warlock = world.new_warlock(seat, position, angle::wrap(self.heading_deg.to_radians()));
        world.warlocks.push(Warlock { step_phase: self.step_phase, damage_taken: self.damage_taken, ..warlock });
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OrderTable {
    #[serde(deserialize_with = "count::<1, 1_000_000, _>")]
    tick: u32,
    #[serde(deserialize_with = "count::<0, { i32::MAX }, _>")]
    warlock: u32,
    r#move: Option<Position>,
    stick: Option<Position>,
    cast: Option<CastTable>,
    #[serde(default, deserialize_with = "optional_variant")]
    curve: Option<Curve>,
    hit: Option<HitTable>,
}

impl OrderTable {
    fn to_order(&self, seats: usize) -> Result<TimedOrder, String> {
        let seat = self.warlock as usize;
        if seat >= seats {
            return Err(format!("this order is for warlock {seat}, but there are {seats}, counted from 0"));
        }
        let to_hit = |hit: &HitTable| Hit {
            spell: None,
            by: None,
            from: hit.from.0,
            damage: hit.damage,
            push: 1.0,
            lift: hit.lift,
        };
        let actions = [
            self.r#move.map(|goal| Action::Walk(Point::new(goal.0))),
            self.stick.map(|tilt| Action::Stick(Bearing::new(tilt.0))),
            self.cast.as_ref().map(|cast| Action::Cast(Cast::new(cast.spell, Aim::At(Point::new(cast.at.0))))),
            self.curve.map(Action::Curve),
            self.hit.as_ref().map(to_hit).map(Action::Hit),
        ];
        let [action] = Vec::from_iter(actions.into_iter().flatten())[..] else {
            return Err("an order needs exactly one of `move`, `stick`, `cast`, `curve` and `hit`".into());
        };
        Ok(TimedOrder { tick: self.tick, seat, action })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CastTable {
    #[serde(deserialize_with = "variant")]
    spell: Spell,
    #[serde(default)]
    at: Position,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HitTable {
    #[serde(deserialize_with = "number::<0, 10_000, _>")]
    damage: f32,
    from: Position,
    #[serde(default, deserialize_with = "number::<0, 3000, _>")]
    lift: f32,
}

/// Any position that a [`Point`] can name.
type Position = Pair<8191>;
