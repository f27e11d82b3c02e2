//! A model's own lights.

use glam::{Affine3A, Vec3, Vec3A};

use super::curve::Curve;
use super::hierarchy::Hierarchy;
use super::timeline::{SampleTime, Timeline};
use super::tint::colour_curve;
use crate::Light;

// Values of `Light::kind`. Any other is omnidirectional.
const DIRECTIONAL: u32 = 1;
const AMBIENT: u32 = 2;

/// Where a light comes from, in model space.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum LightSource {
    /// It shines all round.
    Point {
        /// Where it is.
        position: Vec3,
        /// The distance at which it has faded to nothing.
        reach: f32,
    },
    /// It shines from afar, from this direction.
    Direction(Vec3),
    /// It has only its ambient part.
    Ambient,
}

/// The animated values of a light at one moment. Its colours are multiplied by their intensities, and may be far above 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LightState {
    /// Where it comes from.
    pub source: LightSource,
    /// What it gives to the surfaces that face it.
    pub colour: Vec3,
    /// What it gives to all surfaces alike.
    pub ambient: Vec3,
}

#[derive(Clone, Debug)]
pub(super) struct LightCurves {
    pub slot: usize,
    kind: u32,
    visibility: Curve<f32>,
    reach: Curve<f32>,
    colour: Curve<Vec3A>,
    intensity: Curve<f32>,
    ambient_colour: Curve<Vec3A>,
    ambient_intensity: Curve<f32>,
}

impl LightCurves {
    pub(super) fn new(light: &Light, hierarchy: &Hierarchy, timeline: &Timeline) -> Self {
        Self {
            slot: hierarchy.slot_of(&light.node),
            kind: light.kind,
            visibility: Curve::visibility(light.visibility.as_ref(), timeline),
            reach: Curve::of(&light.attenuation_end, timeline),
            colour: colour_curve(light.colour.track.as_ref(), light.colour.fixed, timeline),
            intensity: Curve::of(&light.intensity, timeline),
            ambient_colour: colour_curve(light.ambient_colour.track.as_ref(), light.ambient_colour.fixed, timeline),
            ambient_intensity: Curve::of(&light.ambient_intensity, timeline),
        }
    }

    /// Returns `None` while it is off.
    pub(super) fn sample(&self, now: &SampleTime, node_to_model: Affine3A) -> Option<LightState> {
        let source = match self.kind {
            DIRECTIONAL => LightSource::Direction(node_to_model.z_axis.normalize_or(Vec3A::Z).into()),
            AMBIENT => LightSource::Ambient,
            _ => LightSource::Point { position: node_to_model.translation.into(), reach: self.reach.sample(now) },
        };
        (self.visibility.sample(now) > 0.0).then(|| LightState {
            source,
            colour: (self.colour.sample(now) * self.intensity.sample(now)).into(),
            ambient: (self.ambient_colour.sample(now) * self.ambient_intensity.sample(now)).into(),
        })
    }
}
