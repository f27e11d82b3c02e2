//! What the field of one missile does to the others. `defs::rules::spells::field` says what each kind means.

use glam::Vec2;

use super::context::{Context, Occasion};
use crate::defs::rules::spells::amount::Damage;
use crate::defs::rules::spells::behaviour::Behaviour;
use crate::defs::rules::spells::field::{Field, Influence, Side};
use crate::defs::rules::spells::form::Trigger;
use crate::defs::spell::{Part, Slot};
use crate::math::angle;
use crate::math::clock::per_step;
use crate::math::float::Bounds;
use crate::state::body::BodySet;
use crate::state::missile::{MAX_SIZE, Missile};

/// The angle between a split missile and each of its copies, in radians.
const SPLIT_ANGLE: f32 = 0.17;
/// No field stops time altogether.
const MAX_LAG: f32 = 0.95;

/// Lets each field among the first `count` missiles work on the others of them.
pub(super) fn apply(cx: &mut Context, count: usize) {
    for source in 0..count {
        let Some(field) = &cx.form(&cx.world().missiles[source]).field else { continue };
        cx.with_missile(source, |cx, source| {
            for index in 0..count {
                if !source.spent && is_subject(cx, field, source, &cx.world().missiles[index]) {
                    cx.with_missile(index, |cx, missile| influence(cx, field, source, missile));
                }
            }
        });
    }
}

fn is_subject(cx: &Context, field: &Field, source: &Missile, missile: &Missile) -> bool {
    let world = cx.world();
    let is_of_side = match field.whose {
        Side::Enemies => world.are_enemies(source.owner, missile.owner),
        Side::Friends => !world.are_enemies(source.owner, missile.owner),
        Side::Hostile => source.target_body().is_some_and(|bearer| world.opposes(missile.owner, bearer)),
        Side::All => true,
    };
    is_of_side && !missile.spent && cx.form(missile).behaviour.is_loose()
}

fn influence(cx: &mut Context, field: &Field, source: &mut Missile, missile: &mut Missile) {
    let amount = field.amount.of(&source.stats);
    let mask = cx.form(missile).mask;
    let covers = |position: Vec2| cx.rules.covers(source, position, missile.stats.radius);
    let is_inside = covers(missile.position);
    let has_entered = is_inside && !covers(missile.position - missile.flown) && missile.part != Part::Returning;
    let outward = (missile.position - source.position).normalize_or_zero();
    match field.does {
        Influence::Reflect if mask.shields && is_about_to_touch(cx, source, missile) => {
            cx.show_impact(&Missile { position: missile.position, ..*source });
            cx.meet_shield(missile, source.owner, source.position);
            missile.velocity *= amount.at_most(1.0);
        }
        Influence::Feed if has_entered => {
            missile.stats.damage = (missile.stats.damage * amount).at_most(Damage::MAX);
            missile.stats.radius = (missile.stats.radius * amount.sqrt()).at_most(MAX_SIZE);
            cx.show_impact(&Missile { position: missile.position, ..*source });
        }
        Influence::Split if has_entered && is_divisible(cx, missile) => {
            split(cx, missile, amount.at_most(1.0));
            cx.show_impact(source);
        }
        _ if !is_inside => {}
        Influence::Slow => missile.lag = missile.lag.at_least(1.0 - amount).at_most(MAX_LAG),
        Influence::Swirl => bend(missile, outward.perp() - outward / 2.0, amount),
        Influence::Attract => bend(missile, -outward, amount),
        Influence::Repel => bend(missile, outward, amount),
        Influence::Swallow if mask.missiles => {
            cx.burst(missile);
            cx.trigger(Trigger::Clash, source, &mut Occasion::default());
        }
        // Only what flies at it, or a shot from just behind would count twice.
        Influence::Recoil if mask.missiles && missile.velocity.dot(outward) < 0.0 => {
            cx.burst(missile);
            source.owner = missile.owner;
            source.velocity = missile.heading() * per_step(source.stats.speed);
            source.met = BodySet::default();
            source.live_for(source.stats.range / source.stats.speed);
        }
        Influence::Reflect | Influence::Feed | Influence::Split | Influence::Swallow | Influence::Recoil => {}
    }
}

fn is_about_to_touch(cx: &Context, source: &Missile, missile: &Missile) -> bool {
    let touches = |position: Vec2| match cx.form(missile).behaviour {
        Behaviour::Wave(_) => cx.rules.covers(&Missile { position, ..*missile }, source.position, source.stats.area),
        _ => cx.rules.covers(source, position, missile.stats.radius),
    };
    !touches(missile.position) && touches(missile.position + missile.velocity)
}

/// Three of a spell that moves or holds someone, or that waits for a second press, would only get in each other's way.
fn is_divisible(cx: &Context, missile: &Missile) -> bool {
    !matches!(cx.rules.spell(missile.spell).slot(), Slot::Travel | Slot::Control) && !cx.form(missile).awaits_recast()
}

/// Replaces the `share` of a missile's course with `direction`, at the same speed.
fn bend(missile: &mut Missile, direction: Vec2, share: f32) {
    let (heading, speed) = missile.velocity.normalize_and_length();
    missile.velocity = heading.lerp(direction.normalize_or_zero(), share.at_most(1.0)).normalize_or(heading) * speed;
}

fn split(cx: &mut Context, missile: &mut Missile, share: f32) {
    missile.stats.damage *= share;
    for turn in [-SPLIT_ANGLE, SPLIT_ANGLE].map(angle::direction) {
        let copy = Missile {
            generation: missile.generation.saturating_add(1),
            velocity: turn.rotate(missile.velocity),
            course: turn.rotate(missile.course),
            flown: Vec2::ZERO,
            age: 0,
            life: missile.life.saturating_sub(missile.age),
            ignores: None,
            lag: 0.0,
            ..*missile
        };
        cx.bounded(|cx| cx.spawn(copy));
    }
}
