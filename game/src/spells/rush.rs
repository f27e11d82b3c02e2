//! `speed` is what it adds, and `strength` the damage that it can absorb.

use super::{Behaviour, Casting, Purpose};
use crate::{Slot, Status, World, warlock};

pub(super) const BEHAVIOUR: Behaviour = Behaviour::on_self(Slot::Defence, Purpose::Brace, cast);

fn cast(world: &mut World, &Casting { seat, numbers, .. }: &Casting) {
    warlock::charm(world, seat, Status::Rushing, numbers.duration, numbers.speed);
    warlock::charm(world, seat, Status::Absorbing, numbers.duration, numbers.strength);
}
