//! Where a bot wants to stand.

use std::f32::consts::TAU;

use glam::Vec2;
use smallvec::SmallVec;

use super::perception::Perception;
use crate::defs::spell::Slot;
use crate::math::clock::TICKS_PER_SECOND;
use crate::math::float::{Bounds, min_by_float};
use crate::math::random::Rng;
use crate::math::{angle, geometry};
use crate::state::body::Body;
use crate::state::floor::Plate;

/// Ground this far from the shore is as good as any.
const SAFE_MARGIN: f32 = 260.0;
/// Ground nearer the shore than this is risky.
pub(super) const RISKY_MARGIN: f32 = 60.0;
/// From ground nearer the shore than this it flees.
const PANIC_MARGIN: f32 = 30.0;
/// The distance that it keeps from its target with its first spell nearly ready.
const ATTACK_RANGE: f32 = 480.0;
/// The distance that it keeps otherwise.
const WAITING_RANGE: f32 = 660.0;

pub(super) fn choose(perception: &Perception, rng: &mut Rng) -> Vec2 {
    const FLIGHT_RANGE: f32 = 350.0;
    const MAX_LAVA_DEPTH: f32 = 3000.0;
    const FLIGHT_DISTANCE_COST: f32 = 0.5;
    let Perception { me, floor, rest_position, .. } = *perception;
    let margin = floor.safe_margin(rest_position);
    if me.alive && margin < PANIC_MARGIN {
        let range = FLIGHT_RANGE - margin.at_least(-MAX_LAVA_DEPTH);
        return safest_ground(perception, rest_position, range, FLIGHT_DISTANCE_COST);
    }
    if let Some(grave) = grave_to_visit(perception) {
        return grave;
    }
    let Some(target) = perception.target else { return me.position };
    if perception.is_stalking() {
        return if floor.safe_margin(target.position) > 0.0 { target.position } else { me.position };
    }
    fighting_position(perception, &target, rng)
}

/// The best ground within `range` of `from`. Each unit of the way costs `distance_cost` units of margin.
pub(super) fn safest_ground(perception: &Perception, from: Vec2, range: f32, distance_cost: f32) -> Vec2 {
    /// It looks on rings at these shares of the range.
    const RINGS: [f32; 4] = [0.15, 0.4, 0.7, 1.0];
    const POINTS_PER_RING: u8 = 10;
    /// The rings are turned, so that their points do not line up.
    const TWIST: f32 = 4.0;
    let ring = |share: f32| {
        angle::compass(POINTS_PER_RING, share * TWIST).map(move |direction| from + direction * range * share)
    };
    let toward_plate = |&Plate { ends: [middle, _], .. }: &Plate| from + (middle - from).clamp_length_max(range);
    let candidates = RINGS.into_iter().flat_map(ring).chain(perception.floor.plates.iter().map(toward_plate));
    let cost = |&position: &Vec2| {
        distance_cost * position.distance(from) - perception.floor.safe_margin(position).at_most(SAFE_MARGIN)
    };
    min_by_float(candidates, cost).unwrap_or(from)
}

/// A grave that it is the nearest friend to, unless a crowd stands on it.
fn grave_to_visit(perception: &Perception) -> Option<Vec2> {
    const CROWD: usize = 4;
    const CROWD_RADIUS: f32 = 150.0;
    let is_nearest = |grave: Vec2| {
        let nearest = min_by_float(perception.world.living(), |(_, friend)| friend.position.distance(grave));
        nearest.is_some_and(|(seat, _)| seat == perception.seat)
    };
    let is_crowded = |grave: Vec2| {
        let near = perception.enemies.iter().filter(|foe| foe.position.distance(grave) < CROWD_RADIUS + foe.radius);
        near.count() >= CROWD
    };
    perception.world.mode.graves().map(|grave| grave.at).find(|&grave| is_nearest(grave) && !is_crowded(grave))
}

