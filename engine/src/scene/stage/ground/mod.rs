//! From the game's floor to what is drawn of it. It stands higher over its hazard than the rules have it, stone that is
//! about to go cracks, and stone that has gone falls.

mod bank;
mod debris;
mod paving;
mod polygon;
pub(super) mod rim;
mod shore;
pub(super) mod survey;
#[cfg(test)]
mod tests;

use bank::Bank;
use cinderlock_game::sim::Snapshot;
use cinderlock_game::{FixtureKind, Floor, TICKS_PER_SECOND};
use cinderlock_renderer::{Deck, GroundMap, GroundTexel, LandMesh, LandPart, Terrain, TerrainPoint};
use debris::Debris;
use glam::{FloatExt, Vec2, Vec3};
use rim::Rim;
use shore::ShoreTracer;
use survey::{GRID_SIDE, Survey};

use super::baking::Baked;
use super::faces::Finish;
use crate::content::looks::{BiomeLook, Grain};
use crate::scene::interpolation::Pulsed;

/// A shore that creeps is drawn anew, and sheds a strip, whenever it has moved this far.
const CRUMBLING_STEP: f32 = 22.0;
/// A bank that loses more than this at once breaks, and does not pour away.
const MAX_POURING_STEP: f32 = 70.0;
/// Stone starts to crack this long before it goes.
const WARNING_SECONDS: f32 = 3.0;
/// Where the shore creeps, the strip that it is about to take has cracked this much.
const CREEPING_HEAT: f32 = 0.8;
/// A hall's pools are narrow, and would be all wall at the full depth.
const HALL_DEPTH_SHARE: f32 = 0.6;
/// Whoever goes over the edge keeps their footing for this far, and then drops this steeply.
const OVERHANG: f32 = 12.0;
const DROP_SLOPE: f32 = 3.2;
const MAX_TERRACE_RUIN: f32 = 0.1;
const SURFACE_CELL: f32 = 40.0;
/// The lowest terrace loses this share of the sun and gains this much growth, so that each shows apart from the next.
const DAMP_SHADE: f32 = 0.5;
const DAMP_GROWTH: f32 = 0.3;

/// How the floor ends.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Edge {
    #[default]
    Kerb,
    /// Level plates of several heights each have a kerb, and stay as they are under a tide.
    Terraces,
    /// A tide moves it in and out, so it is loose.
    Bank,
}

#[derive(Default)]
pub(super) struct Ground {
    /// The floor that is drawn, and the one whose loss it warns of. Neither has platforms.
    shown: Option<Floor>,
    coming: Option<Floor>,
    survey: Survey,
    /// The survey before, and then the memory for the next.
    spare_survey: Survey,
    pub edge: Edge,
    /// Whether all of it is at a height of 0.
    pub is_level: bool,
    pub hazard_level: f32,
    tide: Pulsed<f32>,
    /// The tops of the platforms, in this frame.
    pub decks: Vec<Deck>,
    pub bank: Bank,
    tracer: ShoreTracer,
    debris: Debris,
    mesh: LandMesh,
    map: GroundMap,
    /// Whether the floor has changed since the map was made.
    is_map_stale: bool,
    surface: Terrain,
}

fn is_tidal(snapshot: &Snapshot) -> bool {
    snapshot.fixtures.iter().any(|fixture| fixture.kind == FixtureKind::Tide)
}

/// The height at which the hazard is drawn, but for a tide.
pub(super) fn low_water(snapshot: &Snapshot, biome: &BiomeLook) -> f32 {
    let floor = &snapshot.floor;
    let flood = if is_tidal(snapshot) { 0.0 } else { floor.lava_level.max(0.0) };
    flood - biome.hazard.depth * if floor.hall.is_some() { HALL_DEPTH_SHARE } else { 1.0 }
}

/// A tide comes up from `low_water`, to meet the floor when the rules have it do so.
fn tide_level(floor: &Floor, low_water: f32) -> f32 {
    let to_go = -floor.lava_level;
    if to_go > 0.0 { low_water * to_go / (to_go + floor.platform_height()) } else { floor.lava_level }
}

