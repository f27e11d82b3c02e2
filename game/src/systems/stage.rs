//! A stage as it runs out, and what its lava does.
//!
//! Deaths and time take a distance from the stage's size. Each stage has its own way of showing that loss.

use glam::Vec2;

use super::pillars;
use crate::defs::event::Event;
use crate::defs::rules::stages::{Erosion, Stage};
use crate::math::clock::TICKS_PER_SECOND;
use crate::math::float::Bounds;
use crate::state::arena::Arena;
use crate::state::floor::{Floor, Plate, Plates, RESTING_LAVA_LEVEL, WALL_TOP, WALL_WIDTH};
use crate::state::phase::Phase;
use crate::state::world::World;

/// What runs out gradually is shown this far ahead.
const FORESIGHT: u32 = 3 * TICKS_PER_SECOND;
/// With time switched off, a round still ends after this.
const AN_HOUR: u32 = 3600 * TICKS_PER_SECOND;
/// Plates sink during this share of a stage's life, and in the rest those that last wear away.
const SINKING_SHARE: f32 = 0.7;

/// A whole stage, sized for `warlocks`.
pub(crate) fn lay_out(world: &mut World, stage: String, warlocks: usize) {
    let rules = &world.rules.arena;
    let row = &world.rules.stages[&stage];
    let sinks = |index: &usize| row.runs_out == Erosion::Sinking && !row.plates[*index].lasts;
    let mut sinking_order: Vec<usize> = (0..row.plates.len()).filter(sinks).collect();
    world.rng.shuffle(&mut sinking_order);
    let size =
        rules.size + rules.size_per_warlock * warlocks as f32 + rules.size_per_living_pair * (warlocks / 2) as f32;
    world.arena = Arena { stage, size, pairs_at_start: warlocks / 2, sinking_order, ..Arena::default() };
    world.arena.floor = world.arena.floor_after(row, 0.0);
}

/// The distance that deaths and time have taken at `age`, and the age at which time is next to be shown taking more.
fn loss(world: &World, stage: &Stage, age: u32) -> (f32, u32) {
    let rules = &world.rules.arena;
    let pairs_dead = world.arena.pairs_at_start.saturating_sub(world.living().count() / 2);
    let (start, interval) = (if rules.shrinks_with_time { rules.shrink_after } else { AN_HOUR }, rules.shrink_interval);
    let (rings, next) = match age.checked_sub(start) {
        _ if world.phase != Phase::Fighting => (0.0, u32::MAX),
        overtime if stage.runs_out.is_gradual() => {
            (overtime.unwrap_or(0) as f32 / interval as f32, (age + FORESIGHT).max(start + FORESIGHT))
        }
        Some(overtime) => ((1 + overtime / interval) as f32, age + interval - overtime % interval),
        None => (0.0, start),
    };
    (
        (rules.size_per_living_pair * pairs_dead as f32 + rules.ring * rings * (1.0 + stage.haste))
            .at_most(world.arena.size),
        next,
    )
}

pub(crate) fn erode(world: &mut World) {
    if !matches!(world.phase, Phase::Fighting | Phase::Endless) {
        return;
    }
    let stage = &world.rules.stages[&world.arena.stage];
    let (lost, next_age) = loss(world, stage, world.round_age());
    let foresees = world.phase == Phase::Fighting && lost < world.arena.size;
    if lost <= world.arena.distance_lost && world.arena.next_floor.is_some() == foresees {
        return;
    }
    let coming = foresees
        .then(|| (world.round_began + next_age, world.arena.floor_after(stage, loss(world, stage, next_age).0)));
    let arena = &mut world.arena;
    (arena.distance_lost, arena.next_floor) = (lost.at_least(arena.distance_lost), coming);
    let floor = arena.floor_after(stage, arena.distance_lost);
    if floor != arena.floor && !stage.runs_out.is_gradual() {
        world.events.push(Event::FloorShrank);
    }
    arena.floor = floor;
    arena.gone_since = arena.gone_since.or((arena.distance_lost >= arena.size).then_some(world.tick));
}

impl Arena {
    fn floor_after(&self, stage: &Stage, lost: f32) -> Floor {
        let (size, spent) = (self.size, (lost / self.size).at_most(1.0));
        let sunk = &self.sinking_order
            [..self.sinking_order.len().min((spent / SINKING_SHARE * self.sinking_order.len() as f32) as usize)];
        let wall = stage.walled.then_some(size);
        let standing = stage.plates.iter().enumerate().filter(|(index, _)| !sunk.contains(index));
        let plates = standing.map(|(_, row)| {
            let whole = row.radius * size;
            let radius = match stage.runs_out {
                Erosion::Shrinking => whole - lost,
                Erosion::Sinking if row.lasts => whole * ((1.0 - spent) / (1.0 - SINKING_SHARE)).at_most(1.0),
                _ => whole,
            };
            let ends = [row.at, row.to.unwrap_or(row.at)].map(|end| end.0 * size);
            Plate { ends, radius, square: row.square, slope: row.slope }
        });
        let mut plates: Plates = plates.filter(|plate| plate.radius > 0.0).collect();
        if stage.walled {
            plates.iter_mut().for_each(|plate| plate.radius += WALL_WIDTH + WALL_TOP);
        }
        let peak = plates.iter().map(|plate| plate.slope * plate.radius).fold(1.0, f32::at_least);
        Floor {
            lava_level: if stage.runs_out == Erosion::Flooding { peak * spent } else { RESTING_LAVA_LEVEL },
            hole: size
                * if stage.runs_out == Erosion::Opening { stage.hole + (1.0 - stage.hole) * spent } else { stage.hole },
            // Whatever a stage's data, nothing is left to stand on at its end.
            plates: if spent < 1.0 || stage.runs_out == Erosion::Opening && stage.walled {
                plates
            } else {
                Plates::new()
            },
            wall,
            hall: None,
        }
    }
}

/// Puts up the pillars of the stage that has been laid out.
pub(crate) fn spawn_pillars(world: &mut World) {
    let stage = &world.rules.stages[&world.arena.stage];
    let positions: Vec<Vec2> = stage.pillars.iter().map(|position| position.0 * world.arena.size).collect();
    pillars::spawn(world, positions);
}
