//! `cinderlock list`: what a rule set has in it.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use cinderlock_game::sim::Known;
use cinderlock_game::{Options, Perks, Rules, Stats};
use cinderlock_tables::key_of;
use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use super::output::{write_json, write_table};
use super::rules::load_rule_set;
use crate::content::Looks;
use crate::content::descriptions::{slot_name, stage_name};
use crate::content::packs::{PackArgs, PackStack};

#[derive(Args)]
pub(crate) struct ListArgs {
    /// What to list
    #[arg(value_enum)]
    kind: Kind,
    /// List those of a built-in rule set, or of a TOML file
    #[arg(long, value_name = "NAME|FILE", default_value = "party")]
    rules: PathBuf,
    #[command(flatten)]
    packs: PackArgs,
    /// Print them as a JSON array
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    /// The spells that are not banned
    Spells,
    /// The stages that are not banned, or the halls of a siege
    Stages,
    /// The ways in which the rules can be played
    Modes,
}

pub(crate) fn run(args: &ListArgs, out: &mut dyn Write) -> Result<()> {
    let packs = PackStack::open(&args.packs)?;
    let rules = load_rule_set(&args.rules, &packs, &Options::default())?.rules;
    let (rows, columns) = match args.kind {
        Kind::Spells => (spells(&rules, packs.looks()), &["key", "name", "school", "column", "levels", "text"][..]),
        Kind::Stages if rules.is_siege() => (halls(&rules, packs.looks()), &["key", "name", "biome", "first_wave"][..]),
        Kind::Stages => (stages(&rules, packs.looks()), &["key", "name", "biome"][..]),
        Kind::Modes => (modes(&rules), &["key", "name", "seats", "text"][..]),
    };
    Ok(if args.json { write_json(out, &rows) } else { write_table(out, &rows, columns) }?)
}

fn spells(rules: &Rules, looks: &Looks) -> Vec<Value> {
    let mut spells = Vec::from_iter(rules.spells());
    spells.sort_by_key(|&id| rules.spell(id).slot() as usize);
    let row = |id| {
        let (key, spell) = (rules.key(id), rules.spell(id));
        let by_level = |stat: fn(Stats) -> f32| {
            let stats = (1..=spell.top_level()).map(|level| rules.stats(Known::new(id, level), &Perks::default()));
            Vec::from_iter(stats.map(|stats| (f64::from(stat(stats)) * 1000.0).round() / 1000.0))
        };
        json!({
            "key": key,
            "name": looks.spell_name(key),
            "school": rules.school(id),
            "column": key_of(slot_name(spell.slot())),
            "levels": spell.top_level(),
            "text": looks.spell_text(key),
            "cooldown": by_level(|stats| stats.cooldown),
            "damage": by_level(|stats| stats.damage),
            "range": by_level(|stats| stats.range),
        })
    };
    spells.into_iter().map(row).collect()
}

fn stages(rules: &Rules, looks: &Looks) -> Vec<Value> {
    let row = |key| json!({ "key": key, "name": stage_name(key), "biome": looks.setting(key, None).biome_key });
    rules.stages().map(row).collect()
}

fn halls(rules: &Rules, looks: &Looks) -> Vec<Value> {
    let row = |(key, wave)| {
        let biome = looks.setting(key, None).biome_key;
        json!({ "key": key, "name": stage_name(key), "biome": biome, "first_wave": wave })
    };
    rules.halls().map(row).collect()
}

fn modes(rules: &Rules) -> Vec<Value> {
    let (key, name, text) = if rules.is_siege() {
        ("siege", "Siege", "Hold the halls together, against waves of foes.")
    } else {
        ("rounds", "Rounds", "Be the last side standing.")
    };
    vec![json!({ "key": key, "name": name, "seats": rules.most_seats(), "text": text })]
}
