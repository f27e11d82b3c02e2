//! Whatever a spell can strike: a warlock, or one of a siege's foes.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::defs::seats::MAX_SEATS;
use crate::math::grid::SQUARE_SIZE;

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
    fn bit(body: BodyId) -> u128 {
        const SEATS: u32 = MAX_SEATS as u32;
        1 << match body {
            BodyId::Warlock(seat) => seat as u32,
            BodyId::Foe(id) => SEATS + id % (u128::BITS - SEATS),
        }
    }

    pub(crate) fn contains(self, body: BodyId) -> bool {
        self.0 & Self::bit(body) != 0
    }

    /// Returns whether it is new.
    pub(crate) fn insert(&mut self, body: BodyId) -> bool {
        let is_new = !self.contains(body);
        self.0 |= Self::bit(body);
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

impl Body {
    pub(crate) fn is_boss(&self) -> bool {
        self.radius > SQUARE_SIZE
    }
}
