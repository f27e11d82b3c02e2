//! Thrust is a dash. Its missile is an aura that watches for what the caster runs into.

use super::{Behaviour, CastContext, Purpose, projectile, wind_walk};
use crate::defs::event::Event;
use crate::defs::spell::Slot;
use crate::math::clock::{per_step, steps};
use crate::math::float::Bounds;
use crate::math::geometry;
use crate::state::body::BodyId;
use crate::state::hit::Hit;
use crate::state::missile::{Missile, Part};
use crate::state::warlock::{Cooldown, Status};
use crate::state::world::World;
use crate::systems::damage;
use crate::systems::sliding::DASH_CARRY;

/// When it lands together with Wind Walk, each pushes this share.
const SHARED_PUSH: f32 = 0.7;
/// The share of the dash with which the caster bounces off a shield.
const SHIELD_REBOUND: f32 = 0.5;

pub(super) const BEHAVIOUR: Behaviour = Behaviour { steer, expire, ..Behaviour::on_self(Purpose::Charge, cast) };

fn cast(world: &mut World, context: &CastContext) {
    world.warlocks[context.seat].dash = Some(context.direction * per_step(context.numbers.speed));
    let life = steps(context.distance / context.numbers.speed);
    projectile::spawn(world, Missile { life, ..Missile::still(context, Part::Aura) });
}

fn expire(world: &mut World, aura: &mut Missile) {
    aura.spent = true;
    let caster = &mut world.warlocks[aura.owner];
    caster.knockback += caster.dash.take().unwrap_or_default() * DASH_CARRY;
}

/// Looks for an enemy along the step that the caster has just slid.
fn steer(world: &mut World, aura: &mut Missile) {
    let seat = aura.owner;
    let caster = &world.warlocks[seat];
    let Some(dash) = caster.dash else {
        aura.spent = true;
        return;
    };
    let start = caster.position - caster.slid;
    let contacts = world.opponents(seat).filter_map(|enemy| {
        let radius = (aura.numbers.radius + enemy.radius).at_least(enemy.shield);
        let offset = start - (enemy.position - enemy.slid);
        Some((geometry::time_of_impact(offset, caster.slid - enemy.slid, radius)?, enemy))
    });
    let Some((time, enemy)) = geometry::earliest(contacts) else { return };
    aura.position = start + caster.slid * time;
    projectile::burst(world, aura);

    let caster = &mut world.warlocks[seat];
    caster.dash = None;
    if let BodyId::Warlock(victim) = enemy.id {
        if enemy.shield > 0.0 {
            let normal = (aura.position - enemy.position).normalize_or_zero();
            caster.knockback += geometry::bounce(dash, normal, 1.0) * SHIELD_REBOUND;
            world.events.push(Event::Reflect { warlock: victim, at: aura.position });
            return;
        }
        if enemy.is_rooted {
            caster.cooldowns[Slot::Travel as usize] = Cooldown::default();
            world.warlocks[victim].remove_status(Status::Rooted);
        }
    }
    // It comes from where the step began, or a fast dash would push its victim back the way it came.
    let mut hit = Hit { from: start + enemy.slid, ..aura.hit() };
    if wind_walk::strike_now(world, seat, enemy.id, hit.from, SHARED_PUSH) {
        hit.push *= SHARED_PUSH;
    }
    damage::hit(world, enemy.id, hit);
}
