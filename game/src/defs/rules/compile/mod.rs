//! From a merged tree to [`Rules`]: names become ids, and whatever spans tables is checked.

mod halls;
mod ids;

use std::collections::BTreeMap;
use std::sync::Arc;

use cinderlock_tables::{AtMost, Faults, MAX_FILE_BYTES, Node, Reader, Scope, Version, find_index, suggest};
use halls::{names_in, resolve_halls};
use ids::keys_of;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::built_in::LIBRARY;
use super::document::Document;
use super::growth::{DraftRules, ItemRules, ShopRules};
use super::party::{BotRules, ModeRules, PickupRules, SuddenDeathRules};
use super::schools::{self, SchoolRules, Schools};
use super::seats::SeatRules;
use super::siege::SiegeRules;
use super::spells::effect::Effect;
use super::spells::read::Surroundings;
use super::spells::{self, SpellDef};
use super::stages::Stage;
use super::statuses::StatusRules;
use super::tables::{
    ArenaRules, LavaRules, Loadout, MatchRules, PhysicsRules, PillarRules, Quirks, RoundRules, ScoreRules, WardRules,
    WarlockRules,
};
use super::trial::TrialRules;
use super::{Content, EVERY_STAGE, Rules, levels, playable};
use crate::defs::ids::{ItemId, Keys, SpellId, StatusId};

/// No more stages than this are checked, or may come from a layer.
const MAX_STAGES: usize = 256;

/// A rule file. It holds only what it changes.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "some keys are here only for the schema")]
pub(super) struct RuleFile {
    /// The version of the format.
    #[serde(default)]
    version: Version,
    /// What it is laid over: `party`, `classic`, `siege`, or the path of another rule file. If left out, that is
    /// `party`, or `siege` for a file with a `siege` table.
    extends: Option<String>,
    #[serde(rename = "match")]
    game: MatchRules,
    quirks: Quirks,
    warlock: WarlockRules,
    physics: PhysicsRules,
    arena: ArenaRules,
    lava: LavaRules,
    pillars: PillarRules,
    rounds: RoundRules,
    score: ScoreRules,
    draft: DraftRules,
    shop: ShopRules,
    loadout: Loadout,
    ward: WardRules,
    #[serde(default)]
    modes: ModeRules,
    #[serde(default)]
    pickups: PickupRules,
    #[serde(default)]
    sudden_death: SuddenDeathRules,
    #[serde(default)]
    bots: BotRules,
    /// What the first seats begin with, in order.
    #[serde(default, with = "AtMost::<12, SeatRules>")]
    seats: Vec<SeatRules>,
    /// Makes the file a trial: one player, against the clock.
    trial: Option<TrialRules>,
    // These three are read a table at a time, before the rest.
    /// The spells, by name.
    #[serde(default)]
    spells: BTreeMap<String, SpellDef>,
    /// The statuses, by name.
    #[serde(default)]
    statuses: BTreeMap<String, StatusRules>,
    /// The items and masteries, by name.
    #[serde(default)]
    items: BTreeMap<String, ItemRules>,
    /// The schools, by name.
    #[serde(default)]
    schools: BTreeMap<String, SchoolRules>,
    /// The stages, by name.
    stages: BTreeMap<String, Stage>,
    #[serde(default)]
    siege: SiegeRules,
}

pub(super) fn compile(document: Document) -> Result<Rules, Faults> {
    let mut reader = document.reader.clone();
    let rules = read(document, &mut reader);
    let (rules, warnings) = reader.finish(rules)?;
    Ok(Rules { file_warnings: warnings.into(), ..rules })
}

