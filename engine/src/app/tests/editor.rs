//! The stage editor, with a pad that has no sticks and with the mouse.

use std::any::Any;
use std::fs;
use std::path::Path;

use glam::{Vec2, vec2};

use super::clicks::{click, find, read};
use super::couch::*;
use super::screens::Studio;
use crate::app::Start;
use crate::app::launch::open_files;
use crate::content::blueprint::{Blueprint, Kind, Square, read_path};
use crate::input::Key::*;
use crate::input::{Device, InputEvent};
use crate::screens::{Destination, EditorScreen, ScreenName};

/// The size of a stage in the editor.
const SIZE: f32 = 900.0;

/// Starts the game with all of the user's files in `folder`.
fn start_in(folder: &Path, start: Start) -> Couch {
    let mut cx = context();
    cx.setup.packs_folder = Some(folder.join("packs"));
    cx.net.data_folder = Some(folder.into());
    let (user, faults) = open_files(folder, &mut cx.setup);
    assert_eq!(faults, [""; 0]);
    cx.user = user;
    Couch::new(start, cx)
}

/// Goes from the title to the editor, and chooses these `rows` there.
fn in_editor(folder: &Path, device: Device, rows: &[&str]) -> Couch {
    let mut couch = start_in(folder, Start::Title);
    couch.tap(device, &[East]);
    couch.choose(device, &["Editor"]);
    couch.choose(device, rows);
    couch
}

fn blueprint(couch: &Couch) -> Blueprint {
    (couch.stack.top() as &dyn Any).downcast_ref::<EditorScreen>().unwrap().blueprint().clone()
}

fn places(couch: &Couch, kind: Kind) -> Vec<[f32; 2]> {
    blueprint(couch).all_of(kind).iter().map(|part| part.at.to_array()).collect()
}

/// Sets four-fold symmetry, and puts down a bumper half-way to the east.
fn place_bumpers(couch: &mut Couch) {
    couch.tap(PAD, &[North]);
    couch.select(PAD, "Symmetry");
    couch.tap(PAD, &[Left, Left, East]);
    couch.tap(PAD, &[LeftBumper; 5]);
    couch.tap(PAD, &[Right; 10]);
    couch.confirm(PAD);
}

#[test]
fn a_stage_is_built_saved_played_and_found_in_the_lobby_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_editor(folder.path(), PAD, &["A new party stage"]);
    place_bumpers(&mut couch);
    assert_eq!(places(&couch, Kind::Bumper), [[0.5, 0.0], [0.0, 0.5], [-0.5, 0.0], [0.0, -0.5]]);
    couch.tap(PAD, &[South, Up, Up, South, North]);
    couch.choose(PAD, &["Kick"]);
    couch.tap(PAD, &[East, East, North]);
    couch.choose(PAD, &["Biome", "Name"]);
    couch.tap(PAD, &[South, Right, South, Start, East]);
    let built = blueprint(&couch);
    assert_eq!((built.name.len(), places(&couch, Kind::Bumper)[1]), (2, [-0.1, 0.5]));
    couch.tap(PAD, &[Start]);
    couch.choose(PAD, &["Save"]);
    assert_eq!(couch.stack.notice().unwrap(), format!("Saved. {} is among the lobby's stages.", built.name));
    assert!(couch.stack.cx.setup.chosen.rules.stages().any(|stage| stage == built.key()));
    let rules = fs::read_to_string(folder.path().join(format!("packs/stage-{}/rules.toml", built.key()))).unwrap();
    assert!(rules.contains("\n    { at = [-0.1, 0.5], radius = 0.08, kick = 360 },\n"), "{rules}");

    couch.tap(PAD, &[Select]);
    couch.wait(3.0);
    assert_eq!((couch.screen(), couch.occupants()), (ScreenName::Match, vec![Occupant::Person(PAD), BOT, BOT, BOT]));
    assert_eq!((couch.live().snapshot.fixtures.len(), couch.stack.view().setting().biome_key), (4, &*built.biome));
    let before = couch.position(0);
    couch.key(PAD, Left, true);
    couch.wait(0.6);
    couch.key(PAD, Left, false);
    assert_ne!(couch.position(0), before);
    couch.tap(PAD, &[Select]);
    assert_eq!((couch.screen(), blueprint(&couch)), (ScreenName::Editor, built.clone()));
    couch.tap(PAD, &[LeftTrigger]);
    assert_eq!(blueprint(&couch).name, "My Stage");
    couch.tap(PAD, &[RightTrigger]);
    drop(couch);

    let mut couch = start_in(folder.path(), Start::Title);
    couch.tap(PAD, &[East]);
    couch.choose(PAD, &["Party"]);
    couch.tap(PAD, &[West]);
    couch.select(PAD, "Stage");
    for _ in 0..20 {
        if couch.stack.cx.setup.chosen.rules.options().stage != Some(built.key()) {
            couch.tap(PAD, &[Left]);
        }
    }
    assert_eq!(
        (&couch.live().snapshot.progress.stage, couch.live().setting().biome_key),
        (&built.key(), &*built.biome)
    );
    couch.go(Destination::Editor);
    couch.choose(PAD, &["One of your own", &built.name]);
    assert_eq!(blueprint(&couch), built);
}

