//! One tick, in the order in which things happen.

use crate::clock::{TICKS_PER_PULSE, TICKS_PER_STEP};
use crate::{Event, Input, World, arena, casting, damage, knockback, rounds, spells, walking};

/// Advances `world` by one tick of 0.01 s, and appends what happened to `events`.
///
/// `inputs` are by seat; a seat without one asks for nothing.
pub fn step(world: &mut World, inputs: &[Input], events: &mut Vec<Event>) {
    world.tick += 1;

    for seat in 0..world.warlocks.len() {
        if !world.warlocks[seat].alive {
            continue;
        }
        let input = inputs.get(seat).copied().unwrap_or_default();
        walking::take_orders(&mut world.warlocks[seat], input);
        casting::advance(world, seat, input.cast, events);
        if world.tick % TICKS_PER_STEP == world.warlocks[seat].step_phase {
            walking::turn(&mut world.warlocks[seat], &world.rules.warlock);
        }
        walking::walk(world, seat);
    }

    if world.tick.is_multiple_of(TICKS_PER_STEP) {
        knockback::collide(world, events);
        knockback::slide(world);
        spells::fly(world, events);
    }
    if world.tick.is_multiple_of(TICKS_PER_PULSE) {
        arena::burn(world, events);
        damage::regenerate(world);
    }

    damage::bury_the_dead(world, events);
    arena::shrink(world, events);
    rounds::advance(world, events);
}
