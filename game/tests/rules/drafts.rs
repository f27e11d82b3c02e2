//! The draft in which all choose at once. `growth.rs` has the one by turns.

use std::collections::BTreeSet;

use cinderlock_game::sim::{Choice, Command, Input, Offer, Snapshot, step, step_with};
use cinderlock_game::{Level, Phase, Rules, Slot, World};

use crate::play::{capture, play_on, wait};

fn pick(world: &mut World, picks: &[(usize, u8)]) {
    let mut inputs = vec![Input::default(); world.seats()];
    for &(seat, card) in picks {
        inputs[seat].choice = Some(Choice::Card(card));
    }
    step(world, &inputs, &mut Vec::new());
}

fn holders(world: &World) -> Vec<Option<usize>> {
    capture(world).draft.cards.iter().map(|card| card.taken_by).collect()
}

/// A draft of two, with the seat that is behind and the one that is ahead.
fn duel() -> (World, usize, usize) {
    let world = World::new(Rules::party(), 2, 1);
    let behind = usize::from(capture(&world).draft.is_behind(1, 0));
    (world, behind, 1 - behind)
}

#[test]
fn the_one_behind_gets_a_card_that_two_want_and_the_other_chooses_again() {
    for is_same_tick in [true, false] {
        let (mut world, behind, ahead) = duel();
        if !is_same_tick {
            pick(&mut world, &[(ahead, 0)]);
        }
        pick(&mut world, &[(ahead, 0), (behind, 0)]);
        assert_eq!(holders(&world), [Some(behind), None, None]);
        assert_eq!(Vec::from_iter(capture(&world).draft.queue.iter().map(|turn| turn.seat)), [ahead]);
        pick(&mut world, &[(ahead, 2)]);
        let cards = capture(&world).draft.cards;
        wait(&mut world, 100);
        let seen = capture(&world);
        assert_eq!(seen.progress.phase, Phase::Fighting);
        for (seat, card) in [(behind, cards[0]), (ahead, cards[2])] {
            assert_eq!(seen.kits[seat].spell(Slot::KnockOut).map(Offer::Spell), Some(card.offer));
        }
    }
}

#[test]
fn a_holder_may_change_its_card_and_is_safe_once_it_could_not_choose_again() {
    let (mut world, behind, ahead) = duel();
    pick(&mut world, &[(ahead, 0)]);
    pick(&mut world, &[(ahead, 1)]);
    wait(&mut world, 760);
    pick(&mut world, &[(behind, 1)]);
    assert_eq!(holders(&world), [None, Some(ahead), None]);
}

#[test]
fn twelve_who_never_pick_each_have_a_card_after_ten_seconds() {
    let mut world = World::new(Rules::party(), 12, 1);
    wait(&mut world, 999);
    assert_eq!(world.phase(), Phase::Draft);
    wait(&mut world, 1);
    let has_a_card = |kit: &cinderlock_game::sim::Kit| Slot::COLUMNS.iter().any(|&slot| kit.spell(slot).is_some());
    assert!(world.phase() == Phase::Fighting && capture(&world).kits.iter().all(has_a_card));
}

#[test]
fn a_seat_that_leaves_frees_its_card_and_is_not_waited_for() {
    let mut world = World::new(Rules::party(), 3, 1);
    pick(&mut world, &[(0, 0), (1, 1)]);
    step_with(&mut world, &[Command::Leave { seat: 0 }, Command::Leave { seat: 2 }], &[], &mut Vec::new());
    assert_eq!(holders(&world), [None, Some(1), None, None]);
    wait(&mut world, 100);
    assert_ne!(world.phase(), Phase::Draft);
}

fn drafts_of_a_match(seats: usize) -> Vec<Snapshot> {
    let mut world = World::new(Rules::party(), seats, 2);
    let mut drafts = vec![capture(&world)];
    play_on(&mut world, &vec![Level::Normal; seats], 2, |world, _, _| {
        if world.phase() == Phase::Draft && drafts.len() == world.round_lengths().len() {
            drafts.push(capture(world));
        }
        true
    });
    drafts
}

#[test]
fn no_two_cards_are_alike_and_each_is_a_gain_for_everyone() {
    let rules = Rules::party();
    for seen in [2, 4, 12].into_iter().flat_map(drafts_of_a_match) {
        let spell = |offer| if let Offer::Spell(known) = offer { known.spell } else { panic!("{offer:?}") };
        let spells = BTreeSet::from_iter(seen.draft.cards.iter().map(|card| spell(card.offer)));
        assert_eq!(spells.len(), seen.kits.len() + 1);
        for (card, kit) in seen.draft.cards.iter().flat_map(|card| seen.kits.iter().map(move |kit| (card, kit))) {
            let old = kit.spell(rules.spell(spell(card.offer)).slot());
            assert!(rules.gain(kit, card.offer).unwrap().level > old.map_or(0, |known| known.level));
        }
    }
}
