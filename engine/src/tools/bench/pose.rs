//! `bench pose`: the same poses on every machine.

use std::hint::black_box;
use std::time::Instant;

use anyhow::Result;
use cinderlock_mdx::{Moment, Pose, Rig};
use serde_json::{Value, json};

use crate::content::{ModelFile, measure};

const STEP_MS: u64 = 17;

pub(super) fn measure(file: &ModelFile, sequence: Option<usize>, iterations: u32) -> Result<Value> {
    let sequence = file.sequence(sequence)?;
    let duration = measure::duration_ms(&file.model, sequence).max(1);
    let rig = Rig::new(&file.model);
    let mut pose = Pose::default();
    let began = Instant::now();
    for time in (0..u64::from(iterations)).map(|iteration| iteration * STEP_MS) {
        let mut moment = Moment::new(sequence, (time % u64::from(duration)) as u32);
        moment.global_ms = time as u32;
        rig.pose(&moment, black_box(&mut pose));
    }
    let ns_per_pose = began.elapsed().as_nanos() as f64 / f64::from(iterations);
    Ok(json!({ "nodes": rig.node_count(), "ns_per_pose": ns_per_pose }))
}
