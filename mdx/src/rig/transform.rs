//! How one node moves against its parent.

use glam::{Quat, Vec3A};

use super::curve::Curve;
use super::interpolation::Mix;
use super::timeline::{Instant, Timeline};
use crate::Node;

#[derive(Clone, Debug)]
pub(super) struct Motion {
    translation: Curve<Vec3A>,
    rotation: Curve<Quat>,
    scale: Curve<Vec3A>,
}

/// Each is `None` where it changes nothing, so that a pose can skip its arithmetic.
#[derive(Default)]
pub(super) struct Local {
    pub offset: Option<Vec3A>,
    pub turn: Option<Quat>,
    pub scale: Option<Vec3A>,
}

impl Motion {
    pub(super) fn new(node: &Node, timeline: &Timeline) -> Option<Self> {
        (node.translation.is_some() || node.rotation.is_some() || node.scale.is_some()).then(|| Self {
            translation: Curve::new(node.translation.as_ref(), timeline, Vec3A::ZERO, Vec3A::from).folded(),
            rotation: Curve::new(node.rotation.as_ref(), timeline, Quat::IDENTITY, |turn| turn).folded(),
            scale: Curve::new(node.scale.as_ref(), timeline, Vec3A::ONE, Vec3A::from).folded(),
        })
    }

    #[inline(always)]
    pub(super) fn sample(&self, now: &Instant) -> Local {
        Local { offset: self.translation.keyed(now), turn: self.rotation.keyed(now), scale: self.scale.keyed(now) }
    }
}

impl Local {
    pub(super) fn blend(self, other: Self, weight: f32) -> Self {
        fn mix<T: Mix>(a: Option<T>, b: Option<T>, neutral: T, weight: f32) -> Option<T> {
            a.or(b).map(|_| T::linear(a.unwrap_or(neutral), b.unwrap_or(neutral), weight))
        }
        Self {
            offset: mix(self.offset, other.offset, Vec3A::ZERO, weight),
            turn: mix(self.turn, other.turn, Quat::IDENTITY, weight),
            scale: mix(self.scale, other.scale, Vec3A::ONE, weight),
        }
    }
}
