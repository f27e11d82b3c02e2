//! Missiles that carry their caster: straight, round a point, and after a target.

use std::f32::consts::PI;

use glam::Vec2;

use super::Motion;
use super::tether::{FarEnd, far_end};
use crate::defs::event::Event;
use crate::defs::rules::spells::behaviour::{Dash, Haul, Swing};
use crate::defs::rules::spells::form::Trigger;
use crate::math::clock::{STEP_SECONDS, per_step, per_step_squared, steps};
use crate::math::float::Bounds;
use crate::math::{angle, geometry};
use crate::state::body::BodyId;
use crate::state::missile::Missile;
use crate::systems::spells::context::{Aim, Context, Occasion};

/// `velocity` is in units a step. The dead have no dash to end.
fn set_dash(cx: &mut Context, missile: &Missile, velocity: Vec2) {
    let caster = cx.caster(missile);
    caster.dash = Some(velocity).filter(|_| caster.alive);
}

/// Ends the dash, of whose speed the caster slides on with the share `carry`.
fn let_go(cx: &mut Context, missile: &Missile, carry: f32) {
    let caster = cx.caster(missile);
    caster.knockback += caster.dash.take().unwrap_or_default() * carry;
}

impl Motion for Dash {
    fn start(&self, cx: &mut Context, missile: &mut Missile, aim: Aim, _: &Occasion) {
        let stats = missile.stats;
        let distance = aim.distance.unwrap_or(stats.range);
        let jump = self.jump.as_ref().map(|seconds| steps(seconds.of(&stats)) as f32);
        set_dash(cx, missile, aim.direction * jump.map_or(per_step(stats.speed), |steps| distance / steps));
        missile.hold_still(aim.direction);
        let seconds = self.jump.as_ref().or(self.seconds.as_ref()).map(|seconds| seconds.of(&stats));
        missile.live_for(seconds.unwrap_or(distance / stats.speed));
        if let Some(steps) = jump {
            cx.caster(missile).vertical_speed = Some(per_step_squared(cx.rules.gravity()) * (steps - 1.0) / 2.0);
        }
    }

    /// Looks for an enemy along the step that the caster has just slid.
    fn steer(&self, cx: &mut Context, missile: &mut Missile) {
        let caster = &cx.world().warlocks[missile.owner];
        let Some(dash) = caster.dash else { return cx.end(missile) };
        let turn = self.turns.of(&missile.stats).to_radians() * STEP_SECONDS;
        if turn > 0.0 {
            let turned = angle::turn_toward(dash, caster.heading, turn);
            missile.course = turned.normalize_or_zero();
            set_dash(cx, missile, turned);
        }
        let caster = &cx.world().warlocks[missile.owner];
        let start = caster.position - caster.slid;
        let solid = cx.world().opponents(missile.owner).filter(|enemy| self.rams && !enemy.is_intangible);
        let contacts = solid.filter_map(|enemy| {
            let radius = (missile.stats.radius + enemy.radius).at_least(enemy.shield);
            let offset = start - (enemy.position - enemy.slid);
            Some((geometry::time_of_impact(offset, caster.slid - enemy.slid, radius)?, enemy))
        });
        let Some((time, enemy)) = geometry::earliest(contacts) else { return };
        missile.position = start + caster.slid * time;
        cx.burst(missile);
        cx.caster(missile).dash = None;

        if let BodyId::Warlock(seat) = enemy.id
            && enemy.shield > 0.0
        {
            let normal = (missile.position - enemy.position).normalize_or_zero();
            cx.caster(missile).knockback +=
                geometry::bounce(dash, normal, 1.0) * self.shield_rebound.of(&missile.stats);
            cx.emit(Event::Reflect { warlock: seat, at: missile.position });
            cx.trigger(Trigger::End, missile, &mut Occasion::default());
        } else {
            // It comes from where the step began, or a fast dash would push its victim back the way it came.
            cx.trigger(
                Trigger::Hit,
                missile,
                &mut Occasion { from: Some(start + enemy.slid), ..Occasion::body(&enemy) },
            );
        }
    }

