//! Spells. Each is a row of numbers in the rule file, a line in the list below, and one module of behaviour.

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

/// Spells that hurt for as long as they last do so once in this many steps.
const STEPS_PER_BEAT: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Timing {
    /// It goes, and then the caster stands locked.
    CastPoint,
    Instant,
    /// The caster stands for its duration, and then it goes. A click cancels it.
    WindUp,
}

/// What a bot uses it for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Shot,
    /// A shot that finds its own way.
    Seeker,
    /// It lands on a place after its duration.
    Lob,
    /// It strikes all round the caster.
    Burst,
    Leap,
    Charge,
    Trade,
    Ambush,
    Reflect,
    Rewind,
    Brace,
    Pull,
    /// It holds a target where it is.
    Snare,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Targets {
    Nobody,
    Enemies,
    /// All but its owner.
    Others,
    Everyone,
}

/// What a missile takes notice of.
#[derive(Clone, Copy)]
pub(crate) struct CollisionMask {
    pub warlocks: Targets,
    pub missiles: bool,
    pub shields: bool,
    /// And walls, like the next.
    pub pillars: bool,
    pub bounces: bool,
}

impl CollisionMask {
    const SOLID: Self =
        Self { warlocks: Targets::Enemies, missiles: true, shields: true, pillars: true, bounces: false };
    const NONE: Self =
        Self { warlocks: Targets::Nobody, missiles: false, shields: false, pillars: false, bounces: false };
}

/// A spell at the moment that it goes.
#[derive(Clone, Copy)]
pub(crate) struct CastContext {
    pub seat: usize,
    pub spell: Spell,
    pub numbers: Numbers,
    pub origin: Vec2,
    pub direction: Vec2,
    /// To where it was aimed, within its range.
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
    pub curves: bool,
    pub cast: fn(&mut World, &CastContext),
    /// A press while it is still at work. Says whether it was.
    pub recast: fn(&mut World, usize) -> bool,
    pub collision_mask: fn(Part) -> CollisionMask,
    /// Before each step.
    pub steer: fn(&mut World, &mut Missile),
    pub strike: fn(&mut World, &mut Missile, BodyId),
    pub meet_pillar: fn(&mut World, &mut Missile, usize),
    pub meet_shield: fn(&mut World, &mut Missile, usize),
    /// With another missile, at that place.
    pub clash: fn(&mut World, &mut Missile, Vec2),
    pub expire: fn(&mut World, &mut Missile),
}

impl Behaviour {
    /// A straight shot. Spells say how they differ from it.
    const SHOT: Self = Self {
        timing: Timing::CastPoint,
        purpose: Purpose::Shot,
        curves: true,
        cast: |world, casting| projectile::spawn(world, Missile::shot(casting)),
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

    /// Whether it can be bent during its cast point, where the rules allow that.
    pub(crate) fn curves(self) -> bool {
        self.behaviour().curves
    }
}

/// What beginning any cast does to spells and items that are at work.
pub(crate) fn notice_cast(world: &mut World, seat: usize, spell: Spell) {
    wind_walk::notice_cast(world, seat, spell);
    link::notice_cast(world, seat, spell);
    scourge::notice_cast(world, seat, spell);
}

/// Says whether something has saved a warlock that has no health left.
pub(crate) fn cheat_death(world: &mut World, seat: usize) -> bool {
    time_shift::rewind_now(world, seat)
}
