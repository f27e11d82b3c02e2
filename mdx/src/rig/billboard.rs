//! Nodes that do not simply follow their parent: billboards, skies, and those with a don't-inherit flag.
//!
//! A billboard's geometry lies in the YZ plane and faces +X.

use glam::{Mat3A, Vec3A};

use crate::Node;

const DONT_INHERIT_FLAGS: u32 = Node::DONT_INHERIT_TRANSLATION | Node::DONT_INHERIT_ROTATION | Node::DONT_INHERIT_SCALE;
const BILLBOARD_FLAGS: u32 = Node::BILLBOARD | Node::BILLBOARD_LOCK_X | Node::BILLBOARD_LOCK_Y | Node::BILLBOARD_LOCK_Z;

/// The flags that change what a node takes from its parent.
#[derive(Clone, Copy, Debug)]
pub(super) struct InheritanceFlags(u32);

impl InheritanceFlags {
    /// Returns `None` for a node that inherits everything.
    pub(super) fn of(flags: u32) -> Option<Self> {
        (flags & (DONT_INHERIT_FLAGS | BILLBOARD_FLAGS | Node::CAMERA_ANCHORED) != 0).then_some(Self(flags))
    }

    pub(super) fn follows_viewer(self) -> bool {
        self.has(Node::CAMERA_ANCHORED)
    }

    fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }

    pub(super) fn inherits_translation(self) -> bool {
        !self.has(Node::DONT_INHERIT_TRANSLATION)
    }

    /// The axes that the node has in place of its `parent`'s, which may be singular.
    #[inline(never)]
    pub(super) fn axes(self, parent: Mat3A, viewer: &Mat3A) -> Mat3A {
        if self.0 & (DONT_INHERIT_FLAGS | BILLBOARD_FLAGS) == 0 {
            return parent;
        }
        let [x, y, z] = if self.has(Node::BILLBOARD) {
            [viewer.x_axis, viewer.y_axis, viewer.z_axis]
        } else {
            self.turn_about_locked_axis(self.inherited_directions(parent), viewer)
        };
        let scale = |axis: Vec3A| if self.has(Node::DONT_INHERIT_SCALE) { 1.0 } else { axis.length() };
        Mat3A::from_cols(x * scale(parent.x_axis), y * scale(parent.y_axis), z * scale(parent.z_axis))
    }

    fn inherited_directions(self, parent: Mat3A) -> [Vec3A; 3] {
        if self.has(Node::DONT_INHERIT_ROTATION) {
            Vec3A::AXES
        } else {
            std::array::from_fn(|axis| parent.col(axis).normalize_or(Vec3A::AXES[axis]))
        }
    }

    /// Turns unit axes toward the viewer, if the node is a billboard with one of them locked.
    fn turn_about_locked_axis(self, [x, y, z]: [Vec3A; 3], viewer: &Mat3A) -> [Vec3A; 3] {
        if self.has(Node::BILLBOARD_LOCK_X) {
            // +X cannot face the viewer here, so +Y does.
            let facing = toward_viewer(x, viewer);
            [x, facing, x.cross(facing)]
        } else if self.has(Node::BILLBOARD_LOCK_Y) {
            let facing = toward_viewer(y, viewer);
            [facing, y, facing.cross(y)]
        } else if self.has(Node::BILLBOARD_LOCK_Z) {
            let facing = toward_viewer(z, viewer);
            [facing, z.cross(facing), z]
        } else {
            [x, y, z]
        }
    }
}

/// The direction nearest to the viewer's that is perpendicular to `locked_axis`.
#[inline(always)]
fn toward_viewer(locked_axis: Vec3A, viewer: &Mat3A) -> Vec3A {
    viewer.x_axis.reject_from_normalized(locked_axis).normalize_or(locked_axis.any_orthonormal_vector())
}
