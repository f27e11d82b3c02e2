//! What foes send out: bolts in flight, and marks on the ground that are about to be struck.

use serde::{Deserialize, Serialize};

use super::leg::Leg;
use crate::defs::ids::BreedId;

/// No hazard is added while there are this many.
pub(crate) const MAX_HAZARDS: usize = 512;

/// A foe's bolt in flight, or a mark on the ground that is about to be struck.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hazard {
    /// A number that is unique within the match.
    pub id: u32,
    /// A bolt's flight. A mark stays where it is.
    pub leg: Leg,
    /// The radius of what it hurts.
    pub radius: f32,
    /// The breed of the foe that made it.
    pub breed: BreedId,
    /// True for a bolt, and false for a mark.
    pub is_bolt: bool,
    /// The seat that has turned it on the foes.
    pub by: Option<usize>,
    /// The index of its attack in the rules.
    pub(crate) attack: usize,
    /// The id of the minion that carries it along.
    pub(crate) rides: Option<u32>,
}

impl Hazard {
    /// The tick at which it was made, and the one at which it lands or runs out.
    pub fn ticks(&self) -> [u32; 2] {
        self.leg.ticks
    }

    /// A mark that belongs to nobody and has no id yet.
    pub(crate) fn new(leg: Leg, radius: f32, breed: BreedId, attack: usize) -> Self {
        Self { id: 0, leg, radius, breed, is_bolt: false, by: None, attack, rides: None }
    }
}
