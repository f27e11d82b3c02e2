//! From the viewer's settings to its scene.

use cinderlock_mdx::Moment;
use cinderlock_renderer::{Actor, Renderer};
use glam::{Affine3A, Quat, Vec2, Vec3};

use super::{ViewSettings, Viewer};
use crate::config::Palette;
use crate::content::measure;
use crate::scene::{Framing, Orbit, prewarm};
use crate::tools::studio::Viewpoint;

/// Framing puts the camera this much further away than would just hold the model.
const FRAMING_MARGIN: f32 = 1.25;

impl Viewer {
    /// Moves the orbit to hold all of the sequence.
    pub(super) fn frame_model(&mut self, aspect: f32) {
        let outline = measure::outline(&self.loaded.file.model, &self.loaded.rig, self.settings.sequence);
        let orbit = &mut self.settings.orbit;
        *orbit = Orbit::containing(&outline, orbit.yaw_deg, orbit.pitch_deg, self.viewport_aspect.min(aspect));
        orbit.distance *= FRAMING_MARGIN;
    }

    pub(super) fn viewpoint(&self) -> Viewpoint {
        Viewpoint { orbit: self.settings.orbit, own_camera: self.settings.camera }
    }

    pub(super) fn actor(&self) -> Actor {
        let ViewSettings { sequence, team, level_of_detail, game_camera, orbit, .. } = self.settings;
        let transform = if game_camera {
            // The game's camera looks north whatever happens, so there it is the model that turns.
            let rotation = Quat::from_rotation_z((-90.0 - orbit.yaw_deg).to_radians());
            Affine3A::from_scale_rotation_translation(Vec3::splat(self.loaded.scale_in_play), rotation, Vec3::ZERO)
        } else {
            Affine3A::IDENTITY
        };
        let mut moment = Moment::new(sequence, self.time_ms as u32);
        moment.global_ms = (self.scene.seconds * 1000.0) as u64 as u32;
        let mut actor = Actor::new(self.loaded.gpu.id, transform, moment);
        actor.team_colour = Palette::Usual.colour(team);
        actor.level_of_detail = level_of_detail;
        actor.identity = Some(self.jumps);
        actor
    }

    pub(super) fn build_scene(&mut self, aspect: f32, renderer: &mut Renderer) {
        self.scene.camera = if self.settings.game_camera {
            Framing::warcraft(Vec2::ZERO).camera(aspect)
        } else {
            self.viewpoint().camera(&self.loaded.rig, &self.actor().moment, aspect)
        };
        for (geoset, &is_shown) in self.settings.shown.iter().enumerate() {
            renderer.show_geoset(self.loaded.gpu.id, geoset, is_shown);
        }
        self.scene.clear();
        if self.settings.browsing {
            return;
        }
        self.scene.actors.push(self.actor());
        if std::mem::take(&mut self.needs_prewarm) {
            prewarm(renderer, &mut self.scene, 0, self.time_ms as u32);
        }
        if self.settings.grid && self.settings.camera.is_none() {
            self.grid.draw(&mut self.scene);
        }
    }
}
