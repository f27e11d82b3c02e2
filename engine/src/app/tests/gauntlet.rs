//! The title's ways to play, and the runs that outlast the program: a gauntlet and a siege.

use std::fs;
use std::path::Path;

use cinderlock_game::{Gauntlet, Level, Options, Phase, TICKS_PER_SECOND};
use cinderlock_session::{Controller, MatchSource, Seat};

use super::clicks::{click, find, read};
use super::couch::Occupant::Person;
use super::couch::*;
use super::screens::Studio;
use crate::app;
use crate::app::launch::open_files;
use crate::client::siege_record;
use crate::config::GauntletRun;
use crate::input::Key::*;
use crate::screens::{Destination, ScreenName};

const RUN: &str = include_str!("../../../tests/fixtures/gauntlet-v1.toml");
const SIEGE: &str = include_str!("../../../tests/fixtures/siege-v1.toml");

fn folder_with(file: &str, text: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), text).unwrap();
    folder
}

/// Starts the game as it is left in `folder`, and chooses `rows` from the title on.
#[track_caller]
fn start(folder: &Path, rows: &[&str]) -> Couch {
    let mut cx = context();
    let (user, faults) = open_files(folder, &mut cx.setup);
    assert_eq!(faults, [""; 0]);
    cx.user = user;
    let mut couch = Couch::new(app::Start::Title, cx);
    couch.tap(PAD, &[East]);
    couch.choose(PAD, rows);
    couch
}

fn run(couch: &Couch) -> &GauntletRun {
    couch.stack.cx.user.gauntlet.value.run.as_ref().expect("there is a run")
}

fn standing(couch: &Couch) -> (u32, u32) {
    (run(couch).state.wins(), run(couch).state.lives())
}

/// Has `loser` stand still while a master plays the other seat, until the fight is over.
fn decide_fight(couch: &mut Couch, loser: usize) {
    couch.stack.cx.user.settings.value.kill_replay = false;
    while !matches!(couch.screen(), ScreenName::Ladder | ScreenName::GauntletEnd) {
        assert!(couch.screen() != ScreenName::Podium && couch.seconds < 1000.0);
        let host = &mut couch.stack.cx.client.host;
        host.seat_mut(loser).controller = Controller::Dummy;
        host.seat_mut(1 - loser).controller = Controller::Bot(Level::Master);
        while matches!(host.snapshot().progress.phase, Phase::Draft | Phase::Fighting) {
            host.tick_bots();
        }
        host.seat_mut(0).controller = Controller::Person;
        couch.wait(FRAME);
    }
    couch.wait(1.1);
}

#[test]
fn the_title_starts_on_the_tutorial_and_afterwards_on_what_was_played_last() {
    let folder = tempfile::tempdir().unwrap();
    let selection = || {
        let couch = start(folder.path(), &[]);
        (couch.selected(PAD), couch.menu(PAD).rows[0].label.clone())
    };
    assert_eq!(selection(), ("Tutorial".into(), "Tutorial".into()));
    for way in ["Gauntlet", "Siege", "Tutorial", "Party"] {
        let couch = start(folder.path(), &[way]);
        assert_eq!(couch.live().rules.is_siege(), way == "Siege");
        drop(couch);
        drop(start(folder.path(), &["Spell book"]));
        assert_eq!(selection(), (way.into(), "Party".into()));
    }
}

#[test]
fn the_titles_cursor_returns_to_the_entry_that_led_away_from_it() {
    let mut couch = Couch::at_title();
    for entry in ["Editor", "Career", "Replays", "Party"] {
        couch.choose(KEYS, &[entry]);
        couch.go(Destination::Title);
        assert_eq!(couch.selected(KEYS), entry);
    }
}

#[test]
fn up_and_down_cross_between_the_titles_cards_and_its_buttons() {
    let mut couch = Couch::at_title();
    let selections = [Down, Up, Left].map(|key| {
        couch.tap(KEYS, &[key]);
        couch.selected(KEYS)
    });
    assert_eq!(selections, ["Spell book", "Party", "Quit"]);
}

#[test]
fn a_run_keeps_its_wins_lives_and_spells_over_a_restart_and_a_crash_costs_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = start(folder.path(), &["Gauntlet", "Begin", "Fight"]);
    let first = run(&couch).state.next_fight().unwrap();
    assert_eq!(couch.occupants(), [Person(PAD), Occupant::Other(Controller::Bot(first.level))]);
    couch.confirm(PADS[1]);
    assert_eq!((couch.live().seats.len(), couch.live().name(1)), (2, &*first.rival.name));
    decide_fight(&mut couch, 1);
    assert_eq!((couch.screen(), standing(&couch)), (ScreenName::Ladder, (1, 3)));
    couch.choose(PAD, &["Fight"]);
    decide_fight(&mut couch, 0);
    assert_eq!(standing(&couch), (1, 2));
    let before = run(&couch).clone();
    assert!(before.state.players()[0].spells().count() > 2);
    couch.choose(PAD, &["Fight"]);
    let seed = couch.stack.cx.client.host.seed();
    couch.wait(20.0);
    drop(couch);

    let couch = start(folder.path(), &["Gauntlet", "Continue"]);
    assert_eq!((run(&couch), couch.stack.cx.client.host.seed()), (&before, seed));
}

