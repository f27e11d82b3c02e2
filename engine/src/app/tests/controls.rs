//! The schemes, on the range: seat 0 faces east, with a dummy 500 units ahead.

use cinderlock_game::sim::{Command, Event, Known};
use cinderlock_game::{Aiming, Slot, Spell};
use glam::{Vec2, vec2};

use super::couch::*;
use crate::input::Key::{self, *};
use crate::input::{Action, AimAssist, Controls, Device, Scheme};

fn on_the_range(device: Device, change: impl FnOnce(&mut Controls)) -> Couch {
    let mut couch = Couch::on_the_range(device);
    couch.stack.cx.client.edit(0, |_, local| change(&mut local.controls));
    couch
}

/// In degrees, that of the Fireball in flight.
fn flight(couch: &Couch) -> f32 {
    couch.live().snapshot.missiles[0].velocity.to_angle().to_degrees().round()
}

fn toward(degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians())
}

#[test]
fn every_spell_is_cast_in_every_scheme_and_with_no_stick_at_all() {
    for scheme in [Scheme::Pad, Scheme::QuickCast, Scheme::KeyThenClick, Scheme::Qwer, Scheme::QwerClick, Scheme::Wasd]
    {
        let device = if scheme == Scheme::Pad { PAD } else { KEYS };
        for &spell in &Spell::ALL[1..] {
            let mut couch = on_the_range(device, |controls| controls.keyboard = scheme);
            couch.command(Command::Teach { seat: 0, known: Known::new(spell.into(), 1) });
            couch.point(vec2(0.0, -300.0));
            let key = couch.local(0).controls.key(scheme, Action::cast(spell.slot())).unwrap();
            couch.key(device, key, true);
            couch.wait(0.3);
            let waits = spell.aiming() != Aiming::Unaimed && ![Scheme::QuickCast, Scheme::Qwer].contains(&scheme);
            let (view, spell) = (couch.live(), spell.into());
            let shown =
                couch.stack.cx.devices.aim_preview(device, 0, &couch.local(0).controls, view.rules, view.snapshot);
            assert_eq!(shown.map(|aim| aim.known.spell), waits.then_some(spell), "{scheme:?}");
            assert_eq!(couch.casts(), Vec::from_iter((!waits).then_some(spell)), "{scheme:?}");
            couch.key(device, key, false);
            if waits && scheme.casts_by_click() {
                couch.tap(KEYS, &[LeftClick]);
            }
            couch.wait(0.3);
            assert_eq!(couch.casts(), Vec::from_iter(waits.then_some(spell)), "{scheme:?}");
        }
    }
}

#[test]
fn a_d_pad_wasd_and_a_right_click_each_walk() {
    for (device, scheme, key) in
        [(PAD, Scheme::Wasd, Up), (KEYS, Scheme::Wasd, Letter('w')), (KEYS, Scheme::QuickCast, RightClick)]
    {
        let mut couch = on_the_range(device, |controls| controls.keyboard = scheme);
        couch.point(vec2(-250.0, 500.0));
        couch.key(device, key, true);
        couch.wait(1.0);
        assert!(couch.position(0).distance(vec2(-250.0, 200.0)) < 20.0, "{key:?}: {}", couch.position(0));
    }
}

#[test]
fn the_arrows_aim_for_a_keyboard_with_no_mouse() {
    let mut couch = on_the_range(KEYS, |controls| controls.keyboard = Scheme::Wasd);
    couch.point(vec2(300.0, 0.0));
    couch.tap(KEYS, &[Down, Space]);
    couch.wait(0.2);
    assert_eq!(flight(&couch), -90.0);
}

#[test]
fn the_right_sticks_aim_holds_for_0_4_s() {
    let aim_after = |seconds| {
        let mut couch = Couch::on_the_range(PAD);
        couch.right(Vec2::NEG_Y);
        couch.wait(0.1);
        couch.right(Vec2::ZERO);
        couch.wait(seconds);
        couch.tap(PAD, &[RightTrigger]);
        couch.wait(0.2);
        flight(&couch)
    };
    assert_eq!([0.3, 0.4].map(aim_after), [-90.0, 0.0]);
}

#[test]
fn a_placed_spell_goes_as_far_as_the_tilt_or_the_time_held() {
    let reach = |tilt: f32, seconds| {
        let mut couch = Couch::on_the_range(PAD);
        couch.right(Vec2::X * tilt);
        couch.key(PAD, LeftTrigger, true);
        couch.wait(seconds);
        couch.key(PAD, LeftTrigger, false);
        couch.wait(0.2);
        ((couch.position(0).x + 250.0) / 7.7).round()
    };
    assert_eq!([reach(0.51, 0.6), reach(1.0, 0.0), reach(0.0, 0.0), reach(0.0, 0.6)], [27.0, 100.0, 55.0, 100.0]);
}

