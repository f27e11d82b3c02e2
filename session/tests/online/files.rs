//! Packs and models on their way.

use cinderlock_session::online::{Player, SharedFile};
use cinderlock_session::{Controller, MatchSource, Seat};

use crate::party::{Party, bad_link, brawl, config};

fn file(bytes: usize) -> SharedFile {
    let mut rng = fastrand::Rng::with_seed(bytes as u64);
    SharedFile::new(std::iter::repeat_with(|| rng.u8(..)).take(bytes).collect())
}

#[test]
fn a_pack_and_a_guests_model_reach_those_who_ask_while_the_match_goes_on() {
    let (pack, model) = (file(300_000), file(16_384));
    let mut config = config(brawl(), 2, 1);
    (config.set_up.packs, config.files) = (vec![pack.reference()], vec![pack.clone()]);
    let mut party = Party::at_players(config);
    let [asking, refusing] = [(); 2].map(|()| party.join(1));
    let wearer = party.join_with(bad_link(), party.credentials());
    party.wait(2.0);
    party.start();

    let mut player = Player::new(0, Seat::new(Controller::Person, "Ann"));
    player.model = Some(model.reference());
    party.machines[wearer].guest.share(model.clone());
    party.machines[wearer].guest.set_couch(&[player]);
    party.until(2.0, |party| party.guest(asking).roster().iter().any(|seat| seat.name == "Ann"));
    let guest = &mut party.machines[asking].guest;
    let worn = (0..12).filter_map(|seat| guest.owner(seat)?.model);
    guest.fetch(guest.room().set_up.packs.iter().copied().chain(worn).collect());
    party.until(10.0, |party| party.machines[asking].files.len() == 2);

    let contents: Vec<&[u8]> = party.machines[asking].files.iter().map(SharedFile::contents).collect();
    assert!(contents == [pack.contents(), model.contents()] && party.machines[refusing].files.is_empty());
    assert!(party.guest(asking).stats().late_inputs < 0.01);
}

#[test]
fn new_rules_reach_everyone_in_the_lobby() {
    let mut party = Party::at_players(config(brawl(), 1, 2));
    party.join(0);
    party.wait(2.0);
    let (rules, set_up) = (cinderlock_game::Rules::classic(), party.guest(0).room().set_up.clone());
    party.machines[0].guest.set_up(&rules, set_up);
    party.until(2.0, |party| party.running().all(|guest| guest.rules().hash() == rules.hash()));
}
