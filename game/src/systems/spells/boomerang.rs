//! Boomerang flies out along one side, slows to a halt where it was aimed, and comes back along the other.

use glam::Vec2;

use super::{Behaviour, CastContext, CollisionMask, projectile};
use crate::math::clock::{per_step, steps};
use crate::math::float::Bounds;
use crate::state::body::BodyId;
use crate::state::missile::{Missile, Part};
use crate::state::world::World;
use crate::systems::damage;

const MIN_DISTANCE: f32 = 300.0;
/// The share of its speed with which it leaves sideways.
const SIDEWAYS_SPEED: f32 = 0.2;
/// The share of its speed at which it returns.
const RETURN_SPEED: f32 = 2.0 / 3.0;
/// The share of its speed at which it leaves a victim.
const VICTIM_REBOUND: f32 = 1.0 / 3.0;
/// The share of its speed at which it leaves a pillar or a shield.
const HARD_REBOUND: f32 = 0.5;
/// The share of its velocity that each step of its return replaces.
const AGILITY: f32 = 0.09;
const RETURN_SECONDS: f32 = 4.0;
const SECONDS_BETWEEN_HITS: f32 = 0.3;
const DAMAGE_GROWTH: f32 = 1.1;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    curves: false,
    cast,
    collision_mask: |_| CollisionMask { missiles: false, bounces: true, ..CollisionMask::SOLID },
    steer: |world, missile| match missile.part {
        Part::Shot => missile.velocity += missile.spell_vector,
        _ => missile.spent = projectile::return_to_owner(world, missile, missile.numbers.speed * RETURN_SPEED, AGILITY),
    },
    strike,
    meet_pillar: |world, missile, index| rebound(missile, world.pillars[index].position, HARD_REBOUND),
    meet_shield: |world, missile, seat| rebound(missile, world.warlocks[seat].position, HARD_REBOUND),
    expire: |world, missile| match missile.part {
        Part::Shot => missile.continue_as(Part::Returning, RETURN_SECONDS),
        _ => projectile::fizzle(world, missile),
    },
    ..Behaviour::SHOT
};

fn cast(world: &mut World, context: &CastContext) {
    let ahead = context.direction * per_step(context.numbers.speed);
    let aside = -ahead.perp() * SIDEWAYS_SPEED;
    let life = steps(2.0 * context.distance.at_least(MIN_DISTANCE) / context.numbers.speed);
    // By the end of its way out it has lost all its forward speed, and has come back to the line of the aim.
    let acceleration = -(ahead + 2.0 * aside) / life as f32;
    let velocity = ahead + aside - acceleration / 2.0;
    projectile::spawn(world, Missile { velocity, spell_vector: acceleration, life, ..Missile::shot(context) });
}

fn rebound(missile: &mut Missile, centre: Vec2, share: f32) {
    missile.head_for(2.0 * missile.position - centre, missile.numbers.speed * share);
    if missile.part == Part::Shot {
        missile.continue_as(Part::Returning, RETURN_SECONDS);
    }
}

fn strike(world: &mut World, missile: &mut Missile, victim: BodyId) {
    let centre = world.body(victim).map_or(missile.position, |body| body.position);
    projectile::show_impact(world, missile);
    damage::hit(world, victim, missile.hit());
    missile.numbers.damage *= DAMAGE_GROWTH;
    missile.ignore_for(victim, SECONDS_BETWEEN_HITS);
    rebound(missile, centre, VICTIM_REBOUND);
}
