//! The next step: as near its course as missiles and the shore allow.

use glam::Vec2;

use super::perception::Perception;
use super::terrain;
use super::threats::{Approach, Threat};
use crate::defs::kinds::FixtureKind;
use crate::math::float::{Bounds, min_by_float};
use crate::math::{angle, geometry};

/// It tries this many directions, and standing still.
const DIRECTIONS: u8 = 12;
/// It looks this many seconds down each.
const LOOK_AHEAD: f32 = 0.45;
/// It wants missiles to miss by this much.
const DODGE_MARGIN: f32 = 30.0;
/// It wants to stay this far from the shore.
const SHORE_MARGIN: f32 = 35.0;
/// With no threat and this much ground about it, it just follows its course.
const OPEN_GROUND: f32 = 150.0;
/// Nearer the shore it does so if a walk of that length gains this much ground.
const GROUND_GAIN: f32 = 60.0;
/// A shorter course is not worth a step.
const MIN_COURSE: f32 = 0.3;

/// The direction to walk in, or zero to stand. `course` is at most 1 long.
pub(super) fn steer(perception: &Perception, course: Vec2) -> Vec2 {
    let Perception { me, floor, .. } = *perception;
    let drift = terrain::drift(&perception.world.arena, me.position);
    let slide = perception.slide_within(&perception.body, LOOK_AHEAD) + drift * LOOK_AHEAD;
    let margin = floor.safe_margin(me.position + slide);
    let wanted = course.normalize_or_zero();
    let leads_inland = || floor.safe_margin(me.position + wanted * OPEN_GROUND) > margin + GROUND_GAIN;
    if perception.threats.is_empty() && (margin > OPEN_GROUND || leads_inland()) {
        return if course.length() > MIN_COURSE { wanted } else { Vec2::ZERO };
    }

    let speed = me.speed(perception.world.rules.warlock.speed);
    let facing = angle::direction(me.heading);
    let cost = |&direction: &Vec2| {
        // Turning round costs about a third of the time that it looks ahead.
        const SIDEWAYS_SPEED: f32 = 0.85;
        const FACING_BONUS: f32 = 0.15;
        const UNITS_PER_SHORE_COST: f32 = 8.0;
        const COURSE_WEIGHT_IN_LAVA: f32 = 4.0;
        const WALKING_COST: f32 = 0.3;
        const BUMPER_COST: f32 = 12.0;
        let velocity = direction * speed * (SIDEWAYS_SPEED + FACING_BONUS * direction.dot(facing));
        let danger: f32 =
            perception.threats.iter().map(|threat| danger(threat, me.position, velocity + slide / LOOK_AHEAD)).sum();
        // On land it keeps off the shore. In lava the course knows best.
        let (shore_cost, course_weight) = if margin > 0.0 {
            let margin_then = floor.safe_margin(me.position + slide + velocity * LOOK_AHEAD);
            ((SHORE_MARGIN.at_most(margin) - margin_then).at_least(0.0) / UNITS_PER_SHORE_COST, 1.0)
        } else {
            (0.0, COURSE_WEIGHT_IN_LAVA)
        };
        let step = me.position + velocity * LOOK_AHEAD;
        let bumps = perception.world.arena.fixtures_of(FixtureKind::Bumper).any(|bumper| {
            let reach = bumper.radius + perception.body.radius;
            geometry::time_of_impact(me.position - bumper.at(), step - me.position, reach).is_some()
        });
        let shore_cost = if bumps { shore_cost + BUMPER_COST } else { shore_cost };
        danger + shore_cost - course_weight * direction.dot(course) + WALKING_COST * direction.length_squared()
    };
    min_by_float(angle::compass(DIRECTIONS, angle::of(course)).chain([Vec2::ZERO]), cost).unwrap_or_default()
}

/// It grows with how squarely and how soon a threat would hit.
fn danger(threat: &Threat, position: Vec2, velocity: Vec2) -> f32 {
    const MAX_DEPTH: f32 = 1.5;
    const WEIGHT: f32 = 9.0;
    /// A hit this many seconds off counts half.
    const HALVING_SECONDS: f32 = 0.7;
    let Approach { seconds, miss } = threat.approach(position, velocity);
    let depth = ((DODGE_MARGIN - miss) / threat.radius.at_least(1.0)).clamped(0.0, MAX_DEPTH);
    depth * WEIGHT / (HALVING_SECONDS + seconds)
}
