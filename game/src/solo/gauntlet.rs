//! A run of ten fights against rivals, with three lives.

use cinderlock_tables::{Faults, SourceFile};
use serde::{Deserialize, Serialize};

use super::savings::{SavedSpell, Savings};
use crate::bot::rivals::Rival;
use crate::defs::level::Level;
use crate::defs::rules::{Rules, extends};
use crate::defs::spell::Slot;
use crate::snapshot::Snapshot;
use crate::state::phase::Phase;

/// What makes a party's rules those of a fight: a draft, and then the first side to win two rounds.
const FIGHT: &str = "
draft.only_once = true
rounds = { count = 3, to_win = 2 }
score = { kill = 0, assist = 0, round = 1 }

[match]
growth = 'draft'
mode = 'rounds'
variants = []
teams = 0
schools = 0
evens_teams = true
";

/// A run between two fights. It holds no ids, so it may be stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gauntlet {
    /// It is short enough for any format that has whole numbers.
    seed: u32,
    difficulty: Level,
    wins: u32,
    losses: u32,
    players: Vec<Savings>,
}

/// One fight of a run.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Fight {
    /// Who is fought, on its own stage. Its seat comes after the players'.
    pub rival: &'static Rival,
    /// How well it plays.
    pub level: Level,
    /// Whether it is a giant.
    pub is_giant: bool,
}

impl Gauntlet {
    /// How many fights a run has.
    pub const FIGHTS: u32 = 10;
    /// How many it may lose, the last of which ends it.
    pub const LIVES: u32 = 3;

    /// A run for one player or two. Its rivals follow from `seed` alone.
    pub fn new(difficulty: Level, players: usize, seed: u32) -> Self {
        Self { seed, difficulty, wins: 0, losses: 0, players: vec![Savings::default(); players.clamp(1, 2)] }
    }

    /// The seed of the day in which these seconds since 1970 fall. A day is that of UTC, so it is the same everywhere.
    pub fn seed_of_the_day(seconds: u64) -> u32 {
        (seconds / (24 * 60 * 60)) as u32
    }

    /// The seed that it began from.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// How hard it is. It tells three levels apart: easy, normal and hard.
    pub fn difficulty(&self) -> Level {
        self.difficulty
    }

    /// What each player has drafted.
    pub fn players(&self) -> &[Savings] {
        &self.players[..self.players.len().min(2)]
    }

    /// How many fights have been won.
    pub fn wins(&self) -> u32 {
        self.wins.min(Self::FIGHTS)
    }

    /// How many lives are left.
    pub fn lives(&self) -> u32 {
        Self::LIVES.saturating_sub(self.losses)
    }

    /// All its fights, in order.
    pub fn fights(&self) -> impl Iterator<Item = Fight> + use<> {
        use Level::*;
        let levels = match self.difficulty {
            Novice | Easy => [Novice, Novice, Novice, Easy, Easy, Easy, Easy, Easy, Easy, Easy],
            Normal => [Easy, Easy, Easy, Easy, Normal, Normal, Normal, Normal, Normal, Normal],
            Hard | Master => [Normal, Normal, Normal, Hard, Hard, Hard, Hard, Master, Master, Hard],
        };
        let fight = |((rival, level), number)| Fight { rival, level, is_giant: number == Self::FIGHTS };
        Rival::drawn(self.seed.into()).zip(levels).zip(1..).map(fight)
    }

    /// The fight that is due, unless the run has been won or lost.
    pub fn next_fight(&self) -> Option<Fight> {
        self.fights().nth(self.wins as usize).filter(|_| self.lives() > 0 && !self.players.is_empty())
    }

    /// The seed of the match for the fight that is due. A fight that is tried again has another.
    pub fn match_seed(&self) -> u64 {
        u64::from(self.seed) << 16 | u64::from(self.wins()) << 8 | u64::from(self.lives())
    }

    /// The rules of `fight`, laid over a party's. The players are one team, and the rival is another.
    pub fn rules(&self, party: &Rules, fight: Fight) -> Result<Rules, Faults> {
        let has_stage = party.stages().any(|stage| stage == fight.rival.stage);
        let stage = if has_stage { format!("stage = '{}'", fight.rival.stage) } else { String::new() };
        let seats = [self.players(), &[self.kit_of_rival(party, fight)]].concat();
        let layers = [SourceFile::new("the gauntlet", format!("{FIGHT}{stage}")), Savings::layer(&seats)];
        party.with_layers(&layers, &mut extends::no_files)
    }

    /// It has a spell of its own school for each two fights that have been won, and drafts one more.
    fn kit_of_rival(&self, rules: &Rules, fight: Fight) -> Savings {
        /// The giant is this much more than a match for the players.
        const GIANT: f32 = 1.3;
        let of_its_school =
            |&slot| rules.spells_in(slot).find(|&spell| rules.school(spell) == Some(&fight.rival.schools[0]));
        let spells = Slot::COLUMNS.iter().filter_map(of_its_school).take(1 + self.wins() as usize / 2);
        let saved =
            |spell| SavedSpell { spell: rules.key(spell).into(), level: 1 + self.wins() as u8 / 5, twist: None };
        let giant = if fight.is_giant { GIANT * self.players().len() as f32 } else { 0.0 };
        Savings { spells: spells.map(saved).collect(), giant, ..Savings::default() }
    }

    /// Counts a fight by its last snapshot. One that was left before its end is lost. What was drafted is kept.
    pub fn count(&mut self, rules: &Rules, end: &Snapshot) {
        let players = self.players().len().min(end.kits.len());
        match end.progress.phase {
            Phase::MatchOver { winner } if winner < players => self.wins = self.wins() + 1,
            _ => self.losses = self.losses.min(Self::LIVES) + 1,
        }
        for seat in 0..players {
            self.players[seat] = Savings { points: 0, ..Savings::of(rules, end, seat) };
        }
    }
}
