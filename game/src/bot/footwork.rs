//! Where a bot walks. Each function gives a direction of any length.

use glam::Vec2;

use super::aim::slide_within;
use crate::clock::TICKS_PER_SECOND;
use crate::world::{Missile, Warlock};
use crate::{Spell, TICKS_PER_STEP, World, arena};

/// It heads inland when it would come to rest nearer than this to the edge.
const EDGE_MARGIN: f32 = 70.0;
const DODGE_MARGIN: f32 = 25.0;
/// The distances it keeps with Fireball nearly ready, and without.
const ATTACK_RANGE: f32 = 430.0;
const WAITING_RANGE: f32 = 640.0;

/// The floor that will still be there in a few seconds.
fn lasting_floor(world: &World) -> f32 {
    match arena::next_loss(world) {
        Some((ticks, floor)) if ticks < 3 * TICKS_PER_SECOND => floor,
        _ => world.floor,
    }
}

/// The shortest way back, if it is in lava or sliding there.
pub(super) fn leave_lava(world: &World, me: &Warlock) -> Option<Vec2> {
    let resting = me.position + slide_within(world, me, 1.0);
    let safe = Vec2::splat((lasting_floor(world) - EDGE_MARGIN).max(0.0));
    let way = resting.clamp(-safe, safe) - resting;
    (way != Vec2::ZERO).then_some(way)
}

/// A step out of the path of the missile that would arrive first.
pub(super) fn dodge<'a>(world: &World, me: &Warlock, threats: impl Iterator<Item = &'a Missile>) -> Option<Vec2> {
    let fireball = &world.rules.fireball;
    let sidestep = |missile: &Missile| {
        let path = missile.velocity.normalize();
        let gap = me.position - missile.position;
        let (ahead, aside) = (gap.dot(path), gap.dot(path.perp()));
        let steps_left = (fireball.lifetime / TICKS_PER_STEP).saturating_sub(missile.steps);
        let reach = missile.velocity.length() * steps_left as f32 + fireball.hit_radius;
        if !(0.0..reach).contains(&ahead) || aside.abs() > fireball.hit_radius + DODGE_MARGIN {
            return None;
        }
        // Turning round costs about as much as 15 ticks of walking.
        let way = path.perp() * (aside + 15.0 * me.walked.dot(path.perp())).signum();
        let into_lava = arena::footing(world.floor, me.position + way * fireball.hit_radius) <= 0.0;
        Some((ahead, if into_lava { -way } else { way }))
    };
    threats.filter_map(sidestep).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, way)| way)
}

/// Circles the target at a chosen range, and works towards the middle so that the lava is behind it.
pub(super) fn stalk(world: &World, me: &Warlock, target: &Warlock, circling: f32) -> Vec2 {
    let (toward, distance) = (target.position - me.position).normalize_and_length();
    let armed = me.is_ready(Spell::Fireball, world.tick + TICKS_PER_SECOND);
    let range = if armed { ATTACK_RANGE } else { WAITING_RANGE };
    let approach = ((distance - range) / 150.0).clamp(-1.0, 2.0);

    let exposure = me.position.abs().max_element() / lasting_floor(world).max(1.0);
    let inland = -me.position.normalize_or_zero() * 3.0 * exposure * exposure;
    toward * approach + toward.perp() * circling + inland
}
