//! Seeded bot matches whose outcomes are known, so that neither a change of code nor another machine can alter the
//! simulation unnoticed. `scripts/determinism` runs these tests on aarch64 too.
//!
//! `results.txt` was taken from release 0.1.0, and holds only what players can see of matches by its rule files.
//! `hashes.txt` and `siege.save` also depend on the layout of a [`World`]. When that changes, raise
//! [`SIMULATION_VERSION`] and renew them by running these tests with `BLESS=1`. A hash covers the rules, so a new
//! value in a built-in rule file renews `hashes.txt` too, but needs no new version.

mod digest;

use std::fmt::Write;

use cinderlock_game::{Bot, Growth, Level, Options, Rules, SIMULATION_VERSION, Snapshot, World, step};

use crate::digest::Digest;

struct Match {
    rules: &'static str,
    growth: Growth,
    seats: usize,
    teams: u8,
    /// In a siege, the first wave.
    first_round: u32,
    last_round: u32,
    /// The ticks after which one more bot joins.
    joins: &'static [u32],
}

impl Match {
    const fn new(rules: &'static str, growth: Growth, seats: usize, last_round: u32) -> Self {
        Self { rules, growth, seats, teams: 0, first_round: 1, last_round, joins: &[] }
    }
}

/// Each is seeded with its position here, counted from 1.
const MATCHES: [Match; 14] = [
    Match::new("party", Growth::Draft, 4, 8),
    Match::new("party", Growth::Shop, 3, 3),
    Match::new("party", Growth::Random, 12, 5),
    Match::new("party", Growth::None, 2, 2),
    Match { teams: 2, joins: &[300, 5000], ..Match::new("party", Growth::Draft, 3, 3) },
    Match::new("classic", Growth::Draft, 4, 2),
    Match { joins: &[9000], ..Match::new("classic", Growth::Shop, 3, 3) },
    Match { teams: 3, ..Match::new("classic", Growth::Random, 6, 2) },
    Match::new("classic", Growth::None, 2, 1),
    Match::new("siege", Growth::Draft, 4, 5),
    Match { first_round: 4, joins: &[500], ..Match::new("siege", Growth::Shop, 3, 9) },
    Match { first_round: 8, ..Match::new("siege", Growth::Random, 4, 99) },
    Match { first_round: 12, ..Match::new("siege", Growth::Shop, 4, 99) },
    Match::new("siege", Growth::None, 1, 99),
];

struct Outcome {
    name: String,
    world: World,
    digest: u64,
}

/// The rule set of release 0.1.0 that had this name.
fn first_release(name: &str) -> Rules {
    let text = match name {
        "party" => include_str!("../fixtures/rules-v1.toml"),
        "classic" => include_str!("../fixtures/classic-v1.toml"),
        _ => include_str!("../fixtures/siege-v1.toml"),
    };
    Rules::parse(text).unwrap()
}

fn play_all(rules: impl Fn(&str) -> Rules) -> impl Iterator<Item = Outcome> {
    MATCHES.iter().zip(1..).map(move |(setup, seed)| play(rules(setup.rules), setup, seed))
}

fn play(rules: Rules, setup: &Match, seed: u64) -> Outcome {
    let mut options = Options::default();
    options.growth = Some(setup.growth);
    options.teams = Some(setup.teams);
    options.wave = Some(setup.first_round);
    options.rounds = Some(setup.last_round);
    let rules = rules.with(&options).unwrap();

    let new_bot = |seat: usize| Bot::new([Level::Hard, Level::Normal, Level::Hard, Level::Easy][seat % 4], seat, seed);
    let mut world = World::new(rules, setup.seats, seed);
    let mut bots: Vec<Bot> = (0..setup.seats).map(new_bot).collect();
    let mut snapshot = Snapshot::default();
    let mut digest = Digest::default();
    while !world.is_over() {
        if setup.joins.contains(&world.tick()) {
            bots.push(new_bot(world.join().unwrap()));
        }
        let inputs: Vec<_> = bots.iter_mut().map(|bot| bot.think(&world)).collect();
        let mut events = Vec::new();
        step(&mut world, &inputs, &mut events);
        snapshot.capture(&world, &events);
        digest.add(&snapshot);
    }
    Outcome { name: format!("{} {:?}", setup.rules, setup.growth), world, digest: digest.finish() }
}

#[test]
fn matches_by_the_first_releases_rule_files_play_out_as_they_did() {
    let mut results = String::new();
    for Outcome { name, world, digest } in play_all(first_release) {
        let ticks = world.tick();
        let rounds = world.round_lengths();
        let points: Vec<u32> = world.scores().iter().map(|score| score.points).collect();
        let winner = world.winner();
        writeln!(results, "{name}: ticks {ticks}, rounds {rounds:?}, points {points:?}, winner {winner:?}").unwrap();
        writeln!(results, "    seen {digest:016x}").unwrap();
    }
    assert!(results == include_str!("results.txt"), "the results are now:\n{results}");
}

#[test]
fn matches_end_with_the_hashes_of_this_simulation_version() {
    let mut hashes = format!("simulation version {SIMULATION_VERSION}\n");
    for Outcome { name, world, .. } in play_all(|name| Rules::named(name).unwrap()) {
        writeln!(hashes, "{name}: {:016x}", world.hash()).unwrap();
    }
    let expected = fixture("hashes.txt", || hashes.clone().into());
    assert!(hashes.as_bytes() == expected, "the hashes are now:\n{hashes}");
}

#[test]
fn a_stored_save_loads_and_plays_on_as_it_did() {
    let play = |world: &mut World, ticks| {
        let mut bots = [0, 1].map(|seat| Bot::new(Level::Hard, seat, 1));
        for _ in 0..ticks {
            let inputs = bots.each_mut().map(|bot| bot.think(world));
            step(world, &inputs, &mut Vec::new());
        }
    };
    let save = fixture("siege.save", || {
        let mut world = World::new(first_release("siege"), 2, 1);
        play(&mut world, 1500);
        world.save()
    });
    let mut world = World::load(&save).unwrap();
    play(&mut world, 1500);
    let kills: Vec<u32> = world.scores().iter().map(|score| score.kills).collect();
    assert_eq!((world.tick(), kills), (3000, vec![13, 17]));
}

/// Reads one of the files beside this one, after renewing it if `BLESS` is set.
fn fixture(name: &str, renew: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    let path = format!("{}/tests/determinism/{name}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(&path, renew()).unwrap();
    }
    std::fs::read(path).unwrap()
}

/// `fastrand` has changed its output between versions before.
#[test]
fn the_random_generator_gives_the_numbers_that_it_always_has() {
    let mut rng = fastrand::Rng::with_seed(1);
    let drawn = (rng.u64(..), rng.u32(0..1000), rng.f32().to_bits(), rng.bool(), rng.fork().u64(..));
    assert_eq!(drawn, (12_120_239_713_417_281_201, 666, 1_047_880_428, true, 15_854_903_401_170_282_882));
}
