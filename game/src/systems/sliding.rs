//! Sliding and flying: MageQuit's physics on Warlock's numbers. Speeds are in units a step.
//!
//! Three velocities add. Walking is the player's, a dash is a spell's, and knockback is everyone else's and decays once
//! a step. A grounded warlock is snapped to the ground, so no slope makes it sled; gravity acts only in the air.

use glam::Vec2;

use super::damage;
use super::fixtures::{self, portals};
use crate::defs::event::Event;
use crate::defs::ids::SpellId;
use crate::defs::kinds::FixtureKind;
use crate::math::clock::{STEP_SECONDS, per_step, per_step_squared};
use crate::math::float::Bounds;
use crate::math::geometry::{self, INSCRIBED_BOX};
use crate::math::grid::SQUARE_SIZE;
use crate::state::arena::MAP_EDGE;
use crate::state::fixture::Fixture;
use crate::state::floor::Floor;
use crate::state::warlock::Warlock;
use crate::state::world::World;

/// The original never stops a slide. Ending it with 0.002 units to go avoids denormal numbers.
const REST_SPEED: f32 = 1e-4;
/// Nothing in play comes near it. It keeps any rule file's numbers finite.
const TOP_SPEED: f32 = 2000.0;
/// The share of its speed that a pillar or a wall gives back.
const RESTITUTION: f32 = 0.5;
/// The share of a dash that becomes knockback when it hits a pillar or a wall.
const DASH_CARRY: f32 = 0.2;
/// A slower bounce makes no event.
const AUDIBLE_IMPACT: f32 = 5.0;
/// A faster bounce damages a pillar.
const DAMAGING_IMPACT: f32 = 30.0;
/// A bumper gives back this share of the speed, and adds its kick.
const BUMPER_RESTITUTION: f32 = 1.0;
const MAX_BOUNCES: u32 = 4;

#[derive(Clone, Copy)]
enum Obstacle {
    /// The pillar with this index.
    Pillar(usize),
    Bumper(Fixture),
    Wall,
}

/// Warlocks that touch while closing, or would pass through each other in this step, exchange their knockback.
pub(crate) fn collide(world: &mut World) {
    let contact_distance = 2.0 * world.rules.warlock.radius;
    for second in 1..world.warlocks.len() {
        let (earlier, later) = world.warlocks.split_at_mut(second);
        let b = &mut later[0];
        for (first, a) in earlier.iter_mut().enumerate() {
            let gap = b.position - a.position;
            let closing = a.knockback - b.knockback;
            let is_overhead = (a.height - b.height).abs() > 2.0 * contact_distance;
            let is_solid = |warlock: &Warlock| warlock.alive && !warlock.modifiers.is_intangible;
            if !is_solid(a) || !is_solid(b) || closing.dot(gap) <= 0.0 || is_overhead {
                continue;
            }
            let would_pass = || {
                closing.dot(gap - closing) <= 0.0 && geometry::time_to_touch(-gap, closing, contact_distance).is_some()
            };
            if gap.length_squared() < contact_distance * contact_distance || would_pass() {
                std::mem::swap(&mut a.knockback, &mut b.knockback);
                world.events.push(Event::Bump { warlocks: [first, second], speed: closing.length() / STEP_SECONDS });
            }
        }
    }
}

