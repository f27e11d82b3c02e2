//! Everything goes through the real writer and the real reader.

use cinderlock_game::*;

use crate::play::*;

/// A recording of up to `ticks` of four bots, with the snapshots that were recorded and the world at its end.
fn record(
    rules: Rules,
    ticks: u32,
    mut meddle: impl FnMut(&mut World, &mut Vec<Input>),
) -> (Vec<u8>, Vec<Snapshot>, World) {
    let (mut world, mut bytes) = (World::new(rules, 4, 5), Vec::new());
    let mut bots = [0, 1, 2, 3].map(|seat| Bot::new(Level::Normal, seat, 5));
    let (mut recorder, mut seen) =
        (Recorder::new(&mut bytes, &world, 5, vec!["a".into()]).unwrap(), vec![look(&world)]);
    while world.tick() < ticks && world.winner().is_none() {
        let (mut inputs, mut events) = (bots.iter_mut().map(|bot| bot.think(&world)).collect(), Vec::new());
        meddle(&mut world, &mut inputs);
        inputs.resize(world.scores().len(), Input::default());
        step(&mut world, &inputs, &mut events);
        seen.push_mut(Snapshot::default()).capture(&world, &events);
        recorder.record(&world, &inputs, seen.last().unwrap()).unwrap();
    }
    recorder.flush(&world).unwrap();
    (bytes, seen, world)
}

fn two_rounds() -> (Vec<u8>, Vec<Snapshot>, World) {
    record(Rules::party(), 12_345, |world, _| _ = (world.tick() == 3050).then(|| world.join()))
}

#[test]
fn every_entity_appears_changes_goes_and_gives_up_its_slot_just_as_it_was_recorded() {
    let (bytes, seen, _) = two_rounds();
    let recording = Recording::read(bytes).unwrap();
    let mut playback = Playback::new(&recording);
    for expected in &seen {
        assert_eq!(playback.snapshot(), expected);
        assert_eq!(playback.advance(&recording), expected.tick < recording.last_tick());
    }

    // What was compared had all of that in it.
    let somewhere = |holds: fn(&Snapshot, &Snapshot) -> bool| seen.windows(2).any(|pair| holds(&pair[0], &pair[1]));
    assert!(
        somewhere(|a, b| a.missiles.len() < b.missiles.len()) && somewhere(|a, b| a.missiles.len() > b.missiles.len())
    );
    assert!(
        somewhere(|a, b| a.warlocks.len() < b.warlocks.len()) && somewhere(|a, b| a.pillars.len() > b.pillars.len())
    );
    assert!(somewhere(|a, b| !a.events.is_empty() && !b.events.is_empty() && a.events[0] != b.events[0]));
    assert!(somewhere(|a, b| a.progress.round < b.progress.round
        && b.pillars.iter().any(|new| a.pillars.iter().all(|old| old.id != new.id))));
}

#[test]
fn seeking_back_and_forth_shows_the_same_ticks() {
    let (bytes, seen, _) = two_rounds();
    let recording = Recording::read(bytes).unwrap();
    let mut playback = Playback::new(&recording);
    for tick in [9000, 0, 200, 201, 12_345, 1, 4321] {
        playback.seek(&recording, tick);
        assert_eq!(playback.snapshot(), &seen[tick as usize]);
    }
    playback.seek(&recording, u32::MAX);
    assert_eq!(playback.snapshot().tick, 12_345);
}

#[test]
fn its_inputs_give_the_same_hash_with_a_newcomer_too_and_other_inputs_would_be_caught() {
    let (bytes, _, world) = two_rounds();
    let verdict = Recording::read(bytes).unwrap().verify();
    assert_eq!((verdict.differs_at, verdict.world.hash()), (None, world.hash()));

    let (bytes, ..) = record(Rules::party(), 2000, |world, _| {
        _ = (world.tick() == 1100).then(|| *world = World::new(Rules::party(), 4, 6)).map(|()| wait(world, 1100))
    });
    assert_eq!(Recording::read(bytes).unwrap().verify().differs_at, Some(1200));
}

