//! Each missile says for itself what a shield does to it.

use super::{Behaviour, CastContext, Purpose};
use crate::state::warlock::Status;
use crate::state::world::World;
use crate::systems::statuses;

pub(super) const BEHAVIOUR: Behaviour = Behaviour::on_self(Purpose::Reflect, cast);

fn cast(world: &mut World, casting: &CastContext) {
    statuses::apply(world, casting.seat, Status::Shielded, casting.numbers.duration, casting.numbers.area);
}
