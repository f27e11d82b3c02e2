//! How a bot turns a stage's fixtures to its use.

use glam::Vec2;

use super::perception::Perception;
use super::terrain::{drift, obstacles};
use crate::defs::kinds::FixtureKind;
use crate::math::float::{Bounds, min_by_float};
use crate::math::geometry;
use crate::state::fixture::{Fixture, Surface};

/// What the fixtures add to the merit of standing at `position`.
pub(super) fn merit(perception: &Perception, position: Vec2) -> f32 {
    const GRIP: f32 = 70.0;
    const CRACKS: f32 = 120.0;
    const DRIFT_SECONDS: f32 = 1.5;
    const ELBOW_ROOM: f32 = 130.0;
    const OBSTACLE_WEIGHT: f32 = 2.0;
    let Perception { world, floor, .. } = *perception;
    let arena = &world.arena;
    let grip = if arena.surface(position) == Some(Surface::Snow) { GRIP } else { 0.0 };
    let cracks = arena.fixtures_of(FixtureKind::Tile).find(|tile| tile.covers(position)).map_or(0.0, |tile| tile.level);
    let drift = drift(arena, position) * DRIFT_SECONDS;
    let adrift =
        if drift == Vec2::ZERO { 0.0 } else { (ELBOW_ROOM - floor.safe_margin(position + drift)).at_least(0.0) };
    let cramped: f32 =
        obstacles(arena).map(|it| (ELBOW_ROOM + it.radius - it.at.distance(position)).at_least(0.0)).sum();
    grip - CRACKS * cracks - adrift - OBSTACLE_WEIGHT * cramped
}

/// The mouth of a portal that makes the walk from `from` to `to` much shorter, or keeps it out of the lava.
pub(super) fn short_cut(perception: &Perception, from: Vec2, to: Vec2) -> Option<Vec2> {
    const MIN_GAIN: f32 = 250.0;
    const WADING_COST: f32 = 6.0;
    let walk = |from: Vec2, to: Vec2| from.distance(to) + WADING_COST * perception.lava_between(from, to);
    let passages = perception.world.arena.fixtures.iter().flat_map(Fixture::passages);
    let ways = passages.map(|[mouth, exit]| (mouth, walk(from, mouth) + walk(exit, to)));
    min_by_float(ways, |&(_, cost)| cost).filter(|&(_, cost)| cost + MIN_GAIN < walk(from, to)).map(|(mouth, _)| mouth)
}

/// The offset to a portal's mouth through which a shot would reach `target` within `range`.
pub(super) fn shot_through_portal(perception: &Perception, target: Vec2, radius: f32, range: f32) -> Option<Vec2> {
    let here = perception.me.position;
    perception.world.arena.fixtures.iter().find_map(|portal| {
        portal.passages().find_map(|[mouth, exit]| {
            // It comes out along the way that it went in, wherever it met the mouth.
            let (direction, onward) = (target - exit).normalize_and_length();
            let time = geometry::time_of_impact(here - mouth, direction * range, portal.radius * 0.8)?;
            let aim = direction * range * time;
            let is_clear = perception.is_clear(here, here + aim * 0.5, 0.0);
            (is_clear && range * time + onward < range + radius).then_some(direction * range)
        })
    })
}
