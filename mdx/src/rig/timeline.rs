//! From "this far into that sequence" to a time on the model's one timeline.

use crate::{Model, Sequence};

/// A place in a sequence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playhead {
    /// `None`, or an index that the model lacks, gives the rest pose.
    pub sequence: Option<usize>,
    /// Past the end, a looping sequence wraps and any other holds.
    pub elapsed_ms: u32,
}

/// Everything that decides a pose.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// What plays.
    pub playing: Playhead,
    /// What played before, and how much of it still shows, from 1 down to 0.
    pub fading: Option<(Playhead, f32)>,
    /// The free-running clock of global sequences.
    pub global_ms: u32,
}

impl Moment {
    /// `elapsed_ms` into `sequence`, with the global clock at the same time.
    pub fn new(sequence: Option<usize>, elapsed_ms: u32) -> Self {
        Self { playing: Playhead { sequence, elapsed_ms }, fading: None, global_ms: elapsed_ms }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Timeline {
    pub sequences: Vec<Window>,
    pub global_durations: Vec<u32>,
}

/// Both ends are included. Times are `i64` so that no difference of two stored ones overflows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub start: i64,
    pub duration: u32,
    pub looping: bool,
}

/// A playhead, resolved once for all the curves of a pose.
#[derive(Clone, Copy, Debug)]
pub(super) struct Instant {
    /// Past the last sequence for the rest pose.
    pub sequence: usize,
    pub time: i64,
    pub duration: u32,
    pub global_ms: u32,
}

impl Timeline {
    pub(super) fn new(model: &Model) -> Self {
        let window = |sequence: &Sequence| Window {
            start: sequence.start.into(),
            duration: sequence.duration_ms(),
            looping: sequence.flags & Sequence::NON_LOOPING == 0,
        };
        Self {
            sequences: model.sequences.iter().map(window).collect(),
            global_durations: model.global_sequences.clone(),
        }
    }

    #[inline]
    pub(super) fn locate(&self, moment: &Moment) -> (Instant, Option<(Instant, f32)>) {
        let instant = |playhead| self.instant(playhead, moment.global_ms);
        (instant(moment.playing), moment.fading.map(|(playhead, weight)| (instant(playhead), weight)))
    }

    fn instant(&self, Playhead { sequence, elapsed_ms }: Playhead, global_ms: u32) -> Instant {
        let sequence = sequence.unwrap_or(usize::MAX);
        let Some(&Window { start, duration, looping }) = self.sequences.get(sequence) else {
            return Instant { sequence, time: 0, duration: 0, global_ms };
        };
        let offset = if looping { elapsed_ms.checked_rem(duration).unwrap_or(0) } else { elapsed_ms.min(duration) };
        Instant { sequence, time: start + i64::from(offset), duration, global_ms }
    }
}
