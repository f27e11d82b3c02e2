//! Laying a stage out, and eroding it.
//!
//! Deaths and time take a distance from the stage's size. Each stage has its own way of showing that loss.

use glam::Vec2;

use super::{fixtures, pillars};
use crate::defs::event::Event;
use crate::defs::kinds::FixtureKind;
use crate::defs::rules::stages::{Erosion, Stage};
use crate::defs::rules::tables::ArenaRules;
use crate::defs::values::Pair;
use crate::math::clock::TICKS_PER_SECOND;
use crate::math::float::Bounds;
use crate::math::wave;
use crate::state::arena::Arena;
use crate::state::fixture::Fixture;
use crate::state::floor::{Floor, Plate, Plates, RESTING_LAVA_LEVEL, WALL_TOP, WALL_WIDTH};
use crate::state::phase::Phase;
use crate::state::world::World;

/// Where the players do not size the stage, it is as large as for this many warlocks.
pub(crate) const USUAL_SEATS: usize = 4;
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
    let erodes_from = Some(erosion_start(rules));
    world.arena = Arena {
        stage: name,
        size,
        pairs_at_start: pairs,
        sinking_order,
        erodes_from,
        heat: stage.heat,
        ..Arena::default()
    };
    world.arena.floor = floor_after(&world.arena, stage, 0.0, [0; 2]);
    fixtures::lay_out(&mut world.arena, &stage.parts);
}

/// Puts up the pillars of the stage that has been laid out.
pub(crate) fn spawn_pillars(world: &mut World) {
    let stage = &world.rules.stages[&world.arena.stage];
    let positions: Vec<Vec2> = stage.pillars.iter().map(|&Pair(position)| position * world.arena.size).collect();
    pillars::spawn(world, positions);
}

/// Brings the floor, and the forecast of it, up to date with the deaths and the time.
pub(crate) fn erode(world: &mut World) {
    let stage = &world.rules.stages[&world.arena.stage];
    let has_tide = stage.parts.tide.is_some();
    if !has_tide && !is_eroding(world) {
        return;
    }
    let age = world.round_age();
    let lost = distance_lost_at(world, stage, age);
    let erodes = world.phase == Phase::Fighting && world.arena.erodes_from.is_some();
    let has_forecast = (erodes || has_tide) && lost < world.arena.size;
    let next_loss = next_loss_age(world, stage).filter(|_| erodes && has_forecast);
    world.contest.shrinks_at = next_loss.map(|age| world.round_began + age);

    if has_tide || lost > world.arena.distance_lost || world.arena.next_floor.is_some() != has_forecast {
        world.arena.next_floor = has_forecast.then(|| {
            let then = if has_tide { age + FORECAST_TICKS } else { forecast_age(world, stage) };
            let floor = floor_after(&world.arena, stage, distance_lost_at(world, stage, then), [age, then]);
            (world.round_began + then, floor)
        });

        let arena = &mut world.arena;
        let lost_before = arena.distance_lost;
        arena.distance_lost = lost.at_least(lost_before);
        arena.floor = floor_after(arena, stage, arena.distance_lost, [age; 2]);
        let is_sudden = lost > lost_before && !stage.runs_out.is_gradual();
        if is_sudden && arena.floor != floor_after(arena, stage, lost_before, [age; 2]) {
            world.events.push(Event::FloorShrank);
        }
        fixtures::shape_floor(arena);
        if arena.distance_lost >= arena.size {
            arena.ignite(world.tick);
        }
    }
    let coming = distance_lost_at(world, stage, age + Fixture::WARNING_TICKS) / world.arena.size;
    fixtures::erode(world, coming);
}

/// The ground that will still be there in a while, whatever the tide. It has no platforms, and no tiles that have
/// cracked through.
pub(crate) fn firm_floor(world: &World) -> Floor {
    const A_WHILE: u32 = 6 * TICKS_PER_SECOND;
    let stage = &world.rules.stages[&world.arena.stage];
    let lost = distance_lost_at(world, stage, world.round_age() + A_WHILE).at_least(world.arena.distance_lost);
    let cracked = world.arena.fixtures_of(FixtureKind::Tile).filter(|tile| tile.level >= 1.0);
    Floor { gaps: cracked.map(Fixture::spot).collect(), ..floor_at(&world.arena, stage, lost, |_| 1.0) }
}

