//! `strength` is the share of knockback that comes along.

use super::{Behaviour, CastContext, Purpose};
use crate::state::world::World;
use crate::systems::sliding;

pub(super) const BEHAVIOUR: Behaviour = Behaviour::on_self(Purpose::Leap, cast);

fn cast(world: &mut World, casting: &CastContext) {
    sliding::blink(world, casting.seat, casting.spell, casting.target());
    world.warlocks[casting.seat].knockback *= casting.numbers.strength;
}
