//! Controls and names follow people and their devices from one start to the next.

use std::path::Path;

use cinderlock_game::{Growth, Spell};

use super::couch::Occupant::Person;
use super::couch::*;
use crate::app;
use crate::input::Key::{self, *};
use crate::input::{Action, Device, InputEvent, PadInfo};

/// Starts the game with these pads plugged in: each has a name, and perhaps a serial number.
fn start(folder: &Path, pads: &[(&str, Option<&str>)]) -> Couch {
    let mut couch = Couch::with_files(app::Start::Title, folder);
    for (pad, &(name, serial)) in pads.iter().enumerate() {
        plug(&mut couch, pad, name, serial);
    }
    couch
}

fn plug(couch: &mut Couch, pad: usize, name: &str, serial: Option<&str>) {
    let info = PadInfo { name: name.into(), serial: serial.map(String::from), ..PadInfo::default() };
    couch.stack.handle_input(InputEvent::Plugged(pad, info));
}

fn join(couch: &mut Couch, devices: &[Device]) {
    for &device in devices {
        couch.confirm(device);
    }
}

fn bind_fireball(couch: &mut Couch, device: Device, key: Key) {
    let [open, back] = if device == KEYS { [Tab, Escape] } else { [North, East] };
    couch.tap(device, &[open]);
    couch.choose(device, &["Controls", "Buttons", "Fireball"]);
    couch.tap(device, &[key, back, back, back]);
}

/// Names a pad's player with one letter: A, or one so many after it.
fn name(couch: &mut Couch, pad: Device, after_a: usize) {
    couch.tap(pad, &[North, South]);
    if couch.menu(pad).keyboard.is_none() {
        couch.choose(pad, &["New name"]);
    }
    couch.tap(pad, &vec![Right; after_a]);
    couch.tap(pad, &[South, Start, East]);
}

/// The name of whoever holds `device`, and their key for Fireball.
fn holder(couch: &Couch, device: Device) -> (&str, Key) {
    let seat = couch.live().seat_of(device).unwrap();
    let controls = &couch.local(seat).controls;
    (couch.live().name(seat), controls.key(controls.scheme(device), Action::Fireball).unwrap())
}

#[test]
fn a_guests_bindings_stay_with_their_device_in_any_order_of_joining() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = start(folder.path(), &[("Pad", None)]);
    join(&mut couch, &[KEYS, PAD]);
    bind_fireball(&mut couch, KEYS, Letter('q'));
    bind_fireball(&mut couch, PAD, LeftStick);
    drop(couch);

    let mut couch = start(folder.path(), &[("Another pad", None), ("Pad", None)]);
    join(&mut couch, &[PADS[1], PAD, KEYS]);
    assert_eq!(
        [PADS[1], PAD, KEYS].map(|device| holder(&couch, device)),
        [("Player 1", LeftStick), ("Player 2", RightTrigger), ("Player 3", Letter('q'))]
    );
}

#[test]
fn pads_of_one_model_are_told_apart_by_their_serial_numbers_or_else_by_their_ports() {
    let with_serials = [("Pad", Some("1")), ("Pad", Some("2"))];
    let replugged = [("Pad", Some("2")), ("Pad", Some("1"))];
    for (before, after, names) in
        [(with_serials, replugged, ["B", "A"]), ([("Pad", None); 2], [("Pad", None); 2], ["A", "B"])]
    {
        let folder = tempfile::tempdir().unwrap();
        let mut couch = start(folder.path(), &before);
        join(&mut couch, &PADS[..2]);
        name(&mut couch, PAD, 0);
        name(&mut couch, PADS[1], 1);
        drop(couch);

        for order in [[PAD, PADS[1]], [PADS[1], PAD]] {
            let mut couch = start(folder.path(), &after);
            join(&mut couch, &order);
            assert_eq!([PAD, PADS[1]].map(|pad| holder(&couch, pad).0), names);
        }
    }
}

