//! The spell book, and the range under it.

use cinderlock_game::sim::{Command, Event};
use cinderlock_game::{Slot, SpellId};
use egui::{Pos2, Rect};
use glam::Vec2;

use super::clicks::{click, find};
use super::couch::*;
use super::screens::Studio;
use crate::input::Device;
use crate::input::Key::*;
use crate::screens::ScreenName;

fn in_book(device: Device) -> Couch {
    let mut couch = Couch::at_title();
    couch.tap(device, &[East]);
    couch.choose(device, &["Spell book"]);
    couch
}

/// The key and the level of what `seat` has in `slot`.
fn known(couch: &Couch, seat: usize, slot: Slot) -> (&str, u8) {
    let known = couch.live().snapshot.spell(seat, slot).unwrap();
    (couch.live().spell_key(known.spell), known.level)
}

fn every_spell(couch: &Couch) -> Vec<SpellId> {
    Slot::ALL.into_iter().flat_map(|slot| couch.live().rules.spells_in(slot)).collect()
}

#[test]
fn every_spell_is_tried_with_one_press_and_the_book_opens_again_at_the_same_place() {
    let mut couch = in_book(PAD);
    let mut untried = every_spell(&couch);
    for _ in 0..=couch.live().rules.schools().count() {
        for _ in Slot::COLUMNS {
            couch.confirm(PAD);
            assert_eq!(couch.screen(), ScreenName::Range);
            untried.retain(|&spell| {
                couch.live().snapshot.spell(0, couch.live().slot(spell)).map(|known| known.spell) != Some(spell)
            });
            couch.tap(PAD, &[Select, Down]);
        }
        couch.tap(PAD, &[Right]);
    }
    assert_eq!((untried, couch.casts()), (vec![], vec![]));
    couch.tap(PAD, &[East]);
    assert_eq!(couch.screen(), ScreenName::Title);
}

#[test]
fn every_page_has_its_spells_text_and_no_words_lie_over_others() {
    let mut couch = in_book(PAD);
    let mut unread = every_spell(&couch);
    let mut studio = Studio::new();
    let screen = Rect::from_min_size(Pos2::ZERO, egui::vec2(640.0, 480.0));
    for _ in 0..=couch.live().rules.schools().count() {
        for _ in Slot::COLUMNS {
            let texts = studio.with(&mut couch.stack, [640, 480], |studio| studio.texts(screen));
            for (nth, (words, at, _)) in texts.iter().enumerate() {
                let under = texts[..nth].iter().find(|(_, other, _)| other.shrink(1.0).intersects(at.shrink(1.0)));
                assert!(under.is_none() && !words.ends_with('…'), "{words:?} over {under:?}");
            }
            unread.retain(|&spell| texts.iter().all(|(words, ..)| words != couch.live().spell_text(spell)));
            couch.tap(PAD, &[Down]);
        }
        couch.tap(PAD, &[RightBumper]);
    }
    assert_eq!(Vec::from_iter(unread.iter().map(|&spell| couch.live().spell_key(spell))), [""; 0]);
}

#[test]
fn the_mouse_picks_a_school_a_spell_and_a_level_and_tries_it() {
    let mut couch = in_book(KEYS);
    for words in ["Fire", "Meteor", "3", " Try it"] {
        assert_eq!(couch.screen(), ScreenName::SpellBook);
        let [at] = find(&mut couch, [words]);
        click(&mut couch, at);
    }
    couch.wait(0.5);
    assert_eq!(known(&couch, 0, Slot::Devastation), ("meteor", 3));
    let [book] = find(&mut couch, [" Spell book"]);
    click(&mut couch, book);
    assert_eq!((couch.screen(), couch.casts()), (ScreenName::SpellBook, vec![]));
}

#[test]
fn a_dummy_shoots_at_whoever_tries_a_defence_but_not_while_the_book_is_open() {
    let mut couch = in_book(PAD);
    let hits = |couch: &mut Couch| {
        couch.wait(5.0);
        couch.events.drain(..).filter(|event| matches!(event, Event::Hit { warlock: 0, .. })).count()
    };
    couch.tap(PAD, &[Up, Up, South]);
    assert_eq!(hits(&mut couch), 1);
    couch.tap(PAD, &[Select]);
    assert_eq!(hits(&mut couch), 0);
    couch.tap(PAD, &[Down, South]);
    assert_eq!(hits(&mut couch), 0);
}

#[test]
fn a_newcomer_costs_nobody_their_spell_or_their_place_in_the_book() {
    let mut couch = in_book(PAD);
    couch.tap(PAD, &[Right, North, South, Select, Right]);
    couch.tap(PADS[1], &[South, South]);
    assert_eq!([0, 1].map(|seat| known(&couch, seat, Slot::KnockOut)), [("arc", 2), ("ice_lance", 2)]);
}

#[test]
fn a_pad_that_goes_while_the_book_is_open_is_waited_for_and_the_pause_leads_back_to_the_book() {
    let mut couch = in_book(PAD);
    couch.tap(PAD, &[Right]);
    couch.unplug(PAD);
    assert_eq!(couch.screen(), ScreenName::Paused);
    couch.tap(PAD, &[South, Start]);
    couch.choose(PAD, &["Spell book"]);
    couch.confirm(PAD);
    assert_eq!((couch.screen(), known(&couch, 0, Slot::KnockOut)), (ScreenName::Range, ("arc", 1)));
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
    assert_eq!((couch.screen(), known(&couch, 0, Slot::KnockOut)), (ScreenName::Paused, ("geyser", 1)));
    assert!(couch.menu(PAD).selected_row().help.starts_with("Tide: "));
}

#[test]
fn the_range_puts_its_dummies_back() {
    let mut couch = Couch::on_the_range(KEYS);
    let home = couch.position(1);
    couch.command(Command::Place { seat: 1, position: Vec2::X * 2000.0, heading: 0.0 });
    couch.wait(2.5);
    assert_eq!(couch.position(1), home);
}
