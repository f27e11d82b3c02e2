//! A beam is a missile that flies its whole range at once, and is never in the world.

use glam::Vec2;

use super::Motion;
use crate::defs::event::Event;
use crate::defs::rules::spells::behaviour::Beam;
use crate::defs::rules::spells::field::Influence;
use crate::defs::rules::spells::form::Trigger;
use crate::math::float::Bounds;
use crate::math::geometry;
use crate::state::missile::Missile;
use crate::systems::fixtures;
use crate::systems::spells::collision::{self, Obstacle};
use crate::systems::spells::context::{Aim, Context, Occasion};

const MAX_SEGMENTS: u32 = 4;

impl Motion for Beam {
    fn start(&self, cx: &mut Context, missile: &mut Missile, aim: Aim, _: &Occasion) {
        // Its lists work on a copy, since nothing that they do can keep a beam in the world.
        let ray = &mut Missile { velocity: aim.direction * missile.stats.range, ..*missile };
        missile.spent = true;
        let form = cx.form(ray);
        for _ in 0..MAX_SEGMENTS {
            if !trace(self, cx, ray) {
                break;
            }
        }
        if let Some(effects) = form.effects(Trigger::End) {
            cx.run(effects, ray, &mut Occasion::default());
        }
    }
}

/// Follows the ray to the first thing in its way, and returns whether it goes on from there.
fn trace(beam: &Beam, cx: &mut Context, ray: &mut Missile) -> bool {
    let from = ray.position;
    let contact = collision::first_obstacle(cx.world(), ray);
    if let Some((time, index)) = first_missile(beam, cx, ray)
        && contact.is_none_or(|(obstacle_time, _)| time < obstacle_time)
    {
        extend(cx, ray, time);
        let met = cx.world().missiles[index];
        if cx.form(&met).has_field(Influence::Reflect) {
            turn_back(beam, ray, met.owner, met.position);
            return true;
        }
        cx.with_missile(index, |cx, missile| burst(beam, cx, ray, missile));
        return false;
    }
    extend(cx, ray, contact.map_or(1.0, |(time, _)| time));
    match contact.map(|(_, obstacle)| obstacle) {
        Some(Obstacle::Shield(seat)) => {
            cx.emit(Event::Reflect { warlock: seat, at: ray.position });
            turn_back(beam, ray, seat, cx.world().warlocks[seat].position);
            return true;
        }
        Some(Obstacle::Body(id)) => {
            if let Some(body) = cx.world().body(id) {
                cx.trigger(cx.trigger_for(ray, id), ray, &mut Occasion { from: Some(from), ..Occasion::body(&body) });
            }
        }
        Some(Obstacle::Pillar(index)) => match cx.form(ray).effects(Trigger::Pillar) {
            Some(effects) => cx.run(effects, ray, &mut Occasion::pillar(cx.world(), index)),
            None => cx.hit_pillar(index, ray.stats.damage, ray.owner),
        },
        Some(Obstacle::Portal(passage)) => {
            ray.velocity -= ray.position - from;
            cx.emit(collision::warp(ray, passage));
            return true;
        }
        Some(Obstacle::Bumper(bumper)) => {
            ray.velocity -= ray.position - from;
            collision::bounce_off(ray, bumper.at());
            cx.emit(fixtures::action_of(&bumper));
            return true;
        }
        Some(Obstacle::Wall { .. }) | None => {}
    }
    false
}

fn turn_back(beam: &Beam, ray: &mut Missile, seat: usize, centre: Vec2) {
    collision::reflect(ray, seat, centre);
    ray.stats.damage = (ray.stats.damage - beam.reflection_loss.of(&ray.stats)).at_least(0.0);
}

/// Moves the ray's tip on by `share` of its range, and shows that segment.
fn extend(cx: &mut Context, ray: &mut Missile, share: f32) {
    let from = ray.position;
    ray.position += ray.velocity * share;
    cx.emit(Event::Beam { spell: ray.spell, from, to: ray.position });
}

/// When the ray first meets an enemy's missile or reflecting field, or a missile that it sets off, and that missile's index.
fn first_missile(beam: &Beam, cx: &Context, ray: &Missile) -> Option<(f32, usize)> {
    let world = cx.world();
    let is_mirror = |missile: &Missile| cx.form(missile).has_field(Influence::Reflect);
    let is_target = |missile: &Missile| {
        if is_mirror(missile) {
            let is_outside = !cx.rules.covers(missile, ray.position, 0.0);
            is_outside && cx.form(ray).mask.shields && world.are_enemies(ray.owner, missile.owner)
        } else if world.are_enemies(ray.owner, missile.owner) {
            cx.form(ray).mask.missiles && cx.form(missile).mask.missiles
        } else {
            beam.sets_off.contains(&missile.spell)
        }
    };
    let targets = world.missiles.iter().enumerate().filter(|(_, missile)| !missile.spent && is_target(missile));
    geometry::earliest(targets.filter_map(|(index, missile)| {
        let radius = if is_mirror(missile) { missile.stats.area } else { ray.stats.radius + missile.stats.radius };
        Some((geometry::time_of_impact(ray.position - missile.position, ray.velocity, radius)?, index))
    }))
}

fn burst(beam: &Beam, cx: &mut Context, ray: &Missile, missile: &mut Missile) {
    cx.burst(missile);
    if !cx.world().are_enemies(ray.owner, missile.owner) {
        let mut both = Missile { position: missile.position, ..*ray };
        both.stats.damage += missile.stats.damage;
        cx.run(&beam.on_set_off, &mut both, &mut Occasion::default());
    }
}
