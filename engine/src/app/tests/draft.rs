//! The draft, from pads, from the mouse and online.

use cinderlock_game::sim::{Draft, Offer};
use cinderlock_game::{Growth, Options, Rules};

use super::clicks::{click, find, read};
use super::couch::*;
use super::online::Pair;
use super::screens::Studio;
use crate::input::Device;
use crate::input::Key::*;
use crate::screens::{Feedback, ScreenName};

fn draft(couch: &Couch) -> &Draft {
    &couch.live().snapshot.draft
}

fn holders(couch: &Couch) -> Vec<Option<usize>> {
    draft(couch).cards.iter().map(|card| card.taken_by).collect()
}

fn by_turns() -> Rules {
    Rules::parse(&Rules::party().to_toml().replace("at_once = true", "at_once = false")).unwrap()
}

/// Of the first two seats, the one that is ahead and the one that is behind.
fn ahead_and_behind(couch: &Couch) -> [usize; 2] {
    if draft(couch).is_behind(0, 1) { [1, 0] } else { [0, 1] }
}

/// Moves one of the first two cursors, which start side by side, onto the other's card.
fn step_across(couch: &mut Couch, device: Device, seat: usize) {
    couch.tap(device, &[if seat == 0 { Right } else { Left }]);
}

/// The one of the first two pads that is ahead takes a card, and loses it to the other. Returns their seats.
fn bump(couch: &mut Couch) -> [usize; 2] {
    let [ahead, behind] = ahead_and_behind(couch);
    couch.confirm(PADS[ahead]);
    step_across(couch, PADS[behind], behind);
    couch.confirm(PADS[behind]);
    [ahead, behind]
}

#[test]
fn four_people_choose_at_once_and_each_gets_the_card_that_they_were_on() {
    let mut couch = Couch::under(Rules::party(), Growth::Draft, &PADS, 0);
    let cards = draft(&couch).cards.clone();
    for pad in PADS {
        couch.key(pad, South, true);
    }
    assert!(couch.wait_for(ScreenName::Match) < 1.1);
    for (seat, card) in cards[..4].iter().enumerate() {
        let Offer::Spell(known) = card.offer else { panic!("{card:?}") };
        assert_eq!(couch.live().snapshot.spell(seat, couch.live().slot(known.spell)), Some(known));
    }
}

#[test]
fn whoever_loses_a_card_is_told_and_cannot_take_it_back_but_can_take_another() {
    let mut couch = Couch::under(Rules::party(), Growth::Draft, &PADS[..2], 0);
    couch.stack.cx.feedback.clear();
    let [ahead, behind] = bump(&mut couch);
    let rumbles = couch.stack.cx.feedback.iter().filter(|feedback| matches!(feedback, Feedback::Rumble(_)));
    assert_eq!(Vec::from_iter(rumbles), [&Feedback::Rumble(PADS[ahead])]);
    assert!(read(&mut couch).contains(&"Choose again!".into()));

    couch.confirm(PADS[ahead]);
    assert_eq!((holders(&couch)[ahead], couch.stack.cx.feedback.last()), (Some(behind), Some(&Feedback::WentBack)));
    couch.tap(PADS[ahead], &[Right, Left]);
    let written = read(&mut couch);
    assert!(written.contains(&"Has first claim".into()), "{written:?}");
    let news = format!("Player {} has first claim by lot", behind + 1);
    assert!(written.iter().any(|words| words.starts_with(&news)), "{written:?}");

    step_across(&mut couch, PADS[ahead], ahead);
    couch.confirm(PADS[ahead]);
    assert_eq!(holders(&couch)[..2], [Some(1), Some(0)]);
    assert!(!read(&mut couch).contains(&"Choose again!".into()));
}

