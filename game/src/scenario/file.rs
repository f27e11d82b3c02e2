//! The tables of a scenario's file, and the world and the orders that they come to.

use std::collections::BTreeMap;

use cinderlock_tables::{AtMost, Count, Located, Number, Version};
use serde::Deserialize;

use super::{Action, TimedOrder};
use crate::defs::ids::{ItemId, SpellId};
use crate::defs::input::{Aim, Bearing, Cast, Curve, Point};
use crate::defs::rules::Rules;
use crate::defs::seats::{Entrant, MAX_SEATS};
use crate::defs::spell::Known;
use crate::defs::values::Pair;
use crate::math::angle;
use crate::state::hit::Hit;
use crate::state::phase::Phase;
use crate::state::warlock::Warlock;
use crate::state::world::World;
use crate::systems::{pillars, stage};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ScenarioFile {
    #[serde(default, rename = "version")]
    _version: Version,
    pub rules: Located<String>,
    #[serde(with = "Count::<0, 1_000_000>")]
    pub ticks: u32,
    #[serde(default = "first_round", with = "Count::<1, 1000>")]
    round: u32,
    lava: Option<bool>,
    pub stage: Option<Located<String>>,
    #[serde(default, with = "AtMost::<32, Pair<4096>>")]
    pillars: Vec<Pair<4096>>,
    #[serde(default)]
    pub warlock: Vec<Located<WarlockTable>>,
    #[serde(default)]
    pub order: Vec<Located<OrderTable>>,
}

fn first_round() -> u32 {
    1
}

impl ScenarioFile {
    pub(super) fn world(&self, rules: Rules, stage: String) -> World {
        let mut world = World::empty(rules, 0);
        world.phase = Phase::Endless;
        world.round = self.round;
        stage::lay_out(&mut world, stage, self.warlock.len());
        world.arena.is_lava_harmless = self.lava == Some(false);
        pillars::spawn(&mut world, self.pillars.iter().map(|&Pair(position)| position));
        for table in &self.warlock {
            table.value.add_to(&mut world);
        }
        world
    }
}

/// A team or a level.
#[derive(Clone, Copy, Deserialize)]
struct SmallCount(#[serde(deserialize_with = "small_count")] u8);

fn small_count<'de, D: serde::Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    Count::<0, 11>::deserialize(from).map(|count| count as u8)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WarlockTable {
    pos: Pair<4096>,
    #[serde(default, with = "Number::<{ -3600 }, 3600>")]
    heading_deg: f32,
    #[serde(default, with = "Count::<0, 2>")]
    step_phase: u32,
    #[serde(default, with = "Number::<0, 10_000>")]
    damage_taken: f32,
    team: Option<SmallCount>,
    #[serde(default)]
    spells: BTreeMap<SpellId, SmallCount>,
    #[serde(default)]
    items: BTreeMap<ItemId, SmallCount>,
}

impl WarlockTable {
    fn add_to(&self, world: &mut World) {
        // No file can name this team.
        let own_team = (MAX_SEATS + world.seats()) as u8;
        let seat = world.add_seat(Entrant::new(self.team.map_or(own_team, |SmallCount(team)| team)));
        let kit = &mut world.kits[seat];
        for (&spell, &SmallCount(level)) in &self.spells {
            kit.learn(&world.rules, Known::new(spell, level.max(1)));
        }
        kit.items = self.items.iter().map(|(&item, &SmallCount(level))| (item, level)).collect();

        let position = world.nearest_free_position(self.pos.0);
        let warlock = world.new_warlock(seat, position, angle::wrap(self.heading_deg.to_radians()));
        world.warlocks.push(Warlock { step_phase: self.step_phase, damage_taken: self.damage_taken, ..warlock });
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OrderTable {
    #[serde(with = "Count::<1, 1_000_000>")]
    tick: u32,
    #[serde(with = "Count::<0, { i32::MAX }>")]
    warlock: u32,
    r#move: Option<Position>,
    stick: Option<Position>,
    cast: Option<CastTable>,
    curve: Option<Curve>,
    hit: Option<HitTable>,
}

impl OrderTable {
    pub(super) fn to_order(&self, seats: usize) -> Result<TimedOrder, String> {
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
    spell: SpellId,
    #[serde(default)]
    at: Position,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HitTable {
    #[serde(with = "Number::<0, 10_000>")]
    damage: f32,
    from: Position,
    #[serde(default, with = "Number::<0, 3000>")]
    lift: f32,
}

/// Any position that a [`Point`] can name.
type Position = Pair<8191>;
