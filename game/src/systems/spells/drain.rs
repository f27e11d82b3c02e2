//! Drain turns once where it was aimed, toward the nearest body. It slows an enemy and sends its health home as an
//! orb, or heals and hastens an ally. `strength` is the speed that it takes or gives.

use super::{Behaviour, CollisionMask, Targets, projectile};
use crate::defs::event::Event;
use crate::math::float::min_by_float;
use crate::state::body::BodyId;
use crate::state::missile::{Missile, Part};
use crate::state::warlock::Status;
use crate::state::world::World;
use crate::systems::{damage, health, statuses};

const SECOND_LEG_SECONDS: f32 = 1.17;
const SECOND_LEG_SPEED: f32 = 600.0;
const ORB_SPEED: f32 = 650.0;
const ORB_SECONDS: f32 = 10.0;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    cast: |world, context| projectile::spawn(world, Missile::placed(context)),
    collision_mask: |part| match part {
        Part::Returning => CollisionMask::NONE,
        _ => CollisionMask { bodies: Targets::Others, bounces: true, ..CollisionMask::SOLID },
    },
    steer: |world, orb| {
        if orb.part == Part::Returning && projectile::return_to_owner(world, orb, ORB_SPEED, 1.0) {
            orb.spent = true;
            heal(world, orb.owner, orb.numbers.damage);
        }
    },
    strike,
    clash: |_, _, _| {},
    expire,
    ..Behaviour::SHOT
};

fn heal(world: &mut World, seat: usize, amount: f32) {
    if world.warlocks[seat].alive {
        health::heal(&mut world.warlocks[seat], amount);
        world.events.push(Event::Heal { warlock: seat, amount });
    }
}

fn strike(world: &mut World, missile: &mut Missile, victim: BodyId) {
    let numbers = missile.numbers;
    projectile::burst(world, missile);
    if let BodyId::Warlock(seat) = victim
        && !world.opposes(missile.owner, victim)
    {
        heal(world, seat, numbers.damage);
        statuses::apply(world, seat, Status::Hasted, numbers.duration, numbers.strength);
    } else if world.are_effects_enabled() {
        damage::hit(world, victim, missile.hit());
        statuses::inflict(world, victim, Status::Slowed, numbers.duration, numbers.strength);
        let mut orb = Missile { age: 0, spent: false, ..*missile };
        orb.continue_as(Part::Returning, ORB_SECONDS);
        projectile::spawn(world, orb);
    }
}

fn expire(world: &mut World, missile: &mut Missile) {
    let others = world.bodies().filter(|other| other.id != BodyId::Warlock(missile.owner) && !other.is_hidden);
    match min_by_float(others, |other| other.position.distance(missile.position)).filter(|_| missile.part == Part::Shot)
    {
        Some(nearest) => {
            missile.continue_as(Part::SecondLeg, SECOND_LEG_SECONDS);
            missile.head_for(nearest.position, SECOND_LEG_SPEED);
        }
        None => projectile::fizzle(world, missile),
    }
}
