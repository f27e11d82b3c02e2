//! The arguments that say what a match is played for.

use anyhow::{Context, Result, ensure};
use cinderlock_game::{GameMode, Options, Rules, Variant};
use cinderlock_tables::{find_index, key_of};
use clap::{Args, ValueEnum};

#[derive(Args)]
pub struct ModeArgs {
    /// Play rounds, shuffle, deathmatch, avatar, king or hill [default: the rule set's]
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
    /// Switch on any of ice, no_cooldowns, one_hit, low_gravity, random_spells and mirror, or none [default: the rule set's]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    variants: Vec<String>,
    /// Choose whether pickups fall [default: the rule set's]
    #[arg(long, value_enum, ignore_case = true)]
    pickups: Option<Switch>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Switch {
    On,
    Off,
}

/// The one of `all` whose key has been `typed`, in any spelling.
pub(crate) fn find<'a, T>(kind: &str, typed: &str, all: &'a [T], key: impl Fn(&T) -> &'static str) -> Result<&'a T> {
    Ok(&all[find_index(kind, typed, &Vec::from_iter(all.iter().map(key)))?])
}

impl ModeArgs {
    /// Sets in `options` whatever is asked for. They are for `rules`.
    pub fn set(&self, options: &mut Options, rules: &Rules) -> Result<()> {
        let names_siege = self.mode.as_deref().is_some_and(|mode| key_of(mode) == "siege");
        if rules.is_siege() {
            ensure!(self.mode.is_none() || names_siege, "--mode: a siege has no other modes");
            ensure!(self.variants.is_empty(), "--variants: a siege has no variants");
            ensure!(self.pickups.is_none(), "--pickups: a siege has no pickups");
            return Ok(());
        }
        ensure!(!names_siege, "--mode: a siege has rules of its own; use --rules siege");
        if let Some(mode) = &self.mode {
            options.mode = Some(*find("mode", mode, GameMode::ALL, |mode| mode.key()).context("--mode")?);
        }
        if !self.variants.is_empty() {
            let names = self.variants.iter().filter(|name| !matches!(&*key_of(name), "" | "none"));
            let variants = names.map(|name| find("variant", name, Variant::ALL, |variant| variant.key()).copied());
            options.variants = Some(variants.collect::<Result<_>>().context("--variants")?);
        }
        options.pickups = self.pickups.map(|switch| switch == Switch::On).or(options.pickups);
        Ok(())
    }
}
