//! Fireball is the plain straight shot. Where the rules give it a splash, it also hurts those near its victim.

use super::{Behaviour, projectile};
use crate::state::body::BodyId;
use crate::state::missile::Missile;
use crate::state::world::World;
use crate::systems::damage::{self, Blast};

/// The share of its damage that is left at the edge of its splash.
const EDGE_DAMAGE: f32 = 0.5;

pub(super) const BEHAVIOUR: Behaviour = Behaviour { strike, ..Behaviour::SHOT };

fn strike(world: &mut World, missile: &mut Missile, victim: BodyId) {
    projectile::strike(world, missile, victim);
    let radius = world.rules.siege.splash;
    if radius > 0.0 {
        let splash = missile.blast(missile.position, radius);
        damage::blast(world, Blast { edge_damage: EDGE_DAMAGE, ignores: Some(victim), ..splash });
    }
}
