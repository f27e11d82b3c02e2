//! Sliding and flying: MageQuit's physics on Warlock's numbers.
//!
//! Three velocities add. Walking is the player's, a dash is a spell's, and knockback is everyone else's and decays once
//! a step. A grounded warlock is snapped to the ground, so no slope makes it sled; gravity acts only in the air.

use glam::Vec2;

use super::damage;
use crate::defs::event::Event;
use crate::defs::spell::Spell;
use crate::math::clock::{STEP_SECONDS, per_step_squared};
use crate::math::float::Bounds;
use crate::math::geometry::{self, min_by_float};
use crate::state::arena::MAP_EDGE;
use crate::state::floor::Surface;
use crate::state::queries;
use crate::state::world::World;

/// The original never stops a slide. Ending it with 0.002 units to go avoids denormal numbers.
const AT_REST: f32 = 1e-4;
/// In units a step. Nothing in play comes near it; it keeps any rule file's numbers finite.
const TOP_SPEED: f32 = 2000.0;
/// What pillars and walls give back.
const RESTITUTION: f32 = 0.5;
/// What is left of a dash that hits something or runs out.
pub(crate) const DASH_CARRY: f32 = 0.2;
/// A warlock that meets a pillar faster than this, in units a step, damages it.
const CRASH_SPEED: f32 = 30.0;
const MOST_BOUNCES: u32 = 4;

/// Warlocks that touch while closing, or would pass through each other in this step, exchange their knockback.
pub(crate) fn collide(world: &mut World) {
    let reach = 2.0 * world.rules.warlock.radius;
    for second in 1..world.warlocks.len() {
        let (earlier, later) = world.warlocks.split_at_mut(second);
        let b = &mut later[0];
        for (first, a) in earlier.iter_mut().enumerate() {
            let (gap, closing) = (b.position - a.position, a.knockback - b.knockback);
            if !a.alive || !b.alive || closing.dot(gap) <= 0.0 || (a.height - b.height).abs() > 2.0 * reach {
                continue;
            }
            let would_pass =
                || closing.dot(gap - closing) <= 0.0 && geometry::time_to_touch(-gap, closing, reach).is_some();
            if gap.length_squared() < reach * reach || would_pass() {
                std::mem::swap(&mut a.knockback, &mut b.knockback);
                world.events.push(Event::Bump { warlocks: [first, second], speed: closing.length() / STEP_SECONDS });
            }
        }
    }
}

/// The dead slide too, so that a killing blow carries the body.
pub(crate) fn slide(world: &mut World) {
    for seat in 0..world.warlocks.len() {
        let (rules, warlock) = (&world.rules.physics, &mut world.warlocks[seat]);
        warlock.knockback *= if warlock.vertical_speed.is_some() { rules.air_friction } else { rules.friction };
        if world.arena.floor.wall.is_some()
            && warlock.vertical_speed.is_none()
            && let Surface::Prop(normal) = world.arena.floor.surface(warlock.position)
        {
            warlock.knockback += normal * per_step_squared(rules.prop_push);
        }
        let speed = warlock.knockback.length();
        warlock.knockback *= if speed < AT_REST { 0.0 } else { (TOP_SPEED / speed).at_most(1.0) };

        let start = warlock.position;
        let motion =
            warlock.dash.map_or(warlock.knockback, |dash| dash + warlock.knockback * rules.knockback_while_dashing);
        if motion != Vec2::ZERO {
            travel(world, seat, motion);
        }
        let warlock = &mut world.warlocks[seat];
        warlock.slid = warlock.position - start;
        fall(world, seat);
    }
}