#[test]
fn a_pad_on_another_cable_is_known_by_its_serial_number_or_its_player_picks_their_name_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = start(folder.path(), &[("By Bluetooth", Some("1"))]);
    join(&mut couch, &[PAD]);
    bind_fireball(&mut couch, PAD, LeftStick);
    name(&mut couch, PAD, 0);
    drop(couch);

    for (pad, picks) in [(("By cable", Some("1")), false), (("By dongle", None), true), (("By dongle", None), false)] {
        let mut couch = start(folder.path(), &[pad]);
        join(&mut couch, &[PAD]);
        if picks {
            assert_eq!(holder(&couch, PAD), ("Player 1", RightTrigger));
            couch.tap(PAD, &[North]);
            couch.choose(PAD, &["Name", "A"]);
        }
        assert_eq!(holder(&couch, PAD), ("A", LeftStick), "{pad:?}");
    }

    // A friend's pad of the same model is not taken for it.
    let mut couch = start(folder.path(), &[("By Bluetooth", Some("2"))]);
    join(&mut couch, &[PAD]);
    assert_eq!(holder(&couch, PAD), ("Player 1", RightTrigger));
}

#[test]
fn a_guest_can_fetch_their_bindings_from_a_pad_that_is_not_here() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = start(folder.path(), &[("By Bluetooth", None)]);
    join(&mut couch, &[PAD]);
    bind_fireball(&mut couch, PAD, LeftStick);
    drop(couch);

    let mut couch = start(folder.path(), &[("By cable", None)]);
    couch.tap(PAD, &[South, North]);
    couch.choose(PAD, &["Name", "As on By Bluetooth"]);
    assert_eq!(holder(&couch, PAD), ("Player 1", LeftStick));
}

#[test]
fn two_people_with_each_others_pads_swap_and_one_who_turns_guest_stays_so() {
    let folder = tempfile::tempdir().unwrap();
    let pads = [("Pad", None); 2];
    let mut couch = start(folder.path(), &pads);
    join(&mut couch, &PADS[..2]);
    name(&mut couch, PAD, 0);
    bind_fireball(&mut couch, PAD, LeftStick);
    name(&mut couch, PADS[1], 1);
    couch.tap(PADS[1], &[North]);
    couch.choose(PADS[1], &["Name", "A"]);
    assert_eq!([PAD, PADS[1]].map(|pad| holder(&couch, pad)), [("B", RightTrigger), ("A", LeftStick)]);
    assert_eq!([0, 1].map(|seat| couch.live().seats[seat].colour), [1, 0]);
    couch.tap(PAD, &[North]);
    couch.choose(PAD, &["Name", "Guest"]);
    drop(couch);

    let mut couch = start(folder.path(), &pads);
    join(&mut couch, &PADS[..2]);
    assert_eq!([PAD, PADS[1]].map(|pad| holder(&couch, pad).0), ["Player 1", "A"]);
}

#[test]
fn a_pad_that_takes_the_keyboards_unused_seat_brings_its_own_player() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = start(folder.path(), &[("Pad", None)]);
    join(&mut couch, &[PAD]);
    name(&mut couch, PAD, 0);
    bind_fireball(&mut couch, PAD, LeftStick);
    drop(couch);

    let mut couch = Couch::with_files(app::Start::Match, folder.path());
    plug(&mut couch, 0, "Pad", None);
    join(&mut couch, &[PAD]);
    assert_eq!((couch.devices(), holder(&couch, PAD)), (vec![PAD], ("A", LeftStick)));
}

#[test]
fn pads_that_can_be_told_apart_come_back_to_their_own_seats_in_any_order() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = start(folder.path(), &[("Pad", Some("1")), ("Pad", Some("2"))]);
    join(&mut couch, &PADS[..2]);
    couch.start(Growth::None, 1);
    couch.unplug(PAD);
    couch.unplug(PADS[1]);
    plug(&mut couch, 2, "Pad", Some("2"));
    join(&mut couch, &[PADS[2]]);
    assert_eq!(couch.occupants()[..2], [ABSENT, Person(PADS[2])]);
}

