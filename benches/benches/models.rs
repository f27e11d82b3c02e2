//! What it costs to load a model, beside the `wc3` crate, and to pose it.
//!
//! It measures the built-in warlock, and each MDX file that `MODELS` lists in the manner of `PATH`.

use std::hint::black_box;

use cinderlock_mdx::{Model, Moment, Pose, Rig};
use criterion::Criterion;

fn measure(criterion: &mut Criterion, name: &str, bytes: &[u8]) {
    let model = Model::read(bytes).unwrap_or_else(|error| panic!("{name}: {error}")).model;
    let (rig, mut pose, mut time) = (Rig::new(&model), Pose::default(), 0_u32);
    let (walk, mut group) = (model.find_sequence("walk"), criterion.benchmark_group(name));

    group.bench_function("read", |bench| bench.iter(|| Model::read(black_box(bytes))));
    group.bench_function("read and check", |bench| {
        bench.iter(|| Model::read(black_box(bytes)).map(|reading| reading.model.faults()));
    });
    let by_wc3 = || wc3::model::DynamicModel::decode_mdx(black_box(bytes), 800);
    if by_wc3().is_ok() {
        group.bench_function("read by wc3", |bench| bench.iter(by_wc3));
    }
    group.bench_function("rig", |bench| bench.iter(|| Rig::new(black_box(&model))));
    group.bench_function("pose", |bench| {
        bench.iter(|| {
            time = time.wrapping_add(17);
            rig.pose(&Moment::new(walk, time), black_box(&mut pose));
        });
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    measure(&mut criterion, "warlock", cinderlock_assets::file("warlock.mdx").expect("it is built in"));
    for path in std::env::var_os("MODELS").iter().flat_map(std::env::split_paths) {
        let bytes = std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        measure(&mut criterion, &path.file_stem().unwrap_or_default().to_string_lossy(), &bytes);
    }
    criterion.final_summary();
}
