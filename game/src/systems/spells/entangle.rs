//! `strength` is the damage that frees its victim.

use super::{Behaviour, Purpose, projectile};
use crate::state::warlock::Status;
use crate::systems::{damage, statuses};

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    purpose: Purpose::Snare,
    strike: |world, missile, who| {
        projectile::burst(world, missile);
        if world.are_effects_enabled() {
            damage::tag_attacker(world, who, missile.owner);
            statuses::inflict(world, who, Status::Rooted, missile.numbers.duration, missile.numbers.strength);
        }
    },
    ..Behaviour::SHOT
};
