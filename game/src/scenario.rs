//! Scripted situations, played through the game's own step function. `docs/commands.md` has the format.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use crate::defs::document::{self, Pair, ParseError, Version, at_most, count, number};
use crate::defs::input::{Aim, Bearing, Cast, Curve, Input, Point};
use crate::defs::item::Item;
use crate::defs::rules::Rules;
use crate::defs::seats::{Entrant, MAX_SEATS};
use crate::defs::spell::{Known, Spell};
use crate::math::angle;
use crate::modes::sandbox;
use crate::snapshot::Snapshot;
use crate::state::body::BodyId;
use crate::state::hit::Hit;
use crate::state::phase::Phase;
use crate::state::queries;
use crate::state::warlock::Warlock;
use crate::state::world::World;
use crate::step;
use crate::systems::{damage, pillars, stage};

/// Warlocks, and the orders that they get at given ticks.
#[derive(Clone, Debug)]
pub struct Scenario {
    start: World,
    ticks: u32,
    /// By tick, and within a tick as written.
    orders: Vec<Order>,
}

#[derive(Clone, Copy, Debug)]
struct Order {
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
        let file: File = document::parse(text)?;
        let rules = Rules::named(file.rules.get_ref()).ok_or_else(|| {
            ParseError::at(
                text,
                file.rules.span().start,
                document::suggest("rule set", file.rules.get_ref(), Rules::names()),
            )
        })?;
        if rules.is_siege() {
            return Err(ParseError::at(
                text,
                file.rules.span().start,
                "a scenario has no foes, so it cannot be a siege",
            ));
        }
        if let Some(extra) = file.warlock.get(MAX_SEATS) {
            return Err(ParseError::at(text, extra.span().start, format!("at most {MAX_SEATS} warlocks fit")));
        }

        let mut orders = (file.order.iter())
            .map(|row| {
                row.get_ref().check(file.warlock.len()).map_err(|cause| ParseError::at(text, row.span().start, cause))
            })
            .collect::<Result<Vec<_>, _>>()?;
        orders.sort_by_key(|order| order.tick);
        let stage = match &file.stage {
            Some(name) => rules
                .find_stage(name.get_ref())
                .map_err(|unknown| ParseError::at(text, name.span().start, unknown.to_string()))?,
            None => String::new(),
        };
        let stage = if rules.stages.contains_key(&stage) { stage } else { sandbox::default_stage(&rules) };
        Ok(Self { start: file.world(rules, stage), ticks: file.ticks, orders })
    }

    /// Shows `watch` the start and then each tick, until the end or its first error.
    pub fn run<E>(&self, mut watch: impl FnMut(&Snapshot) -> Result<(), E>) -> Result<(), E> {
        let mut world = self.start.clone();
        let mut inputs = vec![Input::default(); world.warlocks.len()];
        let mut orders = self.orders.iter().peekable();
        let (mut events, mut snapshot) = (Vec::new(), Snapshot::default());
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
            while let Some(&Order { seat, action, .. }) = orders.next_if(|order| order.tick == next_tick) {
                match action {
                    Action::Walk(goal) => inputs[seat] = Input { walk_to: Some(goal), ..Input::default() },
                    Action::Stick(stick) => inputs[seat] = Input { stick, ..Input::default() },
                    Action::Cast(cast) => inputs[seat] = Input { cast: Some(cast), ..Input::default() },
                    Action::Curve(side) => inputs[seat].curve = Some(side),
                    Action::Hit(blow) => damage::hit(&mut world, BodyId::Warlock(seat), blow),
                }
            }
            step::step(&mut world, &inputs, &mut events);
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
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
    warlock: Vec<Spanned<WarlockRow>>,
    #[serde(default)]
    order: Vec<Spanned<OrderRow>>,
}

fn first_round() -> u32 {
    1
}

impl File {
    fn world(&self, rules: Rules, stage: String) -> World {
        let mut world = World::empty(rules, 0);
        (world.phase, world.round) = (Phase::Endless, self.round);
        stage::lay_out(&mut world, stage, self.warlock.len());
        world.arena.is_lava_harmless = self.lava == Some(false);
        pillars::spawn(&mut world, self.pillars.iter().map(|place| place.0));
        for (seat, row) in self.warlock.iter().map(Spanned::get_ref).enumerate() {
            world.add_seat(Entrant::new(row.team.map_or((MAX_SEATS + seat) as u8, |Small(team)| team)));
            row.spells
                .iter()
                .for_each(|(&spell, &Small(level))| world.kits[seat].learn(Known::new(spell, level.max(1))));
            world.kits[seat].items = row.items.iter().map(|(&item, &Small(level))| (item, level)).collect();
            let warlock = world.new_warlock(
                seat,
                queries::nearest_free_position(&world, row.pos.0),
                angle::wrap(row.heading_deg.to_radians()),
            );
            world.warlocks.push(Warlock { step_phase: row.step_phase, damage_taken: row.damage_taken, ..warlock });
        }
        world
    }
}

#[derive(Clone, Copy, Deserialize)]
struct Small(#[serde(deserialize_with = "small")] u8);

fn small<'de, D: serde::Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    count::<0, 11, D>(from).map(|count| count as u8)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WarlockRow {
    pos: Pair<4096>,
    #[serde(default, deserialize_with = "number::<{ -3600 }, 3600, _>")]
    heading_deg: f32,
    #[serde(default, deserialize_with = "count::<0, 2, _>")]
    step_phase: u32,
    #[serde(default, deserialize_with = "number::<0, 10_000, _>")]
    damage_taken: f32,
    team: Option<Small>,
    #[serde(default)]
    spells: BTreeMap<Spell, Small>,
    #[serde(default)]
    items: BTreeMap<Item, Small>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OrderRow {
    #[serde(deserialize_with = "count::<1, 1_000_000, _>")]
    tick: u32,
    #[serde(deserialize_with = "count::<0, { i32::MAX }, _>")]
    warlock: u32,
    r#move: Option<Place>,
    stick: Option<Place>,
    cast: Option<CastRow>,
    curve: Option<Curve>,
    hit: Option<HitRow>,
}

impl OrderRow {
    fn check(&self, seats: usize) -> Result<Order, String> {
        let seat = self.warlock as usize;
        if seat >= seats {
            return Err(format!("this order is for warlock {seat}, but there are {seats}, counted from 0"));
        }
        let blow = |hit: &HitRow| Hit {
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
            self.hit.as_ref().map(blow).map(Action::Hit),
        ];
        let [action] = Vec::from_iter(actions.into_iter().flatten())[..] else {
            return Err("an order needs exactly one of `move`, `stick`, `cast`, `curve` and `hit`".into());
        };
        Ok(Order { tick: self.tick, seat, action })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CastRow {
    spell: Spell,
    #[serde(default)]
    at: Place,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HitRow {
    #[serde(deserialize_with = "number::<0, 10_000, _>")]
    damage: f32,
    from: Place,
    #[serde(default, deserialize_with = "number::<0, 3000, _>")]
    lift: f32,
}

/// Anywhere that a [`Point`] can name.
type Place = Pair<8191>;
