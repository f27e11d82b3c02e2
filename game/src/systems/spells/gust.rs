//! What the dead have left.

use super::{Behaviour, Contacts, projectile};
use crate::state::body::Who;
use crate::systems::knockback;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    contacts: |_| Contacts { missiles: false, pillars: false, ..Contacts::SOLID },
    // It is no blow, so it takes no credit from whoever made the kill possible.
    strike: |world, gust, who| {
        projectile::burst(world, gust);
        let (force, direction) = (gust.numbers.strength, gust.velocity.normalize_or_zero());
        match who {
            _ if !world.is_forceful() => {}
            Who::Warlock(seat) => knockback::push(&mut world.warlocks[seat], force, direction, 0.0),
            Who::Foe(_) => knockback::shove(world, who, direction * knockback::of_a_hit(2.0 * force, 0.0)),
        }
    },
    meet_shield: |world, gust, _| projectile::fizzle(world, gust),
    ..Behaviour::SHOT
};
