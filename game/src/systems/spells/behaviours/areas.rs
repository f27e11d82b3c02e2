//! Missiles that work on an area: a mark once, a zone again and again, and a vortex as it flies.

use glam::Vec2;

use super::Motion;
use crate::defs::rules::spells::behaviour::{Behaviour, Mark, Vortex, Zone};
use crate::defs::rules::spells::form::Trigger;
use crate::defs::spell::Part;
use crate::math::clock::{per_step, per_step_squared};
use crate::math::float::Bounds;
use crate::state::missile::Missile;
use crate::systems::spells::context::{Aim, Context, Occasion};

impl Motion for Mark {
    fn start(&self, cx: &mut Context, missile: &mut Missile, aim: Aim, _: &Occasion) {
        missile.position = cx.place(self.at, missile, &Occasion::cast(aim));
        missile.hold_still(aim.direction);
        missile.live_for(self.seconds.of(&missile.stats));
    }
}

impl Motion for Zone {
    fn start(&self, cx: &mut Context, missile: &mut Missile, aim: Aim, _: &Occasion) {
        missile.position = cx.place(self.at, missile, &Occasion::cast(aim));
        missile.hold_still(aim.direction);
        missile.live_for(self.seconds.of(&missile.stats));
    }

    fn steer(&self, cx: &mut Context, missile: &mut Missile) {
        if missile.is_due(self.every.of(&missile.stats)) {
            cx.for_each_body(|cx, body| {
                // A wall is thin, so it counts whoever touches it.
                let margin = if self.thickness.is_some() { body.radius } else { 0.0 };
                if !missile.spent && cx.rules.covers(missile, body.position, margin) {
                    cx.trigger(cx.trigger_for(missile, body.id), missile, &mut Occasion::body(&body));
                }
            });
        }
    }
}

impl Motion for Vortex {
    fn start(&self, _: &mut Context, missile: &mut Missile, aim: Aim, _: &Occasion) {
        missile.velocity = aim.direction * per_step(missile.stats.speed);
        missile.live_for(missile.stats.range / missile.stats.speed);
    }

    fn steer(&self, cx: &mut Context, orb: &mut Missile) {
        bend_missiles(self, cx, orb);
        if cx.world().are_effects_enabled() {
            drag_enemies(self, cx, orb);
        }
    }
}

/// The velocity that one step adds. It fades to nothing at `radius`.
fn pull(to_orb: Vec2, strength: f32, radius: f32) -> Vec2 {
    let fade = (1.0 - to_orb.length_squared() / (radius * radius).at_least(1.0)).at_least(0.0);
    to_orb.normalize_or_zero() * per_step_squared(strength) * fade
}

fn bend_missiles(vortex: &Vortex, cx: &mut Context, orb: &Missile) {
    let rules = cx.rules;
    let strength = vortex.missile_pull.of(&orb.stats);
    let reach = vortex.missile_reach.of(&orb.stats);
    for missile in cx.other_missiles() {
        let is_free = matches!(missile.part, Part::Shot | Part::SecondLeg | Part::Shard);
        if is_free && !matches!(rules.form(missile).behaviour, Behaviour::Vortex(_)) {
            missile.velocity += pull(orb.position - missile.position, strength, reach);
        }
    }
}

fn drag_enemies(vortex: &Vortex, cx: &mut Context, orb: &mut Missile) {
    let stats = orb.stats;
    let strength = vortex.pull.of(&stats);
    let core = orb.is_due(vortex.every.of(&stats)).then(|| vortex.core.of(&stats));
    cx.for_each_body(|cx, body| {
        let to_orb = orb.position - body.position;
        let is_prey = cx.world().opposes(orb.owner, body.id) && !cx.world().is_sheltered(body.id);
        if !orb.spent && is_prey && to_orb.length() < stats.area {
            cx.add_impulse(body.id, pull(to_orb, strength, stats.area));
            cx.tag(body.id, orb.owner);
            if core.is_some_and(|core| to_orb.length() <= core) {
                cx.trigger(Trigger::Hit, orb, &mut Occasion::body(&body));
            }
        }
    });
}
