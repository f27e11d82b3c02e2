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

/// The grid is this many squares wide.
pub(crate) const SIDE: usize = 32;
pub(crate) const HALF: i32 = SIDE as i32 / 2;
pub(crate) const SQUARE_SIZE: f32 = 64.0;
/// The steps to the eight neighbours, sides before corners.
pub(crate) const NEIGHBOURS: [IVec2; 8] = {
    use glam::ivec2;
    [ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0), ivec2(0, -1), ivec2(1, 1), ivec2(-1, 1), ivec2(-1, -1), ivec2(1, -1)]
};

/// The pulses that it takes to cover `offset` on open ground.
pub(crate) fn travel_time(offset: IVec2) -> u32 {
    const STRAIGHT: u32 = 3;
    const DIAGONAL: u32 = 5;
    let diagonal_steps = offset.abs().min_element() as u32;
    let straight_steps = offset.abs().max_element() as u32 - diagonal_steps;
    DIAGONAL * diagonal_steps + STRAIGHT * straight_steps
}

/// Whether `step` from `square` brushes past a square that is not open.
pub(crate) fn cuts_a_corner(square: IVec2, step: IVec2, mut is_open: impl FnMut(IVec2) -> bool) -> bool {
    step.x != 0 && step.y != 0 && !(is_open(square + step.with_x(0)) && is_open(square + step.with_y(0)))
}

pub(crate) fn square_of(position: Vec2) -> IVec2 {
    (position / SQUARE_SIZE).floor().as_ivec2()
}

pub(crate) fn centre(square: IVec2) -> Vec2 {
    (square.as_vec2() + 0.5) * SQUARE_SIZE
}

/// A square's index, row by row from the south-west, or `None` if it is off the grid.
pub(crate) fn index_of(square: IVec2) -> Option<usize> {
    let x = square.x.wrapping_add(HALF) as usize;
    let y = square.y.wrapping_add(HALF) as usize;
    (x < SIDE && y < SIDE).then(|| y * SIDE + x)
}

/// The square that has that index.
fn square_at(index: usize) -> IVec2 {
    IVec2::new((index % SIDE) as i32, (index / SIDE) as i32) - HALF
}

/// The squares from one corner to the other, both included.
pub(crate) fn rectangle(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> + Clone {
    (from.y..=to.y).flat_map(move |y| (from.x..=to.x).map(move |x| IVec2::new(x, y)))
}

pub(crate) fn around(square: IVec2, reach: i32) -> impl Iterator<Item = IVec2> + Clone {
    rectangle(square - reach, square + reach)
}

pub(crate) fn all_squares() -> impl Iterator<Item = IVec2> + Clone {
    rectangle(IVec2::splat(-HALF), IVec2::splat(HALF - 1))
}

/// A set of the squares of a siege's grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Squares(pub(crate) [u32; SIDE]);

impl Squares {
    /// Every square.
    pub const ALL: Self = Self([u32::MAX; SIDE]);
    /// The width of a square, in Warcraft units.
    pub const WIDTH: f32 = SQUARE_SIZE;
    /// How far the grid reaches from the origin to each side.
    pub const REACH: f32 = HALF as f32 * SQUARE_SIZE;

    /// Whether `position` lies in one of these squares.
    pub fn cover(&self, position: Vec2) -> bool {
        self.contains(square_of(position))
    }

    /// The middle of each of these squares.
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
        (-HALF..).zip(self.0).flat_map(|(y, row)| set_bits(row).map(move |x| IVec2::new(x as i32 - HALF, y)))
    }

    pub(crate) fn complement(&self) -> Self {
        Self(self.0.map(|row| !row))
    }

    /// The distance from `position` to the nearest edge of any of them, which is 0 inside one.
    pub(crate) fn distance(&self, position: Vec2) -> f32 {
        // It is worked out in squares, from the south-west corner.
        let at = position / SQUARE_SIZE + HALF as f32;
        let gap = |from: f32, line: u32| (line as f32 - from).at_least(from - line as f32 - 1.0).at_least(0.0);
        let last_column = SIDE as u32 - 1;
        let column = (at.x as u32).min(last_column);
        let mut nearest_squared = (SIDE * SIDE) as f32;
        for (y, row) in (0..).zip(self.0) {
            let distance_squared = |x: u32| Vec2::new(gap(at.x, x), gap(at.y, y)).length_squared();
            // Only the nearest to each side can be the nearest of a row.
            let east = row >> column;
            if east != 0 {
                nearest_squared = nearest_squared.at_most(distance_squared(column + east.trailing_zeros()));
            }
            let west = row << (last_column - column);
            if west != 0 {
                nearest_squared = nearest_squared.at_most(distance_squared(column - west.leading_zeros()));
            }
        }
        nearest_squared.sqrt() * SQUARE_SIZE
    }
}

/// The indices of the bits that are set, lowest first.
fn set_bits(word: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)))
        .take_while(|word| *word != 0)
        .map(|word| word.trailing_zeros() as usize)
}
