//! The flow of a match: each round is laid out, grown for, fought and scored, until one side leads.

use crate::defs::event::Event;
use crate::defs::rules::tables::Growth;
use crate::defs::rules::{EVERY_STAGE, Rules};
use crate::defs::seats::{Entrant, MAX_SEATS};
use crate::math::random::pick;
use crate::state::phase::Phase;
use crate::state::world::World;
use crate::systems::siege::waves;
use crate::systems::{arena, draft, pillars, shop, spawning};

/// Where nobody has chosen one.
pub(crate) fn plainest_stage(rules: &Rules) -> String {
    rules.stages().find(|name| *name == "marble-square").or(rules.stages().next()).unwrap_or_default().into()
}

/// A tour starts anywhere, and goes round.
fn next_stage(world: &mut World) -> String {
    let chosen = world.rules.game.stage.get_ref();
    if chosen != EVERY_STAGE {
        return chosen.clone();
    }
    let names: Vec<&str> = world.rules.stages().collect();
    let after_the_last =
        names.iter().position(|name| *name == world.arena.stage).map(|last| names[(last + 1) % names.len()]);
    after_the_last.or_else(|| pick(&mut world.rng, &names)).unwrap_or_default().into()
}

fn lay_out(world: &mut World, stage: String, warlocks: usize) {
    arena::lay_out(world, stage, warlocks);
    let places: Vec<_> =
        world.rules.stages[&world.arena.stage].pillars.iter().map(|place| place.0 * world.arena.size).collect();
    pillars::spawn(world, places);
}

pub(crate) fn set_up_practice(world: &mut World) {
    const ROOM_FOR: usize = 4;
    let chosen = world.rules.game.stage.get_ref();
    lay_out(world, if chosen == EVERY_STAGE { plainest_stage(&world.rules) } else { chosen.clone() }, ROOM_FOR);
}

/// Lays out a round, and opens its draft or its shop.
pub(crate) fn prepare(world: &mut World, round: u32) {
    (world.round, world.round_began, world.phase) = (round, world.tick, Phase::Fighting);
    world.missiles.clear();
    world.scores.iter_mut().for_each(|score| score.round_points = 0);
    if world.rules.is_siege() {
        waves::lay_out(world);
    } else {
        let stage = next_stage(world);
        lay_out(world, stage, world.headcount());
        spawning::place_everyone(world);
    }
    match world.rules.game.growth {
        Growth::Draft => draft::open(world),
        Growth::Shop => shop::open(world),
        Growth::Random => world.present_seats().for_each(|seat| draft::deal_at_random(world, seat, usize::MAX)),
        Growth::None => {}
    }
    if world.phase == Phase::Fighting {
        begin(world);
    }
}

/// The fight itself.
pub(crate) fn begin(world: &mut World) {
    (world.phase, world.round_began) = (Phase::Fighting, world.tick);
    world.present_seats().for_each(|seat| spawning::refresh(world, seat));
    arena::erode(world);
    if world.rules.is_siege() {
        waves::begin(world);
    }
    world.events.push(Event::RoundBegin { round: world.round });
}

/// Seats a newcomer, with as much as the others have been given.
pub(crate) fn admit(world: &mut World, entrant: Option<Entrant>) {
    let seat = world.warlocks.len();
    let is_free = |team: &u8| !world.teams.contains(team);
    let team = if world.rules.game.teams >= 2 { Some(world.rules.team_of(seat)) } else { (0..=u8::MAX).find(is_free) };
    world.add_seat(entrant.unwrap_or(Entrant::new(team.unwrap_or_default())));
    match world.rules.game.growth {
        _ if world.phase == Phase::Practice => {}
        Growth::Draft => draft::deal_at_random(world, seat, world.round as usize),
        Growth::Random => draft::deal_at_random(world, seat, usize::MAX),
        Growth::Shop => {
            world.kits[seat].gold = world.rules.shop.gold + world.rules.shop.gold_per_round * (world.round - 1)
        }
        Growth::None => {}
    }
    let in_time = match world.phase {
        Phase::Practice | Phase::Endless | Phase::Draft | Phase::Shop => true,
        Phase::Fighting => world.round_age() < world.rules.rounds.joining || seat < 2,
        Phase::RoundOver { .. } | Phase::MatchOver { .. } | Phase::Overrun => false,
    };
    if world.arena.floor.hall.is_some() {
        waves::place(world, seat)
    } else {
        spawning::place_newcomer(world, seat)
    }
    if !in_time {
        (world.warlocks[seat].alive, world.warlocks[seat].health) = (false, 0.0);
    }
}

