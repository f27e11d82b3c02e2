//! Measures what it costs to load a model, beside the `wc3` crate, and to pose it.
//!
//! It measures the built-in warlock, and each MDX file that `MODELS` lists in the manner of `PATH`.

use std::hint::black_box;

use cinderlock_mdx::{Model, Moment, Pose, Rig};
use criterion::Criterion;

const FRAME_MS: u32 = 17;
/// The version that `wc3` assumes for a file that states none.
const CLASSIC_VERSION: u32 = 800;

fn measure(criterion: &mut Criterion, name: &str, bytes: &[u8]) {
    let model = Model::read(bytes).unwrap_or_else(|error| panic!("{name}: {error}")).model;
    let mut group = criterion.benchmark_group(name);

    group.bench_function("read", |bench| bench.iter(|| Model::read(black_box(bytes))));
    group.bench_function("read and check", |bench| {
        bench.iter(|| Model::read(black_box(bytes)).map(|reading| reading.model.faults()));
    });
    let read_with_wc3 = || wc3::model::DynamicModel::decode_mdx(black_box(bytes), CLASSIC_VERSION);
    if read_with_wc3().is_ok() {
        group.bench_function("read by wc3", |bench| bench.iter(read_with_wc3));
    }
    group.bench_function("rig", |bench| bench.iter(|| Rig::new(black_box(&model))));
    group.bench_function("pose", |bench| {
        let rig = Rig::new(&model);
        let walk = model.find_sequence("walk");
        let mut pose = Pose::default();
        let mut time_ms = 0_u32;
        bench.iter(|| {
            time_ms = time_ms.wrapping_add(FRAME_MS);
            rig.pose(&Moment::new(walk, time_ms), black_box(&mut pose));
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
