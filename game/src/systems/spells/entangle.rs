//! Entangle roots its victim. `strength` is the damage that frees it.

use super::{Behaviour, Purpose, projectile};
use crate::state::warlock::Status;
use crate::systems::{damage, statuses};

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    purpose: Purpose::Snare,
    strike: |world, missile, victim| {
        projectile::burst(world, missile);
        if world.are_effects_enabled() {
            damage::tag_attacker(world, victim, missile.owner);
            statuses::inflict(world, victim, Status::Rooted, missile.numbers.duration, missile.numbers.strength);
        }
    },
    ..Behaviour::SHOT
};