#[test]
fn leaving_a_fight_says_that_it_costs_a_life_and_the_last_life_ends_the_run() {
    let folder = folder_with("gauntlet.toml", RUN);
    let mut couch = start(folder.path(), &["Gauntlet", "Continue"]);
    couch.tap(PAD, &[Start]);
    couch.choose(PAD, &["Quit the game"]);
    assert_eq!(couch.menu(PAD).title, "Leaving costs a life");
    couch.choose(PAD, &["Stay"]);
    assert_eq!(standing(&couch), (4, 2));
    couch.choose(PAD, &["Quit the game", "Lose a life"]);
    assert!(couch.stack.wants_to_quit);
    drop(couch);

    let mut couch = start(folder.path(), &["Gauntlet", "Continue"]);
    assert_eq!(standing(&couch), (4, 1));
    couch.tap(PAD, &[Start]);
    couch.choose(PAD, &["Give up", "Lose a life"]);
    assert_eq!(couch.screen(), ScreenName::GauntletEnd);
    drop(couch);

    let couch = start(folder.path(), &["Gauntlet"]);
    let best = |day| couch.stack.cx.user.gauntlet.value.best(Level::Normal, 1, day).map(|best| best.wins);
    assert_eq!((couch.screen(), best(None), best(Some(20818))), (ScreenName::Gauntlet, Some(4), Some(4)));
}

#[test]
fn a_run_whose_first_fight_was_given_up_at_once_is_continued() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = start(folder.path(), &["Gauntlet", "Begin", "Fight"]);
    couch.tap(PAD, &[Start]);
    couch.choose(PAD, &["Back to the title", "Lose a life", "Gauntlet"]);
    assert_eq!((run(&couch).seconds, &*couch.selected(PAD)), (0, "Continue"));
}

#[test]
fn two_play_as_one_team_and_their_run_waits_for_both() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = start(folder.path(), &["Gauntlet"]);
    for device in [PADS[1], PADS[2]] {
        couch.confirm(device);
    }
    couch.tap(PADS[1], &[East]);
    assert_eq!((couch.screen(), couch.devices()), (ScreenName::Gauntlet, vec![PAD]));
    couch.confirm(KEYS);
    couch.choose(PAD, &["Difficulty", "Seed", "Begin"]);
    assert_eq!((run(&couch).state.difficulty(), run(&couch).is_daily), (Level::Hard, false));
    drop(couch);

    let mut couch = start(folder.path(), &["Gauntlet", "Fight"]);
    assert!(couch.screen() == ScreenName::Ladder && couch.stack.notice().unwrap().contains("for two"));
    couch.confirm(PADS[1]);
    couch.choose(PAD, &["Fight"]);
    assert_eq!((couch.screen(), Vec::from_iter(couch.live().team(0))), (ScreenName::Draft, vec![0, 1]));
    assert_eq!(couch.live().seats.len(), 3);
}

#[test]
fn a_run_with_a_spell_that_is_gone_says_so_and_stays_until_the_mouse_abandons_it() {
    let folder = folder_with("gauntlet.toml", &RUN.replace("meteor", "icicle"));
    let mut couch = start(folder.path(), &["Gauntlet"]);
    assert!(read(&mut couch).iter().any(|words| words.contains("the spell \"icicle\", which is gone")));
    couch.choose(PAD, &["Continue"]);
    assert_eq!((couch.screen(), standing(&couch)), (ScreenName::Ladder, (4, 2)));
    for _ in 0..2 {
        let [abandon] = find(&mut couch, ["Abandon"]);
        click(&mut couch, abandon);
    }
    assert!(couch.screen() == ScreenName::Gauntlet && couch.stack.cx.user.gauntlet.value.run.is_none());
}

/// Has a master play the person's seat until the wave has ended.
fn play_wave(couch: &mut Couch) {
    couch.stack.cx.client.host.seat_mut(0).controller = Controller::Bot(Level::Master);
    while !matches!(couch.live().snapshot.progress.phase, Phase::RoundOver { .. }) {
        couch.stack.cx.client.host.tick_bots();
    }
    couch.stack.cx.client.host.seat_mut(0).controller = Controller::Person;
    couch.wait(0.1);
}

