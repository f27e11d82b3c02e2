//! The walls and gates of a siege's hall.

use cinderlock_assets::Effect;
use cinderlock_game::{Hall, SiegeState};
use cinderlock_mdx::Moment;
use cinderlock_renderer::{Actor, ModelId, Scene};
use glam::{Affine3A, Vec3, vec2, vec4};

use crate::scene::effects::draw::{shadow, spin, splat};

pub(super) fn draw(hall: &Hall, siege: &SiegeState, wall_model: ModelId, stone_tint: Vec3, scene: &mut Scene) {
    for centre in hall.walls.centres() {
        let mut wall = Actor::new(wall_model, Affine3A::from_translation(centre.extend(0.0)), Moment::default());
        wall.tint = stone_tint;
        scene.actors.push(wall);
        shadow(scene, centre + vec2(12.0, 2.0), 78.0, 0.4);
    }
    let rotation = spin(scene, 1.5);
    for gate in hall.gates.centres().filter(|gate| siege.explored.cover(*gate)) {
        splat(scene, Effect::Blob, gate, 95.0, 0.0, vec4(0.03, 0.0, 0.05, 0.95));
        splat(scene, Effect::Swirl, gate, 80.0, -rotation, vec4(0.5, 0.12, 0.7, 0.2));
        splat(scene, Effect::Runes, gate, 88.0, rotation / 3.0, vec4(0.6, 0.2, 0.8, 0.5));
    }
}
