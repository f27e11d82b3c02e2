//! What the dead have left.

use super::{Behaviour, CollisionMask, projectile};
use crate::state::body::BodyId;
use crate::systems::knockback;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    collision_mask: |_| CollisionMask { missiles: false, pillars: false, ..CollisionMask::SOLID },
    // It is no blow, so it takes no credit from whoever made the kill possible.
    strike: |world, gust, who| {
        projectile::burst(world, gust);
        let (force, direction) = (gust.numbers.strength, gust.velocity.normalize_or_zero());
        match who {
            _ if !world.are_effects_enabled() => {}
            BodyId::Warlock(seat) => knockback::push(&mut world.warlocks[seat], force, direction, 0.0),
            BodyId::Foe(_) => knockback::add_impulse(world, who, direction * knockback::speed_of_hit(2.0 * force, 0.0)),
        }
    },
    meet_shield: |world, gust, _| projectile::fizzle(world, gust),
    ..Behaviour::SHOT
};
