//! Warcraft's ground movement: turn once a step, walk every tick, never accelerate.

use glam::Vec2;

use crate::defs::input::Input;
use crate::defs::rules::tables::WarlockRules;
use crate::math::angle;
use crate::math::clock::TICK_SECONDS;
use crate::math::float::Bounds;
use crate::state::floor::Surface;
use crate::state::queries;
use crate::state::warlock::{Order, Warlock};
use crate::state::world::World;

/// The model's turn gains this many radians a step, up to the next figure.
const FACING_ACCELERATION: f32 = 0.07;
const FACING_TOP_SPEED: f32 = 0.2;
/// Near its goal the model covers this share of what remains in each step.
const FACING_EASE: f32 = 0.67;
const FACING_SNAP: f32 = 0.002;

pub(crate) fn take_orders(warlock: &mut Warlock, input: Input) {
    if let Some(point) = input.walk_to {
        // Every click stops the walk until the next step, even one in the same direction.
        warlock.order = Order::WalkTo(point);
        warlock.walking = false;
        return;
    }
    match (input.stick, warlock.order) {
        // The stick is held all the time, so it must not cancel a cast as a click does.
        (_, Order::Cast { .. }) => {}
        (Some(bearing), _) => warlock.order = Order::Steer(bearing),
        (None, Order::Steer(_)) => stop(warlock),
        (None, _) => {}
    }
}

pub(crate) fn stop(warlock: &mut Warlock) {
    warlock.order = Order::Stand;
    warlock.walking = false;
}

pub(crate) fn turn(warlock: &mut Warlock, rules: &WarlockRules) {
    if warlock.lock.is_none() {
        turn_heading(warlock, rules);
    }
    turn_model(warlock, rules);
}

fn turn_heading(warlock: &mut Warlock, rules: &WarlockRules) {
    let wanted = match warlock.order {
        Order::Stand => return,
        Order::WalkTo(point) => angle::of(point.position() - warlock.position),
        Order::Steer(bearing) => bearing.radians(),
        Order::Cast { cast, .. } => cast.aim.angle_from(warlock.position).unwrap_or(warlock.heading),
    };
    let error = angle::between(warlock.heading, wanted);
    warlock.heading = angle::wrap(warlock.heading + error.clamped(-rules.turn_rate, rules.turn_rate));
    match &mut warlock.order {
        Order::Cast { faced, .. } => *faced = error.abs() <= rules.turn_rate,
        // The window is tested before the turn, but the walk follows the heading after it.
        _ => warlock.walking = error.abs() <= rules.walk_window_deg.to_radians(),
    }
}

fn turn_model(warlock: &mut Warlock, rules: &WarlockRules) {
    let error = angle::between(warlock.facing, warlock.heading);
    let speed = (warlock.turned * error.signum()).at_least(0.0) + FACING_ACCELERATION;
    let limit = speed.at_most(FACING_TOP_SPEED).at_most(rules.turn_rate);
    let eased = if error.abs() < FACING_SNAP { error } else { error * FACING_EASE };
    warlock.turned = eased.clamped(-limit, limit);
    warlock.facing = angle::wrap(warlock.facing + warlock.turned);
}

pub(crate) fn walk(world: &mut World, seat: usize) {
    let arrival_radius = world.rules.warlock.arrival_radius;
    let warlock = &mut world.warlocks[seat];
    if matches!(warlock.order, Order::WalkTo(goal) if goal.position().distance(warlock.position) <= arrival_radius) {
        stop(warlock);
    }
    let (start, walking) = (warlock.position, warlock.walking);
    let end = match warlock.alive {
        _ if !walking => start,
        true => queries::nearest_free_position(world, start + stride(world, seat)),
        false => drift(world, seat),
    };
    let warlock = &mut world.warlocks[seat];
    (warlock.walked, warlock.position) = (end - start, end);
}

/// One tick's walk, less whatever part of it leads into another warlock's body.
fn stride(world: &World, seat: usize) -> Vec2 {
    let (walker, rules) = (&world.warlocks[seat], &world.rules.warlock);
    if walker.vertical_speed.is_none()
        && world.arena.floor.wall.is_some()
        && matches!(world.arena.floor.surface(walker.position), Surface::Prop(_))
    {
        return Vec2::ZERO;
    }
    let mut stride = angle::direction(walker.heading) * walker.speed(rules.speed) * TICK_SECONDS;
    for other in world.bodies() {
        let gap = other.position - walker.position;
        if gap.length_squared() < (rules.radius + other.radius) * (rules.radius + other.radius) {
            let inward = gap.normalize_or_zero();
            stride -= inward * stride.dot(inward).at_least(0.0);
        }
    }
    stride
}

/// A ghost passes through everything, but cannot stray far from what is left of the floor.
fn drift(world: &World, seat: usize) -> Vec2 {
    const TETHER: f32 = 250.0;
    let ghost = &world.warlocks[seat];
    let end = ghost.position + angle::direction(ghost.heading) * world.rules.warlock.speed * TICK_SECONDS;
    let reach = world.arena.floor.wall.unwrap_or(world.arena.floor.reach() + TETHER);
    if world.arena.floor.hall.is_some() {
        return end.clamp(Vec2::splat(TETHER - reach), Vec2::splat(reach - TETHER));
    }
    end.clamp_length_max(ghost.position.length().at_least(reach))
}
