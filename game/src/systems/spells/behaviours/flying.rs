//! Missiles that fly freely: straight, after an enemy, round a curve, and home.

use glam::Vec2;

use super::Motion;
use crate::defs::rules::spells::amount::Distance;
use crate::defs::rules::spells::behaviour::{Arc, Boomerang, Projectile, Returning, Seeker};
use crate::defs::rules::spells::form::Trigger;
use crate::math::clock::{per_step, steps};
use crate::math::float::{Bounds, min_by_float};
use crate::math::geometry;
use crate::state::body::BodyId;
use crate::state::missile::{Missile, Target};
use crate::systems::spells::context::{Aim, Context, Occasion};

/// A returning missile is caught within this of its caster.
const CATCH_RADIUS: f32 = 75.0;

impl Motion for Projectile {
    fn start(&self, cx: &mut Context, missile: &mut Missile, aim: Aim, occasion: &Occasion) {
        if self.lures {
            missile.target = occasion.victim.filter(|&victim| cx.may_affect(missile, victim)).map(Target::Body);
        }
        let stats = missile.stats;
        let speed = self.launch_speed.as_ref().map_or(stats.speed, |speed| speed.of(&stats));
        missile.velocity = aim.direction * per_step(speed);
        match &self.seconds {
            Some(seconds) => {
                // A shield gives a missile its range anew, so it needs one.
                missile.stats.range = (stats.speed * seconds.of(&stats)).at_most(4.0 * Distance::MAX);
                missile.live_for(seconds.of(&stats));
            }
            None => missile.live_for(aim.distance.filter(|_| self.stops_at_aim).unwrap_or(stats.range) / stats.speed),
        }
    }
}

impl Motion for Seeker {
    fn start(&self, cx: &mut Context, missile: &mut Missile, aim: Aim, _: &Occasion) {
        let stats = missile.stats;
        missile.velocity = aim.direction * per_step(stats.speed) * self.launch_share.of(&stats);
        missile.live_for(self.seconds.of(&stats));
        missile.target =
            cx.nearest_enemy(missile.owner, missile.position + aim.direction * aim.distance.unwrap_or(0.0));
        if missile.ignores.is_none() {
            missile.ignore_for(BodyId::Warlock(missile.owner), self.arming.of(&stats));
        }
    }

    fn steer(&self, cx: &mut Context, missile: &mut Missile) {
        let Some(Target::Body(id)) = missile.target else { return };
        match cx.world().body(id) {
            None => missile.target = cx.nearest_enemy(missile.owner, missile.position),
            Some(target) if target.is_hidden => {}
            Some(target) => {
                let agility = self.agility.of(&missile.stats).at_most(1.0);
                steer_toward(missile, target.position, missile.stats.speed, agility);
            }
        }
    }
}

impl Context<'_> {
    /// Of the enemies of `seat` that can be seen, the nearest to `position`.
    pub(in crate::systems::spells) fn nearest_enemy(&self, seat: usize, position: Vec2) -> Option<Target> {
        let visible = self.world().opponents(seat).filter(|enemy| !enemy.is_hidden);
        min_by_float(visible, |enemy| enemy.position.distance(position)).map(|enemy| Target::Body(enemy.id))
    }
}

/// It keeps its acceleration as the missile's `course`.
impl Motion for Boomerang {
    fn start(&self, _: &mut Context, missile: &mut Missile, aim: Aim, _: &Occasion) {
        let stats = missile.stats;
        let ahead = aim.direction * per_step(stats.speed);
        let aside = -ahead.perp() * self.sideways.of(&stats);
        let distance = aim.distance.unwrap_or(stats.range).at_least(self.min_distance.of(&stats));
        let life = steps(2.0 * distance / stats.speed);
        // By the end of its way out it has lost all its forward speed, and has come back to the line of the aim.
        let acceleration = -(ahead + 2.0 * aside) / life as f32;
        missile.velocity = ahead + aside - acceleration / 2.0;
        missile.course = acceleration;
        missile.life = missile.age + life;
    }

    fn steer(&self, _: &mut Context, missile: &mut Missile) {
        missile.velocity += missile.course;
    }
}

/// It keeps its acceleration as the missile's `course`.
impl Motion for Arc {
    fn start(&self, _: &mut Context, missile: &mut Missile, aim: Aim, _: &Occasion) {
        /// It flies on for this many steps, so that it still hits one who stands a little beyond the aim.
        const FOLLOW_THROUGH: u32 = 3;
        let stats = missile.stats;
        let distance = aim.distance.unwrap_or(stats.range).at_least(self.min_distance.of(&stats));
        let life = steps(distance / stats.speed);
        let side = if self.leftward { aim.direction.perp() } else { -aim.direction.perp() };
        let aside = side * 4.0 * self.bulge.of(&stats) / life as f32;
        missile.course = -2.0 * aside / life as f32;
        missile.velocity = aim.direction * distance / life as f32 + aside - missile.course / 2.0;
        missile.life = missile.age + life + FOLLOW_THROUGH;
    }

    fn steer(&self, _: &mut Context, missile: &mut Missile) {
        missile.velocity += missile.course;
    }
}

impl Motion for Returning {
    fn start(&self, _: &mut Context, missile: &mut Missile, _: Aim, _: &Occasion) {
        missile.live_for(self.seconds.of(&missile.stats));
    }

    fn steer(&self, cx: &mut Context, missile: &mut Missile) {
        let stats = missile.stats;
        let caster = &cx.world().warlocks[missile.owner];
        steer_toward(missile, caster.position, stats.speed * self.pace.of(&stats), self.agility.of(&stats));
        if !caster.alive {
            missile.spent = true;
        } else if geometry::time_to_touch(missile.position - caster.position, missile.velocity, CATCH_RADIUS).is_some()
        {
            missile.spent = true;
            cx.trigger(Trigger::Catch, missile, &mut Occasion::body(&cx.world().warlock_body(missile.owner)));
        }
    }
}

/// Replaces the share `agility` of a missile's velocity with one of `speed` toward `position`.
fn steer_toward(missile: &mut Missile, position: Vec2, speed: f32, agility: f32) {
    let before = missile.velocity;
    missile.head_for(position, speed);
    missile.velocity = before.lerp(missile.velocity, agility);
}
