//! How the time and the memory of loading grow with a model's size. Criterion cannot tell memory, so this prints its own table.

use std::hint::black_box;
use std::time::Instant;

use cinderlock_mdx::{Model, Rig};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const RUNS: usize = 41;

/// The built-in warlock with `copies` times his geosets, materials, bones and keys.
fn enlarged(copies: u32) -> Model {
    let one =
        Model::read(cinderlock_assets::file("warlock.mdx").expect("it is built in")).expect("a test reads it").model;
    let mut model = one.clone();
    for _ in 1..copies {
        let (first_id, first_material) = (model.pivots.len() as u32, model.materials.len() as u32);
        for mut bone in one.bones.iter().cloned() {
            [bone.node.id, bone.node.parent] = [bone.node.id, bone.node.parent].map(|id| Some(id? + first_id));
            model.bones.push(bone);
        }
        for mut geoset in one.geosets.iter().cloned() {
            geoset.group_nodes.iter_mut().for_each(|id| *id += first_id);
            geoset.material += first_material;
            model.geosets.push(geoset);
        }
        model.pivots.extend(&one.pivots);
        model.materials.extend(one.materials.iter().cloned());
    }
    model
}

fn main() {
    println!("format  size   file KiB  median ms  peak heap KiB");
    for (format, write) in [("MDX", Model::to_mdx as fn(&Model) -> _), ("MDL", Model::to_mdl)] {
        for copies in [1, 10, 100] {
            let bytes = write(&enlarged(copies)).expect("it is within the limits");
            let mut times = Vec::with_capacity(RUNS);
            let before = HEAP.current_usage();
            HEAP.reset_peak_usage();
            for _ in 0..RUNS {
                let began = Instant::now();
                black_box(Rig::new(&Model::read(&bytes).expect("it was just written").model));
                times.push(began.elapsed());
            }
            times.sort_unstable();
            let (ms, heap) = (times[RUNS / 2].as_secs_f64() * 1e3, (HEAP.peak_usage() - before) >> 10);
            println!("{format:<6}  {copies:>3}×  {:>9}  {ms:>9.3}  {heap:>13}", bytes.len() >> 10);
        }
    }
}
