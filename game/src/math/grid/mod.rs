//! The grid of 32 × 32 squares that a siege is fought on. Squares count from -16 to 15, and four meet at the origin.

pub(crate) mod cost_field;
pub(crate) mod fog;
pub(crate) mod router;
pub(crate) mod summed_area;
#[cfg(test)]
mod tests;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::float::Bounds;

pub(crate) const SIDE: usize = 32;
pub(crate) const HALF: i32 = SIDE as i32 / 2;
pub(crate) const SQUARE_SIZE: f32 = 64.0;
pub(crate) const NEIGHBOURS: [IVec2; 8] = {
    use glam::ivec2;
    [ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0), ivec2(0, -1), ivec2(1, 1), ivec2(-1, 1), ivec2(-1, -1), ivec2(1, -1)]
};

/// The grid ticks that it takes to cover `offset` on open ground: 3 a square straight, and 5 diagonally.
pub(crate) fn travel_time(offset: IVec2) -> u32 {
    let (short, long) = (offset.abs().min_element() as u32, offset.abs().max_element() as u32);
    5 * short + 3 * (long - short)
}

/// Whether `step` from `square` brushes past a square that is not open.
pub(crate) fn cuts_a_corner(square: IVec2, step: IVec2, mut is_open: impl FnMut(IVec2) -> bool) -> bool {
    step.x != 0 && step.y != 0 && !(is_open(square + step.with_x(0)) && is_open(square + step.with_y(0)))
}

pub(crate) fn square_of(place: Vec2) -> IVec2 {
    (place / SQUARE_SIZE).floor().as_ivec2()
}

pub(crate) fn centre(square: IVec2) -> Vec2 {
    (square.as_vec2() + 0.5) * SQUARE_SIZE
}

/// Row by row from the south-west, or `None` off the grid.
pub(crate) fn index_of(square: IVec2) -> Option<usize> {
    let (x, y) = (square.x.wrapping_add(HALF) as usize, square.y.wrapping_add(HALF) as usize);
    (x < SIDE && y < SIDE).then(|| y * SIDE + x)
}

/// From `from` to `to`, both included.
pub(crate) fn rectangle(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> + Clone {
    (from.y..=to.y).flat_map(move |y| (from.x..=to.x).map(move |x| IVec2::new(x, y)))
}

pub(crate) fn around(square: IVec2, reach: i32) -> impl Iterator<Item = IVec2> + Clone {
    rectangle(square - reach, square + reach)
}

pub(crate) fn all_squares() -> impl Iterator<Item = IVec2> + Clone {
    rectangle(IVec2::splat(-HALF), IVec2::splat(HALF - 1))
}

/// Some of the squares of a siege's grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Squares(pub(crate) [u32; SIDE]);

impl Squares {
    /// The width of a square.
    pub const WIDTH: f32 = SQUARE_SIZE;
    /// How far the grid reaches from the origin to each side.
    pub const REACH: f32 = HALF as f32 * SQUARE_SIZE;

    /// Whether `place` is in one of them.
    pub fn cover(&self, place: Vec2) -> bool {
        self.contains(square_of(place))
    }

    /// The middle of each.
    pub fn centres(&self) -> impl Iterator<Item = Vec2> {
        self.iter().map(centre)
    }

    pub(crate) fn contains(&self, square: IVec2) -> bool {
        index_of(square).is_some_and(|index| self.0[index / SIDE] >> (index % SIDE) & 1 == 1)
    }

    pub(crate) fn insert(&mut self, square: IVec2) {
        if let Some(index) = index_of(square) {
            self.0[index / SIDE] |= 1 << (index % SIDE);
        }
    }

    pub(crate) fn insert_all(&mut self, other: &Self) {
        for (row, other_row) in self.0.iter_mut().zip(other.0) {
            *row |= other_row;
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = IVec2> + Clone {
        (-HALF..).zip(self.0).flat_map(|(y, row)| bits(row).map(move |x| IVec2::new(x as i32 - HALF, y)))
    }

    pub(crate) fn complement(&self) -> Self {
        Self(self.0.map(|row| !row))
    }

    /// From `place` to the nearest edge of any of them: 0 inside one.
    pub(crate) fn distance(&self, place: Vec2) -> f32 {
        let at = place / SQUARE_SIZE + HALF as f32;
        let gap = |from: f32, line: u32| (line as f32 - from).at_least(from - line as f32 - 1.0).at_least(0.0);
        let column = (at.x as u32).min(SIDE as u32 - 1);
        let mut nearest = (SIDE * SIDE) as f32;
        for (y, row) in (0..).zip(self.0) {
            let (east, west, rise) = (row >> column, row << (31 - column), gap(at.y, y));
            if east != 0 {
                nearest = nearest.at_most(Vec2::new(gap(at.x, column + east.trailing_zeros()), rise).length_squared());
            }
            if west != 0 {
                nearest = nearest.at_most(Vec2::new(gap(at.x, column - west.leading_zeros()), rise).length_squared());
            }
        }
        nearest.sqrt() * SQUARE_SIZE
    }
}

/// The places of those that are set.
fn bits(word: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)))
        .take_while(|word| *word != 0)
        .map(|word| word.trailing_zeros() as usize)
}
