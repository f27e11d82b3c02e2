//! Trades places with the first warlock or pillar. On a miss, the caster goes to where it ended.

use glam::Vec2;

use super::{Behaviour, CollisionMask, Purpose, Targets, projectile};
use crate::math::grid::Squares;
use crate::state::body::BodyId;
use crate::state::missile::Missile;
use crate::state::queries;
use crate::state::world::World;
use crate::systems::siege::placement;
use crate::systems::{damage, sliding};

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    purpose: Purpose::Trade,
    cast: |world, casting| projectile::spawn(world, Missile::placed(casting)),
    collision_mask: |_| CollisionMask {
        warlocks: Targets::Others,
        missiles: false,
        shields: false,
        ..CollisionMask::SOLID
    },
    strike,
    meet_pillar,
    expire: |world, missile| _ = take_the_place(world, missile, missile.position),
    ..Behaviour::SHOT
};

fn strike(world: &mut World, missile: &mut Missile, who: BodyId) {
    // Nobody is moved against their will while a round's protection lasts.
    let Some(body) = world.body(who).filter(|_| world.are_effects_enabled() || !world.opposes(missile.owner, who))
    else {
        return projectile::fizzle(world, missile);
    };
    let place = if body.radius > Squares::WIDTH { missile.position } else { body.position };
    let Some(vacated) = take_the_place(world, missile, place) else { return };
    match who {
        BodyId::Warlock(seat) => sliding::blink(world, seat, missile.spell, vacated),
        BodyId::Foe(id) => placement::teleport(world, id, vacated),
    }
    damage::tag_attacker(world, who, missile.owner);
}

/// Where the caster was, if it is still alive to move.
fn take_the_place(world: &mut World, missile: &mut Missile, place: Vec2) -> Option<Vec2> {
    missile.spent = true;
    let vacated = Some(&world.warlocks[missile.owner]).filter(|caster| caster.alive)?.position;
    sliding::blink(world, missile.owner, missile.spell, place);
    Some(vacated)
}

fn meet_pillar(world: &mut World, missile: &mut Missile, index: usize) {
    let caster = &world.warlocks[missile.owner];
    if !caster.alive {
        return projectile::fizzle(world, missile);
    }
    // A hall's pillars keep to their squares.
    if world.arena.floor.hall.is_some() {
        take_the_place(world, missile, missile.position);
        return;
    }
    let place = std::mem::replace(&mut world.pillars[index].position, caster.position);
    take_the_place(world, missile, place);
    for seat in 0..world.warlocks.len() {
        world.warlocks[seat].position = queries::nearest_free_position(world, world.warlocks[seat].position);
    }
}
