//! Teleport moves its caster at once. `strength` is the share of knockback that comes along.

use super::{Behaviour, CastContext, Purpose};
use crate::state::world::World;
use crate::systems::sliding;

pub(super) const BEHAVIOUR: Behaviour = Behaviour::on_self(Purpose::Blink, cast);

fn cast(world: &mut World, context: &CastContext) {
    sliding::blink(world, context.seat, context.spell, context.target());
    world.warlocks[context.seat].knockback *= context.numbers.strength;
}
