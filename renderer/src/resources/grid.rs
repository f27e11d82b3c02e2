//! Walks a rectangle of a grid.

use glam::UVec2;

/// Every coordinate from `from` up to but not including `to`, row by row.
pub(crate) fn coordinates(from: UVec2, to: UVec2) -> impl Iterator<Item = UVec2> + Clone {
    (from.y..to.y).flat_map(move |y| (from.x..to.x).map(move |x| UVec2::new(x, y)))
}
