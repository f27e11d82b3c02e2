//! A model's own cameras.

use std::convert::identity;

use glam::{Vec3, Vec3A};

use super::curve::Curve;
use super::timeline::{SampleTime, Timeline};
use crate::Camera;

/// A camera's angle is the width of a 4:3 frame.
const HEIGHT_PER_WIDTH: f32 = 0.75;

/// What one of a model's cameras sees at one moment, in model space.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CameraState {
    /// Where it is.
    pub eye: Vec3,
    /// What it looks at.
    pub target: Vec3,
    /// How far it has turned about its line of sight, in radians.
    pub roll: f32,
    /// The angle from the bottom of its picture to the top, in radians.
    pub vertical_fov: f32,
    /// It sees nothing that is nearer than this.
    pub near: f32,
}

#[derive(Clone, Debug)]
pub(super) struct CameraCurves {
    at_rest: CameraState,
    eye_offset: Curve<Vec3A>,
    target_offset: Curve<Vec3A>,
    roll: Curve<f32>,
}

impl CameraCurves {
    pub(super) fn new(camera: &Camera, timeline: &Timeline) -> Self {
        Self {
            at_rest: CameraState {
                eye: camera.position,
                target: camera.target,
                roll: 0.0,
                vertical_fov: camera.field_of_view * HEIGHT_PER_WIDTH,
                near: camera.near,
            },
            eye_offset: Curve::new(camera.position_offset.as_ref(), timeline, Vec3A::ZERO, Vec3A::from),
            target_offset: Curve::new(camera.target_offset.as_ref(), timeline, Vec3A::ZERO, Vec3A::from),
            roll: Curve::new(camera.roll.as_ref(), timeline, 0.0, identity),
        }
    }

    pub(super) fn sample(&self, now: &SampleTime) -> CameraState {
        CameraState {
            eye: self.at_rest.eye + Vec3::from(self.eye_offset.sample(now)),
            target: self.at_rest.target + Vec3::from(self.target_offset.sample(now)),
            roll: self.roll.sample(now),
            ..self.at_rest
        }
    }
}
