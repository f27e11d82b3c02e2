//! A draft in which all choose at once. The queue holds whoever has no card.

use super::{LINGER, give, picked_card};
use crate::defs::event::Event;
use crate::defs::input::Input;
use crate::defs::seats::PerSeat;
use crate::state::draft::Turn;
use crate::state::world::World;

/// For the last of so many parts of its time no card is taken from its holder, who could not choose again.
const PARTS: u32 = 4;

pub(super) fn open(world: &mut World, seats: &[usize]) {
    let time = world.rules.draft.pick_time;
    world.phase_ends = world.tick + time;
    world.draft.precedence = seats.to_vec();
    world.draft.holds_from = world.phase_ends - time / PARTS;
    world.draft.queue = seats.iter().map(|&seat| new_turn(world, seat)).collect();
}

fn deadline(world: &World) -> u32 {
    world.draft.holds_from.saturating_add(world.rules.draft.pick_time / PARTS)
}

fn new_turn(world: &World, seat: usize) -> Turn {
    Turn { seat, open: Some([world.tick, deadline(world)]) }
}

pub(super) fn advance(world: &mut World, inputs: &[Input]) {
    for seat in PerSeat::from_slice(&world.draft.precedence) {
        let is_out_of_time = world.tick >= deadline(world) && world.draft.queue.iter().any(|turn| turn.seat == seat);
        if let Some(index) = picked_card(world, seat, inputs[seat], is_out_of_time) {
            withdraw(world, seat);
            if let Some(loser) = world.draft.cards[index].taken_by.replace(seat) {
                world.draft.queue.push(new_turn(world, loser));
            }
            world.events.push(Event::Acquired { warlock: seat });
            set_end(world);
        }
    }
}

pub(super) fn leave(world: &mut World, seat: usize) {
    withdraw(world, seat);
    world.draft.precedence.retain(|&other| other != seat);
    set_end(world);
}

fn withdraw(world: &mut World, seat: usize) {
    world.draft.queue.retain(|turn| turn.seat != seat);
    for card in &mut world.draft.cards {
        card.taken_by.take_if(|holder| *holder == seat);
    }
}

fn set_end(world: &mut World) {
    let soonest = if world.draft.queue.is_empty() { world.tick + LINGER } else { u32::MAX };
    world.phase_ends = deadline(world).min(soonest);
}

pub(super) fn hand_out(world: &mut World) {
    for card in std::mem::take(&mut world.draft.cards) {
        if let Some(seat) = card.taken_by {
            give(world, seat, card.offer);
        }
    }
}
