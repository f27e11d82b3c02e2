//! What happened during a tick, for sounds, effects and traces.

use glam::Vec2;
use serde::Serialize;

use crate::Spell;

/// Something that happened. Warlocks are named by their seats.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Event {
    /// The warlock faces its target, launches the spell and is locked in place.
    CastBegin { warlock: usize, spell: Spell },
    /// The cast point is over: the warlock is free, and the cooldown runs.
    CastEffect { warlock: usize, spell: Spell },
    /// A cast was ordered during its cooldown.
    CastRefused { warlock: usize, spell: Spell },
    /// A blow that came from the place `from` hurt and pushed the warlock.
    Hit { warlock: usize, by: Option<usize>, damage: f32, from: Vec2 },
    /// A missile met a warlock or another missile.
    Impact { spell: Spell, at: Vec2 },
    /// A missile reached the end of its range.
    Fizzle { spell: Spell, at: Vec2 },
    /// Two warlocks met and exchanged their knockback, closing at `speed` units a second.
    Bump { warlocks: [usize; 2], speed: f32 },
    /// Lava hurt the warlock.
    Burn { warlock: usize },
    /// The warlock died. The killer is whoever hit it last.
    Death { warlock: usize, killer: Option<usize> },
    /// The floor lost its outer tiles.
    FloorShrank,
    /// A round is over; nobody wins one that all die in.
    RoundEnd { winner: Option<usize> },
    /// Everyone is back on a whole floor. Rounds count from 1.
    RoundBegin { round: u32 },
    /// The match is over.
    MatchEnd { winner: usize },
}
