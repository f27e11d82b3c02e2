//! How a bot sees a stage's fixtures.

use glam::Vec2;

use crate::defs::kinds::FixtureKind;
use crate::state::arena::Arena;
use crate::state::fixture::Fixture;
use crate::state::floor::{Floor, Spot};

/// Gives `floor` the platforms that are not about to sink, and a gap for each tile that is not sound.
pub(super) fn add_fixtures(floor: &mut Floor, arena: &Arena) {
    floor.platforms.clear();
    floor
        .platforms
        .extend(arena.fixtures_of(FixtureKind::Platform).filter(|it| it.acts_at.is_none()).map(Fixture::spot));
    floor.gaps.clear();
    floor.gaps.extend(arena.fixtures_of(FixtureKind::Tile).filter(|tile| tile.level >= 1.0).map(Fixture::spot));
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
