//! What "protectors" do to a map, which the game takes in its stride.

use cinderlock_archive::Archive;

use crate::build::{EMPTY_SLOT, Field, Map};
use crate::{model, read};

fn map() -> Map {
    Map::new(&[("war3map.j", b"function main".to_vec()), ("Hero.mdx", model(9001))])
}

fn hero_slot(map: &Map) -> usize {
    map.slots.iter().position(|slot| slot[3] == 1).unwrap()
}

#[track_caller]
fn assert_has_hero(bytes: Vec<u8>) {
    let map = Archive::from_bytes(bytes).unwrap();
    assert!(read(&map, "hero.mdx") == model(9001));
    assert_eq!(map.list(), ["unnamed/1.mdx"]);
}

#[test]
fn fields_that_the_game_ignores_may_hold_anything() {
    let changes: [fn(&mut Map); 9] = [
        |map| map.set(Field::HeaderSize, 0x504f_7856),
        |map| map.set(Field::ArchiveSize, 0),
        |map| map.set(Field::VersionAndShift, 0xff03_0001),
        |map| map.set(Field::BlockCount, u32::MAX),
        |map| map.set(Field::SlotCount, 0x1000_0010),
        |map| map.slots.iter_mut().for_each(|slot| slot[3] |= 0x4000_0000),
        |map| map.blocks[1][1] = u32::MAX,
        |map| map.blocks[1][3] |= 0x0510_0000,
        |map| map.slots.iter_mut().filter(|slot| **slot == EMPTY_SLOT).for_each(|slot| *slot = [1, 2, 3, 99]),
    ];
    for change in changes {
        let mut map = map();
        change(&mut map);
        assert_has_hero(map.bytes());
    }
}

#[test]
fn false_headers_are_passed_over() {
    let real = map().bytes();
    for (at, word) in [(0, u32::from_le_bytes(*b"MPQ\x1b")), (4, 8), (16, 1 << 30), (16, 64)] {
        let mut decoy = real[512..544].to_vec();
        decoy[at..at + 4].copy_from_slice(&word.to_le_bytes());
        decoy.resize(512, 0);
        assert_has_hero([&real[..512], &decoy, &real[512..]].concat());
    }
}

#[test]
fn tables_and_data_may_come_before_the_header() {
    let mut map = map();
    let shift = map.bytes().len().next_multiple_of(512) as u32 - 512;
    for field in [Field::HashesAt, Field::BlocksAt] {
        map.set(field, map.header[field as usize].wrapping_sub(shift));
    }
    map.blocks.iter_mut().for_each(|block| block[0] = block[0].wrapping_sub(shift));
    let mut bytes = map.bytes();
    let header: Vec<_> = bytes.splice(512..544, [0; 32]).collect();
    bytes.resize(512 + shift as usize, 0);
    assert_has_hero([bytes, header].concat());
}

#[test]
fn a_false_entry_of_the_same_name_loses() {
    for (locale, block) in [(0, 77), (0x407, 0)] {
        let mut map = map();
        let slot = hero_slot(&map);
        let [name_a, name_b, ..] = map.slots[slot];
        let decoy = [name_a, name_b, locale, block];
        map.slots.iter_mut().filter(|slot| **slot == EMPTY_SLOT).for_each(|slot| *slot = decoy);
        assert_has_hero(map.bytes());
    }
}

#[test]
fn a_model_is_salvaged_when_the_tables_are_noise() {
    let mut map = map();
    let mut random = fastrand::Rng::with_seed(1);
    map.slots.iter_mut().chain(&mut map.blocks).flatten().for_each(|word| *word = random.u32(..));
    let map = Archive::from_bytes(map.bytes()).unwrap();
    assert_eq!(map.list(), ["unnamed/1.mdx"]);
    assert!(read(&map, "unnamed/1.mdx") == model(9001));
}

#[test]
fn a_damaged_or_huge_file_is_still_there_and_reading_it_says_why_not() {
    let refusal = |change: fn(&mut Map)| {
        let mut map = map();
        change(&mut map);
        let map = Archive::from_bytes(map.bytes()).unwrap();
        map.read(&map.resolve("Hero.mdx").unwrap()).unwrap_err().to_string()
    };
    assert_eq!(refusal(|map| map.blocks[1][2] = 257 << 20), "it is larger than the limit of 256 MiB");
    assert_eq!(refusal(|map| map.blocks[1][2] -= 1), "it is damaged: sector 2 does not unpack to 808 bytes");
    assert_eq!(refusal(|map| map.set(Field::BlockCount, 1)), "it is damaged: its entry is past the block table's end");
    assert_eq!(refusal(|map| *map.data.last_mut().unwrap() ^= 1), "it is damaged: a sector is not valid zlib data");
    assert!(refusal(|map| map.blocks[1][0] = 1 << 20).starts_with("it is damaged: it needs 16 bytes at byte 1049088"));
}
