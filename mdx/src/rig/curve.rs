//! A track prepared for sampling: its keys sorted, and each sequence's range of them found.

use std::convert::identity;
use std::ops::Range;

use super::interpolation::{Interpolate, Segment};
use super::timeline::{SampleTime, Timeline};
use crate::{Animated, Interpolation, Key, Track};

/// Sequences may overlap, so without a bound folding could examine every key for every sequence.
const MAX_FOLDED_KEYS: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct Curve<T> {
    /// The value wherever there are no keys.
    default: T,
    interpolation: Interpolation,
    ranges: KeyRanges,
    /// Times are kept apart from the values, so that a search touches little memory.
    times: Box<[i32]>,
    values: Box<[T]>,
    /// This is empty for step and linear curves.
    tangents: Box<[Tangents<T>]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Tangents<T> {
    incoming: T,
    outgoing: T,
}

#[derive(Clone, Debug)]
enum KeyRanges {
    Empty,
    /// While a sequence plays, only the keys in its range exist.
    PerSequence(Box<[Range<u32>]>),
    Global {
        duration: u32,
        keys: Range<u32>,
    },
}

/// The keys that exist at some time.
struct ActiveKeys<'a> {
    keys: &'a Range<u32>,
    /// That time, on the clock that the keys use.
    time: i64,
    loop_duration: u32,
}

/// The stretch between two keys.
pub(super) struct Span {
    from: usize,
    to: usize,
    pub from_time: i64,
    pub to_time: i64,
}

impl Curve<f32> {
    /// A value above 0 means visible. The curve steps, whatever its track declares.
    pub(super) fn visibility(track: Option<&Track<f32>>, timeline: &Timeline) -> Self {
        Self { interpolation: Interpolation::Step, ..Self::new(track, timeline, 1.0, identity) }
    }

    /// Where the alpha track of a geoset or layer has no keys, it shows, whatever the fixed value.
    pub(super) fn alpha(alpha: &Animated<f32>, timeline: &Timeline) -> Self {
        let default = if alpha.track.is_some() { 1.0 } else { alpha.fixed };
        Self::new(alpha.track.as_ref(), timeline, default, identity)
    }
}

impl<T: Interpolate> Curve<T> {
    pub(super) fn of(animated: &Animated<T>, timeline: &Timeline) -> Self {
        Self::new(animated.track.as_ref(), timeline, animated.fixed, identity)
    }

    pub(super) fn new<S: Copy>(
        track: Option<&Track<S>>,
        timeline: &Timeline,
        default: T,
        convert: impl Fn(S) -> T,
    ) -> Self {
        let interpolation = track.map_or(Interpolation::Step, |track| track.interpolation);
        let global_sequence = track.and_then(|track| track.global_sequence);
        let mut keys: Vec<&Key<S>> = track.map_or_else(Vec::new, |track| track.keys.iter().collect());
        keys.sort_by_key(|key| key.time);

        let times: Box<[i32]> = keys.iter().map(|key| key.time).collect();
        let values = keys.iter().map(|key| convert(key.value)).collect();
        let tangents = if interpolation.has_tangents() {
            keys.iter()
                .map(|key| Tangents { incoming: convert(key.in_tangent), outgoing: convert(key.out_tangent) })
                .collect()
        } else {
            Box::default()
        };
        let ranges = KeyRanges::new(&times, global_sequence, timeline);
        Self { default, interpolation, ranges, times, values, tangents }
    }

