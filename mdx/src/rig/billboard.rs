//! Nodes that do not simply follow their parent: billboards, and those with a don't-inherit flag.
//!
//! A billboard's geometry lies in the YZ plane and faces +X.

use glam::{Mat3A, Vec3A};

use crate::Node;

const LOCKS: [u32; 3] = [Node::BILLBOARD_LOCK_X, Node::BILLBOARD_LOCK_Y, Node::BILLBOARD_LOCK_Z];

/// The flags of a node that has any of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Detachment(u32);

impl Detachment {
    pub(super) fn from_flags(flags: u32) -> Option<Self> {
        (flags & 0x7f != 0).then_some(Self(flags))
    }

    fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }

    pub(super) fn keeps_its_place(self) -> bool {
        self.has(Node::DONT_INHERIT_TRANSLATION)
    }

    /// What the node takes from `inherited`, which may be singular.
    #[inline(never)]
    pub(super) fn axes(self, inherited: Mat3A, viewer: &Mat3A) -> Mat3A {
        let mut axes: [Vec3A; 3] = std::array::from_fn(|axis| inherited.col(axis).normalize_or(Vec3A::AXES[axis]));
        if self.has(Node::DONT_INHERIT_ROTATION) {
            axes = Vec3A::AXES;
        }
        if self.has(Node::BILLBOARD) {
            axes = [viewer.x_axis, viewer.y_axis, viewer.z_axis];
        } else if let Some(kept) = LOCKS.iter().position(|&lock| self.has(lock)) {
            let axle = axes[kept];
            let toward = viewer.x_axis.reject_from_normalized(axle).normalize_or(axle.any_orthonormal_vector());
            axes = match kept {
                // +X cannot face the viewer here, so +Y does.
                0 => [axle, toward, axle.cross(toward)],
                1 => [toward, axle, toward.cross(axle)],
                _ => [toward, axle.cross(toward), axle],
            };
        }
        let scale = |axis: usize| if self.has(Node::DONT_INHERIT_SCALE) { 1.0 } else { inherited.col(axis).length() };
        let [x, y, z] = std::array::from_fn(|axis| axes[axis] * scale(axis));
        Mat3A::from_cols(x, y, z)
    }
}
