//! The interpolations, for numbers, vectors and rotations.

use glam::{Mat3A, Quat, Vec3A, Vec4, Vec4Swizzles};

/// The curves take a key, its out tangent, the next key's in tangent and that key.
pub(super) trait Mix: Copy + PartialEq {
    fn linear(a: Self, b: Self, t: f32) -> Self;
    fn hermite(controls: [Self; 4], t: f32) -> Self;
    fn bezier(controls: [Self; 4], t: f32) -> Self;

    /// The Hermite tangent that keeps a curve at this value.
    fn level_slope(self) -> Self {
        self
    }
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

            fn level_slope(self) -> Self {
                Self::default()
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
    #[inline]
    fn linear(a: Self, b: Self, t: f32) -> Self {
        slerp(a, b, t)
    }

    #[inline]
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
#[inline(always)]
pub(super) fn slerp(a: Quat, b: Quat, t: f32) -> Quat {
    /// Keys are nearly always within these 50°, where two terms are enough.
    const NEAR: f32 = -0.1;

    let (a, b) = (Vec4::from(a), Vec4::from(b));
    let cos = a.dot(b);
    let (x, shares) = (cos.abs() - 1.0, Vec4::new(1.0 - t, t, 0.0, 0.0));
    let x = if x < 0.0 { x } else { 0.0 };
    let weights = if x > NEAR { series::<2>(shares, x, 1.02) } else { series::<8>(shares, x, 1.852_981_1) };
    Quat::from_vec4(a * weights.xxxx() + b * weights.y.copysign(cos))
}

/// Enlarging the last term by `tail` stands in for all those left out.
#[inline(always)]
fn series<const TERMS: usize>(shares: Vec4, x: f32, tail: f32) -> Vec4 {
    let (squares, mut sum) = (shares * shares, Vec4::ONE);
    for term in (1..=TERMS).rev() {
        let n = term as f32;
        let scale = if term == TERMS { tail } else { 1.0 } / (2.0 * n + 1.0);
        sum = Vec4::ONE + (squares * (scale / n) - Vec4::splat(scale * n)) * x * sum;
    }
    shares * sum
}

/// `axes * Mat3A::from_quat(turn)`, without leaving the vector registers.
///
/// Quaternions are used as stored, of unit length or not, as the established viewers use them.
#[inline(always)]
pub(super) fn turned(axes: &Mat3A, turn: Quat) -> Mat3A {
    let (turn, doubled) = (Vec4::from(turn), Vec4::from(turn) * 2.0);
    let (squares, crossed, spun) = (turn * doubled, turn.yzxw() * doubled.zxyw(), turn * doubled.wwww());
    let (diagonal, plus, minus) = (Vec4::ONE - squares.yzxw() - squares.zxyw(), crossed + spun, crossed - spun);
    let column = |x: Vec4, y: Vec4, z: Vec4| {
        axes.x_axis * Vec3A::from_vec4(x) + axes.y_axis * Vec3A::from_vec4(y) + axes.z_axis * Vec3A::from_vec4(z)
    };
    Mat3A::from_cols(
        column(diagonal.xxxx(), plus.zzzz(), minus.yyyy()),
        column(minus.zzzz(), diagonal.yyyy(), plus.xxxx()),
        column(plus.yyyy(), minus.xxxx(), diagonal.zzzz()),
    )
}

#[cfg(test)]
mod tests {
    use glam::{DQuat, DVec3};

    use super::*;

    #[test]
    fn turning_axes_is_multiplying_them_by_the_quaternions_matrix() {
        let (axes, turn) = (
            Mat3A::from_cols_array(&[1.0, 2.0, 3.0, -4.0, 5.0, 6.0, 7.0, 8.0, -9.0]),
            Quat::from_xyzw(0.1, -0.5, 0.3, 0.7),
        );
        assert!(turned(&axes, turn).abs_diff_eq(axes * Mat3A::from_quat(turn), 1e-5));
    }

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
