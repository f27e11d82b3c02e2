//! What spells build their missiles from: launching, finding what is in the way, and the usual outcomes.

use glam::Vec2;

use super::{CastContext, CollisionMask, Targets};
use crate::defs::event::Event;
use crate::defs::spell::Spell;
use crate::math::clock::{per_step, steps};
use crate::math::float::Bounds;
use crate::math::geometry;
use crate::state::body::{Body, BodyId};
use crate::state::floor::Floor;
use crate::state::missile::{MAX_MISSILES, Missile, Part};
use crate::state::world::World;
use crate::systems::damage::{self, Blast};

/// A missile meets a tilted wall this far beyond its foot.
const WALL_DEPTH: f32 = 70.0;
/// A returning missile is caught within this of its owner.
const CATCH_RADIUS: f32 = 75.0;

/// What a missile runs into.
#[derive(Clone, Copy)]
pub(crate) enum Obstacle {
    /// The shield of the warlock in this seat.
    Shield(usize),
    Body(BodyId),
    /// The pillar with this index.
    Pillar(usize),
    Wall {
        normal: Vec2,
    },
}

impl Missile {
    /// A shot that flies straight from the caster, for the spell's whole range.
    pub(super) fn shot(context: &CastContext) -> Self {
        let CastContext { seat, spell, numbers, origin, direction, .. } = *context;
        Self {
            id: 0,
            spell,
            part: Part::Shot,
            owner: seat,
            numbers,
            launched: 0,
            position: origin,
            velocity: direction * per_step(numbers.speed),
            flown: Vec2::ZERO,
            curve: 0.0,
            age: 0,
            life: steps(numbers.range / numbers.speed),
            target: None,
            spell_vector: Vec2::ZERO,
            ignores: None,
            spent: false,
        }
    }

    /// A shot that flies only as far as it was aimed.
    pub(super) fn placed(context: &CastContext) -> Self {
        Self { life: steps(context.distance / context.numbers.speed), ..Self::shot(context) }
    }

    /// A missile that stays put, or with its owner, for the spell's duration.
    pub(super) fn still(context: &CastContext, part: Part) -> Self {
        Self { part, velocity: Vec2::ZERO, life: steps(context.numbers.duration), ..Self::shot(context) }
    }

    pub(crate) fn collision_mask(&self) -> CollisionMask {
        (self.spell.behaviour().collision_mask)(self.part)
    }

    /// A blast of its spell's damage, for its owner.
    pub(super) fn blast(&self, at: Vec2, radius: f32) -> Blast {
        Blast::new(Some(self.spell), Some(self.owner), at, radius, self.numbers.damage)
    }
}

/// Gives `missile` an id and adds it, unless there are too many.
pub(super) fn spawn(world: &mut World, missile: Missile) {
    if world.missiles.len() < MAX_MISSILES {
        world.missiles.push(Missile {
            id: world.next_missile_id,
            launched: world.tick,
            age: 0,
            flown: Vec2::ZERO,
            ..missile
        });
        world.next_missile_id += 1;
    }
}

/// The index of `seat`'s first missile of that spell and part.
pub(crate) fn find(world: &World, seat: usize, spell: Spell, part: Part) -> Option<usize> {
    world.missiles.iter().position(|missile| missile.is(seat, spell, part))
}

/// Lets `act` change both the world and one of its missiles, unless that is spent.
///
/// `act` is given a copy, which is then written back. So what it does to the same missile through the world is lost.
pub(crate) fn update(world: &mut World, index: usize, act: impl FnOnce(&mut World, &mut Missile)) {
    let mut missile = world.missiles[index];
    if !missile.spent {
        act(world, &mut missile);
        world.missiles[index] = missile;
    }
}

/// The share of this step after which `missile` would meet something, and what that is.
pub(crate) fn first_obstacle(world: &World, missile: &Missile) -> Option<(f32, Obstacle)> {
    let mask = missile.collision_mask();
    let meets_bodies = mask.bodies != Targets::Nobody || mask.shields;
    let body = if meets_bodies {
        geometry::earliest(world.bodies().filter_map(|body| body_contact(world, missile, mask, &body)))
    } else {
        None
    };
    if !mask.pillars {
        return body;
    }
    geometry::earliest(
        [body, first_pillar(world, missile), wall_contact(&world.arena.floor, missile)].into_iter().flatten(),
    )
}

