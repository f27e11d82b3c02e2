//! The match's set-up lasts from one start to the next.

use cinderlock_game::Level;
use cinderlock_session::Seat;

use super::couch::*;
use crate::app;
use crate::input::Key::*;

fn in_options(folder: &tempfile::TempDir) -> Couch {
    let mut couch = Couch::with_files(app::Start::Title, folder.path());
    couch.tap(PAD, &[South, West]);
    couch
}

/// The rule set's name, its rounds and the bots' levels.
fn set_up(couch: &Couch) -> (&str, u32, Vec<Level>) {
    let view = couch.live();
    let levels = view.seats.iter().filter_map(Seat::bot_level).collect();
    (&couch.stack.cx.setup.chosen.name, view.rules.options().rounds.unwrap(), levels)
}

#[test]
fn five_rounds_and_four_hard_bots_are_there_at_the_next_start_until_they_are_reset() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_options(&folder);
    couch.select(PAD, "Rounds");
    couch.tap(PAD, &[Left, Left]);
    couch.choose(PAD, &["Bots", "Bot level"]);
    drop(couch);

    let expected = ("party", 5, vec![Level::Hard; 4]);
    assert_eq!(set_up(&Couch::with_files(app::Start::Match, folder.path())), expected);
    let mut couch = in_options(&folder);
    assert_eq!(set_up(&couch), expected);
    couch.choose(PAD, &["Reset"]);
    let usual = ("party", 7, vec![Level::Normal; 3]);
    assert_eq!(set_up(&couch), usual);
    drop(couch);
    assert_eq!(set_up(&in_options(&folder)), usual);
}

#[test]
fn each_rule_set_keeps_its_own_options_and_the_last_one_picked_is_chosen() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_options(&folder);
    couch.choose(PAD, &["Rounds", "Rules", "Rounds"]);
    drop(couch);

    let mut couch = in_options(&folder);
    assert_eq!(set_up(&couch), ("classic", 12, vec![Level::Normal; 3]));
    couch.tap(PAD, &[Left]);
    assert_eq!(set_up(&couch), ("party", 8, vec![Level::Normal; 3]));
}

#[test]
fn a_bots_own_terms_are_kept_and_bots_that_made_up_the_seats_still_do() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = in_options(&folder);
    let bot = couch.live().name(1).to_owned();
    couch.choose(PAD, &["Seats", &bot, "Level", "Team", "Handicap"]);
    drop(couch);

    let mut couch = in_options(&folder);
    couch.confirm(PADS[1]);
    let bot = &couch.live().seats[2];
    assert_eq!((bot.bot_level(), bot.team, bot.handicap), (Some(Level::Hard), Some(0), 25));
    assert_eq!(couch.live().seats.len(), 4);
}

#[test]
fn a_saved_value_that_is_no_use_is_named_and_the_rest_holds() {
    let mut setup = std::mem::take(&mut context().setup);
    let text = "rules = 'partie'\n[options.party]\nstage = 'moon'\nrounds = 500\nteams = 2";
    let faults = setup.recall(&toml::from_str(text).unwrap());
    let places: Vec<_> = faults.iter().map(|fault| fault.split_once(": ").unwrap().0).collect();
    assert_eq!(places, ["rules", "options.party.stage", "options.party.rounds"]);
    let options = setup.chosen.rules.options();
    assert_eq!((options.rounds, options.teams), (Some(7), Some(2)));
}
