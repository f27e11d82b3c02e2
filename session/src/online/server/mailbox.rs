//! One guest's inputs, from their arrival until their frames.

use std::collections::VecDeque;
use std::time::Duration;

use cinderlock_game::MAX_SEATS;
use cinderlock_game::sim::Input;

use crate::online::budget::Budget;
use crate::online::protocol::datagrams::{MAX_FRAME, Slack};
use crate::online::protocol::entry::{self, Inputs};
use crate::online::protocol::{Malformed, ensure};

/// Inputs for frames further off than this are not taken yet.
const MAX_FRAMES_AHEAD: u32 = 200;
const MAX_WAITING_ORDERS: usize = 32;
/// Several times what fingers can do. Every order lengthens everyone's datagrams, so a seat gets no more.
const ORDER_BUDGET: Budget = Budget::new(20.0, 12.0);
/// The same for letting go of a stick, and for curving.
const TOGGLE_BUDGET: Budget = Budget::new(25.0, 12.0);

#[derive(Default)]
pub(super) struct Mailbox {
    /// The latest frame whose input has come, or 0.
    pub newest: u32,
    early: VecDeque<(u32, Inputs)>,
    slots: [Slot; MAX_SEATS],
    /// It is for the next datagram to the guest.
    pub slack: Option<Slack>,
    pub late_frames: u32,
}

struct Slot {
    wanted: Input,
    /// The stick and the curve as they were last run.
    held: Input,
    /// A late order runs on the next frame that is free.
    orders: VecDeque<Input>,
    order_budget: Budget,
    toggle_budget: Budget,
}

impl Default for Slot {
    fn default() -> Self {
        let (wanted, held, orders) = Default::default();
        Self { wanted, held, orders, order_budget: ORDER_BUDGET, toggle_budget: TOGGLE_BUDGET }
    }
}

impl Mailbox {
    /// Takes the `entries` that follow `after_frame`, at the time `clock` in frames.
    pub(super) fn receive(&mut self, clock: f64, after_frame: u32, mut entries: &[u8]) -> Result<(), Malformed> {
        ensure(after_frame < MAX_FRAME)?;
        let first_new = self.newest.max(after_frame) + 1;
        let mut inputs = Inputs::default();
        for frame in after_frame + 1..=clock as u32 + MAX_FRAMES_AHEAD {
            if entries.is_empty() || self.early.len() >= 2 * MAX_FRAMES_AHEAD as usize {
                break;
            }
            ensure(entry::read(&mut entries, &mut inputs)?.is_empty())?;
            if frame > self.newest {
                self.newest = frame;
                self.early.push_back((frame, inputs));
            }
        }
        let tenths_of_ticks = ((f64::from(first_new) - clock) * 10.0).floor() as i16;
        if self.newest >= first_new && self.slack.is_none_or(|slack| tenths_of_ticks < slack.tenths_of_ticks) {
            self.slack = Some(Slack { frame: first_new as u8, tenths_of_ticks });
        }
        Ok(())
    }

    /// The input of each slot for `frame`.
    pub(super) fn take(&mut self, now: Duration, frame: u32) -> Inputs {
        self.late_frames += u32::from((1..frame).contains(&self.newest));
        while let Some((_, inputs)) = self.early.pop_front_if(|(due, _)| *due <= frame) {
            for (slot, input) in self.slots.iter_mut().zip(inputs) {
                slot.wanted = entry::held(input);
                if input != slot.wanted && slot.orders.len() < MAX_WAITING_ORDERS {
                    slot.orders.push_back(input);
                }
            }
        }
        self.slots.each_mut().map(|slot| slot.take(now))
    }
}

impl Slot {
    fn take(&mut self, now: Duration) -> Input {
        let Self { wanted, held, .. } = *self;
        let is_toggle = wanted.curve != held.curve || wanted.stick.is_none() && held.stick.is_some();
        if !is_toggle || self.toggle_budget.take(now) {
            self.held = wanted;
        }
        let mut input = self.orders.pop_front_if(|_| self.order_budget.take(now)).unwrap_or_default();
        (input.stick, input.curve) = (self.held.stick, self.held.curve);
        input
    }
}
