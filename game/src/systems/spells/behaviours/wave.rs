//! A wave goes through bodies, and so looks for them itself.

use super::Motion;
use crate::defs::event::Event;
use crate::defs::rules::spells::behaviour::Wave;
use crate::defs::rules::spells::effect::Way;
use crate::defs::rules::spells::form::Trigger;
use crate::math::clock::per_step;
use crate::math::float::Bounds;
use crate::state::body::{Body, BodyId};
use crate::state::floor::Floor;
use crate::state::missile::{MAX_SIZE, Missile};
use crate::systems::spells::context::{Aim, Context, Occasion};
use crate::systems::spells::forces;

impl Motion for Wave {
    fn start(&self, _: &mut Context, missile: &mut Missile, aim: Aim, _: &Occasion) {
        let stats = missile.stats;
        let distance = aim.distance.filter(|_| self.stops_at_aim).unwrap_or(stats.range);
        missile.velocity = aim.direction * per_step(stats.speed);
        missile.course = aim.direction;
        missile.live_for(self.seconds.as_ref().map_or(distance / stats.speed, |seconds| seconds.of(&stats)));
    }

    fn steer(&self, cx: &mut Context, missile: &mut Missile) {
        let floor = &cx.world().arena.floor;
        if self.needs_floor && floor.is_lava(missile.position) {
            return cx.end(missile);
        }
        if let Some(margin) = &self.follows_shore {
            follow_shore(floor, missile, margin.of(&missile.stats));
        }
        missile.stats.area = (missile.stats.area + per_step(self.widens.of(&missile.stats))).at_most(MAX_SIZE);
        if self.every.as_ref().is_some_and(|seconds| missile.is_due(seconds.of(&missile.stats))) {
            // Only a wave that carries its victims grinds at them.
            let reach = if self.carries.is_some() { f32::MIN } else { 3.0 * missile.stats.area };
            cx.forget_those_left_behind(missile, reach);
        }
        let form = missile.form;
        cx.for_each_body(|cx, body| {
            if !missile.spent && missile.form == form && cx.world().opposes(missile.owner, body.id) {
                touch(self, cx, missile, &body);
            }
        });
    }
}

fn touch(wave: &Wave, cx: &mut Context, missile: &mut Missile, body: &Body) {
    if let BodyId::Warlock(seat) = body.id
        && body.shield > 0.0
        && cx.form(missile).mask.shields
    {
        if cx.rules.covers(missile, body.position, body.shield) && missile.met.insert(body.id) {
            cx.emit(Event::Reflect { warlock: seat, at: body.position });
            cx.meet_shield(missile, seat, body.position);
        }
    } else if cx.rules.covers(missile, body.position, body.radius) {
        if missile.met.insert(body.id) {
            cx.show_impact(&Missile { position: body.position, ..*missile });
            cx.trigger(Trigger::Hit, missile, &mut Occasion::body(body));
        }
        if let Some((speed, body)) = wave.carries.as_ref().zip(cx.world().body(body.id)) {
            forces::shove(cx, missile, &body, Way::Ahead, speed.of(&missile.stats));
        }
    }
}

/// Near the shore, turns a missile along the line that lies `margin` inland.
fn follow_shore(floor: &Floor, missile: &mut Missile, margin: f32) {
    /// It begins to turn this far from that line, and heads straight back when it is this far beyond it.
    const BAND: f32 = 70.0;
    let excess = floor.safe_margin(missile.position) - margin;
    if excess < BAND {
        let inward = floor.inward(missile.position);
        let along = inward.perp() * 1.0_f32.copysign(inward.perp().dot(missile.velocity));
        let heading = (along - inward * excess / BAND).normalize_or(missile.heading());
        missile.velocity = heading * per_step(missile.stats.speed);
    }
}
