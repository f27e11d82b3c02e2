//! Warlock itself: rounds on a stage, each for the goal of the match's mode, and the most points win the match.

use super::goals::{self, Verdict};
use super::{Mode, rounds, sides};
use crate::defs::event::Event;
use crate::defs::kinds::Feat;
use crate::defs::rules::EVERY_STAGE;
use crate::defs::seats::Entrant;
use crate::math::clock::{PULSE_SECONDS, TICKS_PER_PULSE, TICKS_PER_SECOND};
use crate::state::contest::{Contest, Rewards};
use crate::state::phase::Phase;
use crate::state::world::World;
use crate::systems::{call_outs, deaths, health, pickups, seating, spawning, stage};

/// In a round between the tied, time begins to take the floor at this age.
const DECIDING_EROSION: u32 = 4 * TICKS_PER_SECOND;

pub(super) struct ArenaMode;

impl Mode for ArenaMode {
    fn set_up(&self, world: &mut World) {
        start_round(world, world.rules.first_round());
    }

    fn join(&self, world: &mut World, entrant: Option<Entrant>) {
        if world.has_room() {
            let seat = seating::add(world, entrant);
            goals::of(world).enlist(world, seat);
            seating::catch_up(world, seat);
            spawning::place_newcomer(world, seat, spawning::ring_radius(world));
            rounds::sit_out_if_late(world, seat);
            sit_out_unless_tied(world, seat);
        }
    }

    fn leave(&self, world: &mut World, seat: usize) {
        let abdicates = world.phase == Phase::Fighting && world.warlocks[seat].alive && world.contest.is_champion(seat);
        seating::remove(world, seat);
        if abdicates {
            goals::of(world).mourn(world, seat);
        }
    }

    fn begin_fight(&self, world: &mut World) {
        goals::of(world).muster(world);
        let sudden_death = world.rules.sudden_death.after;
        world.contest.sudden_death_at = (sudden_death > 0).then_some(world.tick + sudden_death);
        if world.contest.is_deciding() {
            world.contest.sudden_death_at = Some(world.tick + world.rules.rounds.protection + 1);
            world.arena.erodes_from = Some(DECIDING_EROSION);
        }
        if world.rules.game.evens_teams {
            sides::even_out(world);
        }
        goals::of(world).begin(world);
        sides::raise_giants(world);
        rounds::begin_fight(world);
        for seat in world.present_seats() {
            sit_out_unless_tied(world, seat);
        }
        if world.contest.is_deciding() {
            world.arena.pairs_at_start = world.living().count() / 2;
        }
        stage::erode(world);
        world.events.push(Event::RoundBegin { round: world.round });

        let (standings, rules) = (world.standings(), &world.rules.rounds);
        if let Some(leader) = standings.leader().filter(|&seat| standings.leads(seat))
            && (world.round == rules.count || world.scores[leader].rounds + 1 == rules.to_win)
        {
            call_outs::announce(world, leader, Feat::MatchPoint, 1);
        }
    }

    fn pulse(&self, world: &mut World) {
        if world.phase != Phase::Fighting {
            return;
        }
        goals::of(world).pulse(world);
        if world.rules.game.pickups {
            pickups::advance(world);
        }
        if let Some(ticks) = world.contest.sudden_death_at.and_then(|from| world.tick.checked_sub(from)) {
            if ticks < TICKS_PER_PULSE {
                world.events.push(Event::SuddenDeath);
            }
            for warlock in world.warlocks.iter_mut().filter(|warlock| warlock.alive) {
                health::raise_meter(warlock, world.rules.sudden_death.meter * PULSE_SECONDS);
            }
        }
    }

    fn kill(&self, world: &mut World, seat: usize) {
        deaths::kill(world, seat);
        if world.phase == Phase::Fighting {
            goals::of(world).mourn(world, seat);
        }
    }

    fn update_floor(&self, world: &mut World) {
        stage::erode(world);
    }

