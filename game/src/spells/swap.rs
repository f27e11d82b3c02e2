//! Trades places with the first warlock or pillar. On a miss, the caster goes to where it ended.

use glam::Vec2;

use super::{Behaviour, Contacts, Purpose, Touches};
use crate::bodies::Who;
use crate::missiles::{self, Missile};
use crate::{Aiming, Slot, World, arena, damage, knockback};

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    aiming: Aiming::Place,
    purpose: Purpose::Trade,
    cast: |world, casting| missiles::spawn(world, Missile::placed(casting)),
    contacts: |_| Contacts { warlocks: Touches::Others, missiles: false, shields: false, ..Contacts::SOLID },
    strike,
    meet_pillar,
    expire: |world, missile| _ = take_the_place(world, missile, missile.position),
    ..Behaviour::shot(Slot::Travel)
};

fn strike(world: &mut World, missile: &mut Missile, who: Who) {
    // Nobody is moved against their will while a round's protection lasts.
    let Some(body) = world.body(who).filter(|_| world.is_forceful() || !world.opposes(missile.owner, who)) else {
        return missiles::fizzle(world, missile);
    };
    let place = if body.radius > crate::Squares::WIDTH { missile.position } else { body.position };
    let Some(vacated) = take_the_place(world, missile, place) else { return };
    match who {
        Who::Warlock(seat) => knockback::blink(world, seat, missile.spell, vacated),
        Who::Foe(id) => crate::siege::transplant(world, id, vacated),
    }
    damage::touch(world, who, missile.owner);
}

/// Where the caster was, if it is still alive to move.
fn take_the_place(world: &mut World, missile: &mut Missile, place: Vec2) -> Option<Vec2> {
    missile.spent = true;
    let vacated = Some(&world.warlocks[missile.owner]).filter(|caster| caster.alive)?.position;
    knockback::blink(world, missile.owner, missile.spell, place);
    Some(vacated)
}

fn meet_pillar(world: &mut World, missile: &mut Missile, index: usize) {
    let caster = &world.warlocks[missile.owner];
    if !caster.alive {
        return missiles::fizzle(world, missile);
    }
    // A hall's pillars keep to their squares.
    if world.arena.floor.hall.is_some() {
        take_the_place(world, missile, missile.position);
        return;
    }
    let place = std::mem::replace(&mut world.pillars[index].position, caster.position);
    take_the_place(world, missile, place);
    for seat in 0..world.warlocks.len() {
        world.warlocks[seat].position = arena::make_room(world, world.warlocks[seat].position);
    }
}
