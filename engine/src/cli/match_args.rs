//! The arguments that set up a match, and `cinderlock match`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use cinderlock_game::{Growth, Level, MAX_SEATS, Options, Rules};
use cinderlock_session::Roster;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, ValueEnum, value_parser};

use super::Cli;
use crate::client::{RuleSet, USUAL_SEATS};
use crate::tools::args::PlayerModelArgs;
use crate::tools::bot_match;
use crate::tools::rules::load_rules;

/// Where nobody asks for a seed and nobody is playing, runs repeat.
pub(super) const FIXED_SEED: u64 = 1;

#[derive(Args)]
pub(super) struct MatchArgs {
    /// Play by a built-in rule set, or by a TOML file [default: party, or in a window the last one picked]
    #[arg(long, value_name = "NAME|FILE")]
    pub rules: Option<PathBuf>,
    /// Play on marble-square, caldera, rings, pit, archipelago, or all in turn; in a siege, begin in this hall [default: the rule set's]
    #[arg(long, value_name = "NAME")]
    stage: Option<String>,
    /// Choose how warlocks get their spells [default: the rule set's]
    #[arg(long, value_enum)]
    growth: Option<GrowthArg>,
    /// Play N rounds [default: the rule set's]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=99))]
    rounds: Option<u32>,
    /// Deal the seats into N teams, or with 0 into none [default: the rule set's]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=MAX_SEATS as i64))]
    teams: Option<u8>,
    /// Set the difficulty of a siege
    #[arg(long, value_enum)]
    difficulty: Option<LevelArg>,
    /// Begin a siege at this wave, with the gold of those before
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    wave: Option<u32>,
    /// Record the match, for `cinderlock replay`
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Seat N bots [default: as many as make four seats]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=MAX_SEATS as i64))]
    pub bots: Option<u8>,
    /// Seat one bot at each of these levels; with --bots, the list repeats
    #[arg(long, value_enum, value_delimiter = ',')]
    pub levels: Vec<LevelArg>,
    /// Decide all that is random by this seed [default: any in a window, otherwise 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub model: PlayerModelArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum GrowthArg {
    /// Pick a card before each round
    Draft,
    /// Spend gold between rounds
    Shop,
    /// Get six spells, dealt anew each round
    Random,
    /// Have only Fireball and Scourge
    #[value(aliases = ["fireball only", "fireball-only"])]
    None,
}

impl From<GrowthArg> for Growth {
    fn from(growth: GrowthArg) -> Self {
        match growth {
            GrowthArg::Draft => Self::Draft,
            GrowthArg::Shop => Self::Shop,
            GrowthArg::Random => Self::Random,
            GrowthArg::None => Self::None,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum LevelArg {
    Easy,
    Normal,
    Hard,
}

impl From<LevelArg> for Level {
    fn from(level: LevelArg) -> Self {
        match level {
            LevelArg::Easy => Self::Easy,
            LevelArg::Normal => Self::Normal,
            LevelArg::Hard => Self::Hard,
        }
    }
}

impl MatchArgs {
    pub(super) fn options(&self) -> Options {
        let mut options = Options::default();
        options.stage = self.stage.clone();
        options.growth = self.growth.map(Growth::from);
        options.rounds = self.rounds;
        options.teams = self.teams;
        options.difficulty = self.difficulty.map(Level::from);
        options.wave = self.wave;
        options
    }

    /// Loads the rule set, with the options that the other arguments give.
    pub(super) fn load_rule_set(&self) -> Result<RuleSet> {
        let path = self.rules.as_deref().unwrap_or("party".as_ref());
        let rules = load_rules(path, &self.options())?;
        Ok(RuleSet { name: path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase(), rules })
    }

    /// A level for each bot that sits down with `people`. Too many or too few seats are a usage error, which exits.
    pub(super) fn bot_levels(&self, people: usize, rules: &Rules) -> Vec<Level> {
        let default_levels = vec![LevelArg::Normal; USUAL_SEATS - people];
        let levels = if self.levels.is_empty() { &default_levels } else { &self.levels };
        let bots = self.bots.map_or(levels.len(), usize::from);
        let seats = bots + people;
        let most = rules.most_seats();
        if !(1..=most).contains(&seats) {
            let message = format!("these rules have 1 to {most} seats, and this match would have {seats}");
            Cli::command().error(ErrorKind::ValueValidation, message).exit();
        }
        levels.iter().cycle().take(bots).map(|&level| level.into()).collect()
    }
}

pub(super) fn run_bot_match(args: &MatchArgs, json: bool, out: &mut dyn Write) -> Result<()> {
    let rule_set = args.load_rule_set()?;
    let roster = Roster::of_bots(args.bot_levels(0, &rule_set.rules));
    // A model changes nothing here, but a bad one is still bad input.
    args.model.open()?;
    bot_match::run(rule_set, roster, args.seed.unwrap_or(FIXED_SEED), args.record.as_deref(), json, out)
}
