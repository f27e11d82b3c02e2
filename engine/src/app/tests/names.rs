//! Entering a name, with others in the room.

use glam::Vec2;

use super::clicks::{click, find};
use super::couch::*;
use crate::input::InputEvent;
use crate::input::Key::*;

fn type_text(couch: &mut Couch, text: &str) {
    couch.stack.handle_input(InputEvent::Typed(text.into()));
}

#[test]
fn a_pad_alone_spells_a_name_in_words_that_start_with_capitals() {
    let mut couch = Couch::in_lobby([PAD]);
    couch.tap(PAD, &[North, South]);
    // A, b, a c that is taken back, a space, and I.
    couch.tap(PAD, &[South, Right, South, Right, South, West, North, Down, South]);
    // On the next page, ç.
    couch.tap(PAD, &[RightBumper, Left, South, Start]);
    assert_eq!(couch.live().name(0), "Ab Iç");
}

#[test]
fn the_stick_and_one_button_are_enough_to_enter_a_name() {
    let mut couch = Couch::in_lobby([PAD]);
    couch.tap(PAD, &[North, South, South]);
    for tilt in [Vec2::Y, Vec2::NEG_X] {
        couch.left(tilt);
        couch.left(Vec2::ZERO);
    }
    couch.confirm(PAD);
    assert_eq!((couch.live().name(0), couch.menu(PAD).prompt), ("A", None));
}

#[test]
fn the_keyboards_player_plays_on_while_a_pad_enters_a_name() {
    let mut couch = Couch::in_lobby([KEYS, PAD]);
    couch.tap(PAD, &[North, South, South]);
    couch.tap(KEYS, &[Letter('g')]);
    type_text(&mut couch, "g");
    couch.tap(KEYS, &[Backspace, Left, Enter]);
    couch.wait(0.3);
    assert_eq!((couch.casts().len(), couch.live().seats[0].ready, couch.stack.is_typing()), (1, true, false));
    assert_eq!(couch.menu(PAD).prompt.unwrap(), "A");
}

#[test]
fn three_people_enter_their_names_at_once() {
    let mut couch = Couch::in_lobby([PAD, PADS[1], KEYS]);
    couch.tap(PAD, &[North, South]);
    couch.tap(KEYS, &[Tab, Enter]);
    couch.tap(PADS[1], &[North, South, Right, South]);
    type_text(&mut couch, "魔女 {}\n");
    couch.tap(PAD, &[South, Start]);
    couch.tap(KEYS, &[Enter]);
    couch.tap(PADS[1], &[Start]);
    assert_eq!([0, 1, 2].map(|seat| couch.live().name(seat)), ["A", "B", "魔女 {}"]);
}

#[test]
fn a_pad_gets_the_real_keyboard_only_by_asking_and_only_if_nobody_plays_on_it() {
    for (devices, name) in [(&[PAD][..], "魔女"), (&[PAD, KEYS], "Player 1")] {
        let mut couch = Couch::in_lobby(devices.iter().copied());
        couch.tap(PAD, &[North, South]);
        type_text(&mut couch, "unasked");
        couch.tap(PAD, &[Up, Right, South]);
        type_text(&mut couch, "魔女");
        couch.tap(PAD, &[Start]);
        assert_eq!(couch.live().name(0), name);
    }
}

#[test]
fn a_name_that_someone_has_is_refused_and_stays_to_be_changed() {
    let mut couch = Couch::in_lobby([PAD, PADS[1]]);
    couch.tap(PADS[1], &[North, South]);
    couch.tap(PAD, &[North, South, South, Start]);
    couch.tap(PADS[1], &[South, Start]);
    assert_eq!(couch.stack.cx.notice(), Some("A is already playing."));
    couch.tap(PADS[1], &[South, Start]);
    assert_eq!(couch.live().name(1), "Aa");
}

#[test]
fn the_mouse_presses_its_own_players_keys_and_not_a_pads() {
    let mut couch = Couch::in_lobby([KEYS, PAD]);
    couch.tap(PAD, &[North, South]);
    let [pads_key] = find(&mut couch, ["Z"]);
    click(&mut couch, pads_key);
    assert_eq!(couch.menu(PAD).prompt.unwrap(), "");

    couch.tap(PAD, &[East, East]);
    couch.tap(KEYS, &[Tab, Enter]);
    for at in find(&mut couch, ["Z", "O", "Done"]) {
        click(&mut couch, at);
    }
    assert_eq!(couch.live().name(0), "Zo");
}