#[test]
fn a_change_is_on_the_disk_within_two_seconds_and_is_offered_after_a_kill() {
    let [folder, after_the_kill] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut couch = in_editor(folder.path(), PAD, &["A new party stage"]);
    place_bumpers(&mut couch);
    couch.wait(1.9);
    // The game gets no further frame, and is not dropped. Its writer may need a moment.
    let path = folder.path().join("editor-draft.toml");
    for _ in 0..1000 {
        if !fs::read_to_string(&path).is_ok_and(|draft| draft.contains("bumper")) {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
    }
    fs::copy(path, after_the_kill.path().join("editor-draft.toml")).unwrap();

    let mut again = in_editor(after_the_kill.path(), PAD, &[]);
    assert_eq!(again.selected(PAD), "Go on with My Stage");
    again.choose(PAD, &["A new siege hall"]);
    assert_eq!(again.menu(PAD).title, "My Stage is not saved");
    again.confirm(PAD);
    assert_eq!(blueprint(&again), blueprint(&couch));
}

#[test]
fn a_hall_is_painted_in_one_stroke_played_and_saved_as_the_sieges_last() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_editor(folder.path(), PAD, &["A new siege hall"]);
    let walls = |couch: &Couch| blueprint(couch).map().unwrap().squares().filter(|(_, it)| *it == Square::Wall).count();
    let before = walls(&couch);
    couch.tap(PAD, &[North]);
    couch.choose(PAD, &["Symmetry"]);
    couch.tap(PAD, &[RightBumper, RightBumper, RightBumper, Down, Down, Down, Right]);
    couch.key(PAD, South, true);
    couch.tap(PAD, &[Right, Right]);
    couch.key(PAD, South, false);
    couch.tap(PAD, &[Right, LeftTrigger]);
    assert_eq!(walls(&couch), before);
    couch.tap(PAD, &[RightTrigger]);
    assert_eq!(walls(&couch), before + 6);

    couch.tap(PAD, &[Select]);
    couch.wait(8.0);
    let snapshot = couch.live().snapshot;
    assert!(!snapshot.foes.is_empty() && snapshot.floor.hall.unwrap().walls.centres().count() == before + 6);
    couch.tap(PAD, &[Start, Start]);
    couch.choose(PAD, &["Save"]);
    let siege = couch.stack.cx.setup.offered.iter().find(|set| set.rules.is_siege()).unwrap();
    assert_eq!(siege.rules.halls().last().unwrap().0, "my-hall");
}

fn drag(couch: &mut Couch, from: Vec2, to: Vec2) {
    for (place, down) in [(from, true), (to, false)] {
        couch.point(place * SIZE);
        couch.wait(0.02);
        couch.key(KEYS, LeftClick, down);
    }
    couch.wait(0.3);
}

#[test]
fn the_mouse_draws_moves_sizes_and_deletes_a_part() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_editor(folder.path(), KEYS, &["A new party stage"]);
    let [tool] = find(&mut couch, ["Belt"]);
    click(&mut couch, tool);
    drag(&mut couch, vec2(-0.49, 0.21), vec2(0.11, 0.19));
    drag(&mut couch, vec2(-0.2, 0.2), vec2(-0.2, 0.4));
    drag(&mut couch, vec2(-0.2, 0.3), vec2(-0.2, 0.25));
    let belt = blueprint(&couch).parts.remove(1);
    assert_eq!((belt.at, belt.to, belt.radius()), (vec2(-0.5, 0.4), Some(vec2(0.1, 0.4)), 0.15));

    let [speed, heading] = find(&mut couch, ["Speed", "My Stage"]);
    click(&mut couch, speed);
    click(&mut couch, heading);
    assert_eq!((blueprint(&couch).parts.len(), blueprint(&couch).parts[1].numbers.given("speed")), (2, Some(140.0)));
    couch.point(vec2(0.1, 0.4) * SIZE);
    couch.tap(KEYS, &[RightClick]);
    assert_eq!(blueprint(&couch).parts.len(), 1);
    let [undo] = find(&mut couch, [" Undo"]);
    click(&mut couch, undo);
    assert_eq!(blueprint(&couch).parts.len(), 2);
}

