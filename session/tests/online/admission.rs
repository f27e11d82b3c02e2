//! Who gets in, and what the rest are told.

use cinderlock_session::MatchSource;
use cinderlock_session::online::{Credentials, Ending, Pass, Refusal, Status};

use crate::party::{LAN_PASS, PASS, Party, bad_link, brawl, config, starting_with};

/// What a new machine with `pass` is told, within five seconds.
fn knock(party: &mut Party, pass: Option<Pass>) -> Status {
    let index = party.join_with(bad_link(), Credentials::new(pass, party.credentials().token));
    party.until(5.0, |party| party.guest(index).status() != Status::Joining);
    party.guest(index).status()
}

fn refused(refusal: Refusal) -> Status {
    Status::Ended(Ending::Refused(refusal))
}

#[test]
fn only_the_pass_gets_in_unless_the_game_is_listed_or_open() {
    let party = &mut Party::at_players(config(brawl(), 0, 1));
    for pass in [None, Some([9; 16]), Some(LAN_PASS)] {
        assert_eq!(knock(party, pass), refused(Refusal::Pass));
    }
    assert_eq!(knock(party, Some(PASS)), Status::Playing);
    party.machines[0].guest.set_listed(true);
    assert_eq!([knock(party, Some(LAN_PASS)), knock(party, None)], [Status::Playing, refused(Refusal::Pass)]);
    party.machines[0].guest.set_locked(true);
    assert_eq!(knock(party, Some(PASS)), refused(Refusal::Locked));

    let mut open = starting_with(2);
    open.is_open = true;
    assert_eq!(knock(&mut Party::at_server(config(brawl(), 0, 1), open), None), Status::Playing);
}

#[test]
fn the_thirteenth_player_watches_until_there_is_no_room_even_for_that() {
    let mut dedicated = starting_with(12);
    dedicated.spectators = 1;
    let party = &mut Party::at_server(config(brawl(), 0, 2), dedicated);
    party.join(12);
    party.start();
    let watcher = party.join(1);
    party.wait(3.0);
    let guest = party.guest(watcher);
    assert!(guest.status() == Status::Playing && (0..12).all(|seat| guest.slot_of(seat).is_none()));
    assert_eq!(knock(party, Some(PASS)), refused(Refusal::Full));
}

#[test]
fn a_latecomer_takes_a_bots_seat_in_a_full_match() {
    let party = &mut Party::at_server(config(brawl(), 11, 3), starting_with(1));
    party.join(1);
    party.start();
    let late = party.join(2);
    party.until(5.0, |party| party.guest(late).roster().iter().filter(|seat| seat.is_person()).count() == 3);
    assert_eq!(party.guest(late).roster().len(), 12);
}

#[test]
fn a_machine_that_is_removed_stays_out() {
    let party = &mut Party::at_players(config(brawl(), 1, 4));
    party.join(1);
    party.start();
    let member = party.guest(1).member();
    party.machines[0].guest.remove(member);
    party.until(2.0, |party| party.guest(1).status() == refused(Refusal::Removed) && party.guest(0).owner(0).is_none());
    let again = party.join_with(bad_link(), Credentials::new(Some(PASS), [1; 16]));
    party.until(5.0, |party| party.guest(again).status() == refused(Refusal::Removed));
}

#[test]
fn a_game_that_is_not_there_is_given_up_on() {
    let party = &mut Party::at_server(config(brawl(), 0, 5), starting_with(1));
    party.host.set_cut_off(true);
    assert_eq!(knock(party, Some(PASS)), Status::Ended(Ending::NoAnswer));
}
