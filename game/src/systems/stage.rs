//! Laying a stage out, and eroding it.
//!
//! Deaths and time take a distance from the stage's size. Each stage has its own way of showing that loss.

use glam::Vec2;

use super::pillars;
use crate::defs::event::Event;
use crate::defs::rules::stages::{Erosion, Stage};
use crate::defs::rules::tables::ArenaRules;
use crate::defs::values::Pair;
use crate::math::clock::TICKS_PER_SECOND;
use crate::math::float::Bounds;
use crate::state::arena::Arena;
use crate::state::floor::{Floor, Plate, Plates, RESTING_LAVA_LEVEL, WALL_TOP, WALL_WIDTH};
use crate::state::phase::Phase;
use crate::state::world::World;

/// Erosion that is gradual is shown this many ticks ahead.
const FORECAST_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Where the rules switch erosion by time off, it still begins after this, so that the round ends.
const AN_HOUR: u32 = 3600 * TICKS_PER_SECOND;
/// Plates sink during this share of a stage's life, and in the rest those that last wear away.
const SINKING_SHARE: f32 = 0.7;

/// Replaces the arena with the whole of the stage called `name`, sized for so many warlocks.
pub(crate) fn lay_out(world: &mut World, name: String, warlocks: usize) {
    let stage = &world.rules.stages[&name];
    let sinks = |&index: &usize| stage.runs_out == Erosion::Sinking && !stage.plates[index].lasts;
    let mut sinking_order: Vec<usize> = (0..stage.plates.len()).filter(sinks).collect();
    world.rng.shuffle(&mut sinking_order);

    let rules = &world.rules.arena;
    let pairs = warlocks / 2;
    let size = rules.size + rules.size_per_warlock * warlocks as f32 + rules.size_per_living_pair * pairs as f32;
    world.arena = Arena { stage: name, size, pairs_at_start: pairs, sinking_order, ..Arena::default() };
    world.arena.floor = floor_after(&world.arena, stage, 0.0);
}

/// Puts up the pillars of the stage that has been laid out.
pub(crate) fn spawn_pillars(world: &mut World) {
    let stage = &world.rules.stages[&world.arena.stage];
    let positions: Vec<Vec2> = stage.pillars.iter().map(|&Pair(position)| position * world.arena.size).collect();
    pillars::spawn(world, positions);
}

/// Brings the floor, and the forecast of it, up to date with the deaths and the time.
pub(crate) fn erode(world: &mut World) {
    if !matches!(world.phase, Phase::Fighting | Phase::Endless) {
        return;
    }
    let stage = &world.rules.stages[&world.arena.stage];
    let lost = distance_lost_at(world, stage, world.round_age());
    let has_forecast = world.phase == Phase::Fighting && lost < world.arena.size;
    if lost <= world.arena.distance_lost && world.arena.next_floor.is_some() == has_forecast {
        return;
    }
    world.arena.next_floor = has_forecast.then(|| {
        let age = forecast_age(world, stage);
        (world.round_began + age, floor_after(&world.arena, stage, distance_lost_at(world, stage, age)))
    });

    let arena = &mut world.arena;
    arena.distance_lost = lost.at_least(arena.distance_lost);
    let floor = floor_after(arena, stage, arena.distance_lost);
    if floor != arena.floor && !stage.runs_out.is_gradual() {
        world.events.push(Event::FloorShrank);
    }
    arena.floor = floor;
    if arena.distance_lost >= arena.size {
        arena.ignite(world.tick);
    }
}

/// The round's age at which time begins to take the floor.
fn erosion_start(rules: &ArenaRules) -> u32 {
    if rules.shrinks_with_time { rules.shrink_after } else { AN_HOUR }
}

/// The distance that the deaths so far, and time, have taken when the round is `age` ticks old.
fn distance_lost_at(world: &World, stage: &Stage, age: u32) -> f32 {
    let rules = &world.rules.arena;
    let overtime = age.checked_sub(erosion_start(rules)).filter(|_| world.phase == Phase::Fighting);
    let rings = match overtime {
        None => 0.0,
        Some(overtime) if stage.runs_out.is_gradual() => overtime as f32 / rules.shrink_interval as f32,
        Some(overtime) => (1 + overtime / rules.shrink_interval) as f32,
    };
    let pairs_dead = world.arena.pairs_at_start.saturating_sub(world.living().count() / 2);
    let lost = rules.size_per_living_pair * pairs_dead as f32 + rules.ring * rings * (1.0 + stage.haste);
    lost.at_most(world.arena.size)
}

/// The round's age whose floor is shown as the next.
fn forecast_age(world: &World, stage: &Stage) -> u32 {
    let rules = &world.rules.arena;
    let age = world.round_age();
    let start = erosion_start(rules);
    if stage.runs_out.is_gradual() {
        age.max(start) + FORECAST_TICKS
    } else if age < start {
        start
    } else {
        age + rules.shrink_interval - (age - start) % rules.shrink_interval
    }
}

/// What is left of `stage` once the distance `lost` has been taken from it.
fn floor_after(arena: &Arena, stage: &Stage, lost: f32) -> Floor {
    let size = arena.size;
    let progress = (lost / size).at_most(1.0);
    let sinkable = arena.sinking_order.len();
    let sunk = &arena.sinking_order[..sinkable.min((progress / SINKING_SHARE * sinkable as f32) as usize)];

    let mut plates = Plates::new();
    for (index, plate) in stage.plates.iter().enumerate() {
        let full_radius = plate.radius * size;
        let mut radius = match stage.runs_out {
            Erosion::Shrinking => full_radius - lost,
            Erosion::Sinking if plate.lasts => full_radius * ((1.0 - progress) / (1.0 - SINKING_SHARE)).at_most(1.0),
            _ => full_radius,
        };
        if radius <= 0.0 || sunk.contains(&index) {
            continue;
        }
        if stage.walled {
            radius += WALL_WIDTH + WALL_TOP;
        }
        let ends = [plate.at, plate.to.unwrap_or(plate.at)].map(|Pair(end)| end * size);
        plates.push(Plate { ends, radius, square: plate.square, slope: plate.slope });
    }

    let lava_level = match stage.runs_out {
        Erosion::Flooding => plates.iter().map(|plate| plate.slope * plate.radius).fold(1.0, f32::at_least) * progress,
        _ => RESTING_LAVA_LEVEL,
    };
    let hole = match stage.runs_out {
        Erosion::Opening => stage.hole + (1.0 - stage.hole) * progress,
        _ => stage.hole,
    };
    // Whatever a stage's data, nothing is left to stand on at its end. A pit keeps its plates for its wall's sake.
    let is_pit = stage.runs_out == Erosion::Opening && stage.walled;
    if progress >= 1.0 && !is_pit {
        plates.clear();
    }
    Floor { plates, lava_level, hole: size * hole, wall: stage.walled.then_some(size), hall: None }
}
