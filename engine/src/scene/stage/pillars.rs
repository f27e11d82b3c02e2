//! The pillars, from when each is first seen until it falls.

use cinderlock_game::sim::Snapshot;
use cinderlock_renderer::Scene;
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};

use super::ground::Ground;
use super::props::{Prop, PropKind};
use crate::content::looks::{Looks, PropLook};
use crate::scene::effects::draw::shadow;
use crate::scene::effects::models::Placed;
use crate::scene::effects::player::Effects;
use crate::scene::look_models::LookModels;

/// Each pillar is turned this much further than the last, so that they do not look alike.
const TURN: f32 = 1.3;
/// A pillar glows with this colour as it nears bursting.
const GLOW: Vec3 = vec3(0.7, 0.16, 0.0);
/// A pillar that a spell has raised takes this long to come up, and the second to crumble.
const RISE_SECONDS: f64 = 0.18;
const CRUMBLE_SECONDS: f64 = 0.45;
/// It is out of sight this many of its radii down.
const BURIED_DEPTH: f32 = 3.0;
/// It leans by this many radians as it goes.
const CRUMBLING_LEAN: f32 = 0.35;
/// A pillar that is wider than this grows no taller, or it would hide whoever stands behind it.
const MAX_TALL_RADIUS: f32 = 60.0;

#[derive(Default)]
pub(super) struct Pillars {
    shown: Vec<Shown>,
}

struct Shown {
    id: u32,
    foot: Vec3,
    radius: f32,
    /// How near it is to bursting, from 0 to 1.
    wear: f32,
    born: f64,
    is_raised: bool,
    /// When a raised one began to crumble.
    fell: Option<f64>,
    /// How its model was last placed.
    transform: Affine3A,
}

impl Shown {
    /// How far it has crumbled at `clock`, and how far it is under the ground, both from 0 to 1.
    fn ruin(&self, clock: f64) -> (f32, f32) {
        let crumbled = self.fell.map_or(0.0, |fell| ((clock - fell) / CRUMBLE_SECONDS).min(1.0) as f32);
        let unrisen = if self.is_raised { (1.0 - (clock - self.born) / RISE_SECONDS).max(0.0) as f32 } else { 0.0 };
        (crumbled, unrisen.max(crumbled).powi(2))
    }
}

impl Pillars {
    pub(super) fn clear(&mut self) {
        self.shown.clear();
    }

    /// Takes note of new pillars. Those that have gone play their Death, or crumble if they were raised.
    pub(super) fn update(
        &mut self,
        snapshot: &Snapshot,
        look: &PropLook,
        ground: &Ground,
        clock: f64,
        effects: &mut Effects,
    ) {
        self.shown.retain_mut(|shown| {
            if snapshot.pillars.iter().any(|pillar| pillar.id == shown.id) {
                // Online, a prediction may take a pillar away too soon.
                shown.fell = None;
                true
            } else if shown.is_raised {
                clock - *shown.fell.get_or_insert(clock) < CRUMBLE_SECONDS
            } else {
                effects
                    .models
                    .play(Placed { model: look.model, transform: shown.transform, team: Vec3::ONE }, Some(0.0));
                false
            }
        });
        for pillar in &snapshot.pillars {
            let (id, foot, radius) = (pillar.id, pillar.position.extend(ground.height(pillar.position)), pillar.radius);
            let wear = (1.0 - pillar.soundness).clamp(0.0, 1.0);
            if let Some(shown) = self.shown.iter_mut().find(|shown| shown.id == id) {
                (shown.foot, shown.radius, shown.wear) = (foot, radius, wear);
            } else {
                let (is_raised, transform) = (pillar.is_raised(), Affine3A::IDENTITY);
                self.shown.push(Shown { id, foot, radius, wear, born: clock, is_raised, fell: None, transform });
            }
        }
    }

    /// The stage's own take the `tint` of its stone.
    pub(super) fn draw(
        &mut self,
        looks: &Looks,
        tint: Vec3,
        models: &LookModels,
        effects: &mut Effects,
        scene: &mut Scene,
    ) {
        let throb = 0.8 + 0.2 * (scene.seconds * 9.0).sin() as f32;
        for shown in &mut self.shown {
            let (look, tint) =
                if shown.is_raised { (looks.raised_pillar(), Vec3::ONE) } else { (looks.pillar(), tint) };
            let (crumbled, buried) = shown.ruin(scene.seconds);
            let size = Vec2::splat(shown.radius).extend(shown.radius.min(MAX_TALL_RADIUS));
            let transform = Affine3A::from_scale_rotation_translation(
                size / models[look.model].facts.radius,
                Quat::from_rotation_z(shown.id as f32 * TURN % std::f32::consts::TAU)
                    * Quat::from_rotation_x(CRUMBLING_LEAN * crumbled),
                shown.foot - Vec3::Z * BURIED_DEPTH * size.z * buried,
            );
            let prop = Prop { look, kind: PropKind::Pillar, number: shown.id, transform, born: shown.born };
            let actor = prop.draw(models, scene);
            actor.tint = tint;
            actor.flash = GLOW * shown.wear * shown.wear * throb;
            shown.transform = actor.transform;
            let under = shown.foot.truncate() + vec2(0.44, 0.32) * shown.radius;
            shadow(scene, under, 2.1 * shown.radius, 0.6 * (1.0 - buried));
            prop.show_effect(effects, scene);
        }
    }
}