impl Ground {
    /// Makes the next update build it anew, with nothing falling.
    pub(super) fn clear(&mut self) {
        self.shown = None;
        self.edge = Edge::Kerb;
        self.debris.clear();
        self.tide.clear();
        self.bank.clear();
    }

    pub(super) fn is_laid(&self) -> bool {
        self.shown.is_some()
    }

    pub(super) fn shows(&self, floor: &Floor) -> bool {
        !differ(self.shown.as_ref(), Some(floor))
    }

    /// The distance from the shore of the floor or of a platform, which is negative in the hazard.
    pub(super) fn inland(&self, place: Vec2) -> f32 {
        self.decks.iter().map(|deck| deck.inland(place)).fold(self.survey.inland(place), f32::max)
    }

    /// Whether `place` is on floor that is about to go.
    pub(super) fn is_doomed(&self, place: Vec2) -> bool {
        self.survey.inland(place) > 0.0 && self.coming.as_ref().is_some_and(|coming| coming.inland(place) < 0.0)
    }

    /// The height of the paving, and beyond the shore about that of the shore.
    pub(super) fn paving_height(&self, place: Vec2) -> f32 {
        self.survey.height(place)
    }

    /// The height at which something stands at `place`.
    pub(super) fn height(&self, place: Vec2) -> f32 {
        if self.shown.is_none() {
            return 0.0;
        }
        let fixed = footing(self.survey.height(place), self.survey.inland(place)).max(self.hazard_level);
        self.decks.iter().map(|deck| footing(deck.centre.z, deck.inland(place))).fold(fixed, f32::max)
    }

    /// Lays the floor of `snapshot`, unless that is shown already, and returns whether it did. The map is left as it was.
    pub(super) fn lay(
        &mut self,
        snapshot: &Snapshot,
        (biome, baked): (&BiomeLook, &Baked),
        mut show: impl FnMut(LandPart),
    ) -> bool {
        if self.shows(&snapshot.floor) {
            return false;
        }
        self.resurvey(snapshot, baked.cell);
        self.build_floor(&snapshot.floor.fixed(), biome, low_water(snapshot, biome));
        show(LandPart::Floor(&self.mesh));
        self.build_surface();
        self.is_map_stale = true;
        true
    }

    /// Brings it up to date. `show` is given each part that has changed, and `splash` each place where a piece goes under.
    pub(super) fn update(
        &mut self,
        (snapshot, fraction): (&Snapshot, f32),
        (biome, baked): (&BiomeLook, &Baked),
        seconds: f32,
        splash: impl FnMut(Vec3),
        mut show: impl FnMut(LandPart),
    ) {
        let coming = snapshot.coming_floor.as_ref().map(|(_, floor)| floor);
        let (level_before, low_water) = (self.hazard_level, low_water(snapshot, biome));
        self.hazard_level = low_water;
        if is_tidal(snapshot) {
            let latest = tide_level(&snapshot.floor, low_water);
            let (&[before, latest], share) = self.tide.follow(latest, snapshot.tick, fraction);
            self.hazard_level = before.lerp(latest, share);
        }
        // A floor that crumbles gets its map a frame late, since the two together would make one frame late.
        let may_wait = self.shown.is_some() && !self.is_map_stale;
        let waits = self.lay(snapshot, (biome, baked), &mut show) && may_wait;
        let has_moved = self.is_map_stale;
        if !waits && (has_moved || differ(self.coming.as_ref(), coming)) {
            (self.coming, self.is_map_stale) = (coming.map(Floor::fixed), false);
            self.build_map(snapshot, biome, baked);
            show(LandPart::Map(&self.map));
        }
        if has_moved || level_before != self.hazard_level {
            self.surface.set_lava_level(self.hazard_level);
            show(LandPart::Surface(&self.surface));
        }
        if has_moved || !self.debris.is_empty() {
            self.debris.update(seconds, self.hazard_level, splash);
            self.debris.build(self.hazard_level, Finish::new(biome.ground.stone.0, Grain::Rock), &mut self.mesh);
            show(LandPart::Debris(&self.mesh));
        }
        if self.edge == Edge::Bank {
            self.bank.follow(&snapshot.floor, snapshot.tick, fraction);
        }
    }

