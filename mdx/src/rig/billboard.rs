//! Nodes that turn to the viewer. Their geometry lies in the YZ plane and faces +X.

use glam::{Mat3A, Vec3A};

use crate::Node;

#[derive(Clone, Copy, Debug)]
pub(super) enum Kind {
    Free,
    /// Keeps the axis with this index, and turns only about it.
    Locked(usize),
}

impl Kind {
    pub(super) fn from_flags(flags: u32) -> Option<Self> {
        let locks = [Node::BILLBOARD_LOCK_X, Node::BILLBOARD_LOCK_Y, Node::BILLBOARD_LOCK_Z];
        match flags & Node::BILLBOARD {
            0 => locks.iter().position(|lock| flags & lock != 0).map(Self::Locked),
            _ => Some(Self::Free),
        }
    }

    /// `inherited`, with its scale kept and its rotation replaced. It may be singular.
    pub(super) fn face(self, inherited: &Mat3A, viewer: &Mat3A) -> Mat3A {
        let mut axes = [viewer.x_axis, viewer.y_axis, viewer.z_axis];
        if let Self::Locked(kept) = self {
            let axle = inherited.col(kept).normalize_or(Vec3A::AXES[kept]);
            let toward = viewer.x_axis.reject_from_normalized(axle).normalize_or(axle.any_orthonormal_vector());
            axes = match kept {
                // +X cannot face the viewer here, so +Y does.
                0 => [axle, toward, axle.cross(toward)],
                1 => [toward, axle, toward.cross(axle)],
                _ => [toward, axle.cross(toward), axle],
            };
        }
        let [x, y, z] = std::array::from_fn(|axis| axes[axis] * inherited.col(axis).length());
        Mat3A::from_cols(x, y, z)
    }
}
