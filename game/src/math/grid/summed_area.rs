//! A summed-area table: how many of some squares lie in any rectangle, from four numbers.

use glam::IVec2;

use super::{HALF, SIDE, Squares};

/// For each corner, the count to its south-west.
#[derive(Clone, Debug, Default)]
pub(crate) struct SummedAreaTable(Vec<[u16; SIDE + 1]>);

impl SummedAreaTable {
    pub(crate) fn rebuild(&mut self, squares: &Squares) {
        self.0.resize(SIDE + 1, [0; _]);
        for (y, row) in squares.0.iter().enumerate() {
            for x in 0..SIDE {
                self.0[y + 1][x + 1] = self.0[y][x + 1] + (row << (SIDE - 1 - x)).count_ones() as u16;
            }
        }
    }

    /// Between two squares, both included. `None` unless both are on the grid.
    pub(crate) fn count(&self, from: IVec2, to: IVec2) -> Option<u16> {
        super::index_of(from).and(super::index_of(to))?;
        let sum = |x: i32, y: i32| self.0[(y + HALF) as usize][(x + HALF) as usize];
        Some(sum(to.x + 1, to.y + 1) + sum(from.x, from.y) - sum(from.x, to.y + 1) - sum(to.x + 1, from.y))
    }
}
