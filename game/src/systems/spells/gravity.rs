//! `strength` is its pull at the middle in units a second squared, `area` is how far that reaches, and `damage` is
//! dealt in beats.

use glam::Vec2;

use super::{Behaviour, CollisionMask, STEPS_PER_BEAT};
use crate::defs::spell::Spell;
use crate::math::clock::per_step_squared;
use crate::math::float::Bounds;
use crate::state::missile::{Missile, Part};
use crate::state::world::World;
use crate::systems::{damage, knockback};

const HURT_RADIUS: f32 = 250.0;
const MISSILE_PULL: f32 = 1667.0;
const MISSILE_RADIUS: f32 = 600.0;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    collision_mask: |_| CollisionMask { pillars: true, bounces: true, ..CollisionMask::NONE },
    steer,
    ..Behaviour::SHOT
};

fn pull(toward: Vec2, strength: f32, radius: f32) -> Vec2 {
    toward.normalize_or_zero()
        * per_step_squared(strength)
        * (1.0 - toward.length_squared() / (radius * radius).at_least(1.0)).at_least(0.0)
}

fn steer(world: &mut World, orb: &mut Missile) {
    let bends = |missile: &&mut Missile| {
        missile.spell != Spell::Gravity && matches!(missile.part, Part::Shot | Part::SecondLeg | Part::Shard)
    };
    for missile in world.missiles.iter_mut().filter(bends) {
        missile.velocity += pull(orb.position - missile.position, MISSILE_PULL, MISSILE_RADIUS);
    }
    world.for_each_body(|world, body| {
        let toward = orb.position - body.position;
        if world.opposes(orb.owner, body.id) && world.are_effects_enabled() && toward.length() < orb.numbers.area {
            knockback::add_impulse(world, body.id, pull(toward, orb.numbers.strength, orb.numbers.area));
            damage::tag_attacker(world, body.id, orb.owner);
            if toward.length() <= HURT_RADIUS && orb.age.is_multiple_of(STEPS_PER_BEAT) {
                damage::hit(world, body.id, orb.hit());
            }
        }
    });
}
