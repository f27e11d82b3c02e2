//! Replays: recorded unasked, found in the browser, played and clipped.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use cinderlock_game::{Growth, Level, Options, Rules};
use cinderlock_session::{Host, Roster};
use glam::vec2;
use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

use super::clicks::{click, find, move_to, read};
use super::couch::*;
use super::screens::Studio;
use crate::app;
use crate::client::{Listing, MatchRecorder, ReplayFolder, read_recording};
use crate::gfx::Application;
use crate::input::Key::*;
use crate::scene::Vantage;
use crate::screens::{Context, Destination, ScreenName};

fn context_in(folder: &Path) -> Context {
    let mut cx = context();
    cx.recorder.replays = Some(ReplayFolder { path: folder.join("replays"), share_mb: 200 });
    cx.clips_folder = Some(folder.join("clips"));
    cx
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(folder.read_dir().into_iter().flatten().map(|file| file.unwrap().path()));
    paths.sort();
    paths
}

/// The recording of at most so many ticks of three rounds between bots.
fn recording(bots: usize, ticks: u32) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match");
    let mut options = Options::default();
    (options.rounds, options.growth) = (Some(3), Some(Growth::Random));
    let mut host = Host::new(Rules::party().with(&options).unwrap(), Roster::of_bots(vec![Level::Hard; bots]), 3);
    let mut recorder = MatchRecorder::new(Some(path.clone()));
    recorder.start(&host, "party");
    while !host.world().is_over() && host.world().tick() < ticks {
        host.tick_bots();
        recorder.record(&host);
    }
    recorder.finish().unwrap();
    fs::read(path).unwrap()
}

/// Fills the replays folder under `folder`, so that the first of `recordings` is listed first.
fn shelve(folder: &Path, recordings: &[&[u8]]) {
    fs::create_dir_all(folder.join("replays")).unwrap();
    for (nth, bytes) in recordings.iter().enumerate() {
        let name = format!("replays/match-{:06}-1700000000.rec", recordings.len() - nth);
        fs::write(folder.join(name), bytes).unwrap();
    }
}

/// Waits for what another thread is doing.
#[track_caller]
fn until(couch: &mut Couch, is_done: impl Fn(&Couch) -> bool) {
    let began = Instant::now();
    while !is_done(couch) {
        assert!(began.elapsed() < Duration::from_secs(60), "it never came");
        std::thread::sleep(Duration::from_millis(2));
        couch.wait(FRAME);
    }
}

fn in_browser(folder: &Path) -> Couch {
    let mut couch = Couch::new(app::Start::Title, context_in(folder));
    couch.tap(PAD, &[East]);
    couch.choose(PAD, &["Replays"]);
    until(&mut couch, |couch| !couch.stack.top().menus(&couch.stack.cx).is_empty());
    couch
}

fn rows(couch: &Couch) -> Vec<String> {
    couch.menu(PAD).rows.into_iter().map(|row| row.label).collect()
}

/// Opens the selected replay, and pauses it at its start.
fn watch(couch: &mut Couch) {
    couch.confirm(PAD);
    until(couch, |couch| couch.stack.replay().is_some());
    couch.tap(PAD, &[South, Left]);
}

fn in_player(folder: &Path) -> Couch {
    shelve(folder, &[&recording(4, u32::MAX)]);
    let mut couch = in_browser(folder);
    watch(&mut couch);
    couch
}

fn tick(couch: &Couch) -> u32 {
    couch.stack.view().snapshot.tick
}

fn vantage(couch: &Couch) -> Option<Vantage> {
    couch.stack.replay().unwrap().vantage()
}

