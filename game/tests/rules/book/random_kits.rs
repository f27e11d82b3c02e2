//! Bots with kits from all the schools leave the world sound.

use std::collections::BTreeSet;

use cinderlock_game::sim::{self, Event};
use cinderlock_game::{Bot, Growth, Level, Options, Rules, SpellId, World};

use crate::play::{AN_HOUR, snapshot_of};
use crate::validation::assert_valid;

/// Plays a round to its end beside a twin that is saved and loaded again and again, and notes what is cast.
fn play_a_round(rules: Rules, mut options: Options, radius: f32, seed: u64, cast: &mut BTreeSet<SpellId>) {
    const TICKS_PER_SAVE: u32 = 499;
    (options.growth, options.schools) = (Some(Growth::Random), Some(0));
    let mut world = World::new(rules.with(&options).unwrap(), 12, seed);
    let mut bots = Vec::from_iter((0..world.seats()).map(|seat| Bot::new(Level::Hard, seat, seed)));
    let mut twin = world.clone();
    let mut events = Vec::new();
    while world.round_lengths().is_empty() && !world.is_over() {
        assert!(world.tick() < AN_HOUR / 12, "seed {seed}: the round does not end");
        let inputs = Vec::from_iter(bots.iter_mut().map(|bot| bot.decide(&world)));
        sim::step(&mut world, &inputs, &mut events);
        sim::step(&mut twin, &inputs, &mut Vec::new());
        assert_valid(&snapshot_of(&world), radius);
        if world.tick().is_multiple_of(TICKS_PER_SAVE) {
            twin = World::load_state(world.rules().clone(), &twin.save_state()).unwrap();
        }
    }
    assert_eq!(World::load(&twin.save()).unwrap().hash(), world.hash(), "seed {seed}");
    cast.extend(
        events.iter().filter_map(|event| if let Event::CastBegin { spell, .. } = event { Some(*spell) } else { None }),
    );
}

fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("SEEDS").map_or(usual, |count| count.parse().unwrap())
}

#[test]
fn twelve_bots_cast_every_spell_end_every_round_and_play_on_alike_from_a_save() {
    let mut cast = BTreeSet::new();
    for seed in seeds(25) {
        let mut options = Options::default();
        options.stage = Rules::party().stages().nth(seed as usize % 14).map(String::from);
        play_a_round(Rules::party(), options, 37.0, seed, &mut cast);
    }
    assert_eq!(cast, Rules::party().spells().collect());
}

#[test]
fn no_kit_takes_a_warlock_into_a_halls_wall() {
    for seed in seeds(24) {
        let mut options = Options::default();
        options.wave = Some(1 + seed as u32 % 21);
        play_a_round(Rules::siege(), options, 30.0, seed, &mut BTreeSet::new());
    }
}
