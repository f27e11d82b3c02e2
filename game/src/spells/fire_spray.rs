//! `count` flames, one after another, sweeping across `strength` radians.

use super::{Behaviour, Casting, Contacts};
use crate::clock::{per_step, steps};
use crate::missiles::{self, Missile};
use crate::{Part, Slot, World, angle};

const STEPS_APART: u32 = 3;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    curves: false,
    cast,
    contacts: |part| if part == Part::Aura { Contacts::NONE } else { Contacts::SOLID },
    steer,
    ..Behaviour::shot(Slot::Damage)
};

fn cast(world: &mut World, casting: &Casting) {
    let life = casting.numbers.count * STEPS_APART;
    missiles::spawn(world, Missile { life, bias: casting.direction, ..Missile::still(casting, Part::Aura) });
}

fn steer(world: &mut World, aura: &mut Missile) {
    if aura.part == Part::Aura && aura.age.is_multiple_of(STEPS_APART) {
        let numbers = aura.numbers;
        let across = ((aura.age / STEPS_APART) as f32 + 0.5) / numbers.count.max(1) as f32 - 0.5;
        let velocity = angle::direction(across * numbers.strength).rotate(aura.bias) * per_step(numbers.speed);
        missiles::spawn(
            world,
            Missile { part: Part::Shard, velocity, life: steps(numbers.range / numbers.speed), ..*aura },
        );
    }
}
