//! What the modes that are played in rounds share: a round is laid out, grown for, fought and scored.

use super::Mode;
use crate::defs::event::Event;
use crate::defs::game_mode::Variant;
use crate::defs::rules::tables::Growth;
use crate::defs::spell::Slot;
use crate::state::phase::Phase;
use crate::state::world::World;
use crate::systems::{draft, shop, spawning};

/// Clears away the last round. The mode then lays the new one out.
pub(super) fn reset(world: &mut World, round: u32) {
    world.round = round;
    world.round_began = world.tick;
    world.phase = Phase::Fighting;
    world.missiles.clear();
    world.pickups.clear();
    for score in &mut world.scores {
        score.round_points = 0;
    }
}

/// Opens the round's draft or shop, or begins the fight if the rules have neither.
pub(super) fn open(world: &mut World, mode: &impl Mode) {
    match world.rules.growth() {
        Growth::Draft if world.rules.draft.only_once && !world.round_lengths.is_empty() => mode.begin_fight(world),
        Growth::Draft => draft::open(world),
        Growth::Shop => shop::open(world),
        Growth::Random if world.rules.has_variant(Variant::Mirror) => {
            draft::deal_alike(world);
            mode.begin_fight(world);
        }
        Growth::Random => {
            for seat in world.present_seats() {
                draft::deal_at_random(world, seat, Slot::COLUMNS.len());
            }
            mode.begin_fight(world);
        }
        Growth::None => mode.begin_fight(world),
    }
}

/// Starts the round's clock, with every warlock made anew from what it has drafted or bought.
pub(super) fn begin_fight(world: &mut World) {
    world.phase = Phase::Fighting;
    world.round_began = world.tick;
    for seat in world.present_seats() {
        spawning::refresh(world, seat);
    }
}

/// Makes a newcomer that has just been placed wait for the next round, unless this one is still young.
pub(super) fn sit_out_if_late(world: &mut World, seat: usize) {
    // One who has been playing alone gets a rival at once.
    let is_first_rival = seat < 2;
    let is_in_time = match world.phase {
        Phase::Fighting => world.round_age() < world.rules.rounds.joining || is_first_rival,
        phase => matches!(phase, Phase::Draft | Phase::Shop),
    };
    if !is_in_time {
        let warlock = &mut world.warlocks[seat];
        warlock.alive = false;
        warlock.health = 0.0;
    }
}

/// Scores the round for `winner`'s side, and starts the pause.
pub(super) fn end_round(world: &mut World, winner: Option<usize>) {
    for seat in world.present_seats() {
        if winner.is_some_and(|winner| !world.are_enemies(winner, seat)) && world.contest.is_contender(seat) {
            world.scores[seat].rounds += 1;
            world.scores[seat].award(world.rewards.round);
        }
    }
    world.round_lengths.push(world.round_age());
    world.phase = Phase::RoundOver { winner };
    world.phase_ends = world.tick + world.rules.rounds.pause;
    world.arena.next_floor = None;
    world.pickups.clear();
    world.contest.shrinks_at = None;
    world.contest.sudden_death_at.take_if(|from| *from > world.tick);
    world.contest.returns_at = Default::default();
    world.events.push(Event::RoundEnd { winner });
}

pub(super) fn end_match(world: &mut World, winner: usize) {
    world.phase = Phase::MatchOver { winner };
    world.events.push(Event::MatchEnd { winner });
}
