//! One side of warlocks against waves of foes. Each wave is a round, and the first that is lost ends the match.

use std::f32::consts::FRAC_PI_2;

use super::{Mode, rounds};
use crate::defs::event::Event;
use crate::defs::seats::Entrant;
use crate::math::grid::{self, Squares};
use crate::state::arena::Arena;
use crate::state::floor::{Floor, RESTING_LAVA_LEVEL};
use crate::state::phase::Phase;
use crate::state::siege::Siege;
use crate::state::world::World;
use crate::systems::siege::{attacks, collisions, difficulty, hazards, pursuit, revival, sight, waves, wounds};
use crate::systems::{fixtures, pillars, seating};

pub(super) struct SiegeMode;

impl Mode for SiegeMode {
    fn set_up(&self, world: &mut World) {
        start_wave(world, world.rules.first_round());
    }

    fn join(&self, world: &mut World, entrant: Option<Entrant>) {
        if world.has_room() {
            let seat = seating::add(world, entrant);
            seating::catch_up(world, seat);
            place_at_start(world, seat);
            rounds::sit_out_if_late(world, seat);
        }
    }

    fn leave(&self, world: &mut World, seat: usize) {
        seating::remove(world, seat);
        world.mode.siege_mut().graves[seat] = None;
    }

    fn begin_fight(&self, world: &mut World) {
        rounds::begin_fight(world);
        waves::fill_spawn_queue(world);
        world.events.push(Event::RoundBegin { round: world.round });
    }

    fn physics_step(&self, world: &mut World) {
        collisions::slide_foes(world);
        hazards::advance(world);
    }

    fn pulse(&self, world: &mut World) {
        sight::update(world);
        if world.phase != Phase::Fighting {
            return;
        }
        if world.tick >= difficulty::deadline(world) {
            world.arena.ignite(world.tick);
        }
        waves::spawn_due(world);
        wounds::burn(world);
        attacks::finish_wind_ups(world);
        pursuit::advance(world);
        revival::advance(world);
    }

    fn decide_outcome(&self, world: &mut World) {
        match world.phase {
            Phase::Fighting => end_wave_if_decided(world),
            Phase::RoundOver { winner } if world.tick >= world.phase_ends => {
                let has_held = winner.is_some() && world.headcount() > 0;
                match world.standings().leader().filter(|_| has_held) {
                    None => world.phase = Phase::Overrun,
                    Some(leader) if world.round >= world.rules.rounds.count => rounds::end_match(world, leader),
                    Some(_) => start_wave(world, world.round + 1),
                }
            }
            _ => {}
        }
    }
}

fn start_wave(world: &mut World, wave: u32) {
    rounds::reset(world, wave);
    lay_out_hall(world);
    world.warlocks.clear();
    for seat in 0..world.seats() {
        place_at_start(world, seat);
    }
    sight::update(world);
    rounds::open(world, &SiegeMode);
}

/// What has been explored stays so while the hall is the same.
fn lay_out_hall(world: &mut World) {
    let (hall, _) = difficulty::current_wave(world);
    let name = hall.name.clone();
    let (layout, parts) = (hall.layout.clone(), hall.parts.clone());
    let floor = Floor { lava_level: RESTING_LAVA_LEVEL, hall: Some(layout.hall), ..Floor::default() };

    let siege = world.mode.siege_mut();
    let explored = if floor == world.arena.floor { siege.explored } else { Squares::default() };
    *siege = Siege { explored, last_id: siege.last_id, ..Siege::default() };
    world.arena = Arena::fixed(name, Squares::REACH, floor);
    fixtures::lay_out(&mut world.arena, &parts);
    pillars::spawn(world, layout.pillars.centres());
}

fn place_at_start(world: &mut World, seat: usize) {
    const NORTH: f32 = FRAC_PI_2;
    let (hall, _) = difficulty::current_wave(world);
    let start = hall.layout.starts.iter().cycle().nth(seat).map(grid::centre).unwrap_or_default();
    let warlock = world.new_warlock(seat, world.nearest_free_position(start), NORTH);
    world.warlocks.push(if world.is_present(seat) { warlock } else { warlock.absent() });
}

fn end_wave_if_decided(world: &mut World) {
    let is_lost = world.living().next().is_none();
    if is_lost || world.mode.siege().foes_left() == 0 {
        world.mode.siege_mut().hazards.clear();
        let winner = if is_lost { None } else { world.standings().leader() };
        rounds::end_round(world, winner);
    }
}
