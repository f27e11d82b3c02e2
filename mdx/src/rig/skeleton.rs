//! A model's nodes as joints, and the pass that takes their local transforms to model space.

use std::sync::OnceLock;

use glam::{Affine3A, Mat3A, Quat, Vec3, Vec3A};

use super::billboard::InheritanceFlags;
use super::clip::Clip;
use super::hierarchy::Hierarchy;
use super::pose::Pose;
use super::quaternion::rotate_axes;
use super::timeline::{Moment, Playhead, SampleTime, Timeline};
use super::transform::{Locals, ROTATION, SCALE, TRANSLATION, TransformCurves};
use crate::Node;

/// Sequences may overlap, so without a bound their clips could hold each key many times. A joint counts as a key in each.
const MAX_PACKED_KEYS: usize = 1 << 19;

#[derive(Clone, Debug)]
pub(super) struct Skeleton {
    /// Each joint comes after its parent. Joint `n` has slot `n + 1` in a pose.
    joints: Vec<Joint>,
    /// Many joints only follow their parent, and have none.
    curves: Vec<TransformCurves>,
    /// Most sequences never play, so each is packed when it first does.
    clips: Vec<OnceLock<Clip>>,
    /// For the rest pose, and the sequences that have no clip.
    unpacked: Clip,
}

#[derive(Clone, Debug)]
struct Joint {
    id: Option<u32>,
    parent_slot: usize,
    pivot: Vec3A,
    inheritance: Option<InheritanceFlags>,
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
            }
        });
        let sorted = hierarchy.sorted.iter().enumerate();
        let curves = Vec::from_iter(
            sorted.filter_map(|(joint, sorted)| TransformCurves::of(joint, nodes[sorted.index], timeline)),
        );
        let mut packed_keys = 0;
        let fitting = (0..timeline.sequences.len()).take_while(|&sequence| {
            packed_keys += nodes.len() + curves.iter().map(|curves| curves.key_count(sequence)).sum::<usize>();
            packed_keys <= MAX_PACKED_KEYS
        });
        let clips = vec![OnceLock::new(); fitting.count()];
        Self { joints: joints.collect(), unpacked: Clip::unpacked(nodes.len(), &curves), curves, clips }
    }

    pub(super) fn joint_count(&self) -> usize {
        self.joints.len()
    }

    pub(super) fn pose(&self, timeline: &Timeline, moment: &Moment, viewer: &Affine3A, pose: &mut Pose) {
        let sample = |playhead: Playhead, locals: &mut Locals| {
            let now = timeline.resolve(playhead, moment.global_ms);
            self.clip(&now).sample(&self.curves, &now, locals);
        };
        let [playing, fading, earlier] = &mut pose.locals;
        sample(moment.playing, playing);
        if let Some((playhead, weight)) = moment.fading {
            sample(playhead, fading);
            if let Some((playhead, share)) = moment.fading_earlier {
                sample(playhead, earlier);
                fading.blend(earlier, share);
            }
            playing.blend(fading, weight);
        }
        pose.matrices.resize(self.joints.len() + 1, Affine3A::IDENTITY);
        self.local_to_model(playing, viewer, &mut pose.matrices);
    }

    fn clip(&self, now: &SampleTime) -> &Clip {
        let Some(clip) = self.clips.get(now.sequence) else { return &self.unpacked };
        clip.get_or_init(|| {
            let start = SampleTime { time: now.time - i64::from(now.offset), offset: 0, ..*now };
            Clip::new(self.joints.len(), &self.curves, &start)
        })
    }

    fn local_to_model(&self, locals: &Locals, viewer: &Affine3A, matrices: &mut [Affine3A]) {
        let locals = locals.moved.iter().zip(&locals.parts);
        for (index, (joint, (moved, parts))) in self.joints.iter().zip(locals).enumerate() {
            let mut matrix = matrices[joint.parent_slot];
            if !moved.is_empty() || joint.inheritance.is_some() {
                let mut local_position = joint.pivot;
                if moved.has(TRANSLATION) {
                    local_position += Vec3A::from_vec4(parts[TRANSLATION]);
                }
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
                if moved.has(ROTATION) {
                    *axes = rotate_axes(axes, Quat::from_vec4(parts[ROTATION]));
                }
                if moved.has(SCALE) {
                    let scale = parts[SCALE];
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
