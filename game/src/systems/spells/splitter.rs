//! Splitter is an orb that splits where it was aimed or at whatever it meets, and throws `count` pairs of shards in a
//! widening fan. `area` is a shard's radius, `duration` its life, and `strength` the orb's own push.

use glam::Vec2;

use super::{Behaviour, CollisionMask, projectile};
use crate::defs::rules::spells::Numbers;
use crate::math::angle;
use crate::math::clock::{per_step, steps};
use crate::state::hit::Hit;
use crate::state::missile::{Missile, Part};
use crate::state::world::World;
use crate::systems::damage;

const ORB_DAMAGE: f32 = 3.0;
const DRIFT_SPEED: f32 = 250.0;
const SHARD_SPEED: f32 = 600.0;
const STEPS_APART: u32 = 4;
/// The nth pair flies n + ½ times this far to each side.
const FAN_RADIANS: f32 = 0.16;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    cast: |world, context| projectile::spawn(world, Missile::placed(context)),
    collision_mask: |part| if part == Part::Source { CollisionMask::NONE } else { CollisionMask::SOLID },
    steer: throw_shards,
    strike: |world, missile, victim| match missile.part {
        Part::Shot => {
            damage::hit(world, victim, Hit { damage: ORB_DAMAGE, push: missile.numbers.strength, ..missile.hit() });
            split(world, missile);
        }
        _ => projectile::strike(world, missile, victim),
    },
    meet_pillar: |world, missile, index| match missile.part {
        Part::Shot => {
            projectile::bounce_off(missile, world.pillars[index].position);
            split(world, missile);
        }
        _ => projectile::meet_pillar(world, missile, index),
    },
    meet_shield: |world, missile, seat| match missile.part {
        Part::Shot => split(world, missile),
        _ => projectile::reflect(world, missile, seat),
    },
    clash: |world, missile, _| match missile.part {
        Part::Shot => split(world, missile),
        _ => projectile::burst(world, missile),
    },
    expire: |world, missile| match missile.part {
        Part::Shot => split(world, missile),
        _ => projectile::fizzle(world, missile),
    },
    ..Behaviour::SHOT
};

fn split(world: &mut World, orb: &mut Missile) {
    projectile::show_impact(world, orb);
    orb.part = Part::Source;
    orb.curve = 0.0;
    orb.age = 0;
    orb.life = orb.numbers.count * STEPS_APART;
    orb.spell_vector = orb.velocity.normalize_or(Vec2::X);
    orb.velocity = orb.spell_vector * per_step(DRIFT_SPEED);
}

fn throw_shards(world: &mut World, orb: &mut Missile) {
    if orb.part != Part::Source || !orb.age.is_multiple_of(STEPS_APART) {
        return;
    }
    let numbers = Numbers {
        radius: orb.numbers.area,
        speed: SHARD_SPEED,
        range: SHARD_SPEED * orb.numbers.duration,
        ..orb.numbers
    };
    let nth = orb.age / STEPS_APART;
    for side in [-1.0, 1.0] {
        let turn = angle::direction(side * FAN_RADIANS * (nth as f32 + 0.5));
        let velocity = turn.rotate(orb.spell_vector) * per_step(SHARD_SPEED);
        projectile::spawn(
            world,
            Missile { part: Part::Shard, numbers, velocity, life: steps(numbers.duration), ..*orb },
        );
    }
}
