//! The 0.99 square: a floor that shrinks as warlocks die, with lava all round.

use glam::Vec2;

use crate::clock::PULSE_SECONDS;
use crate::{Event, Phase, World, damage};

/// The map's edge, which reflects knockback.
pub(crate) const WALL: f32 = 4096.0;

/// How far inside the floor's edge `position` is; zero or less is lava.
pub(crate) fn footing(floor: f32, position: Vec2) -> f32 {
    floor - position.abs().max_element()
}

/// Half the floor's width for those alive now.
pub(crate) fn floor(world: &World) -> f32 {
    let rules = &world.rules.arena;
    let pairs = world.living().count() / 2;
    let lost_to_time = match world.round_age().checked_sub(rules.overtime) {
        Some(overtime) if world.phase == Phase::Fighting => 1 + overtime / rules.overtime_interval,
        _ => 0,
    };
    (rules.half_width + (pairs as f32 - lost_to_time as f32) * rules.tile).max(0.0)
}

/// Ticks until time next takes a ring of tiles, and the floor that it will leave.
pub(crate) fn next_loss(world: &World) -> Option<(u32, f32)> {
    let rules = &world.rules.arena;
    let ticks = match world.round_age().checked_sub(rules.overtime) {
        Some(overtime) => rules.overtime_interval - overtime % rules.overtime_interval,
        None => rules.overtime - world.round_age(),
    };
    (world.phase == Phase::Fighting && world.floor > 0.0).then_some((ticks, (world.floor - rules.tile).max(0.0)))
}

pub(crate) fn shrink(world: &mut World, events: &mut Vec<Event>) {
    if !matches!(world.phase, Phase::Fighting | Phase::Endless) {
        return;
    }
    let floor = floor(world);
    if floor < world.floor {
        world.floor = floor;
        events.push(Event::FloorShrank);
    }
}

pub(crate) fn burn(world: &mut World, events: &mut Vec<Event>) {
    if !world.lava_burns || !world.is_harmful() {
        return;
    }
    let lava = &world.rules.lava;
    let damage = (lava.damage + lava.damage_per_round * (world.round - 1) as f32) * PULSE_SECONDS;
    for (seat, warlock) in world.warlocks.iter_mut().enumerate() {
        if warlock.alive && footing(world.floor, warlock.position) <= 0.0 {
            damage::hurt(warlock, damage);
            events.push(Event::Burn { warlock: seat });
        }
    }
}
