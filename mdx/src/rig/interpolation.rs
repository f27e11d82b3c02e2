//! Linear, Hermite and Bézier interpolation of numbers, vectors and rotations.

use glam::{Quat, Vec3A};

use super::quaternion::slerp;

/// The part of a Hermite or Bézier curve between two keys.
#[derive(Clone, Copy)]
pub(super) struct Segment<T> {
    pub start: T,
    pub out_tangent: T,
    pub in_tangent: T,
    pub end: T,
}

pub(super) trait Interpolate: Copy + PartialEq {
    fn linear(start: Self, end: Self, t: f32) -> Self;
    fn hermite(segment: Segment<Self>, t: f32) -> Self;
    fn bezier(segment: Segment<Self>, t: f32) -> Self;

    /// The Hermite tangent that keeps a curve at this value.
    fn flat_hermite_tangent(self) -> Self {
        self
    }
}

macro_rules! interpolate_by_weighted_sum {
    ($($type:ty),*) => {$(
        impl Interpolate for $type {
            fn linear(start: Self, end: Self, t: f32) -> Self {
                start + (end - start) * t
            }

            fn hermite(Segment { start, out_tangent, in_tangent, end }: Segment<Self>, t: f32) -> Self {
                let s = 1.0 - t;
                let eased = Self::linear(start, end, t * t * (3.0 - 2.0 * t));
                eased + out_tangent * (t * s * s) - in_tangent * (t * t * s)
            }

            fn bezier(Segment { start, out_tangent, in_tangent, end }: Segment<Self>, t: f32) -> Self {
                let s = 1.0 - t;
                start * (s * s * s)
                    + out_tangent * (3.0 * t * s * s)
                    + in_tangent * (3.0 * t * t * s)
                    + end * (t * t * t)
            }

            fn flat_hermite_tangent(self) -> Self {
                Self::default()
            }
        }
    )*};
}
interpolate_by_weighted_sum!(f32, Vec3A);

/// An index cannot be blended, so it steps whatever its track declares.
impl Interpolate for u32 {
    fn linear(start: Self, _end: Self, _t: f32) -> Self {
        start
    }

    fn hermite(segment: Segment<Self>, _t: f32) -> Self {
        segment.start
    }

    fn bezier(segment: Segment<Self>, _t: f32) -> Self {
        segment.start
    }
}

/// Rotations use squad for both kinds of curve.
impl Interpolate for Quat {
    #[inline]
    fn linear(start: Self, end: Self, t: f32) -> Self {
        slerp(start, end, t)
    }

    #[inline]
    fn hermite(Segment { start, out_tangent, in_tangent, end }: Segment<Self>, t: f32) -> Self {
        slerp(slerp(start, end, t), slerp(out_tangent, in_tangent, t), 2.0 * t * (1.0 - t))
    }

    fn bezier(segment: Segment<Self>, t: f32) -> Self {
        Self::hermite(segment, t)
    }
}
