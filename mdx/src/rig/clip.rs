//! All the node tracks of one sequence, packed so that sampling needs no search and no slerp.
//!
//! Each track that moves is a channel of [cubics](super::cubic). The sequence is cut into equal slices, and a table
//! says which cubic each channel is in as each slice begins. From there the right one is a step or two away.

use super::cubic::{self, Cubic, Lanes};
use super::curve::Curve;
use super::timeline::SampleTime;
use super::transform::{Locals, PARTS, PartSet, ROTATION, SCALE, TRANSLATION, TransformCurves};

/// How many slices there are for each cubic of an average channel, at least.
const SLICES_PER_CUBIC: usize = 2;

#[derive(Clone, Debug, Default)]
pub(super) struct Clip {
    /// For each joint, the parts that have a channel.
    moved: Vec<PartSet>,
    /// For each channel, the index of its part among those of all the joints.
    targets: Vec<u32>,
    /// Channel after channel, each in order of time.
    cubics: Vec<Cubic>,
    /// Indices of cubics: a row for each slice, and a column for each channel.
    cursors: Vec<u32>,
    /// A slice lasts two to this power of milliseconds.
    slice_shift: u32,
    /// Tracks that follow the global clock or have not been fitted: the index of their curves, and their part.
    unpacked: Vec<(usize, usize)>,
}

impl Clip {
    /// Samples the tracks themselves, in any sequence.
    pub(super) fn unpacked(joints: usize, curves: &[TransformCurves]) -> Self {
        let tracks = (0..curves.len()).flat_map(|index| (0..PARTS).map(move |part| (index, part)));
        Self { moved: vec![PartSet::default(); joints], unpacked: tracks.collect(), ..Self::default() }
    }

    /// Packs the sequence that begins at `start`.
    pub(super) fn new(joints: usize, curves: &[TransformCurves], start: &SampleTime) -> Self {
        let mut clip = Self::unpacked(joints, &[]);
        for (index, TransformCurves { joint, translation, rotation, scale }) in curves.iter().enumerate() {
            let is_packed = [
                clip.pack(translation, *joint, TRANSLATION, start),
                clip.pack(rotation, *joint, ROTATION, start),
                clip.pack(scale, *joint, SCALE, start),
            ];
            clip.unpacked.extend((0..PARTS).filter(|&part| !is_packed[part]).map(|part| (index, part)));
        }
        clip.cubics.shrink_to_fit();
        if !clip.targets.is_empty() {
            clip.slice(start.duration);
        }
        clip
    }

    /// Adds a channel if the track needs one, and its first cursor. Returns whether that is all it needs.
    fn pack<T: Lanes>(&mut self, curve: &Curve<T>, joint: usize, part: usize, start: &SampleTime) -> bool {
        match curve.key_count(start.sequence) {
            None => return false,
            Some(0) => return true,
            Some(_) => {}
        }
        let first = self.cubics.len();
        if cubic::fit_sequence(curve, start, &mut self.cubics).is_none() {
            self.cubics.truncate(first);
            return false;
        }
        self.moved[joint].insert(part);
        self.targets.push((joint * PARTS + part) as u32);
        self.cursors.push(first as u32);
        true
    }

    /// Adds the rows of cursors after the first.
    fn slice(&mut self, duration: u32) {
        let channels = self.targets.len();
        let wanted_slices = SLICES_PER_CUBIC * self.cubics.len().div_ceil(channels);
        self.slice_shift = (duration / wanted_slices as u32).max(1).ilog2();
        for slice in 1..=duration >> self.slice_shift {
            for _ in 0..channels {
                let above = self.cursors[self.cursors.len() - channels];
                self.cursors.push(self.seek(above, slice << self.slice_shift) as u32);
            }
        }
    }

    /// The index of the cubic that covers `offset`, in the channel of `cursor` and no earlier.
    #[inline(always)]
    fn seek(&self, cursor: u32, offset: u32) -> usize {
        let mut index = cursor as usize;
        while self.cubics[index].last < offset {
            index += 1;
        }
        index
    }

