//! What becomes of a warlock's body. It darkens, lies for a while, and then sinks.

use cinderlock_game::sim::WarlockState;

use super::character_model::CharacterModel;
use crate::content::acts::Act;

const DARKENING_SECONDS: f32 = 2.0;
const DARKNESS: f32 = 0.45;
const LYING_SECONDS: f32 = 5.0;
const SINKING_SECONDS: f32 = 2.0;
const SINKING_DEPTH: f32 = 45.0;
/// A body in the hazard burns for this long.
const BURNING_SECONDS: f32 = 0.9;
// What floats on the hazard rises and falls by this much, at this many radians a second.
const BOB_HEIGHT: f32 = 2.5;
const BOB_RATE: f32 = 3.5;

/// While its warlock lives, it is not dark and not sunk.
pub(super) struct Corpse {
    dead_for: f32,
    /// Whether it died in the hazard.
    has_plunged: bool,
}

impl Corpse {
    pub(super) fn new(warlock: &WarlockState) -> Self {
        // A newcomer who waits for the next round has no body to show.
        Self { dead_for: if warlock.alive { 0.0 } else { LYING_SECONDS + SINKING_SECONDS }, has_plunged: false }
    }

    pub(super) fn die(&mut self, in_hazard: bool) {
        self.has_plunged = in_hazard;
    }

    pub(super) fn advance(&mut self, warlock: &WarlockState, model: &CharacterModel, seconds: f32) {
        if warlock.alive {
            *self = Self { dead_for: 0.0, has_plunged: false };
        } else if model.can_act(self.act()) {
            self.dead_for += seconds;
        } else {
            // With no sequence for this death, it sinks at once.
            self.dead_for = (self.dead_for + seconds).max(LYING_SECONDS);
        }
    }

    pub(super) fn act(&self) -> Act {
        if self.has_plunged { Act::Plunge } else { Act::Die }
    }

    pub(super) fn can_burn(&self) -> bool {
        self.dead_for < BURNING_SECONDS
    }

    /// How far it has gone, from 0 to 1.
    pub(super) fn sunk(&self) -> f32 {
        ((self.dead_for - LYING_SECONDS) / SINKING_SECONDS).clamp(0.0, 1.0)
    }

    /// How far below the ground it is drawn, at a size of 1.
    pub(super) fn depth(&self) -> f32 {
        let bob = if self.has_plunged { BOB_HEIGHT * (BOB_RATE * self.dead_for).sin() } else { 0.0 };
        SINKING_DEPTH * self.sunk() + bob
    }

    /// What is taken from its brightness. A hat that floats keeps its colour, to say whose it was.
    pub(super) fn darkness(&self) -> f32 {
        if self.has_plunged { 0.0 } else { DARKNESS * (self.dead_for / DARKENING_SECONDS).min(1.0) }
    }
}
