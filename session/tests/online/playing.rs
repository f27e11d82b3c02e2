//! A match in which nothing goes wrong but the link.

use cinderlock_game::sim::{Cast, Event, Input, Playback};
use cinderlock_game::{Aim, Bearing, GameMode, Growth, Options, Phase, Rules};
use cinderlock_session::online::{Player, ServerEvent};
use cinderlock_session::{Controller, Emote, MatchSource, Seat};
use glam::Vec2;

use crate::party::{Party, brawl, config, starting_with};
use crate::recording_of;

fn brawl_of(guests: usize, seed: u64) -> Party {
    let mut party = Party::at_server(config(brawl(), 0, seed), starting_with(guests));
    for _ in 0..guests {
        party.join(1);
    }
    party.start();
    party
}

#[test]
fn twelve_machines_end_with_the_servers_hash_and_within_their_budgets() {
    let mut party = brawl_of(12, 1);
    let outcome = party.finish();
    let is_servers = |event: &ServerEvent| matches!(event, ServerEvent::MatchEnded(own, _) if *own == outcome);
    assert!(party.network.take_events().iter().any(is_servers));
    for stats in party.running().map(|guest| guest.stats()) {
        assert!(
            stats.desyncs == 0 && stats.lost_casts == 0 && stats.casts > 0 && stats.late_inputs < 0.005,
            "{stats:?}"
        );
        assert!(stats.kbit_down < 128.0 && stats.kbit_up < 64.0 && (stats.ping_ms - 150.0).abs() < 10.0, "{stats:?}");
    }
}

#[test]
fn a_draft_a_shop_and_a_siege_are_played_by_couches_of_two() {
    for (rules, growth) in
        [(Rules::party(), Growth::Draft), (Rules::party(), Growth::Shop), (Rules::siege(), Growth::Shop)]
    {
        let mut options = Options::default();
        (options.growth, options.rounds) = (Some(growth), Some(1));
        let mut party = Party::at_server(config(rules.with(&options).unwrap(), 0, 2), starting_with(4));
        party.join(2);
        party.join(2);
        party.start();
        party.finish();
        for machine in &party.machines {
            let has_acquired =
                |seat| machine.events.iter().any(|(_, event)| *event == Event::Acquired { warlock: seat });
            assert!((0..4).all(has_acquired), "{growth:?}");
            assert_eq!((machine.guest.stats().desyncs, machine.guest.stats().lost_casts), (0, 0));
        }
    }
}

#[test]
fn each_mode_ends_alike_for_everyone_on_a_stage_that_moves_and_its_recording_verifies() {
    let stages = ["gearworks", "drift", "gates", "tideline", "crevasse", "tempest"];
    for (&mode, stage) in GameMode::ALL.iter().zip(stages) {
        let mut options = Options::default();
        (options.mode, options.stage) = (Some(mode), Some(stage.into()));
        let mut party = Party::at_server(config(brawl().with(&options).unwrap(), 1, 5), starting_with(3));
        party.join(2);
        party.join(1);
        party.start();
        let outcome = party.finish();
        assert!(party.running().all(|guest| guest.stats().desyncs == 0 && guest.rules().mode() == mode), "{mode:?}");
        let recording = recording_of(&party.machines[0].transcripts[0], &outcome);
        assert_eq!(recording.verify().differs_at, None, "{mode:?}");
    }
}

#[test]
fn ones_own_cast_is_shown_in_the_frame_that_orders_it_and_never_again() {
    let mut party = brawl_of(2, 3);
    party.machines.iter_mut().for_each(|machine| machine.hands = Some(Input::default()));
    party.wait(4.0);
    let guest = party.guest(0);
    let seat = (0..2).find(|&seat| guest.slot_of(seat).is_some()).unwrap();
    let ahead = Bearing::new(Vec2::from_angle(guest.snapshot().warlocks[seat].heading)).unwrap();
    let spell = guest.rules().find("fireball").unwrap();
    party.machines[0].hands.as_mut().unwrap().cast = Some(Cast::new(spell, Aim::Along(ahead)));
    party.machines[1].hands = None;

    let begins = |party: &Party, index: usize| {
        party.machines[index]
            .events
            .iter()
            .filter(|(_, event)| *event == Event::CastBegin { warlock: seat, spell })
            .count()
    };
    let before = [0, 1].map(|index| begins(&party, index));
    party.frame(&mut |_, _, _| {});
    assert_eq!(begins(&party, 0), before[0] + 1);
    party.wait(1.0);
    assert_eq!([0, 1].map(|index| begins(&party, index)), before.map(|count| count + 1));
}

#[test]
fn deaths_and_scores_are_shown_only_once_they_are_confirmed() {
    let mut party = brawl_of(6, 4);
    let mut deaths = 0;
    while party.guest(0).outcome().is_none() {
        party.frame(&mut |index, guest, shown| {
            let mut confirmed = shown.clone();
            confirmed.capture(guest.confirmed_world(), &[]);
            assert_eq!(shown.scores, confirmed.scores);
            assert!(
                shown
                    .warlocks
                    .iter()
                    .map(|warlock| warlock.alive)
                    .eq(confirmed.warlocks.iter().map(|warlock| warlock.alive))
            );
            deaths += shown.events.iter().filter(|event| index == 0 && matches!(event, Event::Death { .. })).count();
        });
    }
    let outcome = party.finish();
    let recording = recording_of(&party.machines[0].transcripts[0], &outcome);
    let (mut playback, mut recorded) = (Playback::new(&recording), 0);
    while playback.advance(&recording) {
        recorded += playback.snapshot().events.iter().filter(|event| matches!(event, Event::Death { .. })).count();
    }
    assert!(deaths == recorded && deaths >= 5, "{deaths} and {recorded}");
}

