//! It lands after its `duration`. `strength` is its damage at the edge.

use super::{Behaviour, CollisionMask, Purpose, projectile};
use crate::math::float::Bounds;
use crate::state::missile::{Missile, Part};
use crate::state::world::World;
use crate::systems::damage::{self, Blast};

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    purpose: Purpose::Lob,
    curves: false,
    cast: |world, casting| {
        projectile::spawn(
            world,
            Missile {
                position: casting.target(),
                spell_vector: casting.direction,
                ..Missile::still(casting, Part::Mark)
            },
        )
    },
    collision_mask: |_| CollisionMask::NONE,
    expire: land,
    ..Behaviour::SHOT
};

fn land(world: &mut World, meteor: &mut Missile) {
    meteor.spent = true;
    let numbers = meteor.numbers;
    let blast = Blast::new(Some(meteor.spell), Some(meteor.owner), meteor.position, numbers.area, numbers.damage);
    let edge_damage = (numbers.strength / numbers.damage.at_least(1e-3)).at_most(1.0);
    damage::blast(world, Blast { push: numbers.push, lift: numbers.lift, edge_damage, ..blast });
}
