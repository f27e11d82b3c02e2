//! The arguments that set up a match.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use cinderlock_game::{Growth, Level, MAX_SEATS, Options, Rules, Slot, find_name};
use cinderlock_session::USUAL_SEATS;
use clap::error::ErrorKind;
use clap::{Args, ValueEnum, value_parser};

use crate::mode_args::{ModeArgs, find};
use crate::packs::PackArgs;
use crate::presets::{PRESETS, Preset};

#[derive(Args)]
pub struct MatchOptions {
    /// Play by a built-in rule set, or by a TOML file [default: party, or in a window the last one picked]
    #[arg(long, value_name = "NAME|FILE")]
    pub rules: Option<PathBuf>,
    #[command(flatten)]
    pub packs: PackArgs,
    /// Start from quick_brawl, chaos, giant_hunt, ice_rink, royal_war or old_school; other options go over it
    #[arg(long, value_name = "NAME")]
    pub preset: Option<String>,
    #[command(flatten)]
    mode: ModeArgs,
    /// Play on one of `cinderlock list stages`, or on all in turn; in a siege, begin in this hall [default: the rule set's]
    #[arg(long, value_name = "NAME")]
    stage: Option<String>,
    /// Choose how warlocks get their spells [default: the rule set's]
    #[arg(long, value_enum, ignore_case = true)]
    growth: Option<GrowthArg>,
    /// Play N rounds [default: the rule set's]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=99))]
    rounds: Option<u32>,
    /// Deal the seats into N teams, or with 0 into none [default: the rule set's]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=MAX_SEATS as i64))]
    teams: Option<u8>,
    /// Draw N schools of spells for each match, or with 0 have them all [default: the rule set's]
    #[arg(long, value_name = "N")]
    schools: Option<u8>,
    /// Have these schools in every match
    #[arg(long, value_name = "SCHOOL,...", value_delimiter = ',')]
    fix: Vec<String>,
    /// Leave out these schools and spells; `cinderlock list spells` has their names
    #[arg(long, value_name = "SCHOOL_OR_SPELL,...", value_delimiter = ',')]
    ban: Vec<String>,
    /// Set the difficulty of a siege
    #[arg(long, value_enum, ignore_case = true)]
    difficulty: Option<DifficultyArg>,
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
    #[arg(long, value_enum, ignore_case = true, value_delimiter = ',')]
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
enum DifficultyArg {
    Easy,
    Normal,
    Hard,
}

impl From<DifficultyArg> for Level {
    fn from(difficulty: DifficultyArg) -> Self {
        match difficulty {
            DifficultyArg::Easy => Self::Easy,
            DifficultyArg::Normal => Self::Normal,
            DifficultyArg::Hard => Self::Hard,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LevelArg {
    Novice,
    Easy,
    Normal,
    Hard,
    Master,
}

impl From<LevelArg> for Level {
    fn from(level: LevelArg) -> Self {
        match level {
            LevelArg::Novice => Self::Novice,
            LevelArg::Easy => Self::Easy,
            LevelArg::Normal => Self::Normal,
            LevelArg::Hard => Self::Hard,
            LevelArg::Master => Self::Master,
        }
    }
}

impl MatchOptions {
    /// The options to lay over `rules`, which tell a school's name from a spell's.
    pub fn options(&self, rules: &Rules) -> Result<Options> {
        let preset = self.preset()?;
        ensure!(preset.is_none() || !rules.is_siege(), "--preset: a siege has no presets");
        let mut options = preset.map(Preset::options).unwrap_or_default();
        self.set_schools(&mut options, rules)?;
        self.mode.set(&mut options, rules)?;
        options.stage = self.stage.clone().or(options.stage);
        options.growth = self.growth.map(Growth::from).or(options.growth);
        options.rounds = self.rounds.or(options.rounds);
        options.teams = self.teams.or(options.teams);
        options.difficulty = self.difficulty.map(Level::from);
        options.wave = self.wave;
        Ok(options)
    }

    fn preset(&self) -> Result<Option<&'static Preset>> {
        let named = |name| find("preset", name, PRESETS, |preset| preset.key);
        self.preset.as_deref().map(named).transpose().context("--preset")
    }

    fn set_schools(&self, options: &mut Options, rules: &Rules) -> Result<()> {
        let count = rules.schools().count();
        ensure!(count > 0 || self.schools.is_none(), "--schools: these rules have no schools");
        ensure!(count > 0 || self.fix.is_empty(), "--fix: these rules have no schools");
        ensure!(self.schools.map(usize::from) <= Some(count), "--schools: these rules have only {count} schools");
        options.schools = self.schools;
        for name in &self.fix {
            let school = find_name("school", name, rules.schools()).context("--fix")?;
            options.fixed_schools.get_or_insert_default().push(school.into());
        }
        let spells_in = |slot| rules.spells_in(slot).map(|spell| rules.key(spell));
        for name in &self.ban {
            let known = rules.schools().chain(Slot::ALL.into_iter().flat_map(spells_in));
            let key = find_name("school or spell", name, known).context("--ban")?;
            let list = if rules.schools().any(|school| school == key) {
                let is_fixed = options.fixed_schools.iter().flatten().any(|school| school == key);
                ensure!(!is_fixed, "--fix and --ban both name `{key}`");
                &mut options.banned_schools
            } else if Slot::COLUMNS.iter().copied().flat_map(spells_in).any(|spell| spell == key) {
                &mut options.banned_spells
            } else {
                bail!("--ban: everyone has `{key}`, so only a rule file can ban it");
            };
            list.get_or_insert_default().push(key.into());
        }
        Ok(())
    }

    /// The name or the file of the rule set.
    pub fn rules_path(&self) -> &Path {
        let usual = self.preset().ok().flatten().map_or("party", |preset| preset.rules);
        self.rules.as_deref().unwrap_or(usual.as_ref())
    }

    /// Whether the number of bots is left to follow the number of people.
    pub fn bots_fill(&self) -> bool {
        self.bots.is_none() && self.levels.is_empty()
    }

    /// A level for each bot that sits down with `people`. Too many or too few seats are a usage error.
    pub fn bot_levels(&self, people: usize, rules: &Rules) -> Result<Vec<Level>, clap::Error> {
        if rules.trial().is_some() {
            if !self.bots_fill() {
                return Err(clap::Error::raw(ErrorKind::ArgumentConflict, "a trial has no bots\n"));
            }
            return Ok(Vec::new());
        }
        let default_levels = vec![LevelArg::Normal; USUAL_SEATS.saturating_sub(people)];
        let levels = if self.levels.is_empty() { &default_levels } else { &self.levels };
        let bots = self.bots.map_or(levels.len(), usize::from);
        let seats = bots + people;
        let most = rules.most_seats();
        if !(1..=most).contains(&seats) {
            let message = format!("these rules have 1 to {most} seats, and this match would have {seats}");
            return Err(clap::Error::raw(ErrorKind::ValueValidation, message + "\n"));
        }
        Ok(levels.iter().cycle().take(bots).map(|&level| level.into()).collect())
    }
}
