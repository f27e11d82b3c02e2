//! From the game's floor to terrain: stone that is about to go glows, and stone that has gone sinks.

use cinderlock_game::{Floor, Snapshot, TICKS_PER_SECOND};
use cinderlock_renderer::{Terrain, TerrainPoint};
use glam::{FloatExt, Vec2};

/// A square floor has its edges on the grid, so it can do with larger cells than a round one.
const SQUARE_CELL: f32 = 64.0;
const ROUND_CELL: f32 = 36.0;
const HALL_CELL: f32 = SQUARE_CELL / 2.0;
/// The terrain goes on this far past the floor, so that the lava knows how near the shore it is.
const SHALLOWS: f32 = 320.0;
/// A point that is this far out from a floor's shore is in the lava, and one that is nearer is on its very edge.
const SHORE_TOLERANCE: f32 = 1.0;
/// Stone starts to glow this long before it goes.
const WARNING_SECONDS: f32 = 3.0;
const SINKING_SECONDS: f32 = 1.1;
const SINKING_DEPTH: f32 = 150.0;
/// Where lava creeps, the strip that it is about to take glows this much.
const CREEPING_HEAT: f32 = 0.7;
/// The share of a bank's depth that is drawn under a flood. Its full kink would saw the shore along the grid.
const FLOODED_BANK: f32 = 0.11;
/// A wall's colour fades in over this many cells.
const WALL_BLEND_CELLS: f32 = 4.0;

/// One floor at one point.
#[derive(Clone, Copy)]
struct Ground {
    height: f32,
    /// The distance from the shore, which is negative in the lava.
    inland: f32,
}

impl Ground {
    fn of(floor: &Floor, point: Vec2) -> Self {
        let stone = floor.stone(point);
        let is_flooded_bank = stone < 0.0 && floor.lava_level >= 0.0;
        Self { height: if is_flooded_bank { stone * FLOODED_BANK } else { stone }, inland: floor.inland(point) }
    }
}

/// The past, the present and the future of the floor at one corner of the grid.
#[derive(Clone, Copy)]
struct Sample {
    before_sinking: Ground,
    now: Ground,
    is_doomed: bool,
}

struct Sinking {
    /// The floor before its last plates went.
    old_floor: Floor,
    /// How far they have sunk, from 0 to 1.
    progress: f32,
}

#[derive(Default)]
pub(super) struct TerrainBuilder {
    floor: Option<Floor>,
    coming_floor: Option<Floor>,
    sinking: Option<Sinking>,
    /// How hot the doomed stone glows, from 0 to 1.
    heat: f32,
    /// The side of a cell of the grid.
    cell: f32,
    /// How many cells the grid reaches from the centre.
    reach: u32,
    /// The corners of the grid, row by row.
    samples: Vec<Sample>,
}

impl TerrainBuilder {
    /// The floor as it was, while part of it is sinking.
    pub(super) fn sinking_floor(&self) -> Option<&Floor> {
        self.sinking.as_ref().map(|sinking| &sinking.old_floor)
    }

    /// Brings `terrain` up to date, and says whether that has changed it.
    pub(super) fn update(&mut self, snapshot: &Snapshot, seconds: f32, terrain: &mut Terrain) -> bool {
        let mut has_changed = false;
        if let Some(sinking) = &mut self.sinking {
            has_changed = true;
            sinking.progress += seconds / SINKING_SECONDS;
            if sinking.progress >= 1.0 {
                self.sinking = None;
            }
        }

        let floor = &snapshot.floor;
        let coming_floor = snapshot.coming_floor.as_ref().map(|(_, floor)| floor);
        if self.floor.as_ref() != Some(floor) || self.coming_floor.as_ref() != coming_floor {
            has_changed = true;
            if let Some(old_floor) = self.floor.replace(floor.clone())
                && old_floor.plates() != floor.plates()
            {
                self.sinking = Some(Sinking { old_floor, progress: 0.0 });
            }
            self.coming_floor = coming_floor.cloned();
            self.resample(floor);
        }

        let heat = heat(snapshot);
        has_changed |= heat != self.heat;
        self.heat = heat;
        if has_changed {
            self.build(floor, terrain);
        }
        has_changed
    }

