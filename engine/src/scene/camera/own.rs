//! The view through one of a model's own cameras.

use cinderlock_mdx::{Moment, Rig};
use cinderlock_renderer::Camera;

/// The renderer's near plane is at this share of the way to the target.
const NEAR_SHARE: f32 = 0.05;
const MIN_NEAR: f32 = 2.0;
const FIELDS_OF_VIEW: std::ops::Range<f32> = 0.01..3.0;

/// Returns `None` if the model lacks that camera, or if it can show nothing.
pub(crate) fn own_camera(rig: &Rig, index: usize, moment: &Moment, aspect: f32) -> Option<Camera> {
    let state = rig.camera(index, moment).filter(|state| FIELDS_OF_VIEW.contains(&state.vertical_fov))?;
    // The clipping planes go by the target, so it is moved to where they fall as the model says.
    let target = state.eye + (state.target - state.eye).try_normalize()? * state.near.max(MIN_NEAR) / NEAR_SHARE;
    let mut camera = Camera::new(state.eye, target, state.vertical_fov, aspect);
    camera.roll = state.roll;
    Some(camera)
}
