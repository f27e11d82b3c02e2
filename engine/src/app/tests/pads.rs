//! Pads that misbehave.

use cinderlock_game::sim::Event;
use cinderlock_game::{Growth, Spell};
use glam::{Vec2, vec2};

use super::couch::Occupant::Person;
use super::couch::*;
use crate::app::rumble;
use crate::client::View;
use crate::gfx::PlatformRequest;
use crate::input::Key::*;
use crate::input::{Device, GlyphStyle, InputEvent, PadAxis};
use crate::screens::ScreenName;

#[test]
fn a_pad_that_shows_twice_joins_once_whichever_copy_speaks_first() {
    let mut couch = Couch::at_title();
    for pair in [[PAD, PADS[1]], [PADS[1], PAD]] {
        for down in [true, false] {
            for pad in pair {
                couch.key(pad, South, down);
            }
            couch.wait(0.1);
        }
    }
    assert!(couch.devices().len() == 1 && couch.stack.cx.notice().is_some());
    couch.wait(0.2);
    couch.confirm(PADS[1]);
    couch.wait(0.2);
    assert_eq!(couch.devices().len(), 2, "two people who pressed together could not both join");
}

#[test]
fn a_duplicate_stays_out_of_a_match_through_rolled_buttons_and_a_lag() {
    let mut couch = Couch::in_match(&[PAD], Growth::None, 1);
    let mut tap = |presses: &[(Device, crate::input::Key, f64)]| {
        for down in [true, false] {
            for &(device, key, at) in presses {
                couch.stack.handle_input(InputEvent::Key { device, key, down, at });
            }
        }
        couch.wait(0.3);
        couch.stack.cx.devices.pads[&1].is_active
    };
    assert!(!tap(&[(PAD, South, 90.0), (PADS[1], South, 90.004), (PAD, West, 90.02), (PADS[1], West, 90.024)]));
    assert!(!tap(&[(PAD, North, 91.0), (PADS[1], North, 91.06)]));
    assert!(tap(&[(PADS[1], North, 92.0)]));
}

#[test]
fn the_set_up_skips_goes_back_and_keeps_no_mapping_that_could_not_steer() {
    let set_up = |answers: &[usize]| {
        let mut couch = Couch::at_title();
        couch.tap(PAD, &[East]);
        couch.choose(PAD, &["Settings", "Pads", "Set up a pad"]);
        couch.tap_raw([9, 5, 6].into_iter().chain(answers.iter().copied()));
        while couch.screen() == ScreenName::PadSetup {
            couch.tap_raw([5]);
        }
        match &couch.stack.cx.requests[..] {
            [PlatformRequest::Remap { pad: 0, mapping }] => Some(mapping.to_line(Default::default())),
            _ => None,
        }
    };
    let line = set_up(&[1, 6, 2, 2, 5, 3, 4]).unwrap();
    assert!(line.contains(",a:b5,b:b6,x:b2,dpup:b3,dpdown:b4,platform"), "{line}");
    assert_eq!(set_up(&[1, 2]), None);
}

#[test]
fn a_set_up_that_nobody_answers_leaves_by_itself() {
    let mut couch = Couch::at_title();
    couch.tap(PAD, &[East]);
    couch.choose(PAD, &["Settings", "Pads", "Set up a pad"]);
    couch.tap(PAD, &[East]);
    couch.wait(25.0);
    assert_eq!(couch.screen(), ScreenName::PadSetup);
    couch.wait(6.0);
    assert_eq!(couch.screen(), ScreenName::Settings);
}

#[test]
fn a_pad_that_flaps_keeps_its_seat_and_pauses_nothing() {
    let mut couch = Couch::in_match(&[PAD], Growth::None, 1);
    couch.stack.handle_input(InputEvent::Lost(PAD));
    couch.wait(0.1);
    couch.plug(0, "Pad", 1, false);
    couch.wait(1.0);
    assert_eq!((couch.screen(), couch.occupants()[0]), (ScreenName::Match, Person(PAD)));
}