    fn resample(&mut self, floor: &Floor) {
        let old_floor = self.sinking.as_ref().map(|sinking| &sinking.old_floor);
        let extent = old_floor.map_or(0.0, Floor::reach).max(floor.reach()) + SHALLOWS;
        self.cell = best_cell(floor).max(extent / Terrain::MAX_REACH as f32);
        self.reach = ((extent / self.cell).ceil() as u32).clamp(1, Terrain::MAX_REACH);

        self.samples.clear();
        let reach = self.reach as i32;
        for y in -reach..=reach {
            for x in -reach..=reach {
                let point = Vec2::new(x as f32, y as f32) * self.cell;
                let now = Ground::of(floor, point);
                let goes_next =
                    self.coming_floor.as_ref().is_some_and(|coming| coming.inland(point) < -SHORE_TOLERANCE);
                self.samples.push(Sample {
                    before_sinking: old_floor.map_or(now, |old_floor| Ground::of(old_floor, point)),
                    now,
                    // A hall goes all at once.
                    is_doomed: floor.hall.is_some() || goes_next,
                });
            }
        }
    }

    fn sample_at(&self, point: Vec2) -> Sample {
        let corner = ((point / self.cell).round() + self.reach as f32).as_uvec2();
        self.samples[(corner.y * (2 * self.reach + 1) + corner.x) as usize]
    }

    fn build(&self, floor: &Floor, terrain: &mut Terrain) {
        let sunk = self.sinking.as_ref().map_or(1.0, |sinking| sinking.progress);
        terrain.reshape(self.cell, self.reach, floor.lava_level, |point| {
            let Sample { before_sinking, now, is_doomed } = self.sample_at(point);
            let sinking_height =
                if sunk < 1.0 { before_sinking.height - SINKING_DEPTH * sunk.powi(3) } else { f32::MIN };
            let inland = before_sinking.inland.lerp(now.inland, sunk * sunk);
            let mut vertex = TerrainPoint::new(now.height.max(sinking_height), inland);
            let is_sinking = sinking_height > now.height && now.inland < -SHORE_TOLERANCE;
            vertex.heat = if is_sinking { 1.0 } else { self.heat * f32::from(is_doomed) };
            vertex.wall = match floor.wall {
                Some(radius) => (0.5 + (point.length() - radius) / (WALL_BLEND_CELLS * self.cell)).clamp(0.0, 1.0),
                None => 0.0,
            };
            vertex
        });
    }
}

/// The largest cell that draws the shore of `floor` well.
fn best_cell(floor: &Floor) -> f32 {
    match floor.plates()[..] {
        [] if floor.hall.is_some() => HALL_CELL,
        [only] if only.square && only.radius >= SQUARE_CELL => only.radius / (only.radius / SQUARE_CELL).round(),
        _ => ROUND_CELL,
    }
}

/// How hot the stone glows that is about to go.
fn heat(snapshot: &Snapshot) -> f32 {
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

#[cfg(test)]
mod tests {
    use cinderlock_game::{Options, Rules, Snapshot, World};

    use super::*;

    #[test]
    fn a_flooded_shore_is_drawn_in_its_place_wherever_it_cuts_a_cell() {
        let mut options = Options::default();
        options.stage = Some("caldera".into());
        let mut snapshot = Snapshot::default();
        snapshot.capture(&World::new(Rules::party().with(&options).unwrap(), 2, 1), &[]);
        let floor = &snapshot.floor;
        let shore = floor.plates()[0].radius;
        for ashore in [0.25, 0.5, 0.75].map(|share| share * ROUND_CELL) {
            let [inner, outer] =
                [-ashore, ROUND_CELL - ashore].map(|out| Ground::of(floor, Vec2::X * (shore + out)).height);
            let drawn_ashore = ROUND_CELL * f32::inverse_lerp(inner, outer, floor.lava_level);
            assert!((drawn_ashore - ashore).abs() < 3.0, "{drawn_ashore} for {ashore}");
        }
    }
}
