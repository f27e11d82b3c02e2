//! From the game's floor to what is drawn of it. It stands higher over its hazard than the rules have it, stone that is
//! about to go cracks, and stone that has gone falls.

mod debris;
mod paving;
mod polygon;
mod rim;
mod shore;
pub(super) mod survey;
#[cfg(test)]
mod tests;

use cinderlock_game::sim::Snapshot;
use cinderlock_game::{Floor, TICKS_PER_SECOND};
use cinderlock_renderer::{GroundMap, GroundTexel, LandMesh, LandPart, Terrain, TerrainPoint};
use debris::Debris;
use glam::{Vec2, Vec3};
use rim::Rim;
use shore::ShoreTracer;
use survey::{GRID_SIDE, Survey};

use super::baking::Baked;
use super::faces::Finish;
use crate::content::looks::{BiomeLook, Grain};

/// A shore that creeps is drawn anew, and sheds a strip, whenever it has moved this far.
const CRUMBLING_STEP: f32 = 22.0;
/// Stone starts to crack this long before it goes.
const WARNING_SECONDS: f32 = 3.0;
/// Where the shore creeps, the strip that it is about to take has cracked this much.
const CREEPING_HEAT: f32 = 0.8;
/// A hall's pools are narrow, and would be all wall at the full depth.
const HALL_DEPTH_SHARE: f32 = 0.6;
/// Whoever goes over the edge keeps their footing for this far, and then drops this steeply.
const OVERHANG: f32 = 12.0;
const DROP_SLOPE: f32 = 3.2;
const SURFACE_CELL: f32 = 40.0;

#[derive(Default)]
pub(super) struct Ground {
    /// The floor that is drawn, and the one whose loss it warns of.
    shown: Option<Floor>,
    coming: Option<Floor>,
    survey: Survey,
    /// The survey before, and then the memory for the next.
    spare_survey: Survey,
    pub hazard_level: f32,
    tracer: ShoreTracer,
    debris: Debris,
    mesh: LandMesh,
    map: GroundMap,
    surface: Terrain,
}

/// The height at which the hazard round `floor` is drawn.
pub(super) fn hazard_level(floor: &Floor, biome: &BiomeLook) -> f32 {
    floor.lava_level.max(0.0) - biome.hazard.depth * if floor.hall.is_some() { HALL_DEPTH_SHARE } else { 1.0 }
}

impl Ground {
    /// Makes the next update build it anew, with nothing falling.
    pub(super) fn clear(&mut self) {
        self.shown = None;
        self.debris.clear();
    }

    pub(super) fn shows(&self, floor: &Floor) -> bool {
        !differ(self.shown.as_ref(), Some(floor))
    }

    pub(super) fn inland(&self, place: Vec2) -> f32 {
        self.survey.inland(place)
    }

    /// The height at which something stands at `place`.
    pub(super) fn height(&self, place: Vec2) -> f32 {
        if self.shown.is_none() { 0.0 } else { footing(&self.survey, place).max(self.hazard_level) }
    }

    /// Brings it up to date. `show` is given each part that has changed, and `splash` each place where a piece goes under.
    pub(super) fn update(
        &mut self,
        snapshot: &Snapshot,
        (biome, baked): (&BiomeLook, &Baked),
        seconds: f32,
        splash: impl FnMut(Vec3),
        mut show: impl FnMut(LandPart),
    ) {
        let floor = &snapshot.floor;
        let coming = snapshot.coming_floor.as_ref().map(|(_, floor)| floor);
        let level_before = std::mem::replace(&mut self.hazard_level, hazard_level(floor, biome));
        let has_moved = differ(self.shown.as_ref(), Some(floor));
        if has_moved {
            std::mem::swap(&mut self.survey, &mut self.spare_survey);
            self.survey.take(floor, baked.cell);
            if self.shown.replace(floor.clone()).is_some() {
                self.debris.break_off(&self.spare_survey, &self.survey);
            }
            self.build_floor(floor, biome);
            show(LandPart::Floor(&self.mesh));
        }
        if has_moved || differ(self.coming.as_ref(), coming) {
            self.coming = coming.cloned();
            self.build_map(floor, biome, baked);
            show(LandPart::Map(&self.map));
        }
        if has_moved || level_before != self.hazard_level {
            self.build_surface();
            show(LandPart::Surface(&self.surface));
        }
        if has_moved || !self.debris.is_empty() {
            self.debris.update(seconds, self.hazard_level, splash);
            self.debris.build(self.hazard_level, Finish::new(biome.ground.stone.0, Grain::Rock), &mut self.mesh);
            show(LandPart::Debris(&self.mesh));
        }
    }

