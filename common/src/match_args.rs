//! The arguments that set up a match.

use std::path::{Path, PathBuf};

use cinderlock_game::{Growth, Level, MAX_SEATS, Options, Rules};
use cinderlock_session::USUAL_SEATS;
use clap::error::ErrorKind;
use clap::{Args, ValueEnum, value_parser};

use crate::packs::PackArgs;

#[derive(Args)]
pub struct MatchOptions {
    /// Play by a built-in rule set, or by a TOML file [default: party, or in a window the last one picked]
    #[arg(long, value_name = "NAME|FILE")]
    pub rules: Option<PathBuf>,
    #[command(flatten)]
    pub packs: PackArgs,
    /// Play on marble-square, caldera, rings, pit, archipelago, a pack's stage, or all in turn; in a siege, begin in this hall [default: the rule set's]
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
    /// Decide all that is random by this seed [default: any in a window or online, otherwise 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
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
pub enum LevelArg {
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

impl MatchOptions {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.stage = self.stage.clone();
        options.growth = self.growth.map(Growth::from);
        options.rounds = self.rounds;
        options.teams = self.teams;
        options.difficulty = self.difficulty.map(Level::from);
        options.wave = self.wave;
        options
    }

    /// The name or the file of the rule set.
    pub fn rules_path(&self) -> &Path {
        self.rules.as_deref().unwrap_or("party".as_ref())
    }

    /// Whether the number of bots is left to follow the number of people.
    pub fn bots_fill(&self) -> bool {
        self.bots.is_none() && self.levels.is_empty()
    }

    /// A level for each bot that sits down with `people`. Too many or too few seats are a usage error, which exits.
    pub fn bot_levels(&self, people: usize, rules: &Rules) -> Vec<Level> {
        let default_levels = vec![LevelArg::Normal; USUAL_SEATS - people];
        let levels = if self.levels.is_empty() { &default_levels } else { &self.levels };
        let bots = self.bots.map_or(levels.len(), usize::from);
        let seats = bots + people;
        let most = rules.most_seats();
        if !(1..=most).contains(&seats) {
            let message = format!("these rules have 1 to {most} seats, and this match would have {seats}");
            clap::Error::raw(ErrorKind::ValueValidation, message + "\n").exit();
        }
        levels.iter().cycle().take(bots).map(|&level| level.into()).collect()
    }
}
