//! The cards of a draft, and its order of picking.

use serde::{Deserialize, Serialize};

use super::cloning;
use crate::defs::spell::{Known, Slot};

/// The cards on the table, and who is still to pick.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Draft {
    /// In the order that [`Choice::Card`] counts them.
    pub cards: Vec<Card>,
    /// In the order of picking.
    pub queue: Vec<Turn>,
}

cloning::clone_by_field!(Draft { cards, queue });

/// One thing on offer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Card {
    /// What it gives.
    pub offer: Offer,
    /// The seat that has picked it.
    pub taken_by: Option<usize>,
}

/// What a card gives.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Offer {
    /// A new spell.
    Spell(Known),
    /// So many more levels of whatever is on that button.
    Upgrade(Slot, u8),
}

/// A seat that has not picked yet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Turn {
    /// Whose it is.
    pub seat: usize,
    /// Once its turn has come: the tick on which it came, and the one on which a card is picked for it.
    pub open: Option<[u32; 2]>,
}
