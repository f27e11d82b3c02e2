//! Puts pictures from the effects atlas into one frame's scene.

use cinderlock_assets::Effect;
use cinderlock_renderer::{Scene, Splat, Sprite};
use glam::{Vec2, Vec3, Vec4, vec4};

/// A ring in the atlas lies at this share of its picture's radius.
pub(super) const RING_SHARE: f32 = 0.9;
/// The radius of the ring at a warlock's feet that shows which way it faces.
pub(crate) const COMPASS_RADIUS: f32 = 78.0;

/// How far a picture reaches from the middle of its cell in the atlas, in half cells.
fn picture_radius(effect: Effect) -> f32 {
    use Effect::*;
    match effect {
        Glow => 0.78,
        Blob | Compass | Flash | Runes | Scorch => 0.9,
        Anchor | Beam | Bolt | Crest | Funnel | Magnet | Thorn | Wing | Wings => 1.25,
        _ => 0.99,
    }
}

/// Lays a picture on the ground.
pub(crate) fn splat(scene: &mut Scene, effect: Effect, centre: Vec2, radius: f32, rotation: f32, colour: Vec4) {
    if let Some(atlas) = scene.sprite_atlas {
        let mut splat = Splat::new(atlas, centre, radius, colour);
        splat.region = effect.region();
        splat.rotation = rotation;
        splat.picture_radius = picture_radius(effect);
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

#[cfg(test)]
mod tests {
    use glam::UVec2;

    use super::*;
    use crate::content::builtin_picture;
    use crate::content::looks::Picture;

    #[test]
    fn no_picture_shows_beyond_the_radius_at_which_its_splat_is_cut() {
        const UNSEEN: u8 = 5;
        let atlas = builtin_picture("effects.png").unwrap();
        let side = atlas.width() as f32;
        for effect in Picture::all() {
            let [left, top, right, bottom] = effect.region().map(|edge| edge * side);
            let (middle, half) = (Vec2::new(left + right, top + bottom) / 2.0, (right - left) / 2.0);
            for (y, x) in (top as u32..bottom as u32).flat_map(|y| (left as u32..right as u32).map(move |x| (y, x))) {
                let is_beyond = (UVec2::new(x, y).as_vec2() + 0.5).distance(middle) > picture_radius(effect) * half;
                let pixel = atlas.pixels()[(y * atlas.width() + x) as usize];
                assert!(!is_beyond || pixel.iter().all(|&channel| channel <= UNSEEN), "{effect:?} at {x}, {y}");
            }
        }
    }
}
