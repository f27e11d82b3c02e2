//! Decides which actors a view can see, before any is posed.

use glam::{Mat4, Vec3, Vec4};

use super::animate::carries_or_gives_off;
use crate::resources::models::GpuModel;
use crate::scene::Actor;

/// The four sides of a view. Their normals point inward. Nothing here is cut off for being too near or too far.
#[derive(Clone, Copy)]
pub(super) struct Frustum([Vec4; 4]);

impl Frustum {
    pub(super) fn new(clip_from_world: Mat4) -> Self {
        let [x, y, w] = [0, 1, 3].map(|row| clip_from_world.row(row));
        Self([w + x, w - x, w + y, w - y].map(|plane| plane / plane.truncate().length()))
    }

    fn touches(&self, centre: Vec3, radius: f32) -> bool {
        self.0.iter().all(|plane| plane.dot(centre.extend(1.0)) >= -radius)
    }
}

/// Particles and light go anywhere, and particles must go on ageing, so whatever may have either is never left out.
pub(super) fn is_seen(actor: &Actor, model: &GpuModel, views: &[Frustum]) -> bool {
    if model.has_lights || carries_or_gives_off(actor, model) {
        return true;
    }
    let axes = actor.transform.matrix3;
    let scale = axes.x_axis.length().max(axes.y_axis.length()).max(axes.z_axis.length());
    views.iter().any(|view| view.touches(actor.transform.translation.into(), model.reach * scale))
}
