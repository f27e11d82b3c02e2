//! What happened during a tick, for sounds, effects and traces.

use std::mem::{Discriminant, discriminant};

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::ids::{BreedId, SpellId};
use super::kinds::{Feat, FixtureKind, PickupKind};

/// Something that happened. Warlocks are named by their seats.
// Version 1 recordings hold an event by its position here, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Event {
    /// The warlock faces its target and casts, or begins to wind up.
    CastBegin { warlock: usize, spell: SpellId },
    /// The cast point or the wind-up is over: the warlock is free, and the cooldown runs.
    CastEffect { warlock: usize, spell: SpellId },
    /// A cast was ordered during its cooldown, or of a spell that the warlock lacks.
    CastRefused { warlock: usize, spell: SpellId },
    /// A hit that came from the position `from` hurt and pushed the warlock.
    Hit { warlock: usize, by: Option<usize>, spell: Option<SpellId>, damage: f32, from: Vec2 },
    /// A missile met a warlock, a pillar or another missile.
    Impact { spell: SpellId, at: Vec2 },
    /// A missile reached the end of its range.
    Fizzle { spell: SpellId, at: Vec2 },
    /// A spell, or else a pillar, struck a whole area.
    Blast { spell: Option<SpellId>, at: Vec2, radius: f32 },
    /// A spell's ray flashed from one position to another.
    Beam { spell: SpellId, from: Vec2, to: Vec2 },
    /// The warlock was moved at once.
    Blink { warlock: usize, spell: SpellId, from: Vec2, to: Vec2 },
    /// Something met the warlock's shield.
    Reflect { warlock: usize, at: Vec2 },
    /// A spell gave the warlock health.
    Heal { warlock: usize, amount: f32 },
    /// Two warlocks met and exchanged their knockback, closing at `speed` units a second.
    Bump { warlocks: [usize; 2], speed: f32 },
    /// The warlock bounced off a pillar or a wall.
    Rebound { warlock: usize, at: Vec2, speed: f32 },
    /// The warlock came down from the air.
    Landed { warlock: usize },
    /// Lava hurt the warlock.
    Burn { warlock: usize },
    /// The warlock died. The killer is the enemy that touched it last.
    Death { warlock: usize, killer: Option<usize>, assistant: Option<usize>, in_lava: bool },
    /// A pillar burst, or else sank with its ground.
    PillarFell { at: Vec2, burst: bool },
    /// Part of the floor sank.
    FloorShrank,
    /// The warlock took a card or bought something.
    Acquired { warlock: usize },
    /// The fight begins. Rounds count from 1.
    RoundBegin { round: u32 },
    /// A round is over; nobody wins one that all die in.
    RoundEnd { winner: Option<usize> },
    /// The match is over.
    MatchEnd { winner: usize },
    /// A siege's foe was hurt.
    FoeHit { foe: u32, at: Vec2, damage: f32 },
    /// A foe died. Its body may slide on.
    FoeDeath { foe: u32, breed: BreedId, at: Vec2, in_lava: bool },
    /// A foe began to wind up.
    FoeAttack { breed: BreedId, at: Vec2 },
    /// A boss entered its next phase.
    Enraged { breed: BreedId, at: Vec2 },
    /// A sliding foe met a wall or another, at `speed` units a second.
    Crash { at: Vec2, speed: f32 },
    /// A foe's mark was struck, or its bolt ended.
    Eruption { breed: BreedId, at: Vec2, radius: f32 },
    /// The friend `by` brought the warlock back.
    Revived { warlock: usize, by: usize },
    /// A fixture is about to turn, break, rise or sink.
    FixtureWarned { fixture: u32, kind: FixtureKind, at: Vec2 },
    /// A fixture turned, broke or sank, or a bumper threw something back.
    FixtureActed { fixture: u32, kind: FixtureKind, at: Vec2 },
    /// A warlock, or else a missile or a foe, went through a portal or blinked like one.
    Warp { warlock: Option<usize>, from: Vec2, to: Vec2 },
    /// A pickup began to fall.
    PickupAnnounced { kind: PickupKind, at: Vec2 },
    /// The warlock took a pickup.
    PickupTaken { warlock: usize, kind: PickupKind, at: Vec2 },
    /// The warlock did something worth telling. `count` is the kills of a multi-kill or a spree.
    CallOut { warlock: usize, feat: Feat, count: u32 },
    /// Sudden death began.
    SuddenDeath,
    /// The warlock came back from the dead by itself.
    Respawn { warlock: usize },
    /// The warlock's side began to hold the hill alone.
    HillTaken { warlock: usize },
}

/// What an event is and who is in it, without where or how hard. A wrong guess changes those, and not the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EventKey(Discriminant<Event>, [usize; 2]);

impl Event {
    /// Its key. Events with the same key and nearly the same tick are one event, seen in two runs of a match.
    pub fn key(&self) -> EventKey {
        use Event::*;
        let optional = |spell: Option<SpellId>| spell.map_or(usize::MAX, SpellId::index);
        let sources = match *self {
            CastBegin { warlock, spell }
            | CastEffect { warlock, spell }
            | CastRefused { warlock, spell }
            | Blink { warlock, spell, .. } => [warlock, spell.index()],
            Hit { warlock, spell, .. } => [warlock, optional(spell)],
            Impact { spell, .. } | Fizzle { spell, .. } | Beam { spell, .. } => [spell.index(), 0],
            Blast { spell, .. } => [optional(spell), 0],
            Reflect { warlock, .. }
            | Heal { warlock, .. }
            | Rebound { warlock, .. }
            | Landed { warlock }
            | Burn { warlock }
            | Death { warlock, .. }
            | Acquired { warlock }
            | Revived { warlock, .. }
            | Respawn { warlock }
            | HillTaken { warlock } => [warlock, 0],
            FixtureWarned { fixture, .. } | FixtureActed { fixture, .. } => [fixture as usize, 0],
            Warp { warlock, .. } => [warlock.unwrap_or(usize::MAX), 0],
            PickupAnnounced { kind, .. } => [kind as usize, 0],
            PickupTaken { warlock, kind, .. } => [warlock, kind as usize],
            CallOut { warlock, feat, .. } => [warlock, feat as usize],
            SuddenDeath => [0, 0],
            Bump { warlocks, .. } => warlocks,
            FoeHit { foe, .. } | FoeDeath { foe, .. } => [foe as usize, 0],
            FoeAttack { breed, .. } | Enraged { breed, .. } | Eruption { breed, .. } => [breed.index(), 0],
            PillarFell { .. } | FloorShrank | RoundBegin { .. } | RoundEnd { .. } | MatchEnd { .. } | Crash { .. } => {
                [0, 0]
            }
        };
        EventKey(discriminant(self), sources)
    }
}
