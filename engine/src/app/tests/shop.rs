//! The shop, from pads, from the mouse and online.

use cinderlock_game::sim::Kit;
use cinderlock_game::{Growth, Item, Options, Rules, Slot};
use cinderlock_session::{Controller, Replay};

use super::clicks::{click, find, move_to, read};
use super::couch::*;
use super::online::Pair;
use super::screens::Studio;
use crate::client::{MatchRecorder, read_recording};
use crate::input::Device;
use crate::input::Key::*;
use crate::screens::{Destination, ScreenName};

fn classic_shop(devices: &[Device]) -> Couch {
    Couch::under(Rules::classic(), Growth::Shop, devices, 1)
}

fn with_every_school() -> Rules {
    let mut options = Options::default();
    options.schools = Some(0);
    Rules::party().with(&options).unwrap()
}

fn kit(couch: &Couch, seat: usize) -> Kit {
    couch.live().snapshot.kits[seat].clone()
}

fn is_untimed(couch: &Couch) -> bool {
    couch.live().snapshot.progress.is_untimed()
}

#[test]
fn only_the_spells_that_the_match_offers_are_on_the_shelves() {
    let mut options = Options::default();
    options.banned_spells = Some(vec!["meteor".into()]);
    let rules = Rules::party().with(&options).unwrap();
    let mut couch = Couch::under(rules.clone(), Growth::Shop, &[PAD], 1);
    let (written, view) = (read(&mut couch), couch.live());
    for spell in Slot::COLUMNS.iter().flat_map(|&slot| rules.spells_in(slot)) {
        let name = view.spell_name(spell);
        assert_eq!(written.iter().any(|words| *words == name), view.snapshot.offers(spell), "{name}");
    }
    assert!(!written.contains(&"Meteor".into()));
}

#[test]
fn four_people_buy_at_once_and_each_undoes_only_their_own_purchase() {
    let mut couch = classic_shop(&PADS);
    let fresh = kit(&couch, 0);
    for pad in PADS {
        couch.confirm(pad);
    }
    couch.tap(PADS[1], &[West]);
    couch.tap(PADS[2], &[Down, West]);
    couch.tap(PADS[3], &[Down, East]);
    assert_eq!([0, 1, 2, 3].map(|seat| kit(&couch, seat) == fresh), [false, true, false, true]);
}

#[test]
fn an_upgrade_shows_its_numbers_before_and_after() {
    let mut couch = classic_shop(&[PAD]);
    let has_change =
        |couch: &mut Couch| read(couch).iter().any(|words| words.contains('→') && words.contains("Damage"));
    assert!(!has_change(&mut couch));
    couch.confirm(PAD);
    assert!(has_change(&mut couch));
}

#[test]
fn with_every_school_a_heading_has_its_columns_price_and_no_name_is_cut_short() {
    let written = read(&mut Couch::under(with_every_school(), Growth::Shop, &PADS, 8));
    for words in ["Devastation 16 gold", "Cursed Pendant", "Pocket Watch"] {
        assert!(written.contains(&words.into()), "{words}: {written:?}");
    }
    assert!(!written.contains(&"16".into()));
}

#[test]
fn one_button_buys_the_suggested_build() {
    let mut couch = classic_shop(&[PAD]);
    let build = couch.live().snapshot.suggested_build(couch.live().rules, 0);
    couch.tap(PAD, &[North]);
    assert!(!build.is_empty() && build.iter().all(|&ware| kit(&couch, 0).level(ware) > 0));
    assert_eq!(couch.live().snapshot.suggested_build(couch.live().rules, 0), []);
}

