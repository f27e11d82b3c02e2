//! From the title through the lobby to the podium.

use cinderlock_game::sim::Choice;
use cinderlock_game::sim::{Command, Known};
use cinderlock_game::{Growth, Level, Phase, Spell};
use cinderlock_session::{Controller, MatchSource};
use glam::Vec2;

use super::clicks::find;
use super::couch::Occupant::Person;
use super::couch::*;
use crate::app;
use crate::client::siege_record;
use crate::input::Key::*;
use crate::input::{Device, InputEvent};
use crate::screens::ScreenName;

#[test]
fn three_presses_take_one_person_from_the_title_through_the_draft_to_a_fight_with_bots() {
    for (device, keys) in [(PAD, [South, Start, South]), (KEYS, [Enter; 3])] {
        let mut couch = Couch::at_title();
        couch.tap(device, &keys);
        couch.wait_for(ScreenName::Match);
        assert_eq!(couch.occupants(), [Person(device), BOT, BOT, BOT]);
        assert!(couch.seconds < 11.0, "{}", couch.seconds);
    }
}

#[test]
fn bots_make_up_four_seats_until_their_number_is_chosen_and_a_thirteenth_person_waits() {
    let mut couch = Couch::in_lobby([PAD, KEYS]);
    assert_eq!(couch.occupants(), [Person(PAD), Person(KEYS), BOT, BOT]);
    couch.tap(PAD, &[West]);
    couch.choose(PAD, &["Bots"]);
    couch.choose(PAD, &["Bot level"]);
    couch.confirm(PADS[1]);
    assert_eq!(couch.occupants()[3..], [Occupant::Other(Controller::Bot(Level::Hard)); 3]);
    for pad in 2..13 {
        couch.confirm(Device::Pad(pad));
    }
    assert!(couch.occupants().len() == 12 && couch.devices().len() == 12);
}

#[test]
fn the_match_begins_when_all_are_ready_or_ten_seconds_after_one_is_but_not_while_a_menu_is_open() {
    let mut couch = Couch::in_lobby(PADS);
    couch.tap(PADS[1], &[North]);
    couch.tap(PAD, &[Start]);
    couch.wait(15.0);
    couch.tap(PADS[1], &[East]);
    couch.wait(9.0);
    assert_eq!(couch.screen(), ScreenName::Lobby);
    couch.wait(1.0);
    assert_eq!((couch.screen(), couch.occupants()), (ScreenName::Draft, PADS.map(Person).into()));
}

#[test]
fn one_person_walks_and_casts_in_the_lobby_while_another_picks_and_nobody_is_moved_by_a_newcomer() {
    let mut couch = Couch::in_lobby([PAD, PADS[1]]);
    let start = couch.position(0);
    couch.left(Vec2::NEG_Y);
    couch.tap(PADS[1], &[North]);
    couch.choose(PADS[1], &["Colour"]);
    couch.tap(PAD, &[RightTrigger]);
    couch.wait(1.5);
    couch.left(Vec2::ZERO);
    let end = couch.position(0);
    assert!(end.y < start.y - 200.0 && couch.casts().len() == 1 && couch.live().seats[1].colour == 2);
    couch.confirm(PADS[2]);
    assert_eq!(couch.position(0), end);
}

#[test]
fn everything_that_is_picked_in_the_lobby_holds_in_the_match() {
    let mut couch = Couch::in_lobby([PAD, KEYS]);
    for (device, opener) in [(PAD, North), (KEYS, Tab)] {
        couch.tap(device, &[opener]);
        couch.choose(device, &["Emblem", "Team", "Handicap", "Done"]);
    }
    couch.tap(KEYS, &[Letter('m')]);
    couch.choose(KEYS, &["Rules", "Stage"]);
    couch.tap(KEYS, &[Up, Enter]);
    let bot = couch.live().name(3).to_owned();
    couch.choose(KEYS, &["Spells", "Rounds", "Seats", &bot, "Remove", "Back", "Done"]);
    couch.tap(PAD, &[Start]);
    couch.tap(KEYS, &[Enter]);
    let view = couch.live();
    let warlocks = [0, 1, 2].map(|seat| couch.warlock(seat));
    assert_eq!((&*view.snapshot.progress.stage, view.snapshot.progress.rounds, view.seats.len()), ("caldera", 12, 3));
    assert!(!view.rules.has_curving() && view.rules.options().growth == Some(Growth::Random));
    assert_eq!(warlocks.map(|warlock| warlock.team == 0), [true, true, false]);
    assert_eq!([warlocks[0].full_health, warlocks[1].full_health], [125.0; 2]);
    assert!(view.colour(0) == view.colour(1) && view.seats[0].emblem != view.seats[1].emblem);
}

