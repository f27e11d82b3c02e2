//! Seats: how many there may be, how each starts, and sets of them.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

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

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl FromIterator<usize> for SeatSet {
    fn from_iter<I: IntoIterator<Item = usize>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat))
    }
}

/// The most warlocks that a match holds.
pub const MAX_SEATS: usize = 12;

/// The most warlocks that a siege holds.
pub(crate) const MAX_SIEGE_SEATS: usize = 4;

/// A list with an item for each seat, which never allocates.
pub(crate) type PerSeat<T> = SmallVec<[T; MAX_SEATS]>;

/// How a seat starts a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entrant {
    /// Seats with the same team are allies.
    pub team: u8,
    /// Extra health in percent, from -75 to 100. The warlock is also pushed less far, by half of that.
    pub handicap: i8,
}

impl Entrant {
    pub(crate) const HANDICAPS: std::ops::RangeInclusive<i8> = -75..=100;

    /// An entrant in `team`, with no handicap.
    pub fn new(team: u8) -> Self {
        Self { team, handicap: 0 }
    }
}