#[test]
fn the_mouse_drags_a_new_part_into_place_spares_the_floor_and_saves() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_editor(folder.path(), KEYS, &["A new party stage"]);
    couch.point(vec2(0.4, 0.3) * SIZE);
    couch.tap(KEYS, &[RightClick, Backspace]);
    assert_eq!(places(&couch, Kind::Plate).len(), 1);

    let [tool, save] = find(&mut couch, ["Bumper", " Save"]);
    click(&mut couch, tool);
    drag(&mut couch, vec2(-0.3, 0.2), vec2(0.4, 0.3));
    assert_eq!(places(&couch, Kind::Bumper), [[0.4, 0.3]]);
    couch.tap(KEYS, &[Backspace, Backspace]);
    assert_eq!(blueprint(&couch).parts.len(), 1);
    couch.tap(KEYS, &[Letter('z'), Letter('z')]);
    assert_eq!(blueprint(&couch).parts.len(), 1);
    couch.key(KEYS, Shift, true);
    couch.tap(KEYS, &[Letter('z')]);
    assert_eq!(places(&couch, Kind::Bumper), [[0.4, 0.3]]);

    click(&mut couch, save);
    assert!(folder.path().join("packs/stage-my-stage/rules.toml").exists());
    // The word that it is saved does not follow to the title.
    couch.wait(2.0);
    assert!(couch.stack.notice().is_some());
    couch.go(Destination::Title);
    assert_eq!(couch.stack.notice(), None);
}

#[test]
fn a_stage_with_no_ground_is_warned_of_and_is_neither_played_nor_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = start_in(folder.path(), Start::Editor(read_path(Path::new("gates")).unwrap()));
    couch.tap(KEYS, &[Letter('x')]);
    couch.wait(0.3);
    let cause = "It has no plates, so there is nothing to stand on.";
    assert!(read(&mut couch).contains(&cause.into()));
    for key in ['p', 's'] {
        couch.tap(KEYS, &[Letter(key)]);
        assert!(couch.screen() == ScreenName::Editor && couch.stack.notice().unwrap().ends_with(cause));
    }
    assert!(!folder.path().join("packs").exists());
}

#[test]
fn random_presses_never_crash_the_editor_and_undo_takes_them_all_back() {
    let keys = [Up, Down, Left, Right, Right, Up, South, South, South, East, West, North, RightBumper, LeftTrigger];
    let mut random = fastrand::Rng::with_seed(3);
    for start in ["gearworks", "icehouse"] {
        let mut couch = Couch::new(Start::Editor(read_path(Path::new(start)).unwrap()), context());
        let before = blueprint(&couch);
        // The presses may undo their own work.
        let has_changed = (0..10).any(|_| {
            for _ in 0..300 {
                couch.tap(PAD, &[keys[random.usize(..keys.len())]]);
            }
            couch.tap(PAD, &[East, East]);
            blueprint(&couch) != before
        });
        assert!(has_changed, "{start}");
        couch.tap(PAD, &[LeftTrigger; 300]);
        assert_eq!(blueprint(&couch), before);
    }
}

#[test]
fn no_text_of_the_editor_is_clipped_overlapping_or_too_small() {
    let folder = tempfile::tempdir().unwrap();
    let (mut studio, mut faults) = (Studio::new(), Vec::new());
    let mut look = |name: &str, couch: &mut Couch| {
        couch.wait(0.6);
        faults.extend(studio.faults(&format!("editor-{name}"), &mut couch.stack));
    };
    let mut couch = in_editor(folder.path(), PAD, &[]);
    look("welcome", &mut couch);
    couch.choose(PAD, &["From a built-in stage"]);
    look("built-in", &mut couch);
    couch.choose(PAD, &["Archipelago"]);
    look("stage", &mut couch);
    place_bumpers(&mut couch);
    look("warning", &mut couch);
    couch
        .tap(PAD, &[East, East, Up, Up, Up, Up, Up, Up, Up, Up, Up, Up, Up, Up, Up, Up, Up, South, South, North, Down]);
    look("plate", &mut couch);
    couch.tap(PAD, &[East, East, North]);
    couch.choose(PAD, &["Name"]);
    look("naming", &mut couch);
    couch.tap(PAD, &[East, East, Select]);
    couch.wait(3.0);
    look("playing", &mut couch);
    couch.tap(PAD, &[Select, Start]);
    look("menu", &mut couch);
    couch.choose(PAD, &["Start another", "From a built-in hall", "Icehouse", "Throw it away"]);
    couch.tap(KEYS, &[Tab]);
    couch.choose(KEYS, &["Symmetry", "Brush", "Name"]);
    couch.stack.handle_input(InputEvent::Typed("W".repeat(30)));
    couch.tap(KEYS, &[Enter, Letter('e'), Letter('e'), Right, Right, Right, Right, Enter]);
    look("hall", &mut couch);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
