//! What a bot makes of a stage's fixtures.

use glam::Vec2;

use super::perception::Perception;
use crate::defs::kinds::FixtureKind;
use crate::math::float::{Bounds, min_by_float};
use crate::math::geometry;
use crate::state::arena::Arena;
use crate::state::fixture::{Fixture, Surface};
use crate::state::floor::{Floor, Spot};

/// Gives `floor` the platforms that are not about to sink, and a gap for each tile that is not sound.
pub(super) fn add_fixtures(floor: &mut Floor, arena: &Arena) {
    let spot = |fixture: &Fixture| Spot { at: fixture.at(), radius: fixture.radius };
    floor.platforms.clear();
    floor.platforms.extend(arena.fixtures_of(FixtureKind::Platform).filter(|it| it.acts_at.is_none()).map(spot));
    floor.gaps.clear();
    floor.gaps.extend(arena.fixtures_of(FixtureKind::Tile).filter(|tile| tile.level >= 1.0).map(spot));
}

/// The circles that a walk or a shot should keep out of: bumpers and the mouths of portals.
pub(super) fn obstacles(arena: &Arena) -> impl Iterator<Item = Spot> {
    arena.fixtures.iter().flat_map(|fixture| {
        let count = match fixture.kind {
            FixtureKind::Bumper => 1,
            FixtureKind::Portal => 2,
            _ => 0,
        };
        fixture.ends.into_iter().take(count).map(|at| Spot { at, radius: fixture.radius })
    })
}

/// How fast a belt and the wind move one at `position` toward the shore or from it, in units a second. A platform
/// takes its shore along.
pub(super) fn drift(arena: &Arena, position: Vec2) -> Vec2 {
    let belt = arena.fixture_underfoot(position).filter(|fixture| fixture.kind == FixtureKind::Belt);
    arena.wind() + belt.map_or(Vec2::ZERO, |belt| belt.velocity)
}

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