#[test]
fn what_does_not_change_costs_nothing() {
    // In the shop nobody moves. What is left is a block's frame and its hash, whoever is there.
    let idle = |seats| {
        let sizes = [1000, 3000].map(|ticks| {
            let (mut world, mut bytes) = (World::new(Rules::classic(), seats, 1), Vec::new());
            let mut recorder = Recorder::new(&mut bytes, &world, 1, Vec::new()).unwrap();
            while world.tick() < ticks {
                wait(&mut world, 1);
                recorder.record(&world, &vec![Input::default(); seats], &look(&world)).unwrap();
            }
            bytes.len()
        });
        sizes[1] - sizes[0]
    };
    assert!(idle(12) < 10 * 32 && idle(12).abs_diff(idle(2)) < 10, "{} and {}", idle(2), idle(12));
}

#[test]
fn a_file_that_was_cut_or_damaged_plays_up_to_there() {
    let (bytes, seen, _) = record(Rules::party(), 3000, |_, _| {});
    let mut longest = 0;
    for place in (0..bytes.len()).step_by(bytes.len() / 60) {
        let mut flipped = bytes.clone();
        flipped[place] ^= 0x10;
        for file in [bytes[..place].to_vec(), flipped] {
            let Ok(recording) = Recording::read(file) else { continue };
            let mut playback = Playback::new(&recording);
            playback.seek(&recording, u32::MAX);
            assert_eq!(playback.snapshot(), &seen[recording.last_tick() as usize]);
            assert!(recording.last_tick() < 3000 && recording.verify().differs_at.is_none());
            longest = longest.max(recording.last_tick());
        }
    }
    assert_eq!(longest, 2800);
}

#[test]
fn other_files_and_newer_versions_are_told_apart() {
    assert_eq!(Recording::read(b"MDLX and so on".into()).err(), Some(RecordingError::NotARecording));
    assert_eq!(Recording::read(b"CLRECORD\x02\0\0\0".into()).err(), Some(RecordingError::Newer(2)));
}

#[test]
fn fifteen_minutes_of_four_people_whose_sticks_never_rest_take_under_5_mb() {
    let (mut options, mut random) = (Options::default(), fastrand::Rng::with_seed(1));
    options.rounds = Some(99);
    // A pad reports about every other tick, and a thumb trembles.
    let mut tremors = [0.0; 4];
    let (bytes, seen, _) = record(Rules::party().with(&options).unwrap(), 90_000, |world, inputs| {
        for (input, tremor) in inputs.iter_mut().zip(&mut tremors) {
            *tremor = if world.tick() % 2 == 0 { (random.f32() - 0.5) * 0.05 } else { *tremor };
            input.stick = input
                .stick
                .and_then(|stick| Bearing::new(crate::script::ray((stick.radians() + *tremor).to_degrees(), 1.0)));
        }
    });
    assert!(seen.len() == 90_001 && bytes.len() < 5_000_000, "{} bytes", bytes.len());
}

#[test]
fn a_recording_of_version_1_still_plays() {
    let recording = Recording::read(include_bytes!("../fixtures/recording-v1.bin").into()).unwrap();
    let (mut playback, mut casts) = (Playback::new(&recording), 0);
    while playback.advance(&recording) {
        casts += playback.snapshot().events.iter().filter(|event| matches!(event, Event::CastBegin { .. })).count();
    }
    let end = playback.snapshot();
    assert_eq!(
        (recording.damage(), &*recording.labels()[1], &*end.progress.stage),
        (None, r#"{"level":"hard","name":"Soot","colour":1,"emblem":1}"#, "rings")
    );
    assert_eq!((end.tick, casts, end.warlocks[1].position.round().to_array()), (1200, 12, [-52.0, -290.0, 0.0]));
}

#[test]
fn a_small_file_that_unpacks_to_a_vast_one_is_read_only_up_to_the_limit() {
    let sound = include_bytes!("../fixtures/recording-v1.bin");
    // An entity of an unknown kind and of 16 KiB that is said, again and again, to have changed in no byte.
    let mut block = [200, 0, 0x81, 0x80, 1, 0x80, 0x80, 1, 0].repeat(1 << 20);
    block.extend([0; 9]);
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut packer, &block).unwrap();
    let packed = packer.finish().unwrap();
    let recording = Recording::read([&sound[..], &(packed.len() as u32).to_le_bytes(), &packed].concat()).unwrap();
    assert_eq!(recording.damage(), Some(&RecordingError::TooLarge(sound.len())));
}
