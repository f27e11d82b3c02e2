//! Pictures of one model on a plain background, for `model render` and the viewer.

use anyhow::{Result, ensure};
use cinderlock_mdx::{Image, Moment, Rig};
use cinderlock_renderer::{Actor, Camera, ModelId, Offscreen, Scene};
use glam::{Affine3A, Vec3, vec3};

use crate::config::Palette;
use crate::content::ModelFile;
use crate::content::showcase::{self, Shot};
use crate::gfx::Graphics;
use crate::scene::{Orbit, own_camera, prewarm};

pub(super) const BACKGROUND: Vec3 = vec3(0.2, 0.21, 0.25);
pub(super) const DEFAULT_YAW_DEG: f32 = -30.0;
pub(super) const DEFAULT_PITCH_DEG: f32 = 18.0;

pub(super) const TURNTABLE_FRAME_MS: u32 = 50;
/// A turn takes whole rounds of the sequence, so that it loops: enough to last the first of these, within the second.
const MIN_TURN_MS: u32 = 4000;
const MAX_TURN_MS: u32 = 8000;
const MAX_TURNTABLE_PIXELS: u32 = 1024 * 1024;

/// Where a model is seen from.
#[derive(Clone, Copy)]
pub(super) struct Viewpoint {
    pub orbit: Orbit,
    /// One of the model's cameras, which takes the orbit's place wherever it can show anything.
    pub own_camera: Option<usize>,
}

impl Viewpoint {
    pub(super) fn usual(file: &ModelFile, shot: &Shot, aspect: f32) -> Self {
        let orbit = Orbit::containing(&shot.outline, DEFAULT_YAW_DEG, DEFAULT_PITCH_DEG, aspect);
        Self { orbit, own_camera: showcase::portrait_camera(file) }
    }

    pub(super) fn camera(self, rig: &Rig, moment: &Moment, aspect: f32) -> Camera {
        self.own_camera.and_then(|index| own_camera(rig, index, moment, aspect)).unwrap_or(self.orbit.camera(aspect))
    }
}

/// Refuses the index of a camera that the model lacks.
pub(super) fn check_camera(file: &ModelFile, index: Option<usize>) -> Result<()> {
    let (count, label) = (file.model.cameras.len(), &file.label);
    let Some(index) = index else { return Ok(()) };
    ensure!(index < count, "{label}: there is no camera {index}; the model has {count}, counted from 0");
    Ok(())
}

pub(super) fn actor(model: ModelId, sequence: Option<usize>, team: usize) -> Actor {
    let mut actor = Actor::new(model, Affine3A::IDENTITY, Moment::new(sequence, 0));
    actor.team_colour = Palette::Usual.colour(team);
    actor.identity = Some(0);
    actor
}

pub(super) fn scene(actor: Actor, camera: Camera) -> Scene {
    let mut scene = Scene::new(camera);
    scene.background = BACKGROUND;
    scene.actors.push(actor);
    scene
}

/// Films `actor` through one turn from a viewpoint, or for as long through its own camera. Its sequence lasts `duration_ms`.
pub(super) fn turntable(
    graphics: &mut Graphics,
    target: &Offscreen,
    actor: Actor,
    duration_ms: u32,
    rig: &Rig,
    outline: &[Vec3],
    Viewpoint { orbit: from, own_camera }: Viewpoint,
) -> Result<Vec<Image>> {
    let (width, height) = (target.texture().width(), target.texture().height());
    ensure!(
        width * height <= MAX_TURNTABLE_PIXELS,
        "a turntable has at most 1024 × 1024 pixels; choose a smaller --size"
    );
    let aspect = width as f32 / height as f32;
    let turn_ms = MIN_TURN_MS.next_multiple_of(duration_ms.max(1)).min(MAX_TURN_MS);
    let count = turn_ms / TURNTABLE_FRAME_MS;
    let yaw_at = |frame: u32| from.yaw_deg - 360.0 * frame as f32 / count as f32;
    let fitted = (0..count).step_by(8).map(|frame| Orbit::containing(outline, yaw_at(frame), from.pitch_deg, aspect));
    let orbit = fitted.max_by(|a, b| a.distance.total_cmp(&b.distance)).unwrap_or(from);

    let mut scene = scene(actor, orbit.camera(aspect));
    let mut frames = Vec::new();
    // The first turn is not filmed, so that the particles are as thick at the start as at the end.
    for frame in 0..2 * count {
        let time_ms = frame * turn_ms / count;
        scene.seconds = f64::from(time_ms) / 1000.0;
        scene.actors[0].moment.playing.elapsed_ms = time_ms % duration_ms.max(1);
        scene.actors[0].moment.global_ms = time_ms;
        let viewpoint = Viewpoint { orbit: Orbit { yaw_deg: yaw_at(frame), ..orbit }, own_camera };
        scene.camera = viewpoint.camera(rig, &scene.actors[0].moment, aspect);
        if frame < count {
            graphics.renderer.prepare(&scene);
        } else {
            frames.push(graphics.picture(&scene, target)?);
        }
    }
    Ok(frames)
}

/// The picture of `shot`, with the particles that have gathered by then.
pub(super) fn still(graphics: &mut Graphics, target: &Offscreen, mut scene: Scene, shot: &Shot) -> Result<Image> {
    prewarm(&mut graphics.renderer, &mut scene, 0, shot.time_ms);
    graphics.picture(&scene, target)
}
