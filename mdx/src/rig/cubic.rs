//! A curve within one sequence, as a run of cubics in time.
//!
//! Steps, lines, Hermite and Bézier curves are cubics already. Slerp and squad are fitted, within a bound.

use glam::Vec4;

use super::curve::Curve;
use super::interpolation::Interpolate;
use super::timeline::SampleTime;

/// The most that a lane may be off, as a share of the largest one or of 1. For a rotation it is about 0.01°.
const TOLERANCE: f32 = 5e-5;
/// The span between two keys is halved at most this many times.
const MAX_SPLITS: u32 = 3;
/// A fit is checked at these shares of its length, near which its error is greatest.
const CHECKS: [f32; 3] = [0.13, 0.5, 0.87];

#[derive(Clone, Debug)]
pub(super) struct Cubic {
    /// Of the milliseconds since `start`, the constant first.
    coefficients: [Vec4; 4],
    /// The first and last milliseconds that it covers, from the start of the sequence.
    start: u32,
    pub last: u32,
}

/// A value that fits in a vector register.
pub(super) trait Lanes: Interpolate {
    fn to_lanes(self) -> Vec4;
}

impl Lanes for glam::Quat {
    fn to_lanes(self) -> Vec4 {
        self.into()
    }
}

impl Lanes for glam::Vec3A {
    fn to_lanes(self) -> Vec4 {
        self.extend(0.0)
    }
}

impl Cubic {
    #[inline(always)]
    pub(super) fn at(&self, offset: u32) -> Vec4 {
        self.after((offset - self.start) as f32)
    }

    #[inline(always)]
    fn after(&self, ms: f32) -> Vec4 {
        let [a, b, c, d] = self.coefficients;
        ((d * ms + c) * ms + b) * ms + a
    }

    /// Passes through four evenly spaced values of `exact`. Returns `None` if it strays between them.
    fn fit(start: u32, last: u32, exact: impl Fn(f32) -> Vec4) -> Option<Self> {
        let length = (last - start) as f32;
        let step = length / 3.0;
        let [y0, y1, y2, y3] = [0.0, step, 2.0 * step, length].map(&exact);
        // Newton's forward differences, which are exactly zero where nothing moves.
        let [d1, d2, d3] = [y1 - y0, (y2 - y1) - (y1 - y0), (y3 - y0) - 3.0 * (y2 - y1)];
        let rate = if length > 0.0 { step.recip() } else { 0.0 };
        let slope = (d1 - d2 / 2.0 + d3 / 3.0) * rate;
        let coefficients = [y0, slope, (d2 - d3) * (rate * rate / 2.0), d3 * (rate * rate * rate / 6.0)];
        let cubic = Self { coefficients, start, last };
        let bound = TOLERANCE * y0.abs().max(y3.abs()).max_element().max(1.0);
        let holds = |share: f32| cubic.after(share * length).abs_diff_eq(exact(share * length), bound);
        CHECKS.into_iter().all(holds).then_some(cubic)
    }
}

/// Adds the cubics that cover the whole sequence that begins at `start`, in which `curve` must have keys.
///
/// Returns `None` if some part cannot be fitted, and then what it has added is of no use.
pub(super) fn fit_sequence<T: Lanes>(curve: &Curve<T>, start: &SampleTime, cubics: &mut Vec<Cubic>) -> Option<()> {
    if curve.key_count(start.sequence) == Some(1) {
        let value = curve.sample(start).to_lanes();
        return fit_span(0, start.duration, &|_| value, 0, cubics);
    }
    let mut first = 0;
    loop {
        let now = SampleTime { time: start.time + i64::from(first), offset: first, ..*start };
        let span = curve.span_at(&now);
        let last = (span.to_time - 1 - start.time).clamp(first.into(), start.duration.into()) as u32;
        let lead = (now.time - span.from_time) as f32;
        fit_span(first, last, &|ms| curve.value_in(&span, lead + ms).to_lanes(), MAX_SPLITS, cubics)?;
        if last == start.duration {
            return Some(());
        }
        first = last + 1;
    }
}

/// `exact` takes the milliseconds since `first`.
fn fit_span(first: u32, last: u32, exact: &dyn Fn(f32) -> Vec4, splits: u32, cubics: &mut Vec<Cubic>) -> Option<()> {
    if let Some(cubic) = Cubic::fit(first, last, exact) {
        cubics.push(cubic);
        return Some(());
    }
    let splits = splits.checked_sub(1).filter(|_| first < last)?;
    let middle = first.midpoint(last);
    fit_span(first, middle, exact, splits, cubics)?;
    let lead = (middle + 1 - first) as f32;
    fit_span(middle + 1, last, &|ms| exact(lead + ms), splits, cubics)
}
