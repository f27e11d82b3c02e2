//! The cards of a draft, and its order of picking.

use serde::{Deserialize, Serialize};

use super::cloning;
use crate::defs::spell::{Known, Slot};

/// The cards on the table, and who is still to pick.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Draft {
    /// The cards, in the order that [`Choice::Card`](crate::sim::Choice::Card) counts them.
    pub cards: Vec<Card>,
    /// The seats that are still to pick, in order.
    pub queue: Vec<Turn>,
}

cloning::clone_by_field!(Draft { cards, queue });

/// One card of a draft.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Card {
    /// What the card gives.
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
    /// This many more levels of whatever spell is in this slot.
    Upgrade(Slot, u8),
}

/// A seat that has not picked yet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Turn {
    /// The seat whose turn it is.
    pub seat: usize,
    /// Once the turn has come, the tick on which it came and the one on which a card is picked for the seat.
    pub open: Option<[u32; 2]>,
}
