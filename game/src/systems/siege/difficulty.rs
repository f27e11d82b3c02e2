//! The current wave, and how hard it is.

use glam::Vec2;

use crate::defs::rules::siege::{Attack, HallRules, Wave};
use crate::math::float::Bounds;
use crate::state::hit::Hit;
use crate::state::world::World;

pub(crate) fn current_wave(world: &World) -> (&HallRules, &Wave) {
    world.rules.siege.waves().nth(world.round as usize - 1).expect("the rules have no more rounds than waves")
}

/// How many times a lone warlock's foes this side gets.
pub(super) fn horde_scale(world: &World) -> f32 {
    let rules = &world.rules.siege;
    let allies = world.headcount().saturating_sub(1);
    rules.scales().numbers * (1.0 + rules.more_per_warlock * allies as f32)
}

/// The tick from which the whole floor burns.
pub(crate) fn deadline(world: &World) -> u32 {
    let (_, wave) = current_wave(world);
    world.round_began + wave.ticks + world.rules.siege.patience
}

/// What the attack with that index does to a warlock. In later waves it hurts more, but pushes only as far.
pub(super) fn attack_hit(world: &World, attack: usize, from: Vec2) -> Hit {
    let rules = &world.rules.siege;
    let Attack { damage, push, lift, .. } = rules.attacks[attack];
    let scale = rules.scales().damage * (1.0 + rules.damage_per_wave * (world.round - 1) as f32);
    Hit { spell: None, by: None, from, damage: damage * scale, push: push / scale.at_least(1.0), lift }
}
