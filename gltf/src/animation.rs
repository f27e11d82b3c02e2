//! Gathers channels into one animation for each clip.

use std::collections::HashMap;

use glam::Vec4;
use serde_json::{Value, json};

use crate::clip::Clip;
use crate::document::{Document, List};
use crate::keys::{Keys, Quantity};
use crate::limits::{self, Error, MAX_CHANNELS};

/// A property of the node with this index.
#[derive(Clone, Copy)]
pub(crate) enum Target {
    Translation(usize),
    Rotation(usize),
    Scale(usize),
}

impl Target {
    fn quantity(self) -> Quantity {
        match self {
            Self::Translation(_) => Quantity::Metres,
            Self::Rotation(_) => Quantity::Rotation,
            Self::Scale(_) => Quantity::Factor,
        }
    }

    fn to_json(self) -> Value {
        match self {
            Self::Translation(node) => json!({"node": node, "path": "translation"}),
            Self::Rotation(node) => json!({"node": node, "path": "rotation"}),
            Self::Scale(node) => json!({"node": node, "path": "scale"}),
        }
    }
}

pub(crate) struct Animations<'a> {
    pub clips: &'a [Clip],
    /// The channels and the samplers of each clip.
    lists: Vec<(List, List)>,
    channel_count: usize,
    /// Most channels hold one value, and share their accessors. These are found by the bits of their one row.
    constants: HashMap<Vec<u32>, usize>,
}

impl<'a> Animations<'a> {
    pub(crate) fn new(clips: &'a [Clip]) -> Self {
        Self { clips, lists: vec![Default::default(); clips.len()], channel_count: 0, constants: HashMap::new() }
    }

    /// Holds `target` at zero through each clip. An animation needs a channel, and lasts as long as its longest.
    pub(crate) fn mark_durations(&mut self, target: Target, document: &mut Document) -> Result<(), Error> {
        for (index, clip) in self.clips.iter().enumerate() {
            self.add_channel(index, target, &[(0, Vec4::ZERO), (clip.duration_ms, Vec4::ZERO)], document)?;
        }
        Ok(())
    }

    /// Animates `target` by the keys of each clip, unless it is at `rest` in all of them. Where it is at rest in only
    /// some, those are keyed too: Blender would leave it as the last animation had it.
    pub(crate) fn add(
        &mut self,
        target: Target,
        rest: Vec4,
        clips: &[Keys],
        document: &mut Document,
    ) -> Result<(), Error> {
        let holds = |keys: &Keys, value| keys.iter().all(|key| target.quantity().distance(key.1, value) < 0.1);
        if clips.iter().all(|keys| holds(keys, rest)) {
            return Ok(());
        }
        for (index, keys) in clips.iter().enumerate() {
            self.add_channel(index, target, if holds(keys, keys[0].1) { &keys[..1] } else { keys }, document)?;
        }
        Ok(())
    }

    fn add_channel(
        &mut self,
        clip: usize,
        target: Target,
        keys: &[(u32, Vec4)],
        document: &mut Document,
    ) -> Result<(), Error> {
        self.channel_count += 1;
        limits::check("animation channels", self.channel_count, MAX_CHANNELS)?;

        let mut keys: Vec<([f32; 1], Vec4)> = keys.iter().map(|&(ms, value)| ([ms as f32 / 1000.0], value)).collect();
        // Times must rise, and after some hours `f32` cannot tell milliseconds apart.
        keys.dedup_by_key(|key| key.0);
        let (times, values): (Vec<_>, Vec<_>) = keys.into_iter().unzip();
        let input = self.accessor(times, document)?;
        let output = match target {
            Target::Translation(_) | Target::Scale(_) => {
                self.accessor(values.iter().map(|value| value.truncate().to_array()).collect(), document)?
            }
            Target::Rotation(_) => self.accessor(values.iter().map(Vec4::to_array).collect(), document)?,
        };
        let (channels, samplers) = &mut self.lists[clip];
        let sampler = samplers.push(&json!({"input": input, "output": output}));
        channels.push(&json!({"sampler": sampler, "target": target.to_json()}));
        Ok(())
    }

    /// Rows of one number are times.
    fn accessor<const N: usize>(&mut self, rows: Vec<[f32; N]>, document: &mut Document) -> Result<usize, Error> {
        let constant = (rows.len() == 1).then(|| rows[0].map(f32::to_bits).to_vec());
        if let Some(&accessor) = constant.as_ref().and_then(|bits| self.constants.get(bits)) {
            return Ok(accessor);
        }
        let accessor = if N == 1 { document.bounded_floats(&rows, None)? } else { document.floats(&rows, None)? };
        self.constants.extend(constant.map(|bits| (bits, accessor)));
        Ok(accessor)
    }

    pub(crate) fn write(self, document: &mut Document) {
        for (clip, (channels, samplers)) in self.clips.iter().zip(self.lists) {
            let (name, channels, samplers) = (json!(clip.name), channels.to_json(), samplers.to_json());
            document.push("animations", &format!(r#"{{"name":{name},"channels":{channels},"samplers":{samplers}}}"#));
        }
    }
}