/// Whether `position` was ground until the stage began to run out. On a wall, that is asked of its foot.
pub(crate) fn has_eroded(world: &World, position: Vec2) -> bool {
    let arena = &world.arena;
    let Some(stage) = world.rules.stages.get(&arena.stage).filter(|_| arena.distance_lost > 0.0) else { return false };
    let position =
        arena.floor.wall.map_or(position, |wall| position.clamp_length_max(wall - world.rules.warlock.radius));
    let is_lava_after = |lost| floor_after(arena, stage, lost, [world.round_age(); 2]).is_lava(position);
    is_lava_after(arena.distance_lost) && !is_lava_after(0.0)
}

fn is_eroding(world: &World) -> bool {
    matches!(world.phase, Phase::Fighting | Phase::Endless)
}

/// The round's age at which time begins to take the floor.
fn erosion_start(rules: &ArenaRules) -> u32 {
    if rules.shrinks_with_time { rules.shrink_after } else { AN_HOUR }
}

/// The distance that the deaths so far, and time, have taken when the round is `age` ticks old.
fn distance_lost_at(world: &World, stage: &Stage, age: u32) -> f32 {
    let rules = &world.rules.arena;
    let Some(start) = world.arena.erodes_from.filter(|_| is_eroding(world)) else { return world.arena.distance_lost };
    let overtime = age.checked_sub(start).filter(|_| world.phase == Phase::Fighting);
    let rings = match overtime {
        None => 0.0,
        Some(overtime) if stage.runs_out.is_gradual() => overtime as f32 / rules.shrink_interval as f32,
        Some(overtime) => (1 + overtime / rules.shrink_interval) as f32,
    };
    let pairs_dead = world.arena.pairs_at_start.saturating_sub(world.living().count() / 2);
    let lost = rules.size_per_living_pair * pairs_dead as f32 + rules.ring * rings * (1.0 + stage.haste);
    lost.at_most(world.arena.size)
}

/// The round's age at which time next takes ground, unless it takes some all the time.
fn next_loss_age(world: &World, stage: &Stage) -> Option<u32> {
    let (age, start, interval) = (world.round_age(), world.arena.erodes_from?, world.rules.arena.shrink_interval);
    if age < start {
        Some(start)
    } else {
        (!stage.runs_out.is_gradual()).then(|| age + interval - (age - start) % interval)
    }
}

/// The round's age whose floor is shown as the next.
fn forecast_age(world: &World, stage: &Stage) -> u32 {
    let next_loss = next_loss_age(world, stage).unwrap_or(world.round_age());
    if stage.runs_out.is_gradual() { next_loss + FORECAST_TICKS } else { next_loss }
}

/// What is left of `stage` once the distance `lost` has been taken from it, and is dry at both these `ages`.
fn floor_after(arena: &Arena, stage: &Stage, lost: f32, ages: [u32; 2]) -> Floor {
    floor_at(arena, stage, lost, |phase| {
        let height = |age| stage.parts.tide.as_ref().map_or(0.0, |tide| wave::with_rests(age, tide.seconds, phase));
        height(ages[0]).at_least(height(ages[1]))
    })
}

/// `tide` gives how high the water is, from 0 to 1, for a plate of some phase.
fn floor_at(arena: &Arena, stage: &Stage, lost: f32, tide: impl Fn(f32) -> f32) -> Floor {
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
        radius *= 1.0 - plate.ebbs * tide(plate.phase);
        if radius <= 0.0 || sunk.contains(&index) {
            continue;
        }
        if stage.walled {
            radius += WALL_WIDTH + WALL_TOP;
        }
        let ends = [plate.at, plate.to.unwrap_or(plate.at)].map(|Pair(end)| end * size);
        plates.push(Plate { ends, radius, square: plate.square, slope: plate.slope, base: plate.height });
    }

    let summits = plates.iter().map(|plate| plate.base + plate.slope * plate.radius);
    let low_water = match stage.runs_out {
        Erosion::Flooding => summits.fold(1.0, f32::at_least) * progress,
        _ => RESTING_LAVA_LEVEL,
    };
    let lava_level = low_water + stage.parts.tide.as_ref().map_or(0.0, |rules| rules.height * tide(0.0));
    let hole = match stage.runs_out {
        Erosion::Opening => stage.hole + (1.0 - stage.hole) * progress,
        _ => stage.hole,
    };
    // Whatever a stage's data, nothing is left to stand on at its end. A pit keeps its plates for its wall's sake.
    let is_pit = stage.runs_out == Erosion::Opening && stage.walled;
    if progress >= 1.0 && !is_pit {
        plates.clear();
    }
    Floor { plates, lava_level, hole: size * hole, wall: stage.walled.then_some(size), ..Floor::default() }
}