fn read(document: Document, reader: &mut Reader) -> Option<Rules> {
    // A file that could not be parsed leaves the library alone in the tree.
    document.tree.get("match")?;
    let mut tree = document.tree.clone();
    let keys = keys_of(&tree);
    let content = read_content(&mut tree, &keys, reader);

    let [attacks, foes] = ["attack", "foe"].map(|list| Vec::from_iter(names_in(&tree, list).map(String::from)));
    let mut scopes = keys.scopes();
    scopes.extend([Scope { kind: "attack", names: &attacks }, Scope { kind: "foe", names: &foes }]);
    let errors_before = reader.error_count();
    let mut file: RuleFile = reader.read(&tree, &scopes)?;
    // What has been left out would show as more faults, and shifts the indices of what follows it.
    let is_complete = reader.error_count() == errors_before;
    check_stages(&mut file.stages, &tree, is_complete, reader);
    resolve_halls(&mut file.siege, &tree, is_complete, reader);

    let RuleFile { game, quirks, warlock, physics, arena, lava, pillars, rounds, score, .. } = file;
    let RuleFile {
        draft, shop, loadout, ward, modes, pickups, sudden_death, bots, seats, trial, stages, siege, ..
    } = file;
    let (spells, statuses, items) = content.filter(|_| is_complete)?;
    let content = Content { spells, statuses, items, keys: keys.into() };
    check_loadout(&loadout, &content, &tree, reader);
    check_statuses_are_used(&content, &ward, &document, reader);
    let mut rules = Rules {
        game,
        quirks,
        warlock,
        physics,
        arena,
        lava,
        pillars,
        rounds,
        score,
        draft,
        shop,
        loadout,
        ward,
        modes,
        pickups,
        sudden_death,
        bots,
        seats,
        trial,
        stages,
        siege,
        schools: Schools::new(&file.schools),
        content: Arc::new(content),
        document_hash: crate::math::hash::of_tree(&document.tree),
        document: Arc::new(document),
        file_warnings: Arc::default(),
        missing_wave: None,
    };
    resolve_chosen_stage(&mut rules, reader);
    settle_trial(&mut rules, reader);
    schools::check_each_has_spells(&rules, reader);
    check_size(&rules, reader);
    rules.clamp_rounds_to_waves();
    rules.settle_variants();
    Some(rules)
}

type Tables = (Vec<SpellDef>, Vec<StatusRules>, Vec<ItemRules>);

/// Takes the spells, statuses and items out of `tree`.
fn read_content(tree: &mut Node, keys: &Keys, reader: &mut Reader) -> Option<Tables> {
    fn plain<T: DeserializeOwned>(table: &Node, keys: &Keys, reader: &mut Reader) -> Option<T> {
        reader.read(table, &keys.scopes())
    }
    let statuses = read_section(tree, "statuses", keys.all::<StatusId>(), reader, |_, table, reader| {
        plain::<StatusRules>(table, keys, reader)
    });
    let items = read_section(tree, "items", keys.all::<ItemId>(), reader, |key, table, reader| {
        let item: ItemRules = plain(table, keys, reader)?;
        levels::check(key, table, item.price.levels().max(1).into(), reader);
        Some(item)
    });
    let scourge_levels = items.iter().flatten().map(ItemRules::most_scourge_levels).max().unwrap_or(u8::MAX);
    let mut schools = Vec::from_iter(tree.keys_in("schools").map(String::from));
    schools.sort();
    let surroundings = Surroundings { keys, schools: &schools, statuses: statuses.as_deref(), scourge_levels };
    let spells = read_section(tree, "spells", keys.all::<SpellId>(), reader, |key, table, reader| {
        spells::read::read(key, table, &surroundings, reader)
    });
    Some((spells?, statuses?, items?))
}

/// Reads the table of each of `keys`, in their order, and goes on after one that is refused.
fn read_section<T: Clone>(
    tree: &mut Node,
    section: &str,
    keys: &[String],
    reader: &mut Reader,
    mut read: impl FnMut(&str, &Node, &mut Reader) -> Option<T>,
) -> Option<Vec<T>> {
    let tables = tree.remove(section)?;
    if tables.table().is_none() {
        reader.error(tables.span, format!("`{section}` is a table, such as [{section}.{}]", keys.first()?));
        return None;
    }
    let mut all: Vec<Option<T>> = Vec::new();
    for key in keys {
        // An unused id stands for the first, as any id does that the rules lack.
        all.push(if key.is_empty() {
            all[0].clone()
        } else {
            tables.get(key).and_then(|table| read(key, table, reader))
        });
    }
    all.into_iter().collect()
}

fn check_loadout(loadout: &Loadout, content: &Content, tree: &Node, reader: &mut Reader) {
    let slots = Vec::from_iter(loadout.start.iter().map(|spell| content.spells[spell.index()].slot()));
    let has_twins = slots.iter().enumerate().any(|(index, slot)| slots[..index].contains(slot));
    if let Some(start) = tree.get("loadout").and_then(|table| table.get("start")).filter(|_| has_twins) {
        reader.slip(start.span, "two of the spells that warlocks start with are in the same slot");
    }
}

