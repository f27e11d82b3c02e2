use cinderlock_game::{Slot, Spell};
use glam::Vec2;

use super::couch::*;
use crate::app::{Lesson, Mode, Page, Screen};
use crate::input::Key::*;

fn lesson(couch: &Couch) -> Option<Lesson> {
    if let Mode::Tutorial(tutorial) = &couch.flow.mode { tutorial.lesson() } else { None }
}

/// Does what each lesson says, and no more.
fn pupil(couch: &mut Couch, lesson: Lesson, turn: u32) {
    let (here, dummy, view) = (couch.place(0), couch.place(1), couch.flow.view());
    let toward = |place: Vec2| (place - here).normalize_or_zero();
    let (beacon, is_ready) = (view.beacon, couch.warlock(0).cooldown(Slot::Fireball, view.snapshot.tick) == 0);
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
    let mut couch = Couch::new(Screen::Title);
    couch.tap(PAD, &[East]);
    couch.choose(PAD, "Tutorial");
    couch.wait(20.0);
    let (began, mut seen) = (couch.seconds, Vec::new());
    for turn in 0..4000 {
        let Some(lesson) = lesson(&couch) else { break };
        seen.push((lesson, couch.seconds as u32));
        pupil(&mut couch, lesson, turn);
    }
    seen.dedup_by_key(|(lesson, _)| *lesson);
    let took = couch.seconds - began;
    assert!(
        seen.iter().map(|(lesson, _)| *lesson).eq(Lesson::ALL) && (100.0..180.0).contains(&took),
        "{took}: {seen:?}"
    );
    assert_eq!(couch.flow.menus[&None].page(), Page::Graduation);
}

#[test]
fn the_range_offers_every_spell_with_its_numbers_and_puts_its_dummies_back() {
    let mut couch = Couch::on_the_range(KEYS);
    couch.tap(KEYS, &[Tab]);
    let mut offered = vec![Spell::Fireball, Spell::Scourge];
    for (row, &slot) in Slot::COLUMNS.iter().enumerate() {
        for _ in 0..3 {
            let spell = couch.flow.view().snapshot.spell(0, slot).unwrap().spell;
            let help = &couch.flow.rows(&couch.flow.menus[&None])[row].help;
            assert!(help.starts_with(spell.summary()) && help.contains("every"), "{help}");
            offered.push(spell);
            couch.tap(KEYS, &[Right]);
        }
        couch.tap(KEYS, &[Down]);
    }
    assert_eq!(offered, Spell::ALL[1..]);

    let home = couch.place(1);
    couch.flow.session.arrange(|world| world.put(1, Vec2::X * 2000.0, 0.0));
    couch.wait(2.5);
    assert_eq!(couch.place(1), home);
}
