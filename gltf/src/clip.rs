//! The stretches of time that become animations, and the times at which a curve must be sampled in each.

use std::collections::HashSet;

use cinderlock_mdx::{Model, Moment, Track};

use crate::limits::{self, Budget, Error};

/// What one animation is sampled from. The global clock starts with it.
pub(crate) struct Clip {
    /// No two clips have the same name, because programs look animations up by it.
    pub name: String,
    pub sequence: Option<usize>,
    start: u32,
    pub duration_ms: u32,
}

impl Clip {
    pub(crate) fn moment(&self, time_ms: u32) -> Moment {
        Moment::new(self.sequence, time_ms)
    }
}

/// One clip for each sequence. A model with none gets one for its global sequences, if it has any.
pub(crate) fn clips(model: &Model) -> Vec<Clip> {
    if model.sequences.is_empty() {
        let clip = |&duration_ms| Clip { name: "Global".into(), sequence: None, start: 0, duration_ms };
        return model.global_sequences.iter().max().map(clip).into_iter().collect();
    }
    let mut names = HashSet::new();
    let clips = model.sequences.iter().enumerate().map(|(index, sequence)| {
        let mut name = if sequence.name.is_empty() { format!("Sequence {index}") } else { sequence.name.clone() };
        while !names.insert(name.clone()) {
            name += &format!(" ({index})");
        }
        Clip { name, sequence: Some(index), start: sequence.start, duration_ms: sequence.duration_ms() }
    });
    clips.collect()
}

/// When a track has keys.
pub(crate) struct KeyTimes {
    sorted: Vec<i64>,
    /// This counts keys that share a time, which `sorted` does not.
    pub key_count: usize,
    /// The duration of its global sequence, if it has one.
    period: Option<u32>,
}

impl KeyTimes {
    pub(crate) fn of<T>(track: &Option<Track<T>>, model: &Model) -> Option<Self> {
        let track = track.as_ref()?;
        let mut sorted: Vec<i64> = track.keys.iter().map(|key| key.time.into()).collect();
        sorted.sort_unstable();
        sorted.dedup();
        let period = track.global_sequence.and_then(|id| model.global_sequences.get(id as usize)).copied();
        Some(Self { sorted, key_count: track.keys.len(), period })
    }

    fn within(&self, start: u32, duration: u32) -> &[i64] {
        let keys_before = |limit: i64| self.sorted.partition_point(|&time| time < limit);
        &self.sorted[keys_before(start.into())..keys_before(i64::from(start) + i64::from(duration) + 1)]
    }

    fn add_to(&self, times: &mut Vec<u32>, clip: &Clip) -> Result<(), Error> {
        let (start, period) = self.period.map_or((clip.start, clip.duration_ms), |period| (0, period));
        let keys = self.within(start, period);
        if keys.len() < 2 {
            return Ok(());
        }
        for cycle in (0..clip.duration_ms).step_by(period as usize) {
            let in_clip = keys.iter().map(|key| key - i64::from(start) + i64::from(cycle));
            // A curve may jump at a key, so the millisecond before it is sampled too.
            for time in in_clip.take_while(|&time| time <= clip.duration_ms.into()) {
                times.extend([(time as u32).saturating_sub(1), time as u32]);
            }
            limits::check_samples(times.len())?;
        }
        Ok(())
    }
}

/// The times in `clip`, both ends included, between which all of `tracks` are smooth.
pub(crate) fn breakpoints<'a>(
    tracks: impl IntoIterator<Item = &'a KeyTimes>,
    clip: &Clip,
    budget: &mut Budget,
) -> Result<Vec<u32>, Error> {
    let mut times = vec![0, clip.duration_ms];
    for track in tracks {
        budget.spend(1)?;
        track.add_to(&mut times, clip)?;
    }
    budget.spend(times.len())?;
    times.sort_unstable();
    times.dedup();
    Ok(times)
}
