//! The pillars, from when each is first seen until it falls.

use cinderlock_game::sim::Snapshot;
use cinderlock_renderer::Scene;
use glam::{Affine3A, Quat, Vec3, vec2, vec3};

use super::ground::Ground;
use super::props::{Prop, PropKind};
use crate::content::looks::PropLook;
use crate::scene::effects::draw::shadow;
use crate::scene::effects::models::Placed;
use crate::scene::effects::player::Effects;
use crate::scene::look_models::LookModels;

/// Each pillar is turned this much further than the last, so that they do not look alike.
const TURN: f32 = 1.3;
/// A pillar glows with this colour as it nears bursting.
const GLOW: Vec3 = vec3(0.7, 0.16, 0.0);

#[derive(Default)]
pub(super) struct Pillars {
    standing: Vec<Standing>,
}

struct Standing {
    id: u32,
    born: f64,
    /// How its model was last placed.
    transform: Affine3A,
}

impl Pillars {
    pub(super) fn clear(&mut self) {
        self.standing.clear();
    }

    /// Takes note of new pillars, and lets those that have gone play their Death.
    pub(super) fn update(&mut self, snapshot: &Snapshot, look: &PropLook, clock: f64, effects: &mut Effects) {
        let has_gone = |standing: &mut Standing| snapshot.pillars.iter().all(|pillar| pillar.id != standing.id);
        for Standing { transform, .. } in self.standing.extract_if(.., has_gone) {
            effects.models.play(Placed { model: look.model, transform, team: Vec3::ONE }, Some(0.0));
        }
        for pillar in &snapshot.pillars {
            if self.standing.iter().all(|standing| standing.id != pillar.id) {
                self.standing.push(Standing { id: pillar.id, born: clock, transform: Affine3A::IDENTITY });
            }
        }
    }

    pub(super) fn draw(
        &mut self,
        snapshot: &Snapshot,
        (look, tint): (&PropLook, Vec3),
        ground: &Ground,
        models: &LookModels,
        effects: &mut Effects,
        scene: &mut Scene,
    ) {
        let throb = 0.8 + 0.2 * (scene.seconds * 9.0).sin() as f32;
        for pillar in &snapshot.pillars {
            let Some(standing) = self.standing.iter_mut().find(|standing| standing.id == pillar.id) else { continue };
            let transform = Affine3A::from_scale_rotation_translation(
                Vec3::splat(pillar.radius / models[look.model].facts.radius),
                Quat::from_rotation_z(pillar.id as f32 * TURN),
                pillar.position.extend(ground.height(pillar.position)),
            );
            let prop = Prop { look, kind: PropKind::Pillar, number: pillar.id, transform, born: standing.born };
            let wear = (1.0 - pillar.soundness).clamp(0.0, 1.0);
            let actor = prop.draw(models, scene);
            actor.tint = tint;
            actor.flash = GLOW * wear * wear * throb;
            standing.transform = actor.transform;
            shadow(scene, pillar.position + vec2(0.44, 0.32) * pillar.radius, 2.1 * pillar.radius, 0.6);
            prop.show_effect(effects, scene);
        }
    }
}
