use std::collections::BTreeSet;

use cinderlock_game::*;
use glam::{Vec2, vec2};

use crate::play::*;

#[test]
fn a_better_bot_wins_from_either_seat() {
    for (seed, levels) in (0..).zip([
        [Level::Hard, Level::Easy],
        [Level::Easy, Level::Hard],
        [Level::Normal, Level::Hard],
        [Level::Normal, Level::Easy],
    ]) {
        let winner = levels[play(Rules::party(), &levels, seed).winner().unwrap()];
        assert!(levels.iter().all(|level| *level as u8 <= winner as u8), "{levels:?}");
    }
}

#[test]
fn bots_cast_every_spell_and_even_easy_ones_land_blows() {
    let mut cast = BTreeSet::new();
    let mut easy_hits = 0;
    let levels = [Level::Easy, Level::Normal, Level::Hard].repeat(2);
    play_on(&mut World::new(on(first_party(), "all", Growth::Random), 6, 1), &levels, 1, |_, _, events| {
        for event in events {
            match *event {
                Event::CastBegin { spell, .. } => {
                    cast.insert(spell);
                }
                Event::Hit { by: Some(0), .. } => easy_hits += 1,
                _ => {}
            }
        }
        true
    });
    assert!(cast.into_iter().eq(Spell::ALL.iter().copied()) && easy_hits > 20);
}

/// In practice a bot has no target, so it moves only to save itself. Seat 0 is a person.
fn practice(stage: &str, seats: usize) -> World {
    let mut world = World::practice(on(Rules::classic(), stage, Growth::None), 1);
    for _ in 0..seats {
        world.join();
    }
    world
}

fn walk(world: &mut World, seat: usize, goal: Vec2, ticks: u32) {
    step_with_input(world, seat, |input| input.walk_to = Some(Point::new(goal)));
    wait(world, ticks);
}

#[test]
fn a_bot_dodges_a_far_shot_but_cannot_react_to_a_near_one() {
    let is_hit = |from_x: f32, level: Option<Level>| {
        let mut world = practice("marble-square", 2);
        walk(&mut world, 0, vec2(from_x, 0.0), 300);
        let mut bot = level.map(|level| Bot::new(level, 1, 1));
        let mut events = Vec::new();
        let mut input = Input::default();
        input.cast =
            Some(Cast::new(Spell::Fireball, Aim::At(Point::new(snapshot_of(&world).warlocks[1].position.truncate()))));
        for _ in 0..150 {
            let answer = bot.as_mut().map(|bot| bot.think(&world)).unwrap_or_default();
            step(&mut world, &[std::mem::take(&mut input), answer], &mut events);
        }
        events.iter().any(|event| matches!(event, Event::Hit { .. }))
    };
    assert_eq!(
        [is_hit(-600.0, None), is_hit(-600.0, Some(Level::Hard)), is_hit(0.0, Some(Level::Hard))],
        [true, false, true]
    );
}

#[test]
fn a_bot_walks_out_of_lava() {
    let mut world = practice("marble-square", 1);
    walk(&mut world, 0, vec2(-1600.0, 0.0), 700);
    assert!(snapshot_of(&world).warlocks[0].in_lava);
    play_on(&mut world, &[Level::Easy], 1, |world, _, _| world.tick() < 1050);
    assert!(!snapshot_of(&world).warlocks[0].in_lava);
}

#[test]
fn a_bot_crosses_the_archipelago_by_its_bridges_to_reach_someone_who_stands_still() {
    for seed in 0..6 {
        let mut world = World::new(on(Rules::classic(), "archipelago", Growth::None), 2, seed);
        let mut burns = 0;
        let mut reached = false;
        play_on(&mut world, &[Level::Normal], seed, |world, _, events| {
            burns += events.iter().filter(|event| **event == Event::Burn { warlock: 0 }).count();
            reached = events.iter().any(|event| matches!(event, Event::Hit { warlock: 1, .. }));
            !reached && world.tick() < 4000
        });
        assert_eq!((reached, burns), (true, 0), "seed {seed}");
    }
}

#[test]
fn bots_spend_their_gold_and_buy_a_way_out_of_the_lava_first() {
    let mut world = World::new(Rules::classic(), 4, 1);
    play_on(&mut world, &[Level::Hard; 4], 1, |_, _, events| !events.contains(&Event::RoundBegin { round: 1 }));
    assert!(world.tick() < 500 && snapshot_of(&world).kits.iter().all(|kit| kit.spell(Slot::Travel).is_some()));
    play_on(&mut world, &[Level::Hard; 4], 1, |_, _, events| !events.contains(&Event::RoundBegin { round: 11 }));
    let kits = snapshot_of(&world).kits;
    assert!(kits.iter().all(|kit| kit.gold < 8 && kit.spell(Slot::KnockOut).is_some()), "{kits:?}");
    assert!(kits.iter().any(|kit| !kit.items.is_empty()), "{kits:?}");
}
