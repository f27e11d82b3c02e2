//! Bouncer leaps from each body to the nearest other, of either side, with `strength` of its damage left.
//!
//! Only enemies are hurt, but bouncing off its caster keeps it alive in a duel.

use super::{Behaviour, CollisionMask, Targets, projectile};
use crate::math::clock::TICKS_PER_SECOND;
use crate::math::float::{Bounds, min_by_float};
use crate::state::body::BodyId;
use crate::state::missile::{Missile, Part};
use crate::state::world::World;
use crate::systems::damage;

/// It ends when its damage falls below this.
const MIN_DAMAGE: f32 = 1.0;
/// Whatever the rules say, it weakens.
const MAX_DAMAGE_KEPT: f32 = 0.99;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    collision_mask: |part| {
        let bodies = if part == Part::Shot { Targets::Enemies } else { Targets::Everyone };
        CollisionMask { bodies, bounces: true, ..CollisionMask::SOLID }
    },
    strike,
    meet_shield: |world, missile, seat| {
        projectile::reflect(world, missile, seat);
        missile.ignore(BodyId::Warlock(seat));
    },
    ..Behaviour::SHOT
};

fn strike(world: &mut World, missile: &mut Missile, victim: BodyId) {
    projectile::show_impact(world, missile);
    if world.opposes(missile.owner, victim) {
        damage::hit(world, victim, missile.hit());
    }
    missile.numbers.damage *= missile.numbers.strength.at_most(MAX_DAMAGE_KEPT);
    let others = world.bodies().filter(|other| other.id != victim && !other.is_hidden);
    match min_by_float(others, |other| other.position.distance(missile.position)) {
        Some(next) if missile.numbers.damage >= MIN_DAMAGE => {
            let speed = missile.numbers.speed;
            let flight_ticks = next.position.distance(missile.position) / speed.at_least(1.0) * TICKS_PER_SECOND as f32;
            missile.head_for(next.position + next.walked * flight_ticks, speed);
            missile.continue_as(Part::SecondLeg, missile.numbers.range / speed);
            missile.ignore(victim);
        }
        _ => missile.spent = true,
    }
}
