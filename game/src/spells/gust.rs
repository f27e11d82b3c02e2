//! What the dead have left.

use super::{Behaviour, Contacts};
use crate::{Slot, knockback, missiles};

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    contacts: |_| Contacts { missiles: false, pillars: false, ..Contacts::SOLID },
    // It is no blow, so it takes no credit from whoever made the kill possible.
    strike: |world, gust, seat| {
        missiles::burst(world, gust);
        if world.is_forceful() {
            knockback::push(&mut world.warlocks[seat], gust.numbers.strength, gust.velocity.normalize_or_zero(), 0.0);
        }
    },
    meet_shield: |world, gust, _| missiles::fizzle(world, gust),
    ..Behaviour::shot(Slot::Fireball)
};
