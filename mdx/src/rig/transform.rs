//! Nodes' translations, rotations and scales relative to their parents.

use std::convert::identity;

use glam::{Quat, Vec3A, Vec4};

use super::curve::Curve;
use super::interpolation::Interpolate;
use super::timeline::Timeline;
use crate::Node;

// The parts of a transform.
pub(super) const TRANSLATION: usize = 0;
pub(super) const ROTATION: usize = 1;
pub(super) const SCALE: usize = 2;
pub(super) const PARTS: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct TransformCurves {
    pub joint: usize,
    pub translation: Curve<Vec3A>,
    pub rotation: Curve<Quat>,
    pub scale: Curve<Vec3A>,
}

impl TransformCurves {
    /// Returns `None` for a node without tracks.
    pub(super) fn of(joint: usize, node: &Node, timeline: &Timeline) -> Option<Self> {
        if node.translation.is_none() && node.rotation.is_none() && node.scale.is_none() {
            return None;
        }
        Some(Self {
            joint,
            translation: Curve::new(node.translation.as_ref(), timeline, Vec3A::ZERO, Vec3A::from).fold_constants(),
            rotation: Curve::new(node.rotation.as_ref(), timeline, Quat::IDENTITY, identity).fold_constants(),
            scale: Curve::new(node.scale.as_ref(), timeline, Vec3A::ONE, Vec3A::from).fold_constants(),
        })
    }

    /// How many keys there are to pack for `sequence`.
    pub(super) fn key_count(&self, sequence: usize) -> usize {
        let Self { translation, rotation, scale, .. } = self;
        [translation.key_count(sequence), rotation.key_count(sequence), scale.key_count(sequence)]
            .into_iter()
            .flatten()
            .sum()
    }
}

/// The parts of a joint's transform that change anything, a bit for each. A pose skips the arithmetic of the others.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PartSet(u8);

impl PartSet {
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn has(self, part: usize) -> bool {
        self.0 & 1 << part != 0
    }

    pub(super) fn insert(&mut self, part: usize) {
        self.0 |= 1 << part;
    }
}

/// The local transform of every joint.
#[derive(Clone, Debug, Default)]
pub(super) struct Locals {
    pub moved: Vec<PartSet>,
    /// A part that has not moved holds whatever it last did.
    pub parts: Vec<[Vec4; PARTS]>,
}

impl Locals {
    /// Leaves `self` as it is at a `weight` of 0, and makes it `other` at 1.
    pub(super) fn blend(&mut self, other: &Self, weight: f32) {
        let theirs = other.moved.iter().zip(&other.parts);
        for ((moved, parts), (other_moved, other_parts)) in self.moved.iter_mut().zip(&mut self.parts).zip(theirs) {
            let mut blend = |part: usize, neutral: Vec4, mix: fn(Vec4, Vec4, f32) -> Vec4| {
                if moved.has(part) || other_moved.has(part) {
                    let from = if moved.has(part) { parts[part] } else { neutral };
                    let to = if other_moved.has(part) { other_parts[part] } else { neutral };
                    parts[part] = mix(from, to, weight);
                    moved.insert(part);
                }
            };
            blend(TRANSLATION, Vec4::ZERO, Vec4::lerp);
            blend(ROTATION, Vec4::W, |from, to, t| Quat::linear(Quat::from_vec4(from), Quat::from_vec4(to), t).into());
            blend(SCALE, Vec4::ONE, Vec4::lerp);
        }
    }
}
