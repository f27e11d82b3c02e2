//! Each missile says for itself what a shield does to it.

use super::{Behaviour, Casting, Purpose};
use crate::{Slot, Status, World, warlock};

pub(super) const BEHAVIOUR: Behaviour = Behaviour::on_self(Slot::Defence, Purpose::Reflect, cast);

fn cast(world: &mut World, casting: &Casting) {
    warlock::charm(world, casting.seat, Status::Shielded, casting.numbers.duration, casting.numbers.area);
}
