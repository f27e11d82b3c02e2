//! What changes with time and is not motion: tints, layers and texture animations.
//!
//! None of these takes part in a cross-fade: a part shows or it does not.

use glam::{Affine2, Mat2, Quat, Vec2, Vec3, Vec3A, Vec4};

use super::curve::Curve;
use super::timeline::{Instant, Timeline};
use crate::{Animated, GeosetAnimation, Layer, Model, TextureAnimation};

/// A layer at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LayerState {
    /// At 0 it is hidden.
    pub alpha: f32,
    /// An index into the model's textures, which may name nothing.
    pub texture: u32,
    /// From stored texture coordinates to those to sample at.
    pub uv: Affine2,
    /// How brightly a Reforged material's emissive texture shines.
    pub emissive_gain: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Looks {
    /// By geoset.
    tints: Vec<Option<Tint>>,
    /// By material, then by layer.
    layers: Vec<Vec<LayerCurves>>,
    scrolls: Vec<Scroll>,
}

#[derive(Clone, Debug)]
pub(super) struct Tint {
    colour: Curve<Vec3A>,
    alpha: Curve<f32>,
}

#[derive(Clone, Debug)]
struct LayerCurves {
    alpha: Curve<f32>,
    texture: Curve<u32>,
    emissive_gain: Curve<f32>,
    scroll: Option<u32>,
}

#[derive(Clone, Debug)]
struct Scroll {
    translation: Curve<Vec3A>,
    rotation: Curve<Quat>,
    scale: Curve<Vec3A>,
}

impl Looks {
    pub(super) fn new(model: &Model, timeline: &Timeline) -> Self {
        let mut tints = vec![None; model.geosets.len()];
        for animation in &model.geoset_animations {
            if let Some(tint @ None) = animation.geoset.and_then(|geoset| tints.get_mut(geoset as usize)) {
                let uses_colour = animation.flags & GeosetAnimation::USES_COLOUR != 0;
                let fixed = if uses_colour { animation.colour.fixed } else { Vec3::ONE };
                *tint = Some(Tint::new(fixed, &animation.colour, alpha_curve(&animation.alpha, timeline), timeline));
            }
        }
        let layer = |layer: &Layer| LayerCurves {
            alpha: alpha_curve(&layer.alpha, timeline),
            texture: Curve::of(&layer.texture, timeline),
            emissive_gain: Curve::of(&layer.emissive_gain, timeline),
            scroll: layer.texture_animation,
        };
        let scroll = |animation: &TextureAnimation| Scroll {
            translation: Curve::new(animation.translation.as_ref(), timeline, Vec3A::ZERO, Vec3A::from),
            rotation: Curve::new(animation.rotation.as_ref(), timeline, Quat::IDENTITY, |turn| turn),
            scale: Curve::new(animation.scale.as_ref(), timeline, Vec3A::ONE, Vec3A::from),
        };
        Self {
            tints,
            layers: model.materials.iter().map(|material| material.layers.iter().map(layer).collect()).collect(),
            scrolls: model.texture_animations.iter().map(scroll).collect(),
        }
    }

    pub(super) fn tint(&self, geoset: usize, now: &Instant) -> Vec4 {
        self.tints.get(geoset).and_then(Option::as_ref).map_or(Vec4::ONE, |tint| tint.sample(now))
    }

    pub(super) fn layer(&self, material: usize, layer: usize, now: &Instant) -> Option<LayerState> {
        let curves = self.layers.get(material)?.get(layer)?;
        let scroll = curves.scroll.and_then(|index| self.scrolls.get(index as usize));
        Some(LayerState {
            alpha: curves.alpha.sample(now),
            texture: curves.texture.sample(now),
            uv: scroll.map_or(Affine2::IDENTITY, |scroll| scroll.sample(now)),
            emissive_gain: curves.emissive_gain.sample(now),
        })
    }
}

impl Tint {
    pub(super) fn new(fixed: Vec3, colour: &Animated<Vec3>, alpha: Curve<f32>, timeline: &Timeline) -> Self {
        let red_first = |blue_first: Vec3| Vec3A::new(blue_first.z, blue_first.y, blue_first.x);
        Self { colour: Curve::new(colour.track.as_ref(), timeline, fixed.into(), red_first), alpha }
    }

    pub(super) fn sample(&self, now: &Instant) -> Vec4 {
        self.colour.sample(now).extend(self.alpha.sample(now))
    }
}

impl Scroll {
    /// The translation comes first; then the rotation and the scale, about the middle of the texture.
    fn sample(&self, now: &Instant) -> Affine2 {
        const MIDDLE: Vec2 = Vec2::splat(0.5);
        let turn = self.rotation.sample(now);
        let about_middle =
            Mat2::from_diagonal(self.scale.sample(now).truncate()) * Mat2::from_angle(2.0 * turn.z.atan2(turn.w));
        Affine2::from_mat2_translation(
            about_middle,
            about_middle * (self.translation.sample(now).truncate() - MIDDLE) + MIDDLE,
        )
    }
}

/// Where an alpha track has no keys the part shows, whatever the fixed value.
fn alpha_curve(alpha: &Animated<f32>, timeline: &Timeline) -> Curve<f32> {
    Curve::new(alpha.track.as_ref(), timeline, if alpha.track.is_some() { 1.0 } else { alpha.fixed }, |alpha| alpha)
}