#[test]
fn a_pad_that_drops_out_lets_go_of_its_stick_and_pauses_until_it_is_back_under_any_id() {
    let mut couch = Couch::in_match(&[PAD, PADS[1]], Growth::None, 1);
    couch.left(Vec2::Y);
    couch.wait(0.5);
    couch.unplug(PAD);
    assert_eq!(
        (couch.screen(), couch.occupants()[0], couch.warlock(0).travelling),
        (ScreenName::Paused, ABSENT, false)
    );
    couch.confirm(Device::Pad(7));
    assert_eq!((couch.screen(), couch.occupants()[0]), (ScreenName::Match, Person(Device::Pad(7))));
}

#[test]
fn two_pads_that_come_back_in_the_other_order_take_their_seats_by_pressing_in_turn() {
    let mut couch = Couch::in_match(&[PAD, PADS[1]], Growth::Draft, 1);
    couch.unplug(PAD);
    couch.unplug(PADS[1]);
    couch.plug(0, "Pad", 1, false);
    couch.plug(1, "Pad", 1, false);
    couch.confirm(PADS[1]);
    assert_eq!(couch.screen(), ScreenName::Paused);
    couch.confirm(PAD);
    assert_eq!((couch.screen(), &couch.occupants()[..2]), (ScreenName::Draft, &[Person(PADS[1]), Person(PAD)][..]));
}

#[test]
fn a_bot_may_take_over_from_a_pad_that_does_not_come_back() {
    let mut couch = Couch::in_match(&[PAD, PADS[1]], Growth::None, 1);
    couch.unplug(PAD);
    couch.choose(PADS[1], &["Let a bot"]);
    assert_eq!((couch.screen(), couch.occupants()[0]), (ScreenName::Match, STAND_IN));
}

#[test]
fn a_stick_that_never_reaches_zero_stands_still_within_a_round_zone_that_can_be_widened() {
    let mut couch = Couch::in_lobby([PAD]);
    let walks = |couch: &mut Couch, tilt| {
        couch.left(tilt);
        couch.wait(0.4);
        couch.warlock(0).travelling
    };
    assert!(!walks(&mut couch, vec2(0.15, 0.15)) && walks(&mut couch, vec2(0.27, 0.06)));
    assert!((couch.warlock(0).heading - vec2(0.27, 0.06).to_angle()).abs() < 0.001, "it snapped to an axis");
    couch.tap(PAD, &[North]);
    couch.choose(PAD, &["Controls", "Walk zone", "Back", "Done"]);
    assert!(!walks(&mut couch, vec2(0.27, 0.06)));
}

#[test]
fn a_trembling_trigger_casts_once_whether_it_rests_at_0_or_at_minus_1() {
    let mut couch = Couch::on_the_range(PAD);
    let casts = [-1.0, 0.3, 0.1, 0.6, 0.4, 0.5, 0.1, -1.0].map(|value| {
        couch.stack.handle_input(InputEvent::Axis { pad: 0, axis: PadAxis::RightTrigger, value });
        couch.wait(0.3);
        couch.casts().len()
    });
    assert_eq!(casts, [0, 0, 0, 0, 0, 0, 1, 0]);
}

#[test]
fn a_touchpad_or_a_keyboard_that_shows_as_a_pad_neither_joins_nor_steers() {
    let mut couch = Couch::at_title();
    couch.plug(0, "USB Keyboard", 1, true);
    couch.key(PAD, Down, true);
    couch.left(Vec2::NEG_Y);
    couch.tap(PAD, &[RightTrigger]);
    couch.key(KEYS, Letter('x'), true);
    couch.tap(PAD, &[Code(45)]);
    couch.wait(2.0);
    assert_eq!((couch.screen(), couch.menu(PAD).selected), (ScreenName::Title, 0));

    let mut couch = Couch::in_match(&[PAD], Growth::None, 1);
    couch.tap(PAD, &[Start]);
    couch.tap(PADS[1], &[East, Down]);
    assert_eq!(couch.menu(PAD).selected, 0);
}