/// Moves every warlock by one step. The dead slide too, so that a killing hit carries the body.
pub(crate) fn slide(world: &mut World) {
    for seat in 0..world.warlocks.len() {
        let rules = &world.rules.physics;
        let warlock = &mut world.warlocks[seat];
        if warlock.modifiers.is_pinned {
            warlock.stored = (warlock.stored + std::mem::take(&mut warlock.knockback)).clamp_length_max(TOP_SPEED);
            warlock.dash = None;
        }
        let ground_friction = warlock.friction().unwrap_or(rules.friction);
        warlock.knockback *= if warlock.is_airborne() { rules.air_friction } else { ground_friction };
        if !warlock.is_airborne() && world.arena.floor.is_on_wall(warlock.position) {
            warlock.knockback += Floor::wall_normal(warlock.position) * per_step_squared(rules.prop_push);
        }
        let speed = warlock.knockback.length();
        warlock.knockback *= if speed < REST_SPEED { 0.0 } else { (TOP_SPEED / speed).at_most(1.0) };

        let start = warlock.position;
        let motion = match warlock.dash {
            Some(dash) => dash + warlock.knockback * rules.knockback_while_dashing,
            None => warlock.knockback,
        };
        if motion != Vec2::ZERO {
            move_and_bounce(world, seat, motion);
        }
        let warlock = &mut world.warlocks[seat];
        warlock.slid = warlock.position - start;
        apply_gravity(warlock, world.rules.gravity());
        portals::take(world, seat, start);
        leave_bumpers(world, seat);
    }
}

/// Throws off a warlock that has walked, been blown or blinked against a bumper.
fn leave_bumpers(world: &mut World, seat: usize) {
    let warlock = &world.warlocks[seat];
    let reach = |bumper: &Fixture| bumper.radius + world.rules.warlock.radius;
    // One that has just bounced is at the very edge.
    let touches = |bumper: &&Fixture| bumper.at().distance(warlock.position) < reach(bumper) - 1.0;
    let Some(&bumper) = world.arena.fixtures_of(FixtureKind::Bumper).find(touches) else { return };
    if warlock.alive && !warlock.modifiers.is_intangible {
        let normal = (warlock.position - bumper.at()).normalize_or(Vec2::X);
        world.warlocks[seat].position = world.nearest_free_position(bumper.at() + normal * reach(&bumper));
        kick(world, seat, &bumper, normal);
    }
}

fn kick(world: &mut World, seat: usize, bumper: &Fixture, normal: Vec2) {
    let kick = per_step(fixtures::kick_of(world, bumper));
    world.warlocks[seat].knockback += normal * kick;
    world.events.push(fixtures::action_of(bumper));
}

fn move_and_bounce(world: &mut World, seat: usize, mut motion: Vec2) {
    for _ in 0..MAX_BOUNCES {
        let start = world.warlocks[seat].position;
        let Some((time, (normal, obstacle))) = first_obstacle(world, &world.warlocks[seat], motion) else {
            let end = reflect_at_map_edge(&mut world.warlocks[seat], start + motion);
            world.warlocks[seat].position = world.end_of_move(&world.warlocks[seat], end);
            return;
        };
        let impact = -motion.dot(normal);
        let warlock = &mut world.warlocks[seat];
        warlock.position += motion * time;
        let carried = warlock.knockback + warlock.dash.take().unwrap_or_default() * DASH_CARRY;
        let restitution = if matches!(obstacle, Obstacle::Bumper(_)) { BUMPER_RESTITUTION } else { RESTITUTION };
        warlock.knockback = geometry::bounce(carried, normal, restitution);
        motion = geometry::bounce(motion * (1.0 - time), normal, restitution);

        if let Obstacle::Bumper(bumper) = obstacle {
            kick(world, seat, &bumper, normal);
            continue;
        }
        if impact > AUDIBLE_IMPACT {
            world.events.push(Event::Rebound { warlock: seat, at: warlock.position, speed: impact / STEP_SECONDS });
        }
        if let Obstacle::Pillar(index) = obstacle
            && impact > DAMAGING_IMPACT
        {
            let attacker = warlock.last_attacker;
            damage::hit_pillar(world, index, pillar_damage(impact), attacker);
        }
    }
}

fn pillar_damage(impact: f32) -> f32 {
    const SCALE: f32 = 0.7;
    const ABSORBED_SPEED: f32 = 20.0;
    SCALE * (impact - ABSORBED_SPEED).sqrt()
}

