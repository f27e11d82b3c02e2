//! Splits an animated matrix into rotations and a scale, which is all that a glTF node can animate.

use glam::{Mat3, Quat, Vec3};

use crate::keys::{Keys, TOLERANCE};
use crate::limits::{self, Budget, Error};

/// A matrix as `rotation × frame × scale × frame⁻¹`: its polar decomposition, with the stretch along its own axes.
#[derive(Clone, Copy)]
pub(crate) struct Decomposition {
    pub rotation: Quat,
    /// The axes that `scale` acts along. This is the identity unless the matrix shears.
    pub frame: Quat,
    pub scale: Vec3,
}

/// Decomposes a curve that is straight between its `samples`. Its parts need not be: a matrix that grows from nothing
/// has its whole rotation at once. So keys are added until the interpolated parts give the matrix back.
pub(crate) fn curve(samples: &[(u32, Mat3)], budget: &mut Budget) -> Result<Keys<Decomposition>, Error> {
    const STEPS_PER_DECOMPOSITION: usize = 2;
    let mut keys: Keys<Decomposition> = Vec::with_capacity(samples.len());
    // The samples that are yet to be reached, the nearest last.
    let mut ahead: Keys<Mat3> = samples.iter().rev().copied().collect();
    let mut previous_matrix = Mat3::IDENTITY;
    while let Some((time, matrix)) = ahead.pop() {
        budget.spend(STEPS_PER_DECOMPOSITION)?;
        limits::check_samples(keys.len())?;
        let (previous_time, previous) = keys.last().copied().unwrap_or((time, Decomposition::IDENTITY));
        let parts = previous.followed_by(matrix);
        if time - previous_time > 1 {
            let middle = previous_time.midpoint(time);
            let t = (middle - previous_time) as f32 / (time - previous_time) as f32;
            let expected = previous_matrix * (1.0 - t) + matrix * t;
            // Sampling and decomposing each stray by a tolerance or so already.
            let tolerance = 4.0 * TOLERANCE * parts.scale.abs().max(previous.scale.abs()).max_element().max(1.0);
            if !previous.interpolate(parts, t).abs_diff_eq(expected, tolerance) {
                ahead.extend([(time, matrix), (middle, expected)]);
                continue;
            }
        }
        keys.push((time, parts));
        previous_matrix = matrix;
    }
    Ok(keys)
}

impl Decomposition {
    pub(crate) const IDENTITY: Self = Self { rotation: Quat::IDENTITY, frame: Quat::IDENTITY, scale: Vec3::ONE };

    fn interpolate(self, end: Self, t: f32) -> Mat3 {
        let frame = Mat3::from_quat(self.frame.lerp(end.frame, t));
        let stretch = frame * Mat3::from_diagonal(self.scale.lerp(end.scale, t)) * frame.transpose();
        Mat3::from_quat(self.rotation.lerp(end.rotation, t)) * stretch
    }

    /// Decomposes the next sample of a curve. Where the answer is not unique, it is the one nearest to `self`, so that
    /// the parts can be interpolated.
    fn followed_by(self, matrix: Mat3) -> Self {
        let frame = principal_axes(matrix, self.frame);
        let stretched = matrix * Mat3::from_quat(frame);
        let directions = nearest_rotation(stretched, Mat3::from_quat(self.rotation * self.frame));
        let scale = Vec3::from_array(std::array::from_fn(|axis| directions.col(axis).dot(stretched.col(axis))));
        let rotation = (Quat::from_mat3(&directions) * frame.inverse()).normalize();
        Self { rotation: if rotation.dot(self.rotation) < 0.0 { -rotation } else { rotation }, frame, scale }
    }
}

/// Turns `frame` until `matrix` takes its axes to perpendicular ones (one-sided Jacobi).
fn principal_axes(matrix: Mat3, mut frame: Quat) -> Quat {
    const MAX_SWEEPS: usize = 6;
    for _ in 0..MAX_SWEEPS {
        let before = frame;
        for (first, second, about) in [(0, 1, Vec3::Z), (1, 2, Vec3::X), (2, 0, Vec3::Y)] {
            let [a, b] = [first, second].map(|axis| matrix * (frame * Vec3::AXES[axis]));
            // Shear too small to see is left, or rounding would spin the frame of a uniform scale at random.
            if a.dot(b).abs() > TOLERANCE * a.length().max(b.length()).powi(2) {
                let angle = 0.5 * (2.0 * a.dot(b) / (a.length_squared() - b.length_squared())).atan();
                frame = (frame * Quat::from_axis_angle(about, angle)).normalize();
            }
        }
        if frame == before {
            break;
        }
    }
    frame
}

/// The rotation whose axes lie along perpendicular `columns`. `previous` decides for those of no length, and decides
/// which axis of a mirror image is the negative one.
fn nearest_rotation(columns: Mat3, previous: Mat3) -> Mat3 {
    const NO_LENGTH: f32 = 1e-7;
    let mut axes = [columns.x_axis, columns.y_axis, columns.z_axis];
    if columns.determinant() < 0.0 {
        let alignment = |axis: usize| axes[axis].normalize_or_zero().dot(previous.col(axis));
        let mirrored = (0..3).min_by(|&a, &b| alignment(a).total_cmp(&alignment(b))).unwrap_or(0);
        axes[mirrored] = -axes[mirrored];
    }
    let mut order = [0, 1, 2];
    order.sort_by(|&a, &b| axes[b].length().total_cmp(&axes[a].length()));
    let [longest, middle, shortest] = order;
    let direction = |vector: Vec3| (vector.length() > NO_LENGTH).then(|| vector.normalize());

    let first = direction(axes[longest]).unwrap_or(previous.col(longest));
    let across = |vector: Vec3| direction(vector.reject_from_normalized(first));
    let second = across(axes[middle]).or_else(|| across(previous.col(middle)));
    // Rejecting again removes what rounding left of a vector that was nearly parallel.
    axes[middle] = second.and_then(across).unwrap_or_else(|| first.any_orthonormal_vector());
    axes[longest] = first;
    axes[shortest] = axes[(shortest + 1) % 3].cross(axes[(shortest + 2) % 3]);
    Mat3::from_cols(axes[0], axes[1], axes[2])
}
