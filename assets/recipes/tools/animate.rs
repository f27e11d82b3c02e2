//! Samples an animation into a sequence of linear keys.

use cinderlock_mdx::{Interpolation, Model, Sequence, Track};
use glam::{Quat, Vec3};

use super::skeleton::{Poser, Skeleton};

const SAMPLE_MS: u32 = 20;
const GAP_MS: u32 = 100;

/// Adds `sequence` after the model's last, with `pose` called for each instant up to `duration_ms`.
pub(crate) fn record(
    model: &mut Model,
    skeleton: &Skeleton,
    sequence: Sequence,
    duration_ms: u32,
    pose: impl Fn(&mut Poser, f32),
) {
    let start = model.sequences.last().map_or(0, |last| last.end) + GAP_MS;
    model.sequences.push(Sequence { start, end: start + duration_ms, extent: model.extent, ..sequence });
    for geoset in &mut model.geosets {
        geoset.sequence_extents.push(geoset.extent);
    }

    let times = (0..duration_ms).step_by(SAMPLE_MS as usize).chain([duration_ms]);
    let frames: Vec<(i32, Poser)> = times
        .map(|time| {
            let mut poser = Poser::new(skeleton);
            pose(&mut poser, time as f32);
            ((start + time) as i32, poser)
        })
        .collect();
    for (index, bone) in model.bones.iter_mut().enumerate() {
        let translations = frames.iter().map(|(time, poser)| (*time, poser.locals[index].translation)).collect();
        let rotations = frames.iter().map(|(time, poser)| (*time, poser.locals[index].rotation)).collect();
        append(&mut bone.node.translation, translations, Vec3::ZERO, |a, b, t, key| a.lerp(b, t).distance(key) < 0.05);
        append(&mut bone.node.rotation, rotations, Quat::IDENTITY, |a, b, t, key| {
            a.slerp(b, t).angle_between(key) < 0.006
        });
    }
}

/// Adds only the keys that are needed. `passes(a, b, t, key)` says whether going from `a` to `b` meets `key` at `t`.
fn append<T: Copy>(track: &mut Option<Track<T>>, keys: Vec<(i32, T)>, rest: T, passes: impl Fn(T, T, f32, T) -> bool) {
    if keys.iter().all(|&(_, key)| passes(rest, rest, 0.0, key)) {
        return;
    }
    let mut kept = vec![0];
    for next in 2..keys.len() {
        let from = kept[kept.len() - 1];
        let (start, a) = keys[from];
        let (end, b) = keys[next];
        let is_redundant = |&(time, key): &(i32, T)| passes(a, b, (time - start) as f32 / (end - start) as f32, key);
        if !keys[from + 1..next].iter().all(is_redundant) {
            kept.push(next - 1);
        }
    }
    kept.push(keys.len() - 1);
    let new = Track::new(Interpolation::Linear, kept.into_iter().map(|index| keys[index]));
    match track {
        Some(track) => track.keys.extend(new.keys),
        None => *track = Some(new),
    }
}
