//! The tutorial and the practice range.

use std::any::Any;

use cinderlock_game::sim::Command;
use cinderlock_game::{Slot, Spell};
use glam::Vec2;

use super::couch::*;
use crate::input::Key::*;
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
    couch.left(match lesson {
        Lesson::Walk => beacon.map_or(Vec2::ZERO, toward),
        Lesson::Dodge => toward(Vec2::new(-380.0, if turn % 80 < 40 { 800.0 } else { -800.0 })),
        Lesson::Lava if here.distance(dummy) > 700.0 && here.x < 600.0 => toward(dummy),
        Lesson::Duel => toward(Vec2::from_angle(turn as f32 / 12.0) * 250.0),
        _ => Vec2::ZERO,
    });
    couch.right(toward(dummy));
    match lesson {
        Lesson::Hit | Lesson::Lava | Lesson::Duel | Lesson::Curve if is_ready => couch.tap(PAD, &[RightTrigger]),
        Lesson::Escape if couch.warlock(0).in_lava => couch.tap(PAD, &[LeftTrigger]),
        _ => couch.wait(0.1),
    }
    if lesson == Lesson::Curve && is_ready {
        couch.right(toward(dummy).perp() * if turn % 7 < 3 { 1.0 } else { -1.0 });
        couch.wait(0.3);
    }
}

#[test]
fn the_tutorial_waits_for_each_lesson_and_takes_someone_who_does_as_told_two_to_three_minutes() {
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
        seen.iter().map(|(lesson, _)| *lesson).eq(Lesson::ALL) && (100.0..180.0).contains(&took),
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
    couch.choose(PAD, &["Practice range"]);
    assert_eq!(couch.screen(), ScreenName::Range);
}

#[test]
fn spells_that_are_changed_in_the_ranges_pause_are_there_at_once() {
    let mut couch = Couch::on_the_range(PAD);
    couch.tap(PAD, &[Start]);
    couch.choose(PAD, &["Change spells"]);
    for down in [true, false, true, false] {
        couch.key(PAD, Right, down);
    }
    couch.wait(0.01);
    let slot = Slot::COLUMNS[0];
    let known = couch.live().snapshot.spell(0, slot).map(|known| known.spell);
    assert_eq!((couch.screen(), known), (ScreenName::Paused, couch.live().rules.spells_in(slot).nth(2)));
}

#[test]
fn the_range_offers_every_spell_with_its_numbers_and_puts_its_dummies_back() {
    let mut couch = Couch::on_the_range(KEYS);
    couch.tap(KEYS, &[Tab]);
    let mut offered = vec![Spell::Fireball.into(), Spell::Scourge.into()];
    for (row, &slot) in Slot::COLUMNS.iter().enumerate() {
        for _ in 0..3 {
            let spell = couch.live().snapshot.spell(0, slot).unwrap().spell;
            let help = &couch.menu(KEYS).rows[row].help;
            assert!(help.starts_with(couch.live().spell_text(spell)) && help.contains("every"), "{help}");
            offered.push(spell);
            couch.tap(KEYS, &[Right]);
        }
        couch.tap(KEYS, &[Down]);
    }
    assert_eq!(offered, Vec::from_iter(couch.live().rules.spells().skip(1)));

    let home = couch.position(1);
    couch.command(Command::Place { seat: 1, position: Vec2::X * 2000.0, heading: 0.0 });
    couch.wait(2.5);
    assert_eq!(couch.position(1), home);
}
