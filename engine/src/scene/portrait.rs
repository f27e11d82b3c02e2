//! A warlock that turns on a plinth at a place on the screen, for its player to look over.
//!
//! It is an ordinary actor, made small and hung close before the camera, so it needs no pass of its own.

use anyhow::Result;
use cinderlock_assets::Effect;
use cinderlock_mdx::{Moment, Playhead};
use cinderlock_renderer::{Actor, ModelId, Renderer, Scene, Sprite};
use glam::{Affine3A, Mat3, Vec2, Vec3, Vec4};

use super::actors::model_cache::ModelCache;
use crate::client::View;
use crate::content::ModelFile;
use crate::content::acts::Act;
use crate::gfx::upload_model;

/// It hangs this share of the way from the eye to the ground.
const NEARNESS: f32 = 0.2;
/// The height of a warlock and its plinth together, and how far their middle is over the feet.
const FULL_HEIGHT: f32 = 200.0;
const MIDDLE: f32 = 56.0;
/// It is seen from this many radians above.
const TILT: f32 = 0.36;
const TURNS_PER_SECOND: f64 = 0.14;
const BACKDROP: Vec4 = Vec4::new(0.05, 0.035, 0.06, 1.0);
/// The backdrop hangs this many of its heights behind the warlock.
const BACKDROP_GAP: f32 = 0.9;
const BRIGHTNESS: f32 = 1.2;

pub(crate) struct Portrait {
    pub seat: usize,
    /// From -1 to 1, with y up.
    pub centre: Vec2,
    /// As a share of the screen's.
    pub height: f32,
}

pub(super) struct Turntable(ModelId);

/// `seat`'s warlock, `seconds` into an `act` that it repeats.
pub(super) fn posed(view: &View, seat: usize, models: &ModelCache, act: Act, stand: Affine3A, seconds: f32) -> Actor {
    let model = models.worn_by(view, seat);
    let sequence = model.sequence(act, 0);
    let mut moment = Moment::default();
    moment.global_ms = (1000.0 * seconds) as u32;
    moment.playing = Playhead { sequence, elapsed_ms: moment.global_ms % (model.duration_ms(sequence) as u32).max(1) };
    let mut actor = Actor::new(model.gpu.id, stand * Affine3A::from_scale(Vec3::splat(model.scale)), moment);
    actor.team_colour = view.colour(seat);
    actor.tint = Vec3::splat(BRIGHTNESS);
    actor
}

impl Turntable {
    pub(super) fn new(renderer: &mut Renderer) -> Result<Self> {
        Ok(Self(upload_model(renderer, &ModelFile::builtin("turntable")?).0.id))
    }

    pub(super) fn draw(&self, portrait: &Portrait, view: &View, models: &ModelCache, scene: &mut Scene) {
        let camera = scene.camera;
        let ahead = (camera.target - camera.eye).normalize();
        let ray = camera.ray(portrait.centre);
        let depth = NEARNESS * camera.eye.distance(camera.target);
        let centre = camera.eye + ray * depth / ray.dot(ahead);
        let height = portrait.height * 2.0 * depth * (camera.vertical_fov / 2.0).tan();

        // A model faces along x, which here points at the viewer. The axes are skewed to undo the perspective.
        let right = ahead.cross(Vec3::Z).normalize();
        let upright = Mat3::from_cols(-ray, right, right.cross(ahead)) * (height / FULL_HEIGHT);
        let turn = (scene.seconds * TURNS_PER_SECOND).fract() as f32 * std::f32::consts::TAU;
        let stand = Affine3A::from_mat3_translation(upright * Mat3::from_rotation_y(TILT), centre)
            * Affine3A::from_translation(Vec3::NEG_Z * MIDDLE)
            * Affine3A::from_rotation_z(turn);
        scene.actors.push(Actor::new(self.0, stand, Moment::default()));
        scene.actors.push(posed(view, portrait.seat, models, Act::Stand, stand, scene.seconds as f32));

        let beyond = 1.0 + BACKDROP_GAP * height / depth;
        let behind = camera.eye + (centre - camera.eye) * beyond;
        // The middle of a blob is a plain colour.
        let [left, top, right, bottom] = Effect::Blob.region();
        let [x, y] = [left.midpoint(right), top.midpoint(bottom)];
        let mut backdrop = Sprite::new([x, y, x, y], behind, beyond * height / 2.0, BACKDROP);
        scene.sprites.push(backdrop);
        (backdrop.region, backdrop.colour) =
            (Effect::Blob.region(), (0.22 * view.colour(portrait.seat) + 0.1).extend(0.0));
        scene.sprites.push(backdrop);
    }
}
