//! One player against targets and a clock. The ring to reach next is shown as a hill.

use std::sync::Arc;

use glam::Vec2;

use super::{Mode, rounds};
use crate::defs::event::Event;
use crate::defs::input::{Aim, Cast, Input, Point};
use crate::defs::rules::Rules;
use crate::defs::rules::trial::{Target, TrialRules};
use crate::defs::seats::Entrant;
use crate::defs::spell::Known;
use crate::math::angle;
use crate::math::float::Bounds;
use crate::state::contest::Hill;
use crate::state::phase::{NEVER, Phase};
use crate::state::warlock::Order;
use crate::state::world::World;
use crate::systems::stage;

const PLAYER: usize = 0;
const RING_RADIUS: f32 = 90.0;
/// The health of a target that any harm kills.
const FRAIL: f32 = 0.1;

pub(super) struct TrialMode;

fn trial(rules: &Rules) -> &TrialRules {
    rules.trial.as_ref().expect("only a trial's rules lead here")
}

impl Mode for TrialMode {
    fn set_up(&self, world: &mut World) {
        let rules = Arc::clone(&world.rules);
        let trial = trial(&rules);
        while world.seats() < rules.most_seats() {
            world.add_seat(Entrant::default());
        }
        rounds::reset(world, rules.first_round());
        stage::lay_out(world, rules.game.stage.value.clone(), stage::USUAL_SEATS);
        stage::spawn_pillars(world);
        world.arena.erodes_from = None;

        for seat in 0..world.seats() {
            world.set_entrant(seat, Entrant::new(u8::from(seat != PLAYER)));
            let target = seat.checked_sub(1).map(|nth| &trial.targets[nth]);
            world.kits[seat].spells = Default::default();
            for &spell in target.map_or(&trial.spells[..], |target| target.casts.as_slice()) {
                world.kits[seat].learn(&rules, Known::new(spell, 1));
            }
            let position = world.nearest_free_position(target.map_or(trial.start, |target| target.at).0);
            let mut warlock = world.new_warlock(seat, position, 0.0);
            if let Some(target) = target {
                let (health, heading) = (target.health.at_least(FRAIL), angle::of(trial.start.0 - position));
                (warlock.health, warlock.full_health, warlock.damage_taken) = (health, health, target.meter);
                (warlock.heading, warlock.facing) = (heading, heading);
            }
            world.warlocks.push(warlock);
        }
        world.contest.ends_at = Some(trial.bronze);
        show_ring(world);
    }

    fn join(&self, _: &mut World, _: Option<Entrant>) {}

    fn direct(&self, world: &mut World, inputs: &mut [Input]) {
        let rules = Arc::clone(&world.rules);
        for (seat, target) in (1..).zip(&trial(&rules).targets) {
            inputs[seat] = orders_of(world, seat, target);
        }
    }

    fn update_floor(&self, world: &mut World) {
        stage::erode(world);
    }

    fn physics_step(&self, world: &mut World) {
        let player = &world.warlocks[PLAYER];
        let has_landed = player.alive && !player.is_airborne() && world.phase == Phase::Fighting;
        if has_landed && world.contest.hill.is_some_and(|ring| ring.at.distance(player.position) <= ring.radius) {
            world.contest.tallies[PLAYER] += 1;
            world.events.push(Event::HillTaken { warlock: PLAYER });
            show_ring(world);
        }
    }

    fn decide_outcome(&self, world: &mut World) {
        if world.phase != Phase::Fighting {
            return;
        }
        let is_alive = world.warlocks[PLAYER].alive;
        if is_alive && world.contest.hill.is_none() && world.enemies_of(PLAYER).next().is_none() {
            rounds::end_round(world, Some(PLAYER));
            rounds::end_match(world, PLAYER);
        } else if !is_alive || world.round_age() >= trial(&world.rules).bronze {
            rounds::end_round(world, None);
            world.phase = Phase::Overrun;
        }
    }
}

fn show_ring(world: &mut World) {
    let mut rings = trial(&world.rules).rings.iter().skip(world.contest.tallies[PLAYER] as usize).map(|ring| ring.0);
    world.contest.hill = rings.next().map(|at| {
        let next = rings.next().unwrap_or(at);
        Hill { at, radius: RING_RADIUS, next, moves_at: NEVER, holder: None, is_contested: false }
    });
}

/// It casts halfway through each of its intervals, and otherwise walks to the further end of its beat.
fn orders_of(world: &mut World, seat: usize, target: &Target) -> Input {
    let (age, aim) = (world.round_age(), Aim::At(Point::new(world.warlocks[PLAYER].position)));
    let warlock = &mut world.warlocks[seat];
    if let Some(spell) = target.casts.filter(|_| age % target.every == target.every / 2) {
        warlock.cooldowns = Default::default();
        return Input { cast: Some(Cast::new(spell, aim)), ..Input::default() };
    }
    let further = |to: Vec2| {
        let from = target.at.0;
        Point::new(if warlock.position.distance(to) > warlock.position.distance(from) { to } else { from })
    };
    Input { walk_to: target.to.filter(|_| warlock.order == Order::Stand).map(|to| further(to.0)), ..Input::default() }
}
