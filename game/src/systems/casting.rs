//! A cast: turn to the target, launch, stand locked for the cast point, then cool down.

use super::spells::{self, CastContext, Timing};
use super::walking;
use crate::defs::event::Event;
use crate::defs::input::{Aim, Cast, Curve, Input, Point};
use crate::defs::rules::spells::Numbers;
use crate::defs::spell::{Aiming, Known, Spell};
use crate::math::angle;
use crate::math::clock::{TICKS_PER_STEP, ticks};
use crate::math::float::Bounds;
use crate::state::missile::{Missile, Part};
use crate::state::warlock::{CastLock, Cooldown, Order, Status};
use crate::state::world::World;

/// Headings this close count as equal; it covers the quantising of an `Input`.
const ON_TARGET: f32 = 1e-3;

pub(crate) fn advance(world: &mut World, seat: usize, input: Input) {
    if let Some(lock) = world.warlocks[seat].lock {
        hold(world, seat, lock, input);
    }
    let just_ordered = input.cast.is_some_and(|cast| order(world, seat, cast));

    let warlock = &world.warlocks[seat];
    let (Order::Cast { cast, faced }, None) = (warlock.order, warlock.lock) else { return };
    let unaimed = cast.spell.aiming() == Aiming::Unaimed;
    let aim = cast.aim.angle_from(warlock.position).filter(|_| !unaimed).unwrap_or(warlock.heading);
    let already_facing = just_ordered && angle::between(warlock.heading, aim).abs() <= ON_TARGET;
    let step_after_turning = faced && world.tick % TICKS_PER_STEP == warlock.step_phase;
    if unaimed || already_facing || step_after_turning {
        walking::stop(&mut world.warlocks[seat]);
        world.warlocks[seat].heading = aim;
        begin(world, seat, cast);
    }
}

/// What can happen during a lock, and its end.
fn hold(world: &mut World, seat: usize, lock: CastLock, input: Input) {
    let winding_up = lock.spell.behaviour().timing == Timing::WindUp;
    let warlock = &mut world.warlocks[seat];
    if world.tick >= lock.ends {
        warlock.lock = None;
        world.events.push(Event::CastEffect { warlock: seat, spell: lock.spell });
        if winding_up {
            let here = Aim::At(Point::new(warlock.position));
            launch(world, seat, Cast::new(lock.spell, here));
        }
    } else if winding_up && input.walk_to.is_some() {
        warlock.lock = None;
        warlock.cooldowns[lock.spell.slot() as usize] = Cooldown::default();
    } else if let Some(curve) = input.curve.filter(|_| lock.spell.curves()) {
        let turn = world.rules.physics.curve_deg.to_radians() * if curve == Curve::Left { 1.0 } else { -1.0 };
        let is_this_shot = |missile: &&mut Missile| {
            (missile.owner, missile.spell, missile.part) == (seat, lock.spell, Part::Shot)
                && missile.launched >= lock.began
        };
        world.missiles.iter_mut().filter(is_this_shot).for_each(|missile| missile.curve = turn);
    }
}

/// Says whether the warlock now has it to do.
fn order(world: &mut World, seat: usize, cast: Cast) -> bool {
    let (spell, behaviour) = (cast.spell, cast.spell.behaviour());
    let knows = world.known_spell(seat, spell.slot()).is_some_and(|known| known.spell == spell);
    if knows && (behaviour.recast)(world, seat) {
        return false;
    }
    let warlock = &mut world.warlocks[seat];
    if !knows || !warlock.is_ready(spell.slot(), world.tick) {
        world.events.push(Event::CastRefused { warlock: seat, spell });
    } else if behaviour.timing == Timing::Instant && spell.aiming() == Aiming::Unaimed {
        begin(world, seat, cast);
    } else {
        (warlock.order, warlock.walking) = (Order::Cast { cast, faced: false }, false);
        return true;
    }
    false
}

fn begin(world: &mut World, seat: usize, cast: Cast) {
    let (spell, timing, tick) = (cast.spell, cast.spell.behaviour().timing, world.tick);
    let numbers = numbers(world, seat, spell);
    let ends = tick
        + match timing {
            Timing::Instant => 0,
            Timing::CastPoint => world.rules.warlock.cast_point,
            Timing::WindUp => ticks(numbers.duration),
        };
    let warlock = &mut world.warlocks[seat];
    if timing != Timing::Instant {
        warlock.lock = Some(CastLock { spell, began: tick, ends });
    }
    warlock.cooldowns[spell.slot() as usize] = Cooldown { began: tick, ready_at: ends + ticks(numbers.cooldown) };
    world.scores[seat].shots += u32::from(spell == Spell::Fireball && world.is_damage_enabled());
    world.events.push(Event::CastBegin { warlock: seat, spell });
    spells::notice_cast(world, seat, spell);
    // In 0.99 the missile leaves at the start of the cast point, not at its end.
    if timing != Timing::WindUp {
        launch(world, seat, cast);
    }
}

fn launch(world: &mut World, seat: usize, cast: Cast) {
    let (numbers, caster) = (numbers(world, seat, cast.spell), &world.warlocks[seat]);
    let distance = match cast.aim {
        Aim::At(point) => point.position().distance(caster.position).at_most(numbers.range),
        Aim::Along(_) => numbers.range * f32::from(cast.reach) / f32::from(u8::MAX),
    };
    let casting = CastContext {
        seat,
        spell: cast.spell,
        numbers,
        origin: caster.position,
        direction: angle::direction(caster.heading),
        distance,
    };
    (cast.spell.behaviour().cast)(world, &casting);
}

/// Those of `spell` as `seat` would cast it now.
pub(crate) fn numbers(world: &World, seat: usize, spell: Spell) -> Numbers {
    let warlock = &world.warlocks[seat];
    let known =
        world.known_spell(seat, spell.slot()).filter(|known| known.spell == spell).unwrap_or(Known::new(spell, 1));
    let mut perks = warlock.perks;
    perks.range -= warlock.status_power(Status::Dazed);
    world.rules.numbers(known, &perks)
}
