//! Measures how the time and the memory of loading grow with a model's size.
//!
//! Criterion cannot measure memory, so this prints its own table.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cinderlock_mdx::{Model, Rig};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const RUNS: usize = 41;

/// The built-in warlock with `copies` times his geosets, materials, bones and keys.
fn enlarged_warlock(copies: u32) -> Model {
    let bytes = cinderlock_assets::file("warlock.mdx").expect("it is built in");
    let original = Model::read(bytes).expect("a test reads it").model;
    let mut model = original.clone();
    for _ in 1..copies {
        let first_id = model.pivots.len() as u32;
        let first_material = model.materials.len() as u32;
        for mut bone in original.bones.iter().cloned() {
            bone.node.id = bone.node.id.map(|id| id + first_id);
            bone.node.parent = bone.node.parent.map(|id| id + first_id);
            model.bones.push(bone);
        }
        for mut geoset in original.geosets.iter().cloned() {
            for id in &mut geoset.group_nodes {
                *id += first_id;
            }
            geoset.material += first_material;
            model.geosets.push(geoset);
        }
        model.pivots.extend(&original.pivots);
        model.materials.extend(original.materials.iter().cloned());
    }
    model
}

struct Cost {
    median_time: Duration,
    peak_heap_bytes: usize,
}

fn measure_loading(bytes: &[u8]) -> Cost {
    let mut times = Vec::with_capacity(RUNS);
    let heap_before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    for _ in 0..RUNS {
        let start = Instant::now();
        black_box(Rig::new(&Model::read(bytes).expect("it was just written").model));
        times.push(start.elapsed());
    }
    times.sort_unstable();
    Cost { median_time: times[RUNS / 2], peak_heap_bytes: HEAP.peak_usage() - heap_before }
}

fn main() {
    println!("format  size   file KiB  median ms  peak heap KiB");
    for (format, write) in [("MDX", Model::to_mdx as fn(&Model) -> _), ("MDL", Model::to_mdl)] {
        for copies in [1, 10, 100] {
            let bytes = write(&enlarged_warlock(copies)).expect("it is within the limits");
            let cost = measure_loading(&bytes);
            let file_kib = bytes.len() / 1024;
            let median_ms = cost.median_time.as_secs_f64() * 1e3;
            let heap_kib = cost.peak_heap_bytes / 1024;
            println!("{format:<6}  {copies:>3}×  {file_kib:>9}  {median_ms:>9.3}  {heap_kib:>13}");
        }
    }
}