#[test]
fn assist_bends_only_a_near_miss_and_only_as_much_as_its_player_wants() {
    let shot = |assist, heading_deg: f32, stick: Vec2| {
        let mut couch = on_the_range(PAD, |controls| controls.assist = assist);
        couch.command(Command::Place { seat: 0, position: vec2(-250.0, 0.0), heading: heading_deg.to_radians() });
        couch.right(stick);
        couch.tap(PAD, &[RightTrigger]);
        couch.wait(0.1);
        flight(&couch)
    };
    let all = |heading, stick| {
        [AimAssist::Off, AimAssist::Light, AimAssist::Strong].map(|assist| shot(assist, heading, stick))
    };
    assert_eq!([all(-8.0, Vec2::ZERO), all(-20.0, Vec2::ZERO)], [[-8.0, 0.0, 0.0], [-20.0, -20.0, 0.0]]);
    assert_eq!(all(0.0, toward(-5.0)), [-5.0, -5.0, 0.0]);
}

#[test]
fn a_press_during_a_cast_lock_or_just_before_a_cooldown_ends_is_kept() {
    let mut couch = Couch::on_the_range(PAD);
    couch.tap(PAD, &[RightTrigger]);
    assert!(couch.warlock(0).casting.is_some());
    couch.tap(PAD, &[RightBumper]);
    while couch.warlock(0).cooldown(Slot::Fireball, couch.live().snapshot.tick) > 15 {
        couch.wait(0.01);
    }
    couch.tap(PAD, &[RightTrigger]);
    couch.wait(0.3);
    assert!(!couch.events.iter().any(|event| matches!(event, Event::CastRefused { .. })));
    assert_eq!(couch.casts(), [Spell::Fireball.into(), Spell::Lightning.into(), Spell::Fireball.into()]);
}

/// How far a Fireball that is thrown south has turned, after `then` in its cast lock.
fn turn(device: Device, change: fn(&mut Controls), then: impl FnOnce(&mut Couch)) -> f32 {
    let mut couch = on_the_range(device, change);
    couch.point(vec2(-250.0, -600.0));
    couch.right(Vec2::NEG_Y);
    couch.tap(device, &[if device == KEYS { Letter('g') } else { RightTrigger }]);
    while couch.warlock(0).casting.is_none() {
        couch.wait(0.01);
    }
    then(&mut couch);
    couch.wait(0.25);
    flight(&couch) + 90.0
}

#[test]
fn a_deliberate_swing_curves_a_shot_to_its_side() {
    assert!(turn(PAD, |_| {}, |couch| couch.right(toward(-40.0))) > 10.0);
    assert!(turn(PAD, |_| {}, |couch| couch.right(Vec2::NEG_X)) < -10.0);
    assert!(turn(PAD, |controls| controls.curve_with_left_stick = true, |couch| couch.key(PAD, Right, true)) > 10.0);
    let swing = |couch: &mut Couch| {
        couch.key(KEYS, Shift, true);
        couch.point(vec2(0.0, -600.0));
    };
    assert!(turn(KEYS, |_| {}, swing) > 10.0);
}

#[test]
fn letting_the_stick_go_never_curves_a_shot_however_it_springs_back() {
    for path in [&[0.0][..], &[0.8, 0.4, 0.0], &[0.2, -0.8, 0.3, 0.0]] {
        let spring = |couch: &mut Couch| {
            for &share in path {
                couch.right(vec2(0.15, -1.0) * share);
                couch.wait(0.02);
            }
        };
        assert_eq!(turn(PAD, |_| {}, spring), 0.0);
    }
}

#[test]
fn dodging_never_curves_a_shot() {
    for degrees in (0..360_u16).step_by(30) {
        assert_eq!(turn(PAD, |_| {}, |couch| couch.left(toward(degrees.into()))), 0.0);
    }
    for key in Key::DIRECTIONS {
        assert_eq!(turn(PAD, |_| {}, |couch| couch.key(PAD, key, true)), 0.0);
    }
}

#[test]
fn right_clicking_never_curves_a_shot() {
    for degrees in (0..360_u16).step_by(30) {
        let click = |couch: &mut Couch| {
            couch.point(couch.position(0) + toward(degrees.into()) * 400.0);
            couch.tap(KEYS, &[RightClick]);
        };
        assert_eq!(turn(KEYS, |_| {}, click), 0.0);
    }
}

#[test]
fn a_button_that_is_bound_anew_swaps_with_whatever_had_it() {
    let mut couch = Couch::on_the_range(PAD);
    couch.tap(PAD, &[Start]);
    couch.choose(PAD, &["Controls", "Buttons", "Fireball"]);
    couch.tap(PAD, &[East]);
    couch.tap(PAD, &[East, East, East]);
    assert_eq!(couch.casts(), []);
    couch.tap(PAD, &[East, RightTrigger]);
    couch.wait(0.5);
    assert_eq!(couch.casts(), [Spell::Fireball.into(), Spell::Shield.into()]);
}

#[test]
fn qwer_has_every_spell_under_one_hand_and_bindings_of_its_own() {
    let mut controls = Controls::default();
    controls.bind(Scheme::QuickCast, Action::Fireball, Space);
    let keys = Slot::ALL.map(|slot| controls.key(Scheme::Qwer, Action::cast(slot)).unwrap());
    assert_eq!(keys, ['q', 'w', 'e', 'r', 'a', 's', 'd', 'f'].map(Letter));
}
