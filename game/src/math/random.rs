//! Random numbers that are the same on every machine.

use serde::{Deserialize, Serialize};

/// A seeded generator. It hides `fastrand`'s draws of `usize`, which differ between 32-bit and 64-bit machines.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
pub(crate) struct Rng(fastrand::Rng);

impl Rng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// Returns a generator that is seeded from this one.
    pub(crate) fn fork(&mut self) -> Self {
        Self(self.0.fork())
    }

    /// Draws from `0.0..1.0`.
    pub(crate) fn f32(&mut self) -> f32 {
        self.0.f32()
    }

    /// Draws from `0..limit`, which must not be empty.
    pub(crate) fn below(&mut self, limit: u32) -> u32 {
        self.0.u32(..limit)
    }

    /// Draws an index into `len` items, of which there must be some.
    pub(crate) fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

impl From<u64> for Rng {
    fn from(state: u64) -> Self {
        Self::new(state)
    }
}

impl From<Rng> for u64 {
    fn from(rng: Rng) -> Self {
        rng.0.get_seed()
    }
}
