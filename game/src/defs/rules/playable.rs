//! Finds the stages and halls that can be read, but on which no match can be played.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::hall_map::HallLayout;
use super::siege::{FoeKind, MAX_FOOTPRINT, Wave};
use super::stages::{PlateRules, Stage};
use crate::defs::seats::MAX_SEATS;
use crate::math::angle::{self, GOLDEN_ANGLE};
use crate::math::float::Bounds;
use crate::math::geometry;
use crate::math::grid::{self, Squares};

// These are shares of a stage's size.
/// About a warlock's radius.
const FOOTING: f32 = 0.03;
/// About what a wall adds to a plate.
const WALL: f32 = 0.25;
/// About the widest ring that warlocks start on.
const WIDEST_RING: f32 = 0.85;
/// How far apart the places lie that are tried for a start.
pub(crate) const SPAWN_SEARCH_SPACING: f32 = 0.07;
/// How many places are tried about each point of the ring.
pub(crate) const SPAWN_SEARCH_POINTS: u8 = 200;

/// Why `stage` cannot be played, if it cannot.
pub(super) fn stage_fault(stage: &Stage, has_a_ring: bool) -> Option<&'static str> {
    let has_ground_near = |centre: Vec2| {
        let on_spiral = |nth: f32| centre + angle::direction(GOLDEN_ANGLE * nth) * nth.sqrt() * SPAWN_SEARCH_SPACING;
        (0..SPAWN_SEARCH_POINTS).any(|nth| is_ground(stage, on_spiral(nth.into())))
    };
    let radius = stage.spawn.at_most(WIDEST_RING);
    let mut starts = (0..MAX_SEATS).map(|nth| angle::direction(TAU * nth as f32 / MAX_SEATS as f32) * radius);
    let parts = &stage.parts;
    if stage.plates.iter().any(|plate| plate.ebbs > 0.0) && parts.tide.is_none() {
        Some("a plate `ebbs`, and there is no `parts.tide`")
    } else if parts.tiles.as_ref().is_some_and(|tiles| tiles.rings as f32 * tiles.width > 2.0) {
        Some("its tiles reach far beyond it; their `width` is a share of the stage's size")
    } else if parts.platforms.iter().any(|it| it.orbit.abs() > 45.0 && it.to.is_some()) {
        Some("a platform that goes to and fro may orbit by at most 45 degrees a second")
    } else if parts.belts.iter().any(|belt| belt.at.0 == belt.to.0) {
        Some("a belt ends where it begins")
    } else if parts.portals.iter().any(|portal| portal.at.0.distance(portal.to.0) <= 2.0 * (portal.radius + FOOTING)) {
        Some("the two mouths of a portal touch")
    } else if stage.plates.is_empty() && parts.platforms.is_empty() {
        Some("it has no plates, so there is nothing to stand on")
    } else if !has_a_ring || starts.all(has_ground_near) {
        None
    } else if stage.plates.iter().all(|plate| plate.radius <= FOOTING) {
        Some("its plates are too small to stand on; a radius is a share of the arena, and 1 is all of it")
    } else if stage.hole > 0.0 && stage.plates.iter().all(|plate| reach(plate) <= stage.hole + 2.0 * FOOTING) {
        Some("its hole takes all of its ground")
    } else {
        Some("some warlocks would start in lava, since no plate is near the ring of radius `spawn`")
    }
}

fn reach(plate: &PlateRules) -> f32 {
    plate.at.0.length().at_least(plate.to.unwrap_or(plate.at).0.length()) + plate.radius
}

fn is_ground(stage: &Stage, point: Vec2) -> bool {
    let covers = |plate: &PlateRules| {
        let offset = point - geometry::nearest_on_segment(point, plate.at.0, plate.to.unwrap_or(plate.at).0);
        let distance = if plate.square { offset.abs().max_element() } else { offset.length() };
        distance + FOOTING <= plate.radius + if stage.walled { WALL } else { 0.0 }
    };
    (stage.hole == 0.0 || point.length() >= stage.hole + FOOTING)
        && (!stage.walled || point.length() + FOOTING <= 1.0)
        && stage.plates.iter().any(covers)
        || stage.parts.platforms.iter().any(|platform| point.distance(platform.at.0) + FOOTING <= platform.radius)
}

/// Why foes cannot get at the warlocks in a hall, if they cannot.
pub(super) fn hall_fault(layout: &HallLayout) -> Option<&'static str> {
    let hall = &layout.hall;
    let is_cut_off = |is_open: &dyn Fn(IVec2) -> bool| {
        let reached = flood(layout.starts, is_open);
        hall.gates.iter().any(|gate| !reached.contains(gate))
    };
    if is_cut_off(&|square| !hall.walls.contains(square)) {
        Some("walls cut a gate, `+`, off from every start, `@`, so its foes can never be reached")
    } else if is_cut_off(&|square| !hall.walls.contains(square) && !hall.lava.contains(square)) {
        Some("lava cuts a gate, `+`, off from every start, `@`, and foes do not walk into lava")
    } else {
        None
    }
}

/// The squares that can be walked to from `starts`. No step cuts a corner, so the four sides are enough.
fn flood(starts: Squares, is_open: &dyn Fn(IVec2) -> bool) -> Squares {
    let mut reached = starts;
    let mut frontier = Vec::from_iter(starts.iter());
    while let Some(square) = frontier.pop() {
        for next in [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y].map(|step| square + step) {
            if grid::index_of(next).is_some() && is_open(next) && !reached.contains(next) {
                reached.insert(next);
                frontier.push(next);
            }
        }
    }
    reached
}

/// How far from its gate or its lair a foe may appear, in squares.
pub(crate) fn spawn_search_radius(footprint: i32) -> i32 {
    2 + 4 * footprint
}

/// The footprints of the bosses that a hall has no room for.
pub(super) fn misfit_footprints(layout: &HallLayout) -> Vec<i32> {
    (1..=MAX_FOOTPRINT).filter(|&footprint| !has_room(layout, footprint)).collect()
}

/// Why a wave cannot be fought in a hall that has no room for the footprints `misfits`, if it cannot.
pub(super) fn wave_fault(wave: &Wave, misfits: &[i32], kinds: &[FoeKind]) -> Option<String> {
    let mut coming = wave.counts.iter().filter(|&&(_, count)| count > 0).map(|&(kind, _)| &kinds[kind]).peekable();
    if coming.peek().is_none() {
        return Some("it has no foes".into());
    }
    let boss = coming.find(|kind| misfits.contains(&(kind.footprint as i32)))?;
    let side = 2 * boss.footprint + 1;
    Some(format!("{} needs {side} × {side} open squares near the `B` or a gate, and there are none", boss.name))
}

fn has_room(layout: &HallLayout, footprint: i32) -> bool {
    let is_open = |square| {
        grid::index_of(square).is_some() && !layout.hall.walls.contains(square) && !layout.pillars.contains(square)
    };
    let fits = |square| !layout.hall.lava.contains(square) && grid::around(square, footprint).all(is_open);
    let has_room_near = |entrance| grid::around(entrance, spawn_search_radius(footprint)).any(fits);
    layout.lair.iter().next().map_or_else(|| layout.hall.gates.iter().any(has_room_near), has_room_near)
}