#[test]
fn a_persons_match_is_recorded_and_watched_from_its_podium_and_nothing_else_is_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let replays = folder.path().join("replays");
    let mut bots = Couch { stack: app::Start::Match.open(context_in(folder.path()), false), ..Couch::at_title() };
    bots.wait(1.0);
    drop(bots);
    let mut couch = Couch::new(app::Start::Title, context_in(folder.path()));
    couch.confirm(PAD);
    for destination in [Destination::Tutorial, Destination::SpellBook, Destination::Lobby] {
        couch.go(destination);
        couch.wait(1.0);
    }
    couch.stack.cx.user.settings.value.kill_replay = false;
    couch.start(Growth::None, 1);
    couch.wait_for(ScreenName::Podium);
    until(&mut couch, |couch| couch.stack.cx.recorder.latest_replay().is_some());
    let [path] = &files(&replays)[..] else { panic!("{:?}", files(&replays)) };
    let verdict = read_recording(path).unwrap().verify();
    assert!(verdict.world.is_over() && verdict.differs_at.is_none());
    assert_eq!(Studio::new().faults("replays-podium", &mut couch.stack), [""; 0]);

    // The second time, it has been kept and so renamed.
    let (mut path, kept) = (path.clone(), path.with_extension("kept.rec"));
    for _ in 0..2 {
        couch.choose(PAD, &["Watch"]);
        until(&mut couch, |couch| couch.stack.replay().is_some());
        assert!(tick(&couch) < 100 && couch.stack.view().name(0) == "Player 1");
        couch.tap(PAD, &[East]);
        assert!(couch.screen() == ScreenName::Podium && couch.stack.replay().is_none());
        fs::rename(std::mem::replace(&mut path, kept.clone()), &kept).unwrap();
    }

    couch.stack.cx.user.settings.value.replays_mb = 0;
    couch.choose(PAD, &["Rematch"]);
    couch.wait(3.0);
    drop(couch);
    assert_eq!(files(&replays).len(), 1);
}

#[test]
fn a_replays_folder_that_cannot_be_made_is_one_message_and_the_match_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("replays"), "").unwrap();
    let mut couch = Couch::new(app::Start::Match, context_in(folder.path()));
    until(&mut couch, |couch| couch.stack.notice().is_some_and(|words| words.contains("is not recorded")));
    let before = tick(&couch);
    couch.wait(15.0);
    assert!(tick(&couch) > before + 1000 && couch.stack.notice().is_none());
}

#[test]
fn a_thousand_replays_are_listed_from_their_headers_and_turned_by_the_page() {
    let folder = tempfile::tempdir().unwrap();
    let bytes = recording(12, 300);
    shelve(folder.path(), &vec![&bytes[..]; 1000]);
    let began = Instant::now();
    let mut listing = Listing::of(folder.path().join("replays"));
    while !listing.is_listed() {
        std::thread::sleep(Duration::from_millis(1));
        listing.update(0..0).unwrap();
    }
    println!("{} replays were listed in {:?}", listing.entries.len(), began.elapsed());
    assert!(listing.entries.len() == 1000 && listing.entries.is_sorted_by(|newer, older| newer.path > older.path));

    let mut couch = in_browser(folder.path());
    couch.tap(PAD, &[RightBumper, RightBumper, RightTrigger, LeftBumper]);
    assert!(read(&mut couch).contains(&"12 of 125".into()));
}

#[test]
fn a_damaged_replay_shows_its_cause_and_an_unfinished_one_plays() {
    let folder = tempfile::tempdir().unwrap();
    let bytes = recording(2, 2000);
    let mut newer = bytes.clone();
    newer[8] = 99;
    shelve(folder.path(), &[&bytes, &bytes[..bytes.len() - 500], b"no recording at all", &newer]);
    let mut couch = in_browser(folder.path());
    until(&mut couch, |couch| rows(couch)[1].ends_with("Damaged"));
    assert_eq!(rows(&couch), ["Party: Unfinished", "Party: Damaged", "Replay: Damaged", "Replay: Damaged"]);
    let written = read(&mut couch).join("\n");
    for cause in ["cut short", "not a Cinderlock recording", "version 99 needs a newer"] {
        assert!(written.contains(cause), "{written}");
    }
    assert!(!written.contains("byte"), "{written}");
    for _ in 0..2 {
        watch(&mut couch);
        couch.tap(PAD, &[Right]);
        assert!(tick(&couch) == 500 && !couch.stack.is_at_title());
        couch.tap(PAD, &[East, Down]);
    }
    couch.confirm(PAD);
    until(&mut couch, |couch| couch.stack.notice().is_some_and(|words| words.contains("not a Cinderlock")));
    couch.tap(PAD, &[East]);
    assert_eq!((couch.screen(), files(&folder.path().join("replays")).len()), (ScreenName::Title, 4));
}

