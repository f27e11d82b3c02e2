//! Puts pictures from the effects atlas into one frame's scene.

use cinderlock_assets::Effect;
use cinderlock_renderer::{Scene, Splat, Sprite};
use glam::{Vec2, Vec3, Vec4, vec4};

/// A ring in the atlas lies at this share of its picture's radius.
pub(super) const RING_SHARE: f32 = 0.9;
/// The radius of the ring at a warlock's feet that shows which way it faces.
pub(crate) const COMPASS_RADIUS: f32 = 78.0;

/// Lays a picture on the ground.
pub(crate) fn splat(scene: &mut Scene, effect: Effect, centre: Vec2, radius: f32, rotation: f32, colour: Vec4) {
    if let Some(atlas) = scene.sprite_atlas {
        let mut splat = Splat::new(atlas, centre, radius, colour);
        splat.region = effect.region();
        splat.rotation = rotation;
        scene.splats.push(splat);
    }
}

/// Lays a soft, round shadow on the ground.
pub(crate) fn shadow(scene: &mut Scene, centre: Vec2, radius: f32, opacity: f32) {
    splat(scene, Effect::Blob, centre, radius, 0.0, vec4(0.0, 0.0, 0.0, opacity));
}

/// Hangs a picture in the air, facing the camera. The caller may turn it or stretch it.
pub(super) fn sprite(scene: &mut Scene, effect: Effect, position: Vec3, radius: f32, colour: Vec4) -> &mut Sprite {
    scene.sprites.push_mut(Sprite::new(effect.region(), position, radius, colour))
}

/// An angle that grows by `rate` radians a second of the scene's time.
pub(crate) fn spin(scene: &Scene, rate: f64) -> f32 {
    (scene.seconds * rate % std::f64::consts::TAU) as f32
}
