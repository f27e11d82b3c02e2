//! Foes that have been hit. They slide as warlocks do, take each square as they reach it, and knock over what they meet.
//!
//! Speeds are in units a step.

use glam::{IVec2, Vec2};

use super::{placement, wounds};
use crate::defs::event::Event;
use crate::math::clock::{STEP_SECONDS, TICKS_PER_STEP};
use crate::math::float::Bounds;
use crate::math::grid::{self, SQUARE_SIZE};
use crate::state::fixture::Surface;
use crate::state::siege::foe::Foe;
use crate::state::siege::leg::Leg;
use crate::state::world::World;
use crate::systems::damage;
use crate::systems::fixtures::portals;

/// Below this speed, a living foe stops sliding.
const REST_SPEED: f32 = 1.2;
const CORPSE_REST_SPEED: f32 = 4.0;
/// Up to this speed, a foe does no harm to what it meets.
const HARMLESS_SPEED: f32 = 2.5;
const TOP_SPEED: f32 = 4.0 * SQUARE_SIZE;
/// A cap on the rules' friction, so that every slide ends.
const MAX_FRICTION: f32 = 0.99;
/// The rules give the damage of a collision at this many units a second.
const CRUSH_SPEED: f32 = 100.0;
/// The share of a slider's speed that goes to the foe that it meets head on.
const DIRECT_TRANSFER: f32 = 0.85;
/// The share of a slider's speed that goes to each foe that it grazes.
const GLANCING_TRANSFER: f32 = 0.55;
/// How far sideways, for each unit ahead, a foe that is off the middle is sent.
const SCATTER: f32 = 0.5;
/// The share of a slider's speed that a wall gives back.
const RESTITUTION: f32 = 0.35;
/// After a slide, a foe takes this long to get back to the middle of its square.
const RECOVERY_TICKS: u32 = 20;

/// Moves every foe by one step, and clears away the dead that have come to rest.
pub(crate) fn slide_foes(world: &mut World) {
    for index in 0..world.mode.foes().len() {
        let foe = &mut world.mode.siege_mut().foes[index];
        if foe.is_sliding() {
            slide(world, index);
        } else {
            foe.position = foe.leg.at(world.tick, 0.0);
        }
    }
    let siege = world.mode.siege_mut();
    for corpse in siege.foes.extract_if(.., |foe| !foe.is_alive() && !foe.is_sliding()) {
        siege.board.vacate(corpse.square, corpse.footprint);
    }
}

fn slide(world: &mut World, index: usize) {
    let foe = &mut world.mode.siege_mut().foes[index];
    let friction = world.arena.surface(foe.position).map_or(world.rules.physics.friction, Surface::friction);
    foe.knockback = (foe.knockback * friction.at_most(MAX_FRICTION)).clamp_length_max(TOP_SPEED);
    let start = foe.position;
    let drawn_at = foe.leg.at(world.tick, 0.0);
    // It goes half a square and one axis at a time, so that it skips no square and cuts no corner.
    let substeps = (foe.knockback.abs().max_element() * 2.0 / SQUARE_SIZE).ceil();
    for _ in 0..substeps as usize {
        for axis in 0..2 {
            slide_along(world, index, axis, 1.0 / substeps);
        }
    }

    let siege = world.mode.siege_mut();
    let foe = &mut siege.foes[index];
    let rest_speed = if foe.is_alive() { REST_SPEED } else { CORPSE_REST_SPEED };
    if foe.knockback.length() < rest_speed {
        foe.knockback = Vec2::ZERO;
        foe.leg = Leg::new(drawn_at, grid::centre(foe.square), world.tick, RECOVERY_TICKS);
    } else {
        foe.leg = Leg::new(drawn_at, foe.position, world.tick, TICKS_PER_STEP);
    }
    let (motion, is_boss) = (foe.position - start, foe.is_boss());
    if !is_boss && let Some((_, passage)) = portals::first_on_the_way(world, start, motion) {
        placement::warp(world, index, passage.exit + motion.normalize_or_zero() * SQUARE_SIZE / 2.0);
    }

    let siege = world.mode.siege_mut();
    let foe = &mut siege.foes[index];
    for mark in siege.hazards.iter_mut().filter(|hazard| hazard.rides == Some(foe.id)) {
        mark.leg.ends = [mark.leg.start() + foe.position - start; 2];
    }
    if let Some(wind_up) = foe.wind_up.as_mut().filter(|_| !is_boss) {
        wind_up.aimed_at += foe.position - start;
    }
}

