//! `strength` is the share of knockback that comes along.

use super::{Behaviour, Casting, Purpose};
use crate::{Aiming, Slot, World, knockback};

pub(super) const BEHAVIOUR: Behaviour =
    Behaviour { aiming: Aiming::Place, ..Behaviour::on_self(Slot::Travel, Purpose::Leap, cast) };

fn cast(world: &mut World, casting: &Casting) {
    knockback::blink(world, casting.seat, casting.spell, casting.target());
    world.warlocks[casting.seat].knockback *= casting.numbers.strength;
}
