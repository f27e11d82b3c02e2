//! What spells build their missiles from: launching, finding what is in the way, and the usual outcomes.

use glam::Vec2;

use super::{CastContext, CollisionMask, Targets};
use crate::defs::event::Event;
use crate::defs::spell::Spell;
use crate::math::clock::{per_step, steps};
use crate::math::float::Bounds;
use crate::math::geometry::{self, min_by_float};
use crate::state::body::BodyId;
use crate::state::hit::Hit;
use crate::state::missile::{MAX_MISSILES, Missile, Part};
use crate::state::world::World;
use crate::systems::damage;

/// A missile meets a tilted wall this far up it.
const WALL_DEPTH: f32 = 70.0;

/// What a missile runs into.
#[derive(Clone, Copy)]
pub(crate) enum Obstacle {
    Shield(usize),
    Body(BodyId),
    Pillar(usize),
    /// With its normal.
    Wall(Vec2),
}

impl Missile {
    /// Straight from the caster, for the spell's whole range.
    pub(crate) fn shot(casting: &CastContext) -> Self {
        let CastContext { seat, spell, numbers, origin, direction, .. } = *casting;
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

    /// The same, but only as far as it was aimed.
    pub(crate) fn placed(casting: &CastContext) -> Self {
        Self { life: steps(casting.distance / casting.numbers.speed), ..Self::shot(casting) }
    }

    /// One that stays put or with its owner for the spell's duration.
    pub(crate) fn still(casting: &CastContext, part: Part) -> Self {
        Self { part, velocity: Vec2::ZERO, life: steps(casting.numbers.duration), ..Self::shot(casting) }
    }

    pub(crate) fn hit(&self) -> Hit {
        Hit::of(self.spell, self.owner, &self.numbers, self.position)
    }

    pub(crate) fn collision_mask(&self) -> CollisionMask {
        (self.spell.behaviour().collision_mask)(self.part)
    }
}

pub(crate) fn spawn(world: &mut World, missile: Missile) {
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

/// The index of the one that `seat` has of that kind.
pub(crate) fn find(world: &World, seat: usize, spell: Spell, part: Part) -> Option<usize> {
    world
        .missiles
        .iter()
        .position(|missile| (missile.owner, missile.spell, missile.part, missile.spent) == (seat, spell, part, false))
}

/// Lets `act` have both the world and one of its missiles, unless that is spent.
pub(crate) fn with(world: &mut World, index: usize, act: impl FnOnce(&mut World, &mut Missile)) {
    let mut missile = world.missiles[index];
    if !missile.spent {
        act(world, &mut missile);
        world.missiles[index] = missile;
    }
}

/// What `missile` would meet first in this step, and after what share of it.
pub(crate) fn first_obstacle(world: &World, missile: &Missile) -> Option<(f32, Obstacle)> {
    let (Missile { position, velocity, owner, .. }, collision_mask) = (*missile, missile.collision_mask());
    let most = if collision_mask.warlocks == Targets::Nobody && !collision_mask.shields { 0 } else { usize::MAX };
    let bodies = world.bodies().take(most).filter_map(|body| {
        // They have already made this step's slide.
        let (offset, motion) = (position - (body.position - body.slid), velocity - body.slid);
        let is_enemy = world.opposes(owner, body.id);
        if let BodyId::Warlock(seat) = body.id
            && is_enemy
            && collision_mask.shields
            && body.shield > 0.0
        {
            return geometry::time_of_impact(offset, motion, body.shield).map(|share| (share, Obstacle::Shield(seat)));
        }
        let touches = match collision_mask.warlocks {
            Targets::Nobody => false,
            Targets::Enemies => is_enemy,
            Targets::Others => body.id != BodyId::Warlock(owner),
            Targets::Everyone => true,
        };
        let is_spared = missile.ignores.is_some_and(|(spared, until)| spared == body.id && missile.age < until);
        let share = (touches && !is_spared)
            .then(|| geometry::time_to_touch(offset, motion, missile.numbers.radius + body.radius));
        Some((share??, Obstacle::Body(body.id)))
    });
    let pillars = world.pillars.iter().enumerate().filter(|_| collision_mask.pillars).filter_map(|(index, pillar)| {
        // Only a missile's core is stopped, or someone beside a pillar could not shoot past it.
        let reach = pillar.radius + (missile.numbers.radius / 2.0).at_most(world.rules.warlock.radius / 2.0);
        Some((geometry::time_of_impact(position - pillar.position, velocity, reach)?, Obstacle::Pillar(index)))
    });
    let floor = Some(&world.arena.floor).filter(|_| collision_mask.pillars);
    let round = floor.and_then(|floor| geometry::time_to_exit(position, velocity, floor.wall? + WALL_DEPTH));
    let round = round.map(|share| (share, -(position + velocity * share).normalize_or_zero()));
    let wall = round.or_else(|| floor?.hall.as_ref()?.sweep(position, velocity, 0.0));
    min_by_float(
        bodies.chain(pillars).chain(wall.map(|(share, normal)| (share, Obstacle::Wall(normal)))),
        |(share, _)| *share,
    )
}

pub(crate) fn burst(world: &mut World, missile: &mut Missile) {
    missile.spent = true;
    world.events.push(Event::Impact { spell: missile.spell, at: missile.position });
}

pub(crate) fn fizzle(world: &mut World, missile: &mut Missile) {
    missile.spent = true;
    world.events.push(Event::Fizzle { spell: missile.spell, at: missile.position });
}

pub(crate) fn strike(world: &mut World, missile: &mut Missile, who: BodyId) {
    burst(world, missile);
    damage::hit(world, who, missile.hit());
}

pub(crate) fn meet_pillar(world: &mut World, missile: &mut Missile, index: usize) {
    if missile.collision_mask().bounces {
        return bounce_off(missile, world.pillars[index].position);
    }
    burst(world, missile);
    damage::hit_pillar(world, index, missile.numbers.damage, Some(missile.owner));
}

/// It goes back as from a mirror, for the shield's owner and with its life renewed.
pub(crate) fn reflect(world: &mut World, missile: &mut Missile, seat: usize) {
    bounce_off(missile, world.warlocks[seat].position);
    (missile.owner, missile.ignores) = (seat, None);
    missile.life =
        missile.life.saturating_sub(missile.age).max(steps(missile.numbers.range / missile.numbers.speed) * 9 / 10)
            + missile.age;
}

/// Off something round.
pub(crate) fn bounce_off(missile: &mut Missile, centre: Vec2) {
    let normal = (missile.position - centre).normalize_or(-missile.velocity.normalize_or_zero());
    (missile.velocity, missile.curve) = (geometry::bounce(missile.velocity, normal, 1.0), 0.0);
}

/// Steers toward the missile's owner, and says whether it has arrived or has nobody to go to.
pub(crate) fn go_home(world: &World, missile: &mut Missile, speed: f32, agility: f32) -> bool {
    const CATCH: f32 = 75.0;
    let (owner, before) = (&world.warlocks[missile.owner], missile.velocity);
    missile.head_for(owner.position, speed);
    missile.velocity = before.lerp(missile.velocity, agility);
    !owner.alive || geometry::time_to_touch(missile.position - owner.position, missile.velocity, CATCH).is_some()
}
