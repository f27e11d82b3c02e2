//! A cast: turn to the target, launch, stand locked for the cast point, then cool down.

use super::{spells, statuses, walking};
use crate::defs::event::Event;
use crate::defs::ids::SpellId;
use crate::defs::input::{Aim, Cast, Curve, Input, Point};
use crate::defs::kinds::PickupKind;
use crate::defs::rules::spells::Timing;
use crate::defs::rules::spells::stats::Stats;
use crate::defs::spell::{Aiming, Known, Part};
use crate::math::angle;
use crate::math::clock::{TICKS_PER_STEP, ticks};
use crate::math::float::Bounds;
use crate::state::warlock::{CastLock, Cooldown, Order};
use crate::state::world::World;

/// Headings this close count as equal. It covers the quantising of an `Input`.
const HEADING_TOLERANCE: f32 = 1e-3;

/// The angle between the shots of a triple Fireball.
const TRIPLE_SPREAD: f32 = 0.2;

/// Runs one tick of a warlock's casting.
pub(crate) fn advance(world: &mut World, seat: usize, input: Input) {
    if let Some(lock) = world.warlocks[seat].lock {
        advance_lock(world, seat, lock, input);
    }
    let is_new_order = input.cast.is_some_and(|cast| world.rules.has(cast.spell) && take_order(world, seat, cast));

    let warlock = &mut world.warlocks[seat];
    let (Order::Cast { cast, faced }, None) = (warlock.order, warlock.lock) else { return };
    let is_unaimed = world.rules.spell(cast.spell).aiming() == Aiming::Unaimed;
    let aim = cast.aim.angle_from(warlock.position).filter(|_| !is_unaimed).unwrap_or(warlock.heading);
    let is_already_facing = is_new_order && angle::between(warlock.heading, aim).abs() <= HEADING_TOLERANCE;
    let is_step_after_turning = faced && world.tick % TICKS_PER_STEP == warlock.step_phase;
    if is_unaimed || is_already_facing || is_step_after_turning {
        walking::stop(warlock);
        warlock.heading = aim;
        begin(world, seat, cast);
    }
}

/// A lock ends on time, a click cancels a wind-up, and a shot can be curved meanwhile.
fn advance_lock(world: &mut World, seat: usize, lock: CastLock, input: Input) {
    let table = world.rules.spell(lock.spell);
    let is_wind_up = table.winds_up();
    let warlock = &mut world.warlocks[seat];
    if world.tick >= lock.ends {
        warlock.lock = None;
        world.events.push(Event::CastEffect { warlock: seat, spell: lock.spell });
        if is_wind_up {
            launch(world, seat, Cast { spell: lock.spell, aim: lock.aim, reach: lock.reach });
        }
    } else if is_wind_up && input.walk_to.is_some() {
        let (slot, cooldown) = (table.slot() as usize, ticks(stats(world, seat, lock.spell).cooldown));
        let warlock = &mut world.warlocks[seat];
        warlock.lock = None;
        warlock.cooldowns[slot] = Cooldown::default();
        warlock.recharged_at[slot] = warlock.recharged_at[slot].saturating_sub(cooldown);
    } else if let Some(curve) = input.curve
        && table.curves()
    {
        curve_shot(world, seat, lock, curve);
    }
}

fn curve_shot(world: &mut World, seat: usize, lock: CastLock, curve: Curve) {
    let rate = world.rules.physics.curve_deg.to_radians();
    for missile in &mut world.missiles {
        if missile.is(seat, lock.spell, Part::Shot) && missile.launched >= lock.began {
            missile.curve = match curve {
                Curve::Left => rate,
                Curve::Right => -rate,
            };
        }
    }
}

/// Returns whether the cast has become the warlock's order, and so is still to be done.
fn take_order(world: &mut World, seat: usize, cast: Cast) -> bool {
    let spell = cast.spell;
    let is_known = known(world, seat, spell).is_some();
    // Only the spell that has silenced its own caster can still be pressed.
    let may_press = !world.warlocks[seat].modifiers.is_silenced || world.rules.silences_its_caster(spell);
    if is_known && may_press && spells::recast(world, seat, spell, cast.aim) {
        return false;
    }
    let table = world.rules.spell(spell);
    let warlock = &mut world.warlocks[seat];
    if !is_known || !warlock.is_ready(table.slot(), world.tick) || warlock.modifiers.is_silenced {
        world.events.push(Event::CastRefused { warlock: seat, spell });
        false
    } else if table.timing == Timing::Instant && table.aiming() == Aiming::Unaimed {
        begin(world, seat, cast);
        false
    } else {
        warlock.order = Order::Cast { cast, faced: false };
        warlock.walking = false;
        true
    }
}

