//! Machines that come late, drop out, lose their host or go wrong.

use cinderlock_game::sim::Input;
use cinderlock_game::{Bearing, Rules};
use cinderlock_session::online::{Credentials, Ending, Guest, Refusal, SharedFile, Status};
use cinderlock_session::{Controller, MatchSource};
use glam::Vec2;

use crate::party::{PASS, Party, bad_link, brawl, config, starting_with};
use crate::recording_of;

/// A match of a hosting player and `guests`, five seconds in.
fn under_way(guests: usize, seed: u64) -> Party {
    let mut party = Party::at_players(config(brawl(), 4, seed));
    party.machines[0].guest.set_couch(&[]);
    for _ in 0..guests {
        let index = party.join_with(bad_link(), party.credentials());
        party.until(5.0, |party| party.guest(index).status() == Status::Playing);
    }
    (0..=guests).for_each(|index| party.seat_bots(index, 1));
    party.start();
    party.wait(5.0);
    party
}

/// Returns the index of the machine that it has become, on which one seat is playing.
fn restart_machine_1(party: &mut Party) -> usize {
    party.kill(1);
    party.wait(4.0);
    let mut credentials = party.credentials();
    credentials.token = [1; 16];
    let again = party.join_with(bad_link(), credentials);
    party.seat_bots(again, 1);
    party.until(3.0, |party| party.is_playing(again));
    again
}

fn seat_of(guest: &Guest) -> usize {
    (0..guest.roster().len()).find(|&seat| guest.slot_of(seat).is_some()).unwrap()
}

fn are_together(party: &Party, machines: &[usize]) -> bool {
    let hosts = machines.iter().filter(|&&index| party.guest(index).is_host()).count();
    let host = party.guest(machines[0]).room().host;
    hosts == 1 && machines.iter().all(|&index| party.is_playing(index) && party.guest(index).room().host == host)
}

#[test]
fn one_who_joins_a_running_siege_plays_within_five_seconds_and_gets_the_whole_recording() {
    let mut options = cinderlock_game::Options::default();
    options.rounds = Some(1);
    let mut party = Party::at_server(config(Rules::siege().with(&options).unwrap(), 1, 1), starting_with(1));
    party.join(1);
    party.start();
    party.wait(25.0);
    let late = party.join(1);
    party.until(5.0, |party| party.is_playing(late));
    let outcome = party.finish();
    recording_of(&party.machines[late].transcripts[0], &outcome);
}

#[test]
fn a_bot_minds_the_seat_through_an_outage_of_any_length() {
    // The first in line takes over meanwhile, and the last only does in a long one.
    for (seed, (away, seconds)) in (0..).zip([(3, 1.0), (3, 3.0), (3, 20.0), (1, 1.8), (1, 2.6), (1, 20.0)]) {
        let mut party = under_way(3, seed);
        let seat = seat_of(party.guest(away));
        party.machines[away].wire.set_cut_off(true);
        party.wait(seconds);
        assert_eq!(party.guest(0).roster()[seat].controller == Controller::StandIn, seconds > 2.5);
        party.machines[away].wire.set_cut_off(false);
        party.until(3.0, |party| are_together(party, &[0, 1, 2, 3]) && party.guest(0).roster()[seat].is_person());
        assert!(party.guest(0).is_host() && seat_of(party.guest(away)) == seat);
        let outcome = party.finish();
        recording_of(party.machines[away].transcripts.last().unwrap(), &outcome);
    }
}

#[test]
fn a_machine_that_is_restarted_gets_its_seat_back_even_in_a_locked_game() {
    let mut party = under_way(2, 1);
    let seat = seat_of(party.guest(1));
    party.machines[0].guest.set_locked(true);
    let again = restart_machine_1(&mut party);
    assert_eq!(seat_of(party.guest(again)), seat);
}

#[test]
fn when_the_host_dies_or_leaves_another_takes_over_and_everyone_keeps_the_recording() {
    for seed in 0..4 {
        let mut party = under_way(3, seed);
        if seed % 2 == 0 {
            party.kill(0)
        } else {
            party.machines[0].guest.leave()
        }
        party.until(5.0, |party| are_together(party, &[1, 2, 3]));
        party.wait(2.0);
        assert_eq!(party.guest(3).roster()[seat_of(party.guest(0))].controller, Controller::StandIn);
        let outcome = party.finish();
        for machine in &party.machines[1..] {
            recording_of(&machine.transcripts[0], &outcome);
        }
    }
}

#[test]
fn the_match_outlives_the_host_and_its_heir_together_and_then_the_next() {
    let mut party = under_way(4, 5);
    party.kill(0);
    party.kill(1);
    party.until(6.5, |party| are_together(party, &[2, 3, 4]));
    party.wait(3.0);
    party.kill(2);
    party.until(5.0, |party| are_together(party, &[3, 4]));
    party.finish();
}

#[test]
fn a_host_that_was_cut_off_comes_back_as_a_guest_unless_it_has_only_one() {
    for (guests, is_still_host) in [(3, false), (1, true)] {
        let mut party = under_way(guests, 6);
        let (everyone, seat) = (Vec::from_iter(0..=guests), seat_of(party.guest(0)));
        party.host.set_cut_off(true);
        party.wait(8.0);
        party.host.set_cut_off(false);
        party.until(3.0, |party| are_together(party, &everyone));
        assert_eq!((party.guest(0).is_host(), seat_of(party.guest(0))), (is_still_host, seat));
        party.finish();
    }
}