    fn decide_outcome(&self, world: &mut World) {
        match world.phase {
            Phase::Fighting => {
                if let Verdict::Over(winner) = goals::of(world).verdict(world) {
                    rounds::end_round(world, winner);
                }
            }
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
    prepare_contest(world);
    let name = next_stage(world);
    let fighters = world.present_seats().filter(|&seat| world.contest.is_contender(seat)).count();
    stage::lay_out(world, name, fighters);
    stage::spawn_pillars(world);
    spawning::place_everyone(world);
    if world.contest.is_deciding() { ArenaMode.begin_fight(world) } else { rounds::open(world, &ArenaMode) }
}

fn prepare_contest(world: &mut World) {
    let last = std::mem::replace(&mut world.contest, Contest { mode: world.rules.game.mode, ..Contest::default() });
    let score = &world.rules.score;
    world.rewards = Rewards { kill: score.kill, assist: score.assist, round: score.round };
    world.might = Default::default();
    let is_tie_break = world.round > world.rules.rounds.count && !world.round_lengths.is_empty();
    if is_tie_break && world.rules.rounds.only_tied {
        world.contest.contenders = world.standings().tied_for_first();
        // No kill can then put anyone but the last side standing ahead.
        world.rewards = Rewards { round: 1, ..Rewards::default() };
        for seat in 0..world.seats() {
            world.teams[seat] = world.side(seat);
        }
    }
    goals::of(world).prepare(world, &last);
}

/// One who has no part in a deciding round haunts it, if the rules have ghosts.
fn sit_out_unless_tied(world: &mut World, seat: usize) {
    if !world.contest.is_contender(seat) {
        let warlock = &mut world.warlocks[seat];
        *warlock = warlock.absent();
        warlock.ghost_from = world.rules.game.ghosts.then_some(world.tick);
    }
}

/// A tour of every stage plays none twice before it has played them all.
fn next_stage(world: &mut World) -> String {
    let chosen = &world.rules.game.stage.value;
    if chosen != EVERY_STAGE {
        return chosen.clone();
    }
    let names: Vec<&str> = world.rules.stages().collect();
    let current = names.iter().position(|name| *name == world.arena.stage);
    if world.rules.game.shuffles_stages && world.tour.is_empty() {
        world.tour.extend(0..names.len());
        world.rng.shuffle(&mut world.tour);
        if world.tour.last().copied() == current {
            world.tour.reverse();
        }
    }
    let in_order = || current.map(|current| (current + 1) % names.len());
    let next = world.tour.pop().or_else(in_order).unwrap_or_else(|| world.rng.index(names.len()));
    names[next].into()
}

/// After the last round a tie is played out, for as many more as the rules allow.
fn match_winner(world: &World) -> Option<usize> {
    let standings = world.standings();
    let leader = standings.leader()?;
    let is_rival = |seat| world.side(seat) != world.side(leader);
    let is_forfeit = !world.present_seats().any(is_rival) && (0..world.seats()).any(is_rival);
    if is_forfeit || world.headcount() == 0 {
        return Some(leader);
    }
    if let (true, Phase::RoundOver { winner: Some(survivor) }) = (world.contest.is_deciding(), world.phase) {
        // Whoever has come or gone meanwhile has moved the sides' means, so those are not asked.
        let has_won = |&seat: &usize| world.is_present(seat) && world.side(seat) == world.side(survivor);
        return standings.order().into_iter().find(has_won).or(Some(leader));
    }
    let to_win = world.rules.rounds.to_win;
    if let Some(seat) = standings.order().into_iter().find(|&seat| to_win > 0 && world.scores[seat].rounds >= to_win) {
        return Some(seat);
    }
    let extra_rounds = world.round.checked_sub(world.rules.rounds.count)?;
    (standings.is_ahead(leader) || extra_rounds >= world.rules.rounds.deciding).then_some(leader)
}
