//! The camera, the clock, the daylight and the grade, as every shader sees them.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec4};

use crate::scene::Scene;

/// The shaders' clock wraps here, before an `f32` gets too coarse for smooth motion.
const CLOCK_PERIOD_SECONDS: f64 = 1000.0;

/// The shaders' `Frame`. A `vec3f` is aligned to 16 bytes there, so most are padded to a `Vec4` here.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(super) struct Uniforms {
    pub clip_from_world: Mat4,
    eye: Vec3,
    seconds: f32,
    camera_right: Vec4,
    camera_up: Vec4,
    to_sun: Vec4,
    sun: Vec4,
    sky: Vec4,
    bounce: Vec3,
    shimmer: f32,
    shadows: Vec3,
    contrast: f32,
    highlights: Vec3,
    saturation: f32,
}

impl Uniforms {
    pub(super) fn new(scene: &Scene) -> Self {
        let Scene { camera, lighting, grade, .. } = scene;
        let (right, up) = camera.right_and_up();
        Self {
            clip_from_world: camera.clip_from_world(),
            eye: camera.eye,
            seconds: scene.seconds.rem_euclid(CLOCK_PERIOD_SECONDS) as f32,
            camera_right: right.extend(0.0),
            camera_up: up.extend(0.0),
            to_sun: lighting.to_sun.normalize_or_zero().extend(0.0),
            sun: lighting.sun.extend(0.0),
            sky: lighting.sky.extend(0.0),
            bounce: lighting.bounce,
            shimmer: grade.shimmer,
            shadows: grade.shadows,
            contrast: grade.contrast,
            highlights: grade.highlights,
            saturation: grade.saturation,
        }
    }
}
