//! `cinderlock list`: what a rule set has in it.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use cinderlock_common::presets::{PRESETS, Preset};
use cinderlock_game::sim::Known;
use cinderlock_game::{GameMode, Options, Perks, Rival, Rules, Stats, Variant};
use cinderlock_tables::key_of;
use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use super::output::{write_json, write_table};
use super::rules::load_rule_set;
use crate::config::{EMBLEMS, Palette};
use crate::content::Looks;
use crate::content::descriptions::{mode_look, mode_name, slot_name, stage_name, variant_look, variant_name};
use crate::content::packs::{PackArgs, PackStack};
use crate::content::trials::{self, TrialEntry};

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
    /// What a match can be played for
    Modes,
    /// The switches that change how it is played
    Variants,
    /// The named set-ups
    Presets,
    /// The named bots
    Rivals,
    /// The set pieces for one player
    Trials,
}

pub(crate) fn run(args: &ListArgs, out: &mut dyn Write) -> Result<()> {
    let packs = PackStack::open(&args.packs)?;
    let rules = load_rule_set(&args.rules, &packs, &Options::default())?.rules;
    let (rows, columns) = match args.kind {
        Kind::Spells => (spells(&rules, packs.looks()), &["key", "name", "school", "column", "levels", "text"][..]),
        Kind::Stages if rules.is_siege() => {
            (halls(&rules, packs.looks()), &["key", "name", "biome", "first_wave", "text"][..])
        }
        Kind::Stages => (stages(&rules, packs.looks()), &["key", "name", "biome", "text"][..]),
        Kind::Modes => (modes(&rules, packs.looks()), &["key", "name", "seats", "text"][..]),
        Kind::Variants => (variants(&rules, packs.looks()), &["key", "name", "text"][..]),
        Kind::Presets => (PRESETS.iter().map(preset).collect(), &["key", "name", "rules", "mode", "text"][..]),
        Kind::Trials => (trial_rows(&packs)?, &["key", "name", "school", "gold", "silver", "bronze", "text"][..]),
        Kind::Rivals => (Rival::all().iter().map(rival).collect(), &["key", "name", "title", "text"][..]),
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

fn stage(key: &str, looks: &Looks) -> Value {
    let biome = looks.setting(key, None).biome_key;
    json!({ "key": key, "name": stage_name(key), "biome": biome, "text": looks.stage_text(key) })
}

fn stages(rules: &Rules, looks: &Looks) -> Vec<Value> {
    rules.stages().map(|key| stage(key, looks)).collect()
}

fn halls(rules: &Rules, looks: &Looks) -> Vec<Value> {
    let row = |(key, wave): (&str, u32)| {
        let mut hall = stage(key, looks);
        hall["first_wave"] = wave.into();
        hall
    };
    rules.halls().map(row).collect()
}

fn modes(rules: &Rules, looks: &Looks) -> Vec<Value> {
    let row = |key: &str, name: &str, text: &str| json!({ "key": key, "name": name, "seats": rules.most_seats(), "text": text });
    if rules.is_siege() {
        return vec![row("siege", "Siege", "Hold the halls together, against waves of foes.")];
    }
    GameMode::ALL
        .iter()
        .map(|&mode| row(mode.key(), &mode_name(mode), &looks.modes.get(&mode_look(mode)).text))
        .collect()
}

fn variants(rules: &Rules, looks: &Looks) -> Vec<Value> {
    let row = |&variant: &Variant| {
        let text = &looks.modes.get(&variant_look(variant)).text;
        json!({ "key": variant.key(), "name": variant_name(variant), "text": text })
    };
    Variant::ALL.iter().filter(|_| !rules.is_siege()).map(row).collect()
}

fn preset(preset: &Preset) -> Value {
    let Options { mode, variants, pickups, stage, growth, rounds, teams, .. } = preset.options();
    json!({
        "key": preset.key,
        "name": preset.name,
        "text": preset.text,
        "rules": preset.rules,
        "mode": mode,
        "variants": variants,
        "pickups": pickups,
        "stage": stage,
        "growth": growth,
        "rounds": rounds,
        "teams": teams,
    })
}

/// A pack's trial is compiled, so that a broken one is named and one that extends another is whole.
fn trial_rows(packs: &PackStack) -> Result<Vec<Value>> {
    let row = |entry: &TrialEntry| {
        let compiled = entry.pack.as_ref().map(|_| entry.compile()).transpose();
        let rules = compiled.map_err(|problems| anyhow!("{}", problems[0]))?;
        let (name, school, text, times) = match rules.as_ref().and_then(Rules::trial) {
            Some(trial) => (trial.name(), trial.school(), trial.text(), trial.times()),
            None => (&*entry.name, entry.school.as_deref(), &*entry.text, entry.times),
        };
        let [gold, silver, bronze] = times.map(|(_, ticks)| trials::seconds(ticks));
        let key = &entry.key;
        Ok(
            json!({ "key": key, "name": name, "school": school, "text": text, "gold": gold, "silver": silver, "bronze": bronze }),
        )
    };
    trials::all(packs).iter().map(row).collect()
}

fn rival(rival: &Rival) -> Value {
    json!({
        "key": key_of(&rival.name),
        "name": rival.name,
        "title": rival.title,
        "text": rival.text,
        "schools": rival.schools,
        "stage": rival.stage,
        "colour": Palette::Usual.name(rival.colour.into()),
        "emblem": EMBLEMS[usize::from(rival.emblem)].name,
    })
}
