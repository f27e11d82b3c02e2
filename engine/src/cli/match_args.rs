//! The arguments that set up a match.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use cinderlock_game::{self as game, Level, MAX_SEATS, Options, Rules};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, ValueEnum, value_parser};

use super::Cli;
use crate::app::USUAL_SEATS;
use crate::tools::args::PlayerModelArgs;
use crate::tools::bot_match;
use crate::tools::rules::load_rules;

#[derive(Args)]
pub(crate) struct MatchArgs {
    /// A built-in rule set, or a TOML file
    #[arg(long, value_name = "NAME|FILE", default_value = "party")]
    pub rules: PathBuf,
    /// marble-square, caldera, rings, pit, archipelago, or all in turn; in a siege, the hall to begin in [default: the rule set's, like the next three]
    #[arg(long, value_name = "NAME")]
    pub stage: Option<String>,
    /// How spells are come by
    #[arg(long, value_enum)]
    pub growth: Option<Growth>,
    /// How many rounds
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=99))]
    pub rounds: Option<u32>,
    /// Deal the seats into N teams; 0 is each for itself
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=MAX_SEATS as i64))]
    pub teams: Option<u8>,
    /// Of a siege
    #[arg(long, value_enum, ignore_case = true)]
    pub difficulty: Option<BotLevel>,
    /// Begin a siege at this wave, with the gold of those before
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub wave: Option<u32>,
    /// Record the match, for `cinderlock replay`
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// How many bots [default: as many as make four seats]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=MAX_SEATS as i64))]
    pub bots: Option<u8>,
    /// One bot for each of these; with --bots, they repeat
    #[arg(long, value_enum, value_delimiter = ',', ignore_case = true)]
    pub levels: Vec<BotLevel>,
    /// Decides all that is random [default: any in a window, otherwise 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub outfit: PlayerModelArgs,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Growth {
    /// A card before each round
    Draft,
    /// Gold between rounds
    Shop,
    /// Six spells, dealt anew each round
    Random,
    /// Only Fireball and Scourge
    None,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum BotLevel {
    Easy,
    Normal,
    Hard,
}

/// Where nobody asks for a seed and nobody is playing, runs repeat.
pub(super) const FIXED_SEED: u64 = 1;

impl MatchArgs {
    pub(super) fn load_rules(&self) -> Result<Rules> {
        let mut options = Options::default();
        (options.stage, options.rounds, options.teams) = (self.stage.clone(), self.rounds, self.teams);
        (options.difficulty, options.wave) = (self.difficulty.map(Level::from), self.wave);
        options.growth = self.growth.map(|growth| match growth {
            Growth::Draft => game::Growth::Draft,
            Growth::Shop => game::Growth::Shop,
            Growth::Random => game::Growth::Random,
            Growth::None => game::Growth::None,
        });
        load_rules(&self.rules)?.with(&options).with_context(|| self.rules.display().to_string())
    }

    /// A level for each bot that sits down with `people`. Too many or too few are a usage error, which exits.
    pub(super) fn bot_levels(&self, people: usize, rules: &Rules) -> Vec<Level> {
        let levels = if self.levels.is_empty() { &[BotLevel::Normal][..] } else { &self.levels };
        let usual = if self.levels.is_empty() { USUAL_SEATS - people } else { levels.len() };
        let count = self.bots.map_or(usual, usize::from);
        let most = rules.most_seats();
        if !(1..=most).contains(&(count + people)) {
            let message = format!("these rules have 1 to {most} seats, and this match would have {}", count + people);
            Cli::command().error(ErrorKind::ValueValidation, message).exit();
        }
        levels.iter().cycle().take(count).map(|&level| level.into()).collect()
    }
}

impl From<BotLevel> for Level {
    fn from(level: BotLevel) -> Self {
        match level {
            BotLevel::Easy => Self::Easy,
            BotLevel::Normal => Self::Normal,
            BotLevel::Hard => Self::Hard,
        }
    }
}

/// `cinderlock match`.
pub(super) fn run_bot_match(options: &MatchArgs, json: bool, out: &mut dyn Write) -> Result<()> {
    let rules = options.load_rules()?;
    let levels = options.bot_levels(0, &rules);
    // A model changes nothing here, but a bad one is still bad input.
    options.outfit.open()?;
    bot_match::run(&rules, levels, options.seed.unwrap_or(FIXED_SEED), options.record.as_deref(), json, out)
}
