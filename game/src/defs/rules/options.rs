//! What a lobby or a command line may choose, over any rule set.

use cinderlock_tables::{find_index, find_name};
use serde::{Deserialize, Serialize};

use super::tables::{Growth, MatchRules};
use super::unknown_name::UnknownName;
use super::{EVERY_STAGE, MAX_ROUNDS, Rules};
use crate::defs::game_mode::{GameMode, Variant};
use crate::defs::level::Level;
use crate::defs::seats::MAX_SEATS;

/// What a lobby or a command line may change in a rule set. `None` leaves it as its file has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// A stage's name, or [`EVERY_STAGE`]. In a siege, the hall to begin in. A trial keeps its own.
    pub stage: Option<String>,
    /// How warlocks come by their spells.
    pub growth: Option<Growth>,
    /// How many rounds a match has, from 1 to 99.
    pub rounds: Option<u32>,
    /// How many teams the seats are dealt into. With fewer than 2, each plays for itself.
    pub teams: Option<u8>,
    /// The difficulty of a siege.
    pub difficulty: Option<Level>,
    /// The wave that a siege begins with, counted from 1. It brings the gold of those before.
    pub wave: Option<u32>,
    /// How many schools a match draws. With 0 it has them all.
    pub schools: Option<u8>,
    /// The schools that it is sure to draw.
    pub fixed_schools: Option<Vec<String>>,
    /// The schools that it never draws.
    pub banned_schools: Option<Vec<String>>,
    /// The spells that it leaves out of its drafts and shops.
    pub banned_spells: Option<Vec<String>>,
    /// What wins a round. A siege ignores this and the next two.
    pub mode: Option<GameMode>,
    /// The variants that are on.
    pub variants: Option<Vec<Variant>>,
    /// Whether pickups fall.
    pub pickups: Option<bool>,
}

impl Rules {
    /// These rules, with `options` in force.
    pub fn with(mut self, options: &Options) -> Result<Self, UnknownName> {
        let first_wave = self.siege.first_wave;
        match options.stage.as_deref() {
            Some(_) if self.trial.is_some() => {}
            Some(EVERY_STAGE) if self.is_siege() => {}
            Some(hall) if self.is_siege() => self.siege.first_wave = self.first_wave_of(hall)?,
            Some(stage) => self.game.stage.value = self.find_stage(stage)?,
            None => {}
        }
        if options.wave.is_some() || self.siege.first_wave != first_wave {
            self.missing_wave = None;
        }
        if let Some(wave) = options.wave {
            self.siege.first_wave = wave;
        }
        if options.difficulty.is_some() {
            self.siege.difficulty = options.difficulty;
        }
        if let Some(growth) = options.growth {
            self.game.growth = growth;
        }
        if let Some(teams) = options.teams {
            self.game.teams = u32::from(teams).min(MAX_SEATS as u32);
        }
        if let Some(rounds) = options.rounds {
            self.rounds.count = rounds.clamp(1, MAX_ROUNDS);
        }
        self.game.mode = options.mode.unwrap_or(self.game.mode);
        self.game.pickups = options.pickups.unwrap_or(self.game.pickups);
        if let Some(variants) = &options.variants {
            self.game.variants.clone_from(variants);
        }
        self.choose_schools(options)?;
        self.clamp_rounds_to_waves();
        self.settle_variants();
        Ok(self)
    }

    /// Leaves one spelling of each choice, so that the same rules have the same hash.
    pub(super) fn settle_variants(&mut self) {
        self.game.variants.sort();
        self.game.variants.dedup();
        if self.is_siege() || self.trial.is_some() {
            (self.game.mode, self.game.pickups) = (GameMode::Rounds, false);
            self.game.variants.clear();
        }
    }

    pub(super) fn clamp_rounds_to_waves(&mut self) {
        if self.is_siege() {
            self.rounds.count = self.rounds.count.min(self.siege.waves().count() as u32);
            if self.siege.first_wave > self.rounds.count {
                self.missing_wave = Some(self.siege.first_wave);
            }
            self.siege.first_wave = self.siege.first_wave.clamp(1, self.rounds.count);
        }
    }

    fn first_wave_of(&self, hall: &str) -> Result<u32, UnknownName> {
        let (halls, first_waves): (Vec<&str>, Vec<u32>) = self.halls().unzip();
        match find_index("hall", hall, &halls) {
            Ok(index) => Ok(first_waves[index]),
            Err(_) if means_every_stage(hall) => Ok(self.siege.first_wave),
            Err(unknown) => Err(unknown.into()),
        }
    }

    /// The options that are in force. Only a siege has a difficulty and a wave, and only it has no mode.
    pub fn options(&self) -> Options {
        let MatchRules { stage, growth, teams, .. } = &self.game;
        Options {
            stage: Some(if self.is_siege() { EVERY_STAGE } else { &stage.value }.into()),
            growth: Some(*growth),
            rounds: Some(self.rounds.count),
            teams: Some(*teams as u8),
            difficulty: self.is_siege().then(|| self.siege.difficulty.unwrap_or(Level::Normal)),
            wave: self.is_siege().then_some(self.siege.first_wave),
            mode: (!self.is_siege()).then_some(self.game.mode),
            variants: (!self.is_siege()).then(|| self.game.variants.clone()),
            pickups: (!self.is_siege()).then_some(self.game.pickups),
            ..self.school_options()
        }
    }

    /// The options from which, with [`to_toml`](Self::to_toml), these very rules can be made again.
    pub(crate) fn options_in_full(&self) -> Options {
        Options { wave: Some(self.first_round()), ..self.options() }
    }

    pub(crate) fn find_stage(&self, name: &str) -> Result<String, UnknownName> {
        let every_stage = (!self.stages.is_empty()).then_some(EVERY_STAGE);
        let found = find_name("stage", name, self.stages().chain(every_stage));
        Ok(found.or_else(|unknown| every_stage.filter(|_| means_every_stage(name)).ok_or(unknown))?.into())
    }
}

/// The lobby calls it "Every stage".
fn means_every_stage(name: &str) -> bool {
    find_name("stage", name, [EVERY_STAGE, "every stage"]).is_ok()
}
