//! The walls and the lava of a siege's hall, for what moves freely among its squares.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::math::float::{Bounds, min_by_float};
use crate::math::geometry;
use crate::math::grid::{self, HALF, NEIGHBOURS, SQUARE_SIZE, Squares};

/// The plan of a siege's hall. Beyond its grid lies lava, which nothing can enter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hall {
    /// The squares that stop everything, sight included.
    pub walls: Squares,
    /// The squares of lava. All others are stone.
    pub lava: Squares,
    /// The squares at which foes come in.
    pub gates: Squares,
}

impl Hall {
    /// The distance to the shore: positive on stone, and zero or less in lava.
    pub(crate) fn inland(&self, position: Vec2) -> f32 {
        let to_grid_edge = Squares::REACH - position.abs().max_element();
        if to_grid_edge > 0.0 && !self.lava.cover(position) {
            self.lava.distance(position).at_most(to_grid_edge)
        } else {
            -self.lava.complement().distance(position)
        }
    }

    fn is_solid(&self, square: IVec2) -> bool {
        self.walls.contains(square) || grid::index_of(square).is_none()
    }

    /// The share of `motion` after which a box about `start` strikes a wall, and that wall's normal.
    pub(crate) fn sweep(&self, start: Vec2, motion: Vec2, half_width: f32) -> Option<(f32, Vec2)> {
        // One ring of squares beyond the grid is enough to stop anything.
        let square_near = |position: Vec2| grid::square_of(position).clamp(IVec2::splat(-HALF - 1), IVec2::splat(HALF));
        let end = start + motion;
        let passed =
            grid::rectangle(square_near(start.min(end) - half_width), square_near(start.max(end) + half_width));
        let solid = passed.filter(|&square| self.is_solid(square));
        geometry::earliest(solid.filter_map(|square| sweep_square(square, start, motion, half_width)))
    }

    /// The nearest position at which a circle is clear of the walls.
    pub(crate) fn nearest_free_position(&self, mut position: Vec2, radius: f32) -> Vec2 {
        const HALF_SQUARE: f32 = SQUARE_SIZE / 2.0;
        if self.is_solid(grid::square_of(position)) {
            let open = self.walls.complement();
            position = min_by_float(open.centres(), |centre| centre.distance_squared(position)).unwrap_or(position);
        }
        // Sides come before corners, or the joints of a straight wall would catch.
        let home = grid::square_of(position);
        for square in NEIGHBOURS.map(|step| home + step) {
            if self.is_solid(square) {
                let nearest = position.clamp(grid::centre(square) - HALF_SQUARE, grid::centre(square) + HALF_SQUARE);
                let outward = (position - nearest).normalize_or((home - square).as_vec2().normalize());
                let overlap = radius.at_most(HALF_SQUARE) - position.distance(nearest);
                position += outward * overlap.at_least(0.0);
            }
        }
        position
    }
}

/// The slab test of a moving box against one square.
fn sweep_square(square: IVec2, start: Vec2, motion: Vec2, half_width: f32) -> Option<(f32, Vec2)> {
    /// It stands in for no motion along an axis, so that nothing is divided by zero.
    const TINY_MOTION: f32 = 1e-9;
    /// A box that rounding has left just inside still strikes.
    const EARLIEST_TIME: f32 = -1e-3;
    let sign = motion.signum();
    let offset = grid::centre(square) - start;
    let extent = (SQUARE_SIZE / 2.0 + half_width) * sign;
    let motion = Vec2::select(motion.cmpeq(Vec2::ZERO), sign * TINY_MOTION, motion);
    let enters = (offset - extent) / motion;
    let leaves = (offset + extent) / motion;
    let time = enters.max_element();
    let axis = if enters.x > enters.y { Vec2::X } else { Vec2::Y };
    let strikes = (EARLIEST_TIME..=1.0).contains(&time) && time < leaves.min_element();
    strikes.then(|| (time.at_least(0.0), -axis * sign))
}
