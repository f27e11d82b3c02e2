//! A missile's life: it is started, it steers and flies once a step, it meets things, and it ends.

use glam::Vec2;

use super::behaviours;
use super::collision::{self, Obstacle};
use super::context::{Aim, Context, Occasion};
use super::fields;
use crate::defs::event::Event;
use crate::defs::rules::spells::behaviour::Behaviour;
use crate::defs::rules::spells::effect::FormId;
use crate::defs::rules::spells::form::Trigger;
use crate::math::clock::{STEP_SECONDS, TICKS_PER_SECOND, per_step_squared};
use crate::math::{angle, geometry};
use crate::state::body::{BodyId, BodySet};
use crate::state::missile::Missile;
use crate::state::world::World;
use crate::systems::fixtures::{self, riding};

/// A missile that keeps becoming another is gone after this long, or this far from the middle.
const MAX_TICKS: u32 = 600 * TICKS_PER_SECOND;
const MAX_DISTANCE: f32 = 4e6;

/// All steer, then all fields work, then all clash, then all move, so their order favours nobody.
pub(super) fn advance(cx: &mut Context) {
    // Those that are made during this step wait for the next.
    let count = cx.world().missiles.len();
    for index in 0..count {
        cx.with_missile(index, steer);
    }
    fields::apply(cx, count);
    for second in 1..count {
        for first in 0..second {
            let world = cx.world();
            if let Some(at) = clash_point(world, &world.missiles[first], &world.missiles[second]) {
                for index in [first, second] {
                    cx.with_missile(index, |cx, missile| clash(cx, missile, at));
                }
            }
        }
    }
    for index in 0..count {
        cx.with_missile(index, fly);
    }
}

fn steer(cx: &mut Context, missile: &mut Missile) {
    let form = cx.form(missile);
    if missile.curve != 0.0 {
        missile.velocity = angle::direction(missile.curve * STEP_SECONDS).rotate(missile.velocity);
    }
    let wind = cx.world().arena.wind();
    if wind != Vec2::ZERO && matches!(form.behaviour, Behaviour::Projectile(_)) && missile.velocity != Vec2::ZERO {
        missile.velocity += per_step_squared(riding::WIND_ON_SHOTS) * wind;
    }
    if form.behaviour.follows_caster() {
        let caster = cx.caster(missile);
        missile.position = caster.position;
        let is_channelled = matches!(form.behaviour, Behaviour::Emitter(_));
        if !caster.alive || is_channelled && caster.modifiers.is_silenced {
            missile.spent = true;
            return;
        }
    }
    let motion = behaviours::of(form);
    motion.steer(cx, missile);
    if !missile.spent && form.effects(Trigger::Pulse).is_some() && missile.is_due(form.pulse.of(&missile.stats)) {
        cx.trigger(Trigger::Pulse, missile, &mut motion.occasion(cx, missile));
    }
    if !missile.spent && cx.form(missile).effects(Trigger::Leave).is_some() {
        let caster = &cx.world().warlocks[missile.owner];
        if caster.alive && !cx.rules.covers(missile, caster.position, 0.0) {
            cx.meet(Trigger::Leave, missile, &mut Occasion::default());
        }
    }
}

/// Where two enemy missiles meet in this step. Each must collide with missiles, and nothing may stop either first.
fn clash_point(world: &World, a: &Missile, b: &Missile) -> Option<Vec2> {
    if a.spent || b.spent || !world.are_enemies(a.owner, b.owner) {
        return None;
    }
    let time =
        geometry::time_to_touch(a.position - b.position, a.velocity - b.velocity, a.stats.radius + b.stats.radius)?;
    let gets_there = |missile: &Missile| {
        world.rules.form(missile).mask.missiles
            && collision::first_obstacle(world, missile).is_none_or(|(stopped_at, _)| stopped_at >= time)
    };
    (gets_there(a) && gets_there(b)).then(|| (a.position + a.velocity * time).midpoint(b.position + b.velocity * time))
}

fn clash(cx: &mut Context, missile: &mut Missile, at: Vec2) {
    if cx.form(missile).effects(Trigger::Clash).is_none() {
        missile.position = at;
    }
    cx.meet(Trigger::Clash, missile, &mut Occasion::default());
}

fn fly(cx: &mut Context, missile: &mut Missile) {
    let lag = std::mem::take(&mut missile.lag);
    let motion = missile.velocity * (1.0 - lag);
    let contact = collision::first_obstacle(cx.world(), &Missile { velocity: motion, ..*missile });
    missile.flown = motion * contact.map_or(1.0, |(time, _)| time);
    missile.position += missile.flown;
    // The time that is taken from it is added to its life, in whole steps.
    missile.life += ((missile.age + 1) as f32 * lag) as u32 - (missile.age as f32 * lag) as u32;
    missile.age += 1;
    if let Some((_, obstacle)) = contact {
        collide(cx, missile, obstacle);
    }
    if !missile.spent && missile.age >= missile.life {
        cx.end(missile);
    }
    if cx.world().tick - missile.launched > MAX_TICKS || missile.position.abs().max_element() > MAX_DISTANCE {
        missile.spent = true;
    }
}

