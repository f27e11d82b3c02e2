//! Statuses begin, work and end. Whatever changes a warlock's list of them also sums its modifiers anew.

use glam::Vec2;

use super::walking;
use crate::defs::ids::{SpellId, StatusId};
use crate::defs::rules::Rules;
use crate::defs::rules::statuses::StatusRules;
use crate::math::clock::ticks;
use crate::math::float::Bounds;
use crate::state::body::BodyId;
use crate::state::warlock::{MAX_STATUSES, StatusEffect, Warlock};
use crate::state::world::World;

const MAX_POWER: f32 = 1e6;
/// A warlock that has hovered higher than this falls when that ends.
const STEP_DOWN: f32 = 10.0;

/// Gives a body a status, in place of any of the same kind. Items lengthen and shorten curses.
pub(crate) fn give(world: &mut World, body: BodyId, status: StatusId, seconds: f32, power: f32) {
    let rules = world.rules.status(status);
    match body {
        BodyId::Warlock(seat) => {
            let warlock = &mut world.warlocks[seat];
            let scale = if rules.curse { (1.0 + warlock.perks.curses).at_least(0.0) } else { 1.0 };
            let power = (power + warlock.power_of(status).filter(|_| rules.stacks).unwrap_or(0.0)).at_most(MAX_POWER);
            if rules.pins && !warlock.modifiers.is_pinned {
                warlock.stored = Vec2::ZERO;
            }
            if rules.silences {
                warlock.lock = None;
                walking::stop(warlock);
            }
            let old = warlock.statuses.iter().find(|effect| effect.status == status).map_or(0, |effect| effect.until);
            insert(warlock, StatusEffect { status, until: rules.end(world.tick + ticks(seconds * scale), old), power });
            sum_modifiers(warlock, &world.rules);
        }
        BodyId::Foe(id) => {
            if let Some(foe) = world.mode.foe_mut(id) {
                foe.take_status(rules, world.tick + ticks(seconds), power);
            }
        }
    }
}

/// A warlock with too many loses the one that would end first.
fn insert(warlock: &mut Warlock, effect: StatusEffect) {
    let statuses = &mut warlock.statuses;
    statuses.retain(|old| old.status != effect.status);
    if statuses.len() >= MAX_STATUSES
        && let Some(soonest) = (0..statuses.len()).min_by_key(|&index| statuses[index].until)
    {
        statuses.remove(soonest);
    }
    statuses.insert(statuses.partition_point(|old| old.status < effect.status), effect);
}

pub(super) fn sum_modifiers(warlock: &mut Warlock, rules: &Rules) {
    let hover_before = warlock.modifiers.hover;
    warlock.modifiers = warlock.own_modifiers();
    for effect in &warlock.statuses {
        warlock.modifiers.add(rules.status(effect.status), effect.power);
    }
    if hover_before - warlock.modifiers.hover > STEP_DOWN {
        warlock.vertical_speed.get_or_insert(0.0);
    }
}

/// Ends the statuses for which `is_over` holds.
pub(crate) fn remove(warlock: &mut Warlock, rules: &Rules, is_over: impl Fn(&StatusEffect) -> bool) {
    if warlock.statuses.iter().any(&is_over) {
        warlock.statuses.retain(|effect| !is_over(effect));
        sum_modifiers(warlock, rules);
    }
}

/// Takes from the power of each status for which `wanted` gives an amount, and returns what it took in all. One with
/// no power left ends.
fn drain(warlock: &mut Warlock, rules: &Rules, wanted: impl Fn(&StatusRules, f32) -> Option<f32>) -> f32 {
    let mut taken = 0.0;
    warlock.statuses.retain(|effect| {
        let Some(amount) = wanted(rules.status(effect.status), taken) else { return true };
        let amount = amount.at_most(effect.power);
        taken += amount;
        effect.power -= amount;
        effect.power > 0.0
    });
    taken
}

/// Lets a warlock's statuses take their share of a hit's `damage`, and returns what they took.
pub(crate) fn absorb(warlock: &mut Warlock, rules: &Rules, damage: f32) -> f32 {
    if warlock.statuses.is_empty() {
        return 0.0;
    }
    let absorbed =
        drain(warlock, rules, |status, taken| (status.absorbs > 0.0).then_some((damage - taken) * status.absorbs));
    for effect in &mut warlock.statuses {
        effect.power = (effect.power + rules.status(effect.status).power_per_absorbed * absorbed).at_most(MAX_POWER);
    }
    sum_modifiers(warlock, rules);
    absorbed
}

/// Wears down the statuses that damage breaks.
pub(crate) fn wear(warlock: &mut Warlock, rules: &Rules, damage: f32) {
    if !warlock.statuses.is_empty() {
        drain(warlock, rules, |status, _| status.broken_by_damage.then_some(damage));
        sum_modifiers(warlock, rules);
    }
}

/// An item's ward begins when its wearer casts from the right slot in lava.
pub(crate) fn try_ward(world: &mut World, seat: usize, spell: SpellId) {
    let ward = &world.rules.ward;
    if world.rules.spell(spell).slot() == ward.slot
        && world.warlocks[seat].can_ward(world.tick)
        && world.is_in_lava(seat)
    {
        let caster = &mut world.warlocks[seat];
        caster.ward_ready_at = world.tick + ward.cooldown;
        caster.health = caster.health.at_least(ward.health.at_most(caster.full_health));
        let seconds = caster.perks.ward;
        give(world, BodyId::Warlock(seat), ward.status, seconds, 0.0);
    }
}