#[test]
fn a_replay_stays_kept_after_a_restart_and_is_deleted_only_once_that_is_confirmed() {
    let folder = tempfile::tempdir().unwrap();
    let (replays, bytes) = (folder.path().join("replays"), recording(2, 300));
    shelve(folder.path(), &[&bytes, &bytes]);
    fs::write(replays.join("a friend's.rec"), &bytes).unwrap();
    in_browser(folder.path()).tap(PAD, &[North]);

    let mut couch = in_browser(folder.path());
    assert_eq!(rows(&couch), ["Party: Unfinished, kept", "Party: Unfinished", "Party: Unfinished, kept"]);
    couch.tap(PAD, &[Down, West, East]);
    assert_eq!(files(&replays).len(), 3);
    for prompt in [" Delete", " Delete"] {
        let [at] = find(&mut couch, [prompt]);
        click(&mut couch, at);
    }
    couch.tap(PAD, &[West, North]);
    assert!(couch.menu(PAD).prompt.is_none());
    assert_eq!(files(&replays), ["a friend's.rec", "match-000002-1700000000.kept.rec"].map(|name| replays.join(name)));
}

#[test]
fn the_shoulders_jump_to_three_seconds_before_each_kill_and_each_round() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_player(folder.path());
    let recording = read_recording(&files(&folder.path().join("replays"))[0]).unwrap();
    let (kills, rounds) = (recording.kills(), recording.rounds());
    let mut landing = |keys: &[_]| {
        couch.tap(PAD, keys);
        tick(&couch) + 300
    };
    assert_eq!(landing(&[RightBumper, RightBumper]), kills[1].tick);
    assert_eq!(landing(&[LeftBumper]), kills[0].tick);
    assert_eq!(landing(&[RightTrigger, RightTrigger]), rounds[2].began);
    assert_eq!(landing(&[LeftTrigger]), rounds[1].began);

    couch.tap(PAD, &[Down, Down, South]);
    let before = tick(&couch);
    couch.wait(4.0);
    assert!((tick(&couch) - before).abs_diff(100) <= 1);
}

#[test]
fn a_d_pad_or_a_mouse_follows_a_seat_and_moves_a_free_camera_while_the_replay_stands_still() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_player(folder.path());
    couch.tap(PAD, &[Right, North, Right]);
    Studio::new().with(&mut couch.stack, [640, 480], |studio| {
        let (target, feet) = (studio.app.presenter.scene.camera.target, studio.app.presenter.warlocks[1].feet);
        assert!(target.truncate().distance(feet.truncate()) < 1.0, "{target} {feet}");
    });

    couch.tap(PAD, &[North]);
    let before = vantage(&couch).unwrap();
    couch.tap(PAD, &[Up, RightBumper, RightTrigger, West]);
    let after = vantage(&couch).unwrap();
    assert!(after.seat.is_none() && after.framing.target.y > before.framing.target.y);
    assert!(after.yaw_deg > 0.0 && after.pitch_deg > before.pitch_deg);
    assert!(after.framing.distance < before.framing.distance && tick(&couch) == 500);

    couch.key(KEYS, RightClick, true);
    move_to(&mut couch, vec2(-0.5, 0.0));
    couch.wait(FRAME);
    couch.key(KEYS, RightClick, false);
    let dragged = vantage(&couch);
    assert!(dragged.unwrap().yaw_deg > after.yaw_deg + 40.0);
    couch.tap(PAD, &[East, Right]);
    assert_eq!((vantage(&couch), tick(&couch)), (dragged, 1000));
    couch.tap(PAD, &[North, North]);
    assert_eq!(vantage(&couch), None);
}

