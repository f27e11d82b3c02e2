//! The effects that move a body without hurting it.

use glam::Vec2;

use super::context::{Context, Occasion};
use crate::defs::rules::spells::effect::Way;
use crate::math::clock::per_step;
use crate::math::float::Bounds;
use crate::state::body::{Body, BodyId};
use crate::state::missile::Missile;
use crate::systems::knockback;

/// The direction in which `missile` moves someone at `position`.
pub(super) fn direction(cx: &Context, way: Way, missile: &Missile, position: Vec2) -> Vec2 {
    /// A way round leans inward by this much, or it would spiral out.
    const LEAN: f32 = 0.6;
    let away = (position - missile.position).normalize_or(missile.heading());
    match way {
        Way::Away => away,
        Way::Ahead => missile.heading(),
        Way::Round => (away.perp() - away * LEAN).normalize_or_zero(),
        Way::Seaward => (-cx.world().arena.floor.inward(position)).normalize_or(away),
    }
}

pub(super) fn push(cx: &mut Context, missile: &Missile, occasion: &Occasion, force: f32, on_foes: f32) {
    let Some(victim) = occasion.victim.filter(|&victim| cx.may_affect(missile, victim)) else { return };
    // What does not fly pushes away from its middle.
    let outward = occasion.centre.map_or(Vec2::ZERO, |centre| centre - missile.position).normalize_or_zero();
    let direction = missile.velocity.normalize_or(outward);
    match victim {
        BodyId::Warlock(seat) => cx.push(seat, force, direction),
        BodyId::Foe(_) => cx.add_impulse(victim, direction * knockback::speed_of_hit(on_foes * force, 0.0)),
    }
}

pub(super) fn shove(cx: &mut Context, missile: &Missile, victim: &Body, way: Way, speed: f32) {
    // A shove comes anew on every step. One who is pinned would store them all, and no weight would hold a boss.
    let is_pinned = matches!(victim.id, BodyId::Warlock(seat) if cx.world().warlocks[seat].modifiers.is_pinned);
    if cx.may_affect(missile, victim.id) && !is_pinned && !victim.is_boss() {
        let direction = direction(cx, way, missile, victim.position);
        let lacking = (per_step(speed) - victim.knockback.dot(direction)).clamped(0.0, per_step(speed));
        cx.add_impulse(victim.id, direction * lacking);
        cx.tag(victim.id, missile.owner);
    }
}

pub(super) fn release(cx: &mut Context, missile: &Missile, occasion: &Occasion, times: f32) {
    if let Some(victim @ BodyId::Warlock(seat)) = occasion.victim.filter(|&victim| cx.may_affect(missile, victim)) {
        let stored = cx.take_stored(seat);
        cx.add_impulse(victim, stored * times);
    }
}

pub(super) fn fling(cx: &mut Context, missile: &Missile, speed: f32) {
    let caster = cx.caster(missile);
    let direction = (missile.position - caster.position).normalize_or_zero();
    caster.knockback = direction * caster.knockback.length().at_least(per_step(speed));
}
