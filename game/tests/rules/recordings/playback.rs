//! What is written is what is shown, and what it costs.

use std::io;

use super::*;

#[test]
fn every_entity_appears_changes_and_goes_just_as_it_was_recorded() {
    assert_shows(&PARTY.read(), &PARTY.snapshots);

    // What was compared had all of that in it.
    let happens = |holds: fn(&Snapshot, &Snapshot) -> bool| PARTY.snapshots.array_windows().any(|[a, b]| holds(a, b));
    assert!(happens(|a, b| a.missiles.len() < b.missiles.len()));
    assert!(happens(|a, b| a.missiles.len() > b.missiles.len()));
    assert!(happens(|a, b| a.warlocks.len() < b.warlocks.len()));
    assert!(happens(|a, b| a.pillars.len() > b.pillars.len()));
    assert!(happens(|a, b| a.progress.round < b.progress.round));
    assert!(happens(|a, b| !a.has_left(1) && b.has_left(1)));
    assert!(happens(|a, b| !a.events.is_empty() && !b.events.is_empty() && a.events[0] != b.events[0]));
}

#[test]
fn a_siege_and_a_shop_are_shown_as_they_were_recorded() {
    assert!(SIEGE.snapshots.iter().any(|snapshot| !snapshot.foes.is_empty()));
    assert_shows(&SIEGE.read(), &SIEGE.snapshots);

    let classic = Recorded::new(Rules::classic(), 3, 3000);
    assert_ne!(classic.snapshots[0].kits, classic.snapshots[3000].kits);
    assert_shows(&classic.read(), &classic.snapshots);
}

#[test]
fn seeking_back_and_forth_shows_the_same_ticks() {
    let recording = PARTY.read();
    let mut playback = Playback::new(&recording);
    for tick in [9000, 0, 200, 201, LAST_TICK, 1, 4321] {
        playback.seek(&recording, tick);
        assert_eq!(playback.snapshot(), &PARTY.snapshots[tick as usize]);
    }
    playback.seek(&recording, u32::MAX);
    assert_eq!(playback.snapshot().tick, LAST_TICK);
}

#[test]
fn the_roster_is_that_of_the_tick_however_the_tick_is_reached() {
    let recording = PARTY.read();
    let mut playback = Playback::new(&recording);
    let mut roster: Vec<_> = (0..4).map(bot_in).collect();
    playback.seek(&recording, JOIN_TICK - 1);
    assert_eq!(playback.roster(), roster);

    playback.advance(&recording);
    roster.push(Participant::new("Ada"));
    assert_eq!(playback.roster(), roster);

    playback.seek(&recording, HANDOVER_TICK);
    assert_eq!(playback.roster()[0], Participant::new("Bo"));
    playback.seek(&recording, HANDOVER_TICK - 1);
    assert_eq!(playback.roster(), roster);
}

#[test]
fn the_index_has_every_round_and_every_kill() {
    let recording = PARTY.read();
    let mut kills = Vec::new();
    for snapshot in &PARTY.snapshots {
        for event in &snapshot.events {
            if let Event::Death { warlock, killer, .. } = *event {
                kills.push((snapshot.tick, warlock, killer));
            }
        }
    }
    let indexed: Vec<_> = recording.kills().iter().map(|kill| (kill.tick, kill.victim, kill.killer)).collect();
    assert!(kills.len() >= 3);
    assert_eq!(indexed, kills);

    let [first, second] = recording.rounds() else { panic!("{:?}", recording.rounds()) };
    let ended = first.ended.unwrap();
    assert_eq!((first.number, ended - first.began), (1, PARTY.world.round_lengths()[0]));
    assert_eq!(PARTY.snapshots[ended as usize].progress.phase, Phase::RoundOver { winner: first.winner });
    assert_eq!((second.number, second.ended), (2, None));
}

#[test]
fn a_round_that_begins_with_the_match_is_in_the_index() {
    let rounds: Vec<_> = BRAWL.read().rounds().iter().map(|round| (round.number, round.began)).collect();
    assert_eq!(rounds, [(1, 0)]);
}

