//! Whatever a spell leaves in the world.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::body::BodyId;
use crate::defs::rules::spells::Numbers;
use crate::defs::spell::Spell;
use crate::math::clock::{per_step, steps};

/// While there are this many, no more are made. Twelve warlocks with the built-in rules stay far below it.
pub(crate) const MAX_MISSILES: usize = 1024;

/// Which part of its spell a missile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Part {
    /// What was cast.
    Shot,
    /// The same, after it has turned toward a new target.
    SecondLeg,
    /// On its way back to its owner.
    Returning,
    /// What throws the shards.
    Source,
    /// One of many.
    Shard,
    /// It goes wherever its owner does.
    Aura,
    /// It stays on the ground.
    Mark,
    /// The far end of a link to its owner.
    Tether,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Missile {
    pub id: u32,
    pub spell: Spell,
    pub part: Part,
    pub owner: usize,
    pub numbers: Numbers,
    pub launched: u32,
    pub position: Vec2,
    /// Units a step, like the next.
    pub velocity: Vec2,
    pub flown: Vec2,
    /// Radians a second.
    pub curve: f32,
    /// In steps, like the next.
    pub age: u32,
    pub life: u32,
    /// What it chases or is tied to.
    pub target: Option<Target>,
    /// A direction or an acceleration that its spell keeps.
    pub spell_vector: Vec2,
    /// One that it passes through until this age.
    pub ignores: Option<(BodyId, u32)>,
    pub spent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Target {
    Body(BodyId),
    Pillar(u32),
}

impl Missile {
    /// Goes on as another part, for `seconds` more.
    pub(crate) fn continue_as(&mut self, part: Part, seconds: f32) {
        (self.part, self.life, self.curve) = (part, self.age + steps(seconds), 0.0);
    }

    /// `speed` is in units a second.
    pub(crate) fn head_for(&mut self, place: Vec2, speed: f32) {
        self.velocity = (place - self.position).normalize_or_zero() * per_step(speed);
    }
}
