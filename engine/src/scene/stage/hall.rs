//! What a siege's hall has that a stage lacks: walls, gates and fog.

use cinderlock_assets::Effect;
use cinderlock_game::{Hall, SiegeState, Squares};
use cinderlock_mdx::Moment;
use cinderlock_renderer::{Actor, ModelId, Scene};
use glam::{Affine3A, Vec2, Vec3, vec4};

use crate::scene::effects::particles::{mark, spinning};

/// How much shows of what is unexplored, of what is explored, and of the lava beyond the grid.
const UNEXPLORED: f32 = 0.06;
const EXPLORED: f32 = 0.45;
const BEYOND: f32 = 0.3;
const FADE_RATE: f32 = 7.0;
const SIDE: usize = Scene::FOG_SIDE;

/// How clear each of the scene's cells is. It eases, since sight changes a whole square at a time.
#[derive(Default)]
pub(crate) struct Mist(Vec<f32>);

impl Mist {
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    pub(crate) fn show(&mut self, siege: &SiegeState, seconds: f32, scene: &mut Scene) {
        let share = if self.0.is_empty() { 1.0 } else { (FADE_RATE * seconds).min(1.0) };
        self.0.resize(SIDE * SIDE, BEYOND);
        let rim = SIDE / 2 - (Squares::REACH / Scene::FOG_CELL) as usize;
        let inner = || (rim..SIDE - rim).flat_map(|y| (rim..SIDE - rim).map(move |x| (x, y)));
        for (x, y) in inner() {
            let place = (Vec2::new(x as f32, y as f32) + 0.5 - (SIDE / 2) as f32) * Scene::FOG_CELL;
            let wanted = match () {
                () if siege.visible.cover(place) => 1.0,
                () if siege.explored.cover(place) => EXPLORED,
                () => UNEXPLORED,
            };
            self.0[y * SIDE + x] += (wanted - self.0[y * SIDE + x]) * share;
        }
        // A little blur hides the squares, and the GPU's filtering does the rest.
        scene.clearness.resize(SIDE * SIDE, (255.0 * BEYOND) as u8);
        for at in inner().map(|(x, y)| y * SIDE + x) {
            let beside: f32 = [at - 1, at + 1, at - SIDE, at + SIDE].iter().map(|&at| self.0[at]).sum();
            scene.clearness[at] = (255.0 * (0.4 * self.0[at] + 0.15 * beside)) as u8;
        }
    }
}

pub(crate) fn show(hall: &Hall, siege: &SiegeState, wall: ModelId, tint: Vec3, scene: &mut Scene) {
    for place in hall.walls.centres() {
        let actor = Actor::new(wall, Affine3A::from_translation(place.extend(0.0)), Moment::default());
        scene.actors.push_mut(actor).tint = tint;
        mark(scene, Effect::Blob, place + Vec2::new(12.0, 2.0), 78.0, 0.0, vec4(0.0, 0.0, 0.0, 0.4));
    }
    for gate in hall.gates.centres().filter(|gate| siege.explored.cover(*gate)) {
        let turn = spinning(scene, 1.5);
        mark(scene, Effect::Blob, gate, 95.0, 0.0, vec4(0.03, 0.0, 0.05, 0.95));
        mark(scene, Effect::Swirl, gate, 80.0, -turn, vec4(0.5, 0.12, 0.7, 0.2));
        mark(scene, Effect::Runes, gate, 88.0, turn / 3.0, vec4(0.6, 0.2, 0.8, 0.5));
    }
}
