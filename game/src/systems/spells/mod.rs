//! What each spell does. A spell is a table in the rule files, a line in `defs::spell`, and a module here whose
//! `BEHAVIOUR` says how it differs from a straight shot.

mod boomerang;
mod bouncer;
mod drain;
mod entangle;
mod fire_spray;
mod fireball;
mod gravity;
mod gust;
mod homing;
mod lightning;
mod link;
mod meteor;
pub(crate) mod projectile;
mod rush;
mod scourge;
mod shield;
mod splitter;
mod swap;
mod teleport;
mod thrust;
mod time_shift;
mod wind_walk;

use glam::Vec2;

use crate::defs::rules::spells::Numbers;
use crate::defs::spell::Spell;
use crate::state::body::BodyId;
use crate::state::missile::{Missile, Part};
use crate::state::world::World;

/// Spells that deal damage over time do so once in this many steps.
const DAMAGE_INTERVAL: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Timing {
    /// The spell is launched, and then the caster stands locked.
    CastPoint,
    Instant,
    /// The caster stands for the spell's duration, and then it is launched. A click cancels it.
    WindUp,
}

/// What a bot uses a spell for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Shot,
    /// A shot that finds its own way.
    Seeker,
    /// It lands on a chosen point after its duration.
    Lob,
    /// It strikes all round the caster.
    Burst,
    /// It moves the caster at once.
    Blink,
    /// It carries the caster into an enemy.
    Charge,
    /// It trades the caster's position for another's.
    Swap,
    /// It hides the caster until it strikes.
    Ambush,
    /// It sends missiles back.
    Reflect,
    /// It undoes what happens next.
    Rewind,
    /// It softens hits.
    Absorb,
    /// It drags a target in, or the caster to a pillar.
    Pull,
    /// It holds a target where it is.
    Snare,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Targets {
    Nobody,
    Enemies,
    /// Everyone but the missile's owner.
    Others,
    Everyone,
}

/// What a missile collides with.
#[derive(Clone, Copy)]
pub(crate) struct CollisionMask {
    pub bodies: Targets,
    pub missiles: bool,
    pub shields: bool,
    /// Whether it meets pillars and walls.
    pub pillars: bool,
    /// Whether it bounces off those, and does not end.
    pub bounces: bool,
}

impl CollisionMask {
    const SOLID: Self = Self { bodies: Targets::Enemies, missiles: true, shields: true, pillars: true, bounces: false };
    const NONE: Self =
        Self { bodies: Targets::Nobody, missiles: false, shields: false, pillars: false, bounces: false };
}

/// A spell at the moment of its launch.
#[derive(Clone, Copy)]
pub(crate) struct CastContext {
    pub seat: usize,
    pub spell: Spell,
    pub numbers: Numbers,
    pub origin: Vec2,
    pub direction: Vec2,
    /// The distance to where it was aimed, cut to its range.
    pub distance: f32,
}

impl CastContext {
    fn target(&self) -> Vec2 {
        self.origin + self.direction * self.distance
    }
}

pub(crate) struct Behaviour {
    pub timing: Timing,
    pub purpose: Purpose,
    /// Whether it can be bent during its cast point, where the rules allow that.
    pub curves: bool,
    pub cast: fn(&mut World, &CastContext),
    /// Handles a press while the spell may still be at work, and returns whether it was.
    pub recast: fn(&mut World, usize) -> bool,
    pub collision_mask: fn(Part) -> CollisionMask,
    /// Runs before each step of a missile's flight.
    pub steer: fn(&mut World, &mut Missile),
    pub strike: fn(&mut World, &mut Missile, BodyId),
    /// It is given the pillar's index.
    pub meet_pillar: fn(&mut World, &mut Missile, usize),
    /// It is given the seat of the shield's owner.
    pub meet_shield: fn(&mut World, &mut Missile, usize),
    /// Runs when it meets another missile, at the given position.
    pub clash: fn(&mut World, &mut Missile, Vec2),
    pub expire: fn(&mut World, &mut Missile),
}

impl Behaviour {
    /// A straight shot. Spells say how they differ from it.
    const SHOT: Self = Self {
        timing: Timing::CastPoint,
        purpose: Purpose::Shot,
        curves: true,
        cast: |world, context| projectile::spawn(world, Missile::shot(context)),
        recast: |_, _| false,
        collision_mask: |_| CollisionMask::SOLID,
        steer: |_, _| {},
        strike: projectile::strike,
        meet_pillar: projectile::meet_pillar,
        meet_shield: projectile::reflect,
        clash: |world, missile, at| {
            missile.position = at;
            projectile::burst(world, missile);
        },
        expire: projectile::fizzle,
    };

    /// Something that a warlock does to itself, without breaking its stride.
    const fn on_self(purpose: Purpose, cast: fn(&mut World, &CastContext)) -> Self {
        Self {
            timing: Timing::Instant,
            purpose,
            curves: false,
            cast,
            collision_mask: |_| CollisionMask::NONE,
            expire: |_, missile| missile.spent = true,
            ..Self::SHOT
        }
    }
}

impl Spell {
    pub(crate) fn behaviour(self) -> &'static Behaviour {
        match self {
            Self::Gust => &gust::BEHAVIOUR,
            Self::Fireball => &fireball::BEHAVIOUR,
            Self::Scourge => &scourge::BEHAVIOUR,
            Self::Lightning => &lightning::BEHAVIOUR,
            Self::Homing => &homing::BEHAVIOUR,
            Self::Boomerang => &boomerang::BEHAVIOUR,
            Self::Teleport => &teleport::BEHAVIOUR,
            Self::Thrust => &thrust::BEHAVIOUR,
            Self::Swap => &swap::BEHAVIOUR,
            Self::Drain => &drain::BEHAVIOUR,
            Self::FireSpray => &fire_spray::BEHAVIOUR,
            Self::Bouncer => &bouncer::BEHAVIOUR,
            Self::Meteor => &meteor::BEHAVIOUR,
            Self::Splitter => &splitter::BEHAVIOUR,
            Self::WindWalk => &wind_walk::BEHAVIOUR,
            Self::Shield => &shield::BEHAVIOUR,
            Self::TimeShift => &time_shift::BEHAVIOUR,
            Self::Rush => &rush::BEHAVIOUR,
            Self::Link => &link::BEHAVIOUR,
            Self::Gravity => &gravity::BEHAVIOUR,
            Self::Entangle => &entangle::BEHAVIOUR,
        }
    }
}

/// Lets the spells and items that are at work react to the start of any cast.
pub(crate) fn on_any_cast(world: &mut World, seat: usize, spell: Spell) {
    wind_walk::on_any_cast(world, seat, spell);
    link::on_any_cast(world, seat, spell);
    scourge::on_any_cast(world, seat, spell);
}

/// Lets a spell save a warlock that has no health left, and returns whether one did.
pub(crate) fn prevent_death(world: &mut World, seat: usize) -> bool {
    time_shift::rewind_now(world, seat)
}
