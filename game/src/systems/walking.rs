//! Warcraft's ground movement: turn once a step, walk every tick, never accelerate.

use glam::Vec2;

use super::fixtures::portals;
use crate::defs::input::Input;
use crate::defs::rules::tables::WarlockRules;
use crate::math::angle;
use crate::math::clock::TICK_SECONDS;
use crate::math::float::Bounds;
use crate::math::grid::Squares;
use crate::state::fixture::Surface;
use crate::state::warlock::{Order, Warlock};
use crate::state::world::World;

/// The model's turn speeds up by this many radians a step.
const FACING_ACCELERATION: f32 = 0.07;
/// In radians a step.
const FACING_TOP_SPEED: f32 = 0.2;
/// Near its goal the model covers this share of what remains in each step.
const FACING_EASE: f32 = 0.67;
/// Within this many radians it snaps to its goal.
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
    let warlock = &mut world.warlocks[seat];
    let start = warlock.position;
    if let Order::WalkTo(goal) = warlock.order
        && goal.position().distance(start) <= world.rules.warlock.arrival_radius
    {
        stop(warlock);
    }
    let end = if !warlock.walking {
        start
    } else if warlock.alive {
        let stride = stride(world, seat);
        let gripped = slip(&mut world.warlocks[seat], stride, world.rules.physics.friction);
        world.end_of_move(&world.warlocks[seat], start + gripped)
    } else {
        drift(world, seat)
    };
    let warlock = &mut world.warlocks[seat];
    warlock.walked = end - start;
    warlock.position = end;
    let came_from = start - warlock.carried;
    if portals::take(world, seat, came_from) && matches!(world.warlocks[seat].order, Order::WalkTo(_)) {
        stop(&mut world.warlocks[seat]);
    }
}

/// On ice, part of a stride goes into the slide, which in time comes to the same speed. Returns the rest.
fn slip(walker: &mut Warlock, stride: Vec2, usual_friction: f32) -> Vec2 {
    let slip = walker.modifiers.slip.at_least(walker.surface.map_or(0.0, Surface::slip));
    if slip == 0.0 {
        return stride;
    }
    walker.knockback += stride * slip * (1.0 - walker.friction().unwrap_or(usual_friction));
    stride * (1.0 - slip)
}

/// One tick's walk, less whatever part of it leads into another body.
fn stride(world: &World, seat: usize) -> Vec2 {
    let rules = &world.rules.warlock;
    let walker = &world.warlocks[seat];
    if !walker.is_airborne() && world.arena.floor.is_on_wall(walker.position) {
        return Vec2::ZERO;
    }
    let mut stride = angle::direction(walker.heading) * walker.speed(rules.speed) * TICK_SECONDS;
    for other in world.bodies().filter(|other| !other.is_intangible && !walker.modifiers.is_intangible) {
        let gap = other.position - walker.position;
        let contact_distance = rules.radius * walker.modifiers.size + other.radius;
        if gap.length_squared() < contact_distance * contact_distance {
            let inward = gap.normalize_or_zero();
            stride -= inward * stride.dot(inward).at_least(0.0);
        }
    }
    stride
}

/// Where a ghost is after one tick. It passes through everything, but cannot stray far from the floor that is left.
fn drift(world: &World, seat: usize) -> Vec2 {
    const MAX_STRAY: f32 = 250.0;
    let floor = &world.arena.floor;
    let ghost = &world.warlocks[seat];
    let end = ghost.position + angle::direction(ghost.heading) * world.rules.warlock.speed * TICK_SECONDS;
    if floor.hall.is_some() {
        return end.clamp(Vec2::splat(-Squares::REACH), Vec2::splat(Squares::REACH));
    }
    let limit = floor.wall.unwrap_or(floor.reach() + MAX_STRAY);
    end.clamp_length_max(ghost.position.length().at_least(limit))
}
