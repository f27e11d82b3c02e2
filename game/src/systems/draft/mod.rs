//! The draft: one card more than there are seats, and last place has the first choice.

mod at_once;
mod by_turns;
mod dealing;

pub(crate) use dealing::{deal_alike, deal_at_random};

use crate::defs::input::{Choice, Input};
use crate::math::clock::TICKS_PER_SECOND;
use crate::state::draft::{Draft, Offer};
use crate::state::phase::Phase;
use crate::state::world::World;

/// The last pick stays in view for this many ticks.
const LINGER: u32 = TICKS_PER_SECOND;

pub(crate) fn open(world: &mut World) {
    world.draft = Draft { cards: dealing::deal(world), ..Draft::default() };
    world.phase = Phase::Draft;

    let mut seats = world.standings().order();
    seats.retain(|seat| world.is_present(*seat));
    if world.round == 1 {
        world.rng.shuffle(&mut seats);
    }
    seats.reverse();
    if world.rules.draft.at_once { at_once::open(world, &seats) } else { by_turns::open(world, &seats) }
}

/// Runs one tick of the draft, and returns whether it is over.
pub(crate) fn advance(world: &mut World, inputs: &[Input]) -> bool {
    if world.rules.draft.at_once {
        at_once::advance(world, inputs)
    } else {
        by_turns::advance(world, inputs)
    }
    let is_over = world.draft.queue.is_empty() && world.tick >= world.phase_ends;
    if is_over {
        if world.rules.draft.at_once {
            at_once::hand_out(world);
        }
        world.draft = Draft::default();
    }
    is_over
}

/// Takes a seat that has left out of the draft, if there is one.
pub(crate) fn leave(world: &mut World, seat: usize) {
    if world.draft.is_at_once() { at_once::leave(world, seat) } else { by_turns::end_turn(world, seat) }
}

/// The card that `seat` takes on this tick: its own choice, or the first that is free once its time is up.
fn picked_card(world: &World, seat: usize, input: Input, is_out_of_time: bool) -> Option<usize> {
    match input.choice {
        Some(Choice::Card(index)) if world.draft.can_take(seat, index.into(), world.tick) => Some(index.into()),
        _ if is_out_of_time => world.draft.cards.iter().position(|card| card.taken_by.is_none()),
        _ => None,
    }
}

fn give(world: &mut World, seat: usize, offer: Offer) {
    if let Some(known) = world.rules.gain(&world.kits[seat], offer) {
        world.kits[seat].learn(&world.rules, known);
    }
}
