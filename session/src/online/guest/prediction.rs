//! The shown world: the confirmed one, run ahead with this machine's inputs and guesses at the others'.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use cinderlock_game::sim::{Event, Snapshot, predict};
use cinderlock_game::{Phase, World};

use super::easing::Easing;
use super::ledger::Ledger;
use crate::online::protocol::entry::Inputs;
use crate::online::tick_log::Follower;

pub(super) struct Prediction {
    pub world: World,
    /// The inputs of each tick after the confirmed one.
    guesses: VecDeque<Inputs>,
    /// Whether a guess was wrong, so that the world must be made again.
    is_stale: bool,
    confirmed_phase: Phase,
    ledger: Ledger,
    easing: Easing,
    /// The shown tick before easing, and the same tick after a rollback.
    exact: Snapshot,
    corrected: Snapshot,
    events: Vec<Event>,
}

impl Prediction {
    pub(super) fn new(confirmed: &World) -> Self {
        let (guesses, ledger, easing, exact, corrected, events) = Default::default();
        let confirmed_phase = confirmed.phase();
        Self {
            world: confirmed.clone(),
            guesses,
            is_stale: false,
            confirmed_phase,
            ledger,
            easing,
            exact,
            corrected,
            events,
        }
    }

    /// Gives up the ticks after `confirmed_tick`.
    pub(super) fn invalidate(&mut self, confirmed_tick: u32) {
        if !std::mem::replace(&mut self.is_stale, true) {
            self.ledger.roll_back_to(confirmed_tick);
        }
    }

    /// Compares the tick that `confirmed` has just run with the guess at it.
    pub(super) fn check(&mut self, confirmed: &Follower) {
        let Follower { world, inputs, commands, events, .. } = confirmed;
        // Prediction holds these back.
        let is_decisive = std::mem::replace(&mut self.confirmed_phase, world.phase()) != world.phase()
            || events.iter().any(|event| matches!(event, Event::Death { .. }));
        if self.guesses.pop_front() != Some(*inputs) || is_decisive || !commands.is_empty() {
            self.invalidate(world.tick() - 1);
        }
        if self.is_stale {
            self.ledger.offer(world.tick(), events);
        }
    }

    /// Runs on to `tick`, and shows it in `shown`. Returns how long a rollback took, if there was one.
    pub(super) fn advance(
        &mut self,
        confirmed: &World,
        tick: u32,
        guess: impl Fn(u32) -> Inputs,
        shown: &mut Snapshot,
    ) -> Option<Duration> {
        let rollback = std::mem::take(&mut self.is_stale).then(|| {
            let (began, shown_tick) = (Instant::now(), self.world.tick());
            self.world.clone_from(confirmed);
            self.guesses.clear();
            self.run_to(shown_tick.min(tick), &guess);
            if self.world.tick() == self.exact.tick {
                self.corrected.capture(&self.world, &[]);
                self.easing.correct(&self.exact, &self.corrected);
            }
            began.elapsed()
        });
        self.run_to(tick, &guess);
        self.ledger.settle(confirmed.tick(), &mut self.events);
        self.exact.capture(&self.world, &self.events);

        shown.clone_from(&self.exact);
        self.easing.apply(shown);
        confirmed.scores().clone_into(&mut shown.scores);
        for warlock in &mut shown.warlocks {
            warlock.health = warlock.health.max(0.0);
        }
        rollback
    }

    fn run_to(&mut self, tick: u32, guess: impl Fn(u32) -> Inputs) {
        while self.world.tick() < tick {
            let inputs = guess(self.world.tick() + 1);
            self.guesses.push_back(inputs);
            self.events.clear();
            predict(&mut self.world, &inputs, &mut self.events);
            self.ledger.offer(self.world.tick(), &self.events);
        }
    }
}
