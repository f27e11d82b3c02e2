//! A dash. Its missile is an aura that watches for what the caster runs into.

use super::{Behaviour, CastContext, Purpose, projectile, wind_walk};
use crate::defs::event::Event;
use crate::defs::spell::Slot;
use crate::math::clock::{per_step, steps};
use crate::math::float::Bounds;
use crate::math::geometry::{self, min_by_float};
use crate::state::body::BodyId;
use crate::state::hit::Hit;
use crate::state::missile::{Missile, Part};
use crate::state::warlock::{Cooldown, Status};
use crate::state::world::World;
use crate::systems::damage;
use crate::systems::sliding::DASH_CARRY;

/// When it lands together with Wind Walk, each pushes this share.
const SHARED_PUSH: f32 = 0.7;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    steer,
    expire: |world, aura| {
        let caster = &mut world.warlocks[aura.owner];
        caster.knockback += caster.dash.take().unwrap_or_default() * DASH_CARRY;
        aura.spent = true;
    },
    ..Behaviour::on_self(Purpose::Charge, cast)
};

fn cast(world: &mut World, casting: &CastContext) {
    world.warlocks[casting.seat].dash = Some(casting.direction * per_step(casting.numbers.speed));
    projectile::spawn(
        world,
        Missile { life: steps(casting.distance / casting.numbers.speed), ..Missile::still(casting, Part::Aura) },
    );
}

fn steer(world: &mut World, aura: &mut Missile) {
    let (seat, caster) = (aura.owner, &world.warlocks[aura.owner]);
    let Some(dash) = caster.dash else { return aura.spent = true };
    let start = caster.position - caster.slid;
    let met = world.opponents(seat).filter_map(|enemy| {
        let reach = (aura.numbers.radius + enemy.radius).at_least(enemy.shield);
        Some((geometry::time_of_impact(start - (enemy.position - enemy.slid), caster.slid - enemy.slid, reach)?, enemy))
    });
    let Some((share, enemy)) = min_by_float(met, |(share, _)| *share) else { return };
    aura.position = start + caster.slid * share;
    projectile::burst(world, aura);
    let caster = &mut world.warlocks[seat];
    caster.dash = None;
    match enemy.id {
        BodyId::Warlock(warlock) if enemy.shield > 0.0 => {
            caster.knockback += geometry::bounce(dash, (aura.position - enemy.position).normalize_or_zero(), 1.0) / 2.0;
            return world.events.push(Event::Reflect { warlock, at: aura.position });
        }
        BodyId::Warlock(victim) if enemy.is_rooted => {
            caster.cooldowns[Slot::Travel as usize] = Cooldown::default();
            world.warlocks[victim].remove_status(Status::Rooted);
        }
        _ => {}
    }
    // From where the step began, or a fast dash would push its victim back the way it came.
    let mut blow = Hit { from: start + enemy.slid, ..aura.hit() };
    if wind_walk::strike(world, seat, enemy.id, blow.from, SHARED_PUSH) {
        blow.push *= SHARED_PUSH;
    }
    damage::hit(world, enemy.id, blow);
}