fn body_contact(world: &World, missile: &Missile, mask: CollisionMask, body: &Body) -> Option<(f32, Obstacle)> {
    // The body has already made this step's slide.
    let offset = missile.position - (body.position - body.slid);
    let motion = missile.velocity - body.slid;
    let is_enemy = world.opposes(missile.owner, body.id);
    if let BodyId::Warlock(seat) = body.id
        && is_enemy
        && mask.shields
        && body.shield > 0.0
    {
        return Some((geometry::time_of_impact(offset, motion, body.shield)?, Obstacle::Shield(seat)));
    }
    let is_target = match mask.bodies {
        Targets::Nobody => false,
        Targets::Enemies => is_enemy,
        Targets::Others => body.id != BodyId::Warlock(missile.owner),
        Targets::Everyone => true,
    };
    if !is_target || missile.is_ignoring(body.id) {
        return None;
    }
    Some((geometry::time_to_touch(offset, motion, missile.numbers.radius + body.radius)?, Obstacle::Body(body.id)))
}

fn first_pillar(world: &World, missile: &Missile) -> Option<(f32, Obstacle)> {
    // Only a missile's core is stopped, or someone beside a pillar could not shoot past it.
    let core = (missile.numbers.radius / 2.0).at_most(world.rules.warlock.radius / 2.0);
    geometry::earliest(world.pillars.iter().enumerate().filter_map(|(index, pillar)| {
        let time =
            geometry::time_of_impact(missile.position - pillar.position, missile.velocity, pillar.radius + core)?;
        Some((time, Obstacle::Pillar(index)))
    }))
}

fn wall_contact(floor: &Floor, missile: &Missile) -> Option<(f32, Obstacle)> {
    let Missile { position, velocity, .. } = *missile;
    let (time, normal) = match (floor.wall, &floor.hall) {
        (Some(wall), _) => geometry::exit_from_circle(position, velocity, wall + WALL_DEPTH)?,
        (None, hall) => hall.as_ref()?.sweep(position, velocity, 0.0)?,
    };
    Some((time, Obstacle::Wall { normal }))
}

/// Ends a missile that has met something.
pub(super) fn burst(world: &mut World, missile: &mut Missile) {
    missile.spent = true;
    show_impact(world, missile);
}

pub(super) fn show_impact(world: &mut World, missile: &Missile) {
    world.events.push(Event::Impact { spell: missile.spell, at: missile.position });
}

/// Ends a missile that has met nothing.
pub(super) fn fizzle(world: &mut World, missile: &mut Missile) {
    missile.spent = true;
    world.events.push(Event::Fizzle { spell: missile.spell, at: missile.position });
}

pub(super) fn strike(world: &mut World, missile: &mut Missile, victim: BodyId) {
    burst(world, missile);
    damage::hit(world, victim, missile.hit());
}

pub(super) fn meet_pillar(world: &mut World, missile: &mut Missile, index: usize) {
    if missile.collision_mask().bounces {
        bounce_off(missile, world.pillars[index].position);
    } else {
        burst(world, missile);
        damage::hit_pillar(world, index, missile.numbers.damage, Some(missile.owner));
    }
}

/// Sends a missile back off `seat`'s shield. It now strikes for `seat`, with at least nine tenths of its range.
pub(super) fn reflect(world: &mut World, missile: &mut Missile, seat: usize) {
    bounce_off(missile, world.warlocks[seat].position);
    missile.owner = seat;
    missile.ignores = None;
    let renewed_life = steps(missile.numbers.range / missile.numbers.speed) * 9 / 10;
    missile.life = missile.life.max(missile.age + renewed_life);
}

/// Mirrors a missile's velocity off a circle about `centre`.
pub(crate) fn bounce_off(missile: &mut Missile, centre: Vec2) {
    let normal = (missile.position - centre).normalize_or(-missile.velocity.normalize_or_zero());
    missile.velocity = geometry::bounce(missile.velocity, normal, 1.0);
    missile.curve = 0.0;
}

/// Replaces the share `agility` of a missile's velocity with one of `speed` toward `position`.
pub(super) fn steer_toward(missile: &mut Missile, position: Vec2, speed: f32, agility: f32) {
    let before = missile.velocity;
    missile.head_for(position, speed);
    missile.velocity = before.lerp(missile.velocity, agility);
}

/// Steers toward the missile's owner, and returns whether it has arrived or has nobody to go to.
pub(super) fn return_to_owner(world: &World, missile: &mut Missile, speed: f32, agility: f32) -> bool {
    let owner = &world.warlocks[missile.owner];
    steer_toward(missile, owner.position, speed, agility);
    !owner.alive || geometry::time_to_touch(missile.position - owner.position, missile.velocity, CATCH_RADIUS).is_some()
}
