//! What happened during a tick.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::content::Breed;
use super::spell::Spell;
use super::view::{View, view_enum};
use crate::defs::kinds::{Feat, FixtureKind, PickupKind};
use crate::sim;

view_enum! {
    /// Something that happened.
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Event {
        CastBegin { warlock: usize, spell: Spell },
        CastEffect { warlock: usize, spell: Spell },
        CastRefused { warlock: usize, spell: Spell },
        Hit { warlock: usize, by: Option<usize>, spell: Option<Spell>, damage: f32, from: Vec2 },
        Impact { spell: Spell, at: Vec2 },
        Fizzle { spell: Spell, at: Vec2 },
        Blast { spell: Option<Spell>, at: Vec2, radius: f32 },
        Beam { spell: Spell, from: Vec2, to: Vec2 },
        Blink { warlock: usize, spell: Spell, from: Vec2, to: Vec2 },
        Reflect { warlock: usize, at: Vec2 },
        Heal { warlock: usize, amount: f32 },
        Bump { warlocks: [usize; 2], speed: f32 },
        Rebound { warlock: usize, at: Vec2, speed: f32 },
        Landed { warlock: usize },
        Burn { warlock: usize },
        Death { warlock: usize, killer: Option<usize>, assistant: Option<usize>, in_lava: bool },
        PillarFell { at: Vec2, burst: bool },
        FloorShrank,
        Acquired { warlock: usize },
        RoundBegin { round: u32 },
        RoundEnd { winner: Option<usize> },
        MatchEnd { winner: usize },
        FoeHit { foe: u32, at: Vec2, damage: f32 },
        FoeDeath { foe: u32, breed: Breed, at: Vec2, in_lava: bool },
        FoeAttack { breed: Breed, at: Vec2 },
        Enraged { breed: Breed, at: Vec2 },
        Crash { at: Vec2, speed: f32 },
        Eruption { breed: Breed, at: Vec2, radius: f32 },
        Revived { warlock: usize, by: usize },
        FixtureWarned { fixture: u32, kind: FixtureKind, at: Vec2 },
        FixtureActed { fixture: u32, kind: FixtureKind, at: Vec2 },
        Warp { warlock: Option<usize>, from: Vec2, to: Vec2 },
        PickupAnnounced { kind: PickupKind, at: Vec2 },
        PickupTaken { warlock: usize, kind: PickupKind, at: Vec2 },
        CallOut { warlock: usize, feat: Feat, count: u32 },
        SuddenDeath,
        Respawn { warlock: usize },
        HillTaken { warlock: usize },
    }
}