#[test]
fn the_controls_hide_when_asked_or_left_alone_and_the_mouse_brings_them_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_player(folder.path());
    let mut studio = Studio::new();
    let mut shows_controls = |couch: &mut Couch| {
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(640.0, 480.0));
        let texts = studio.with(&mut couch.stack, [640, 480], |studio| studio.texts(screen));
        texts.iter().any(|(words, ..)| words == "Save a clip")
    };
    couch.tap(PAD, &[Select]);
    assert!(!shows_controls(&mut couch));
    click(&mut couch, vec2(0.0, 0.0));
    assert!(shows_controls(&mut couch));
    couch.confirm(PAD);
    couch.wait(6.0);
    assert!(!shows_controls(&mut couch));
    move_to(&mut couch, vec2(0.1, 0.0));
    couch.wait(FRAME);
    assert!(shows_controls(&mut couch));
}

#[test]
fn the_podium_of_a_replay_rises_though_its_clock_has_stopped_and_the_bar_leaves_it_clear() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_player(folder.path());
    assert_eq!(couch.stack.update(FRAME, |_| {}), 0.0);
    couch.tap(PAD, &[Right; 100]);
    assert_eq!(couch.stack.update(FRAME, |_| {}), FRAME);
    assert_eq!(Studio::new().faults("replay-podium", &mut couch.stack), [""; 0]);
    let [again] = find(&mut couch, ["Watch again"]);
    click(&mut couch, again);
    couch.wait(1.0);
    assert!(tick(&couch).abs_diff(100) <= 1);
}

#[test]
fn a_replay_that_is_watched_to_its_end_shows_the_best_of_the_kills_that_were_seen() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_player(folder.path());
    let moments_shown = |couch: &mut Couch| {
        couch.wait_for(ScreenName::Highlights);
        let mut count = 0;
        while couch.screen() == ScreenName::Highlights {
            let view = couch.stack.view();
            assert!(view.snapshot.warlocks[view.focus.unwrap()[0]].alive);
            couch.confirm(PAD);
            count += 1;
        }
        assert!(couch.stack.replay().unwrap().is_at_podium());
        count
    };
    couch.tap(PAD, &[Up, Up, Up, South]);
    assert_eq!(moments_shown(&mut couch), 3);
    couch.tap(PAD, &[LeftBumper, South]);
    assert_eq!(moments_shown(&mut couch), 1);
}

#[test]
fn the_bar_of_a_replay_that_is_playing_gives_way_to_a_warlock_under_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_player(folder.path());
    let shows_bar = |couch: &mut Couch| read(couch).contains(&"Save a clip".into());
    couch.tap(PAD, &[Down, Down, Down, North, East, South]);
    couch.wait(1.0);
    assert!(shows_bar(&mut couch));

    // The camera is pushed north until the warlock that it had followed is at the picture's foot.
    couch.tap(PAD, &[South, North, North]);
    let feet = couch.stack.view().snapshot.warlocks[0].position;
    while vantage(&couch).unwrap().framing.camera(4.0 / 3.0).project(feet).unwrap().y > -0.8 {
        couch.tap(PAD, &[Up]);
    }
    couch.tap(PAD, &[East]);
    couch.wait(1.0);
    assert!(shows_bar(&mut couch), "it stays while the replay is paused");
    couch.confirm(PAD);
    couch.wait(1.0);
    assert!(!shows_bar(&mut couch));
}

/// Runs the whole game for at most so many frames, or until its clip has ended.
fn film(studio: &mut Studio, couch: &mut Couch, frames: usize) {
    studio.with(&mut couch.stack, [1280, 720], |studio| {
        for _ in 0..frames {
            if !studio.app.stack.replay().unwrap().is_filming() {
                return;
            }
            assert!(studio.app.update(&mut studio.graphics, FRAME, 16.0 / 9.0).unwrap().is_continue());
            std::thread::sleep(Duration::from_millis(5));
        }
    });
}

