//! Careers: what a match adds to one, and what is worn for it.

use cinderlock_game::{Growth, Level, Medal, Rules};
use cinderlock_session::Controller;
use glam::Vec2;

use super::couch::*;
use super::online::Pair;
use super::screens::Studio;
use crate::app;
use crate::config::career::{BestSiege, Career, Deed, Regalia, Staff, Trail, TrialRecord, VictoryPose};
use crate::input::InputEvent;
use crate::input::Key::*;
use crate::screens::{Destination, ScreenName};

fn career(couch: &Couch, name: &str) -> Career {
    couch.stack.cx.user.careers.value.find(name).cloned().unwrap_or_default()
}

/// The second pad walks off the floor in each round, until the match is over.
fn lose_on_purpose(couch: &mut Couch) {
    couch.key(PADS[1], Up, true);
    while !couch.stack.cx.client.host.world().is_over() {
        couch.wait(0.1);
    }
    couch.key(PADS[1], Up, false);
}

#[test]
fn a_match_is_credited_to_each_person_once_and_a_feat_is_announced() {
    let mut couch = Couch::under(Rules::party(), Growth::None, &PADS[..2], 0);
    couch.wait(3.0);
    couch.tap(PAD, &[RightTrigger]);
    lose_on_purpose(&mut couch);
    assert_eq!(couch.stack.notice(), Some("★ Player 1 earns Victor, and unlocks the Frost staff."));
    couch.wait(20.0);
    let [winner, loser] = ["Player 1", "Player 2"].map(|name| career(&couch, name));
    assert_eq!(
        [(winner.matches, winner.wins, winner.shots), (loser.matches, loser.wins, loser.shots)],
        [(1, 1, 1), (1, 0, 0)]
    );
    assert_eq!((winner.casts["fireball"], winner.kills), (1, couch.live().snapshot.scores[0].kills));
    assert!(winner.stages_won.contains("marble-square") && winner.modes_won.contains("rounds"));
    assert!(loser.stages_won.is_empty() && loser.feats.is_empty());
}

#[test]
fn what_a_bot_does_in_a_persons_seat_is_not_theirs() {
    let mut couch = Couch::under(Rules::party(), Growth::None, &PADS[..2], 1);
    couch.stack.cx.client.hand_over(0, Controller::StandIn);
    couch.wait(20.0);
    assert!(couch.live().snapshot.scores[0].shots > 0);
    couch.stack.cx.client.give_to_device(0, PAD);
    couch.wait_for(ScreenName::Podium);
    let career = career(&couch, "Player 1");
    assert_eq!((career.matches, career.shots, career.casts.len()), (1, 0, 0));
}

#[test]
fn online_each_machine_credits_only_its_own_people() {
    let mut pair = Pair::in_match(&[PAD], Growth::None);
    pair.guest.wait(5.0);
    pair.guest.tap(PAD, &[RightTrigger]);
    pair.guest.wait_for(ScreenName::Podium);
    pair.guest.wait(2.0);
    let own = |couch: &Couch| {
        let careers = &couch.stack.cx.user.careers.value;
        Vec::from_iter(careers.names().map(|name| career(couch, name)).map(|career| (career.matches, career.shots)))
    };
    assert_eq!(own(&pair.guest), [(1, 1)]);
    assert_eq!(own(&pair.host()), [(1, 0)]);
}

#[test]
fn only_what_is_unlocked_can_be_worn_and_it_goes_with_a_new_name_to_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut couch = Couch::with_files(app::Start::Title, folder.path());
    let guest = couch.stack.cx.user.careers.value.of("Player 1");
    guest.wins = 1;
    guest.earn_feats();
    couch.tap(KEYS, &[Escape]);
    couch.choose(KEYS, &["Career", "Staff", "Staff", "Staff", "Trail", "Pose", "Back"]);
    assert_eq!(couch.screen(), ScreenName::Title);
    couch.choose(KEYS, &["Party"]);
    couch.tap(KEYS, &[Tab, Enter]);
    couch.stack.handle_input(InputEvent::Typed("Ann".into()));
    couch.tap(KEYS, &[Enter]);
    drop(couch);

    let couch = Couch::with_files(app::Start::Match, folder.path());
    let view = couch.stack.view();
    assert_eq!((view.name(0), view.regalia(0)), ("Ann", Regalia { staff: Staff::Frost, ..Regalia::default() }));
    assert_eq!(view.regalia(1), Regalia::default());
}

#[test]
fn no_text_is_clipped_on_the_career_screen_and_what_is_worn_shows_in_a_match_and_on_the_podium() {
    let mut studio = Studio::new();
    let mut couch = Couch::under(Rules::party(), Growth::None, &PADS[..2], 0);
    let mut sprites = |couch: &mut Couch, name: &str, wears: Regalia| {
        couch.stack.cx.user.careers.value.of("Player 1").wears = wears;
        studio.with(&mut couch.stack, [1920, 1080], |studio| {
            if wears != Regalia::default() {
                studio.save(name, [1920, 1080]);
            }
            studio.app.presenter.scene.sprites.len()
        })
    };
    let wears = Regalia { staff: Staff::Frost, trail: Trail::Leaves, pose: VictoryPose::Ascend };
    couch.wait(4.0);
    assert!(sprites(&mut couch, "", Regalia::default()) < sprites(&mut couch, "career-match", wears));
    lose_on_purpose(&mut couch);
    couch.wait_for(ScreenName::Podium);
    couch.wait(8.0);
    assert!(sprites(&mut couch, "", Regalia::default()) < sprites(&mut couch, "career-podium", wears));

    let mut faults = Vec::new();
    couch.stack.go(Destination::Career, vec![couch.stack.cx.client.player(1)]);
    faults.extend(studio.faults("career-new", &mut couch.stack));
    let career = couch.stack.cx.user.careers.value.of("Wilhelmina W");
    (career.matches, career.wins, career.kills, career.foes) = (1234, 456, 7890, 123_456);
    (career.shots, career.shots_landed) = (900, 380);
    career.casts.extend([("ride_the_bolt", 90), ("meteor", 70), ("boomerang", 50)].map(|(key, n)| (key.into(), n)));
    career.note_siege(Level::Normal, BestSiege { waves: 21, out_of: 21 });
    [Deed::TripleKill, Deed::Revenge, Deed::NarrowEscape].into_iter().for_each(|deed| career.note_deed(deed));
    career.trials.insert("pincer".into(), TrialRecord::new(Medal::Gold, &[Vec2::ZERO; 9]));
    career.earn_feats();
    couch.choose(PAD, &["Player", "Staff", "Staff", "Trail", "Pose"]);
    assert_eq!(couch.live().name(0), "Wilhelmina W");
    faults.extend(studio.faults("career", &mut couch.stack));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
