//! Whatever a spell can strike: a warlock, or one of a siege's foes.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::defs::seats::MAX_SEATS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum BodyId {
    /// A warlock, by its seat.
    Warlock(usize),
    /// A foe, by its id.
    Foe(u32),
}

/// Some bodies, a bit for each. Foes whose ids lie far apart share one, and seldom live at the same time.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct BodySet(u128);

impl BodySet {
    /// Returns whether it is new.
    pub(crate) fn insert(&mut self, body: BodyId) -> bool {
        const SEATS: u32 = MAX_SEATS as u32;
        let bit = 1
            << match body {
                BodyId::Warlock(seat) => seat as u32,
                BodyId::Foe(id) => SEATS + id % (u128::BITS - SEATS),
            };
        let is_new = self.0 & bit == 0;
        self.0 |= bit;
        is_new
    }
}

/// What spells and bots need to know of a living warlock or foe. Its fields mean what a warlock's do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    pub id: BodyId,
    pub position: Vec2,
    pub radius: f32,
    pub walked: Vec2,
    pub slid: Vec2,
    pub knockback: Vec2,
    pub health: f32,
    pub damage_taken: f32,
    /// The radius of its shield, or 0.
    pub shield: f32,
    pub is_hidden: bool,
    pub is_rooted: bool,
    pub is_intangible: bool,
    /// Whether it stands still for a cast or an attack.
    pub is_locked: bool,
}