/// The best of some points about itself and about its target. Chance keeps it moving, so that it cannot be led for sure.
fn fighting_position(perception: &Perception, target: &Body, rng: &mut Rng) -> Vec2 {
    const STROLLS: usize = 8;
    const MIN_STROLL: f32 = 170.0;
    const STROLL_SPREAD: f32 = 200.0;
    const POINTS_ROUND_TARGET: u8 = 5;
    const MERIT_NOISE: f32 = 50.0;
    /// Only so many of the best are worth the question of whether lava lies on the way.
    const FINALISTS: usize = 4;
    const WADING_COST: f32 = 0.5;

    let me = perception.me;
    let is_nearly_ready = me.is_ready(Slot::Fireball, perception.world.tick + TICKS_PER_SECOND);
    let range = if is_nearly_ready { ATTACK_RANGE } else { WAITING_RANGE };
    let start = rng.f32() * TAU;
    let lengths: [f32; STROLLS] = std::array::from_fn(|_| MIN_STROLL + STROLL_SPREAD * rng.f32());
    let strolls =
        angle::compass(STROLLS as u8, start).zip(lengths).map(|(direction, length)| me.position + direction * length);
    let round_target = angle::compass(POINTS_ROUND_TARGET, start).map(|direction| target.position + direction * range);

    let mut scored: SmallVec<[(f32, Vec2); 16]> = SmallVec::new();
    for position in strolls.chain(round_target).chain([me.position + step_inland(perception)]) {
        scored.push((merit(perception, target, range, position) + MERIT_NOISE * rng.f32(), position));
    }
    scored.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let cost = |&(merit, position): &(f32, Vec2)| WADING_COST * perception.lava_between(me.position, position) - merit;
    min_by_float(scored.into_iter().take(FINALISTS), cost).map_or(me.position, |(_, position)| position)
}

/// How good `position` is for fighting `target` from `range` away.
fn merit(perception: &Perception, target: &Body, range: f32, position: Vec2) -> f32 {
    const RISKY_MARGIN_WEIGHT: f32 = 3.0;
    const MARGIN_WEIGHT: f32 = 0.6;
    const LAVA_WEIGHT: f32 = 260.0;
    const RANGE_WEIGHT: f32 = 0.5;
    const CROWDING_RADIUS: f32 = 350.0;
    const CROWDING_WEIGHT: f32 = 0.5;
    const TRAVEL_WEIGHT: f32 = 0.1;
    const SHOT_CLEARANCE: f32 = 20.0;
    const BLOCKED_SHOT_COST: f32 = 120.0;
    const LENS_BONUS: f32 = 150.0;

    let cunning = perception.skill.cunning;
    let (to_target, distance) = (target.position - position).normalize_and_length();
    let margin = perception.floor.safe_margin(position).at_most(SAFE_MARGIN);
    let margin_weight =
        if margin < RISKY_MARGIN { RISKY_MARGIN_WEIGHT } else { MARGIN_WEIGHT + MARGIN_WEIGHT * cunning };
    let lava_advantage =
        perception.lava_behind(target.position, to_target) - perception.lava_behind(position, -to_target);
    let crowding: f32 = perception
        .enemies
        .iter()
        .map(|enemy| (CROWDING_RADIUS - enemy.position.distance(position)).at_least(0.0))
        .sum();
    let has_a_shot = perception.is_clear(position, target.position, SHOT_CLEARANCE);
    let is_behind_a_lens = perception.lenses().any(|lens| {
        let nearest = geometry::nearest_on_segment(lens.position, position, target.position);
        nearest.distance(lens.position) < lens.stats.area
            && !perception.world.rules.covers(lens, position, SHOT_CLEARANCE)
    });
    let lens_bonus = if is_behind_a_lens { LENS_BONUS } else { 0.0 };
    lens_bonus + margin * margin_weight + LAVA_WEIGHT * cunning * lava_advantage
        - RANGE_WEIGHT * (distance - range).abs()
        - CROWDING_WEIGHT * crowding
        - TRAVEL_WEIGHT * position.distance(perception.me.position)
        - if has_a_shot { 0.0 } else { BLOCKED_SHOT_COST }
}

/// A short step up the gradient of the margin, for when there is too little ground to stroll on.
fn step_inland(perception: &Perception) -> Vec2 {
    const PROBE: f32 = 10.0;
    const GAIN: f32 = 3.0;
    let margin = |direction: Vec2| perception.floor.safe_margin(perception.me.position + direction * PROBE);
    Vec2::new(margin(Vec2::X) - margin(-Vec2::X), margin(Vec2::Y) - margin(-Vec2::Y)) * GAIN
}