#[test]
fn a_click_takes_a_card_and_a_second_changes_it_for_another() {
    let mut couch = Couch::under(Rules::party(), Growth::Draft, &[PAD, KEYS], 0);
    let name = |index: usize| match draft(&couch).cards[index].offer {
        Offer::Spell(known) => couch.live().spell_name(known.spell).into_owned(),
        offer => panic!("{offer:?}"),
    };
    let names = [name(0), name(2)];
    let [first, last] = find(&mut couch, [&names[0], &names[1]]);
    click(&mut couch, first);
    couch.wait(0.1);
    assert_eq!(holders(&couch), [Some(1), None, None]);
    click(&mut couch, last);
    couch.wait(0.1);
    assert_eq!(holders(&couch), [None, None, Some(1)]);
}

/// The second draft of one school, in which every spell is on the table and one of them is the person's own.
fn second_draft() -> Couch {
    let mut options = Options::default();
    options.schools = Some(1);
    let mut couch = Couch::under(Rules::party().with(&options).unwrap(), Growth::Draft, &[PAD], 5);
    couch.wait_for(ScreenName::Match);
    couch.wait_for(ScreenName::Draft);
    couch
}

#[test]
fn a_card_for_a_spell_that_one_has_shows_its_levels_and_numbers_before_and_after() {
    let written = read(&mut second_draft());
    assert!(!written.iter().any(|words| words.ends_with('…') && words.contains(char::is_numeric)), "{written:?}");
    let changes = Vec::from_iter(written.into_iter().filter(|words| words.contains('→')));
    assert!(changes.len() > 1 && changes[0] == "Level 1 → 3", "{changes:?}");
}

#[test]
fn under_a_rule_file_that_drafts_by_turns_only_the_pad_whose_turn_it_is_picks() {
    let mut couch = Couch::under(by_turns(), Growth::Draft, &PADS[..2], 0);
    let [first, second] = [0, 1].map(|nth| draft(&couch).queue[nth].seat);
    assert!(read(&mut couch).contains(&format!("Player {} picks", first + 1)));
    couch.confirm(PADS[second]);
    assert_eq!(holders(&couch), [None; 3]);
    couch.confirm(PADS[first]);
    couch.confirm(PADS[second]);
    assert_eq!(holders(&couch), [Some(0), Some(1), None]);
}

#[test]
fn a_guests_card_is_held_at_once_and_never_flickers_on_a_bad_link() {
    let mut pair = Pair::in_match(&[PAD], Growth::Draft);
    // The bots have their cards by then.
    pair.guest.wait(2.0);
    let free = holders(&pair.guest).iter().position(Option::is_none).unwrap();
    let cards = holders(&pair.guest).len();
    pair.guest.tap(PAD, &vec![Right; (free + cards - 1) % cards]);
    pair.guest.key(PAD, South, true);
    pair.guest.wait(FRAME);
    for _ in 0..150 {
        pair.guest.wait(FRAME);
        assert_eq!(holders(&pair.guest)[free], Some(1));
    }
    assert_eq!(holders(&pair.host())[free], Some(1));
}

#[test]
fn every_draft_can_be_read_with_few_cards_and_with_thirteen() {
    let mut studio = Studio::new();
    let mut faults = Vec::new();
    let mut look = |name, couch: &mut Couch| faults.extend(studio.faults(name, &mut couch.stack));
    let mut alone = Couch::under(Rules::party(), Growth::Draft, &[PAD], 3);
    alone.wait(2.0);
    look("draft-alone", &mut alone);
    for (name, bots) in [("draft-four", 0), ("draft-thirteen", 8)] {
        let mut couch = Couch::under(Rules::party(), Growth::Draft, &PADS, bots);
        bump(&mut couch);
        couch.wait(2.0);
        look(name, &mut couch);
    }
    let mut turns = Couch::under(by_turns(), Growth::Draft, &[PAD, KEYS], 2);
    turns.wait(7.0);
    look("draft-by-turns", &mut turns);
    look("draft-second", &mut second_draft());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
