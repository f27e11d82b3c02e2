//! The walls and gates of a siege's hall.

use cinderlock_assets::Effect;
use cinderlock_game::{Hall, SiegeState};
use cinderlock_renderer::Scene;
use glam::{Affine3A, Vec3, vec2, vec4};

use super::props::{Prop, PropKind};
use crate::content::looks::PropLook;
use crate::scene::effects::draw::{shadow, spin, splat};
use crate::scene::effects::player::Effects;
use crate::scene::look_models::LookModels;

/// `born` is the scene's clock when the hall appeared.
pub(super) fn draw_walls(
    hall: &Hall,
    (look, tint): (&PropLook, Vec3),
    born: f64,
    models: &LookModels,
    effects: &mut Effects,
    scene: &mut Scene,
) {
    for (centre, number) in hall.walls.centres().zip(0..) {
        let wall = Prop {
            look,
            kind: PropKind::Wall,
            number,
            transform: Affine3A::from_translation(centre.extend(0.0)),
            born,
        };
        wall.draw(models, scene).tint = tint;
        shadow(scene, centre + vec2(12.0, 2.0), 78.0, 0.4);
        wall.show_effect(effects, scene);
    }
}

pub(super) fn draw_gates(hall: &Hall, siege: &SiegeState, scene: &mut Scene) {
    let rotation = spin(scene, 1.5);
    for gate in hall.gates.centres().filter(|gate| siege.explored.cover(*gate)) {
        splat(scene, Effect::Blob, gate, 95.0, 0.0, vec4(0.03, 0.0, 0.05, 0.95));
        splat(scene, Effect::Swirl, gate, 80.0, -rotation, vec4(0.5, 0.12, 0.7, 0.2));
        splat(scene, Effect::Runes, gate, 88.0, rotation / 3.0, vec4(0.6, 0.2, 0.8, 0.5));
    }
}
