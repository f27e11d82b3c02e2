//! Damages sound inputs at random. `MUTATIONS` multiplies the number of tries.

use std::fs;
use std::time::{Duration, Instant};

use cinderlock_archive::{Archive, Art, Error, tvfs_paths};
use fastrand::Rng;

use crate::build::{Map, zip};
use crate::{fixture, model, storage, tvfs_writer};

/// Far more than any try takes on a busy machine.
const PATIENCE: Duration = Duration::from_secs(20);

fn odd_word(random: &mut Rng) -> u32 {
    [0, u32::MAX, 1 << random.u32(..32), random.u32(..64), random.u32(..20_000), random.u32(..)][random.usize(..6)]
}

fn mutate(bytes: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..random.u8(1..5) {
        let at = random.usize(..bytes.len());
        match random.u8(..16) {
            0 => bytes.truncate(at + 1),
            1..6 => bytes[at..].iter_mut().zip(odd_word(random).to_le_bytes()).for_each(|(old, new)| *old = new),
            _ => bytes[at] ^= 1 << random.u8(..8),
        }
    }
    bytes
}

fn read_all(archive: &Archive) -> Result<(), Error> {
    let outcomes: Vec<_> = archive.list().iter().map(|name| archive.read(&archive.resolve(name).unwrap())).collect();
    outcomes.into_iter().try_for_each(|outcome| outcome.map(drop))
}

/// Checks that each try ends soon, and that some but not all are refused, each in one line.
fn try_many(count: u64, mut attempt: impl FnMut(&mut Rng) -> Result<(), Error>) {
    let count = count * std::env::var("MUTATIONS").map_or(1, |factor| factor.parse().unwrap());
    let mut refusals = 0;
    for seed in 0..count {
        let start = Instant::now();
        if let Err(error) = attempt(&mut Rng::with_seed(seed)) {
            assert_eq!(error.to_string().lines().count(), 1, "seed {seed}: {error}");
            refusals += 1;
        }
        assert!(start.elapsed() < PATIENCE, "seed {seed}");
    }
    assert!(refusals > count / 20 && refusals < count, "{refusals} of {count} were refused");
}

#[test]
fn no_damage_to_an_archive_causes_a_panic_or_a_hang() {
    let names = ["methods.w3x", "unlisted.w3x", "sounds.w3x", "camp_nested.w3n", "crc_stormlib.w3x"];
    let mut seeds = names.map(|name| fs::read(fixture(name)).unwrap()).to_vec();
    seeds.push(zip(&[("a.mdx", &model(500)), ("b.w3x", &Map::new(&[("a.mdx", model(50))]).bytes())]));
    try_many(300, |random| read_all(&Archive::from_bytes(mutate(&seeds[random.usize(..seeds.len())], random))?));
}

/// A change to an encrypted table turns the rest of it to noise, so these are made before it is encrypted.
#[test]
fn no_value_in_a_header_or_a_table_causes_a_panic_or_a_hang() {
    let sound = Map::new(&[("a.mdx", model(9001)), ("b.mdx", model(50)), ("(listfile)", b"a.mdx".into())]);
    try_many(1000, |random| {
        let mut map = sound.clone();
        for _ in 0..random.u8(1..4) {
            let tables = [&mut map.header[..], map.blocks.as_flattened_mut(), map.slots.as_flattened_mut()];
            let word = random.choice(tables).and_then(|table| random.choice(table)).unwrap();
            *word = if random.bool() { odd_word(random) } else { *word ^ 1 << random.u8(..32) };
        }
        read_all(&Archive::from_bytes(map.bytes())?)
    });
}

#[test]
fn no_damage_to_a_storage_causes_a_panic_or_a_hang() {
    let folder = tempfile::tempdir().unwrap();
    let storages = ["flat", "layers"].map(|name| (name, storage::copy(&fixture(name), &folder.path().join(name))));
    try_many(300, |random| {
        let (name, files) = random.choice(&storages).unwrap();
        let file = if random.bool() { files.last() } else { random.choice(files) }.unwrap();
        let sound = fs::read(file).unwrap();
        fs::write(file, mutate(&sound, random)).unwrap();
        let storage = Archive::open_storage(&folder.path().join(name), Art::Reforged);
        let outcome = storage.and_then(|storage| read_all(&storage.unwrap()));
        fs::write(file, sound).unwrap();
        outcome
    });
}

#[test]
fn no_damage_to_a_directory_causes_a_panic_or_a_hang() {
    let sound = tvfs_writer::directory();
    try_many(5000, |random| tvfs_paths(&mutate(&sound, random)).map(drop));
}
