//! Reads archives that other programs wrote (see `../fixtures/README.md`), and damaged ones that these tests write.

mod build;
mod maps;
mod mutations;
mod nesting;
mod protected;
mod storage;
mod tvfs_writer;
mod zips;

use std::path::{Path, PathBuf};

use cinderlock_archive::Archive;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn open(name: &str) -> Archive {
    Archive::open(&fixture(name)).unwrap()
}

#[track_caller]
fn read(archive: &Archive, name: &str) -> Vec<u8> {
    let resolved = archive.resolve(name).unwrap_or_else(|| panic!("{name} is not among {:?}", archive.list()));
    archive.read(&resolved).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// What the fixtures hold in place of a model.
fn model(length: usize) -> Vec<u8> {
    let lines = (0_u32..).flat_map(|line| format!("line {}\n", line * line % 97).into_bytes());
    b"MDLXVERS".iter().copied().chain(lines).take(length).collect()
}