/// Takes a seat out of the match for good.
pub(crate) fn dismiss(world: &mut World, seat: usize) {
    world.departed.insert(seat);
    world.warlocks[seat] = world.warlocks[seat].absent();
    if let Some(grave) = world.siege.graves.get_mut(seat) {
        *grave = None;
    }
    draft::withdraw(world, seat);
}

pub(crate) fn advance(world: &mut World) {
    match world.phase {
        Phase::Fighting if world.rules.is_siege() => {
            if let Some(is_won) = waves::outcome(world) {
                world.siege.hazards.clear();
                end(world, world.standings().order().first().copied().filter(|_| is_won));
            }
        }
        Phase::Fighting => end_if_decided(world),
        Phase::RoundOver { winner: None } if world.rules.is_siege() && world.tick >= world.phase_ends => {
            world.phase = Phase::Overrun
        }
        Phase::RoundOver { .. } if world.tick >= world.phase_ends => match match_winner(world) {
            Some(winner) => {
                world.phase = Phase::MatchOver { winner };
                world.events.push(Event::MatchEnd { winner });
            }
            None => prepare(world, world.round + 1),
        },
        _ => {}
    }
}

fn end_if_decided(world: &mut World) {
    let winner = world.living().next().map(|(seat, _)| seat);
    // A side that plays alone has not won just by being the only one.
    let is_open = |survivor| {
        world.enemies_of(survivor).next().is_some() || world.teams.iter().all(|team| *team == world.teams[survivor])
    };
    if !winner.is_some_and(is_open) {
        end(world, winner);
    }
}

fn end(world: &mut World, winner: Option<usize>) {
    for seat in world.present_seats() {
        if winner.is_some_and(|winner| !world.are_enemies(winner, seat)) {
            world.scores[seat].rounds += 1;
            world.scores[seat].award(world.rules.score.round);
        }
    }
    world.round_lengths.push(world.round_age());
    (world.phase, world.phase_ends, world.arena.next_floor) =
        (Phase::RoundOver { winner }, world.tick + world.rules.rounds.pause, None);
    world.events.push(Event::RoundEnd { winner });
}

fn match_winner(world: &World) -> Option<usize> {
    let standings = world.standings();
    let leader = *standings.order().first()?;
    let is_rival = |seat| world.are_enemies(leader, seat);
    let rivals_have_left = (0..world.seats()).any(is_rival) && !world.present_seats().any(is_rival);
    if rivals_have_left || world.headcount() == 0 {
        return Some(leader);
    }
    let extra_rounds = world.round.checked_sub(world.rules.rounds.count)?;
    (standings.is_ahead(leader) || extra_rounds >= world.rules.rounds.deciding).then_some(leader)
}

impl World {
    /// A match of `seats`, dealt in turn into as many teams as the rules have. Seats beyond [`Rules::most_seats`] are left out.
    pub fn new(rules: Rules, seats: usize, seed: u64) -> Self {
        let entrants: Vec<_> = (0..seats.min(MAX_SEATS)).map(|seat| Entrant::new(rules.team_of(seat))).collect();
        Self::with_entrants(rules, &entrants, seed)
    }

    /// A match with a seat for each of `entrants`.
    pub fn with_entrants(rules: Rules, entrants: &[Entrant], seed: u64) -> Self {
        let mut world = Self::empty(rules, seed);
        for &entrant in entrants.iter().take(world.rules.most_seats()) {
            world.add_seat(entrant);
        }
        let first = world.first_round();
        prepare(&mut world, first);
        world.events.clear();
        world
    }
}
