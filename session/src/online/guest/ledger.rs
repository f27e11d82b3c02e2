//! The events that have been shown, so that a tick which is run again shows none of them twice.

use cinderlock_game::sim::{Event, EventKey};

/// A correction moves an event by less than this.
const TOLERANCE_TICKS: u32 = 30;

struct Shown {
    tick: u32,
    key: EventKey,
    /// Whether the latest run of the match has it.
    still_happens: bool,
}

#[derive(Default)]
pub(super) struct Ledger {
    shown: Vec<Shown>,
    offered: Vec<(u32, Event)>,
}

impl Ledger {
    /// The ticks after `tick` are about to be run again.
    pub(super) fn roll_back_to(&mut self, tick: u32) {
        for shown in &mut self.shown {
            shown.still_happens &= shown.tick <= tick;
        }
    }

    pub(super) fn offer(&mut self, tick: u32, events: &[Event]) {
        self.offered.extend(events.iter().map(|&event| (tick, event)));
    }

    /// Puts those of the offered events that are new into `new`. No tick up to `confirmed` will be run again.
    pub(super) fn settle(&mut self, confirmed: u32, new: &mut Vec<Event>) {
        // Those that have not moved go first, so that a new event cannot pass for one of them.
        for tolerance in [0, TOLERANCE_TICKS] {
            self.offered.retain(|&(tick, event)| {
                let orphans = self.shown.iter_mut().filter(|shown| !shown.still_happens && shown.key == event.key());
                let nearest = orphans.min_by_key(|shown| shown.tick.abs_diff(tick));
                let Some(shown) = nearest.filter(|shown| shown.tick.abs_diff(tick) <= tolerance) else { return true };
                (shown.tick, shown.still_happens) = (tick, true);
                false
            });
        }
        new.clear();
        for (tick, event) in self.offered.drain(..) {
            self.shown.push(Shown { tick, key: event.key(), still_happens: true });
            new.push(event);
        }
        self.shown.retain(|shown| shown.tick + if shown.still_happens { 0 } else { TOLERANCE_TICKS } > confirmed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown_of(ledger: &mut Ledger, run: &[(u32, usize)]) -> Vec<Event> {
        ledger.roll_back_to(0);
        for &(tick, warlock) in run {
            ledger.offer(tick, &[Event::Landed { warlock }]);
        }
        let mut new = Vec::new();
        ledger.settle(0, &mut new);
        new
    }

    #[test]
    fn an_event_that_a_correction_moves_is_shown_once_and_one_that_it_adds_is_shown_late() {
        let ledger = &mut Ledger::default();
        assert_eq!(shown_of(ledger, &[(10, 0)]).len(), 1);
        assert_eq!(shown_of(ledger, &[(16, 0)]), []);
        assert_eq!(shown_of(ledger, &[]), []);
        assert_eq!(shown_of(ledger, &[(3, 1), (12, 0)]), [Event::Landed { warlock: 1 }]);
        assert_eq!(shown_of(ledger, &[(3, 1), (5, 0), (12, 0)]), [Event::Landed { warlock: 0 }]);
    }
}
