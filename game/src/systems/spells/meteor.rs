//! Meteor marks the ground, and lands there after its `duration`. `strength` is its damage at the edge.

use super::{Behaviour, CastContext, CollisionMask, Purpose, projectile};
use crate::defs::rules::spells::Numbers;
use crate::math::float::Bounds;
use crate::state::missile::{Missile, Part};
use crate::state::world::World;
use crate::systems::damage::{self, Blast};

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    purpose: Purpose::Lob,
    curves: false,
    cast,
    collision_mask: |_| CollisionMask::NONE,
    expire: land,
    ..Behaviour::SHOT
};

fn cast(world: &mut World, context: &CastContext) {
    let mark = Missile::still(context, Part::Mark);
    projectile::spawn(world, Missile { position: context.target(), spell_vector: context.direction, ..mark });
}

fn land(world: &mut World, meteor: &mut Missile) {
    const MIN_DIVISOR: f32 = 1e-3;
    meteor.spent = true;
    let Numbers { damage, push, lift, area, strength, .. } = meteor.numbers;
    let edge_damage = (strength / damage.at_least(MIN_DIVISOR)).at_most(1.0);
    damage::blast(world, Blast { push, lift, edge_damage, ..meteor.blast(meteor.position, area) });
}
