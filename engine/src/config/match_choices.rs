//! What has been chosen in the lobby for the match, for the next start of the game.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use cinderlock_game::{GameMode, Growth, Level, MAX_SEATS, Options, Rival, Variant, find_name};
use cinderlock_session::Seat;
use serde::{Deserialize, Serialize};

use super::config_file::ConfigFormat;

/// What the game accepts.
const HANDICAPS: RangeInclusive<i8> = -75..=100;

/// It holds only what was changed, so the rest follows the rule sets and the command line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct MatchChoices {
    version: u32,
    /// The key of the title's entry that was played last.
    pub played: Option<String>,
    /// The name of a built-in rule set.
    pub rules: Option<String>,
    /// The ticked packs, in order: each a name in the packs folder, or a whole path.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub packs: Vec<String>,
    /// The biome that every stage is set in, in place of its own.
    pub biome: Option<String>,
    /// Whether the number of bots follows the number of people.
    pub bots_fill: bool,
    pub bots: Option<Vec<SavedBot>>,
    /// By the name of the rule set, for five rounds of one are not five of another.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub options: BTreeMap<String, SavedOptions>,
}

impl Default for MatchChoices {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            played: None,
            rules: None,
            packs: Vec::new(),
            biome: None,
            bots_fill: false,
            bots: None,
            options: BTreeMap::new(),
        }
    }
}

impl MatchChoices {
    pub(crate) fn path(folder: &Path) -> PathBuf {
        folder.join(Self::FILE)
    }
}

impl ConfigFormat for MatchChoices {
    const FILE: &str = "match.toml";
    const VERSION: u32 = 2;

    fn sanitise(&mut self) {
        self.version = Self::VERSION;
        for bot in self.bots.iter_mut().flatten() {
            bot.team = bot.team.map(|team| team.clamp(1, MAX_SEATS as u8));
            bot.handicap = bot.handicap.clamp(*HANDICAPS.start(), *HANDICAPS.end());
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SavedBot {
    /// With none, one is drawn in each lobby.
    rival: Option<String>,
    level: Level,
    /// Counted from 1, as the lobby shows it.
    team: Option<u8>,
    handicap: i8,
}

impl Default for SavedBot {
    fn default() -> Self {
        Self { rival: None, level: Level::Normal, team: None, handicap: 0 }
    }
}

impl SavedBot {
    pub(crate) fn of(seat: &Seat) -> Self {
        let level = seat.bot_level().unwrap_or(Level::Normal);
        let rival = seat.rival().map(|rival| rival.name.clone());
        Self { rival, level, team: seat.team.map(|team| team + 1), handicap: seat.handicap }
    }

    /// The name of its rival, as the game spells it.
    pub(crate) fn rival(&self) -> Result<Option<&'static str>, String> {
        let find = |typed| find_name("rival", typed, Rival::all().iter().map(|rival| &*rival.name));
        self.rival.as_deref().map(find).transpose().map_err(|unknown| unknown.to_string())
    }

    pub(crate) fn seat(&self) -> Seat {
        let mut seat = Seat::bot(self.level);
        seat.name = self.rival().ok().flatten().unwrap_or_default().into();
        seat.team = self.team.map(|team| team.saturating_sub(1));
        seat.handicap = self.handicap;
        seat
    }
}

/// The game's [`Options`], which would take a misspelt key without a word.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SavedOptions {
    mode: Option<GameMode>,
    variants: Option<Vec<Variant>>,
    pickups: Option<bool>,
    stage: Option<String>,
    growth: Option<Growth>,
    rounds: Option<u32>,
    teams: Option<u8>,
    difficulty: Option<Level>,
    wave: Option<u32>,
    schools: Option<u8>,
    fixed_schools: Option<Vec<String>>,
    banned_schools: Option<Vec<String>>,
    banned_spells: Option<Vec<String>>,
}

type NameList = fn(&mut Options) -> &mut Option<Vec<String>>;

impl SavedOptions {
    /// Takes whatever `changes` sets.
    pub(crate) fn merge(&mut self, changes: &Options) {
        self.mode = changes.mode.or(self.mode);
        self.variants = changes.variants.clone().or(self.variants.take());
        self.pickups = changes.pickups.or(self.pickups);
        self.stage = changes.stage.clone().or(self.stage.take());
        self.growth = changes.growth.or(self.growth);
        self.rounds = changes.rounds.or(self.rounds);
        self.teams = changes.teams.or(self.teams);
        self.difficulty = changes.difficulty.or(self.difficulty);
        self.wave = changes.wave.or(self.wave);
        self.schools = changes.schools.or(self.schools);
        self.fixed_schools = changes.fixed_schools.clone().or(self.fixed_schools.take());
        self.banned_schools = changes.banned_schools.clone().or(self.banned_schools.take());
        self.banned_spells = changes.banned_spells.clone().or(self.banned_spells.take());
    }

    /// Keeps the names of schools and spells that `fits` accepts. It gets each as an option of its own, with its key.
    pub(crate) fn retain_names(&mut self, mut fits: impl FnMut(&'static str, &Options) -> bool) {
        let lists: [(_, _, NameList); 3] = [
            ("fixed_schools", &mut self.fixed_schools, |options| &mut options.fixed_schools),
            ("banned_schools", &mut self.banned_schools, |options| &mut options.banned_schools),
            ("banned_spells", &mut self.banned_spells, |options| &mut options.banned_spells),
        ];
        for (key, names, list_in) in lists {
            let Some(names) = names else { continue };
            names.retain(|name| {
                let mut only = Options::default();
                *list_in(&mut only) = Some(vec![name.clone()]);
                fits(key, &only)
            });
        }
    }

    /// Each option on its own, with its key, so that one that no longer fits costs none of the others.
    pub(crate) fn each(&self) -> [(&'static str, Options); 13] {
        let only = |set: &dyn Fn(&mut Options)| {
            let mut options = Options::default();
            set(&mut options);
            options
        };
        [
            ("mode", only(&|options| options.mode = self.mode)),
            ("variants", only(&|options| options.variants.clone_from(&self.variants))),
            ("pickups", only(&|options| options.pickups = self.pickups)),
            ("stage", only(&|options| options.stage.clone_from(&self.stage))),
            ("growth", only(&|options| options.growth = self.growth)),
            ("rounds", only(&|options| options.rounds = self.rounds)),
            ("teams", only(&|options| options.teams = self.teams)),
            ("difficulty", only(&|options| options.difficulty = self.difficulty)),
            ("wave", only(&|options| options.wave = self.wave)),
            ("schools", only(&|options| options.schools = self.schools)),
            ("fixed_schools", only(&|options| options.fixed_schools.clone_from(&self.fixed_schools))),
            ("banned_schools", only(&|options| options.banned_schools.clone_from(&self.banned_schools))),
            ("banned_spells", only(&|options| options.banned_spells.clone_from(&self.banned_spells))),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_either_version_opens_whole_and_is_written_as_version_2() {
        for text in
            [include_str!("../../tests/fixtures/match-v1.toml"), include_str!("../../tests/fixtures/match-v2.toml")]
        {
            let mut choices: MatchChoices = toml::from_str(text).unwrap();
            choices.sanitise();
            let expected = text.replace("version = 1", "version = 2");
            assert_eq!(toml::Table::try_from(&choices).unwrap(), expected.parse().unwrap());
        }
    }
}
