//! Warlock itself: the last side standing on a shrinking stage wins the round, and the most points win the match.

use super::{Mode, rounds};
use crate::defs::event::Event;
use crate::defs::rules::EVERY_STAGE;
use crate::defs::seats::Entrant;
use crate::state::phase::Phase;
use crate::state::world::World;
use crate::systems::{seating, spawning, stage};

pub(super) struct ArenaMode;

impl Mode for ArenaMode {
    fn set_up(&self, world: &mut World) {
        start_round(world, world.rules.first_round());
    }

    fn join(&self, world: &mut World, entrant: Option<Entrant>) {
        if world.has_room() {
            let seat = seating::add(world, entrant);
            seating::catch_up(world, seat);
            spawning::place_newcomer(world, seat, spawning::ring_radius(world));
            rounds::sit_out_if_late(world, seat);
        }
    }

    fn begin_fight(&self, world: &mut World) {
        rounds::begin_fight(world);
        stage::erode(world);
        world.events.push(Event::RoundBegin { round: world.round });
    }

    fn update_floor(&self, world: &mut World) {
        stage::erode(world);
    }

    fn decide_outcome(&self, world: &mut World) {
        match world.phase {
            Phase::Fighting => end_round_if_decided(world),
            Phase::RoundOver { .. } if world.tick >= world.phase_ends => match match_winner(world) {
                Some(winner) => rounds::end_match(world, winner),
                None => start_round(world, world.round + 1),
            },
            _ => {}
        }
    }
}

fn start_round(world: &mut World, round: u32) {
    rounds::reset(world, round);
    let name = next_stage(world);
    stage::lay_out(world, name, world.headcount());
    stage::spawn_pillars(world);
    spawning::place_everyone(world);
    rounds::open(world, &ArenaMode);
}

/// A tour of every stage starts at a random one, and goes round.
fn next_stage(world: &mut World) -> String {
    let chosen = &world.rules.game.stage.value;
    if chosen != EVERY_STAGE {
        return chosen.clone();
    }
    let names: Vec<&str> = world.rules.stages().collect();
    let next = match names.iter().position(|name| *name == world.arena.stage) {
        Some(current) => (current + 1) % names.len(),
        None => world.rng.index(names.len()),
    };
    names[next].into()
}

fn end_round_if_decided(world: &mut World) {
    let survivor = world.living().next().map(|(seat, _)| seat);
    // A side that has never had a rival has not won just by being the only one.
    let fights_on = |seat| world.enemies_of(seat).next().is_some() || !has_had_rivals(world, seat);
    if !survivor.is_some_and(fights_on) {
        rounds::end_round(world, survivor);
    }
}

fn has_had_rivals(world: &World, seat: usize) -> bool {
    (0..world.seats()).any(|other| world.are_enemies(seat, other))
}

/// After the last round a tie is played out, for as many more as the rules allow.
fn match_winner(world: &World) -> Option<usize> {
    let standings = world.standings();
    let leader = standings.leader()?;
    let has_rivals = world.present_seats().any(|seat| world.are_enemies(leader, seat));
    let is_forfeit = !has_rivals && has_had_rivals(world, leader);
    if is_forfeit || world.headcount() == 0 {
        return Some(leader);
    }
    let extra_rounds = world.round.checked_sub(world.rules.rounds.count)?;
    (standings.is_ahead(leader) || extra_rounds >= world.rules.rounds.deciding).then_some(leader)
}
