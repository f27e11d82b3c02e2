//! The target that `TARGET` names, under libFuzzer. It first writes its seeds into the folder `SEEDS`, if that is set.

#![no_main]

use std::sync::LazyLock;

use cinderlock_fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = std::env::var("TARGET").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).expect("TARGET names a target")
});

fn sow() {
    let Some(folder) = std::env::var_os("SEEDS").map(std::path::PathBuf::from) else { return };
    for (nth, seed) in (TARGET.seeds)().iter().enumerate() {
        std::fs::write(folder.join(format!("seed-{nth}")), seed).expect("the folder can be written");
    }
}

libfuzzer_sys::fuzz_target!(init: sow(), |bytes: &[u8]| (TARGET.exercise)(bytes));
