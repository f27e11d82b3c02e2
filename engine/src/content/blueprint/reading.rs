//! Blueprints from rules. The game has checked those already, so this only has to mirror their tables.

use std::collections::BTreeMap;
use std::path::{self, Path};
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, bail, ensure};
use cinderlock_common::rule_files::DiskFiles;
use cinderlock_game::{Rules, find_name};
use cinderlock_pack::is_pack;
use cinderlock_tables::key_of;
use glam::Vec2;
use serde::Deserialize;
use toml::Value;

use super::grid::Grid;
use super::kinds::{Field, Kind, Numbers, STAGE_FIELDS};
use super::part::{Part, fold};
use super::shelf::made_by_the_editor;
use super::{Blueprint, Draft, Erosion, Ground, Home, USUAL_BIOME, Wave, clean_name};
use crate::content::descriptions::stage_name;
use crate::content::looks::Looks;
use crate::content::packs::{PackEntry, PackStack};

/// As much of a rule set as has stages and halls. Each is read only if it is wanted.
#[derive(Deserialize)]
struct RulesTable {
    #[serde(default)]
    stages: BTreeMap<String, Value>,
    #[serde(default)]
    siege: SiegeTable,
}

#[derive(Default, Deserialize)]
struct SiegeTable {
    hall: Vec<Value>,
}

/// `[stages.KEY]`.
#[derive(Deserialize)]
struct StageTable {
    runs_out: String,
    #[serde(default)]
    pillars: Vec<Vec2>,
    plates: Vec<PartTable>,
    #[serde(default)]
    parts: PartsTable,
    #[serde(flatten)]
    numbers: BTreeMap<String, Value>,
}

/// `[[siege.hall]]`, less its name.
#[derive(Deserialize)]
struct HallTable {
    map: Grid,
    waves: Vec<Wave>,
    #[serde(default)]
    parts: PartsTable,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PartsTable {
    ice: Vec<PartTable>,
    snow: Vec<PartTable>,
    belts: Vec<PartTable>,
    platforms: Vec<PartTable>,
    bumpers: Vec<PartTable>,
    portals: Vec<PartTable>,
    tiles: Option<PartTable>,
    wind: Option<PartTable>,
    tide: Option<PartTable>,
}

#[derive(Deserialize)]
struct PartTable {
    #[serde(default)]
    at: Vec2,
    to: Option<Vec2>,
    #[serde(flatten)]
    numbers: BTreeMap<String, Value>,
}

fn read_numbers(table: BTreeMap<String, Value>, fields: &[Field]) -> Result<Numbers> {
    let mut numbers = Numbers::default();
    for (key, value) in table.into_iter().filter(|(key, _)| key != "banned") {
        let field = fields.iter().find(|field| field.key == key_of(&key));
        let number = match value {
            Value::Boolean(is_on) => f32::from(is_on),
            Value::Integer(whole) => whole as f32,
            Value::Float(number) => number as f32,
            _ => bail!("`{key}` is not a number"),
        };
        numbers.set(field.with_context(|| format!("the editor does not know `{key}`"))?, number);
    }
    Ok(numbers)
}

impl PartsTable {
    fn read(self, pillars: Vec<Vec2>, plates: Vec<PartTable>) -> Result<Vec<Part>> {
        let Self { ice, snow, belts, platforms, bumpers, portals, tiles, wind, tide } = self;
        let pillars = pillars.into_iter().map(|at| PartTable { at, to: None, numbers: BTreeMap::new() }).collect();
        let [tiles, wind, tide] = [tiles, wind, tide].map(Vec::from_iter);
        let lists = [pillars, plates, ice, snow, belts, platforms, bumpers, portals, tiles, wind, tide];
        let mut parts = Vec::new();
        for (kind, list) in Kind::ALL.into_iter().zip(lists) {
            for PartTable { at, to, numbers } in list {
                parts.push(Part { to, numbers: read_numbers(numbers, kind.fields())?, ..Part::new(kind, at) });
            }
        }
        Ok(fold(&parts))
    }
}

/// The key and the table of each stage of `rules`, or of each hall if they are a siege.
pub(super) fn tables(rules: &Rules) -> Result<Vec<(String, Value)>> {
    let RulesTable { stages, siege } = toml::from_str(&rules.to_toml())?;
    let named = |hall: Value| Some((hall.get("name")?.as_str()?.to_owned(), hall));
    Ok(if rules.is_siege() { siege.hall.into_iter().filter_map(named).collect() } else { stages.into_iter().collect() })
}

pub(super) fn read_table(key: &str, table: Value, looks: &Looks) -> Result<Blueprint> {
    let (ground, parts) = if table.get("map").is_some() {
        let HallTable { map, waves, parts } = table.try_into()?;
        (Ground::Hall { map, waves }, parts.read(Vec::new(), Vec::new())?)
    } else {
        let StageTable { runs_out, pillars, plates, parts, numbers } = table.try_into()?;
        let erosion = Erosion::ALL.into_iter().find(|erosion| erosion.key() == key_of(&runs_out));
        let runs_out = erosion.with_context(|| format!("the editor does not know `{runs_out}`"))?;
        (Ground::Stage { runs_out, numbers: read_numbers(numbers, STAGE_FIELDS)? }, parts.read(pillars, plates)?)
    };
    let biome = looks.setting(key, None).biome_key.into();
    Ok(Blueprint { name: clean_name(&stage_name(key)), biome, like: None, ground, parts })
}

/// The game's own stages, and then its halls.
pub(crate) fn built_in() -> &'static [Blueprint] {
    static ALL: LazyLock<Vec<Blueprint>> = LazyLock::new(|| {
        let all = [Rules::party(), Rules::siege()].into_iter().flat_map(|rules| tables(&rules).expect("it is TOML"));
        let read = |(key, table): (String, Value)| {
            let blueprint = read_table(&key, table, Looks::standard()).expect("a test reads each");
            Blueprint { like: Some(key), ..blueprint }
        };
        all.map(read).collect()
    });
    &ALL
}

