//! Files that are made to do harm.

use super::forgery::{Forgery, Value, frame, kind};
use super::*;

/// The header of a block of version 2 that has nothing to say: an empty map.
const EMPTY_HEADER: u8 = 0xa0;

fn short_match() -> Forgery {
    Forgery::of(&Recorded::new(one_round(), 2, 400).bytes)
}

/// Appends blocks to a valid file, and returns why the reader stopped.
fn damage_after(valid: &[u8], blocks: impl IntoIterator<Item = Vec<u8>>) -> Option<RecordingError> {
    let mut file = valid.to_vec();
    file.extend(blocks.into_iter().flatten());
    read(&file).damage().cloned()
}

#[test]
fn a_small_file_that_unpacks_to_a_vast_one_is_read_only_up_to_the_limit() {
    // An entity of an unknown kind and of 16 KiB that is said, again and again, to have changed in no byte.
    let mut changes = [200, 0, 0x81, 0x80, 1, 0x80, 0x80, 1, 0].repeat(1 << 20);
    changes.push(0);
    let hash = [0; 8];
    let version_1 = (VERSION_1, [&changes[..], &hash].concat());
    let version_2 = (&BRAWL.bytes[..], [&[EMPTY_HEADER][..], &changes].concat());
    for (valid, block) in [version_1, version_2] {
        for block in [block, vec![0; 17 << 20]] {
            assert_eq!(damage_after(valid, [frame(&block)]), Some(RecordingError::TooLarge(valid.len())));
        }
    }
}

#[test]
fn the_key_table_and_the_index_cannot_grow_without_end() {
    let landmark = Value::record([(0, Value::of(1)), (1, Value::variant(19, []))]);
    for (field, item) in [(0, Value::of("key")), (1, landmark)] {
        let mut forgery = short_match();
        let mut block = forgery.blocks[2].clone();
        *block.header.field(field) = Value::List(vec![item; 8000]);
        forgery.blocks.extend(vec![block; 10]);
        assert!(matches!(read(&forgery.to_bytes()).damage(), Some(RecordingError::TooLarge(_))));
    }
}

#[test]
fn a_summary_that_makes_no_sense_is_refused() {
    const PLAYERS: u32 = 5;
    const SCORES: u32 = 6;
    const WINNER: u32 = 9;
    let crowd = |item| Value::List(vec![item; MAX_SEATS + 1]);
    for fields in [
        vec![(WINNER, Value::of(2))],
        vec![(SCORES, Value::List(Vec::new()))],
        vec![(PLAYERS, crowd(Value::record([]))), (SCORES, crowd(Value::of(0)))],
        vec![(900, Value::of("x".repeat(1 << 20)))],
    ] {
        let mut forgery = short_match();
        forgery.summary.fields().extend(fields);
        let error = Summary::read(&forgery.to_bytes()[..]).unwrap_err();
        assert!(matches!(error, RecordingError::Damaged(12) | RecordingError::TooLarge(12)));
    }
}

#[test]
fn the_index_names_only_ticks_and_seats_that_exist() {
    let death = |tick: u32, victim: u32, killer: u32| {
        let event = Value::variant(15, [(0, Value::of(victim)), (1, Value::of(killer))]);
        Value::record([(0, Value::of(tick)), (1, event)])
    };
    let mut forgery = short_match();
    let deaths = vec![death(9999, 0, 1), death(20, 2, 1), death(30, 0, 2), death(40, 0, 1), death(10, 1, 0)];
    *forgery.blocks[1].header.field(1) = Value::List(deaths);
    let ticks: Vec<_> = read(&forgery.to_bytes()).kills().iter().map(|kill| kill.tick).collect();
    assert_eq!(ticks, [40]);
}

#[test]
fn a_roster_has_one_harmless_name_for_each_seat() {
    let mut forgery = short_match();
    let table = forgery.tick(0);
    let name = format!("\x1b[2J\n{}", "x".repeat(5000));
    table.insert((kind::PARTICIPANT, 0), Value::record([(0, Value::of(name))]));
    table.insert((kind::PARTICIPANT, 1), Value::of("not a record"));
    table.extend((2..100).map(|seat| ((kind::PARTICIPANT, seat), Value::record([]))));
    let playback = Playback::new(&read(&forgery.to_bytes()));
    assert_eq!(playback.roster(), [Participant::new(format!("[2J{}", "x".repeat(59))), Participant::default()]);
}

#[test]
fn a_flood_of_commands_is_not_run() {
    let mut forgery = short_match();
    let leave = Value::variant(1, [(0, Value::of(u32::MAX))]);
    forgery.tick(5).insert((kind::COMMAND, 0), leave.clone());
    forgery.tick(10).extend((0..1000).map(|number| ((kind::COMMAND, number), leave.clone())));
    let verdict = read(&forgery.to_bytes()).verify();
    assert!(matches!(verdict.unverifiable, Some(RecordingError::Damaged(_))));
    assert_eq!(verdict.differs_at, Some(9));
}

#[test]
fn a_snapshot_that_is_unsafe_to_draw_is_never_shown() {
    let not_a_number = Value::of(minicbor::bytes::ByteArray::from([0xff; 12]));
    let burn_of_a_stranger = Value::variant(14, [(0, Value::of(2))]);
    let mut forgery = short_match();
    let valid = shown(&read(&forgery.to_bytes()));
    *forgery.entity(100, kind::WARLOCK, 0).field(0) = not_a_number;
    forgery.tick(400).insert((kind::EVENT, 0), burn_of_a_stranger);

    let recording = read(&forgery.to_bytes());
    assert_eq!(shown(&recording)[100].warlocks, valid[99].warlocks);
    assert_eq!(recording.last_tick(), 200);
    assert!(matches!(recording.damage(), Some(RecordingError::Damaged(_))));
}

#[test]
fn mending_rules_does_not_multiply_them() {
    let tables: String = (0..20_000).map(|number| format!("t{number} = {{}}\n")).collect();
    let mut forgery = short_match();
    forgery.edit_rules(|rules| {
        format!("{}\n[{}]\n{tables}", rules.replacen("\nsize = ", "\nsize = 2.75 # ", 1), "k".repeat(100_000))
    });
    assert_eq!(read(&forgery.to_bytes()).rules().warlock_size(), 2.75);
}

#[test]
fn short_rules_with_hundreds_of_faults_are_given_up() {
    let size_with = |faults: u32| {
        let unknown_keys: String = (0..faults).map(|number| format!("k{number} = 0\n")).collect();
        let mut forgery = short_match();
        forgery.edit_rules(|_| format!("{unknown_keys}warlock.size = 2.75"));
        read(&forgery.to_bytes()).rules().warlock_size()
    };
    assert_eq!([size_with(3), size_with(300)], [2.75, Rules::party().warlock_size()]);
}
