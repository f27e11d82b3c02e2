//! Foes that have been hit. They slide as warlocks do, hand their squares on as they go, and bowl over what they meet.

use glam::{IVec2, Vec2};

use super::{spawning, wounds};
use crate::defs::event::Event;
use crate::math::clock::{STEP_SECONDS, TICKS_PER_STEP};
use crate::math::grid::{self, SQUARE_SIZE};
use crate::state::siege::leg::Leg;
use crate::state::world::World;
use crate::systems::damage;

/// In units a step, like the next three. A slower foe finds its feet.
const AT_REST: f32 = 1.2;
const CORPSE_AT_REST: f32 = 4.0;
/// A slower one does no harm to what it meets.
const GENTLE: f32 = 2.5;
const TOP_SPEED: f32 = 4.0 * SQUARE_SIZE;
/// The shares of its speed that go to the one that it meets, and to each beside that.
const PASSED_ON: [f32; 2] = [0.85, 0.55];
const RESTITUTION: f32 = 0.35;
/// It takes this long to get back to the middle of its square.
const RECOVERY_TICKS: u32 = 20;

pub(super) fn slide(world: &mut World) {
    let tick = world.tick;
    for index in 0..world.siege.foes.len() {
        let foe = &mut world.siege.foes[index];
        if foe.knockback == Vec2::ZERO {
            foe.position = foe.leg.at(tick, 0.0);
            continue;
        }
        foe.knockback = (foe.knockback * world.rules.physics.friction.min(0.99)).clamp_length_max(TOP_SPEED);
        let (start, shown) = (foe.position, foe.leg.at(tick, 0.0));
        // In parts of half a square and an axis at a time, so that it skips no square and cuts no corner.
        let parts = (foe.knockback.abs().max_element() * 2.0 / SQUARE_SIZE).ceil();
        for axis in (0..2 * parts as usize).map(|part| part % 2) {
            edge_along(world, index, axis, 1.0 / parts);
        }
        let foe = &mut world.siege.foes[index];
        foe.leg = Leg { ends: [shown, foe.position], ticks: [tick, tick + TICKS_PER_STEP] };
        if foe.knockback.length() < if foe.is_alive() { AT_REST } else { CORPSE_AT_REST } {
            foe.knockback = Vec2::ZERO;
            foe.leg = Leg { ends: [shown, grid::centre(foe.square)], ticks: [tick, tick + RECOVERY_TICKS] };
        }
        let carried = world.siege.hazards.iter_mut().filter(|hazard| hazard.rides == Some(foe.id));
        carried.for_each(|mark| mark.leg.ends = [mark.leg.ends[0] + foe.position - start; 2]);
    }
    let board = &mut world.siege.board;
    let gone = world.siege.foes.extract_if(.., |foe| !foe.is_alive() && foe.knockback == Vec2::ZERO);
    gone.for_each(|foe| board.set_occupant(foe.square, foe.footprint, None));
}

fn edge_along(world: &mut World, index: usize, axis: usize, share: f32) {
    let foe = &mut world.siege.foes[index];
    let (speed, way) = (foe.knockback[axis].abs(), foe.knockback[axis].signum());
    let (out, step) = ((foe.position[axis] - grid::centre(foe.square)[axis]) * way, IVec2::AXES[axis] * way as i32);
    let (next, footprint, id) = (foe.square + step, foe.footprint, foe.id);
    if speed == 0.0 || out + speed * share <= 0.0 {
        return foe.position[axis] += way * speed * share;
    }
    // Past the middle of its square, it would overlap whatever is in the next.
    let fits = world.siege.board.fits(next, footprint);
    if fits && spawning::is_free(world, next, footprint, id) {
        world.siege.foes[index].position[axis] += way * speed * share;
        if out + speed * share > SQUARE_SIZE / 2.0 {
            world.siege.move_foe(index, next);
        }
        return;
    }
    world.siege.foes[index].position[axis] -= way * out.min(0.0);
    let kept = if fits { bowl(world, index, step, speed) } else { crash(world, index, step, speed) };
    world.siege.foes[index].knockback[axis] *= kept;
}

fn harm(world: &World, speed: f32) -> f32 {
    if speed > GENTLE { world.rules.siege.crush * speed / STEP_SECONDS / 100.0 } else { 0.0 }
}

/// Into a wall or a pillar. Like the next, it returns the share of its speed that it keeps.
fn crash(world: &mut World, index: usize, step: IVec2, speed: f32) -> f32 {
    let (foe, harm) = (&world.siege.foes[index], harm(world, speed));
    let (kind, next, footprint, by) =
        (&world.rules.siege.kinds[foe.kind], foe.square + step, foe.footprint, foe.last_attacker);
    let (own, dealt) = (harm * kind.takes.walls * foe.full_health / kind.health, harm * foe.weight.sqrt());
    if harm > 0.0 {
        world
            .events
            .push(Event::Crash { at: foe.position + step.as_vec2() * foe.radius(), speed: speed / STEP_SECONDS });
    }
    for pillar in 0..world.pillars.len() {
        if (grid::square_of(world.pillars[pillar].position) - next).abs().max_element() <= footprint {
            damage::hit_pillar(world, pillar, dealt, by);
        }
    }
    wounds::wound(world, index, own, None);
    -RESTITUTION
}

fn bowl(world: &mut World, index: usize, step: IVec2, speed: f32) -> f32 {
    let foe = &world.siege.foes[index];
    let (ahead, footprint, velocity, weight, by) =
        (foe.square + step * (foe.footprint + 1), foe.footprint, foe.knockback, foe.weight, foe.last_attacker);
    let (mut resistance, mut last) = (0.0, None);
    for aside in -footprint - 1..=footprint + 1 {
        let occupant =
            world.siege.board.occupant(ahead + step.perp() * aside).filter(|&id| last.replace(id) != Some(id));
        let Some(other) = occupant.and_then(|id| world.siege.foe_index(id)).filter(|_| speed > AT_REST) else {
            continue;
        };
        let is_glancing = aside.abs() > footprint && world.siege.foes[other].footprint == 0;
        let (share, struck) = (PASSED_ON[usize::from(is_glancing)], &mut world.siege.foes[other]);
        // It takes only what it lacks, so that a crowd that is already flying gains nothing.
        let closing = (velocity - struck.knockback).dot(step.as_vec2()).max(0.0);
        let outward = step.as_vec2() + step.perp().as_vec2() * 0.5 * aside.signum() as f32;
        let direction = (velocity.normalize_or_zero() + outward).normalize_or_zero();
        struck.knockback += direction * closing * share * (weight / struck.weight).min(1.0);
        resistance += if is_glancing { 0.0 } else { struck.weight };
        let (at, frailty) = (struck.position, world.rules.siege.kinds[struck.kind].takes.foes);
        let harm = harm(world, closing * share);
        if harm > 0.0 && !is_glancing {
            world
                .events
                .push(Event::Crash { at: at - step.as_vec2() * SQUARE_SIZE / 2.0, speed: closing / STEP_SECONDS });
        }
        wounds::wound(world, other, harm * weight.sqrt() * frailty, by);
    }
    // With no foe in its way, it has met a warlock.
    if resistance > 0.0 { weight / (weight + 2.0 * resistance) } else { 0.0 }
}
