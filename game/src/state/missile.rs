//! Whatever a spell leaves in the world.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::body::BodyId;
use super::hit::Hit;
use crate::defs::rules::spells::Numbers;
use crate::defs::spell::Spell;
use crate::math::clock::{per_step, steps};

/// While there are this many, no more are made. Twelve warlocks with the built-in rules stay far below it.
pub(crate) const MAX_MISSILES: usize = 1024;

/// Which part of its spell a missile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Part {
    /// The shot that was cast.
    Shot,
    /// The shot after it has turned toward a new target.
    SecondLeg,
    /// The shot on its way back to its owner.
    Returning,
    /// An orb that throws shards.
    Source,
    /// One of the many missiles of a spray or a fan.
    Shard,
    /// An effect that goes wherever its owner does.
    Aura,
    /// A mark that stays on the ground.
    Mark,
    /// The far end of a link to its owner.
    Tether,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Missile {
    pub id: u32,
    pub spell: Spell,
    pub part: Part,
    /// The seat that it strikes for.
    pub owner: usize,
    pub numbers: Numbers,
    /// The tick on which it was made.
    pub launched: u32,
    pub position: Vec2,
    /// In units a step.
    pub velocity: Vec2,
    /// How far it moved on the latest step.
    pub flown: Vec2,
    /// How fast it turns, in radians a second.
    pub curve: f32,
    /// The steps that it has lasted.
    pub age: u32,
    /// The age at which it expires.
    pub life: u32,
    /// What it chases or is tied to.
    pub target: Option<Target>,
    /// A direction or an acceleration that its spell keeps.
    pub spell_vector: Vec2,
    pub ignores: Option<Ignored>,
    /// It has ended, and is removed at the end of the step.
    pub spent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Target {
    Body(BodyId),
    /// A pillar, by its id.
    Pillar(u32),
}

/// A body that a missile passes through.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Ignored {
    body: BodyId,
    until_age: u32,
}

impl Missile {
    /// Whether it is that part of `seat`'s `spell`, and is not spent.
    pub(crate) fn is(&self, seat: usize, spell: Spell, part: Part) -> bool {
        self.owner == seat && self.spell == spell && self.part == part && !self.spent
    }

    /// Makes it another part, which lasts for `seconds` more and flies straight.
    pub(crate) fn continue_as(&mut self, part: Part, seconds: f32) {
        self.part = part;
        self.life = self.age + steps(seconds);
        self.curve = 0.0;
    }

    /// `speed` is in units a second.
    pub(crate) fn head_for(&mut self, position: Vec2, speed: f32) {
        self.velocity = (position - self.position).normalize_or_zero() * per_step(speed);
    }

    pub(crate) fn ignore_for(&mut self, body: BodyId, seconds: f32) {
        self.ignores = Some(Ignored { body, until_age: self.age + steps(seconds) });
    }

    /// Makes it pass through `body` until it is told to ignore another.
    pub(crate) fn ignore(&mut self, body: BodyId) {
        self.ignores = Some(Ignored { body, until_age: u32::MAX });
    }

    pub(crate) fn is_ignoring(&self, body: BodyId) -> bool {
        self.ignores.is_some_and(|ignored| ignored.body == body && self.age < ignored.until_age)
    }

    /// What it does to a body that it strikes now.
    pub(crate) fn hit(&self) -> Hit {
        let Numbers { damage, push, lift, .. } = self.numbers;
        Hit { spell: Some(self.spell), by: Some(self.owner), from: self.position, damage, push, lift }
    }
}
