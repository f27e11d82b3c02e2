//! A missile's stats grow by what its caster has been through.

use super::context::Context;
use crate::defs::rules::spells::amount::{Damage, Speed};
use crate::defs::rules::spells::effect::{Grow, Growing, Measure};
use crate::math::clock::per_step;
use crate::math::float::Bounds;
use crate::state::missile::{MAX_SIZE, Missile};
use crate::systems::knockback;

const MAX_PUSH: f32 = 100.0;

pub(super) fn grow(cx: &Context, numbers: &Grow, missile: &mut Missile) {
    let caster = &cx.world().warlocks[missile.owner];
    let measure = match numbers.per {
        Measure::Once => 1.0,
        Measure::Age => missile.age as f32 / missile.life.max(1) as f32,
        Measure::Meter => caster.damage_taken,
        Measure::Stored => caster.stored.length() / knockback::speed_of_hit(1.0, 0.0),
        Measure::Power => numbers.status.and_then(|status| caster.power_of(status)).unwrap_or(0.0),
    };
    let before = missile.stats;
    let change = numbers.by.at(before.level) * measure;
    let limit = numbers.limit.as_ref().map(|limit| limit.of(&before));
    let stats = &mut missile.stats;
    let (stat, max) = match numbers.stat {
        Growing::Damage => (&mut stats.damage, Damage::MAX),
        Growing::Push => (&mut stats.push, MAX_PUSH),
        Growing::Speed => (&mut stats.speed, Speed::MAX),
        Growing::Radius => (&mut stats.radius, MAX_SIZE),
        Growing::Area => (&mut stats.area, MAX_SIZE),
    };
    let grown = *stat + change;
    *stat = limit.map_or(grown, |limit| grown.clamped(stat.at_most(limit), stat.at_least(limit))).clamped(0.0, max);
    if before.speed >= 1.0 && stats.speed != before.speed {
        missile.velocity = (missile.velocity * stats.speed / before.speed).clamp_length_max(per_step(Speed::MAX));
    }
}
