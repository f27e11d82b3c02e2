//! `count` flames, one after another, sweeping across `strength` radians.

use super::{Behaviour, CastContext, CollisionMask, projectile};
use crate::math::angle;
use crate::math::clock::{per_step, steps};
use crate::state::missile::{Missile, Part};
use crate::state::world::World;

const STEPS_APART: u32 = 3;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    curves: false,
    cast,
    collision_mask: |part| if part == Part::Aura { CollisionMask::NONE } else { CollisionMask::SOLID },
    steer,
    ..Behaviour::SHOT
};

fn cast(world: &mut World, casting: &CastContext) {
    let life = casting.numbers.count * STEPS_APART;
    projectile::spawn(world, Missile { life, spell_vector: casting.direction, ..Missile::still(casting, Part::Aura) });
}

fn steer(world: &mut World, aura: &mut Missile) {
    if aura.part == Part::Aura && aura.age.is_multiple_of(STEPS_APART) {
        let numbers = aura.numbers;
        let across = ((aura.age / STEPS_APART) as f32 + 0.5) / numbers.count.max(1) as f32 - 0.5;
        let velocity = angle::direction(across * numbers.strength).rotate(aura.spell_vector) * per_step(numbers.speed);
        projectile::spawn(
            world,
            Missile { part: Part::Shard, velocity, life: steps(numbers.range / numbers.speed), ..*aura },
        );
    }
}
