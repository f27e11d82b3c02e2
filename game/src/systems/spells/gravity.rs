//! Gravity is a slow orb that drags enemies in and bends missiles.
//!
//! `strength` is its pull at the middle in units a second squared, and `area` is how far that reaches. It deals
//! `damage` again and again to those who are near.

use glam::Vec2;

use super::{Behaviour, CollisionMask, DAMAGE_INTERVAL};
use crate::defs::spell::Spell;
use crate::math::clock::per_step_squared;
use crate::math::float::Bounds;
use crate::state::missile::{Missile, Part};
use crate::state::world::World;
use crate::systems::{damage, knockback};

const DAMAGE_RADIUS: f32 = 250.0;
/// Its pull on missiles at the middle, in units a second squared.
const MISSILE_PULL: f32 = 1667.0;
const MISSILE_PULL_RADIUS: f32 = 600.0;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    collision_mask: |_| CollisionMask { pillars: true, bounces: true, ..CollisionMask::NONE },
    steer: |world, orb| {
        bend_missiles(world, orb);
        drag_enemies(world, orb);
    },
    ..Behaviour::SHOT
};

/// The velocity that one step adds. It fades to nothing at `radius`.
fn pull(to_orb: Vec2, strength: f32, radius: f32) -> Vec2 {
    let fade = (1.0 - to_orb.length_squared() / (radius * radius).at_least(1.0)).at_least(0.0);
    to_orb.normalize_or_zero() * per_step_squared(strength) * fade
}

fn bend_missiles(world: &mut World, orb: &Missile) {
    for missile in &mut world.missiles {
        if missile.spell != Spell::Gravity && matches!(missile.part, Part::Shot | Part::SecondLeg | Part::Shard) {
            missile.velocity += pull(orb.position - missile.position, MISSILE_PULL, MISSILE_PULL_RADIUS);
        }
    }
}

fn drag_enemies(world: &mut World, orb: &Missile) {
    if !world.are_effects_enabled() {
        return;
    }
    world.for_each_body(|world, body| {
        let to_orb = orb.position - body.position;
        if world.opposes(orb.owner, body.id) && to_orb.length() < orb.numbers.area {
            knockback::add_impulse(world, body.id, pull(to_orb, orb.numbers.strength, orb.numbers.area));
            damage::tag_attacker(world, body.id, orb.owner);
            if to_orb.length() <= DAMAGE_RADIUS && orb.age.is_multiple_of(DAMAGE_INTERVAL) {
                damage::hit(world, body.id, orb.hit());
            }
        }
    });
}
