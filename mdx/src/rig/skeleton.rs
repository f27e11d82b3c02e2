//! A model's nodes as joints, and the pass that takes their local transforms to model space.

use glam::{Affine3A, Mat3A, Vec3, Vec3A};

use super::billboard::InheritanceFlags;
use super::hierarchy::Hierarchy;
use super::pose::Pose;
use super::quaternion::rotate_axes;
use super::timeline::{Moment, Timeline};
use super::transform::{LocalTransform, TransformCurves};
use crate::Node;

#[derive(Clone, Debug)]
pub(super) struct Skeleton {
    /// Each joint comes after its parent. Joint `n` has slot `n + 1` in a pose.
    joints: Vec<Joint>,
}

#[derive(Clone, Debug)]
struct Joint {
    id: Option<u32>,
    parent_slot: usize,
    pivot: Vec3A,
    inheritance: Option<InheritanceFlags>,
    /// Many nodes only follow their parent, and have no curves.
    curves: Option<TransformCurves>,
}

impl Skeleton {
    pub(super) fn new(nodes: &[&Node], pivots: &[Vec3], hierarchy: &Hierarchy, timeline: &Timeline) -> Self {
        // A node under one that follows the viewer does so already.
        let mut slot_follows_viewer = vec![false];
        let joints = hierarchy.sorted.iter().map(|sorted| {
            let node = nodes[sorted.index];
            let is_carried = slot_follows_viewer[sorted.parent_slot];
            slot_follows_viewer.push(is_carried || node.flags & Node::CAMERA_ANCHORED != 0);
            let flags = if is_carried { node.flags & !Node::CAMERA_ANCHORED } else { node.flags };
            let pivot = node.id.and_then(|id| pivots.get(id as usize));
            Joint {
                id: node.id,
                parent_slot: sorted.parent_slot,
                pivot: pivot.map_or(Vec3A::ZERO, |&pivot| pivot.into()),
                inheritance: InheritanceFlags::of(flags),
                curves: TransformCurves::of(node, timeline),
            }
        });
        Self { joints: joints.collect() }
    }

    pub(super) fn joint_count(&self) -> usize {
        self.joints.len()
    }

    pub(super) fn pose(&self, timeline: &Timeline, moment: &Moment, viewer: &Affine3A, pose: &mut Pose) {
        let now = timeline.now(moment);
        pose.matrices.resize(self.joints.len() + 1, Affine3A::IDENTITY);
        // Two copies of the loop, so that the usual one pays nothing for cross-fades.
        match moment.fading {
            None => self.local_to_model(viewer, &mut pose.matrices, |curves| curves.sample(&now)),
            Some((playhead, weight)) => {
                let fading = timeline.resolve(playhead, moment.global_ms);
                let earlier = moment.fading_earlier.map(|(at, share)| (timeline.resolve(at, moment.global_ms), share));
                self.local_to_model(viewer, &mut pose.matrices, |curves| {
                    let faded = match earlier {
                        Some((earlier, share)) => curves.sample(&fading).blend(curves.sample(&earlier), share),
                        None => curves.sample(&fading),
                    };
                    curves.sample(&now).blend(faded, weight)
                });
            }
        }
    }

    fn local_to_model(
        &self,
        viewer: &Affine3A,
        matrices: &mut [Affine3A],
        sample: impl Fn(&TransformCurves) -> LocalTransform,
    ) {
        for (index, joint) in self.joints.iter().enumerate() {
            let LocalTransform { translation, rotation, scale } =
                joint.curves.as_ref().map_or(LocalTransform::default(), &sample);
            let mut matrix = matrices[joint.parent_slot];
            if translation.is_some() || rotation.is_some() || scale.is_some() || joint.inheritance.is_some() {
                let local_position = joint.pivot + translation.unwrap_or_default();
                let mut position = matrix.transform_point3a(local_position);
                if let Some(inheritance) = joint.inheritance {
                    matrix.matrix3 = inheritance.axes(matrix.matrix3, &viewer.matrix3);
                    if !inheritance.inherits_translation() {
                        position = local_position;
                    }
                    if inheritance.follows_viewer() {
                        position += viewer.translation;
                    }
                }
                let axes = &mut matrix.matrix3;
                if let Some(rotation) = rotation {
                    *axes = rotate_axes(axes, rotation);
                }
                if let Some(scale) = scale {
                    *axes = Mat3A::from_cols(axes.x_axis * scale.x, axes.y_axis * scale.y, axes.z_axis * scale.z);
                }
                matrix.translation = position - *axes * joint.pivot;
            }
            matrices[index + 1] = matrix;
        }
    }

    pub(super) fn pivots<'a>(&'a self, pose: &'a Pose) -> impl Iterator<Item = (u32, Vec3)> + 'a {
        let posed = self.joints.iter().zip(pose.matrices.iter().skip(1));
        posed.filter_map(|(joint, matrix)| Some((joint.id?, matrix.transform_point3a(joint.pivot).into())))
    }

    /// The transform from a node's own space, whose origin is its pivot, to the model's.
    pub(super) fn node_to_model(&self, slot: usize, pose: &Pose) -> Affine3A {
        let pivot = slot.checked_sub(1).map_or(Vec3A::ZERO, |index| self.joints[index].pivot);
        pose.matrix(slot) * Affine3A::from_translation(pivot.into())
    }
}
