//! Turns any curve into linear keys: samples it as densely as it bends, and then drops the keys that add nothing.

use glam::Vec4;

use crate::limits::{self, Budget, Error};

/// How far keys may stray from a curve: in decimetres, in radians, or as a part of a scale or a colour.
pub(crate) const TOLERANCE: f32 = 1e-3;
/// Beyond this size the tolerance grows with a value, as the noise of `f32` does.
const LARGE_VALUE: f32 = 10.0;

/// Milliseconds and values, in order of time. Never empty.
pub(crate) type Keys<T = Vec4> = Vec<(u32, T)>;

/// Samples `curve` at `breakpoints`, and between them until straight lines follow it. One sample takes `cost` steps.
pub(crate) fn sample<const N: usize>(
    breakpoints: &[u32],
    cost: usize,
    budget: &mut Budget,
    mut curve: impl FnMut(u32) -> [f32; N],
) -> Result<Keys<[f32; N]>, Error> {
    let mut count = 0;
    let mut sample_at = |time: u32| {
        count += 1;
        limits::check_samples(count)?;
        budget.spend(cost).map(|()| (time, curve(time)))
    };
    let mut keys: Keys<[f32; N]> = Vec::new();
    // The samples that are yet to be reached, the nearest last.
    let mut ahead = breakpoints.iter().rev().map(|&time| sample_at(time)).collect::<Result<Vec<_>, _>>()?;
    while let Some(end) = ahead.pop() {
        if let Some(&start) = keys.last()
            && end.0 - start.0 > 1
        {
            // An ease in and out crosses the straight line at its middle, so the thirds are tried.
            let third = ((end.0 - start.0) / 3).max(1);
            let thirds = [sample_at(start.0 + third)?, sample_at(end.0 - third)?];
            if !thirds.iter().all(|key| is_on_line(&start, key, &end)) {
                ahead.extend([end, thirds[1]]);
                ahead.extend((thirds[0].0 < thirds[1].0).then_some(thirds[0]));
                continue;
            }
        }
        keys.push(end);
    }
    Ok(keys)
}

fn is_on_line<const N: usize>(start: &(u32, [f32; N]), key: &(u32, [f32; N]), end: &(u32, [f32; N])) -> bool {
    let t = progress(start.0, key.0, end.0);
    let largest = key.1.iter().fold(0.0, |largest: f32, value| largest.max(value.abs()));
    (0..N).all(|index| (start.1[index] * (1.0 - t) + end.1[index] * t - key.1[index]).abs() <= tolerance_at(largest))
}

fn progress(start: u32, time: u32, end: u32) -> f32 {
    (time - start) as f32 / (end - start) as f32
}

fn tolerance_at(size: f32) -> f32 {
    TOLERANCE * (size / LARGE_VALUE).max(1.0)
}

/// What a curve's values are, which decides how they are interpolated and how near is near enough.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Quantity {
    Metres,
    Rotation,
    Factor,
}

impl Quantity {
    /// The distance between two values, in tolerances.
    pub(crate) fn distance(self, a: Vec4, b: Vec4) -> f32 {
        let (a, b) = match self {
            Self::Metres => (a * DECIMETRES_PER_METRE, b * DECIMETRES_PER_METRE),
            // A quaternion moves by half its angle, and its negation is the same rotation.
            Self::Rotation => (a * 2.0, b * 2.0f32.copysign(a.dot(b))),
            Self::Factor => (a, b),
        };
        a.distance(b) / tolerance_at(a.length())
    }

    fn error(self, start: (u32, Vec4), key: (u32, Vec4), end: (u32, Vec4)) -> f32 {
        /// glTF says to slerp, but Blender lerps and normalises. Within this cosine the two agree to the tolerance.
        const SMALL_TURN: f32 = 0.975;
        let between = start.1.lerp(end.1, progress(start.0, key.0, end.0));
        match self {
            Self::Rotation if start.1.dot(end.1) < SMALL_TURN => f32::MAX,
            Self::Rotation => self.distance(key.1, between.normalize()),
            _ => self.distance(key.1, between),
        }
    }
}

pub(crate) const DECIMETRES_PER_METRE: f32 = 10.0;

/// Keeps the first and last key, and those without which the curve would stray (Ramer-Douglas-Peucker).
pub(crate) fn thin(keys: &[(u32, Vec4)], quantity: Quantity) -> Keys {
    let mut kept = vec![keys[0]];
    let mut spans = vec![(0, keys.len() - 1)];
    while let Some((start, end)) = spans.pop() {
        let errors = (start + 1..end).map(|key| (key, quantity.error(keys[start], keys[key], keys[end])));
        match errors.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((worst, error)) if error > 1.0 => {
                let worst = if error == f32::MAX { start.midpoint(end) } else { worst };
                // Never splitting a long span near its end keeps the time from growing with the square of the keys.
                let margin = (end - start) / 16;
                let split = worst.clamp(start + margin, end - margin);
                spans.extend([(split, end), (start, split)]);
            }
            _ => kept.extend((start < end).then_some(keys[end])),
        }
    }
    kept
}
