//! A draft in which the seats pick one after another, for good.

use super::{LINGER, give, picked_card};
use crate::defs::event::Event;
use crate::defs::input::Input;
use crate::defs::seats::PerSeat;
use crate::state::draft::Turn;
use crate::state::world::World;

pub(super) fn open(world: &mut World, seats: &[usize]) {
    world.draft.queue = seats.iter().map(|&seat| Turn { seat, open: None }).collect();
    open_turns(world);
}

/// With many seats several pick at once, so that the last waits no more turns than the rules allow.
fn open_turns(world: &mut World) {
    let rules = &world.rules.draft;
    let pickers = world.draft.cards.len() - 1;
    let at_once = pickers.div_ceil(rules.most_turns as usize);
    for turn in world.draft.queue.iter_mut().take(at_once) {
        turn.open.get_or_insert([world.tick, world.tick + rules.pick_time]);
    }
    world.phase_ends = world.tick + LINGER;
}

pub(super) fn advance(world: &mut World, inputs: &[Input]) {
    // A turn that opens during this tick waits for the next.
    let queue = PerSeat::from_slice(&world.draft.queue);
    for Turn { seat, open } in queue {
        let Some([_, deadline]) = open else { break };
        if let Some(index) = picked_card(world, seat, inputs[seat], world.tick >= deadline) {
            world.draft.cards[index].taken_by = Some(seat);
            give(world, seat, world.draft.cards[index].offer);
            world.events.push(Event::Acquired { warlock: seat });
            end_turn(world, seat);
        }
    }
}

/// Takes `seat` out of the queue, if it is in it.
pub(super) fn end_turn(world: &mut World, seat: usize) {
    if let Some(index) = world.draft.queue.iter().position(|turn| turn.seat == seat) {
        world.draft.queue.remove(index);
        open_turns(world);
    }
}