#[test]
fn the_d_pad_wakes_a_known_pad_and_that_press_counts() {
    let mut couch = Couch::at_title();
    couch.plug(0, "Pad", 1, false);
    couch.tap(PAD, &[Right]);
    assert_eq!((couch.stack.cx.devices.pads[&0].is_active, couch.menu(PAD).selected), (true, 1));
}

#[test]
fn a_pad_with_no_names_for_its_buttons_joins_and_binds_their_codes() {
    let mut couch = Couch::at_title();
    couch.plug(0, "USB Joystick", 1, true);
    couch.tap(PAD, &[Code(288)]);
    // It has no North to open its menu with, so a button that means nothing does.
    couch.tap(PAD, &[Code(289)]);
    for row in ["Controls", "Buttons", "Fireball"] {
        couch.select(PAD, row);
        couch.tap(PAD, &[Code(288)]);
    }
    couch.tap(PAD, &[Code(293)]);
    for row in ["Back", "Back", "Done"] {
        couch.select(PAD, row);
        couch.tap(PAD, &[Code(288)]);
    }
    couch.tap(PAD, &[Code(293)]);
    couch.wait(0.3);
    assert_eq!(couch.casts(), [Spell::Fireball.into()]);
}

#[test]
fn the_pad_test_takes_every_button_and_is_left_by_holding_one() {
    let mut couch = Couch::at_title();
    couch.tap(PAD, &[East]);
    couch.choose(PAD, &["Settings", "Pads", "Pad test"]);
    couch.tap(PAD, &[East, Start, South]);
    couch.key(PAD, West, true);
    assert_eq!((couch.screen(), couch.stack.cx.devices.held(PAD)), (ScreenName::PadTest, &[West][..]));
    couch.wait(1.6);
    assert_eq!(couch.screen(), ScreenName::Settings);
}

#[test]
fn each_seat_has_the_glyphs_of_its_own_device() {
    let mut couch = Couch::at_title();
    for (pad, (name, vendor)) in [("Pad", 0x045e), ("Pad", 0x054c), ("Switch Pro", 0x2dc8)].into_iter().enumerate() {
        couch.plug(pad, name, vendor, false);
        couch.confirm(Device::Pad(pad));
    }
    couch.confirm(KEYS);
    let glyphs = [0, 1, 2, 3].map(|seat| couch.local(seat).glyphs);
    assert_eq!(glyphs, [GlyphStyle::Xbox, GlyphStyle::PlayStation, GlyphStyle::Nintendo, GlyphStyle::Keys]);
}

#[test]
fn a_hit_rumbles_its_victims_pad_unless_that_is_switched_off() {
    let mut couch = Couch::in_lobby([KEYS, PADS[3]]);
    let mut snapshot = couch.live().snapshot.clone();
    snapshot.events =
        (0..3).map(|warlock| Event::Hit { warlock, by: None, spell: None, damage: 5.0, from: Vec2::ZERO }).collect();
    let rumbles = |couch: &Couch| rumble::of_tick(&View { snapshot: &snapshot, ..couch.live() }).collect::<Vec<_>>();
    assert!(matches!(rumbles(&couch)[..], [PlatformRequest::Rumble { pad: 3, ms: ..=500, .. }]));
    couch.stack.cx.client.edit(1, |_, local| local.controls.rumble = false);
    assert!(rumbles(&couch).is_empty());
}

#[test]
fn the_options_and_the_settings_over_them_close_when_their_owners_pad_goes() {
    let mut couch = Couch::in_lobby([PAD, PADS[1]]);
    couch.tap(PAD, &[West]);
    couch.choose(PAD, &["Settings"]);
    couch.unplug(PAD);
    assert_eq!((couch.screen(), couch.stack.top().menus(&couch.stack.cx).len()), (ScreenName::Lobby, 0));
}