fn collide(cx: &mut Context, missile: &mut Missile, obstacle: Obstacle) {
    let form = cx.form(missile);
    match obstacle {
        Obstacle::Shield(seat) => {
            cx.emit(Event::Reflect { warlock: seat, at: missile.position });
            cx.meet_shield(missile, seat, cx.world().warlocks[seat].position);
        }
        Obstacle::Body(id) => {
            if let Some(body) = cx.world().body(id) {
                cx.meet(cx.trigger_for(missile, id), missile, &mut Occasion::body(&body));
            }
        }
        Obstacle::Pillar(index) => match form.effects(Trigger::Pillar) {
            Some(_) => cx.meet(Trigger::Pillar, missile, &mut Occasion::pillar(cx.world(), index)),
            None if form.mask.bounces => collision::bounce_off(missile, cx.world().pillars[index].position),
            None => {
                cx.burst(missile);
                cx.hit_pillar(index, missile.stats.damage, missile.owner);
            }
        },
        Obstacle::Wall { normal } if form.mask.bounces => collision::bounce_off(missile, missile.position - normal),
        Obstacle::Wall { .. } => missile.life = 0,
        Obstacle::Bumper(bumper) => {
            collision::bounce_off(missile, bumper.at());
            cx.emit(fixtures::action_of(&bumper));
        }
        Obstacle::Portal(passage) => cx.emit(collision::warp(missile, passage)),
    }
}

impl Context<'_> {
    /// Starts a new missile and adds it to the world, unless that is the end of it already.
    pub(super) fn launch(&mut self, mut missile: Missile, aim: Aim, occasion: &Occasion) {
        if missile.generation == 0 || self.has_room_for(&missile) {
            self.start(&mut missile, aim, occasion);
            if !missile.spent {
                self.spawn(missile);
            }
        }
    }

    /// Turns a missile into another form, which sets off along `direction`.
    pub(super) fn restart_as(&mut self, form: FormId, missile: &mut Missile, direction: Vec2, occasion: &Occasion) {
        missile.form = form;
        missile.curve = 0.0;
        missile.met = BodySet::default();
        self.start(missile, Aim { direction, distance: None }, occasion);
    }

    fn start(&mut self, missile: &mut Missile, aim: Aim, occasion: &Occasion) {
        let form = self.form(missile);
        missile.part = form.role();
        missile.stats = form.own_stats(missile.stats);
        behaviours::of(form).start(self, missile, aim, occasion);
    }

    /// Lets a missile meet again those whom it has met, but for any that are still within `reach` of its middle.
    pub(super) fn forget_those_left_behind(&self, missile: &mut Missile, reach: f32) {
        let met = std::mem::take(&mut missile.met);
        for body in self.world().bodies() {
            if met.contains(body.id) && body.position.distance(missile.position) <= reach + body.radius {
                missile.met.insert(body.id);
            }
        }
    }

    /// Which list is for meeting `body`.
    pub(super) fn trigger_for(&self, missile: &Missile, body: BodyId) -> Trigger {
        if self.world().opposes(missile.owner, body) {
            Trigger::Hit
        } else if body == BodyId::Warlock(missile.owner) {
            Trigger::Catch
        } else {
            Trigger::Ally
        }
    }

    /// Runs the list for `trigger`, if the missile has one.
    pub(super) fn trigger(&mut self, trigger: Trigger, missile: &mut Missile, occasion: &mut Occasion) {
        if let Some(effects) = self.form(missile).effects(trigger) {
            self.run(effects, missile, occasion);
        }
    }

    /// As [`trigger`](Self::trigger), but the missile bursts first unless the list says what becomes of it.
    pub(super) fn meet(&mut self, trigger: Trigger, missile: &mut Missile, occasion: &mut Occasion) {
        if !self.has_fate(trigger, missile, occasion) {
            self.burst(missile);
        }
        self.trigger(trigger, missile, occasion);
    }

    /// Lets a missile meet a shield of `seat`'s, whose middle is `centre`.
    pub(super) fn meet_shield(&mut self, missile: &mut Missile, seat: usize, centre: Vec2) {
        // A front goes straight back, wherever along it the shield is.
        let is_front = self.form(missile).behaviour.thickness().is_some();
        let centre = if is_front { missile.position + missile.heading() } else { centre };
        let mut occasion =
            Occasion { victim: Some(BodyId::Warlock(seat)), centre: Some(centre), ..Occasion::default() };
        match self.form(missile).effects(Trigger::Shield) {
            Some(_) => self.meet(Trigger::Shield, missile, &mut occasion),
            None => collision::reflect(missile, seat, centre),
        }
    }

    /// Ends a missile's time. It lives on only if its list gives it more, or another form.
    pub(super) fn end(&mut self, missile: &mut Missile) {
        let (form_id, form) = (missile.form, self.form(missile));
        missile.life = missile.life.min(missile.age);
        behaviours::of(form).finish(self, missile);
        let mut occasion = behaviours::of(form).occasion(self, missile);
        if form.behaviour.fizzles() && !self.has_fate(Trigger::End, missile, &occasion) {
            self.fizzle(missile);
        }
        self.trigger(Trigger::End, missile, &mut occasion);
        missile.spent |= missile.age >= missile.life && missile.form == form_id;
    }
}
