//! Where a bot wants to stand.

use std::f32::consts::TAU;

use glam::Vec2;
use smallvec::SmallVec;

use super::perception::Perception;
use super::skill::Skill;
use super::stagecraft;
use super::targets::Role;
use crate::defs::kinds::PickupKind;
use crate::defs::spell::Slot;
use crate::math::clock::TICKS_PER_SECOND;
use crate::math::float::{Bounds, min_by_float};
use crate::math::random::Rng;
use crate::math::{angle, geometry};
use crate::state::body::Body;
use crate::state::floor::Plate;
use crate::state::pickup::Pickup;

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
    if let Some(prize) = pickup_to_fetch(perception).or_else(|| place_on_hill(perception, rng)) {
        return prize;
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
    let plates = perception.floor.plates.iter().map(|&Plate { ends: [middle, _], .. }| middle);
    let middles = plates.chain(perception.floor.platforms.iter().map(|platform| platform.at));
    let toward_middles = middles.map(|middle| from + (middle - from).clamp_length_max(range));
    let candidates = RINGS.into_iter().flat_map(ring).chain(toward_middles);
    let cost = |&position: &Vec2| {
        distance_cost * position.distance(from) - perception.floor.safe_margin(position).at_most(SAFE_MARGIN)
    };
    min_by_float(candidates, cost).unwrap_or(from)
}

/// A pickup that it wants, can reach dry, and is about as near to as any enemy.
fn pickup_to_fetch(perception: &Perception) -> Option<Vec2> {
    const REACH: f32 = 520.0;
    /// It still runs for one to which an enemy has this much less of the way to go.
    const HEAD_START: f32 = 1.3;
    let Perception { world, me, skill, .. } = *perception;
    let is_wanted = |pickup: &&Pickup| {
        let distance = pickup.at.distance(me.position);
        let need = match pickup.kind {
            PickupKind::Heal => 2.0 * (1.0 - me.health / me.full_health),
            PickupKind::Calm => (me.damage_taken / 40.0).at_most(1.5),
            _ => 1.0,
        };
        let soonest = pickup.lands_at.saturating_sub(world.tick) as f32 / TICKS_PER_SECOND as f32 - 1.0;
        distance < REACH * need * skill.temper.greed
            && distance > soonest * world.rules.warlock.speed
            && perception
                .enemies
                .iter()
                .all(|enemy| enemy.position.distance(pickup.at) * HEAD_START * skill.temper.greed > distance)
            && perception.lava_between(me.position, pickup.at) == 0.0
    };
    let wanted = world.pickups.iter().filter(|_| me.alive).filter(is_wanted);
    min_by_float(wanted, |pickup| pickup.at.distance(me.position)).map(|pickup| pickup.at)
}

/// Somewhere in the hill, or where that is about to go. While others fight over it, one that is hurt hangs back.
fn place_on_hill(perception: &Perception, rng: &mut Rng) -> Option<Vec2> {
    const FORESIGHT: u32 = TICKS_PER_SECOND;
    const SPREAD: f32 = 0.65;
    let Perception { world, me, .. } = *perception;
    let hill = world.contest.hill?;
    let middle = if world.tick + FORESIGHT >= hill.moves_at { hill.next } else { hill.at };
    let enemies_on_it = perception.enemies.iter().filter(|enemy| enemy.position.distance(middle) < hill.radius).count();
    let place = middle + angle::direction(rng.f32() * TAU) * SPREAD * hill.radius;
    let is_worth_it = enemies_on_it < 2 || me.position.distance(middle) < hill.radius;
    is_worth_it.then(|| if perception.floor.safe_margin(place) > RISKY_MARGIN { place } else { middle })
}

/// The distance that it wants to keep from its target.
fn fighting_range(perception: &Perception) -> f32 {
    const FLEEING: f32 = 1.8;
    const AS_KING: f32 = 1.3;
    let Perception { world, seat, me, skill, .. } = *perception;
    let is_nearly_ready = me.is_ready(Slot::Fireball, world.tick + TICKS_PER_SECOND);
    let usual = if is_nearly_ready { ATTACK_RANGE } else { WAITING_RANGE };
    let is_king =
        world.contest.is_champion(seat) && world.living().any(|(it, _)| it != seat && !world.are_enemies(seat, it));
    let mood = if me.health < skill.temper.flees_at * me.full_health {
        FLEEING
    } else if is_king {
        AS_KING
    } else {
        1.0
    };
    usual * skill.temper.range * mood * Role::of(perception).map_or(1.0, Role::range)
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
    /// An aggressive bot is drawn across more lava, so it must mind that more.
    const WADING_WHEN_HURRIED: f32 = 6.0;

    let me = perception.me;
    let range = fighting_range(perception);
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
    let wading_cost = WADING_COST * (1.0 + WADING_WHEN_HURRIED * perception.skill.aggression);
    let cost = |&(merit, position): &(f32, Vec2)| wading_cost * perception.lava_between(me.position, position) - merit;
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

    let Skill { cunning, temper, .. } = *perception.skill;
    let crowding_radius = CROWDING_RADIUS * temper.range.at_most(1.0);
    let (to_target, distance) = (target.position - position).normalize_and_length();
    let margin = perception.floor.safe_margin(position).at_most(SAFE_MARGIN);
    let margin_weight = if margin < RISKY_MARGIN {
        RISKY_MARGIN_WEIGHT
    } else {
        (MARGIN_WEIGHT + MARGIN_WEIGHT * cunning) * temper.caution
    };
    let lava_advantage =
        perception.lava_behind(target.position, to_target) - perception.lava_behind(position, -to_target);
    let crowding: f32 = perception
        .enemies
        .iter()
        .map(|enemy| (crowding_radius - enemy.position.distance(position)).at_least(0.0))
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
        - CROWDING_WEIGHT * crowding * temper.caution
        - TRAVEL_WEIGHT * position.distance(perception.me.position)
        - if has_a_shot { 0.0 } else { BLOCKED_SHOT_COST }
        - huddling(perception, position)
        + if perception.world.arena.fixtures.is_empty() { 0.0 } else { stagecraft::merit(perception, position) }
}

/// What it costs to stand where one blow would strike a friend too.
fn huddling(perception: &Perception, position: Vec2) -> f32 {
    const APART: f32 = 260.0;
    const WEIGHT: f32 = 0.8;
    let Perception { world, seat, .. } = *perception;
    let friends =
        world.living().filter(|&(it, _)| world.rules.bots.teamwork && it != seat && !world.are_enemies(seat, it));
    friends.fold(0.0, |cost, (_, friend)| cost + WEIGHT * (APART - friend.position.distance(position)).at_least(0.0))
}

/// A short step up the gradient of the margin, for when there is too little ground to stroll on.
fn step_inland(perception: &Perception) -> Vec2 {
    const PROBE: f32 = 10.0;
    const GAIN: f32 = 3.0;
    let margin = |direction: Vec2| perception.floor.safe_margin(perception.me.position + direction * PROBE);
    Vec2::new(margin(Vec2::X) - margin(-Vec2::X), margin(Vec2::Y) - margin(-Vec2::Y)) * GAIN
}
