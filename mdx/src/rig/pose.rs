//! The result of posing a rig.

use glam::Affine3A;

use super::transform::Locals;

/// The slot of a pose that always holds the identity, for roots and dangling ids to point at.
pub(super) const ROOT_SLOT: usize = 0;

/// The model-space matrix of every node. Keep one and reuse it: it allocates only to grow.
#[derive(Clone, Debug, Default)]
pub struct Pose {
    /// Indexed by slot: the identity, and then one matrix for each joint.
    pub(super) matrices: Vec<Affine3A>,
    /// Scratch for the playing sequence, and for the two that may be fading out.
    pub(super) locals: [Locals; 3],
}

impl Pose {
    #[inline]
    pub(super) fn matrix(&self, slot: usize) -> Affine3A {
        *self.matrices.get(slot).unwrap_or(&Affine3A::IDENTITY)
    }
}
