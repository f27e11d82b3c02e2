//! Resolves a position in a sequence to a time on the model's one timeline.

use crate::{Model, Sequence};

/// A position in a sequence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playhead {
    /// The index of the sequence. `None`, or an index that the model lacks, gives the rest pose.
    pub sequence: Option<usize>,
    /// The time since the sequence began. Past the end, a looping sequence wraps and any other holds.
    pub elapsed_ms: u32,
}

/// Everything that decides a pose.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// The sequence that is playing.
    pub playing: Playhead,
    /// The sequence that played before, and how much of it still shows, from 1 down to 0.
    pub fading: Option<(Playhead, f32)>,
    /// A sequence that was still fading out when `fading` began to, and its share of what shows of the two.
    pub fading_earlier: Option<(Playhead, f32)>,
    /// The free-running clock of global sequences.
    pub global_ms: u32,
}

impl Moment {
    /// The moment `elapsed_ms` into `sequence`, with the global clock at the same time.
    pub fn new(sequence: Option<usize>, elapsed_ms: u32) -> Self {
        Self { playing: Playhead { sequence, elapsed_ms }, global_ms: elapsed_ms, ..Self::default() }
    }

    /// Starts `sequence`, to fade in from the pose that shows now, even in the middle of a cross-fade.
    pub fn cross_fade_to(&mut self, sequence: Option<usize>) {
        let (fading, faded) = self.fading.unwrap_or_default();
        let (earlier, share) = self.fading_earlier.unwrap_or_default();
        let mut shown = [(self.playing, 1.0 - faded), (fading, faded * (1.0 - share)), (earlier, faded * share)];
        // Of three, the one that shows least is dropped.
        shown.sort_unstable_by(|(_, a), (_, b)| b.total_cmp(a));
        let [(most, most_weight), (next, next_weight), _] = shown;
        self.playing = Playhead { sequence, elapsed_ms: 0 };
        self.fading = Some((most, 1.0));
        self.fading_earlier = (next_weight > 0.0).then(|| (next, next_weight / (most_weight + next_weight)));
    }

    /// Takes a cross-fade on by this share of its length.
    pub fn fade(&mut self, share: f32) {
        self.fading = self.fading.map(|(from, weight)| (from, weight - share)).filter(|&(_, weight)| weight > 0.0);
        self.fading_earlier = self.fading_earlier.filter(|_| self.fading.is_some());
    }
}

#[derive(Clone, Debug)]
pub(super) struct Timeline {
    pub sequences: Vec<Interval>,
    pub global_durations: Vec<u32>,
}

/// The part of the timeline that a sequence covers, with both ends included.
///
/// Times are `i64` so that no difference of two stored ones overflows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Interval {
    pub start: i64,
    pub duration: u32,
    pub looping: bool,
}

/// A playhead, resolved once for all the curves of a pose.
#[derive(Clone, Copy, Debug)]
pub(super) struct SampleTime {
    /// For the rest pose, this is past the last sequence.
    pub sequence: usize,
    pub time: i64,
    /// The same time, from the start of the sequence.
    pub offset: u32,
    pub duration: u32,
    pub global_ms: u32,
}

impl Timeline {
    pub(super) fn new(model: &Model) -> Self {
        let interval = |sequence: &Sequence| Interval {
            start: sequence.start.into(),
            duration: sequence.duration_ms(),
            looping: sequence.flags & Sequence::NON_LOOPING == 0,
        };
        Self {
            sequences: model.sequences.iter().map(interval).collect(),
            global_durations: model.global_sequences.clone(),
        }
    }

    /// The time in the playing sequence, whatever is fading out.
    #[inline]
    pub(super) fn now(&self, moment: &Moment) -> SampleTime {
        self.resolve(moment.playing, moment.global_ms)
    }

    #[inline]
    pub(super) fn resolve(&self, Playhead { sequence, elapsed_ms }: Playhead, global_ms: u32) -> SampleTime {
        let sequence = sequence.unwrap_or(usize::MAX);
        let Some(&Interval { start, duration, looping }) = self.sequences.get(sequence) else {
            return SampleTime { sequence, time: 0, offset: 0, duration: 0, global_ms };
        };
        let offset = if looping { elapsed_ms.checked_rem(duration).unwrap_or(0) } else { elapsed_ms.min(duration) };
        SampleTime { sequence, time: start + i64::from(offset), offset, duration, global_ms }
    }
}
