//! Rush absorbs hits and turns them into speed. `speed` is what it adds at once, and `strength` is the damage that it
//! can absorb.

use super::{Behaviour, CastContext, Purpose};
use crate::state::warlock::Status;
use crate::state::world::World;
use crate::systems::statuses;

pub(super) const BEHAVIOUR: Behaviour = Behaviour::on_self(Purpose::Absorb, cast);

fn cast(world: &mut World, &CastContext { seat, numbers, .. }: &CastContext) {
    statuses::apply(world, seat, Status::Rushing, numbers.duration, numbers.speed);
    statuses::apply(world, seat, Status::Absorbing, numbers.duration, numbers.strength);
}
