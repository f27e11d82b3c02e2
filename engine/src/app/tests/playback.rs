//! What is shown from the past: the kill cam and replays.

use std::path::Path;

use cinderlock_game::{Growth, Level, Options, Phase, Rules};
use cinderlock_session::{Host, Replay, Roster};

use super::couch::*;
use crate::app;
use crate::client::{MatchRecorder, read_recording};
use crate::config::Palette;
use crate::input::Key::*;
use crate::screens::ScreenName;

fn seconds_of_scores(couch: &mut Couch) -> f64 {
    let began = couch.seconds;
    while couch.screen() == ScreenName::Scores {
        couch.wait(FRAME);
    }
    couch.seconds - began
}

#[test]
fn the_kill_cam_shows_the_past_while_the_match_goes_on_and_the_scores_get_their_three_seconds() {
    let mut couch = Couch::in_match(&[PAD], Growth::None, 1);
    couch.wait_for(ScreenName::KillReplay);
    let [victim, _] = couch.stack.view().focus.unwrap();
    assert!(couch.stack.view().snapshot.warlocks[victim].alive && !couch.warlock(victim).alive);

    let tick = couch.live().snapshot.tick;
    let seconds = couch.wait_for(ScreenName::Scores);
    assert!((1.5..4.5).contains(&seconds), "{seconds}");
    assert_eq!(couch.live().snapshot.tick - tick, (seconds * 100.0).round() as u32);
    assert!((seconds_of_scores(&mut couch) - 3.0).abs() < 0.05);
}

#[test]
fn skipping_the_kill_cam_shortens_the_pause_and_pausing_holds_it() {
    let mut couch = Couch::in_match(&[PAD], Growth::None, 1);
    couch.wait_for(ScreenName::KillReplay);
    couch.tap(PAD, &[Start]);
    let shown = couch.stack.view().snapshot.tick;
    couch.wait(10.0);
    assert_eq!(couch.stack.view().snapshot.tick, shown);

    couch.tap(PAD, &[Start, South]);
    assert_eq!(couch.screen(), ScreenName::Scores);
    assert!((seconds_of_scores(&mut couch) - 2.9).abs() < 0.05);
}

#[test]
fn among_bots_alone_the_kill_cam_fits_the_pause_and_changes_nothing_in_the_match() {
    let mut options = Options::default();
    options.rounds = Some(2);
    let mut cx = context();
    cx.setup.apply(&options);
    let mut unwatched =
        Host::new(cx.setup.chosen.rules.clone(), Roster::of_rivals([Level::Normal; 4], cx.setup.seed), cx.setup.seed);

    let mut couch = Couch { stack: app::Start::Match.open(cx, false), ..Couch::at_title() };
    couch.wait_for(ScreenName::KillReplay);
    couch.wait_for(ScreenName::Scores);
    assert!(couch.wait_for(ScreenName::Draft) > 0.9);
    couch.wait_for(ScreenName::Highlights);
    while !unwatched.world().is_over() {
        unwatched.tick_bots();
    }
    assert_eq!(couch.stack.cx.client.host.world().hash(), unwatched.world().hash());
}

#[test]
fn the_best_moments_come_before_the_podium_and_a_press_skips_one_or_all() {
    let at_the_reel = || {
        let mut couch = Couch::in_match(&[PAD], Growth::Random, 3);
        couch.wait_for(ScreenName::Highlights);
        couch.wait(0.1);
        couch
    };
    let mut couch = at_the_reel();
    let mut shown = Vec::new();
    while couch.screen() == ScreenName::Highlights {
        let view = couch.stack.view();
        assert!(view.snapshot.warlocks[view.focus.unwrap()[0]].alive && !shown.contains(&view.cut));
        shown.push(view.cut);
        couch.confirm(PAD);
    }
    assert_eq!((shown.len(), couch.screen()), (3, ScreenName::Podium));

    let mut couch = at_the_reel();
    couch.tap(PAD, &[East]);
    assert_eq!(couch.screen(), ScreenName::Podium);
    let seconds = at_the_reel().wait_for(ScreenName::Podium);
    assert!((5.0..13.0).contains(&seconds), "{seconds}");
}

/// Records a round in which a latecomer joins, the first player leaves and the kill cam is skipped.
fn record_an_evening(path: &Path) -> u64 {
    let mut cx = context();
    cx.recorder = MatchRecorder::new(Some(path.into()));
    let mut couch = Couch::new(app::Start::Title, cx);
    couch.confirm(PAD);
    couch.start(Growth::None, 1);
    couch.wait(2.0);
    couch.confirm(PADS[1]);
    couch.wait(2.0);
    couch.tap(PAD, &[Start]);
    couch.choose(PAD, &["Leave"]);
    couch.wait_for(ScreenName::KillReplay);
    couch.confirm(PADS[1]);
    couch.wait_for(ScreenName::Highlights);
    couch.stack.cx.client.host.world().hash()
}

#[test]
fn a_match_that_people_come_to_and_go_from_verifies_and_replays_with_each_seat_as_it_then_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("evening.rec");
    let hash = record_an_evening(&path);
    let recording = read_recording(&path).unwrap();
    let verdict = recording.verify();
    assert_eq!((verdict.world.hash(), verdict.differs_at, recording.summary().finished), (hash, None, true));

    let mut couch = Couch::new(app::Start::Replay(Box::new(Replay::new(recording))), context());
    let people = |couch: &Couch| {
        let view = couch.stack.view();
        view.people().map(|seat| view.name(seat).to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(people(&couch), ["Player 1"]);
    couch.wait(3.0);
    assert_eq!(people(&couch), ["Player 1", "Player 2"]);
    couch.tap(KEYS, &[Right]);
    assert_eq!(people(&couch), ["Player 2"]);
}

#[test]
fn a_replay_is_a_screen_that_obeys_the_settings_and_is_left_by_going_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bots.rec");
    let mut host = Host::new(Rules::party(), Roster::of_bots([Level::Easy; 2]), 1);
    let mut recorder = MatchRecorder::new(Some(path.clone()));
    recorder.start(&host, "party");
    for _ in 0..1000 {
        host.tick_bots();
        recorder.record(&host);
    }
    recorder.finish().unwrap();

    let mut cx = context();
    cx.user.settings.value.palette = Palette::ColourBlind;
    let mut couch = Couch::new(app::Start::Replay(Box::new(Replay::new(read_recording(&path).unwrap()))), cx);
    assert_eq!((couch.screen(), couch.stack.view().colour(0)), (ScreenName::Draft, Palette::ColourBlind.colour(0)));
    couch.tap(KEYS, &[F11, Up, Up]);
    assert!(couch.stack.cx.settings().full_screen);

    assert!(couch.wait_for(ScreenName::Paused) < 2.5, "it is not four times as fast");
    let snapshot = couch.stack.view().snapshot;
    assert_eq!((snapshot.tick, snapshot.progress.phase), (1000, Phase::Fighting));
    assert!(!couch.stack.wants_to_quit);
    couch.tap(KEYS, &[Escape]);
    assert!(couch.stack.wants_to_quit);
}