    /// `curves` must be those that it was packed from.
    pub(super) fn sample(&self, curves: &[TransformCurves], now: &SampleTime, locals: &mut Locals) {
        locals.moved.clone_from(&self.moved);
        locals.parts.resize(self.moved.len(), Default::default());
        let parts = locals.parts.as_flattened_mut();
        let cursors = &self.cursors[(now.offset >> self.slice_shift) as usize * self.targets.len()..];
        for (&target, &cursor) in self.targets.iter().zip(cursors) {
            parts[target as usize] = self.cubics[self.seek(cursor, now.offset)].at(now.offset);
        }
        for &(index, part) in &self.unpacked {
            let TransformCurves { joint, translation, rotation, scale } = &curves[index];
            let value = match part {
                ROTATION => rotation.sample_keys(now).map(Lanes::to_lanes),
                TRANSLATION => translation.sample_keys(now).map(Lanes::to_lanes),
                _ => scale.sample_keys(now).map(Lanes::to_lanes),
            };
            if let Some(value) = value {
                parts[joint * PARTS + part] = value;
                locals.moved[*joint].insert(part);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::{Quat, Vec3};

    use super::*;
    use crate::rig::timeline::{Interval, Playhead, Timeline};
    use crate::{Interpolation, Key, Node, Track};

    const START: i32 = 1000;
    const DURATION: u32 = 700;

    fn track<T: Copy>(
        random: &mut fastrand::Rng,
        interpolation: Interpolation,
        value: impl Fn(&mut fastrand::Rng) -> T,
    ) -> Option<Track<T>> {
        let key = |random: &mut fastrand::Rng| Key {
            time: START + 10 * random.i32(-5..76),
            value: value(random),
            in_tangent: value(random),
            out_tangent: value(random),
        };
        let keys = (0..random.usize(..12)).map(|_| key(random)).collect();
        Some(Track { interpolation, global_sequence: None, keys })
    }

    #[test]
    fn a_packed_track_is_within_a_fiftieth_of_a_degree_of_its_keys_at_every_millisecond() {
        use Interpolation::{Bezier, Hermite, Linear, Step};
        let interval = Interval { start: START.into(), duration: DURATION, looping: false };
        let timeline = Timeline { sequences: vec![interval], global_durations: Vec::new() };
        let at = |elapsed_ms| timeline.resolve(Playhead { sequence: Some(0), elapsed_ms }, 0);
        let mut channels = 0;
        for seed in 0..200 {
            let random = &mut fastrand::Rng::with_seed(seed);
            let interpolation = [Step, Linear, Hermite, Bezier][seed as usize % 4];
            let reach = 3.0 * random.f32();
            let vector = |random: &mut fastrand::Rng| Vec3::from_array([(); 3].map(|()| random.f32() - 0.5)) * reach;
            let node = Node {
                translation: track(random, interpolation, |random| 100.0 * vector(random)),
                rotation: track(random, interpolation, |random| Quat::from_scaled_axis(vector(random))),
                ..Node::default()
            };
            let curves = Vec::from_iter(TransformCurves::of(0, &node, &timeline));
            let clips = [Clip::new(1, &curves, &at(0)), Clip::unpacked(1, &curves)];
            channels += clips[0].targets.len();
            for now in (0..=DURATION).map(at) {
                let [packed, exact] = clips.each_ref().map(|clip| {
                    let mut locals = Locals::default();
                    clip.sample(&curves, &now, &mut locals);
                    locals.parts[0]
                });
                let [moved, turned] = [TRANSLATION, ROTATION].map(|part| packed[part].distance(exact[part]));
                assert!(moved < 0.01, "{moved} at {now:?} of seed {seed}");
                assert!(2.0 * turned.to_degrees() < 0.02, "{turned} at {now:?} of seed {seed}");
            }
        }
        assert!(channels > 300, "only {channels} tracks were fitted");
    }
}
