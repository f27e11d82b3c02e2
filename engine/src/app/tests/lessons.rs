//! The tutorial.

use std::any::Any;

use cinderlock_game::sim::{Command, Offer};
use cinderlock_game::{Level, Phase, Slot};
use cinderlock_session::Seat;
use glam::Vec2;

use super::clicks::{click, find};
use super::couch::*;
use crate::input::Key::*;
use crate::input::{Device, Key};
use crate::screens::{Lesson, ScreenName, TutorialScreen};

/// The pupil stands still for this long at each new lesson.
const READING_SECONDS: f64 = 2.0;

fn lesson(couch: &Couch) -> Option<Lesson> {
    (couch.stack.top() as &dyn Any).downcast_ref::<TutorialScreen>()?.lesson()
}

fn in_tutorial() -> Couch {
    let mut couch = Couch::at_title();
    couch.tap(PAD, &[East]);
    couch.choose(PAD, &["Tutorial"]);
    couch
}

/// Does what each lesson says, and no more.
fn pupil(couch: &mut Couch, lesson: Lesson, turn: u32) {
    let here = couch.position(0);
    let dummy = couch.position(1);
    let view = couch.stack.view();
    let toward = |place: Vec2| (place - here).normalize_or_zero();
    let beacon = view.beacon;
    let is_ready = couch.warlock(0).cooldown(Slot::Fireball, view.snapshot.tick) == 0;
    let is_drafting = view.snapshot.progress.phase == Phase::Draft;
    let is_ghost = couch.warlock(0).ghost;
    couch.left(match lesson {
        Lesson::Ghost if !is_ghost => Vec2::NEG_X,
        Lesson::Scourge if here.distance(dummy) > 200.0 => toward(dummy),
        Lesson::Walk | Lesson::Ghost => beacon.map_or(Vec2::ZERO, toward),
        Lesson::Dodge => toward(Vec2::new(-380.0, if turn % 80 < 40 { 800.0 } else { -800.0 })),
        Lesson::Lava if here.distance(dummy) > 700.0 && here.x < 600.0 => toward(dummy),
        Lesson::Duel => toward(Vec2::from_angle(turn as f32 / 12.0) * 250.0),
        _ => Vec2::ZERO,
    });
    couch.right(toward(dummy));
    match lesson {
        Lesson::Hit | Lesson::Lava | Lesson::Duel | Lesson::Curve if is_ready => couch.tap(PAD, &[RightTrigger]),
        Lesson::Escape if couch.warlock(0).in_lava => couch.tap(PAD, &[LeftTrigger]),
        Lesson::Scourge if here.distance(dummy) <= 200.0 => couch.tap(PAD, &[South]),
        Lesson::Ghost if is_ghost && beacon.is_none() => couch.tap(PAD, &[RightTrigger]),
        Lesson::Draft => couch.tap(PAD, &[if is_drafting { South } else { RightBumper }]),
        _ => couch.wait(0.1),
    }
    if lesson == Lesson::Curve && is_ready {
        couch.right(toward(dummy).perp() * if turn % 7 < 3 { 1.0 } else { -1.0 });
        couch.wait(0.3);
    }
}

#[test]
fn the_tutorial_waits_for_each_lesson_and_takes_someone_who_does_as_told_two_to_four_minutes() {
    let mut couch = in_tutorial();
    couch.wait(20.0);
    let began = couch.seconds;
    let mut seen = Vec::new();
    for turn in 0..4000 {
        let Some(lesson) = lesson(&couch) else { break };
        if seen.last().is_none_or(|&(last, _)| last != lesson) {
            seen.push((lesson, couch.seconds as u32));
            couch.left(Vec2::ZERO);
            couch.wait(READING_SECONDS);
        }
        pupil(&mut couch, lesson, turn);
    }
    let took = couch.seconds - began;
    assert!(
        seen.iter().map(|(lesson, _)| *lesson).eq(Lesson::ALL) && (120.0..240.0).contains(&took),
        "{took}: {seen:?}"
    );
    assert_eq!(couch.menu(PAD).title, "You are ready");
}

