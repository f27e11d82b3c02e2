//! The clock, the roster, the host and replays, through the crate's public API.

use std::io::Cursor;

use cinderlock_game::sim::{Command, Input, Snapshot, step_with};
use cinderlock_game::{
    Level, MAX_SEATS, Participant, Recorder, Recording, RecordingStart, RecordingWriter, Rules, TickRecord, World,
};
use cinderlock_session::{Clock, Controller, Host, MatchSource, Replay, Roster, Seat};
use glam::vec2;

/// Runs one frame, and returns the snapshot of each of its ticks.
fn frame(source: &mut dyn MatchSource, seconds: f64) -> Vec<Snapshot> {
    source.clock_mut().advance(seconds);
    let mut shown = Vec::new();
    while source.step(&mut |_, _| Input::default()) {
        assert_eq!(source.roster().len(), source.snapshot().warlocks.len());
        shown.push(source.snapshot().clone());
    }
    shown
}

fn duel() -> Host {
    Host::new(Rules::party(), Roster::of_bots([Level::Hard; 2]), 3)
}

fn names(source: &dyn MatchSource) -> Vec<&str> {
    source.roster().iter().map(|seat| seat.name.as_str()).collect()
}

fn participants(host: &Host) -> Vec<Participant> {
    let mut participants = vec![Participant::default(); host.roster().len()];
    for (seat, participant) in host.roster().iter().zip(&mut participants) {
        seat.describe(participant);
    }
    participants
}

#[test]
fn a_second_is_a_hundred_ticks_at_any_frame_rate() {
    for hertz in [30, 60, 144, 1000] {
        let mut host = duel();
        let ticks: usize = (0..hertz).map(|_| frame(&mut host, 1.001 / f64::from(hertz)).len()).sum();
        assert_eq!(ticks, 100, "{hertz} Hz");
    }
}

#[test]
fn a_paused_clock_keeps_its_speed_and_its_fraction() {
    let mut clock = Clock::default();
    clock.set_speed(0.5);
    assert_eq!(clock.advance(0.01), 0.005);
    clock.set_paused(true);
    assert_eq!((clock.advance(9.0), clock.take_tick(), clock.fraction()), (0.0, false, 0.5));
    clock.set_paused(false);
    clock.advance(0.01);
    assert_eq!([clock.take_tick(), clock.take_tick()], [true, false]);
}

#[test]
fn each_seat_of_a_roster_has_its_own_colour_and_emblem_and_bots_get_names() {
    let person = Seat::new(Controller::Person, "Ann");
    let roster: Roster = [person.clone(), person, Seat::bot(Level::Easy)].into_iter().collect();
    let looks: Vec<_> = roster.iter().map(|seat| (seat.name.as_str(), seat.colour, seat.emblem)).collect();
    assert_eq!(looks, [("Ann", 0, 0), ("Ann", 1, 1), ("Ember", 2, 2)]);
}

#[test]
fn a_newcomer_enters_the_roster_with_the_next_tick_even_while_paused() {
    let mut host = duel();
    host.clock_mut().set_paused(true);
    assert_eq!(host.join(Seat::new(Controller::Person, "Ann")), Some(2));
    assert_eq!(host.join(Seat::new(Controller::Person, "Bo")), Some(3));
    assert_eq!((host.roster().len(), host.world().seats()), (2, 2));

    assert_eq!(frame(&mut host, 5.0).len(), 1);
    assert_eq!(names(&host), ["Ember", "Soot", "Ann", "Bo"]);
    assert_eq!(host.commands(), [Command::Join { entrant: None }; 2]);
}

#[test]
fn joins_that_are_still_queued_count_toward_a_full_match() {
    let mut host = duel();
    let seated = (0..20).filter_map(|_| host.join(Seat::bot(Level::Easy))).count();
    host.tick_bots();
    assert_eq!((seated, host.roster().len()), (MAX_SEATS - 2, MAX_SEATS));
}

