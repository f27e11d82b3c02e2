//! `strength` is the damage that frees its victim.

use super::{Behaviour, Purpose};
use crate::{Slot, Status, damage, missiles, warlock};

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    purpose: Purpose::Snare,
    strike: |world, missile, who| {
        missiles::burst(world, missile);
        if world.is_forceful() {
            damage::touch(world, who, missile.owner);
            warlock::curse(world, who, Status::Rooted, missile.numbers.duration, missile.numbers.strength);
        }
    },
    ..Behaviour::shot(Slot::Control)
};
