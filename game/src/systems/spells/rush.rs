//! `speed` is what it adds, and `strength` the damage that it can absorb.

use super::{Behaviour, Casting, Purpose};
use crate::state::warlock::Status;
use crate::state::world::World;
use crate::systems::statuses;

pub(super) const BEHAVIOUR: Behaviour = Behaviour::on_self(Purpose::Brace, cast);

fn cast(world: &mut World, &Casting { seat, numbers, .. }: &Casting) {
    statuses::charm(world, seat, Status::Rushing, numbers.duration, numbers.speed);
    statuses::charm(world, seat, Status::Absorbing, numbers.duration, numbers.strength);
}
