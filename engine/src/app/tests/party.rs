//! Modes, variants, presets, stages and rivals, as the lobby offers them.

use cinderlock_common::presets::PRESETS;
use cinderlock_game::{GameMode, Growth, Level, Rival, Variant};
use cinderlock_session::{Roster, Seat};

use super::clicks::{click, find, read};
use super::couch::*;
use super::online::Pair;
use crate::app;
use crate::input::Key::*;
use crate::screens::{Destination, ScreenName};
use crate::ui::widgets::RowValue;

fn in_lobby(folder: &tempfile::TempDir) -> Couch {
    let mut couch = Couch::with_files(app::Start::Title, folder.path());
    couch.confirm(PAD);
    couch
}

fn bots(couch: &Couch) -> Vec<String> {
    couch.live().seats.iter().filter_map(Seat::rival).map(|rival| rival.name.clone()).collect()
}

#[test]
fn the_mode_the_variants_and_the_pickups_hold_in_the_match_of_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_lobby(&folder);
    couch.tap(PAD, &[West]);
    couch.choose(PAD, &["Mode", "Mode", "Variants", "Ice", "One hit", "Mirror", "One hit", "Back", "Pickups"]);
    drop(couch);
    let options = Couch::with_files(app::Start::Match, folder.path()).live().rules.options();
    assert_eq!((options.mode, options.pickups), (Some(GameMode::Deathmatch), Some(false)));
    assert_eq!(options.variants.unwrap(), [Variant::Ice, Variant::Mirror]);
}

#[test]
fn one_press_sets_up_each_preset_whatever_came_before_and_it_is_named_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_lobby(&folder);
    for preset in PRESETS.iter().chain(&PRESETS[..2]) {
        couch.tap(PAD, &[RightBumper]);
        couch.choose(PAD, &[preset.name]);
        let expected = cinderlock_game::Rules::named(preset.rules).unwrap().with(&preset.options()).unwrap();
        assert_eq!(couch.live().rules.hash(), expected.hash(), "{}", preset.name);
    }
    drop(couch);
    assert!(read(&mut in_lobby(&folder)).iter().any(|words| words.starts_with("Chaos  ·")));
}

#[test]
fn the_presets_row_steps_from_the_first_round_to_the_last() {
    let mut couch = Couch::in_lobby([PAD]);
    couch.tap(PAD, &[West, Down, Right, Left]);
    assert_eq!(couch.menu(PAD).selected_row().value, RowValue::Choice("Old School".into()));
    assert!(!couch.live().rules.has_curving());
}

#[test]
fn a_click_on_a_preset_beside_the_floor_picks_it() {
    let mut couch = Couch::in_lobby([KEYS]);
    let [preset] = find(&mut couch, ["Royal War"]);
    click(&mut couch, preset);
    assert_eq!(couch.live().rules.mode(), GameMode::King);
}

#[test]
fn a_pad_reaches_every_stage_and_the_floor_follows_it() {
    let mut couch = Couch::in_lobby([PAD]);
    couch.tap(PAD, &[West]);
    couch.choose(PAD, &["Stage"]);
    let mut floors = Vec::new();
    for key in [Right, Down].repeat(7) {
        couch.tap(PAD, &[key]);
        floors.push(couch.live().snapshot.progress.stage.clone());
    }
    floors.sort();
    assert_eq!(floors, Vec::from_iter(couch.live().rules.stages()));
    couch.tap(PAD, &[Right, South]);
    assert_eq!((couch.screen(), &*couch.live().rules.options().stage.unwrap()), (ScreenName::Lobby, "all"));
}

#[test]
fn teams_cannot_be_chosen_in_a_mode_that_makes_its_own_and_come_back_after_it() {
    let mut couch = Couch::in_lobby([PAD]);
    couch.tap(PAD, &[West]);
    couch.choose(PAD, &["Teams", "Mode", "Teams"]);
    assert_eq!(couch.menu(PAD).selected_row().value, RowValue::Choice("By the mode".into()));
    couch.choose(PAD, &["Mode"]);
    assert_eq!(couch.live().rules.options().teams, Some(2));
}

