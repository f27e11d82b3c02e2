//! The walls and the lava of a siege's hall, for what moves freely among its squares.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::math::float::Bounds;
use crate::math::geometry::min_by_float;
use crate::math::grid::{self, SQUARE_SIZE, Squares};

/// A hall's plan. Beyond its grid lies lava, which nothing can enter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hall {
    /// They stop everything, sight included.
    pub walls: Squares,
    /// The rest is stone.
    pub lava: Squares,
    /// Where the horde comes in.
    pub gates: Squares,
}

impl Hall {
    pub(crate) fn inland(&self, place: Vec2) -> f32 {
        let inside = Squares::REACH - place.abs().max_element();
        match inside > 0.0 && !self.lava.cover(place) {
            true => self.lava.distance(place).at_most(inside),
            false => -self.lava.complement().distance(place),
        }
    }

    fn is_solid(&self, square: IVec2) -> bool {
        self.walls.contains(square) || grid::index_of(square).is_none()
    }

    /// The share of `motion` after which a box `reach` to each side of `start` strikes a wall, and that wall's normal.
    pub(crate) fn sweep(&self, start: Vec2, motion: Vec2, reach: f32) -> Option<(f32, Vec2)> {
        let corner =
            |place: Vec2| grid::square_of(place).clamp(IVec2::splat(-grid::HALF - 1), IVec2::splat(grid::HALF));
        let passed =
            grid::rectangle(corner(start.min(start + motion) - reach), corner(start.max(start + motion) + reach));
        let strike = |square: IVec2| {
            // Along each axis, the shares at which it comes level with the square and leaves it again.
            let (offset, half) = (grid::centre(square) - start, (SQUARE_SIZE / 2.0 + reach) * motion.signum());
            let pace = Vec2::select(motion.cmpeq(Vec2::ZERO), motion.signum() * 1e-9, motion);
            let (enters, leaves) = ((offset - half) / pace, (offset + half) / pace);
            let (share, axis) = (enters.max_element(), if enters.x > enters.y { Vec2::X } else { Vec2::Y });
            ((-1e-3..=1.0).contains(&share) && share < leaves.min_element())
                .then(|| (share.at_least(0.0), -axis * motion.signum()))
        };
        min_by_float(passed.filter(|square| self.is_solid(*square)).filter_map(strike), |(share, _)| *share)
    }

    /// The nearest place at which a circle is clear of the walls.
    pub(crate) fn nearest_free_position(&self, mut place: Vec2, radius: f32) -> Vec2 {
        if self.is_solid(grid::square_of(place)) {
            place = min_by_float(self.walls.complement().centres(), |centre| centre.distance_squared(place))
                .unwrap_or(place);
        }
        // Sides come before corners, or the joints of a straight wall would catch.
        let home = grid::square_of(place);
        for square in grid::NEIGHBOURS.map(|step| home + step).into_iter().filter(|square| self.is_solid(*square)) {
            let nearest =
                place.clamp(grid::centre(square) - SQUARE_SIZE / 2.0, grid::centre(square) + SQUARE_SIZE / 2.0);
            let outward = (place - nearest).normalize_or((home - square).as_vec2().normalize());
            place += outward * (radius.at_most(SQUARE_SIZE / 2.0) - place.distance(nearest)).at_least(0.0);
        }
        place
    }
}
