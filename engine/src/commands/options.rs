//! From the options that several commands share to what they mean.

use std::path::Path;

use anyhow::{Context, Result};
use cinderlock_game::{Growth, Level, Options, Rules};
use clap::CommandFactory;
use clap::error::ErrorKind;

use crate::app::USUAL_SEATS;
use crate::cli::{self, BotLevel, Cli, MatchOptions, ModelSource, Outfit, Places};
use crate::files::{self, Library, ModelFile};

/// Where nobody asks for a seed and nobody is playing, runs repeat.
pub(super) const FIXED_SEED: u64 = 1;

pub(super) fn builtin_rules(name: &str) -> Result<&'static str> {
    let known = || Rules::names().collect::<Vec<_>>().join(", ");
    Rules::source(name).with_context(|| format!("{name}: there is no such rule set; choose from: {}", known()))
}

impl Places {
    pub(crate) fn library(&self) -> Result<Library> {
        Library::new(&self.assets, self.archive.as_deref())
    }
}

impl ModelSource {
    pub(crate) fn open(&self) -> Result<ModelFile> {
        self.places.library()?.open(&self.file)
    }
}

impl Outfit {
    /// The library that other models can be opened from, and the first seat's model. An archive alone gives its best.
    pub(crate) fn open(&self) -> Result<(Library, Option<ModelFile>)> {
        let library = self.places.library()?;
        let others = library.without_archive();
        let model = match (&self.model, &self.places.archive) {
            (Some(model), _) => Some(library.open(model)?),
            (None, archive) => archive.as_ref().map(|archive| others.open(archive)).transpose()?,
        };
        Ok((others, model))
    }
}

pub(super) fn load_rules(path: &Path) -> Result<Rules> {
    let is_name = |name: &&str| Rules::source(name).is_some() || !(name.contains(['.', '/', '\\']) || path.exists());
    let text = match path.to_str().filter(is_name) {
        Some(name) => builtin_rules(name)?.into(),
        None => files::read_text(path)?,
    };
    Rules::parse(&text).with_context(|| path.display().to_string())
}

impl MatchOptions {
    pub(super) fn load_rules(&self) -> Result<Rules> {
        let mut options = Options::default();
        (options.stage, options.rounds, options.teams) = (self.stage.clone(), self.rounds, self.teams);
        (options.difficulty, options.wave) = (self.difficulty.map(Level::from), self.wave);
        options.growth = self.growth.map(|growth| match growth {
            cli::Growth::Draft => Growth::Draft,
            cli::Growth::Shop => Growth::Shop,
            cli::Growth::Random => Growth::Random,
            cli::Growth::None => Growth::None,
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
