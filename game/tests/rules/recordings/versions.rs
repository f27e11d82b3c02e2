//! Files of each version, and the recorder of release 0.1.0.

use super::forgery::{pack, unpack};
use super::*;

/// Two bots, and a third that joins at tick 301. Seat 1 leaves at tick 590, and the file ends at tick 610.
const VERSION_2: &[u8] = include_bytes!("../../fixtures/recording-v2.bin");

fn count_casts(snapshots: &[Snapshot]) -> usize {
    let events = snapshots.iter().flat_map(|snapshot| &snapshot.events);
    events.filter(|event| matches!(event, Event::CastBegin { .. })).count()
}

#[test]
fn a_recording_of_version_1_still_plays() {
    let recording = read(VERSION_1);
    assert_eq!((recording.version(), recording.damage()), (1, None));
    assert_eq!(recording.labels()[1], r#"{"level":"hard","name":"Soot","colour":1,"emblem":1}"#);

    let snapshots = shown(&recording);
    let end = snapshots.last().unwrap();
    assert_eq!((end.tick, &*end.progress.stage, count_casts(&snapshots)), (1200, "rings", 12));
    assert_eq!(end.warlocks[1].position.round().to_array(), [-52.0, -290.0, 0.0]);

    let mut playback = Playback::new(&recording);
    playback.seek(&recording, 777);
    assert_eq!((playback.snapshot(), playback.roster()), (&snapshots[777], &[][..]));
}

#[test]
fn a_recording_of_version_1_has_a_summary_and_an_index() {
    let alone = Summary::read(VERSION_1).unwrap();
    assert_eq!((&*alone.game_version, alone.simulation_version, alone.players.len(), alone.ticks), ("0.1.0", 1, 2, 0));

    let recording = read(VERSION_1);
    assert_eq!((recording.summary().ticks, recording.summary().finished), (1200, false));
    let began = shown(&recording)[1200].progress.round_began;
    let rounds: Vec<_> = recording.rounds().iter().map(|round| (round.number, round.began)).collect();
    assert_eq!(rounds, [(1, began)]);
}

#[test]
fn a_recording_of_version_1_verifies_and_would_fail_with_another_seed() {
    let verdict = read(VERSION_1).verify();
    assert_eq!((verdict.differs_at, verdict.hashes_compared, verdict.world.tick()), (None, false, 1200));

    let mut frames = unpack(VERSION_1);
    let (_rules, after_rules) = postcard::take_from_bytes::<&str>(&frames[0]).unwrap();
    let seed_offset = frames[0].len() - after_rules.len();
    frames[0][seed_offset] ^= 1;
    let verdict = read(&pack(1, &frames)).verify();
    assert!(verdict.differs_at.is_some() && verdict.unverifiable.is_none());
}

#[test]
fn a_recording_of_version_1_plays_even_if_its_rules_are_refused() {
    let mut frames = unpack(VERSION_1);
    let key = frames[0].windows(b"\nghosts".len()).position(|bytes| bytes == b"\nghosts").unwrap();
    frames[0][key + 1] = b'f';
    let recording = read(&pack(1, &frames));
    assert_shows(&recording, &shown(&read(VERSION_1)));
    assert!(recording.verify().unverifiable.unwrap().to_string().contains("there is no key `fhosts`"));
}

#[test]
fn a_recording_of_version_2_still_plays() {
    let recording = read(VERSION_2);
    assert_eq!((recording.version(), recording.damage(), recording.last_tick()), (2, None, 610));
    assert_eq!(recording.summary(), &Summary::read(VERSION_2).unwrap());
    assert_eq!((recording.summary().date, &recording.summary().players[..]), (DATE, &[0, 1, 2].map(bot_in)[..]));

    let snapshots = shown(&recording);
    let end = snapshots.last().unwrap();
    assert_eq!((count_casts(&snapshots), end.has_left(1)), (2, true));
    assert_eq!(end.warlocks[0].position.round().to_array(), [-45.0, -516.0, 0.0]);
    // Its inputs give the same snapshot, so no field has changed its number.
    let mut simulated = snapshot_of(&recording.verify().world, &end.events);
    simulated.contest.shrinks_at = None;
    for (simulated, recorded) in simulated.warlocks.iter_mut().zip(&end.warlocks) {
        // The file has it unrounded.
        assert!(simulated.slid.abs_diff_eq(recorded.slid, 0.002));
        simulated.slid = recorded.slid;
    }
    assert_eq!(&simulated, end);
}

#[test]
fn other_files_and_newer_versions_are_told_apart() {
    for (file, error) in [
        (&b"MDLX and so on"[..], RecordingError::NotARecording),
        (b"CLRECORD", RecordingError::NotARecording),
        (b"CLRECORD\x00\0\0\0", RecordingError::Damaged(8)),
        (b"CLRECORD\x02\0\0\0", RecordingError::Damaged(12)),
        (b"CLRECORD\x03\0\0\0", RecordingError::Newer(3)),
    ] {
        assert_eq!(Summary::read(file).as_ref(), Err(&error));
        assert_eq!(Recording::read(file.into()).err(), Some(error));
    }
}

fn released_snapshot(world: &World, events: &[cinderlock_game::Event]) -> cinderlock_game::Snapshot {
    let mut snapshot = cinderlock_game::Snapshot::default();
    snapshot.capture(world, events);
    snapshot
}

#[test]
fn the_recorder_of_0_1_0_writes_version_2_with_its_labels_and_its_newcomers() {
    let mut world = World::new(one_round(), 2, SEED);
    let mut bots = [0, 1].map(|seat| Bot::new(Level::Normal, seat, SEED));
    let mut bytes = Vec::new();
    let mut recorder = Recorder::new(&mut bytes, &world, SEED, vec!["a".into()]).unwrap();
    let mut snapshots = vec![released_snapshot(&world, &[])];
    while world.tick() < 1234 {
        if world.tick() == 450 {
            recorder.flush(&world).unwrap();
            world.join().unwrap();
        }
        let mut inputs: Vec<_> = bots.iter_mut().map(|bot| bot.think(&world)).collect();
        inputs.resize(world.seats(), cinderlock_game::Input::default());
        let mut events = Vec::new();
        step(&mut world, &inputs, &mut events);
        recorder.record(&world, &inputs, snapshots.push_mut(released_snapshot(&world, &events))).unwrap();
    }
    recorder.flush(&world).unwrap();

    let recording = read(&bytes);
    assert_eq!((recording.version(), recording.labels()), (2, &["a".to_owned()][..]));
    assert!(Playback::new(&recording).roster().is_empty());
    let mut playback = cinderlock_game::Playback::new(&recording);
    for snapshot in &snapshots {
        assert_eq!(playback.snapshot(), snapshot);
        playback.advance(&recording);
    }
    let verdict = recording.verify();
    assert_eq!((verdict.differs_at, verdict.world.hash()), (None, world.hash()));
}
