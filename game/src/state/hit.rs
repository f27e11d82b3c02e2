//! One hit on one body.

use glam::Vec2;

use crate::defs::rules::spells::Numbers;
use crate::defs::spell::Spell;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub spell: Option<Spell>,
    pub by: Option<usize>,
    /// It pushes away from here.
    pub from: Vec2,
    pub damage: f32,
    /// Multiplies the push that its damage gives.
    pub push: f32,
    /// Upward, in units a second.
    pub lift: f32,
}

impl Hit {
    pub(crate) fn of(spell: Spell, by: usize, numbers: &Numbers, from: Vec2) -> Self {
        Self { spell: Some(spell), by: Some(by), from, damage: numbers.damage, push: numbers.push, lift: numbers.lift }
    }
}
