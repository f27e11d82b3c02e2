//! Fire Spray throws `count` flames one after another, sweeping across `strength` radians.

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
    steer: throw_flame,
    ..Behaviour::SHOT
};

fn cast(world: &mut World, context: &CastContext) {
    let life = context.numbers.count * STEPS_APART;
    projectile::spawn(world, Missile { life, spell_vector: context.direction, ..Missile::still(context, Part::Aura) });
}

fn throw_flame(world: &mut World, aura: &mut Missile) {
    if aura.part != Part::Aura || !aura.age.is_multiple_of(STEPS_APART) {
        return;
    }
    let numbers = aura.numbers;
    let nth = aura.age / STEPS_APART;
    // It goes from -½ to ½ over the sweep.
    let across = (nth as f32 + 0.5) / numbers.count.max(1) as f32 - 0.5;
    let velocity = angle::direction(across * numbers.strength).rotate(aura.spell_vector) * per_step(numbers.speed);
    let life = steps(numbers.range / numbers.speed);
    projectile::spawn(world, Missile { part: Part::Shard, velocity, life, ..*aura });
}
