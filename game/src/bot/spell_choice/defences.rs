//! When a spell is worth casting to come to less harm.

use glam::Vec2;

use super::Chance;
use super::escapes::is_stranded;
use crate::bot::goal::RISKY_MARGIN;
use crate::bot::perception::Perception;
use crate::bot::threats::Threat;
use crate::defs::rules::spells::stats::Stats;
use crate::defs::spell::Part;
use crate::math::clock::TICK_SECONDS;
use crate::math::float::max_by_float;
use crate::state::missile::Target;

/// So far out in the lava, a defence is worth casting.
const DEEP_IN_LAVA: f32 = 100.0;

/// The threats that will hit it, or all but, within `seconds` if it walks on as it is.
pub(super) fn incoming<'a>(perception: &Perception<'a>, seconds: f32) -> impl Iterator<Item = &'a Threat> {
    const NEAR_MISS: f32 = 10.0;
    let me = perception.me;
    perception.threats.iter().filter(move |threat| {
        let approach = threat.approach(me.position, me.walked / TICK_SECONDS);
        approach.miss < NEAR_MISS && approach.seconds < seconds
    })
}

pub(super) fn is_tethered(perception: &Perception) -> bool {
    let itself = Some(Target::Body(perception.body.id));
    perception.world.missiles.iter().any(|missile| missile.part == Part::Tether && missile.target == itself)
}

pub(super) fn reflect(perception: &Perception) -> Option<Chance> {
    const WARNING_SECONDS: f32 = 0.45;
    incoming(perception, WARNING_SECONDS).any(|threat| threat.is_reflectable).then_some(Chance::URGENT_ON_SELF)
}

/// It marks good ground just before it is knocked off it.
pub(super) fn rewind(perception: &Perception) -> Option<Chance> {
    const WARNING_SECONDS: f32 = 0.4;
    let is_on_good_ground = perception.floor.safe_margin(perception.me.position) > RISKY_MARGIN;
    (is_on_good_ground && is_in_danger(perception, WARNING_SECONDS)).then_some(Chance::URGENT_ON_SELF)
}

pub(super) fn guard(perception: &Perception) -> Option<Chance> {
    const WARNING_SECONDS: f32 = 0.5;
    const CLOSE_QUARTERS: f32 = 350.0;
    const CLOSE_QUARTERS_WORTH: f32 = 0.5;
    if is_in_danger(perception, WARNING_SECONDS) {
        return Some(Chance::URGENT_ON_SELF);
    }
    let is_enemy_close =
        perception.enemies.iter().any(|enemy| enemy.position.distance(perception.me.position) < CLOSE_QUARTERS);
    is_enemy_close.then_some(Chance::on_self(CLOSE_QUARTERS_WORTH))
}

/// The more hurt it is, the more it is worth.
pub(super) fn heal(perception: &Perception) -> Option<Chance> {
    const HURT: f32 = 0.3;
    let lost = 1.0 - perception.me.health / perception.me.full_health;
    (lost > HURT).then_some(Chance::on_self(2.0 * lost))
}

fn is_in_danger(perception: &Perception, seconds: f32) -> bool {
    incoming(perception, seconds).next().is_some() || is_stranded(perception, DEEP_IN_LAVA)
}

/// Whether it is on the floor still, and its slide will take it far off that.
fn is_sliding_off(perception: &Perception) -> bool {
    perception.floor.inland(perception.me.position) > 0.0 && is_stranded(perception, DEEP_IN_LAVA)
}

pub(super) fn brace(perception: &Perception) -> Option<Chance> {
    const WARNING_SECONDS: f32 = 0.3;
    let is_on_floor = perception.floor.inland(perception.me.position) > 0.0;
    let is_wanted = is_sliding_off(perception) || is_on_floor && incoming(perception, WARNING_SECONDS).next().is_some();
    is_wanted.then_some(Chance::URGENT_ON_SELF)
}

/// The higher its meter, the more it is worth, while it has the health to pay.
pub(super) fn cleanse(perception: &Perception) -> Option<Chance> {
    const MIN_METER: f32 = 30.0;
    const MIN_HEALTH: f32 = 15.0;
    let me = perception.me;
    if me.health < MIN_HEALTH || me.damage_taken < MIN_METER {
        return None;
    }
    Some(if is_sliding_off(perception) {
        Chance::URGENT_ON_SELF
    } else {
        Chance::on_self(me.damage_taken / me.full_health)
    })
}

/// It casts early from the floor, which it would come back to, and at the last from anywhere.
pub(super) fn last_stand(perception: &Perception) -> Option<Chance> {
    const HURT: f32 = 0.55;
    const DYING: f32 = 0.15;
    const WARNING_SECONDS: f32 = 0.4;
    let health = perception.me.health / perception.me.full_health;
    let is_struck = is_sliding_off(perception) || incoming(perception, WARNING_SECONDS).next().is_some();
    (health < DYING || health < HURT && is_struck).then_some(Chance::URGENT_ON_SELF)
}

/// Across the way of a shot, to the side that has more floor.
pub(super) fn sidestep(perception: &Perception, stats: &Stats) -> Option<Chance> {
    const WARNING_SECONDS: f32 = 0.5;
    let across = incoming(perception, WARNING_SECONDS).next()?.velocity.perp().normalize_or(Vec2::X) * stats.range;
    max_by_float([across, -across], |aim| perception.floor.safe_margin(perception.me.position + *aim))
        .map(Chance::urgent)
}

/// In the way of its own slide, or else of a shot.
pub(super) fn cover(perception: &Perception, stats: &Stats) -> Option<Chance> {
    const WARNING_SECONDS: f32 = 0.8;
    const GAP: f32 = 190.0;
    /// The share of its slide that is over before anything has risen.
    const LEAD: f32 = 0.5;
    let here = perception.me.position;
    if is_sliding_off(perception) && stats.radius > 0.0 {
        let slide = perception.rest_position - here;
        return Some(Chance::urgent(slide * LEAD + slide.normalize_or_zero() * GAP));
    }
    let shot = incoming(perception, WARNING_SECONDS).find(|threat| threat.is_reflectable)?;
    Some(Chance::urgent((shot.position - here).clamp_length_max(GAP)))
}
