//! How hard the current wave is.

use crate::defs::rules::siege::{HallRules, Wave};
use crate::state::world::World;

pub(crate) fn current_wave(world: &World) -> (&HallRules, &Wave) {
    world.rules.siege.waves().nth(world.round as usize - 1).expect("the rules have no more rounds than waves")
}

/// How many times a lone warlock's foes this side gets.
pub(crate) fn horde_scale(world: &World) -> f32 {
    let rules = &world.rules.siege;
    rules.scales().numbers * (1.0 + rules.more_per_warlock * world.headcount().saturating_sub(1) as f32)
}

pub(crate) fn deadline(world: &World) -> u32 {
    world.round_began + current_wave(world).1.ticks + world.rules.siege.patience
}