/// Moves a foe by `share` of its knockback along one axis.
fn slide_along(world: &mut World, index: usize, axis: usize, share: f32) {
    let siege = world.mode.siege();
    let foe = &siege.foes[index];
    let speed = foe.knockback[axis].abs();
    let sign = foe.knockback[axis].signum();
    let step = IVec2::AXES[axis] * sign as i32;
    let next = foe.square + step;
    // How far it is, and would be, beyond the middle of its square. Any further and it overlaps the next.
    let offset = (foe.position[axis] - grid::centre(foe.square)[axis]) * sign;
    let new_offset = offset + speed * share;
    let overlaps_next = speed != 0.0 && new_offset > 0.0;
    let meets_terrain = overlaps_next && !siege.board.terrain.fits(next, foe.footprint);
    let is_blocked = meets_terrain || overlaps_next && !placement::is_free(world, next, foe.footprint, Some(foe.id));

    let siege = world.mode.siege_mut();
    if !is_blocked {
        siege.foes[index].position[axis] += sign * speed * share;
        if overlaps_next && new_offset > SQUARE_SIZE / 2.0 {
            siege.move_foe(index, next);
        }
        return;
    }
    siege.foes[index].position[axis] -= sign * offset.at_most(0.0);
    let kept =
        if meets_terrain { hit_terrain(world, index, step, speed) } else { hit_bodies(world, index, step, speed) };
    world.mode.siege_mut().foes[index].knockback[axis] *= kept;
}

fn collision_damage(world: &World, speed: f32) -> f32 {
    if speed > HARMLESS_SPEED { world.rules.siege.crush * speed / STEP_SECONDS / CRUSH_SPEED } else { 0.0 }
}

/// Crashes a foe into the wall or pillar that lies at `step`, and returns the share of its speed that it keeps.
fn hit_terrain(world: &mut World, index: usize, step: IVec2, speed: f32) -> f32 {
    let damage = collision_damage(world, speed);
    let foe = &world.mode.foes()[index];
    let &Foe { square, footprint, last_attacker, .. } = foe;
    let kind = &world.rules.siege.kinds[foe.kind];
    let damage_to_foe = damage * kind.takes.walls * foe.full_health / kind.health;
    let damage_to_pillars = damage * foe.weight.sqrt();
    if damage > 0.0 {
        let at = foe.position + step.as_vec2() * foe.radius();
        world.events.push(Event::Crash { at, speed: speed / STEP_SECONDS });
    }
    for pillar in 0..world.pillars.len() {
        let offset = grid::square_of(world.pillars[pillar].position) - (square + step);
        if offset.abs().max_element() <= footprint {
            damage::hit_pillar(world, pillar, damage_to_pillars, last_attacker);
        }
    }
    wounds::hurt(world, index, damage_to_foe, None);
    -RESTITUTION
}

/// Knocks over the row of foes that lies at `step`, and returns the share of its speed that the mover keeps.
fn hit_bodies(world: &mut World, index: usize, step: IVec2, speed: f32) -> f32 {
    if speed <= REST_SPEED {
        return 0.0;
    }
    let Foe { square, footprint, knockback: velocity, weight, last_attacker, .. } = world.mode.foes()[index];
    let ahead = square + step * (footprint + 1);
    let forward = step.as_vec2();
    let mut weight_met = 0.0;
    let mut previous_id = None;
    for aside in -footprint - 1..=footprint + 1 {
        let siege = world.mode.siege_mut();
        let Some(id) = siege.board.occupant(ahead + step.perp() * aside) else { continue };
        // A boss lies across several of these squares, and is struck once.
        if previous_id.replace(id) == Some(id) {
            continue;
        }
        let Some(other) = siege.foe_index(id) else { continue };
        let struck = &mut siege.foes[other];
        let is_glancing = aside.abs() > footprint && !struck.is_boss();
        let transfer = if is_glancing { GLANCING_TRANSFER } else { DIRECT_TRANSFER };
        // It takes only what it lacks, so that a crowd that is already flying gains nothing.
        let closing = (velocity - struck.knockback).dot(forward).at_least(0.0);
        let outward = forward + step.perp().as_vec2() * SCATTER * aside.signum() as f32;
        let direction = (velocity.normalize_or_zero() + outward).normalize_or_zero();
        struck.knockback += direction * closing * transfer * (weight / struck.weight).at_most(1.0);
        if !is_glancing {
            weight_met += struck.weight;
        }

        let at = struck.position - forward * SQUARE_SIZE / 2.0;
        let damage_scale = world.rules.siege.kinds[struck.kind].takes.foes;
        let damage = collision_damage(world, closing * transfer);
        if damage > 0.0 && !is_glancing {
            world.events.push(Event::Crash { at, speed: closing / STEP_SECONDS });
        }
        wounds::hurt(world, other, damage * weight.sqrt() * damage_scale, last_attacker);
    }
    // With no foe in its way, it has met a warlock.
    if weight_met > 0.0 { weight / (weight + 2.0 * weight_met) } else { 0.0 }
}