#[test]
fn capturing_a_tick_allocates_nothing_once_the_record_is_warm() {
    let roster: Vec<_> = (0..4).map(bot_in).collect();
    let commands = [Command::Leave { seat: 1 }];
    let mut record = TickRecord::default();
    let mut capture_all = || {
        for snapshot in PARTY.snapshots[JOIN_TICK as usize..].iter() {
            record.capture(&PARTY.world, &commands, &[Input::default(); 5], snapshot, &roster);
        }
    };
    capture_all();
    assert_eq!(allocation_counter::measure(capture_all).count_total, 0);
}

#[test]
fn nothing_is_written_after_a_block_that_was_lost() {
    let world = World::new(Rules::party(), 2, SEED);
    let start = RecordingStart::new(&world, SEED, Vec::new());
    let start_bytes = RecordingWriter::new(Cursor::new(Vec::new()), &start).unwrap().finish().unwrap().into_inner();
    let mut disk = vec![0; start_bytes.len()];
    let mut writer = RecordingWriter::new(Cursor::new(&mut disk[..]), &start).unwrap();
    let mut record = TickRecord::default();
    record.capture(&world, &[], &[], &snapshot_of(&world, &[]), &[]);

    let error = (0..200).find_map(|_| writer.write(&record).err()).unwrap();
    assert_eq!(error.kind(), io::ErrorKind::WriteZero);
    assert!(writer.write(&record).is_err() && writer.finish().is_err());
    assert_eq!(read(&disk).last_tick(), 0);
}

#[test]
fn what_does_not_change_costs_nothing() {
    // In the shop nobody moves. What is left is a block's frame and its hash, whoever is there.
    let bytes_of_ten_blocks = |seats| {
        let [short, long] = [1000, 3000].map(|ticks| {
            let mut live = LiveMatch::new(Rules::classic(), seats);
            while live.world.tick() < ticks {
                live.step(&[], &vec![Input::default(); seats]);
            }
            live.finish().bytes.len()
        });
        long - short
    };
    let [few, many] = [2, 12].map(bytes_of_ten_blocks);
    assert!(many < 10 * 40 && many.abs_diff(few) < 10, "{few} and {many}");
}

#[test]
fn fifteen_minutes_of_four_people_whose_sticks_never_rest_take_under_5_mb() {
    let mut options = Options::default();
    options.rounds = Some(99);
    let mut live = LiveMatch::new(Rules::party().with(&options).unwrap(), 4);
    let mut random = fastrand::Rng::with_seed(1);
    let mut tremors = [0.0; 4];
    for tick in 0..15 * 60 * TICKS_PER_SECOND {
        // A pad reports about every other tick, and a thumb trembles.
        if tick.is_multiple_of(2) {
            tremors.fill_with(|| (random.f32() - 0.5) * 0.05);
        }
        let mut inputs = live.think();
        for (input, tremor) in inputs.iter_mut().zip(tremors) {
            let radians = input.stick.map(|stick| stick.radians() + tremor);
            input.stick = radians.and_then(|radians| Bearing::new([libm::cosf(radians), libm::sinf(radians)].into()));
        }
        live.step(&[], &inputs);
        live.snapshots.clear();
    }
    let bytes = live.finish().bytes.len();
    assert!(bytes < 5_000_000, "{bytes} bytes");
}

#[test]
fn every_kind_of_fixture_and_every_mode_is_shown_as_it_was_recorded_and_verifies() {
    let stages = ["floe", "crevasse", "gearworks", "toadstools", "tempest", "tideline", "gates"];
    for (stage, mode) in stages.into_iter().zip(cinderlock_game::GameMode::ALL.iter().cycle()) {
        let layer = format!("match = {{ stage = '{stage}', mode = '{}', variants = ['mirror'] }}", mode.key());
        let recorded = Recorded::new(Rules::parse(&layer).unwrap(), 4, 2000);
        assert!(recorded.snapshots.iter().any(|it| !it.fixtures.is_empty() && !it.pickups.is_empty()));
        assert_shows(&recorded.read(), &recorded.snapshots);
        assert_eq!(recorded.read().verify().world.hash(), recorded.world.hash(), "{stage}");
    }
}
