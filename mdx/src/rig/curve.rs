//! A track made ready to sample: keys sorted, and each sequence's range of them found.

use std::ops::Range;

use super::interpolation::Mix;
use super::timeline::{Instant, Timeline};
use crate::{Animated, Interpolation, Key, Track};

/// Sequences may overlap, so without a bound every one could have every key examined.
const LONGEST_FOLD: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct Curve<T> {
    /// The value wherever there are no keys.
    default: T,
    interpolation: Interpolation,
    clock: Clock,
    /// Apart from the values, so that a search touches little memory.
    times: Box<[i32]>,
    values: Box<[T]>,
    /// In and out, or nothing for the interpolations that have none.
    tangents: Box<[[T; 2]]>,
}

#[derive(Clone, Debug)]
enum Clock {
    /// No keys anywhere.
    Still,
    /// The keys of each sequence. Only those exist while it plays.
    Sequences(Box<[Range<u32>]>),
    Global {
        duration: u32,
        keys: Range<u32>,
    },
}

impl Curve<f32> {
    /// Above 0 is visible. It steps, whatever its track declares.
    pub(super) fn visibility(track: Option<&Track<f32>>, timeline: &Timeline) -> Self {
        Self { interpolation: Interpolation::Step, ..Self::new(track, timeline, 1.0, |value| value) }
    }
}

impl<T: Mix> Curve<T> {
    pub(super) fn of(animated: &Animated<T>, timeline: &Timeline) -> Self {
        Self::new(animated.track.as_ref(), timeline, animated.fixed, |value| value)
    }

    pub(super) fn new<S: Copy>(
        track: Option<&Track<S>>,
        timeline: &Timeline,
        default: T,
        convert: impl Fn(S) -> T,
    ) -> Self {
        let interpolation = track.map_or(Interpolation::Step, |track| track.interpolation);
        let mut keys: Vec<&Key<S>> = track.iter().flat_map(|track| &track.keys).collect();
        keys.sort_by_key(|key| key.time);
        let times: Box<[i32]> = keys.iter().map(|key| key.time).collect();
        let with_tangents = keys.iter().filter(|_| interpolation.has_tangents());
        Self {
            default,
            interpolation,
            clock: Clock::new(&times, track.and_then(|track| track.global_sequence), timeline),
            values: keys.iter().map(|key| convert(key.value)).collect(),
            tangents: with_tangents.map(|key| [key.in_tangent, key.out_tangent].map(&convert)).collect(),
            times,
        }
    }

    /// The keys that exist at `now`, the time among them, and the length of their loop.
    #[inline]
    fn window(&self, now: &Instant) -> (&Range<u32>, i64, u32) {
        match &self.clock {
            Clock::Still => (&(0..0), 0, 0),
            Clock::Sequences(ranges) => (ranges.get(now.sequence).unwrap_or(&(0..0)), now.time, now.duration),
            Clock::Global { duration, keys } => {
                (keys, now.global_ms.checked_rem(*duration).unwrap_or(0).into(), *duration)
            }
        }
    }

    /// The values of the keys that playing from `before` to `now` has reached.
    pub(super) fn keys_passed(&self, before: Option<&Instant>, now: &Instant) -> impl Iterator<Item = T> {
        let (keys, time, _) = self.window(now);
        let earlier =
            before.map(|before| self.window(before)).filter(|(those, ..)| *those == keys).map(|(_, time, _)| time);
        let passed = move |key: i64| match earlier {
            Some(earlier) if earlier <= time => earlier < key && key <= time,
            Some(earlier) => earlier < key || key <= time,
            None => key <= time,
        };
        keys.clone()
            .map(|key| key as usize)
            .filter(move |&key| passed(self.times[key].into()))
            .map(|key| self.values[key])
    }

    #[inline]
    pub(super) fn sample(&self, now: &Instant) -> T {
        self.keyed(now).unwrap_or(self.default)
    }

    /// `None` where it has its default for want of keys.
    #[inline(always)]
    pub(super) fn keyed(&self, now: &Instant) -> Option<T> {
        let (keys, time, duration) = self.window(now);
        match keys.end - keys.start {
            0 => None,
            1 => Some(self.values[keys.start as usize]),
            _ => Some(self.between(keys.start as usize..keys.end as usize, time, duration.into())),
        }
    }

    #[inline(always)]
    fn between(&self, keys: Range<usize>, time: i64, duration: i64) -> T {
        let (first, times) = (keys.start, &self.times[keys]);
        let (next, last) = (times.partition_point(|&key| i64::from(key) <= time), times.len() - 1);
        // Outside its keys the curve wraps: from the last to the first is one more segment.
        let (a, b, from, to) = match next {
            0 => (last, 0, i64::from(times[last]) - duration, times[0].into()),
            _ if next > last => (last, 0, times[last].into(), i64::from(times[0]) + duration),
            _ => (next - 1, next, times[next - 1].into(), times[next].into()),
        };
        let (a, b, t) = (first + a, first + b, (time - from) as f32 / (to - from).max(1) as f32);
        let controls = || [self.values[a], self.tangents[a][1], self.tangents[b][0], self.values[b]];
        match self.interpolation {
            Interpolation::Step => self.values[a],
            Interpolation::Linear => T::linear(self.values[a], self.values[b], t),
            Interpolation::Hermite => T::hermite(controls(), t),
            Interpolation::Bezier => T::bezier(controls(), t),
        }
    }

    /// Leaves one key where a sequence holds one value throughout, and none where that is the default.
    /// Exporters key every bone at both ends of every sequence, so this is much of a real model.
    pub(super) fn folded(mut self) -> Self {
        let Clock::Sequences(ranges) = &mut self.clock else { return self };
        for range in ranges.iter_mut().filter(|range| range.start < range.end) {
            let keys = range.start as usize..range.end as usize;
            let value = self.values[keys.start];
            let level = [if self.interpolation == Interpolation::Hermite { value.level_slope() } else { value }; 2];
            if keys.len() <= LONGEST_FOLD
                && self.values[keys.clone()].iter().all(|other| *other == value)
                && self.tangents.get(keys).unwrap_or_default().iter().all(|tangents| *tangents == level)
            {
                range.end = range.start + u32::from(value != self.default);
            }
        }
        self
    }
}

impl Clock {
    fn new(times: &[i32], global_sequence: Option<u32>, timeline: &Timeline) -> Self {
        let keys_within = |start: i64, duration: u32| {
            let before = |limit: i64| times.partition_point(|&time| i64::from(time) < limit) as u32;
            before(start)..before(start + i64::from(duration) + 1)
        };
        match global_sequence.and_then(|id| timeline.global_durations.get(id as usize)) {
            _ if times.is_empty() => Self::Still,
            // A first key beyond the duration is how some models fix a value for all sequences.
            Some(&duration) => Self::Global {
                duration,
                keys: Some(keys_within(0, duration)).filter(|keys| !keys.is_empty()).unwrap_or(0..1),
            },
            None => Self::Sequences(
                timeline.sequences.iter().map(|window| keys_within(window.start, window.duration)).collect(),
            ),
        }
    }
}
