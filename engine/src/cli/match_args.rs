//! The arguments that set up a match, and `cinderlock match`.

use std::io::Write;

use anyhow::Result;
use cinderlock_common::match_args::MatchOptions;
use cinderlock_session::Roster;
use clap::Args;

use crate::client::RuleSet;
use crate::content::packs::PackStack;
use crate::content::trials;
use crate::tools::args::PlayerModelArgs;
use crate::tools::bot_match;
use crate::tools::rules::load_rule_set_with;

/// Where nobody asks for a seed and nobody is playing, runs repeat.
pub(super) const FIXED_SEED: u64 = 1;

#[derive(Args)]
pub(super) struct MatchArgs {
    #[command(flatten)]
    pub game: MatchOptions,
    #[command(flatten)]
    pub model: PlayerModelArgs,
}

impl MatchArgs {
    /// Loads the rule set, with `packs` and the options that the other arguments give.
    pub(super) fn load_rule_set(&self, packs: &PackStack) -> Result<RuleSet> {
        load_rule_set_with(self.game.rules_path(), packs, |rules| self.game.options(rules))
    }
}

pub(super) fn run_bot_match(args: &MatchArgs, json: bool, out: &mut dyn Write) -> Result<()> {
    let MatchArgs { game, model } = args;
    let rule_set = args.load_rule_set(&PackStack::open(&game.packs)?)?;
    let seed = game.seed.unwrap_or(FIXED_SEED);
    let levels = game.bot_levels(0, &rule_set.rules)?;
    let is_trial = rule_set.rules.trial().is_some();
    let roster = if is_trial { trials::roster(&rule_set.rules) } else { Roster::of_rivals(levels, seed) };
    // A model changes nothing here, but a bad one is still bad input.
    model.open()?;
    bot_match::run(rule_set, roster, seed, game.record.as_deref(), json, out)
}