    /// Takes up the floor of `snapshot`, and breaks off what that lacks.
    fn resurvey(&mut self, snapshot: &Snapshot, cell: f32) {
        let (floor, is_tidal) = (snapshot.floor.fixed(), is_tidal(snapshot));
        let is_flat = floor.plates().iter().all(|plate| plate.slope == 0.0);
        let has_steps = floor.plates().iter().any(|plate| plate.base > 0.0);
        let is_terraced = is_flat && (has_steps || self.edge == Edge::Terraces) && (is_tidal || floor.lava_level < 0.0);
        self.edge = match (is_terraced, is_tidal) {
            (true, _) => Edge::Terraces,
            (false, true) if floor.hall.is_none() => Edge::Bank,
            _ => Edge::Kerb,
        };
        self.is_level = is_flat && !has_steps;
        std::mem::swap(&mut self.survey, &mut self.spare_survey);
        self.survey.take(&floor, cell, |place| if is_terraced { floor.stone(place) } else { floor.height(place) });
        if self.shown.as_ref().is_some_and(|before| !is_tidal || has_crumbled(before, &floor)) {
            let least = if self.edge == Edge::Bank { MAX_POURING_STEP } else { 1.0 };
            self.debris.break_off(&self.spare_survey, &self.survey, least);
        }
        self.shown = Some(floor);
    }

    fn build_floor(&mut self, floor: &Floor, biome: &BiomeLook, low_water: f32) {
        let Self { survey, spare_survey: terrace, tracer, mesh, bank, .. } = self;
        let rim = Rim { height: &|place| survey.height(place), look: &biome.ground, hazard_level: low_water };
        mesh.clear();
        bank.forget_shores();
        match self.edge {
            Edge::Kerb => {
                paving::lay(survey, floor.wall, mesh);
                tracer.trace(survey, |joints| rim.build(joints, mesh));
            }
            Edge::Bank => {
                paving::lay(survey, floor.wall, mesh);
                tracer.trace(survey, |joints| bank.add_shore(joints));
            }
            // The highest comes first, so that what it hides is not shaded.
            Edge::Terraces => {
                let bases = floor.plates().iter().map(|plate| plate.base);
                let next_below = |&above: &f32| bases.clone().filter(|&base| base < above).reduce(f32::max);
                let mut dry = floor.clone();
                // A block that sagged far would show the terrace below through it.
                let mut look = biome.ground.clone();
                look.ruin = look.ruin.min(MAX_TERRACE_RUIN);
                for base in std::iter::successors(next_below(&f32::MAX), next_below) {
                    dry.lava_level = base.next_down();
                    terrace.take(&dry, survey.cell, |_| base);
                    paving::lay(terrace, floor.wall, mesh);
                    let rim = Rim { height: &|_| base, look: &look, ..rim };
                    tracer.trace(terrace, |joints| rim.build(joints, mesh));
                }
            }
        }
        if let Some(radius) = floor.wall.filter(|_| !floor.plates().is_empty()) {
            rim.build_wall(floor, radius, mesh);
        }
    }