fn travel(world: &mut World, seat: usize, mut motion: Vec2) {
    for _ in 0..MOST_BOUNCES {
        let start = world.warlocks[seat].position;
        let Some((share, normal, pillar)) = first_obstacle(world, start, motion) else {
            return world.warlocks[seat].position = off_the_edge(world, seat, start + motion);
        };
        let (impact, warlock) = (-motion.dot(normal), &mut world.warlocks[seat]);
        warlock.position += motion * share;
        let carried = warlock.knockback + warlock.dash.take().unwrap_or_default() * DASH_CARRY;
        warlock.knockback = geometry::bounce(carried, normal, RESTITUTION);
        motion = geometry::bounce(motion * (1.0 - share), normal, RESTITUTION);
        let (at, attacker) = (warlock.position, warlock.last_attacker);
        if impact > CRASH_SPEED / 6.0 {
            world.events.push(Event::Rebound { warlock: seat, at, speed: impact / STEP_SECONDS });
        }
        if let Some(index) = pillar.filter(|_| impact > CRASH_SPEED) {
            damage::hit_pillar(world, index, 0.7 * (impact - 20.0).sqrt(), attacker);
        }
    }
}

/// The share of `motion` that is free, the normal of what ends it, and which pillar that is.
fn first_obstacle(world: &World, start: Vec2, motion: Vec2) -> Option<(f32, Vec2, Option<usize>)> {
    let pillars = world.pillars.iter().enumerate().filter_map(|(index, pillar)| {
        let share = geometry::time_of_impact(start - pillar.position, motion, world.pillar_contact_distance())?;
        Some((share, (start + motion * share - pillar.position).normalize_or_zero(), Some(index)))
    });
    let wall = world.arena.floor.barrier().and_then(|barrier| geometry::time_to_exit(start, motion, barrier));
    let round = wall.map(|share| (share, -(start + motion * share).normalize_or_zero()));
    // The box lies within the warlock's circle, so one that is clear of a wall never starts inside it.
    let square = world
        .arena
        .floor
        .hall
        .as_ref()
        .and_then(|hall| hall.sweep(start, motion, 0.7 * world.rules.warlock.radius.at_most(32.0)));
    min_by_float(pillars.chain(round.or(square).map(|(share, normal)| (share, normal, None))), |obstacle| obstacle.0)
}

/// The map's edge is a mirror.
fn off_the_edge(world: &mut World, seat: usize, mut place: Vec2) -> Vec2 {
    for axis in 0..2 {
        if place[axis].abs() > MAP_EDGE {
            place[axis] = 2.0 * MAP_EDGE.copysign(place[axis]) - place[axis];
            world.warlocks[seat].knockback[axis] *= -1.0;
        }
    }
    queries::nearest_free_position(world, place)
}

fn fall(world: &mut World, seat: usize) {
    let warlock = &mut world.warlocks[seat];
    warlock.rose = warlock.vertical_speed.unwrap_or(0.0);
    warlock.height += warlock.rose;
    warlock.vertical_speed =
        warlock.vertical_speed.map(|vertical_speed| vertical_speed - per_step_squared(world.rules.physics.gravity));
}

/// Snaps the grounded to the ground, and lands those who have come down to it.
pub(crate) fn keep_on_the_ground(world: &mut World) {
    for (seat, warlock) in world.warlocks.iter_mut().enumerate() {
        let ground = world.arena.floor.height(warlock.position);
        if warlock.vertical_speed.take_if(|vertical_speed| *vertical_speed <= 0.0 && warlock.height <= ground).is_some()
        {
            world.events.push(Event::Landed { warlock: seat });
        }
        warlock.height = if warlock.vertical_speed.is_some() { warlock.height.at_least(ground) } else { ground };
    }
}

/// Puts a warlock at `place` at once, or as near as it can be.
pub(crate) fn blink(world: &mut World, seat: usize, spell: Spell, place: Vec2) {
    let to = queries::nearest_free_position(world, place.clamp_length_max(world.arena.floor.wall.unwrap_or(f32::MAX)));
    let warlock = &mut world.warlocks[seat];
    let from = std::mem::replace(&mut warlock.position, to);
    (warlock.walked, warlock.slid, warlock.dash) = (Vec2::ZERO, Vec2::ZERO, None);
    world.events.push(Event::Blink { warlock: seat, spell, from, to });
}