#[test]
fn the_pause_skips_each_lesson_in_turn() {
    let mut couch = in_tutorial();
    for expected in Lesson::ALL {
        assert_eq!(lesson(&couch), Some(expected));
        couch.tap(PAD, &[Start]);
        couch.choose(PAD, &["Skip"]);
    }
    couch.choose(PAD, &["Spell book"]);
    assert_eq!(couch.screen(), ScreenName::SpellBook);
}

fn skip_to(couch: &mut Couch, device: Device, wanted: Lesson) {
    while lesson(couch) != Some(wanted) {
        couch.tap(device, &[if device == KEYS { Escape } else { Start }]);
        couch.choose(device, &["Skip"]);
    }
}

#[test]
fn the_tutorial_leads_to_easy_bots_unless_the_player_has_chosen_some() {
    for (has_chosen, expected) in [(false, Level::Easy), (true, Level::Normal)] {
        let mut couch = in_tutorial();
        if has_chosen {
            let (setup, saved) = couch.stack.cx.setup_and_choices();
            setup.remember_bots(saved);
        }
        skip_to(&mut couch, PAD, Lesson::Duel);
        couch.tap(PAD, &[Start]);
        couch.choose(PAD, &["Skip", "Play"]);
        let levels = Vec::from_iter(couch.live().seats.iter().filter_map(Seat::bot_level));
        assert_eq!((couch.screen(), levels), (ScreenName::Lobby, vec![expected; 3]));
    }
}

/// Holds a direction of the d-pad until `has_arrived`.
#[track_caller]
fn walk(couch: &mut Couch, direction: Key, has_arrived: impl Fn(&Couch) -> bool) {
    let began = couch.seconds;
    couch.key(PAD, direction, true);
    while !has_arrived(couch) {
        assert!(couch.seconds < began + 20.0, "it got only to {}", couch.position(0));
        couch.wait(0.05);
    }
    couch.key(PAD, direction, false);
}

#[test]
fn only_scourge_counts_in_its_lesson() {
    let mut couch = in_tutorial();
    skip_to(&mut couch, PAD, Lesson::Scourge);
    for (button, expected) in [(RightTrigger, Lesson::Scourge), (South, Lesson::Escape)] {
        for _ in 0..2 {
            couch.command(Command::Place { seat: 1, position: couch.position(0) + Vec2::X * 200.0, heading: 0.0 });
            couch.tap(PAD, &[button]);
            couch.wait(4.5);
        }
        assert_eq!(lesson(&couch), Some(expected));
    }
}

#[test]
fn a_pad_with_no_sticks_dies_drifts_blows_a_gust_takes_a_card_and_casts_it() {
    let mut couch = in_tutorial();
    skip_to(&mut couch, PAD, Lesson::Ghost);
    walk(&mut couch, Left, |couch| couch.warlock(0).ghost);
    walk(&mut couch, Right, |couch| couch.stack.view().beacon.is_none() && couch.position(0).x > -600.0);
    couch.tap(PAD, &[RightTrigger]);
    couch.wait(4.0);
    assert_eq!((lesson(&couch), couch.live().snapshot.progress.phase), (Some(Lesson::Draft), Phase::Draft));

    // The draft waits, and even the card that the dummy holds can be had.
    couch.wait(30.0);
    let wanted = *couch.live().snapshot.draft.cards.iter().find(|card| card.taken_by == Some(1)).unwrap();
    couch.tap(PAD, &[Left, South]);
    couch.wait(2.0);
    assert_eq!(couch.live().snapshot.spell(0, Slot::KnockOut).map(Offer::Spell), Some(wanted.offer));
    couch.tap(PAD, &[RightBumper]);
    couch.wait(3.0);
    assert_eq!((lesson(&couch), couch.warlock(0).full_health), (Some(Lesson::Duel), 100.0));
}

#[test]
fn the_mouse_takes_the_tutorials_card() {
    let mut couch = Couch::at_title();
    couch.choose(KEYS, &["Tutorial"]);
    skip_to(&mut couch, KEYS, Lesson::Draft);
    let Offer::Spell(wanted) = couch.live().snapshot.draft.cards[1].offer else { panic!("it is no spell") };
    let name = couch.live().spell_name(wanted.spell).into_owned();
    let [card] = find(&mut couch, [&name]);
    click(&mut couch, card);
    couch.wait(4.0);
    assert_eq!(couch.live().snapshot.spell(0, Slot::KnockOut), Some(wanted));
}
