//! Seats: how many there may be, and sets of them.

use serde::{Deserialize, Serialize};

use crate::MAX_SEATS;

/// Some of a match's seats, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeatSet(pub u16);

impl SeatSet {
    pub(crate) fn contains(self, seat: usize) -> bool {
        seat < MAX_SEATS && self.0 >> seat & 1 == 1
    }

    pub(crate) fn insert(&mut self, seat: usize) {
        self.0 |= 1 << seat;
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}
