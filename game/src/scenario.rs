//! Scripted situations, played through the game's own step function. `docs/commands.md` has the format.

use glam::Vec2;
use serde::Deserialize;
use toml::Spanned;

use crate::damage::{self, Blow};
use crate::document::{self, Version, count, number};
use crate::world::Warlock;
use crate::{
    Aim, Bearing, Cast, Input, MAX_SEATS, ParseError, Phase, Point, Rules, Score, Snapshot, Spell, World, angle, arena,
    step,
};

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
    Hit(Blow),
}

impl Scenario {
    /// Reads a scenario, refusing unknown keys and values out of range.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let file: File = document::parse(text)?;
        let rules = Rules::named(file.rules.get_ref()).ok_or_else(|| {
            let known = Rules::names().collect::<Vec<_>>().join(", ");
            let cause = format!("there is no rule set `{}`; choose from: {known}", file.rules.get_ref());
            ParseError::at(text, file.rules.span().start, cause)
        })?;
        if let Some(extra) = file.warlock.get(MAX_SEATS) {
            return Err(ParseError::at(text, extra.span().start, format!("at most {MAX_SEATS} warlocks fit")));
        }

        let mut orders = (file.order.iter())
            .map(|row| {
                row.get_ref().check(file.warlock.len()).map_err(|cause| ParseError::at(text, row.span().start, cause))
            })
            .collect::<Result<Vec<_>, _>>()?;
        orders.sort_by_key(|order| order.tick);
        Ok(Self { start: file.world(rules), ticks: file.ticks, orders })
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
                    Action::Hit(blow) => damage::hit(&mut world, seat, blow, &mut events),
                }
            }
            step(&mut world, &inputs, &mut events);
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
    #[serde(default)]
    warlock: Vec<Spanned<WarlockRow>>,
    #[serde(default)]
    order: Vec<Spanned<OrderRow>>,
}

fn first_round() -> u32 {
    1
}

impl File {
    fn world(&self, rules: Rules) -> World {
        let mut world = World::practice(rules, 0);
        (world.phase, world.round, world.lava_burns) = (Phase::Endless, self.round, self.lava.unwrap_or(true));
        for (seat, row) in self.warlock.iter().map(Spanned::get_ref).enumerate() {
            let heading = angle::wrap(row.heading_deg.to_radians());
            let warlock = Warlock::new(&world.rules, seat, row.pos.0, heading);
            world.warlocks.push(Warlock { step_phase: row.step_phase, damage_taken: row.damage_taken, ..warlock });
            world.scores.push(Score::default());
        }
        world.floor = arena::floor(&world);
        world
    }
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
    hit: Option<HitRow>,
}

impl OrderRow {
    fn check(&self, seats: usize) -> Result<Order, String> {
        let seat = self.warlock as usize;
        if seat >= seats {
            return Err(format!("this order is for warlock {seat}, but there are {seats}, counted from 0"));
        }
        let action = match (&self.r#move, &self.stick, &self.cast, &self.hit) {
            (Some(goal), None, None, None) => Action::Walk(Point::new(goal.0)),
            (None, Some(tilt), None, None) => Action::Stick(Bearing::new(tilt.0)),
            (None, None, Some(cast), None) => Action::Cast(Cast::new(cast.spell, Aim::At(Point::new(cast.at.0)))),
            (None, None, None, Some(hit)) => Action::Hit(Blow { damage: hit.damage, from: hit.from.0, by: None }),
            _ => return Err("an order needs exactly one of `move`, `stick`, `cast` and `hit`".into()),
        };
        Ok(Order { tick: self.tick, seat, action })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CastRow {
    spell: Spell,
    at: Place,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HitRow {
    #[serde(deserialize_with = "number::<0, 10_000, _>")]
    damage: f32,
    from: Place,
}

/// Anywhere that a [`Point`] can name.
type Place = Pair<8191>;

/// `[x, y]`, each within ±`LIMIT`.
#[derive(Deserialize)]
#[serde(try_from = "Vec<f32>")]
struct Pair<const LIMIT: u16>(Vec2);

impl<const LIMIT: u16> TryFrom<Vec<f32>> for Pair<LIMIT> {
    type Error = String;

    fn try_from(numbers: Vec<f32>) -> Result<Self, String> {
        match numbers[..] {
            [x, y] if x.abs() <= f32::from(LIMIT) && y.abs() <= f32::from(LIMIT) => Ok(Self(Vec2::new(x, y))),
            _ => Err(format!("expected [x, y], each between -{LIMIT} and {LIMIT}")),
        }
    }
}
