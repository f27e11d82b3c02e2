//! The ground of the round, and how much of it is left.

use serde::{Deserialize, Serialize};

use super::cloning;
use super::floor::Floor;

/// The map's edge, which reflects knockback.
pub(crate) const MAP_EDGE: f32 = 4096.0;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Arena {
    pub stage: String,
    /// The stage's coordinates are shares of this.
    pub size: f32,
    pub pairs_at_start: usize,
    /// The indices of the plates that sink, soonest first.
    pub sinking_order: Vec<usize>,
    /// How much of `size` deaths and time have taken.
    pub distance_lost: f32,
    /// The tick from which all of it has burnt.
    pub gone_since: Option<u32>,
    pub floor: Floor,
    /// The tick at which time will next change the floor, and what it will then be.
    pub next_floor: Option<(u32, Floor)>,
    pub is_lava_harmless: bool,
}

cloning::clone_by_field!(Arena {
    stage,
    size,
    pairs_at_start,
    sinking_order,
    distance_lost,
    gone_since,
    floor,
    next_floor,
    is_lava_harmless
});

impl Arena {
    /// An arena that does not erode.
    pub(crate) fn fixed(stage: String, size: f32, floor: Floor) -> Self {
        Self { stage, size, floor, ..Self::default() }
    }

    /// Makes all of it burn from now on, walls too.
    pub(crate) fn ignite(&mut self, now: u32) {
        self.gone_since.get_or_insert(now);
    }

    /// The floor that will be there for the next `ticks`.
    pub(crate) fn lasting_floor(&self, now: u32, ticks: u32) -> &Floor {
        match &self.next_floor {
            Some((tick, floor)) if *tick <= now + ticks => floor,
            _ => &self.floor,
        }
    }

    pub(crate) fn is_gone(&self) -> bool {
        self.gone_since.is_some()
    }
}
