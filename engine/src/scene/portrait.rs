//! A warlock that turns on a plinth at a place on the screen, for its player to look over.
//!
//! It is an ordinary actor, made small and hung close before the camera, so it needs no pass of its own.

use anyhow::Result;
use cinderlock_assets::Effect;
use cinderlock_mdx::{Moment, Playhead};
use cinderlock_renderer::{Actor, ModelId, Renderer, Scene, Sprite};
use glam::{Affine3A, Mat3, Vec2, Vec3, Vec4};

use super::actors::model_cache::ModelCache;
use super::effects::regalia;
use crate::client::View;
use crate::config::career::{Staff, VictoryPose};
use crate::content::ModelFile;
use crate::content::acts::Act;
use crate::gfx::upload_model;

/// It hangs this share of the way from the eye to the ground.
const NEARNESS: f32 = 0.2;
/// The height of a warlock and its plinth together, and how far their middle is over the feet.
const FULL_HEIGHT: f32 = 200.0;
const MIDDLE: f32 = 56.0;
/// A victory pose reaches this much higher.
const POSE_HEADROOM: f32 = 60.0;
/// It is seen from this many radians above.
const TILT: f32 = 0.36;
const TURNS_PER_SECOND: f64 = 0.14;
/// It turns slower by this share while it faces the viewer, and faster while it shows its back.
const DWELL: f32 = 0.7;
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
fn posed(view: &View, seat: usize, models: &ModelCache, act: Act, stand: Affine3A, seconds: f32) -> Actor {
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

/// The act of a victory pose, and how it moves the whole warlock after so many `seconds`.
fn victory(pose: VictoryPose, seconds: f32) -> (Act, Affine3A) {
    let (act, height, turn) = match pose {
        VictoryPose::Cheer => (Act::Cheer, 0.0, 0.0),
        VictoryPose::Jig => (Act::Flail, 14.0 * (5.6 * seconds).sin().abs(), 0.6 * (2.8 * seconds).sin()),
        VictoryPose::Quake => (Act::Slam, 0.0, 0.0),
        VictoryPose::Whirl => (Act::Cheer, 4.0, 7.0 * seconds),
        VictoryPose::Ascend => (Act::Channel, 20.0 + 6.0 * (2.0 * seconds).sin(), 0.0),
    };
    (act, Affine3A::from_translation(Vec3::Z * height) * Affine3A::from_rotation_z(turn))
}

/// Puts `seat`'s warlock on show at `stand`, with all that it wears. If it `has_won`, it strikes its pose.
pub(super) fn show(
    view: &View,
    seat: usize,
    models: &ModelCache,
    has_won: bool,
    (stand, seconds): (Affine3A, f32),
    scene: &mut Scene,
) {
    let worn = view.regalia(seat);
    let (act, motion) = if has_won { victory(worn.pose, seconds) } else { (Act::Stand, Affine3A::IDENTITY) };
    let actor = posed(view, seat, models, act, stand * motion, seconds);
    if worn.staff != Staff::Ember {
        let tip = models.worn_by(view, seat).staff_tip(&actor.moment);
        regalia::draw_staff(worn.staff, actor.transform.transform_point3(tip), stand.matrix3.z_axis.length(), scene);
    }
    regalia::draw_wreath(worn.trail, stand, scene);
    scene.actors.push(actor);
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
        let headroom = if view.shows_poses { POSE_HEADROOM } else { 0.0 };
        let upright = Mat3::from_cols(-ray, right, right.cross(ahead)) * (height / (FULL_HEIGHT + headroom));
        let turn = (scene.seconds * TURNS_PER_SECOND).fract() as f32 * std::f32::consts::TAU;
        let turn = turn - DWELL * turn.sin();
        let stand = Affine3A::from_mat3_translation(upright * Mat3::from_rotation_y(TILT), centre)
            * Affine3A::from_translation(Vec3::NEG_Z * (MIDDLE + headroom / 2.0))
            * Affine3A::from_rotation_z(turn);
        scene.actors.push(Actor::new(self.0, stand, Moment::default()));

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
        show(view, portrait.seat, models, view.shows_poses, (stand, scene.seconds as f32), scene);
    }
}
