//! A circle moves about the stage, and the side that is alone in it gains time.

use glam::Vec2;

use super::{Goal, Verdict, respawning};
use crate::defs::event::Event;
use crate::defs::seats::PerSeat;
use crate::math::clock::{PULSE_SECONDS, TICKS_PER_PULSE, TICKS_PER_SECOND};
use crate::math::float::Bounds;
use crate::state::contest::{Contest, Hill, Rewards};
use crate::state::world::World;
use crate::systems::spawning;

/// Each so many ticks on the hill give a point.
const TICKS_PER_POINT: u32 = 5 * TICKS_PER_SECOND;
/// In units a second. It outruns whoever held it.
const GLIDE_SPEED: f32 = 300.0;

pub(super) struct KingOfTheHill;

impl Goal for KingOfTheHill {
    fn prepare(&self, world: &mut World, _: &Contest) {
        world.rewards = Rewards { round: 2, ..Rewards::default() };
    }

    /// It begins as near to the middle as there is ground.
    fn begin(&self, world: &mut World) {
        respawning::begin(world);
        let radius = world.rules.modes.hill_radius;
        let cost = |_: &World, place: Vec2, margin: f32| place.length() + exposure(margin, radius);
        let at = spawning::find_firm_ground(world, cost).unwrap_or_default();
        let (next, moves_at) = plan_move(world, at);
        world.contest.goal = world.rules.modes.hill_goal;
        world.contest.hill = Some(Hill { at, radius, next, moves_at, holder: None, is_contested: false });
    }

    fn pulse(&self, world: &mut World) {
        respawning::pulse(world);
        let Some(mut hill) = world.contest.hill else { return };
        if world.tick >= hill.moves_at {
            hill.at = hill.at.move_towards(hill.next, GLIDE_SPEED * PULSE_SECONDS);
            if hill.at == hill.next {
                (hill.next, hill.moves_at) = plan_move(world, hill.at);
            }
        }

        let is_on_it =
            |&seat: &usize| world.warlocks[seat].position.distance(hill.at) <= hill.radius && !world.is_in_lava(seat);
        let on_it: PerSeat<usize> = world.living().map(|(seat, _)| seat).filter(is_on_it).collect();
        let first = on_it.first().copied();
        hill.is_contested = first.is_some_and(|first| on_it.iter().any(|&other| world.are_enemies(first, other)));
        let holder = first.filter(|_| !hill.is_contested && world.is_damage_enabled());
        if let Some(holder) = holder {
            if hill.holder.is_none_or(|old| world.are_enemies(old, holder)) {
                world.events.push(Event::HillTaken { warlock: holder });
            }
            credit(world, holder);
        }
        world.contest.hill = Some(Hill { holder, ..hill });
    }

    fn mourn(&self, world: &mut World, seat: usize) {
        respawning::book_return(world, seat);
    }

    fn verdict(&self, world: &World) -> Verdict {
        respawning::verdict(world, |seat| world.contest.tallies[seat] as f32)
    }
}

fn credit(world: &mut World, holder: usize) {
    for seat in world.present_seats() {
        if !world.are_enemies(seat, holder) {
            world.contest.tallies[seat] += TICKS_PER_PULSE;
            if world.contest.tallies[seat].is_multiple_of(TICKS_PER_POINT) {
                world.scores[seat].award(1);
            }
        }
    }
}

/// What it costs that a hill of `radius` reaches over the shore.
fn exposure(margin: f32, radius: f32) -> f32 {
    const WEIGHT: f32 = 4.0;
    WEIGHT * (radius - margin).at_least(0.0)
}

/// Where it goes from `from`, and when.
fn plan_move(world: &mut World, from: Vec2) -> (Vec2, u32) {
    let (radius, stride) = (world.rules.modes.hill_radius, 0.7 * world.arena.size);
    let cost = |_: &World, place: Vec2, margin: f32| (place.distance(from) - stride).abs() + exposure(margin, radius);
    (spawning::find_firm_ground(world, cost).unwrap_or(from), world.tick + world.rules.modes.hill_stays)
}
