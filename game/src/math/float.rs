//! Comparing floats.
//!
//! `f32::min`, `max` and `clamp` may return either zero when given `0.0` and `-0.0`, and which depends on the machine
//! and the compiler. The sign reaches the hash and `atan2`, so clippy bans them here in favour of [`Bounds`].

/// Plain comparisons, which mean the same everywhere.
pub(crate) trait Bounds: Copy {
    /// The greater of the two. It is `min` if they are equal, or if `self` is NaN.
    fn at_least(self, min: Self) -> Self;

    /// The lesser of the two. It is `max` if they are equal, or if `self` is NaN.
    fn at_most(self, max: Self) -> Self;

    /// `self`, unless it is below `min` or above `max`. It never panics.
    fn clamped(self, min: Self, max: Self) -> Self;
}

impl Bounds for f32 {
    fn at_least(self, min: f32) -> f32 {
        if self > min { self } else { min }
    }

    fn at_most(self, max: f32) -> f32 {
        if self < max { self } else { max }
    }

    fn clamped(self, min: f32, max: f32) -> f32 {
        if self < min {
            min
        } else if self > max {
            max
        } else {
            self
        }
    }
}

/// The item with the least key. Of equal ones it is the first. `key` is called once for each item, in order.
pub(crate) fn min_by_float<T>(items: impl IntoIterator<Item = T>, mut key: impl FnMut(&T) -> f32) -> Option<T> {
    let mut best: Option<(f32, T)> = None;
    for item in items {
        let item_key = key(&item);
        if best.as_ref().is_none_or(|(best_key, _)| item_key.total_cmp(best_key).is_lt()) {
            best = Some((item_key, item));
        }
    }
    best.map(|(_, item)| item)
}

/// The item with the greatest key, as [`min_by_float`] finds the least.
pub(crate) fn max_by_float<T>(items: impl IntoIterator<Item = T>, mut key: impl FnMut(&T) -> f32) -> Option<T> {
    min_by_float(items, |item| -key(item))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_two_zeros_the_bound_is_returned() {
        for (value, bound) in [(0.0_f32, -0.0_f32), (-0.0, 0.0)] {
            assert_eq!(value.at_least(bound).to_bits(), bound.to_bits());
            assert_eq!(value.at_most(bound).to_bits(), bound.to_bits());
            assert_eq!(value.clamped(bound, bound).to_bits(), value.to_bits());
        }
    }

    #[test]
    fn a_nan_gives_way_to_the_bound() {
        assert_eq!(f32::NAN.at_least(1.0), 1.0);
        assert_eq!(f32::NAN.at_most(1.0), 1.0);
    }
}
