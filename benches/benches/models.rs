//! What it costs to load and to pose the built-in warlock.

use std::hint::black_box;

use cinderlock_mdx::{Model, Moment, Pose, Rig};
use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let bytes = cinderlock_assets::file("warlock.mdx").expect("it is built in");
    let model = Model::read(bytes).expect("a test reads it").model;
    let (rig, mut pose, mut time) = (Rig::new(&model), Pose::default(), 0_u32);
    let walk = model.find_sequence("walk");

    criterion.bench_function("read", |bench| bench.iter(|| Model::read(black_box(bytes))));
    criterion.bench_function("rig", |bench| bench.iter(|| Rig::new(black_box(&model))));
    criterion.bench_function("pose", |bench| {
        bench.iter(|| {
            time = time.wrapping_add(17);
            rig.pose(&Moment::new(walk, time), black_box(&mut pose));
        });
    });
    criterion.final_summary();
}
