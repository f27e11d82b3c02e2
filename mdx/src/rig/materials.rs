//! The animation of material layers and of their texture coordinates.
//!
//! Neither takes part in a cross-fade: a layer shows or it does not.

use std::convert::identity;

use glam::{Affine2, Mat2, Quat, Vec2, Vec3A};

use super::curve::Curve;
use super::timeline::{SampleTime, Timeline};
use crate::{Layer, Material, Model, TextureAnimation};

/// The animated values of a layer at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LayerState {
    /// The layer's opacity. At 0 it is hidden.
    pub alpha: f32,
    /// An index into the model's textures, which may name nothing.
    pub texture: u32,
    /// The transform from stored texture coordinates to those to sample at.
    pub uv: Affine2,
    /// How brightly a Reforged material's emissive texture shines.
    pub emissive_gain: f32,
}

#[derive(Clone, Debug)]
pub(super) struct MaterialCurves {
    /// Indexed by material, then by layer.
    layers: Vec<Vec<LayerCurves>>,
    texture_animations: Vec<UvCurves>,
}

#[derive(Clone, Debug)]
struct LayerCurves {
    alpha: Curve<f32>,
    texture: Curve<u32>,
    emissive_gain: Curve<f32>,
    texture_animation: Option<u32>,
}

#[derive(Clone, Debug)]
struct UvCurves {
    translation: Curve<Vec3A>,
    rotation: Curve<Quat>,
    scale: Curve<Vec3A>,
}

impl MaterialCurves {
    pub(super) fn new(model: &Model, timeline: &Timeline) -> Self {
        let layers_of =
            |material: &Material| material.layers.iter().map(|layer| LayerCurves::new(layer, timeline)).collect();
        let texture_animations = model.texture_animations.iter().map(|animation| UvCurves::new(animation, timeline));
        Self {
            layers: model.materials.iter().map(layers_of).collect(),
            texture_animations: texture_animations.collect(),
        }
    }

    pub(super) fn sample(&self, material: usize, layer: usize, now: &SampleTime) -> Option<LayerState> {
        let curves = self.layers.get(material)?.get(layer)?;
        let uv_curves = curves.texture_animation.and_then(|index| self.texture_animations.get(index as usize));
        Some(LayerState {
            alpha: curves.alpha.sample(now),
            texture: curves.texture.sample(now),
            uv: uv_curves.map_or(Affine2::IDENTITY, |curves| curves.sample(now)),
            emissive_gain: curves.emissive_gain.sample(now),
        })
    }
}

impl LayerCurves {
    fn new(layer: &Layer, timeline: &Timeline) -> Self {
        Self {
            alpha: Curve::alpha(&layer.alpha, timeline),
            texture: Curve::of(&layer.texture, timeline),
            emissive_gain: Curve::of(&layer.emissive_gain, timeline),
            texture_animation: layer.texture_animation,
        }
    }
}

impl UvCurves {
    fn new(animation: &TextureAnimation, timeline: &Timeline) -> Self {
        Self {
            translation: Curve::new(animation.translation.as_ref(), timeline, Vec3A::ZERO, Vec3A::from),
            rotation: Curve::new(animation.rotation.as_ref(), timeline, Quat::IDENTITY, identity),
            scale: Curve::new(animation.scale.as_ref(), timeline, Vec3A::ONE, Vec3A::from),
        }
    }

    /// The translation comes first; then the rotation and the scale, about the centre of the texture.
    fn sample(&self, now: &SampleTime) -> Affine2 {
        const CENTRE: Vec2 = Vec2::splat(0.5);
        let translation = self.translation.sample(now).truncate();
        let rotation = self.rotation.sample(now);
        let angle = 2.0 * rotation.z.atan2(rotation.w);
        let about_centre = Mat2::from_diagonal(self.scale.sample(now).truncate()) * Mat2::from_angle(angle);
        Affine2::from_mat2_translation(about_centre, about_centre * (translation - CENTRE) + CENTRE)
    }
}
