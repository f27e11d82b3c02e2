//! A dash. Its missile is an aura that watches for what the caster runs into.

use super::{Behaviour, Casting, Purpose, wind_walk};
use crate::bodies::Who;
use crate::clock::{per_step, steps};
use crate::geometry::{self, least};
use crate::knockback::DASH_CARRY;
use crate::missiles::{self, Missile};
use crate::{Aiming, Event, Part, Slot, Status, World, damage};

/// When it lands together with Wind Walk, each pushes this share.
const SHARED_PUSH: f32 = 0.7;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    aiming: Aiming::Place,
    steer,
    expire: |world, aura| {
        let caster = &mut world.warlocks[aura.owner];
        caster.knockback += caster.dash.take().unwrap_or_default() * DASH_CARRY;
        aura.spent = true;
    },
    ..Behaviour::on_self(Slot::Travel, Purpose::Charge, cast)
};

fn cast(world: &mut World, casting: &Casting) {
    world.warlocks[casting.seat].dash = Some(casting.direction * per_step(casting.numbers.speed));
    missiles::spawn(
        world,
        Missile { life: steps(casting.distance / casting.numbers.speed), ..Missile::still(casting, Part::Aura) },
    );
}

fn steer(world: &mut World, aura: &mut Missile) {
    let (seat, caster) = (aura.owner, &world.warlocks[aura.owner]);
    let Some(dash) = caster.dash else { return aura.spent = true };
    let start = caster.position - caster.slid;
    let met = world.opponents(seat).filter_map(|enemy| {
        let reach = (aura.numbers.radius + enemy.radius).max(enemy.shield);
        Some((geometry::strikes(start - (enemy.position - enemy.slid), caster.slid - enemy.slid, reach)?, enemy))
    });
    let Some((share, enemy)) = least(met, |(share, _)| *share) else { return };
    aura.position = start + caster.slid * share;
    missiles::burst(world, aura);
    let caster = &mut world.warlocks[seat];
    caster.dash = None;
    match enemy.who {
        Who::Warlock(warlock) if enemy.shield > 0.0 => {
            caster.knockback +=
                geometry::rebound(dash, (aura.position - enemy.position).normalize_or_zero(), 1.0) / 2.0;
            return world.events.push(Event::Reflect { warlock, at: aura.position });
        }
        Who::Warlock(victim) if enemy.is_rooted => {
            caster.cooldowns[Slot::Travel as usize] = crate::warlock::Cooldown::default();
            world.warlocks[victim].lose(Status::Rooted);
        }
        _ => {}
    }
    // From where the step began, or a fast dash would push its victim back the way it came.
    let mut blow = damage::Blow { from: start + enemy.slid, ..aura.blow() };
    if wind_walk::strike(world, seat, enemy.who, blow.from, SHARED_PUSH) {
        blow.push *= SHARED_PUSH;
    }
    damage::hit(world, enemy.who, blow);
}
