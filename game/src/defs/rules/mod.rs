//! The numbers of a rule set. The files in `rules/` say what each means.
//!
//! Whatever they are, every round ends: time takes the whole floor, and the lava then grows until nothing outlasts it.

pub(crate) mod growth;
pub(crate) mod siege;
pub(crate) mod spells;
pub(crate) mod stages;
pub(crate) mod tables;

use std::collections::BTreeMap;

use growth::{DraftRules, ItemRules, ShopRules};
use serde::Deserialize;
use siege::SiegeRules;
use spells::SpellRules;
use stages::Stage;
use tables::{
    ArenaRules, Growth, LavaRules, MatchRules, PhysicsRules, PillarRules, Quirks, RoundRules, ScoreRules, WarlockRules,
};

use super::document::{self, ParseError, Version};
use super::item::Item;
use super::level::Level;
use super::seats::{MAX_SEATS, MAX_SIEGE_SEATS};
use super::spell::Spell;

macro_rules! rule_set {
    ($name:literal, $($part:literal),*) => {
        ($name, concat!(include_str!(concat!("../../../rules/", $name, ".toml")), $(include_str!(concat!("../../../rules/", $part, ".toml"))),*))
    };
}

const BUILT_IN: [(&str, &str); 3] = [
    rule_set!("party", "party-spells", "growth", "stages"),
    rule_set!("classic", "growth", "stages"),
    rule_set!("siege", "party-spells", "growth", "halls"),
];

/// As a stage's name, it asks for another in each round.
pub const EVERY_STAGE: &str = "all";

/// A rule set. Times are held in ticks, but for those of spells.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    #[serde(rename = "version")]
    _version: Version,
    #[serde(rename = "match")]
    pub(crate) game: MatchRules,
    pub(crate) quirks: Quirks,
    pub(crate) warlock: WarlockRules,
    pub(crate) physics: PhysicsRules,
    pub(crate) arena: ArenaRules,
    pub(crate) lava: LavaRules,
    pub(crate) pillars: PillarRules,
    pub(crate) rounds: RoundRules,
    pub(crate) score: ScoreRules,
    pub(crate) spells: BTreeMap<Spell, SpellRules>,
    pub(crate) draft: DraftRules,
    pub(crate) shop: ShopRules,
    #[serde(default)]
    pub(crate) items: BTreeMap<Item, ItemRules>,
    pub(crate) stages: BTreeMap<String, Stage>,
    #[serde(default)]
    pub(crate) siege: SiegeRules,
    #[serde(skip)]
    text: std::sync::Arc<str>,
}

/// What a lobby or a command line may change in a rule set. `None` leaves it as its file has it.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// A stage's name, or [`EVERY_STAGE`]. In a siege, the hall to begin in.
    pub stage: Option<String>,
    /// How spells are come by.
    pub growth: Option<Growth>,
    /// From 1 to 99.
    pub rounds: Option<u32>,
    /// How many teams the seats are dealt into; under 2 is each for itself.
    pub teams: Option<u8>,
    /// Of a siege.
    pub difficulty: Option<Level>,
    /// The one that a siege begins with, counted from 1. It brings the gold of those before.
    pub wave: Option<u32>,
}

/// A name that a rule set does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownName(String);

impl Rules {
    /// Short cooldowns, a draft and shaped stages, for a couch.
    pub fn party() -> Self {
        Self::named("party").expect("a test parses every built-in rule set")
    }

    /// Warlock 0.99 as measured, with the spells and the shop of 1.02.
    pub fn classic() -> Self {
        Self::named("classic").expect("a test parses every built-in rule set")
    }

    /// Waves of foes for up to four warlocks together.
    pub fn siege() -> Self {
        Self::named("siege").expect("a test parses every built-in rule set")
    }