#[test]
fn what_version_1_kept_under_a_number_goes_to_the_keyboard_and_to_one_pad() {
    let folder = tempfile::tempdir().unwrap();
    let controls = "mouse_keys = { fireball = 'q' }\npad_keys = { fireball = 'left_stick' }";
    let text = format!("version = 1\n[[player]]\nname = 'Player 1'\n[player.controls]\n{controls}");
    std::fs::write(folder.path().join("players.toml"), text).unwrap();
    let mut couch = start(folder.path(), &[("Pad", None)]);
    join(&mut couch, &[PAD, KEYS]);
    assert_eq!([PAD, KEYS].map(|device| holder(&couch, device).1), [LeftStick, Letter('q')]);
    couch.tap(PAD, &[North]);
    couch.choose(PAD, &["Emblem"]);
    drop(couch);

    let mut couch = start(folder.path(), &[("Another pad", None), ("Pad", None)]);
    join(&mut couch, &[PAD, PADS[1], KEYS]);
    assert_eq!([PAD, PADS[1], KEYS].map(|device| holder(&couch, device).1), [RightTrigger, LeftStick, Letter('q')]);
}

#[test]
fn controls_that_are_set_at_the_title_are_those_of_the_device_that_set_them() {
    let mut couch = Couch::at_title();
    couch.tap(PAD, &[East]);
    couch.choose(PAD, &["Settings", "Controls", "Buttons", "Fireball"]);
    couch.tap(KEYS, &[Letter('z')]);
    couch.tap(PAD, &[LeftStick, East, East]);
    couch.choose(KEYS, &["Controls", "Scheme", "Scheme"]);
    couch.tap(KEYS, &[Escape, Escape]);
    couch.choose(KEYS, &["Party"]);
    join(&mut couch, &[PAD]);
    assert_eq!([KEYS, PAD].map(|device| holder(&couch, device).1), [Letter('q'), LeftStick]);
    couch.events.clear();
    couch.tap(KEYS, &[Letter('q')]);
    couch.wait(0.3);
    assert_eq!(couch.casts(), [Spell::Fireball.into()]);
}

#[test]
fn a_player_who_changes_cable_in_a_match_plays_on_and_is_known_by_the_new_one_next_time() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = start(folder.path(), &[("By Bluetooth", None)]);
    join(&mut couch, &[PAD]);
    name(&mut couch, PAD, 0);
    bind_fireball(&mut couch, PAD, LeftStick);
    couch.start(Growth::None, 1);
    couch.unplug(PAD);
    plug(&mut couch, 1, "By cable", None);
    join(&mut couch, &[PADS[1]]);
    assert_eq!(holder(&couch, PADS[1]), ("A", LeftStick));
    drop(couch);

    let mut couch = start(folder.path(), &[("By cable", None)]);
    join(&mut couch, &[PAD]);
    assert_eq!(holder(&couch, PAD), ("A", LeftStick));
}

#[test]
fn a_friend_who_takes_the_seat_of_someone_who_left_does_not_become_them() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = start(folder.path(), &[("Xbox", None), ("Pro", None), ("PS5", None)]);
    join(&mut couch, &[PAD, PADS[1]]);
    name(&mut couch, PAD, 1);
    let leaver = holder(&couch, PAD).0.to_owned();
    couch.start(Growth::None, 3);
    couch.tap(PAD, &[Key::Start]);
    couch.choose(PAD, &["Leave"]);
    couch.confirm(PADS[2]);
    assert_eq!(couch.stack.cx.seat_of(PADS[2]), Some(0));
    assert_ne!(holder(&couch, PADS[2]).0, leaver);
}

#[test]
fn a_chosen_character_is_kept_for_the_next_start_and_outlasts_a_change_of_emblem() {
    let folder = tempfile::tempdir().unwrap();
    let model_row = |steps: &[&str]| {
        let mut couch = Couch::with_files(app::Start::Title, folder.path());
        couch.tap(KEYS, &[Enter, Tab]);
        couch.choose(KEYS, steps);
        couch.select(KEYS, "Model");
        couch.menu(KEYS).selected_row().value.clone()
    };
    let usual = model_row(&[]);
    let chosen = model_row(&["Model", "Model"]);
    assert!(chosen != usual && model_row(&["Emblem"]) == chosen);
}

#[test]
fn the_title_opens_the_lobby_with_the_chosen_way_to_play_and_starts_on_it_next_time() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = Couch::with_files(app::Start::Title, folder.path());
    couch.choose(KEYS, &["Siege"]);
    assert!(couch.screen() == crate::screens::ScreenName::Lobby && couch.live().rules.is_siege());
    drop(couch);
    assert_eq!(Couch::with_files(app::Start::Title, folder.path()).selected(KEYS), "Siege");
}