    fn build_map(&mut self, snapshot: &Snapshot, biome: &BiomeLook, baked: &Baked) {
        let (survey, floor) = (&self.survey, &snapshot.floor);
        let mut coming = self.coming.clone();
        // A terrace that a tide only covers does not crack.
        if let Some(coming) = coming.as_mut().filter(|_| self.edge == Edge::Terraces && is_tidal(snapshot)) {
            coming.lava_level = coming.lava_level.min(floor.lava_level);
        }
        (self.map.cell, self.map.side) = (baked.cell, GRID_SIDE as u32);
        self.map.texels.clone_from(&baked.open_hazard);
        let top = floor.plates().iter().map(|plate| plate.base).fold(0.0, f32::max);
        let is_stepped = self.edge == Edge::Terraces && top > 0.0;
        for point in survey.points() {
            let (place, inland) = (survey.place(point), survey.inland_at(point));
            let index = Baked::index(point);
            let doom = match &coming {
                // Where the shore stays, the stone beside it is not doomed, though all beyond it is.
                Some(coming) => ((inland.min(0.0) - coming.inland(place)) / survey.cell).clamp(0.0, 1.0),
                // A hall goes all at once.
                None => f32::from(floor.hall.is_some()),
            };
            self.map.texels[index] = if inland > 0.0 {
                let (sunshine, growth) = baked.on_floor(place.extend(survey.height(place)), inland, biome);
                let damp = if is_stepped { 1.0 - survey.height(place) / top } else { 0.0 };
                GroundTexel::new(inland, doom, sunshine * (1.0 - DAMP_SHADE * damp), growth + DAMP_GROWTH * damp)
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
        let is_stepped = self.edge == Edge::Terraces;
        self.surface.reshape(cell, (width / cell) as u32, self.hazard_level, |place| {
            // The cell that a shore runs through stays level, or the kerb would cut off the splats near it.
            let drop = DROP_SLOPE * (survey.inland(place) + 0.6 * cell).min(0.0);
            // So does the cell at the top of a step.
            let round = Vec2::AXES.into_iter().flat_map(|axis| [axis, -axis]).filter(|_| is_stepped);
            let height = round.map(|axis| survey.height(place + axis * cell)).fold(survey.height(place), f32::max);
            TerrainPoint::new(height + drop, 0.0)
        });
    }
}

fn footing(height: f32, inland: f32) -> f32 {
    height + DROP_SLOPE * (inland + OVERHANG).min(0.0)
}

/// Whether one floor could not be drawn for the other. Platforms are drawn apart, and do not count.
fn differ(one: Option<&Floor>, other: Option<&Floor>) -> bool {
    let (Some(one), Some(other)) = (one, other) else { return one.is_some() != other.is_some() };
    let levels = [one.lava_level, other.lava_level];
    let has_flooded = one.plates().iter().any(|plate| {
        let [first, second] = levels.map(|level| (level - plate.base).max(0.0));
        if plate.slope > 0.0 {
            (first - second).abs() > CRUMBLING_STEP * plate.slope
        } else {
            (first > 0.0) != (second > 0.0)
        }
    });
    has_flooded || has_crumbled(one, other)
}

/// Whether two floors differ in their stone, whatever covers it.
fn has_crumbled(one: &Floor, other: &Floor) -> bool {
    let has_moved = one.plates().iter().zip(other.plates()).any(|(one, other)| {
        (one.ends, one.base) != (other.ends, other.base) || (one.radius - other.radius).abs() > CRUMBLING_STEP
    });
    has_moved
        || one.plates().len() != other.plates().len()
        || (one.hole - other.hole).abs() > CRUMBLING_STEP
        || (one.wall, &one.hall) != (other.wall, &other.hall)
        || !one.has_the_gaps_of(other)
}

/// How far the stone has cracked that is about to go.
pub(super) fn heat(snapshot: &Snapshot) -> f32 {
    let warning_of = |tick: u32| {
        let seconds_left = tick.saturating_sub(snapshot.tick) as f32 / TICKS_PER_SECOND as f32;
        (1.0 - seconds_left / WARNING_SECONDS).max(0.0)
    };
    match &snapshot.coming_floor {
        Some((_, coming)) if is_tidal(snapshot) || coming.plates() == snapshot.floor.plates() => CREEPING_HEAT,
        Some((tick, _)) => warning_of(*tick),
        None => snapshot.siege.map_or(0.0, |siege| warning_of(siege.deadline)),
    }
}
