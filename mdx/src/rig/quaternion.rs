//! The two quaternion operations that most of a pose's time goes to, in forms that are cheaper than glam's.

use glam::{Mat3A, Quat, Vec3A, Vec4, Vec4Swizzles};

/// Slerps the short way, without trigonometry or normalising.
///
/// The weight sin(tθ) / sin θ is a power series in x = cos θ - 1 (David Eberly, "A Fast and Accurate
/// Algorithm for Computing SLERP"). Both weights are summed at once, in two lanes.
#[inline(always)]
pub(super) fn slerp(a: Quat, b: Quat, t: f32) -> Quat {
    /// The x of keys that are 50° apart. Nearly all are closer, and then two terms are enough.
    const SMALL_ANGLE_X: f32 = -0.1;
    const TWO_TERM_CORRECTION: f32 = 1.02;
    const EIGHT_TERM_CORRECTION: f32 = 1.852_981_1;

    let a = Vec4::from(a);
    let b = Vec4::from(b);
    let cos = a.dot(b);
    let x = cos.abs() - 1.0;
    let x = if x < 0.0 { x } else { 0.0 };
    let linear_weights = Vec4::new(1.0 - t, t, 0.0, 0.0);
    let weights = if x > SMALL_ANGLE_X {
        slerp_weights::<2>(linear_weights, x, TWO_TERM_CORRECTION)
    } else {
        slerp_weights::<8>(linear_weights, x, EIGHT_TERM_CORRECTION)
    };
    Quat::from_vec4(a * weights.xxxx() + b * weights.y.copysign(cos))
}

/// Sums the series. Scaling its last term by `correction` stands in for all those left out.
#[inline(always)]
fn slerp_weights<const TERMS: usize>(linear_weights: Vec4, x: f32, correction: f32) -> Vec4 {
    let squares = linear_weights * linear_weights;
    let mut sum = Vec4::ONE;
    for term in (1..=TERMS).rev() {
        let n = term as f32;
        let numerator = if term == TERMS { correction } else { 1.0 };
        let scale = numerator / (2.0 * n + 1.0);
        sum = Vec4::ONE + (squares * (scale / n) - Vec4::splat(scale * n)) * x * sum;
    }
    linear_weights * sum
}

/// Computes `axes * Mat3A::from_quat(rotation)` without leaving the vector registers.
///
/// Quaternions are used as stored, of unit length or not, as the established viewers use them.
#[inline(always)]
pub(super) fn rotate_axes(axes: &Mat3A, rotation: Quat) -> Mat3A {
    let q = Vec4::from(rotation);
    let doubled = q * 2.0;
    let squares = q * doubled; // 2xx, 2yy, 2zz
    let products = q.yzxw() * doubled.zxyw(); // 2yz, 2zx, 2xy
    let w_products = q * doubled.wwww(); // 2xw, 2yw, 2zw

    // These three hold the nine elements of the rotation's matrix.
    let diagonal = Vec4::ONE - squares.yzxw() - squares.zxyw();
    let sums = products + w_products;
    let differences = products - w_products;
    let column = |x: Vec4, y: Vec4, z: Vec4| {
        axes.x_axis * Vec3A::from_vec4(x) + axes.y_axis * Vec3A::from_vec4(y) + axes.z_axis * Vec3A::from_vec4(z)
    };
    Mat3A::from_cols(
        column(diagonal.xxxx(), sums.zzzz(), differences.yyyy()),
        column(differences.zzzz(), diagonal.yyyy(), sums.xxxx()),
        column(sums.yyyy(), differences.xxxx(), diagonal.zzzz()),
    )
}

#[cfg(test)]
mod tests {
    use glam::{DQuat, DVec3};

    use super::*;

    #[test]
    fn rotating_axes_is_multiplying_them_by_the_quaternions_matrix() {
        let axes = Mat3A::from_cols_array(&[1.0, 2.0, 3.0, -4.0, 5.0, 6.0, 7.0, 8.0, -9.0]);
        let rotation = Quat::from_xyzw(0.1, -0.5, 0.3, 0.7);
        assert!(rotate_axes(&axes, rotation).abs_diff_eq(axes * Mat3A::from_quat(rotation), 1e-5));
    }

    #[test]
    fn slerp_is_within_a_hundredth_of_a_degree_at_any_angle() {
        let start = DQuat::from_rotation_x(0.7);
        let axis = DVec3::new(1.0, -2.0, 3.0).normalize();
        for degrees in (-179..=179).map(f64::from) {
            let exact = |t: f64| start * DQuat::from_axis_angle(axis, degrees.to_radians() * t);
            // Negated, it is the same rotation, and must be reached the same short way.
            let end = -exact(1.0);
            for t in (0..=16).map(|step| f64::from(step) / 16.0) {
                let actual = slerp(start.as_quat(), end.as_quat(), t as f32).as_dquat();
                let error = 2.0 * (actual - exact(t)).length().to_degrees();
                assert!(error < 0.01, "{error}° off at {t} of {degrees}°");
            }
        }
    }
}