/// The stages and halls that `rules` add to `base`, or change in it.
fn additions(rules: &Rules, base: &Rules, looks: &Looks) -> Result<Vec<(String, Blueprint)>> {
    let known = tables(base)?;
    let is_played = |key: &str| rules.stages().chain(rules.halls().map(|(hall, _)| hall)).any(|name| name == key);
    let added = tables(rules)?.into_iter().filter(|entry| is_played(&entry.0) && !known.contains(entry));
    let read = |(key, table): (String, Value)| {
        let blueprint = read_table(&key, table, looks).with_context(|| format!("`{key}`"))?;
        Ok((key, blueprint))
    };
    added.map(read).collect()
}

fn read_pack(path: &Path) -> Result<Vec<Draft>> {
    let entry = PackEntry::open(&path::absolute(path)?);
    let stack = PackStack::new(vec![entry.clone()]);
    let mut drafts = Vec::new();
    for base in [Rules::party(), Rules::siege()] {
        let rules = stack.strictly_over(&base).map_err(|problem| anyhow!("{}", entry.describe(&problem)))?;
        for (key, mut blueprint) in additions(&rules, &base, stack.looks())? {
            let home = Home { folder: entry.path.clone(), key };
            let home = made_by_the_editor(&home).then_some(home);
            if let Some(home) = &home {
                blueprint.like = borrowed_look(&entry, &home.key);
                // The manifest has the name as it was typed.
                let named = Blueprint { name: clean_name(&entry.name()), ..blueprint.clone() };
                blueprint = if named.key() == home.key { named } else { blueprint };
            } else if Looks::standard().biomes().all(|(key, _)| key != blueprint.biome) {
                blueprint.biome = USUAL_BIOME.into();
            }
            drafts.push(Draft { home, ..blueprint.into() });
        }
    }
    Ok(drafts)
}

fn borrowed_look(entry: &PackEntry, key: &str) -> Option<String> {
    let looks: toml::Table = entry.pack.as_ref()?.look_files().first()?.text.parse().ok()?;
    Some(looks.get("stages")?.get(key)?.get("like")?.as_str()?.into())
}

fn read_rule_file(path: &Path) -> Result<Vec<Draft>> {
    let mut disk = DiskFiles::default();
    let files = [disk.read(path)?];
    let mut drafts = Vec::new();
    for base in [Rules::party(), Rules::siege()] {
        let rules = base.with_layers(&files, &mut |asking, name| disk.open(asking, name))?;
        let added = additions(&rules, &base, Looks::standard()).with_context(|| path.display().to_string())?;
        drafts.extend(added.into_iter().map(|(_, blueprint)| Draft::from(blueprint)));
    }
    Ok(drafts)
}

/// The stages and halls of a pack or a rule file, of which there is at least one. A bare name may be a built-in one's.
pub(crate) fn read_path(path: &Path) -> Result<Vec<Draft>> {
    let typed = path.to_string_lossy();
    if !path.exists() && !typed.contains(['.', '/', '\\']) {
        let name = find_name("stage", &typed, built_in().iter().map(|blueprint| &*blueprint.name))
            .map_err(|unknown| anyhow!("{typed}: there is no such file, and {unknown}"))?;
        return Ok(built_in().iter().filter(|blueprint| blueprint.name == name).cloned().map(Draft::from).collect());
    }
    let drafts = if is_pack(path) || path.is_dir() {
        read_pack(path).with_context(|| path.display().to_string())?
    } else {
        read_rule_file(path)?
    };
    ensure!(!drafts.is_empty(), "{}: it has no stage or hall of its own", path.display());
    Ok(drafts)
}
