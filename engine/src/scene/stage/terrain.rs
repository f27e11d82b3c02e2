//! From the game's floor to terrain: stone that is about to go glows, and stone that has gone sinks.

use cinderlock_game::{Floor, Snapshot, TICKS_PER_SECOND};
use cinderlock_renderer::{Terrain, TerrainPoint};
use glam::{FloatExt, Vec2};

/// A square floor has its edges on the grid, so it can do with larger cells than a round one.
const SQUARE_CELL: f32 = 64.0;
const ROUND_CELL: f32 = 36.0;
/// The terrain goes on this far past the floor, so that the lava knows how near the shore it is.
const SHALLOWS: f32 = 320.0;
const WARNING_SECONDS: f32 = 3.0;
const SINKING_SECONDS: f32 = 1.1;
const SINKING_DEPTH: f32 = 150.0;
/// Where lava creeps, the strip that it is about to take glows this much.
const CREEPING_HEAT: f32 = 0.7;
/// The share of a bank's depth that is drawn under a flood. Its full kink would saw the shore along the grid.
const FLOODED_BANK: f32 = 0.11;

/// The three floors at one corner of the grid.
#[derive(Clone, Copy)]
struct Sample {
    /// Height and distance inland, like the next.
    now: [f32; 2],
    before: [f32; 2],
    is_doomed: bool,
}

#[derive(Default)]
pub(crate) struct Relief {
    floor: Option<Floor>,
    coming: Option<Floor>,
    /// The floor before the last plates went, and how far they have sunk, from 0 to 1.
    sinking: Option<(Floor, f32)>,
    heat: f32,
    cell: f32,
    reach: u32,
    samples: Vec<Sample>,
}

impl Relief {
    /// The floor as it was, while part of it is sinking.
    pub(crate) fn sinking(&self) -> Option<&Floor> {
        self.sinking.as_ref().map(|(floor, _)| floor)
    }

    /// Says whether it has changed `terrain`.
    pub(crate) fn update(&mut self, snapshot: &Snapshot, seconds: f32, terrain: &mut Terrain) -> bool {
        let (floor, coming) = (&snapshot.floor, snapshot.coming_floor.as_ref());
        let was_sinking = self.sinking.is_some();
        self.sinking = self
            .sinking
            .take()
            .map(|(before, sunk)| (before, sunk + seconds / SINKING_SECONDS))
            .filter(|(_, sunk)| *sunk < 1.0);
        let is_new = self.floor.as_ref() != Some(floor) || self.coming.as_ref() != coming.map(|(_, floor)| floor);
        if is_new {
            let before = self.floor.replace(floor.clone()).filter(|before| before.plates() != floor.plates());
            self.sinking = before.map(|before| (before, 0.0)).or(self.sinking.take());
            self.coming = coming.map(|(_, floor)| floor.clone());
            self.sample(floor);
        }
        let heat = match coming {
            Some((_, coming)) if coming.plates() == floor.plates() => CREEPING_HEAT,
            Some((tick, _)) => {
                (1.0 - tick.saturating_sub(snapshot.tick) as f32 / TICKS_PER_SECOND as f32 / WARNING_SECONDS).max(0.0)
            }
            None => snapshot.siege.map_or(0.0, |siege| {
                (1.0 - siege.deadline.saturating_sub(snapshot.tick) as f32 / TICKS_PER_SECOND as f32 / WARNING_SECONDS)
                    .max(0.0)
            }),
        };
        (std::mem::replace(&mut self.heat, heat) != heat || is_new || was_sinking)
            .then(|| self.shape(terrain, floor.lava_level))
            .is_some()
    }

    fn sample(&mut self, floor: &Floor) {
        let before = self.sinking.as_ref().map(|(before, _)| before);
        let extent = before.map_or(0.0, Floor::reach).max(floor.reach()) + SHALLOWS;
        self.cell = match floor.plates()[..] {
            [] if floor.hall.is_some() => SQUARE_CELL / 2.0,
            [only] if only.square && only.radius >= SQUARE_CELL => only.radius / (only.radius / SQUARE_CELL).round(),
            _ => ROUND_CELL,
        }
        .max(extent / Terrain::MAX_REACH as f32);
        self.reach = ((extent / self.cell).ceil() as u32).clamp(1, Terrain::MAX_REACH);

        let steps = || -(self.reach as i32)..=self.reach as i32;
        let places =
            steps().flat_map(|y| steps().map(move |x| Vec2::new(x as f32, y as f32))).map(|corner| corner * self.cell);
        let sample = |place: Vec2| {
            let measure = |floor: &Floor| [drawn_height(floor, place), floor.inland(place)];
            let now = measure(floor);
            Sample {
                now,
                before: before.map_or(now, measure),
                is_doomed: floor.hall.is_some()
                    || self.coming.as_ref().is_some_and(|coming| coming.inland(place) < -1.0),
            }
        };
        self.samples.clear();
        self.samples.extend(places.map(sample));
    }

    fn shape(&self, terrain: &mut Terrain, lava_level: f32) {
        let sunk = self.sinking.as_ref().map_or(1.0, |(_, sunk)| *sunk);
        terrain.reshape(self.cell, self.reach, lava_level, |place| {
            let corner = ((place / self.cell).round() + self.reach as f32).as_uvec2();
            let Sample { now: [height, inland], before, is_doomed } =
                self.samples[(corner.y * (2 * self.reach + 1) + corner.x) as usize];
            let going = if sunk < 1.0 { before[0] - SINKING_DEPTH * sunk.powi(3) } else { f32::MIN };
            let mut point = TerrainPoint::new(height.max(going), before[1].lerp(inland, sunk * sunk));
            point.heat = if going > height && inland < -1.0 { 1.0 } else { self.heat * f32::from(is_doomed) };
            point.wall = self
                .floor
                .as_ref()
                .and_then(|floor| floor.wall)
                .map_or(0.0, |wall| (0.5 + (place.length() - wall) / (4.0 * self.cell)).clamp(0.0, 1.0));
            point
        })
    }
}

fn drawn_height(floor: &Floor, place: Vec2) -> f32 {
    let stone = floor.stone(place);
    if stone < 0.0 && floor.lava_level >= 0.0 { stone * FLOODED_BANK } else { stone }
}

#[cfg(test)]
mod tests {
    use cinderlock_game::{Level, Options, Rules};

    use super::*;
    use crate::client::{Session, seat};

    #[test]
    fn a_flooded_shore_is_drawn_in_its_place_wherever_it_cuts_a_cell() {
        let mut options = Options::default();
        options.stage = Some("caldera".into());
        let session = Session::fight(&Rules::party().with(&options).unwrap(), seat::bots(vec![Level::Easy; 2]), 1);
        let floor = &session.view.snapshot.floor;
        let shore = floor.plates()[0].radius;
        for ashore in [0.25, 0.5, 0.75].map(|share| share * ROUND_CELL) {
            let [inner, outer] = [-ashore, ROUND_CELL - ashore].map(|out| drawn_height(floor, Vec2::X * (shore + out)));
            let drawn_ashore = ROUND_CELL * f32::inverse_lerp(inner, outer, floor.lava_level);
            assert!((drawn_ashore - ashore).abs() < 3.0, "{drawn_ashore} for {ashore}");
        }
    }
}