    fn finish(&self, cx: &mut Context, missile: &mut Missile) {
        let_go(cx, missile, self.carry.of(&missile.stats));
        if self.jump.is_some() {
            cx.clear_of_pillars(missile.owner);
        }
    }
}

/// It lies at the pivot, and keeps the way round as the sign of its `course`'s x.
impl Motion for Swing {
    fn start(&self, cx: &mut Context, missile: &mut Missile, aim: Aim, _: &Occasion) {
        let stats = missile.stats;
        let radius = aim.distance.unwrap_or(stats.range).at_least(self.min_distance.of(&stats)) / 2.0;
        missile.position = cx.caster(missile).position + aim.direction * radius;
        let margin =
            |side: f32| cx.world().arena.floor.safe_margin(missile.position + aim.direction.perp() * radius * side);
        missile.hold_still(if margin(1.0) > margin(-1.0) { Vec2::NEG_X } else { Vec2::X });
        missile.live_for(PI * radius / stats.speed);
        swing_on(cx, missile);
    }

    fn steer(&self, cx: &mut Context, missile: &mut Missile) {
        let caster = cx.caster(missile);
        let position = caster.position;
        if caster.dash.is_none() {
            return cx.end(missile);
        }
        swing_on(cx, missile);
        cx.for_each_body(|cx, body| {
            let is_touching = body.position.distance(position) <= missile.stats.radius + body.radius;
            if is_touching && cx.world().opposes(missile.owner, body.id) && missile.met.insert(body.id) {
                cx.show_impact(&Missile { position, ..*missile });
                cx.trigger(Trigger::Hit, missile, &mut Occasion { from: Some(position), ..Occasion::body(&body) });
            }
        });
    }

    fn finish(&self, cx: &mut Context, missile: &mut Missile) {
        let_go(cx, missile, self.carry.of(&missile.stats));
    }
}

fn swing_on(cx: &mut Context, missile: &Missile) {
    let arm = cx.caster(missile).position - missile.position;
    let turn = missile.course.x * per_step(missile.stats.speed) / arm.length().at_least(1.0);
    set_dash(cx, missile, angle::direction(turn).rotate(arm) - arm);
}

/// It lies at what the caster is hauled to.
impl Motion for Haul {
    fn start(&self, cx: &mut Context, missile: &mut Missile, aim: Aim, occasion: &Occasion) {
        missile.target = occasion.target(cx.world());
        missile.hold_still(aim.direction);
        missile.live_for(self.seconds.of(&missile.stats));
        set_dash(cx, missile, Vec2::ZERO);
    }

    fn steer(&self, cx: &mut Context, missile: &mut Missile) {
        const GRACE: f32 = 10.0;
        let caster = &cx.world().warlocks[missile.owner];
        let from = caster.position;
        let end = far_end(cx.world(), missile).filter(|_| caster.dash.is_some());
        let Some(FarEnd { position, contact_distance, .. }) = end else { return cx.end(missile) };
        missile.velocity = position - missile.position;
        let gap = position.distance(from) - contact_distance;
        let stride = per_step(missile.stats.speed);
        if gap > stride + GRACE {
            return set_dash(cx, missile, (position - from).normalize_or_zero() * stride);
        }
        let_go(cx, missile, 0.0);
        cx.burst(missile);
        let victim = missile.target_body().and_then(|id| cx.world().body(id));
        if let Some(victim) = victim.filter(|victim| cx.world().opposes(missile.owner, victim.id)) {
            cx.trigger(Trigger::Hit, missile, &mut Occasion { from: Some(from), ..Occasion::body(&victim) });
        }
    }

    fn finish(&self, cx: &mut Context, missile: &mut Missile) {
        let_go(cx, missile, 0.0);
    }
}
