//! A rule set: its numbers, spells, items, stages and foes.
//!
//! ```text
//! files ─ extends ─> layers ─ document ─> one tree ─ compile ─> Rules
//! ```
//!
//! Files are merged, checked and compiled once. A field is named as its key is, and its doc comment is the text of the
//! reference. Times are held in ticks, except those of spells. Whatever the numbers, every round ends: time takes the
//! whole floor, and the lava then grows until nothing outlasts it.

mod built_in;
mod compile;
mod content;
mod document;
pub(crate) mod extends;
pub(crate) mod growth;
mod hall_map;
mod levels;
pub(crate) mod load;
mod new_names;
mod options;
pub(crate) mod parts;
pub(crate) mod party;
pub(crate) mod playable;
#[cfg(feature = "schema")]
mod schema;
pub(crate) mod schools;
pub(crate) mod seats;
pub(crate) mod siege;
pub(crate) mod spells;
pub(crate) mod stages;
pub(crate) mod statuses;
pub(crate) mod tables;
pub(crate) mod trial;
pub(crate) mod unknown_name;
pub(crate) mod upgrade;

use std::collections::BTreeMap;
use std::sync::Arc;

use cinderlock_tables::{Fault, Node};
use content::Content;
use document::Document;
use growth::{DraftRules, ShopRules};
pub use options::Options;
use party::{BotRules, ModeRules, PickupRules, SuddenDeathRules};
use schools::Schools;
use seats::SeatRules;
use siege::SiegeRules;
use stages::Stage;
use tables::{
    ArenaRules, Growth, LavaRules, Loadout, MatchRules, PhysicsRules, PillarRules, Quirks, RoundRules, ScoreRules,
    WardRules, WarlockRules,
};
use trial::TrialRules;

use super::game_mode::{GameMode, Variant};
use super::seats::{MAX_SEATS, MAX_SIEGE_SEATS};
use crate::math::hash;

/// Given as a stage's name, this asks for another stage in each round.
pub const EVERY_STAGE: &str = "all";

const MAX_ROUNDS: u32 = 99;

/// A rule set, with all its layers merged.
#[derive(Clone, Debug)]
pub struct Rules {
    pub(crate) game: MatchRules,
    pub(crate) quirks: Quirks,
    pub(crate) warlock: WarlockRules,
    pub(crate) physics: PhysicsRules,
    pub(crate) arena: ArenaRules,
    pub(crate) lava: LavaRules,
    pub(crate) pillars: PillarRules,
    pub(crate) rounds: RoundRules,
    pub(crate) score: ScoreRules,
    pub(crate) draft: DraftRules,
    pub(crate) shop: ShopRules,
    pub(crate) loadout: Loadout,
    pub(crate) ward: WardRules,
    pub(crate) modes: ModeRules,
    pub(crate) pickups: PickupRules,
    pub(crate) sudden_death: SuddenDeathRules,
    pub(crate) bots: BotRules,
    pub(crate) seats: Vec<SeatRules>,
    pub(crate) trial: Option<TrialRules>,
    /// Those that are not banned.
    pub(crate) stages: BTreeMap<String, Stage>,
    pub(crate) siege: SiegeRules,
    schools: Schools,
    pub(crate) content: Arc<Content>,
    /// What they were compiled from, to be printed or to take more layers.
    document: Arc<Document>,
    document_hash: u64,
    file_warnings: Arc<[Fault]>,
    /// The wave that was asked for as the first, if the siege ends before it.
    missing_wave: Option<u32>,
}

impl Rules {
    /// Each way in which a match will differ from what the file and the options ask for, in words for the player.
    ///
    /// One that is about a place in a file begins with that.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::from_iter(self.file_warnings.iter().map(Fault::to_string));
        let first = self.first_round();
        let waves = self.siege.waves().count();
        if waves > MAX_ROUNDS as usize {
            warnings.push(format!("the halls have {waves} waves, but no siege goes on after wave {MAX_ROUNDS}"));
        }
        if let Some(wave) = self.missing_wave {
            warnings.push(format!("wave {wave} is past the last, so the siege begins with wave {first}"));
        }
        if !self.is_siege() && first > 1 {
            warnings.push(format!("only a siege has waves, so wave {first} is taken for round {first}"));
        }
        warnings
    }

    /// The names of the stages.
    pub fn stages(&self) -> impl Iterator<Item = &str> {
        self.stages.keys().map(String::as_str)
    }

    /// What wins a round.
    pub fn mode(&self) -> GameMode {
        self.game.mode
    }

    /// Whether `variant` is on.
    pub fn has_variant(&self, variant: Variant) -> bool {
        self.game.variants.contains(&variant)
    }

    /// Whether all the warlocks are on one side, against foes.
    pub fn is_siege(&self) -> bool {
        !self.siege.halls.is_empty()
    }

    /// The names of a siege's halls, each with the number of its first wave.
    pub fn halls(&self) -> impl Iterator<Item = (&str, u32)> {
        let halls = &self.siege.halls;
        halls.iter().enumerate().map(|(index, hall)| {
            let earlier_waves: usize = halls[..index].iter().map(|earlier| earlier.waves.len()).sum();
            (hall.name.as_str(), earlier_waves as u32 + 1)
        })
    }

    /// The name of a kind of foe, and advice on beating it.
    pub fn foe(&self, kind: usize) -> Option<[&str; 2]> {
        self.siege.kinds.get(kind).map(|kind| [&*kind.name, &*kind.hint])
    }

    /// How many warlocks a match holds.
    pub fn most_seats(&self) -> usize {
        match &self.trial {
            Some(trial) => 1 + trial.targets.len(),
            None if self.is_siege() => MAX_SIEGE_SEATS,
            None => MAX_SEATS,
        }
    }

    /// How much larger than in the original map warlocks are drawn.
    pub fn warlock_size(&self) -> f32 {
        self.warlock.size
    }

    /// Whether slides and missiles are to be drawn in the original's jumps.
    pub fn is_jumpy(&self) -> bool {
        self.quirks.jumpy_drawing
    }

    /// Whether the clock of a shop can be stopped, for one who plays alone.
    pub fn shop_waits(&self) -> bool {
        self.shop.waits
    }

    /// Whether shots can be bent.
    pub fn has_curving(&self) -> bool {
        self.physics.curve_deg > 0.0
    }

    /// A hash of what they say, options included. Comments, the order of keys and the split into layers play no part.
    pub fn hash(&self) -> u64 {
        hash::stable_hash(&(self.document_hash, self.options_in_full()))
    }

    /// The merged files.
    pub(crate) fn tree(&self) -> &Node {
        &self.document.tree
    }

    /// The number of the round that a match begins with.
    pub(crate) fn first_round(&self) -> u32 {
        self.siege.first_wave.max(1)
    }

    /// How warlocks come by their spells, once the variants have had their say.
    pub(crate) fn growth(&self) -> Growth {
        let is_dealt = self.has_variant(Variant::RandomSpells) || self.has_variant(Variant::Mirror);
        if is_dealt { Growth::Random } else { self.game.growth }
    }

    /// In units a second squared.
    pub(crate) fn gravity(&self) -> f32 {
        const LOW_GRAVITY: f32 = 0.35;
        self.physics.gravity * if self.has_variant(Variant::LowGravity) { LOW_GRAVITY } else { 1.0 }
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
}
