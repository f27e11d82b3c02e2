//! After each warlock it leads the nearest other, of either side, with `strength` of its damage left. Only enemies
//! are hurt, but bouncing off its caster keeps it alive in a duel.

use super::{Behaviour, CollisionMask, Targets, projectile};
use crate::defs::event::Event;
use crate::math::clock::TICKS_PER_SECOND;
use crate::math::float::Bounds;
use crate::math::geometry::min_by_float;
use crate::state::body::BodyId;
use crate::state::missile::{Missile, Part};
use crate::state::world::World;
use crate::systems::damage;

const WEAKEST: f32 = 1.0;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    collision_mask: |part| CollisionMask {
        warlocks: if part == Part::Shot { Targets::Enemies } else { Targets::Everyone },
        bounces: true,
        ..CollisionMask::SOLID
    },
    strike,
    meet_shield: |world, missile, seat| {
        projectile::reflect(world, missile, seat);
        missile.ignores = Some((BodyId::Warlock(seat), u32::MAX));
    },
    ..Behaviour::SHOT
};

fn strike(world: &mut World, missile: &mut Missile, who: BodyId) {
    world.events.push(Event::Impact { spell: missile.spell, at: missile.position });
    if world.opposes(missile.owner, who) {
        damage::hit(world, who, missile.hit());
    }
    missile.numbers.damage *= missile.numbers.strength.at_most(0.99);
    let others = world.bodies().filter(|other| other.id != who && !other.is_hidden);
    let next = min_by_float(others, |other| other.position.distance(missile.position));
    let Some(next) = next.filter(|_| missile.numbers.damage >= WEAKEST) else { return missile.spent = true };

    let speed = missile.numbers.speed;
    let flight_ticks = next.position.distance(missile.position) / speed.at_least(1.0) * TICKS_PER_SECOND as f32;
    missile.head_for(next.position + next.walked * flight_ticks, speed);
    missile.continue_as(Part::SecondLeg, missile.numbers.range / speed);
    missile.ignores = Some((who, u32::MAX));
}
