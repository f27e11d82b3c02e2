//! From the options that `play` and `match` share to what they mean.

use anyhow::{Context, Result};
use cinderlock_game::{Level, MAX_SEATS, Rules};
use clap::CommandFactory;
use clap::error::ErrorKind;

use crate::cli::{BotLevel, Cli, MatchOptions};
use crate::files::{self, ModelFile};

const USUAL_SEATS: usize = 4;
/// Where nobody asks for a seed and nobody is playing, runs repeat.
pub(super) const FIXED_SEED: u64 = 1;

pub(super) fn builtin_rules(name: &str) -> Result<&'static str> {
    let known = || Rules::names().collect::<Vec<_>>().join(", ");
    Rules::source(name).with_context(|| format!("{name}: there is no such rule set; choose from: {}", known()))
}

impl MatchOptions {
    pub(super) fn load_rules(&self) -> Result<Rules> {
        let path = &self.rules;
        let is_name =
            |name: &&str| Rules::source(name).is_some() || !(name.contains(['.', '/', '\\']) || path.exists());
        let text = match path.to_str().filter(is_name) {
            Some(name) => builtin_rules(name)?.into(),
            None => files::read_text(path)?,
        };
        Rules::parse(&text).with_context(|| path.display().to_string())
    }

    pub(super) fn load_model(&self) -> Result<Option<ModelFile>> {
        self.model.as_deref().map(ModelFile::open).transpose()
    }

    /// A level for each bot that sits down with `people`. Too many or too few are a usage error, which exits.
    pub(super) fn bot_levels(&self, people: usize) -> Vec<Level> {
        let levels = if self.levels.is_empty() { &[BotLevel::Normal][..] } else { &self.levels };
        let usual = if self.levels.is_empty() { USUAL_SEATS - people } else { levels.len() };
        let count = self.bots.map_or(usual, usize::from);
        if !(1..=MAX_SEATS).contains(&(count + people)) {
            let message = format!("a match has 1 to {MAX_SEATS} seats, and this one would have {}", count + people);
            Cli::command().error(ErrorKind::ValueValidation, message).exit();
        }
        let level = |level: &BotLevel| match level {
            BotLevel::Easy => Level::Easy,
            BotLevel::Normal => Level::Normal,
            BotLevel::Hard => Level::Hard,
        };
        levels.iter().cycle().take(count).map(level).collect()
    }
}