/// The share of `motion` that is free, and the normal of what ends it.
fn first_obstacle(world: &World, warlock: &Warlock, motion: Vec2) -> Option<(f32, (Vec2, Obstacle))> {
    let start = warlock.position;
    // One who is intangible slips round a pillar, and does not bounce.
    let is_solid = !warlock.modifiers.is_intangible;
    let contact = |centre: Vec2, distance: f32, obstacle: Obstacle| {
        let time = geometry::time_of_impact(start - centre, motion, distance).filter(|_| is_solid)?;
        Some((time, ((start + motion * time - centre).normalize_or_zero(), obstacle)))
    };
    let pillars = world.pillars.iter().enumerate();
    let pillars =
        pillars.filter_map(|(index, it)| contact(it.position, world.contact_distance(it), Obstacle::Pillar(index)));
    let bumpers = world.arena.fixtures_of(FixtureKind::Bumper).filter(|_| warlock.alive);
    let bumpers =
        bumpers.filter_map(|it| contact(it.at(), it.radius + world.rules.warlock.radius, Obstacle::Bumper(*it)));
    let floor = &world.arena.floor;
    let round_wall = floor.barrier().and_then(|barrier| geometry::exit_from_circle(start, motion, barrier));
    // The box lies within the warlock's circle, so one that is clear of a wall never starts inside it.
    let half_width = INSCRIBED_BOX * world.rules.warlock.radius.at_most(SQUARE_SIZE / 2.0);
    let hall_wall = floor.hall.as_ref().and_then(|hall| hall.sweep(start, motion, half_width));
    let wall = round_wall.or(hall_wall).map(|(time, normal)| (time, (normal, Obstacle::Wall)));
    geometry::earliest(pillars.chain(bumpers).chain(wall))
}

/// The map's edge is a mirror. Returns where a move to `end` finishes.
fn reflect_at_map_edge(warlock: &mut Warlock, mut end: Vec2) -> Vec2 {
    for axis in 0..2 {
        if end[axis].abs() > MAP_EDGE {
            end[axis] = 2.0 * MAP_EDGE.copysign(end[axis]) - end[axis];
            warlock.knockback[axis] *= -1.0;
        }
    }
    end
}

fn apply_gravity(warlock: &mut Warlock, gravity: f32) {
    warlock.risen = warlock.vertical_speed.unwrap_or(0.0);
    warlock.height += warlock.risen;
    if let Some(speed) = &mut warlock.vertical_speed {
        *speed -= per_step_squared(gravity);
    }
}

/// Snaps the grounded to the ground, and lands those who have come down to it.
pub(crate) fn keep_on_the_ground(world: &mut World) {
    for (seat, warlock) in world.warlocks.iter_mut().enumerate() {
        let ground = footing(warlock, world.arena.floor.height(warlock.position));
        if warlock.vertical_speed.is_some_and(|speed| speed <= 0.0) && warlock.height <= ground {
            warlock.vertical_speed = None;
            world.events.push(Event::Landed { warlock: seat });
        }
        warlock.height = if warlock.is_airborne() { warlock.height.at_least(ground) } else { ground };
    }
}

/// The height that a warlock rests at, over ground of the height `ground`.
fn footing(warlock: &Warlock, ground: f32) -> f32 {
    const RISE_PER_TICK: f32 = 4.0;
    let hover = warlock.modifiers.hover;
    if hover > 0.0 {
        (ground.at_least(0.0) + hover).at_most(warlock.height.at_least(ground) + RISE_PER_TICK)
    } else {
        ground
    }
}

/// Puts a warlock at `position` at once, or as near as it can be.
pub(crate) fn blink(world: &mut World, seat: usize, spell: SpellId, position: Vec2) {
    let to = world.nearest_free_position(world.arena.floor.within_wall(position));
    let warlock = &mut world.warlocks[seat];
    world.events.push(Event::Blink { warlock: seat, spell, from: warlock.position, to });
    warlock.position = to;
    warlock.walked = Vec2::ZERO;
    warlock.slid = Vec2::ZERO;
    warlock.dash = None;
}