#[test]
fn a_rival_who_turns_about_glides_to_where_they_are() {
    let mut party = brawl_of(2, 5);
    party.machines.iter_mut().for_each(|machine| machine.hands = Some(Input::default()));
    party.wait(4.0);
    let seat = (0..2).find(|&seat| party.guest(1).slot_of(seat).is_some()).unwrap();
    let (mut last, mut longest) = (party.guest(0).snapshot().warlocks[seat].position, 0.0_f32);
    for frame in 0..300 {
        let direction = if frame / 50 % 2 == 0 { Vec2::X } else { -Vec2::X };
        party.machines[1].hands.as_mut().unwrap().stick = Bearing::new(direction);
        party.frame(&mut |index, _, shown| {
            if index == 0 {
                longest = longest.max(std::mem::replace(&mut last, shown.warlocks[seat].position).distance(last));
            }
        });
    }
    // The guess is wrong by 50 units or more each time.
    assert!((3.0..15.0).contains(&longest), "{longest}");
}

#[test]
fn a_missile_keeps_its_number_through_corrections_and_a_rivals_leaves_the_hand() {
    let mut party = brawl_of(8, 6);
    let fireball = party.guest(0).rules().find("fireball").unwrap();
    let (mut launches, mut distances) = (std::collections::BTreeMap::new(), Vec::new());
    for _ in 0..1200 {
        party.frame(&mut |index, guest, shown| {
            for missile in shown.missiles.iter().filter(|_| index == 0) {
                let known = launches.insert(missile.id, (missile.spell, missile.launched));
                assert!(
                    known.is_none_or(|(spell, tick)| spell == missile.spell && tick.abs_diff(missile.launched) <= 30)
                );
                if known.is_none() && missile.spell == fireball && guest.slot_of(missile.owner).is_none() {
                    distances
                        .push(missile.position.truncate().distance(shown.warlocks[missile.owner].position.truncate()));
                }
            }
        });
    }
    distances.sort_by(f32::total_cmp);
    // It has flown 200 units by the time that it is heard of.
    assert!(distances.len() > 5 && distances[distances.len() / 2] < 100.0, "{distances:?}");
}

#[test]
fn the_host_starts_a_countdown_and_everyone_being_ready_ends_it() {
    let mut party = Party::at_players(config(brawl(), 1, 7));
    let other = party.join_with(crate::party::bad_link(), party.credentials());
    let sit = |party: &mut Party, index: usize, ready| {
        let mut seat = Seat::new(Controller::Person, "Player 1");
        seat.ready = ready;
        party.machines[index].guest.set_couch(&[Player::new(0, seat)]);
    };
    party.wait(1.0);
    sit(&mut party, 0, false);
    sit(&mut party, other, true);
    party.wait(2.0);
    let names: Vec<&str> = party.guest(other).roster().iter().map(|seat| &*seat.name).collect();
    assert_eq!((&names[..2], party.guest(0).countdown()), (&["Player 1", "Player 2"][..], None));
    assert!(names.len() == 3 && party.guest(other).roster()[2].rival().is_some());

    sit(&mut party, other, false);
    party.wait(1.0);
    sit(&mut party, 0, true);
    party.wait(2.0);
    assert!(party.guest(other).countdown().is_some_and(|left| (7.5..8.5).contains(&left)));
    party.machines[other].guest.set_couch(&[]);
    party.wait(1.0);
    assert!(party.guest(other).is_in_match(), "all who are left are ready");
    party.machines[0].guest.open_lobby();
    party.wait(1.0);
    sit(&mut party, other, false);
    party.wait(1.0);
    sit(&mut party, 0, true);
    party.wait(3.0);
    party.join(1);
    party.wait(2.0);
    assert!(party.guest(other).countdown().is_some_and(|left| left < 5.5), "a newcomer does not begin it again");
    sit(&mut party, other, true);
    party.until(1.5, |party| party.running().all(|guest| guest.is_in_match()));
}

#[test]
fn a_rematch_follows_the_podium_and_an_emote_reaches_the_others_and_the_recording() {
    let mut party = Party::at_players(config(brawl(), 2, 8));
    party.join(1);
    party.start();
    party.wait(1.0);
    party.machines[1].guest.emote(0, Emote::Oops);
    party.until(1.0, |party| party.guest(0).roster()[0].emote == Some(Emote::Oops));
    party.until(2.5, |party| party.guest(0).roster()[0].emote.is_none());
    let outcome = party.finish();
    let recording = recording_of(&party.machines[1].transcripts[0], &outcome);
    let mut replay = cinderlock_session::Replay::new(recording);
    replay.seek(250);
    assert_eq!(replay.roster()[0].emote, Some(Emote::Oops));

    party.wait(3.0);
    assert!(matches!(party.guest(1).snapshot().progress.phase, Phase::MatchOver { .. }));
    party.machines[1].guest.start_match();
    party.wait(1.0);
    assert!(party.guest(1).outcome().is_some(), "only the host gives orders");
    party.machines[0].guest.start_match();
    party.until(1.5, |party| party.running().all(|guest| guest.outcome().is_none() && guest.is_in_match()));
    assert_ne!(party.finish(), outcome);
}