    /// The names of the built-in rule sets.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|(name, _)| *name)
    }

    /// The TOML of a built-in rule set, whatever the letter case of `name`.
    pub fn source(name: &str) -> Option<&'static str> {
        BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, text)| *text)
    }

    /// A built-in rule set.
    pub fn named(name: &str) -> Option<Self> {
        Self::parse(Self::source(name)?).ok()
    }

    /// Reads a rule file, refusing unknown keys and values out of range.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let mut rules = Self { text: text.into(), ..document::parse(text)? };
        let needed = [(Spell::Fireball, true), (Spell::Scourge, true), (Spell::Gust, rules.game.ghosts)];
        if let Some((spell, _)) = needed.iter().find(|(spell, needed)| *needed && !rules.spells.contains_key(spell)) {
            let cause = format!("there must be a table `spells.{}`", spell.name().to_lowercase());
            return Err(ParseError::at(text, text.find("[spells").unwrap_or(0), cause));
        }
        let (stage, place) = (rules.game.stage.get_ref(), rules.game.stage.span().start);
        *rules.game.stage.get_mut() =
            rules.find_stage(stage).map_err(|unknown| ParseError::at(text, place, unknown.0))?;
        rules.siege.resolve(text)?;
        Ok(rules.within_the_waves())
    }

    /// These rules, with `options` in force.
    pub fn with(mut self, options: &Options) -> Result<Self, UnknownName> {
        match options.stage.as_deref() {
            Some(EVERY_STAGE) if self.is_siege() => {}
            Some(hall) if self.is_siege() => self.siege.first_wave = self.first_wave_of(hall)?,
            Some(stage) => *self.game.stage.get_mut() = self.find_stage(stage)?,
            None => {}
        }
        self.siege.first_wave = options.wave.unwrap_or(self.siege.first_wave);
        self.siege.difficulty = options.difficulty.or(self.siege.difficulty);
        self.game.growth = options.growth.unwrap_or(self.game.growth);
        self.game.teams = options.teams.map_or(self.game.teams, |teams| u32::from(teams).min(MAX_SEATS as u32));
        self.rounds.count = options.rounds.map_or(self.rounds.count, |rounds| rounds.clamp(1, 99));
        Ok(self.within_the_waves())
    }

    fn within_the_waves(mut self) -> Self {
        if self.is_siege() {
            self.rounds.count = self.rounds.count.min(self.siege.waves().count() as u32);
            self.siege.first_wave = self.siege.first_wave.clamp(1, self.rounds.count);
        }
        self
    }

    fn first_wave_of(&self, hall: &str) -> Result<u32, UnknownName> {
        let found = self.halls().find(|(name, _)| name.eq_ignore_ascii_case(hall));
        found
            .map(|(_, wave)| wave)
            .ok_or_else(|| UnknownName(document::suggest("hall", hall, self.halls().map(|(name, _)| name))))
    }

    /// Those that are in force. Only a siege has a difficulty and a wave.
    pub fn options(&self) -> Options {
        let MatchRules { stage, growth, teams, .. } = &self.game;
        Options {
            stage: Some(if self.is_siege() { EVERY_STAGE } else { stage.get_ref() }.into()),
            growth: Some(*growth),
            rounds: Some(self.rounds.count),
            teams: Some(*teams as u8),
            difficulty: self.is_siege().then(|| self.siege.difficulty.unwrap_or(Level::Normal)),
            wave: self.is_siege().then_some(self.siege.first_wave),
        }
    }

    /// The names of its stages.
    pub fn stages(&self) -> impl Iterator<Item = &str> {
        self.stages.keys().map(String::as_str)
    }

    /// Whether all its warlocks are on one side, against foes.
    pub fn is_siege(&self) -> bool {
        !self.siege.halls.is_empty()
    }

    /// The names of a siege's halls, each with its first wave.
    pub fn halls(&self) -> impl Iterator<Item = (&str, u32)> {
        self.siege
            .halls
            .iter()
            .scan(1, |next, hall| Some((&*hall.name, std::mem::replace(next, *next + hall.waves.len() as u32))))
    }

    /// The name of a kind of foe, and advice on beating it.
    pub fn foe(&self, kind: usize) -> Option<[&str; 2]> {
        self.siege.kinds.get(kind).map(|kind| [&*kind.name, &*kind.hint])
    }

    /// How many warlocks a match holds.
    pub fn most_seats(&self) -> usize {
        if self.is_siege() { MAX_SIEGE_SEATS } else { MAX_SEATS }
    }

    /// How much larger than in the map its warlocks are drawn.
    pub fn warlock_size(&self) -> f32 {
        self.warlock.size
    }

    /// Whether slides and missiles are to be drawn in the original's jumps.
    pub fn is_jumpy(&self) -> bool {
        self.quirks.jumpy_drawing
    }

    /// Whether shots can be bent.
    pub fn has_curving(&self) -> bool {
        self.physics.curve_deg > 0.0
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The text and the options from which these very rules can be made again.
    pub(crate) fn recipe(&self) -> (&str, Options) {
        (self.text(), Options { wave: Some(self.first_round()), ..self.options() })
    }

    /// The number of the round that a match begins with.
    pub(crate) fn first_round(&self) -> u32 {
        self.siege.first_wave.max(1)
    }

    /// What every spell's cooldown is multiplied by.
    pub(crate) fn cooldown_scale(&self) -> f32 {
        if self.is_siege() { self.siege.quickening } else { 1.0 }
    }

    /// The team of one who asks for `wanted`.
    pub(crate) fn allowed_team(&self, wanted: u8) -> u8 {
        if self.is_siege() { 0 } else { wanted }
    }

    pub(crate) fn has_teams(&self) -> bool {
        self.game.teams >= 2
    }

    pub(crate) fn team_of(&self, seat: usize) -> u8 {
        (if self.has_teams() { seat % self.game.teams as usize } else { seat }) as u8
    }

    pub(crate) fn find_stage(&self, name: &str) -> Result<String, UnknownName> {
        let names = || self.stages().chain((!self.stages.is_empty()).then_some(EVERY_STAGE));
        let found = names().find(|known| known.eq_ignore_ascii_case(name));
        found.map(String::from).ok_or_else(|| UnknownName(document::suggest("stage", name, names())))
    }
}
