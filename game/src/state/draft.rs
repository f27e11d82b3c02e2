//! The cards of a draft, and its order of picking.

use serde::{Deserialize, Serialize};

use super::cloning;
use super::kit::Kit;
use crate::defs::rules::Rules;
use crate::defs::spell::{Known, Slot};

/// The cards on the table, and who is still to pick.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Draft {
    /// The cards, in the order that [`Choice::Card`](crate::sim::Choice::Card) counts them.
    pub cards: Vec<Card>,
    /// The seats that are still to pick, in order.
    pub queue: Vec<Turn>,
    /// Where all choose at once, the seats from last place to first.
    pub(crate) precedence: Vec<usize>,
    /// The tick from which no card can be taken from whoever holds it.
    pub(crate) holds_from: u32,
}

cloning::clone_by_field!(Draft { cards, queue, precedence, holds_from });

impl Draft {
    /// Whether all choose at once. A card is then only held until the draft ends, and its holder may change it.
    pub fn is_at_once(&self) -> bool {
        !self.precedence.is_empty()
    }

    /// Whether `seat` wins a card that `other` wants too, in a draft at once.
    pub fn is_behind(&self, seat: usize, other: usize) -> bool {
        let place = |seat| self.precedence.iter().position(|&listed| listed == seat);
        place(seat).zip(place(other)).is_some_and(|(own, others)| own < others)
    }

    /// Whether `seat` would get the card at `index` if it asked on `tick`.
    pub fn can_take(&self, seat: usize, index: usize, tick: u32) -> bool {
        let may_pick =
            self.precedence.contains(&seat) || self.queue.iter().any(|turn| turn.seat == seat && turn.open.is_some());
        let yields = |holder| tick < self.holds_from && self.is_behind(seat, holder);
        may_pick && self.cards.get(index).is_some_and(|card| card.taken_by.is_none_or(yields))
    }
}

impl Rules {
    /// What the owner of `kit` would have in the slot of `offer`, once it had taken that.
    ///
    /// In a draft at once no card is lost on anyone: one for a slot that is filled keeps the levels, and adds more.
    pub fn gain(&self, kit: &Kit, offer: Offer) -> Option<Known> {
        let raised = |known: Known, level: u8, levels: u8| Known {
            level: level.saturating_add(levels).min(self.spell(known.spell).top_level()),
            ..known
        };
        match offer {
            Offer::Upgrade(slot, levels) => kit.spell(slot).map(|old| raised(old, old.level, levels)),
            Offer::Spell(new) => Some(match kit.spell(self.spell(new.spell).slot()) {
                Some(old) if self.draft.at_once => {
                    let twist = new.twist.or(old.twist.filter(|_| old.spell == new.spell));
                    raised(Known { twist, ..new }, old.level, self.draft.upgrade_levels as u8)
                }
                _ => new,
            }),
        }
    }
}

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