#[test]
fn the_lobbys_rivals_play_the_match_and_its_rematch_and_the_next_lobby_draws_others() {
    let mut couch = Couch::in_lobby([PAD]);
    let drawn = bots(&couch);
    let of_the_seed = Roster::of_rivals([Level::Normal; 3], couch.stack.cx.setup.seed);
    assert_eq!(drawn, Vec::from_iter(of_the_seed.iter().map(|seat| seat.name.clone())));
    for destination in [Destination::Match, Destination::Rematch] {
        couch.go(destination);
        assert_eq!(bots(&couch), drawn);
    }
    couch.go(Destination::Lobby);
    assert_ne!(bots(&couch), drawn);
}

#[test]
fn a_rival_that_is_picked_changes_no_other_and_is_there_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_lobby(&folder);
    let mut expected = bots(&couch);
    couch.tap(PAD, &[West]);
    couch.choose(PAD, &["Seats", &expected[0]]);
    couch.tap(PAD, &[Left, Left]);
    let picked = couch.live().seats[1].rival().unwrap();
    assert!(!expected.contains(&picked.name) && couch.menu(PAD).selected_row().help.starts_with(&picked.text));
    expected[0].clone_from(&picked.name);
    assert_eq!(bots(&couch), expected);
    couch.choose(PAD, &["Level", "Level"]);
    drop(couch);
    assert_eq!(in_lobby(&folder).live().seats[1], Seat::of_rival(picked, Level::Master));
}

#[test]
fn the_bot_that_is_removed_is_the_one_that_goes() {
    let mut couch = Couch::in_lobby([PAD]);
    let before = bots(&couch);
    couch.tap(PAD, &[West]);
    couch.choose(PAD, &["Seats", &before[0], "Remove"]);
    assert_eq!(bots(&couch), before[1..]);
}

#[test]
fn a_saved_rival_may_be_in_any_letter_case_and_an_unknown_or_repeated_one_is_left_to_the_draw() {
    let mut setup = std::mem::take(&mut context().setup);
    let text = "bots = [{ rival = 'wick' }, { rival = 'Wick' }, { rival = 'Sooty' }]";
    let faults = setup.recall(&toml::from_str(text).unwrap());
    assert_eq!(faults, ["bots: there is no rival `Sooty`; the nearest is `Soot`"]);
    assert_eq!(Vec::from_iter(setup.bots.iter().map(|bot| &*bot.name)), ["Wick", "", ""]);
}

#[test]
fn a_guest_is_shown_the_hosts_preset_and_rival_and_plays_them_but_can_pick_none() {
    let mut pair = Pair::in_lobby(&[PAD], Growth::None);
    pair.host().tap(PAD, &[RightBumper]);
    pair.host().choose(PAD, &["Chaos"]);
    pair.host().stack.cx.setup.bots[0] = Seat::of_rival(Rival::named("Wick").unwrap(), Level::Master);
    pair.guest.tap(PAD, &[RightBumper]);
    pair.guest.wait(1.5);
    let shown = read(&mut pair.guest);
    for words in ["Chaos  ·", "Deathmatch", "Low gravity", "the Trickster", "Master bot"] {
        assert!(shown.iter().any(|shown| shown.starts_with(words)), "{words}: {shown:?}");
    }
    let in_lobby = bots(&pair.guest);
    pair.ready();
    assert_eq!((pair.guest.screen(), bots(&pair.guest)), (ScreenName::Match, in_lobby));
    assert!(pair.guest.live().rules.has_variant(Variant::NoCooldowns));
}

#[test]
fn a_seats_panel_has_the_heading_for_its_prompts_and_its_help() {
    let mut couch = Couch::in_lobby([PAD]);
    let says = |couch: &mut Couch, words: &str| read(couch).iter().any(|text| text.contains(words));
    assert!(says(&mut couch, "Leave"));
    couch.tap(PAD, &[North]);
    couch.select(PAD, "Handicap");
    assert!(!says(&mut couch, "Leave") && says(&mut couch, "more health") && says(&mut couch, "▸"));
}

#[test]
fn the_podium_leads_to_the_title() {
    let mut couch = Couch::in_match(&[PAD], Growth::Random, 1);
    couch.wait_for(ScreenName::Podium);
    couch.wait(2.0);
    couch.choose(PAD, &["Title"]);
    assert_eq!((couch.screen(), couch.stack.wants_to_quit), (ScreenName::Title, false));
}

#[test]
fn a_click_on_ones_own_card_is_for_ready() {
    let mut couch = Couch::in_lobby([KEYS, PAD]);
    let [own] = find(&mut couch, ["Enter"]);
    click(&mut couch, own);
    assert!(couch.live().seats[0].ready);
}
