//! A cast: turn to the target, launch, stand locked for the cast point, then cool down.

use crate::world::Order;
use crate::{Cast, Event, TICKS_PER_STEP, World, angle, spells, walking};

/// Headings this close count as equal; it covers the quantising of an `Input`.
const ON_TARGET: f32 = 1e-3;

pub(crate) fn advance(world: &mut World, seat: usize, ordered: Option<Cast>, events: &mut Vec<Event>) {
    let tick = world.tick;
    let warlock = &mut world.warlocks[seat];

    if let Some((spell, _)) = warlock.casting.take_if(|(_, ends)| tick >= *ends) {
        events.push(Event::CastEffect { warlock: seat, spell });
    }

    let mut just_ordered = false;
    if let Some(cast) = ordered {
        if warlock.is_ready(cast.spell, tick) {
            warlock.order = Order::Cast { cast, faced: false };
            warlock.walking = false;
            just_ordered = true;
        } else {
            events.push(Event::CastRefused { warlock: seat, spell: cast.spell });
        }
    }

    let (Order::Cast { cast, faced }, None) = (warlock.order, warlock.casting) else {
        return;
    };
    let aim = cast.aim.angle_from(warlock.position).unwrap_or(warlock.heading);
    let already_facing = just_ordered && angle::between(warlock.heading, aim).abs() <= ON_TARGET;
    let step_after_turning = faced && tick % TICKS_PER_STEP == warlock.step_phase;
    if already_facing || step_after_turning {
        begin(world, seat, cast, aim, events);
    }
}

fn begin(world: &mut World, seat: usize, cast: Cast, aim: f32, events: &mut Vec<Event>) {
    let ends = world.tick + world.rules.warlock.cast_point;
    let warlock = &mut world.warlocks[seat];
    walking::stop(warlock);
    warlock.heading = aim;
    warlock.casting = Some((cast.spell, ends));
    warlock.ready_at[cast.spell as usize] = ends + cast.spell.cooldown(&world.rules);
    events.push(Event::CastBegin { warlock: seat, spell: cast.spell });
    // In 0.99 the missile leaves at the start of the cast point, not at its end.
    spells::launch(world, seat, cast.spell);
}
