//! Gust is a ghost's only spell. It pushes as a hit of `strength` damage would, and does no harm.

use super::{Behaviour, CollisionMask, projectile};
use crate::state::body::BodyId;
use crate::state::missile::Missile;
use crate::state::world::World;
use crate::systems::knockback;

/// A foe is pushed this many times as hard as a warlock.
const FOE_PUSH: f32 = 2.0;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    collision_mask: |_| CollisionMask { missiles: false, pillars: false, ..CollisionMask::SOLID },
    strike,
    meet_shield: |world, gust, _| projectile::fizzle(world, gust),
    ..Behaviour::SHOT
};

/// It is not a hit, so it takes no credit from whoever made the kill possible.
fn strike(world: &mut World, gust: &mut Missile, victim: BodyId) {
    projectile::burst(world, gust);
    if !world.are_effects_enabled() {
        return;
    }
    let force = gust.numbers.strength;
    let direction = gust.velocity.normalize_or_zero();
    match victim {
        BodyId::Warlock(seat) => knockback::push(&mut world.warlocks[seat], force, direction, 0.0),
        BodyId::Foe(_) => {
            knockback::add_impulse(world, victim, direction * knockback::speed_of_hit(FOE_PUSH * force, 0.0))
        }
    }
}
