//! A node's translation, rotation and scale relative to its parent.

use std::convert::identity;

use glam::{Quat, Vec3A};

use super::curve::Curve;
use super::interpolation::Interpolate;
use super::timeline::{SampleTime, Timeline};
use crate::Node;

#[derive(Clone, Debug)]
pub(super) struct TransformCurves {
    translation: Curve<Vec3A>,
    rotation: Curve<Quat>,
    scale: Curve<Vec3A>,
}

/// A part is `None` where it changes nothing, so that a pose can skip its arithmetic.
#[derive(Default)]
pub(super) struct LocalTransform {
    pub translation: Option<Vec3A>,
    pub rotation: Option<Quat>,
    pub scale: Option<Vec3A>,
}

impl TransformCurves {
    /// Returns `None` for a node without tracks.
    pub(super) fn of(node: &Node, timeline: &Timeline) -> Option<Self> {
        if node.translation.is_none() && node.rotation.is_none() && node.scale.is_none() {
            return None;
        }
        Some(Self {
            translation: Curve::new(node.translation.as_ref(), timeline, Vec3A::ZERO, Vec3A::from).fold_constants(),
            rotation: Curve::new(node.rotation.as_ref(), timeline, Quat::IDENTITY, identity).fold_constants(),
            scale: Curve::new(node.scale.as_ref(), timeline, Vec3A::ONE, Vec3A::from).fold_constants(),
        })
    }

    #[inline(always)]
    pub(super) fn sample(&self, now: &SampleTime) -> LocalTransform {
        LocalTransform {
            translation: self.translation.sample_keys(now),
            rotation: self.rotation.sample_keys(now),
            scale: self.scale.sample_keys(now),
        }
    }
}

impl LocalTransform {
    /// Gives `self` at a `weight` of 0, and `other` at 1.
    pub(super) fn blend(self, other: Self, weight: f32) -> Self {
        Self {
            translation: blend_part(self.translation, other.translation, Vec3A::ZERO, weight),
            rotation: blend_part(self.rotation, other.rotation, Quat::IDENTITY, weight),
            scale: blend_part(self.scale, other.scale, Vec3A::ONE, weight),
        }
    }
}

fn blend_part<T: Interpolate>(a: Option<T>, b: Option<T>, neutral: T, weight: f32) -> Option<T> {
    (a.is_some() || b.is_some()).then(|| T::linear(a.unwrap_or(neutral), b.unwrap_or(neutral), weight))
}
