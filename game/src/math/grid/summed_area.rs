//! A summed-area table: how many of a set of squares lie in any rectangle, from four numbers.

use glam::IVec2;

use super::{HALF, SIDE, Squares};

#[derive(Clone, Debug, Default)]
pub(crate) struct SummedAreaTable {
    /// For each corner of a square, the count to its south-west.
    sums: Vec<[u16; SIDE + 1]>,
}

impl SummedAreaTable {
    pub(crate) fn rebuild(&mut self, squares: &Squares) {
        self.sums.resize(SIDE + 1, [0; _]);
        for (y, row) in squares.0.iter().enumerate() {
            for x in 0..SIDE {
                let in_row_so_far = (row << (SIDE - 1 - x)).count_ones() as u16;
                self.sums[y + 1][x + 1] = self.sums[y][x + 1] + in_row_so_far;
            }
        }
    }

    /// Counts from one corner square to the other, both included. It is `None` unless both are on the grid.
    pub(crate) fn count(&self, from: IVec2, to: IVec2) -> Option<u16> {
        let is_on_the_grid = super::index_of(from).is_some() && super::index_of(to).is_some();
        let sum = |x: i32, y: i32| self.sums[(y + HALF) as usize][(x + HALF) as usize];
        is_on_the_grid
            .then(|| sum(to.x + 1, to.y + 1) + sum(from.x, from.y) - sum(from.x, to.y + 1) - sum(to.x + 1, from.y))
    }
}