/// A status that nothing gives is most likely a misspelt change to another.
fn check_statuses_are_used(content: &Content, ward: &WardRules, document: &Document, reader: &mut Reader) {
    let keys = content.keys.all::<StatusId>();
    let released = LIBRARY.keys("statuses");
    for (index, key) in keys.iter().enumerate().skip(released.clone().count()) {
        let gives = |effect: &Effect| matches!(effect, Effect::Status { status, .. } if status.index() == index);
        if ward.status.index() != index && !content.spells.iter().any(|spell| spell.any_effect(gives)) {
            let table = document.tree.get("statuses").and_then(|statuses| statuses.get(key));
            let cause = format!("no spell gives this status, and {}", suggest("built-in one", key, released.clone()));
            reader.warn(table.map_or(document.tree.span, |table| table.key_span), cause);
        }
    }
}

fn check_stages(stages: &mut BTreeMap<String, Stage>, tree: &Node, is_complete: bool, reader: &mut Reader) {
    let Some(tables) = tree.get("stages") else { return };
    let had_any = !stages.is_empty();
    stages.retain(|_, stage| !stage.banned);
    if had_any && stages.is_empty() {
        reader.error(tables.key_span, "every stage is banned");
    }
    if stages.len() > MAX_STAGES {
        reader.slip(tables.key_span, format!("{} stages are more than the limit of {MAX_STAGES}", stages.len()));
    }
    for (name, stage) in stages.iter().take(MAX_STAGES) {
        let Some(table) = tables.get(name) else { continue };
        let is_intact = is_complete || table.get("plates").is_some_and(|list| list.items().len() == stage.plates.len());
        // A trial says for itself where everyone starts.
        let has_a_ring = tree.get("trial").is_none();
        if let Some(cause) = playable::stage_fault(stage, has_a_ring).filter(|_| is_intact) {
            reader.slip(table.key_span, format!("the stage `{name}` cannot be played: {cause}"));
        }
    }
}

fn resolve_chosen_stage(rules: &mut Rules, reader: &mut Reader) {
    let chosen = &rules.game.stage;
    let all = Vec::from_iter(rules.document.tree.keys_in("stages"));
    rules.game.stage.value = match rules.find_stage(&chosen.value) {
        Ok(stage) => stage,
        Err(_) if rules.stages.is_empty() && !all.is_empty() => return,
        Err(_) if find_index("", &chosen.value, &all).is_ok() => {
            reader.warn(chosen.span, format!("`{}` is banned, so every other stage is played in turn", chosen.value));
            EVERY_STAGE.into()
        }
        Err(unknown) => return reader.error(chosen.span, unknown.to_string()),
    };
}

/// A trial begins at once, and has no ghosts.
fn settle_trial(rules: &mut Rules, reader: &mut Reader) {
    let (Some(trial), Some(table)) = (&rules.trial, rules.document.tree.get("trial")) else { return };
    let faults = [
        (rules.is_siege(), "a trial is played on a stage, so it cannot be a siege"),
        (rules.game.stage.value == EVERY_STAGE, "a trial needs one stage; name it in `match.stage`"),
        (trial.targets.is_empty() && trial.rings.is_empty(), "a trial needs `targets` or `rings`"),
        (
            trial.gold > trial.silver || trial.silver > trial.bronze,
            "`gold` is the shortest time, and `bronze` the longest",
        ),
        (
            trial.targets.iter().any(|it| it.casts.is_some() != (it.every > 0)),
            "a target's `casts` and `every` go together",
        ),
    ];
    for (_, cause) in faults.into_iter().filter(|&(is_so, _)| is_so) {
        reader.error(table.key_span, cause);
    }
    (rules.rounds.protection, rules.game.ghosts) = (0, false);
}

/// A recording carries its rules as one file, which must be readable again.
fn check_size(rules: &Rules, reader: &mut Reader) {
    const SURELY_SMALL: usize = MAX_FILE_BYTES / 32;
    let bytes: usize = reader.sources().files().iter().map(|file| file.text.len()).sum();
    if bytes > SURELY_SMALL && rules.to_toml().len() > MAX_FILE_BYTES {
        let cause =
            format!("with all its layers, the rule set is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
        reader.error(rules.document.tree.span, cause);
    }
}
