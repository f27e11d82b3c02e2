//! A bolt in flight, or a mark on the ground that is about to be struck.

use serde::{Deserialize, Serialize};

use super::leg::Leg;
use crate::defs::rules::siege::Breed;

/// While there are this many, no more are made.
pub(crate) const MAX_HAZARDS: usize = 512;

/// A bolt or a mark.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hazard {
    /// Unique within the match.
    pub id: u32,
    /// A bolt's flight. A mark stays where it is.
    pub leg: Leg,
    /// Of what it hurts.
    pub radius: f32,
    /// Whose it is.
    pub breed: Breed,
    /// Or else a mark.
    pub is_bolt: bool,
    /// The seat that has turned it on the foes.
    pub by: Option<usize>,
    pub(crate) attack: usize,
    /// The minion that carries it along.
    pub(crate) rides: Option<u32>,
}

impl Hazard {
    pub(crate) fn new(leg: Leg, radius: f32, breed: Breed, attack: usize) -> Self {
        Self { id: 0, leg, radius, breed, is_bolt: false, by: None, attack, rides: None }
    }

    /// The ticks at which it was made, and at which it lands or runs out.
    pub fn ticks(&self) -> [u32; 2] {
        self.leg.ticks
    }
}