#[test]
fn the_mouse_undoes_a_purchase_in_full_and_in_the_next_visit_sells_it_for_less() {
    let mut couch = classic_shop(&[KEYS]);
    let gold = kit(&couch, 0).gold;
    let [boots, undo, ready] = find(&mut couch, ["Boots", "Undo last", " Ready"]);
    for at in [boots, undo] {
        click(&mut couch, at);
        couch.wait(0.1);
    }
    assert_eq!((kit(&couch, 0).gold, kit(&couch, 0).items), (gold, vec![]));

    click(&mut couch, boots);
    click(&mut couch, ready);
    couch.wait_for(ScreenName::Match);
    let price = gold - kit(&couch, 0).gold;
    couch.wait_for(ScreenName::Shop);
    let before = kit(&couch, 0);
    assert_eq!(before.items, [(Item::Boots.into(), 1)]);
    let [boots] = find(&mut couch, ["Boots"]);
    move_to(&mut couch, boots);
    assert!(read(&mut couch).iter().any(|words| words.starts_with(" Sell +")));
    couch.tap(KEYS, &[RightClick]);
    assert!(kit(&couch, 0).items.is_empty() && (1..price).contains(&(kit(&couch, 0).gold - before.gold)));
}

#[test]
fn the_shop_waits_for_one_person_and_its_clock_starts_when_a_second_joins() {
    let mut couch = classic_shop(&[PAD]);
    couch.wait(60.0);
    assert!(couch.screen() == ScreenName::Shop && is_untimed(&couch));
    couch.confirm(PADS[1]);
    assert!((29.0..31.0).contains(&couch.wait_for(ScreenName::Match)));
}

#[test]
fn online_the_shop_waits_for_whoever_is_left_alone_until_another_takes_a_seat() {
    let mut pair = Pair::in_match(&[PAD], Growth::Shop);
    assert!(!is_untimed(&pair.guest));
    pair.guest.stack.cx.client.hand_over(1, Controller::StandIn);
    pair.guest.wait(2.0);
    assert!(is_untimed(&pair.guest) && is_untimed(&pair.host()));
    pair.guest.confirm(PAD);
    pair.guest.wait(2.0);
    assert!(!is_untimed(&pair.guest) && !is_untimed(&pair.host()));
}

#[test]
fn a_guests_build_is_bought_once_and_its_gold_never_flickers_on_a_bad_link() {
    let mut pair = Pair::in_match(&[PAD], Growth::Shop);
    let build = pair.guest.live().snapshot.suggested_build(pair.guest.live().rules, 1);
    pair.guest.key(PAD, North, true);
    let mut gold = Vec::new();
    for _ in 0..150 {
        pair.guest.wait(FRAME);
        gold.push(kit(&pair.guest, 1).gold);
    }
    assert!(gold.is_sorted_by(|before, after| before >= after), "{gold:?}");
    assert_eq!(kit(&pair.host(), 1), kit(&pair.guest, 1));
    assert_eq!(kit(&pair.guest, 1).last_purchase(), build.last().copied());
}

#[test]
fn a_recording_shows_a_persons_latest_purchase() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match");
    let mut live = classic_shop(&[PAD]);
    live.stack.cx.recorder = MatchRecorder::new(Some(path.clone()));
    live.go(Destination::Match);
    live.confirm(PAD);
    live.wait(2.0);
    live.stack.cx.recorder.finish().unwrap();

    let replay = Replay::new(read_recording(&path).unwrap());
    let mut couch = Couch::new(crate::app::Start::Replay(Box::new(replay)), context());
    couch.wait(1.0);
    assert!(couch.screen() == ScreenName::Shop && read(&mut couch).contains(&"Lightning".into()));
    assert!(read(&mut couch).iter().any(|words| words.starts_with("Level 1 → 2")));
}

#[test]
fn every_shop_can_be_read_by_one_person_and_by_four() {
    let mut studio = Studio::new();
    let mut faults = Vec::new();
    for (name, rules, people, bots) in [
        ("shop-classic-alone", Rules::classic(), 1, 3),
        ("shop-classic-four", Rules::classic(), 4, 0),
        ("shop-party-two", Rules::party(), 2, 2),
        ("shop-every-school", with_every_school(), 4, 8),
    ] {
        let mut couch = Couch::under(rules, Growth::Shop, &PADS[..people], bots);
        couch.confirm(PAD);
        for (&pad, keys) in PADS[1..people].iter().zip([&[Up, Up, Right, Right, South][..], &[Up, Left], &[Down, Down]])
        {
            couch.tap(pad, keys);
        }
        faults.extend(studio.faults(name, &mut couch.stack));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