#[test]
fn a_server_that_is_stopped_hands_over_a_match_and_ends_a_lobby() {
    for players in [2, 3] {
        let mut party = Party::at_server(config(brawl(), 2, 7), starting_with(players));
        party.join(1);
        party.join(1);
        party.wait(5.0);
        party.host.stop_server();
        if players == 2 {
            party.until(3.0, |party| are_together(party, &[0, 1]));
            party.finish();
        } else {
            party.until(1.5, |party| (0..2).all(|index| party.guest(index).status() == Status::Ended(Ending::Stopped)));
        }
    }
}

#[test]
fn a_planted_desync_is_found_and_mended_within_three_seconds() {
    let mut party = under_way(2, 8);
    party.machines[2].guest.plant_desync();
    party.until(3.0, |party| party.guest(2).stats().desyncs == 1 && !party.guest(2).snapshot().has_left(0));
    let outcome = party.finish();
    assert_eq!([0, 1, 2].map(|index| party.guest(index).stats().desyncs), [0, 0, 1]);
    recording_of(&party.machines[2].transcripts[0], &outcome);
}

#[test]
fn a_hosts_window_that_stalls_holds_nobody_up() {
    let mut party = under_way(1, 9);
    party.machines[0].is_frozen = true;
    let tick = party.guest(1).snapshot().tick;
    party.wait(20.0);
    assert!(party.guest(1).snapshot().tick.abs_diff(tick + 2000) < 10 && !party.guest(1).is_host());
    party.machines[0].is_frozen = false;
    party.until(1.5, |party| party.is_playing(0) && party.guest(0).snapshot().tick > tick + 2000);
    party.finish();
}

#[test]
fn a_guest_can_walk_at_once_under_a_host_whose_clock_is_earlier() {
    let mut party = Party::at_server(config(brawl(), 0, 10), starting_with(2));
    party.join(1);
    party.wait(60.0);
    party.machines[0].wire.set_cut_off(true);
    party.wait(20.0);
    party.machines[0].wire.set_cut_off(false);
    party.until(3.0, |party| !party.guest(0).is_host() && party.guest(0).status() == Status::Playing);
    let mut hands = Input::default();
    hands.stick = Bearing::new(Vec2::X);
    party.machines[0].hands = Some(hands);
    party.wait(0.5);
    let east = |party: &Party| party.guest(0).snapshot().warlocks[0].position.x;
    let from = east(&party);
    party.until(2.0, |party| east(party) > from + 100.0);
}

#[test]
fn one_who_is_removed_while_cut_off_is_told_so_and_keeps_no_game_of_its_own() {
    let mut party = under_way(2, 11);
    let member = party.guest(1).member();
    party.machines[1].wire.set_cut_off(true);
    party.until(5.0, |party| party.guest(1).is_host());
    party.machines[0].guest.remove(member);
    party.wait(1.0);
    party.machines[1].wire.set_cut_off(false);
    party.until(3.0, |party| party.guest(1).status() == Status::Ended(Ending::Refused(Refusal::Removed)));
}

#[test]
fn a_game_joins_up_again_though_its_host_went_while_the_heir_was_cut_off() {
    let mut party = under_way(3, 12);
    party.machines[1].wire.set_cut_off(true);
    party.wait(17.0);
    party.machines[0].guest.leave();
    party.until(3.0, |party| are_together(party, &[2, 3]));
    party.machines[1].wire.set_cut_off(false);
    party.until(4.0, |party| are_together(party, &[1, 2, 3]));
    assert!(party.guest(2).is_host());
}

#[test]
fn a_couch_that_is_restarted_keeps_the_seat_of_one_who_comes_back_later() {
    let mut party = Party::at_server(config(brawl(), 2, 13), starting_with(3));
    party.join(1);
    party.join(2);
    party.start();
    party.wait(1.0);
    let slots = |guest: &Guest| Vec::from_iter((0..3).map(|seat| guest.slot_of(seat)));
    let before = slots(party.guest(1));
    let again = restart_machine_1(&mut party);
    let stranger = party.join(1);
    party.until(3.0, |party| party.is_playing(stranger));
    assert_eq!(slots(party.guest(again)), before);
}

#[test]
fn a_second_window_at_a_stalled_host_is_a_guest_of_its_own() {
    let mut party = under_way(1, 14);
    party.machines[0].is_frozen = true;
    party.wait(3.0);
    let second = party.join_with(bad_link(), Credentials::new(Some(PASS), [0xff; 16]));
    party.until(3.0, |party| party.guest(second).status() == Status::Playing);
    assert_ne!(party.guest(second).member(), party.guest(0).member());
}

#[test]
fn an_heir_that_has_seen_many_files_announces_only_those_in_use() {
    for seed in 0..10 {
        let mut party = under_way(1, seed);
        (0..40).for_each(|byte| party.machines[1].guest.share(SharedFile::new(vec![byte])));
        party.wait(0.02 * seed as f64);
        party.machines[0].guest.leave();
        party.wait(2.0);
        assert!(are_together(&party, &[1]));
    }
}
