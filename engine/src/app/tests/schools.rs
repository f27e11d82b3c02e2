//! The lobby fixes and bans schools, and bans spells.

use cinderlock_game::{Growth, Options, Slot};
use cinderlock_session::Controller;

use super::clicks::{click, find};
use super::couch::*;
use super::online::Pair;
use crate::app;
use crate::input::Key::*;
use crate::screens::{Destination, ScreenName};

fn open_page(couch: &mut Couch) {
    couch.tap(PAD, &[West]);
    couch.choose(PAD, &["Schools"]);
}

/// Fixes Blood, bans Fire and Frost's first spell, and asks for two schools.
fn fix_and_ban(couch: &mut Couch) {
    open_page(couch);
    couch.tap(PAD, &[South, Right, South, South, Right, Down, South, Up, Up, Left, Left]);
}

/// The number of schools, and then the fixed schools, the banned ones and the banned spells.
fn terms(couch: &Couch) -> (Option<u8>, [String; 3]) {
    let Options { schools, fixed_schools, banned_schools, banned_spells, .. } = couch.live().rules.options();
    (schools, [fixed_schools, banned_schools, banned_spells].map(|names| names.unwrap_or_default().join(" ")))
}

fn chosen() -> (Option<u8>, [String; 3]) {
    (Some(2), ["blood", "fire", "ice_lance"].map(String::from))
}

#[test]
fn every_match_has_the_fixed_school_and_nothing_that_is_banned() {
    let mut couch = Couch::in_lobby([PAD]);
    fix_and_ban(&mut couch);
    assert_eq!(terms(&couch), chosen());
    for _ in 0..40 {
        couch.go(Destination::Match);
        let view = couch.live();
        let schools = Vec::from_iter(view.snapshot.schools(view.rules));
        assert!(schools.len() == 2 && schools.contains(&"blood") && !schools.contains(&"fire"), "{schools:?}");
        let mut offered = view.rules.spells_in(Slot::KnockOut).filter(|&spell| view.snapshot.offers(spell));
        assert!(offered.all(|spell| view.spell_key(spell) != "ice_lance"));
    }
}

#[test]
fn fixings_and_bans_are_there_at_the_next_start_until_they_are_cleared() {
    let folder = tempfile::tempdir().unwrap();
    let in_lobby = || {
        let mut couch = Couch::with_files(app::Start::Title, folder.path());
        couch.confirm(PAD);
        couch
    };
    fix_and_ban(&mut in_lobby());
    let mut couch = in_lobby();
    assert_eq!(terms(&couch), chosen());
    open_page(&mut couch);
    couch.tap(PAD, &[North, East]);
    assert_eq!(couch.selected(PAD), "Schools and bans");
    drop(couch);
    assert_eq!(terms(&in_lobby()), (Some(2), Default::default()));
}

#[test]
fn a_remembered_name_that_the_rules_lack_costs_only_itself() {
    let mut setup = std::mem::take(&mut context().setup);
    let text = "[options.party]\nschools = 40\nfixed_schools = ['sand', 'Frost']\nbanned_spells = ['meteor', 'dune']";
    let faults = setup.recall(&toml::from_str(text).unwrap());
    let places: Vec<_> = faults.iter().map(|fault| fault.split_once(": ").unwrap().0).collect();
    assert_eq!(places, ["options.party.fixed_schools", "options.party.banned_spells", "options.party.schools"]);
    let Options { schools, fixed_schools, banned_spells, .. } = setup.chosen.rules.options();
    assert_eq!(
        (schools, fixed_schools, banned_spells),
        (Some(4), Some(vec!["frost".into()]), Some(vec!["meteor".into()]))
    );
}

#[test]
fn the_mouse_fixes_bans_and_counts_schools() {
    let mut couch = Couch::in_lobby([KEYS]);
    couch.tap(KEYS, &[Letter('m')]);
    couch.choose(KEYS, &["Schools"]);
    let [frost, void, fewer, back] = find(&mut couch, ["Frost", "Void", "◂", " Back"]);
    for at in [frost, void, void, fewer, back] {
        click(&mut couch, at);
    }
    assert_eq!(
        (couch.screen(), terms(&couch)),
        (ScreenName::Lobby, (Some(3), ["frost", "void", ""].map(String::from)))
    );
}

#[test]
fn rules_with_no_schools_still_ban_spells() {
    let mut couch = Couch::in_lobby([PAD]);
    couch.tap(PAD, &[West, Right]);
    couch.choose(PAD, &["Spell bans"]);
    couch.tap(PAD, &[Down, South]);
    assert_eq!(terms(&couch), (None, ["", "", "teleport"].map(String::from)));
    // Under the last of four tiles lies the last of three.
    couch.tap(PAD, &[South, Up, Left, Down, South]);
    assert_eq!(terms(&couch), (None, ["", "", "swap"].map(String::from)));
}

#[test]
fn a_match_with_every_school_banned_is_played_to_its_end() {
    for growth in [Growth::Draft, Growth::Shop, Growth::Random] {
        let mut couch = Couch::in_lobby([PAD]);
        open_page(&mut couch);
        couch.tap(PAD, &[South, South, Right].repeat(12));
        couch.tap(PAD, &[East, East]);
        couch.start(growth, 1);
        couch.confirm(PAD);
        couch.stack.cx.client.hand_over(0, Controller::StandIn);
        couch.wait_for(ScreenName::Podium);
        let kits = &couch.live().snapshot.kits;
        assert!(kits.iter().all(|kit| Slot::COLUMNS.iter().all(|&slot| kit.spell(slot).is_none())), "{growth:?}");
    }
}

#[test]
fn a_guest_reads_the_hosts_bans_cannot_change_them_and_plays_by_them() {
    let mut pair = Pair::in_lobby(&[PAD], Growth::Draft);
    fix_and_ban(&mut pair.host());
    pair.guest.wait(2.0);
    assert_eq!(pair.host().screen(), ScreenName::Schools);
    pair.guest.tap(PAD, &[West, South, North]);
    pair.guest.wait(1.0);
    assert_eq!((pair.guest.screen(), terms(&pair.guest)), (ScreenName::Schools, chosen()));

    pair.guest.tap(PAD, &[East]);
    pair.host().tap(PAD, &[East, East]);
    pair.ready();
    let view = pair.guest.live();
    let schools = Vec::from_iter(view.snapshot.schools(view.rules));
    assert!(schools.len() == 2 && schools.contains(&"blood"), "{schools:?}");
}