#[test]
fn a_match_ends_on_the_podium_whose_first_button_is_a_rematch() {
    let mut couch = Couch::in_match(&[PAD], Growth::None, 1);
    couch.wait_for(ScreenName::Podium);
    couch.confirm(PAD);
    assert_eq!((couch.screen(), couch.live().snapshot.progress.phase), (ScreenName::Match, Phase::Fighting));
}

#[test]
fn a_pad_joins_a_paused_match_once_however_often_it_presses_in_a_frame() {
    let mut couch = Couch::in_match(&[PAD], Growth::None, 1);
    couch.tap(PAD, &[Start]);
    couch.tap(PADS[1], &[East]);
    for down in [true, false, true, false] {
        couch.key(PADS[1], North, down);
    }
    couch.wait(1.0);
    assert_eq!((couch.screen(), couch.devices()), (ScreenName::Paused, vec![PAD, PADS[1]]));
    assert_eq!(couch.stack.cx.notice(), Some("Player 2 joins."));
}

#[test]
fn a_latecomer_to_a_full_match_takes_the_last_bots_seat_and_its_colour() {
    let mut couch = Couch::in_lobby([PAD]);
    couch.tap(PAD, &[West, Left, East, Start]);
    let colour = couch.live().seats[3].colour;
    couch.confirm(KEYS);
    assert_eq!(couch.occupants(), [Person(PAD), BOT, BOT, Person(KEYS)]);
    assert_eq!((couch.live().name(3), couch.live().seats[3].colour), ("Player 2", colour));
}

#[test]
fn a_latecomer_waits_for_the_next_round_and_a_bot_keeps_a_leavers_seat_warm() {
    let mut couch = Couch::in_match(&[PAD, PADS[1]], Growth::None, 3);
    couch.wait(12.0);
    couch.confirm(PADS[2]);
    assert!(couch.occupants()[4] == Person(PADS[2]) && !couch.warlock(4).alive);
    couch.tap(PAD, &[Start]);
    couch.choose(PAD, &["Leave"]);
    couch.events.clear();
    while couch.live().snapshot.progress.round < 2 {
        couch.wait(0.5);
    }
    assert!(couch.warlock(4).alive && couch.occupants()[0] == STAND_IN);
    couch.wait(15.0);
    assert!(!couch.casts().is_empty());
    couch.confirm(PAD);
    assert_eq!(couch.occupants()[0], Person(PAD));
}

#[test]
fn the_first_pad_takes_the_keyboards_seat_unless_it_has_been_used() {
    let people = |presses: &[_]| {
        let mut couch = Couch::new(app::Start::Match, context());
        for &(device, key) in presses {
            couch.tap(device, &[key]);
        }
        couch.devices()
    };
    assert_eq!(people(&[(PAD, South), (PADS[1], South)]), [PAD, PADS[1]]);
    assert_eq!(people(&[(KEYS, RightClick), (PAD, South)]), [KEYS, PAD]);
    assert_eq!(people(&[(PAD, South), (KEYS, RightClick)]), [PAD, KEYS]);
}

#[test]
fn minimising_pauses_and_the_button_that_resumes_casts_nothing() {
    let mut couch = Couch::in_match(&[PAD], Growth::None, 1);
    couch.stack.handle_input(InputEvent::Hidden);
    let tick = couch.live().snapshot.tick;
    couch.wait(1.0);
    assert_eq!((couch.screen(), couch.live().snapshot.tick), (ScreenName::Paused, tick));
    couch.confirm(PAD);
    couch.wait(0.5);
    assert_eq!((couch.screen(), couch.casts()), (ScreenName::Match, vec![]));
}

