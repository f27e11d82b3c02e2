//! The plain shot that all others are told from. In a siege it splashes.

use super::{Behaviour, projectile};
use crate::systems::damage::{self, Blast};

/// The share of its damage that is left at the edge of its splash.
const EDGE_DAMAGE: f32 = 0.5;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    strike: |world, missile, who| {
        projectile::strike(world, missile, who);
        if world.rules.siege.splash > 0.0 {
            let splash = Blast::new(
                Some(missile.spell),
                Some(missile.owner),
                missile.position,
                world.rules.siege.splash,
                missile.numbers.damage,
            );
            damage::blast(world, Blast { edge_damage: EDGE_DAMAGE, ignores: Some(who), ..splash });
        }
    },
    ..Behaviour::SHOT
};
