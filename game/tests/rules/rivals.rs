//! Bots with character.

use std::collections::BTreeSet;

use cinderlock_game::sim::{self, Event};
use cinderlock_game::{Bot, Level, MAX_SEATS, Rival, Rules, Slot, World};

use crate::bout::{Bout, party_with};
use crate::play::{capture, first_party, play};

/// A match of a rival against three bots with no character. `watch` sees the world after each tick.
fn play_as(name: &str, rules: &Rules, seed: u64, mut watch: impl FnMut(&World, &[Event])) -> World {
    let mut world = World::new(rules.clone(), 4, seed);
    let mut bots = [0, 1, 2, 3].map(|seat| Bot::new(Level::Normal, seat, seed));
    bots[0] = bots[0].clone().playing_as(Rival::named(name).unwrap());
    while !world.is_over() {
        let (inputs, mut events) = (bots.each_mut().map(|bot| bot.decide(&world)), Vec::new());
        sim::step(&mut world, &inputs, &mut events);
        watch(&world, &events);
    }
    world
}

#[test]
fn there_is_a_rival_for_every_seat_each_with_its_own_name_and_look_and_with_tastes_that_exist() {
    let (rivals, rules) = (Rival::all(), Rules::party());
    assert_eq!(BTreeSet::from_iter(rivals.iter().map(|rival| &rival.name)).len(), MAX_SEATS);
    assert_eq!(BTreeSet::from_iter(rivals.iter().map(|rival| rival.colour)), (0..MAX_SEATS as u8).collect());
    for rival in rivals {
        assert!(rival.schools.iter().all(|liked| rules.schools().any(|school| school == liked)));
        assert!(rules.stages().any(|stage| stage == rival.stage));
    }
}

#[test]
fn the_brawler_shoots_from_nearer_than_the_sniper() {
    let rules = party_with("match = { stage = 'marble-square', growth = 'none', pickups = false }");
    let [brawler, sniper] = ["Ember", "Flint"].map(|name| {
        let mut distances = Vec::new();
        play_as(name, &rules, 1, |world, events| {
            if events.iter().any(|event| matches!(event, Event::CastBegin { warlock: 0, .. })) {
                let warlocks = capture(world).warlocks;
                let others = warlocks[1..].iter().filter(|other| other.alive);
                distances.extend(others.map(|other| other.position.distance(warlocks[0].position) as u32).min());
            }
        });
        distances.iter().sum::<u32>() / distances.len() as u32
    });
    assert!(brawler + 30 < sniper, "{brawler} {sniper}");
}

#[test]
fn a_rival_buys_from_its_own_schools() {
    let rules = party_with("match = { growth = 'shop', schools = 0 }\nrounds.count = 3");
    let kit = &capture(&play_as("Scoria", &rules, 1, |_, _| {})).kits[0];
    let schools = Vec::from_iter(Slot::COLUMNS.iter().filter_map(|&slot| rules.school(kit.spell(slot)?.spell)));
    assert!(schools.len() >= 2 && schools.iter().all(|school| ["frost", "wind"].contains(school)), "{schools:?}");
}

#[test]
fn under_the_first_releases_rules_a_rival_is_only_a_name() {
    let plain = play(first_party(), &[Level::Normal; 4], 1);
    assert_eq!(play_as("Brand", &first_party(), 1, |_, _| {}).hash(), plain.hash());
}

#[test]
fn each_level_wins_more_duels_than_the_one_below() {
    for pair in Level::ALL.windows(2) {
        let rounds = |seed| {
            let world = play(Rules::party(), pair, seed);
            i64::from(world.scores()[1].rounds) - i64::from(world.scores()[0].rounds)
        };
        assert!((0..12).map(rounds).sum::<i64>() > 0, "{pair:?}");
    }
}

#[test]
fn with_teamwork_the_bots_of_a_siege_keep_further_apart() {
    let [alone, together] = [false, true].map(|teamwork| {
        let rules = Rules::parse(&format!("extends = 'siege'\nrounds.count = 3\nbots.teamwork = {teamwork}")).unwrap();
        let (mut huddled, mut ticks) = (0, 0);
        Bout::of_bots(rules, &[0; 4], 1).finish(|now| {
            let is_close = |other: &_| now.warlocks[0].position.distance(*other) < 150.0;
            huddled += u32::from(now.warlocks[1..].iter().any(|other| is_close(&other.position)));
            ticks += 1;
        });
        100 * huddled / ticks
    });
    assert!(together * 3 < alone * 2, "{together}% against {alone}%");
}
