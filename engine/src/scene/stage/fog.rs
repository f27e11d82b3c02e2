//! A siege's fog of war. It eases, since sight changes a whole square at a time.

use cinderlock_game::{SiegeState, Squares};
use cinderlock_renderer::Scene;
use glam::vec2;

// How much shows of each kind of ground.
const VISIBLE: f32 = 1.0;
const EXPLORED: f32 = 0.45;
const UNEXPLORED: f32 = 0.06;
const BEYOND_THE_GRID: f32 = 0.3;

const FADE_RATE: f32 = 7.0;
// The blur's weights, for a cell and for each of its four neighbours.
const OWN_WEIGHT: f32 = 0.4;
const NEIGHBOUR_WEIGHT: f32 = 0.15;
const SIDE: usize = Scene::FOG_SIDE;

#[derive(Default)]
pub(super) struct Fog {
    /// How much shows through each of the scene's fog cells. It is empty until the first update.
    clearness: Vec<f32>,
}

/// The columns and rows of the cells that lie over the game's grid.
fn grid_cells() -> impl Iterator<Item = (usize, usize)> {
    let margin = SIDE / 2 - (Squares::REACH / Scene::FOG_CELL) as usize;
    (margin..SIDE - margin).flat_map(move |y| (margin..SIDE - margin).map(move |x| (x, y)))
}

impl Fog {
    /// Makes the next update jump to what is in sight.
    pub(super) fn clear(&mut self) {
        self.clearness.clear();
    }

    pub(super) fn update(&mut self, siege: &SiegeState, seconds: f32) {
        let share = if self.clearness.is_empty() { 1.0 } else { (FADE_RATE * seconds).min(1.0) };
        self.clearness.resize(SIDE * SIDE, BEYOND_THE_GRID);
        for (x, y) in grid_cells() {
            let centre = (vec2(x as f32, y as f32) + 0.5 - (SIDE / 2) as f32) * Scene::FOG_CELL;
            let goal = if siege.visible.cover(centre) {
                VISIBLE
            } else if siege.explored.cover(centre) {
                EXPLORED
            } else {
                UNEXPLORED
            };
            let cell = &mut self.clearness[y * SIDE + x];
            *cell += (goal - *cell) * share;
        }
    }

    /// A little blur hides the squares, and the GPU's filtering does the rest.
    pub(super) fn draw(&self, scene: &mut Scene) {
        let to_byte = |clearness: f32| (255.0 * clearness) as u8;
        scene.clearness.resize(SIDE * SIDE, to_byte(BEYOND_THE_GRID));
        for (x, y) in grid_cells() {
            let cell = y * SIDE + x;
            let neighbours: f32 =
                [cell - 1, cell + 1, cell - SIDE, cell + SIDE].iter().map(|&at| self.clearness[at]).sum();
            scene.clearness[cell] = to_byte(OWN_WEIGHT * self.clearness[cell] + NEIGHBOUR_WEIGHT * neighbours);
        }
    }
}
