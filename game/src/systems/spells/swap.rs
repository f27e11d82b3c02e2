//! Swap trades its caster's position with the first body or pillar that it meets. On a miss, the caster goes to where
//! it ended.

use glam::Vec2;

use super::{Behaviour, CollisionMask, Purpose, Targets, projectile};
use crate::math::grid::SQUARE_SIZE;
use crate::state::body::BodyId;
use crate::state::missile::Missile;
use crate::state::warlock::Warlock;
use crate::state::world::World;
use crate::systems::siege::placement;
use crate::systems::{damage, sliding};

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    purpose: Purpose::Swap,
    cast: |world, context| projectile::spawn(world, Missile::placed(context)),
    collision_mask: |_| CollisionMask {
        bodies: Targets::Others,
        missiles: false,
        shields: false,
        ..CollisionMask::SOLID
    },
    strike,
    meet_pillar,
    expire: |world, missile| move_caster(world, missile, missile.position),
    ..Behaviour::SHOT
};

/// Ends the missile, and moves its caster if that is still alive.
fn move_caster(world: &mut World, missile: &mut Missile, to: Vec2) {
    missile.spent = true;
    if world.warlocks[missile.owner].alive {
        sliding::blink(world, missile.owner, missile.spell, to);
    }
}

fn strike(world: &mut World, missile: &mut Missile, victim: BodyId) {
    // Nobody is moved against their will while a round's protection lasts.
    let may_be_moved = world.are_effects_enabled() || !world.opposes(missile.owner, victim);
    let Some(body) = world.body(victim).filter(|_| may_be_moved) else {
        projectile::fizzle(world, missile);
        return;
    };
    let Warlock { position: vacated, alive: is_caster_alive, .. } = world.warlocks[missile.owner];
    // A boss does not move, so the caster goes to its side.
    let is_boss = body.radius > SQUARE_SIZE;
    move_caster(world, missile, if is_boss { missile.position } else { body.position });
    if !is_caster_alive {
        return;
    }
    match victim {
        BodyId::Warlock(seat) => sliding::blink(world, seat, missile.spell, vacated),
        BodyId::Foe(id) => placement::teleport(world, id, vacated),
    }
    damage::tag_attacker(world, victim, missile.owner);
}

fn meet_pillar(world: &mut World, missile: &mut Missile, index: usize) {
    let caster = &world.warlocks[missile.owner];
    if !caster.alive {
        projectile::fizzle(world, missile);
    } else if world.arena.floor.hall.is_some() {
        // A hall's pillars keep to their squares.
        move_caster(world, missile, missile.position);
    } else {
        let vacated = std::mem::replace(&mut world.pillars[index].position, caster.position);
        move_caster(world, missile, vacated);
        // The pillar may have landed on someone.
        for seat in 0..world.seats() {
            world.warlocks[seat].position = world.nearest_free_position(world.warlocks[seat].position);
        }
    }
}
