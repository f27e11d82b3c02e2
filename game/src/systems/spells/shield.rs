//! Shield surrounds its caster to the radius `area`. Each missile's behaviour says what a shield does to it.

use super::{Behaviour, CastContext, Purpose};
use crate::state::warlock::Status;
use crate::state::world::World;
use crate::systems::statuses;

pub(super) const BEHAVIOUR: Behaviour = Behaviour::on_self(Purpose::Reflect, cast);

fn cast(world: &mut World, context: &CastContext) {
    statuses::apply(world, context.seat, Status::Shielded, context.numbers.duration, context.numbers.area);
}