fn begin(world: &mut World, seat: usize, cast: Cast) {
    let cast = lured(world, seat, cast);
    let spell = cast.spell;
    let table = world.rules.spell(spell);
    let timing = table.timing;
    let stats = stats(world, seat, spell);
    let lock_ticks = match timing {
        Timing::Instant => 0,
        Timing::CastPoint => world.rules.warlock.cast_point,
        Timing::WindUp => ticks(stats.duration),
    };
    let began = world.tick;
    let ends = began + lock_ticks;
    let warlock = &mut world.warlocks[seat];
    if timing != Timing::Instant {
        warlock.lock = Some(CastLock { spell, aim: cast.aim, reach: cast.reach, began, ends });
    }
    let slot = table.slot() as usize;
    let cooldown = ticks(stats.cooldown);
    let ready_at = if table.charges() > 1 {
        warlock.recharged_at[slot] = warlock.recharged_at[slot].max(ends) + cooldown;
        warlock.recharged_at[slot].saturating_sub((table.charges() - 1) * cooldown).max(ends)
    } else {
        ends + cooldown
    };
    warlock.cooldowns[slot] = Cooldown { began, ready_at };
    if world.rules.is_basic_shot(spell) && world.is_damage_enabled() {
        world.scores[seat].shots += 1 + flanking_shots(world, seat, spell).len() as u32;
    }
    world.events.push(Event::CastBegin { warlock: seat, spell });
    spells::notice_cast(world, seat, spell);
    statuses::try_ward(world, seat, spell);
    // In 0.99 the missile leaves at the start of the cast point, not at its end.
    if timing != Timing::WindUp {
        launch(world, seat, cast);
    }
}

/// Turns a caster and its cast toward the missile that lures it, if one does.
fn lured(world: &mut World, seat: usize, cast: Cast) -> Cast {
    let is_aimed = world.rules.spell(cast.spell).aiming() != Aiming::Unaimed;
    let Some(lure) = spells::lure_of(world, seat).filter(|_| is_aimed) else { return cast };
    let aim = Aim::At(Point::new(lure));
    let caster = &mut world.warlocks[seat];
    caster.heading = aim.angle_from(caster.position).unwrap_or(caster.heading);
    Cast { aim, ..cast }
}

fn launch(world: &mut World, seat: usize, Cast { spell, aim, reach }: Cast) {
    let stats = stats(world, seat, spell);
    let caster = &world.warlocks[seat];
    let distance = match aim {
        Aim::At(point) => point.position().distance(caster.position).at_most(stats.range),
        Aim::Along(_) => stats.range * f32::from(reach) / f32::from(u8::MAX),
    };
    let heading = caster.heading;
    spells::cast(world, seat, spell, stats, angle::direction(heading), distance);
    for turn in flanking_shots(world, seat, spell) {
        spells::cast(world, seat, spell, stats, angle::direction(heading + turn), distance);
    }
}

/// How far to the side each further shot goes.
fn flanking_shots(world: &World, seat: usize, spell: SpellId) -> &'static [f32] {
    let is_triple = world.warlocks[seat].has_boon(PickupKind::Triple) && world.rules.is_basic_shot(spell);
    if is_triple { &[TRIPLE_SPREAD, -TRIPLE_SPREAD] } else { &[] }
}

/// The stats of `spell` as `seat` would cast it now.
pub(crate) fn stats(world: &World, seat: usize, spell: SpellId) -> Stats {
    let warlock = &world.warlocks[seat];
    let mut perks = warlock.perks;
    perks.range += warlock.modifiers.range;
    let stats = world.rules.stats(known(world, seat, spell).unwrap_or(Known::new(spell, 1)), &perks);
    Stats { damage: stats.damage * warlock.modifiers.damage_dealt, ..stats }
}

fn known(world: &World, seat: usize, spell: SpellId) -> Option<Known> {
    world.known_spell(seat, world.rules.spell(spell).slot()).filter(|known| known.spell == spell)
}