    fn build_floor(&mut self, floor: &Floor, biome: &BiomeLook) {
        self.mesh.clear();
        paving::lay(&self.survey, floor.wall, &mut self.mesh);
        let rim = Rim { survey: &self.survey, look: &biome.ground, hazard_level: self.hazard_level };
        self.tracer.trace(&self.survey, |joints| rim.build(joints, &mut self.mesh));
        if let Some(radius) = floor.wall.filter(|_| !floor.plates().is_empty()) {
            rim.build_wall(floor, radius, &mut self.mesh);
        }
    }

    fn build_map(&mut self, floor: &Floor, biome: &BiomeLook, baked: &Baked) {
        let survey = &self.survey;
        (self.map.cell, self.map.side) = (baked.cell, GRID_SIDE as u32);
        self.map.texels.clone_from(&baked.open_hazard);
        for point in survey.points() {
            let (place, inland) = (survey.place(point), survey.inland_at(point));
            let index = Baked::index(point);
            let doom = match &self.coming {
                // Where the shore stays, the stone beside it is not doomed, though all beyond it is.
                Some(coming) => ((inland.min(0.0) - coming.inland(place)) / survey.cell).clamp(0.0, 1.0),
                // A hall goes all at once.
                None => f32::from(floor.hall.is_some()),
            };
            self.map.texels[index] = if inland > 0.0 {
                let (sunshine, growth) = baked.on_floor(place.extend(survey.height(place)), inland, biome);
                GroundTexel::new(inland, doom, sunshine, growth)
            } else {
                let caster =
                    place + baked.to_sun.truncate() / baked.to_sun.z * (survey.height(place) - self.hazard_level);
                let past_floor = (0.5 - survey.inland(caster) / 60.0).clamp(0.0, 1.0);
                let spot = baked.spots[index];
                GroundTexel::new(inland.max(spot.inland), doom, spot.hazard_sunshine * past_floor, 0.0)
            };
        }
    }

    fn build_surface(&mut self) {
        let survey = &self.survey;
        let width = survey.reach as f32 * survey.cell;
        let cell = SURFACE_CELL.max(width / Terrain::MAX_REACH as f32);
        self.surface.reshape(cell, (width / cell) as u32, self.hazard_level, |place| {
            // The cell that a shore runs through stays level, or the kerb would cut off the splats near it.
            let drop = DROP_SLOPE * (survey.inland(place) + 0.6 * cell).min(0.0);
            TerrainPoint::new(survey.height(place) + drop, 0.0)
        });
    }
}

fn footing(survey: &Survey, place: Vec2) -> f32 {
    survey.height(place) + DROP_SLOPE * (survey.inland(place) + OVERHANG).min(0.0)
}

/// Whether one floor could not be drawn for the other.
fn differ(one: Option<&Floor>, other: Option<&Floor>) -> bool {
    let (Some(one), Some(other)) = (one, other) else { return one.is_some() != other.is_some() };
    let flood = (one.lava_level - other.lava_level).abs();
    let has_moved = one.plates().iter().zip(other.plates()).any(|(one, other)| {
        one.ends != other.ends
            || (one.radius - other.radius).abs() > CRUMBLING_STEP
            || flood > CRUMBLING_STEP * one.slope
    });
    has_moved
        || one.plates().len() != other.plates().len()
        || (one.hole - other.hole).abs() > CRUMBLING_STEP
        || (one.wall, &one.hall) != (other.wall, &other.hall)
}

/// How far the stone has cracked that is about to go.
pub(super) fn heat(snapshot: &Snapshot) -> f32 {
    let warning_of = |tick: u32| {
        let seconds_left = tick.saturating_sub(snapshot.tick) as f32 / TICKS_PER_SECOND as f32;
        (1.0 - seconds_left / WARNING_SECONDS).max(0.0)
    };
    match &snapshot.coming_floor {
        Some((_, coming)) if coming.plates() == snapshot.floor.plates() => CREEPING_HEAT,
        Some((tick, _)) => warning_of(*tick),
        None => snapshot.siege.map_or(0.0, |siege| warning_of(siege.deadline)),
    }
}
