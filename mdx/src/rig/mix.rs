//! The interpolations, for numbers, vectors and rotations.

use glam::{Quat, Vec3A, Vec4};

/// The curves take a key, its out tangent, the next key's in tangent and that key.
pub(super) trait Mix: Copy {
    fn linear(a: Self, b: Self, t: f32) -> Self;
    fn hermite(controls: [Self; 4], t: f32) -> Self;
    fn bezier(controls: [Self; 4], t: f32) -> Self;
}

macro_rules! mix_by_weights {
    ($($type:ty),*) => {$(
        impl Mix for $type {
            fn linear(a: Self, b: Self, t: f32) -> Self {
                a + (b - a) * t
            }

            fn hermite([a, leaving, arriving, b]: [Self; 4], t: f32) -> Self {
                let s = 1.0 - t;
                Self::linear(a, b, t * t * (3.0 - 2.0 * t)) + leaving * (t * s * s) - arriving * (t * t * s)
            }

            fn bezier([a, leaving, arriving, b]: [Self; 4], t: f32) -> Self {
                let s = 1.0 - t;
                a * (s * s * s) + leaving * (3.0 * t * s * s) + arriving * (3.0 * t * t * s) + b * (t * t * t)
            }
        }
    )*};
}
mix_by_weights!(f32, Vec3A);

/// An index cannot be blended, so it steps whatever its track declares.
impl Mix for u32 {
    fn linear(a: Self, _: Self, _: f32) -> Self {
        a
    }

    fn hermite([a, ..]: [Self; 4], _: f32) -> Self {
        a
    }

    fn bezier([a, ..]: [Self; 4], _: f32) -> Self {
        a
    }
}

impl Mix for Quat {
    fn linear(a: Self, b: Self, t: f32) -> Self {
        slerp(a, b, t)
    }

    fn hermite([a, leaving, arriving, b]: [Self; 4], t: f32) -> Self {
        slerp(slerp(a, b, t), slerp(leaving, arriving, t), 2.0 * t * (1.0 - t))
    }

    fn bezier(controls: [Self; 4], t: f32) -> Self {
        Self::hermite(controls, t)
    }
}

/// Slerp the short way, without trigonometry or normalising.
///
/// The weight sin(tθ) / sin θ is a power series in cos θ - 1 (David Eberly, "A Fast and Accurate
/// Algorithm for Computing SLERP"). Both weights are summed at once, in two lanes.
#[inline]
pub(super) fn slerp(a: Quat, b: Quat, t: f32) -> Quat {
    const TERMS: usize = 8;
    /// Enlarging the last term by this stands in for all those left out.
    const TAIL: f32 = 1.852_981_1;

    let (a, b) = (Vec4::from(a), Vec4::from(b));
    let cos = a.dot(b);
    let x = cos.abs().min(1.0) - 1.0;
    let shares = Vec4::new(1.0 - t, t, 0.0, 0.0);
    let squares = shares * shares;
    let mut sum = Vec4::ONE;
    for term in (1..=TERMS).rev() {
        let n = term as f32;
        let scale = if term == TERMS { TAIL } else { 1.0 } / (2.0 * n + 1.0);
        sum = Vec4::ONE + (squares * (scale / n) - Vec4::splat(scale * n)) * x * sum;
    }
    let weights = shares * sum;
    Quat::from_vec4(a * weights.x + b * weights.y.copysign(cos))
}

#[cfg(test)]
mod tests {
    use glam::{DQuat, DVec3};

    use super::*;

    #[test]
    fn slerp_is_within_a_hundredth_of_a_degree_at_any_angle() {
        let start = DQuat::from_rotation_x(0.7);
        let axis = DVec3::new(1.0, -2.0, 3.0).normalize();
        for degrees in (-179..=179).map(f64::from) {
            for t in (0..=16).map(|step| f64::from(step) / 16.0) {
                let turned = |share: f64| start * DQuat::from_axis_angle(axis, degrees.to_radians() * share);
                // Negated, it is the same rotation, and must be reached the same short way.
                let got = slerp(start.as_quat(), -turned(1.0).as_quat(), t as f32).as_dquat();
                let error = 2.0 * (got - turned(t)).length().to_degrees();
                assert!(error < 0.01, "{error}° off at {t} of {degrees}°");
            }
        }
    }
}
