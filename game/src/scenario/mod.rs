//! Scripted situations, played through the game's own step function. `docs/commands.md` has the format.

mod file;

use cinderlock_tables::{Faults, Node, Reader, SourceFile, Version};
use file::ScenarioFile;

use crate::defs::input::{Bearing, Cast, Curve, Input, Point};
use crate::defs::rules::extends::{self, OpenFile};
use crate::defs::rules::load::ParseError;
use crate::defs::rules::{EVERY_STAGE, Rules};
use crate::defs::seats::MAX_SEATS;
use crate::modes::sandbox;
use crate::snapshot::Snapshot;
use crate::state::body::BodyId;
use crate::state::hit::Hit;
use crate::state::world::World;
use crate::step;
use crate::systems::damage;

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
        Self::load(SourceFile::new("", text), &[], &mut extends::no_files)
            .map_err(|faults| ParseError::first_of(&faults))
    }

    /// Reads a scenario with the rule file that it names, if it names one, and gives every fault. `layers` go over its
    /// rules as [`Rules::with_layers`] lays them.
    pub fn load(file: SourceFile, layers: &[SourceFile], open: &mut OpenFile) -> Result<Self, Faults> {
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