    #[inline]
    fn active_keys(&self, now: &SampleTime) -> ActiveKeys<'_> {
        const NO_KEYS: &Range<u32> = &(0..0);
        match &self.ranges {
            KeyRanges::Empty => ActiveKeys { keys: NO_KEYS, time: 0, loop_duration: 0 },
            KeyRanges::PerSequence(ranges) => {
                let keys = ranges.get(now.sequence).unwrap_or(NO_KEYS);
                ActiveKeys { keys, time: now.time, loop_duration: now.duration }
            }
            KeyRanges::Global { duration, keys } => {
                let time = now.global_ms.checked_rem(*duration).unwrap_or(0);
                ActiveKeys { keys, time: time.into(), loop_duration: *duration }
            }
        }
    }

    /// The values of the keys that playing from `previous` to `now` has reached.
    pub(super) fn keys_passed(&self, previous: Option<&SampleTime>, now: &SampleTime) -> impl Iterator<Item = T> {
        let ActiveKeys { keys, time, .. } = self.active_keys(now);
        let previous = previous.map(|previous| self.active_keys(previous));
        // A time in another sequence says nothing about this one.
        let previous_time = previous.filter(|previous| previous.keys == keys).map(|previous| previous.time);
        let was_passed = move |key_time: i64| match previous_time {
            Some(previous_time) if previous_time <= time => previous_time < key_time && key_time <= time,
            // The sequence has looped.
            Some(previous_time) => previous_time < key_time || key_time <= time,
            None => key_time <= time,
        };
        indices(keys).filter(move |&key| was_passed(self.times[key].into())).map(|key| self.values[key])
    }

    #[inline]
    pub(super) fn sample(&self, now: &SampleTime) -> T {
        self.sample_keys(now).unwrap_or(self.default)
    }

    /// Returns `None` where there are no keys.
    #[inline(always)]
    pub(super) fn sample_keys(&self, now: &SampleTime) -> Option<T> {
        let ActiveKeys { keys, time, loop_duration } = self.active_keys(now);
        match keys.end - keys.start {
            0 => None,
            1 => Some(self.values[keys.start as usize]),
            _ => {
                let span = self.span(indices(keys), time, loop_duration.into());
                Some(self.value_in(&span, (time - span.from_time) as f32))
            }
        }
    }

    /// The keys on either side of `time`. Outside its keys the curve wraps: from the last to the first is one more span.
    #[inline(always)]
    fn span(&self, keys: Range<usize>, time: i64, loop_duration: i64) -> Span {
        let first_key = keys.start;
        let times = &self.times[keys];
        let next = times.partition_point(|&key_time| i64::from(key_time) <= time);
        let last = times.len() - 1;
        let (from, to, from_time, to_time) = if next == 0 {
            (last, 0, i64::from(times[last]) - loop_duration, times[0].into())
        } else if next > last {
            (last, 0, times[last].into(), i64::from(times[0]) + loop_duration)
        } else {
            (next - 1, next, times[next - 1].into(), times[next].into())
        };
        Span { from: first_key + from, to: first_key + to, from_time, to_time }
    }

    /// The value `ms` after the start of `span`.
    #[inline(always)]
    pub(super) fn value_in(&self, &Span { from, to, from_time, to_time }: &Span, ms: f32) -> T {
        let t = ms / (to_time - from_time).max(1) as f32;
        let segment = || Segment {
            start: self.values[from],
            out_tangent: self.tangents[from].outgoing,
            in_tangent: self.tangents[to].incoming,
            end: self.values[to],
        };
        match self.interpolation {
            Interpolation::Step => self.values[from],
            Interpolation::Linear => T::linear(self.values[from], self.values[to], t),
            Interpolation::Hermite => T::hermite(segment(), t),
            Interpolation::Bezier => T::bezier(segment(), t),
        }
    }

    /// How many keys exist while `sequence` plays, or `None` if they follow the global clock.
    pub(super) fn key_count(&self, sequence: usize) -> Option<usize> {
        match &self.ranges {
            KeyRanges::Empty => Some(0),
            KeyRanges::PerSequence(ranges) => Some(ranges.get(sequence).map_or(0, |keys| keys.len())),
            KeyRanges::Global { .. } => None,
        }
    }

    /// The span that `now` is in. There must be keys then.
    pub(super) fn span_at(&self, now: &SampleTime) -> Span {
        let ActiveKeys { keys, time, loop_duration } = self.active_keys(now);
        self.span(indices(keys), time, loop_duration.into())
    }

    /// Leaves one key where a sequence holds one value throughout, and none where that is the default.
    /// Exporters key every bone at both ends of every sequence, so this is much of a real model.
    pub(super) fn fold_constants(mut self) -> Self {
        let KeyRanges::PerSequence(ranges) = &mut self.ranges else { return self };
        for range in ranges {
            let keys = indices(range);
            if keys.is_empty() || keys.len() > MAX_FOLDED_KEYS {
                continue;
            }
            let value = self.values[keys.start];
            let flat = if self.interpolation == Interpolation::Hermite { value.flat_hermite_tangent() } else { value };
            let flat_tangents = Tangents { incoming: flat, outgoing: flat };
            let is_constant = self.values[keys.clone()].iter().all(|other| *other == value)
                && self.tangents.get(keys).unwrap_or_default().iter().all(|tangents| *tangents == flat_tangents);
            if is_constant {
                range.end = if value == self.default { range.start } else { range.start + 1 };
            }
        }
        self
    }
}

impl KeyRanges {
    fn new(times: &[i32], global_sequence: Option<u32>, timeline: &Timeline) -> Self {
        if times.is_empty() {
            return Self::Empty;
        }
        let keys_before = |limit: i64| times.partition_point(|&time| i64::from(time) < limit) as u32;
        let keys_within = |start: i64, duration: u32| keys_before(start)..keys_before(start + i64::from(duration) + 1);

        if let Some(&duration) = global_sequence.and_then(|id| timeline.global_durations.get(id as usize)) {
            let keys = keys_within(0, duration);
            // A first key beyond the duration is how some models fix a value for all sequences.
            return Self::Global { duration, keys: if keys.is_empty() { 0..1 } else { keys } };
        }
        let ranges = timeline.sequences.iter().map(|interval| keys_within(interval.start, interval.duration));
        Self::PerSequence(ranges.collect())
    }
}

#[inline(always)]
fn indices(keys: &Range<u32>) -> Range<usize> {
    keys.start as usize..keys.end as usize
}