#[test]
fn a_siege_goes_on_after_a_restart_and_its_record_counts_from_the_first_wave() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = start(folder.path(), &["Siege"]);
    let mut options = Options::default();
    (options.rounds, options.difficulty) = (Some(2), Some(Level::Easy));
    let setup = &mut couch.stack.cx.setup;
    setup.apply(&options);
    (setup.bots, setup.bots_fill) = (vec![Seat::bot(Level::Hard); 2], false);
    couch.go(Destination::Match);
    play_wave(&mut couch);
    let first_ticks = couch.stack.cx.client.host.world().round_lengths()[0];
    couch.wait_for(ScreenName::Shop);
    let state = |couch: &Couch| {
        let names = Vec::from_iter(couch.live().seats.iter().map(|seat| seat.name.clone()));
        let (snapshot, seed) = (couch.live().snapshot, couch.stack.cx.client.host.seed());
        (snapshot.kits[0].clone(), snapshot.progress.round, couch.occupants(), names, seed)
    };
    let before = state(&couch);
    drop(couch);

    let mut couch = start(folder.path(), &["Siege", "Continue at wave 2"]);
    assert_eq!(state(&couch), before);
    play_wave(&mut couch);
    let cx = &couch.stack.cx;
    let seconds = (first_ticks + cx.client.host.world().round_lengths()[0]) / TICKS_PER_SECOND;
    let best = cx.user.records.value.best(&siege_record("siege", &cx.client.host, Some(0)).unwrap()).unwrap();
    assert_eq!((best.waves, best.out_of, best.seconds, best.difficulty), (2, 2, seconds, Level::Easy));
    drop(couch);
    assert_eq!(start(folder.path(), &["Siege"]).screen(), ScreenName::Lobby);
}

#[test]
fn a_saved_siege_waits_for_its_other_people_and_one_that_cannot_be_played_says_why() {
    let folder = folder_with("siege.toml", SIEGE);
    let mut couch = start(folder.path(), &["Siege", "Continue"]);
    assert_eq!((couch.screen(), couch.occupants()[1]), (ScreenName::Paused, ABSENT));
    couch.confirm(PADS[1]);
    assert_eq!((couch.screen(), couch.devices(), couch.live().name(1)), (ScreenName::Shop, vec![PAD, PADS[1]], "魔女"));

    for (from, to, cause) in [
        ("meteor", "icicle", "\"icicle\", which is gone"),
        ("boots", "wings", "wings"),
        ("wave = 7", "wave = 70", "wave 70"),
        ("\"siege\"", "\"keep\"", "rule set \"keep\""),
    ] {
        let folder = folder_with("siege.toml", &SIEGE.replace(from, to));
        let couch = start(folder.path(), &["Siege", "Continue"]);
        let notice = couch.stack.notice().unwrap();
        assert!(notice.contains(cause) && couch.stack.cx.user.siege.value.run.is_some(), "{notice}");
    }
}

#[test]
fn no_text_is_clipped_overlapping_or_too_small_at_the_title_or_in_a_run() {
    let (mut studio, mut faults) = (Studio::new(), Vec::new());
    let mut look = |name: &str, couch: &mut Couch| faults.extend(studio.faults(name, &mut couch.stack));

    let folder = folder_with("siege.toml", SIEGE);
    let mut couch = start(folder.path(), &[]);
    look("first-title", &mut couch);
    couch.choose(PAD, &["Siege"]);
    look("saved-siege", &mut couch);
    couch.tap(PAD, &[East]);
    couch.choose(PAD, &["Gauntlet"]);
    couch.confirm(PADS[1]);
    couch.choose(PAD, &["Begin"]);
    look("gauntlet-ladder-of-two", &mut couch);
    couch.go(Destination::Title);
    look("gauntlet-title", &mut couch);

    for (name, from, to, loser) in [("won", "wins = 4", "wins = 9", 1), ("lost", "losses = 1", "losses = 2", 0)] {
        let folder = folder_with("gauntlet.toml", &RUN.replace(from, to));
        let mut couch = start(folder.path(), &["Gauntlet"]);
        look(&format!("gauntlet-ladder-{name}"), &mut couch);
        couch.choose(PAD, &["Continue"]);
        decide_fight(&mut couch, loser);
        let best = couch.stack.cx.user.gauntlet.value.best(Level::Normal, 1, None).unwrap();
        assert_eq!((couch.screen(), best.wins == Gauntlet::FIGHTS), (ScreenName::GauntletEnd, loser == 1));
        look(&format!("gauntlet-{name}"), &mut couch);
        if loser == 1 {
            couch.choose(PAD, &["New run"]);
            look("gauntlet-start", &mut couch);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
