//! Scripted situations, played through the game's own step function. `docs/commands.md` has the format.

use std::collections::BTreeMap;

use cinderlock_tables::{AtMost, Count, Faults, Located, Node, Number, Reader, SourceFile, Version};
use serde::Deserialize;

use crate::defs::ids::{ItemId, SpellId};
use crate::defs::input::{Aim, Bearing, Cast, Curve, Input, Point};
use crate::defs::rules::extends::{self, OpenFile};
use crate::defs::rules::load::ParseError;
use crate::defs::rules::{EVERY_STAGE, Rules};
use crate::defs::seats::{Entrant, MAX_SEATS};
use crate::defs::spell::Known;
use crate::defs::values::Pair;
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
    /// Reads a scenario that names a built-in rule set, and gives its first fault if it has any.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        Self::load(SourceFile::new("", text), &mut extends::no_files).map_err(|faults| ParseError::first_of(&faults))
    }

    /// Reads a scenario with the rule file that it names, if it names one, and gives every fault.
    pub fn load(file: SourceFile, open: &mut OpenFile) -> Result<Self, Faults> {
        Self::load_with(file, &[], open)
    }

    /// As [`load`](Self::load), with `layers` over its rules as [`Rules::with_layers`] lays them.
    pub fn load_with(file: SourceFile, layers: &[SourceFile], open: &mut OpenFile) -> Result<Self, Faults> {
        let mut reader = Reader::default();
        let mut scenario = None;
        if let Some(tree) = reader.parse(file.clone())
            && let Some(rules) = named_rules(&tree, &file, open, &mut reader)
        {
            scenario = Self::read(&tree, rules?.with_layers(layers, open)?, &mut reader);
        }
        reader.finish(scenario).map(|(scenario, _)| scenario)
    }

    fn read(tree: &Node, rules: Rules, reader: &mut Reader) -> Option<Self> {
        let file: ScenarioFile = reader.read(tree, &rules.content.keys.scopes())?;
        if reader.has_errors() {
            return None;
        }
        if rules.is_siege() {
            reader.error(file.rules.span, "a scenario has no foes, so it cannot be a siege");
        }
        if let Some(extra) = file.warlock.get(MAX_SEATS) {
            reader.error(extra.span, format!("at most {MAX_SEATS} warlocks fit"));
        }

        let mut orders = Vec::new();
        for table in &file.order {
            match table.value.to_order(file.warlock.len()) {
                Ok(order) => orders.push(order),
                Err(cause) => reader.error(table.span, cause),
            }
        }
        orders.sort_by_key(|order| order.tick);

        let mut stage = sandbox::default_stage(&rules);
        if let Some(name) = &file.stage {
            match rules.find_stage(&name.value) {
                Ok(found) if found == EVERY_STAGE => {}
                Ok(found) => stage = found,
                Err(unknown) => reader.error(name.span, unknown.to_string()),
            }
        }
        (!reader.has_errors()).then(|| Self { start: file.world(rules, stage), ticks: file.ticks, orders })
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        self.start.rules()
    }

    /// Shows `watch` the start and then each tick, until the end or its first error.
    pub fn play<E>(&self, mut watch: impl FnMut(&Snapshot) -> Result<(), E>) -> Result<(), E> {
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

/// The rules that a scenario names. They come first, since they say which spells it may have.
fn named_rules(
    tree: &Node,
    file: &SourceFile,
    open: &mut OpenFile,
    reader: &mut Reader,
) -> Option<Result<Rules, Faults>> {
    if let Some(version) = tree.get("version") {
        reader.read::<Version>(version, &[])?;
    }
    let Some(node) = tree.get("rules") else {
        // A misspelt key says more than a missing one.
        return reader.read::<ScenarioFile>(tree, &Rules::party().content.keys.scopes()).and(None);
    };
    let name: String = reader.read(node, &[])?;
    if let Some(rules) = Rules::named(&name) {
        return Some(Ok(rules));
    }
    match extends::open_rules(&name, file, open) {
        Ok(file) => Some(Rules::load(file, open)),
        Err(cause) => {
            reader.error(node.span, cause);
            None
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScenarioFile {
    #[serde(default, rename = "version")]
    _version: Version,
    rules: Located<String>,
    #[serde(with = "Count::<0, 1_000_000>")]
    ticks: u32,
    #[serde(default = "first_round", with = "Count::<1, 1000>")]
    round: u32,
    lava: Option<bool>,
    stage: Option<Located<String>>,
    #[serde(default, with = "AtMost::<32, Pair<4096>>")]
    pillars: Vec<Pair<4096>>,
    #[serde(default)]
    warlock: Vec<Located<WarlockTable>>,
    #[serde(default)]
    order: Vec<Located<OrderTable>>,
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
struct WarlockTable {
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
struct OrderTable {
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
