//! When a spell is worth casting to get to better ground.

use glam::Vec2;

use super::{Chance, FIRM_MARGIN, LOST_IN_LAVA};
use crate::bot::perception::Perception;
use crate::bot::{aim, goal};
use crate::defs::rules::spells::stats::Stats;
use crate::math::float::min_by_float;

/// Whether it will come to rest more than `depth` out in the lava, with some floor to go back to.
pub(super) fn is_stranded(perception: &Perception, depth: f32) -> bool {
    perception.me.alive
        && !perception.world.arena.is_gone()
        && perception.floor.inland(perception.rest_position) < -depth
}

/// To the best ground in range, short by as much as the slide will still add.
pub(super) fn escape(perception: &Perception, stats: &Stats) -> Option<Chance> {
    const MIN_DEPTH: f32 = 110.0;
    /// A slide that will end this far out is not waited for.
    const HOPELESS_DEPTH: f32 = 400.0;
    /// It expects this share of its slide to come along.
    const SLIDE_KEPT: f32 = 0.7;
    const DISTANCE_COST: f32 = 0.05;
    let Perception { me, floor, rest_position, .. } = *perception;
    let is_time = floor.inland(me.position) < 0.0 || floor.inland(rest_position) < -HOPELESS_DEPTH;
    if !is_time || !is_stranded(perception, MIN_DEPTH) {
        return None;
    }
    let slide = (rest_position - me.position) * SLIDE_KEPT;
    let aim = goal::safest_ground(perception, me.position + slide, stats.range, DISTANCE_COST) - slide - me.position;
    Some(Chance::urgent(aim.clamp_length_max(stats.range)))
}

/// From the lava, an enemy's position is better than any other.
pub(super) fn swap(perception: &Perception, stats: &Stats) -> Option<Chance> {
    const MIN_DEPTH: f32 = 60.0;
    const FOLLOW_THROUGH: f32 = 50.0;
    if perception.floor.inland(perception.me.position) > -MIN_DEPTH {
        return None;
    }
    let on_land = perception.enemies.iter().filter(|enemy| perception.floor.safe_margin(enemy.position) > FIRM_MARGIN);
    let aim = shortest_within(on_land.map(|enemy| aim::intercept(perception, enemy, stats.speed)), stats.range)?;
    Some(Chance::urgent(aim + aim.normalize_or_zero() * FOLLOW_THROUGH))
}

fn shortest_within(aims: impl Iterator<Item = Vec2>, range: f32) -> Option<Vec2> {
    min_by_float(aims.filter(|aim| aim.length() < range), |aim| aim.length())
}

pub(super) fn pull_to_pillar(perception: &Perception, stats: &Stats) -> Option<Chance> {
    if !is_stranded(perception, LOST_IN_LAVA) {
        return None;
    }
    let aims = perception.world.pillars.iter().map(|pillar| pillar.position - perception.me.position);
    shortest_within(aims, stats.range).map(Chance::urgent)
}

pub(super) fn flight(perception: &Perception) -> Option<Chance> {
    const MIN_DEPTH: f32 = 40.0;
    is_stranded(perception, MIN_DEPTH).then_some(Chance::URGENT_ON_SELF)
}