#[test]
fn only_the_seats_that_no_bot_plays_are_asked_for_input() {
    let mut host = Host::new(Rules::party(), Roster::of_bots([Level::Easy; 4]), 1);
    host.seat_mut(1).controller = Controller::Person;
    host.seat_mut(2).controller = Controller::StandIn;
    host.seat_mut(3).controller = Controller::Dummy;
    let mut asked = Vec::new();
    host.tick(&mut |seat, _| {
        asked.push(seat);
        Input::default()
    });
    assert_eq!(asked, [1, 3]);
}

#[test]
fn a_practice_world_is_set_up_before_its_first_tick() {
    let place = Command::Place { seat: 1, position: vec2(40.0, 50.0), heading: 0.0 };
    let host = Host::practice(World::sandbox(Rules::party(), 0), Roster::of_bots([Level::Easy; 2]), &[place]);
    assert_eq!((host.snapshot().tick, host.snapshot().warlocks[1].position.truncate()), (0, vec2(40.0, 50.0)));
}

#[test]
fn the_commands_and_inputs_of_each_tick_repeat_the_match() {
    let mut host = duel();
    let mut copy = host.world().clone();
    for tick in 0..3000 {
        match tick {
            100 => assert!(host.join(Seat::bot(Level::Hard)).is_some()),
            2000 => host.command(Command::Leave { seat: 0 }),
            _ => {}
        }
        host.tick_bots();
        step_with(&mut copy, host.commands(), host.inputs(), &mut Vec::new());
    }
    assert_eq!((copy.hash(), copy.seats()), (host.world().hash(), 3));
}

/// Three seconds of a duel that Ann joins after one, and that a stand-in takes over from her after two.
fn recorded_match() -> (Replay, Vec<Snapshot>) {
    let mut host = duel();
    let start = RecordingStart::new(host.world(), host.seed(), participants(&host));
    let mut writer = RecordingWriter::new(Cursor::new(Vec::new()), &start).unwrap();
    let mut record = TickRecord::default();
    let mut live = Vec::new();
    for tick in 0..300 {
        match tick {
            100 => assert!(host.join(Seat::new(Controller::Person, "Ann\n\u{202e}")).is_some()),
            200 => host.seat_mut(2).controller = Controller::StandIn,
            _ => {}
        }
        host.tick_bots();
        record.capture(host.world(), host.commands(), host.inputs(), host.snapshot(), &participants(&host));
        writer.write(&record).unwrap();
        live.push(host.snapshot().clone());
    }
    (Replay::new(Recording::read(writer.finish().unwrap().into_inner()).unwrap()), live)
}

#[test]
fn a_replay_shows_what_the_host_did_and_pauses_at_its_end() {
    let (mut replay, live) = recorded_match();
    assert_eq!(frame(&mut replay, 60.0), live);
    assert!(replay.clock().is_paused() && replay.clock().fraction() == 0.0);
}

#[test]
fn a_replay_has_the_roster_of_whichever_tick_it_jumps_to() {
    let (mut replay, _) = recorded_match();
    replay.seek(250);
    assert_eq!(names(&replay), ["Ember", "Soot", "Ann"]);
    assert_eq!(replay.roster()[2].controller, Controller::Bot(Level::Normal));
    replay.seek(150);
    assert_eq!(replay.roster()[2].controller, Controller::Person);
    replay.seek(50);
    assert_eq!((names(&replay), replay.jumps()), (vec!["Ember", "Soot"], 3));
}

#[test]
fn the_labels_of_release_0_1_name_a_replays_seats() {
    let world = World::new(Rules::party(), 2, 1);
    let labels = vec![r#"{"level":"hard","name":"Soot","colour":17,"emblem":2}"#.into(), "not a label".into()];
    let mut bytes = Vec::new();
    Recorder::new(&mut bytes, &world, 1, labels).unwrap().flush(&world).unwrap();

    let replay = Replay::new(Recording::read(bytes).unwrap());
    assert_eq!(names(&replay), ["Soot", "Player 2"]);
    assert_eq!((replay.roster()[0].controller, replay.roster()[0].colour), (Controller::Bot(Level::Hard), 5));
}
