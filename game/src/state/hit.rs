//! One hit on one body.

use glam::Vec2;

use super::body::Body;
use crate::defs::ids::SpellId;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub spell: Option<SpellId>,
    /// The seat that gets the credit.
    pub by: Option<usize>,
    /// It pushes away from this position.
    pub from: Vec2,
    pub damage: f32,
    /// What the push that its damage gives is multiplied by.
    pub push: f32,
    /// The upward speed that it gives, in units a second.
    pub lift: f32,
}

impl Hit {
    /// The `from` of a hit that pushes `victim` along `direction`.
    pub(crate) fn origin(victim: &Body, direction: Vec2) -> Vec2 {
        victim.position - direction * victim.radius
    }
}