#[test]
fn one_press_saves_the_last_six_seconds_as_a_clip_and_a_cancelled_one_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_player(folder.path());
    let mut studio = Studio::new();
    couch.tap(PAD, &[West]);
    assert!(couch.stack.notice().unwrap().contains("Play on"));

    couch.tap(PAD, &[RightBumper, Right]);
    let end = tick(&couch);
    couch.tap(PAD, &[West]);
    film(&mut studio, &mut couch, 15);
    couch.tap(PAD, &[East]);
    assert_eq!((tick(&couch), files(&folder.path().join("clips")).len()), (end, 0));

    couch.tap(PAD, &[West]);
    film(&mut studio, &mut couch, 20_000);
    let path = folder.path().join("clips/clip-1.gif");
    assert!(couch.stack.notice().unwrap().ends_with("clip-1.gif"));
    assert_eq!((tick(&couch), couch.screen()), (end, ScreenName::Paused));
    if let Some(screens) = std::env::var_os("SCREENS") {
        fs::copy(&path, Path::new(&screens).join("clip.gif")).unwrap();
    }
    let bytes = fs::read(path).unwrap();
    assert!(bytes.len() < 8_000_000);
    let frames = GifDecoder::new(std::io::Cursor::new(bytes)).unwrap().into_frames().collect_frames().unwrap();
    assert_eq!(frames.iter().map(|frame| Duration::from(frame.delay())).sum::<Duration>(), Duration::from_secs(6));
    assert_eq!(frames[0].buffer().dimensions(), (384, 216));
    assert!(frames[0].buffer() != frames[50].buffer());
}

#[test]
fn a_clip_that_cannot_be_saved_says_why_and_the_replay_goes_on_from_where_it_was() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("clips"), "").unwrap();
    let mut couch = in_player(folder.path());
    couch.tap(PAD, &[Right, Right, West]);
    until(&mut couch, |couch| couch.stack.notice().is_some_and(|words| words.ends_with("the clip is not saved")));
    assert_eq!(tick(&couch), 1000);
}

#[test]
fn no_text_is_clipped_overlapping_or_too_small_in_the_browser_or_the_player() {
    let folder = tempfile::tempdir().unwrap();
    let mut studio = Studio::new();
    let mut faults = Vec::new();
    let mut look = |name: &str, couch: &mut Couch| faults.extend(studio.faults(name, &mut couch.stack));
    let mut couch = Couch::new(app::Start::Title, context_in(folder.path()));
    couch.go(Destination::Replays);
    let began = Instant::now();
    until(&mut couch, |_| began.elapsed() > Duration::from_millis(200));
    look("replays-none", &mut couch);

    let [crowd, left, won] = [(12, 900), (2, 3000), (4, u32::MAX)].map(|(bots, ticks)| recording(bots, ticks));
    shelve(folder.path(), &[&won, &left, &crowd, &won, &won[..won.len() / 2], &left, b"", b"", b""]);
    let mut couch = in_browser(folder.path());
    until(&mut couch, |couch| rows(couch).iter().filter(|row| row.ends_with("Damaged")).count() == 3);
    couch.tap(PAD, &[North]);
    look("replays", &mut couch);
    couch.tap(PAD, &[West]);
    look("replays-delete", &mut couch);
    couch.tap(PAD, &[East]);
    watch(&mut couch);
    couch.tap(PAD, &[RightTrigger, RightBumper]);
    look("replay", &mut couch);
    couch.tap(PAD, &[North, North, West, West, West]);
    couch.key(PAD, RightBumper, true);
    couch.wait(1.5);
    couch.key(PAD, RightBumper, false);
    look("replay-free", &mut couch);
    couch.tap(KEYS, &[Escape, Down]);
    look("replay-keys", &mut couch);
    couch.tap(PAD, &[West]);
    look("replay-clip", &mut couch);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
