//! Who has lost a card to someone further behind. A snapshot tells only who holds each now.

use cinderlock_game::MAX_SEATS;
use cinderlock_game::sim::Draft;

pub(super) fn held_by(draft: &Draft, seat: usize) -> Option<usize> {
    draft.cards.iter().position(|card| card.taken_by == Some(seat))
}

#[derive(Default)]
pub(super) struct Holds {
    /// The card that each seat held last.
    last_held: [Option<usize>; MAX_SEATS],
    /// Whether each has been told of its loss by sound and touch.
    is_told: [bool; MAX_SEATS],
}

impl Holds {
    pub(super) fn follow(&mut self, draft: &Draft) {
        for (index, card) in draft.cards.iter().enumerate() {
            if let Some(seat) = card.taken_by {
                (self.last_held[seat], self.is_told[seat]) = (Some(index), false);
            }
        }
    }

    /// The card that `seat` has lost and the seat that has it now, until it holds another.
    pub(super) fn loss(&self, draft: &Draft, seat: usize) -> Option<(usize, usize)> {
        let index = self.last_held[seat].filter(|_| draft.queue.iter().any(|turn| turn.seat == seat))?;
        Some((index, draft.cards.get(index)?.taken_by?))
    }

    /// A seat whose loss is news.
    pub(super) fn take_loser(&mut self, draft: &Draft) -> Option<usize> {
        let seat = (0..MAX_SEATS).find(|&seat| !self.is_told[seat] && self.loss(draft, seat).is_some())?;
        self.is_told[seat] = true;
        Some(seat)
    }
}