#[test]
fn any_presses_at_all_leave_a_game_that_goes_on() {
    let keys =
        [South, South, East, West, North, Start, Select, Up, Down, Down, Left, Right, Enter, Escape, Tab, Letter('m')];
    let keys = [&keys[..], &[LeftBumper, RightBumper, RightTrigger, Backspace]].concat();
    for seed in 0..24 {
        let mut couch = Couch::at_title();
        couch.stack.cx.net.options.is_local = true;
        let mut random = fastrand::Rng::with_seed(seed);
        for _ in 0..1500 {
            let device = [KEYS, PAD, PAD, PADS[1], PADS[2]][random.usize(..5)];
            match random.u8(..40) {
                0 => couch.unplug(device),
                1 => couch.wait(3.0),
                2 => couch.stack.handle_input(InputEvent::Typed("é".into())),
                _ => couch.tap(device, &[keys[random.usize(..keys.len())]]),
            }
            let stack = &couch.stack;
            let view = stack.view();
            let has_menu = !stack.top().menus(&stack.cx).is_empty();
            assert_eq!(view.seats.len(), view.snapshot.warlocks.len());
            assert!(has_menu || couch.screen() != ScreenName::Title, "a title with no menu");
            let is_paused = stack.cx.client.host.clock().is_paused();
            // A game that has been hosted goes on behind its menu.
            let is_offline = stack.cx.guest().is_none();
            let must_be_paused = is_offline && matches!(couch.screen(), ScreenName::Paused | ScreenName::SpellBook);
            let may_be_paused = must_be_paused || matches!(couch.screen(), ScreenName::Settings | ScreenName::PadTest);
            assert!(if is_paused { may_be_paused } else { !must_be_paused }, "{:?}, seed {seed}", couch.screen());
        }
    }
}

#[test]
fn a_siege_is_offered_to_four_or_fewer_and_seats_no_fifth() {
    let rules_offered = |couch: &mut Couch| {
        couch.tap(PAD, &[West, Left]);
        couch.stack.cx.setup.chosen.name.clone()
    };
    assert_eq!(rules_offered(&mut Couch::in_lobby((0..5).map(Device::Pad))), "classic");
    let mut couch = Couch::in_lobby(PADS);
    assert_eq!(rules_offered(&mut couch), "siege");
    couch.confirm(KEYS);
    assert_eq!(couch.occupants(), PADS.map(Person));
}

#[test]
fn a_lost_siege_ends_on_the_podium_and_only_a_better_one_replaces_its_record() {
    let mut couch = Couch::in_lobby([PAD]);
    couch.tap(PAD, &[West, Left, East, Start]);
    let mut lose_after = |waves: u32| {
        // The shop waits for one person alone.
        let play_on = |couch: &mut Couch| {
            if couch.screen() == ScreenName::Shop {
                for seat in 0..4 {
                    couch.stack.cx.client.choose(seat, Choice::Ready(true));
                }
            }
            couch.wait(1.0);
        };
        while couch.live().snapshot.progress.round <= waves {
            play_on(&mut couch);
        }
        for bot in 1..4 {
            couch.stack.cx.client.hand_over(bot, Controller::Dummy);
        }
        while couch.screen() != ScreenName::Podium {
            play_on(&mut couch);
        }
        let cx = &couch.stack.cx;
        let best =
            cx.user.records.value.best(&siege_record("siege", &cx.client.host, None).unwrap()).map(|best| best.waves);
        couch.confirm(PAD);
        best
    };
    assert_eq!([0, 2, 1].map(&mut lose_after), [None, Some(2), Some(2)]);
}

#[test]
fn a_stick_that_is_held_from_the_fight_scrolls_a_menu_only_once_it_is_pushed_again() {
    let mut couch = Couch::in_match(&[PAD, PADS[1]], Growth::None, 1);
    let rows_visited = |couch: &mut Couch| {
        let mut rows = Vec::new();
        for _ in 0..10 {
            couch.wait(0.1);
            rows.push(couch.selected(PAD));
        }
        rows.dedup();
        rows
    };
    couch.left(Vec2::NEG_Y);
    couch.wait(0.2);
    couch.tap(PADS[1], &[Start]);
    assert_eq!(rows_visited(&mut couch), ["Resume"]);

    couch.left(Vec2::ZERO);
    couch.left(Vec2::NEG_Y);
    assert!(rows_visited(&mut couch).len() > 3);
}

#[test]
fn the_pause_lists_the_spells_and_buttons_of_whoever_asks_and_then_of_the_others() {
    let mut couch = Couch::on_the_range(KEYS);
    couch.confirm(PAD);
    couch.command(Command::Teach { seat: 1, known: Known::new(Spell::Meteor.into(), 2) });
    couch.tap(PAD, &[Start]);
    couch.choose(PAD, &["Your spells"]);
    let tick = couch.live().snapshot.tick;
    find(&mut couch, ["Spells: Player 2", "Fireball", "RT", "Meteor", "Level 2", Spell::Meteor.summary()]);
    couch.tap(PAD, &[Right]);
    find(&mut couch, ["Spells: Player 1", "Fireball", "G"]);
    couch.tap(PAD, &[East]);
    assert_eq!((&*couch.selected(PAD), couch.live().snapshot.tick), ("Your spells", tick));
}
