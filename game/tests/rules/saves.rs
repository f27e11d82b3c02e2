//! A world is a plain value: it is saved, loaded, copied and hashed whole, and its caches do not matter.

use std::io::{Read, Write};

use cinderlock_game::sim::{Command, Input, Known, Snapshot, step_with};
use cinderlock_game::*;
use glam::Vec2;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::play::*;

/// The magic and the two versions.
const HEADER_LEN: usize = 16;

/// The number of setups: the three rule sets, each in a match and in a sandbox.
const SETUPS: usize = 6;

fn new_world(setup: usize, seed: u64) -> World {
    let mut rng = fastrand::Rng::with_seed(seed);
    let rules = match setup % 3 {
        0 => Rules::party(),
        1 => edited("classic", &[("order_delay = 0.0", "order_delay = 0.05")]),
        _ => Rules::siege(),
    };
    let mut options = Options::default();
    options.growth = rng.choice([Growth::Random, Growth::Random, Growth::Draft, Growth::Shop]);
    options.wave = rules.is_siege().then(|| rng.u32(1..=15));
    options.stage = Some(EVERY_STAGE.into());
    let rules = rules.with(&options).unwrap();
    if setup < 3 {
        World::new(rules, 3, seed)
    } else {
        World::sandbox(rules, seed).with_commands(&[Command::Join { entrant: None }; 3])
    }
}

/// Bots in every seat, and now and then a command, which may make no sense.
struct Players {
    bots: [Bot; MAX_SEATS],
    rng: fastrand::Rng,
}

/// All that changes a world in one tick.
struct Orders {
    command: Option<Command>,
    inputs: [Input; MAX_SEATS],
}

impl Players {
    fn new(seed: u64) -> Self {
        Self {
            bots: std::array::from_fn(|seat| Bot::new(Level::Hard, seat, seed)),
            rng: fastrand::Rng::with_seed(seed),
        }
    }

    fn orders(&mut self, world: &World) -> Orders {
        let rng = &mut self.rng;
        let seat = rng.usize(1..6);
        let position = Vec2::new(rng.f32() - 0.5, rng.f32() - 0.5) * 2000.0;
        let command = match rng.u32(..3000) {
            0 => Some(Command::Join { entrant: None }),
            1 => Some(Command::Join { entrant: Some(Entrant::new(rng.u8(..3))) }),
            2 | 3 => Some(Command::Leave { seat }),
            4..10 => Some(Command::SetEntrant { seat, entrant: Entrant::new(rng.u8(..3)) }),
            10..20 => Some(Command::Place { seat, position, heading: position.x }),
            20..30 => Some(Command::Teach {
                seat,
                known: Known::new(rng.choice(Spell::ALL).copied().unwrap().into(), rng.u8(..)),
            }),
            _ => None,
        };
        Orders { command, inputs: self.bots.each_mut().map(|bot| bot.decide(world)) }
    }

    fn play(&mut self, world: &mut World, ticks: u32) {
        for _ in 0..ticks {
            self.orders(world).step(world);
        }
    }
}

impl Orders {
    /// Steps `world` with these orders, and returns its snapshot.
    fn step(&self, world: &mut World) -> Snapshot {
        let mut events = Vec::new();
        step_with(world, self.command.as_slice(), &self.inputs, &mut events);
        let mut snapshot = Snapshot::default();
        snapshot.capture(world, &events);
        snapshot
    }
}

fn played(setup: usize, seed: u64, ticks: u32) -> World {
    let mut world = new_world(setup, seed);
    Players::new(seed).play(&mut world, ticks);
    world
}

fn unpack(save: &[u8]) -> Vec<u8> {
    let mut payload = Vec::new();
    flate2::read::ZlibDecoder::new(&save[HEADER_LEN..]).read_to_end(&mut payload).unwrap();
    payload
}

/// A save with the header of `save`, and a correct checksum.
fn repack(save: &[u8], payload: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(save[..HEADER_LEN].to_vec(), flate2::Compression::fast());
    encoder.write_all(payload).unwrap();
    encoder.finish().unwrap()
}

/// Changes one value of a payload's state, mostly to an extreme one.
fn corrupt(payload: &mut Vec<u8>, rng: &mut fastrand::Rng) {
    let (_, state) = postcard::take_from_bytes::<(&str, Options)>(payload).unwrap();
    let at = rng.usize(payload.len() - state.len()..payload.len() - 4);
    match rng.u8(..4) {
        0 => payload[at] = rng.u8(..),
        1 => payload[at] = payload[at] & 0x80 | rng.u8(..16),
        2 => {
            let float = rng.choice([0.0, -1.0, 1e-40, 16_000.0, 1e9, 1e19, f32::MAX, f32::MIN, f32::NAN]).unwrap();
            payload[at..at + 4].copy_from_slice(&float.to_le_bytes());
        }
        _ => {
            let number = rng.choice([1 << 16, 1 << 28, 1 << 31, u32::MAX]).unwrap();
            let old_len = 1 + payload[at..at + 4].iter().take_while(|byte| **byte >= 0x80).count();
            payload.splice(at..at + old_len, postcard::to_stdvec(&number).unwrap());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6, rng_seed: RngSeed::Fixed(1), max_shrink_iters: 0, failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn saving_loading_rolling_back_and_dropping_caches_at_any_tick_change_nothing(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        // What is rolled back into holds the caches of some other match.
        let mut spare = played(2, !seed, 500);
        for setup in 0..SETUPS {
            let mut players = Players::new(seed);
            let mut undisturbed = new_world(setup, seed);
            let mut disturbed = new_world(setup, seed);
            for _ in 0..if setup < 3 { 9000 } else { 1500 } {
                match rng.u32(..300) {
                    0 => disturbed = World::load(&disturbed.save()).unwrap(),
                    1 => disturbed = disturbed.clone(),
                    2..6 => disturbed.drop_caches(),
                    6..10 => {
                        spare.clone_from(&disturbed);
                        std::mem::swap(&mut spare, &mut disturbed);
                    }
                    _ => {}
                }
                let orders = players.orders(&undisturbed);
                prop_assert_eq!(orders.step(&mut disturbed), orders.step(&mut undisturbed));
                if undisturbed.tick().is_multiple_of(10) {
                    prop_assert_eq!(disturbed.hash(), undisturbed.hash(), "setup {}, tick {}", setup, disturbed.tick());
                }
            }
        }
    }

    #[test]
    fn a_corrupted_save_is_refused_or_else_can_be_played(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut accepted = 0;
        let mut invalid = 0;
        for setup in 0..SETUPS {
            let save = played(setup, seed, rng.u32(..2500)).save();
            let mut players = Players::new(seed);
            for _ in 0..40 {
                let mut payload = unpack(&save);
                corrupt(&mut payload, &mut rng);
                match World::load(&repack(&save, &payload)) {
                    Ok(mut world) => {
                        accepted += 1;
                        players.bots = Players::new(seed).bots;
                        players.play(&mut world, 150);
                    }
                    Err(LoadError::Invalid(_)) => invalid += 1,
                    Err(error) => prop_assert_eq!(error, LoadError::Damaged),
                }
            }
        }
        prop_assert!(accepted > 20 && invalid > 5, "{} were accepted, and {} were invalid", accepted, invalid);
    }
}

#[test]
fn a_match_with_joins_and_leaves_repeats_exactly_from_its_commands_and_inputs() {
    for setup in 0..3 {
        let mut world = new_world(setup, 5);
        let mut players = Players::new(5);
        let mut log = Vec::new();
        for tick in 0..12_000 {
            let mut orders = players.orders(&world);
            orders.command = match tick {
                400 => Some(Command::Join { entrant: None }),
                1200 => Some(Command::Leave { seat: 1 }),
                _ => None,
            };
            let seen = orders.step(&mut world);
            log.push((orders, seen));
        }
        assert!(world.seats() == 4 && capture(&world).has_left(1));

        let mut repeat = new_world(setup, 5);
        for (orders, seen) in &log {
            assert_eq!(&orders.step(&mut repeat), seen);
        }
        assert_eq!(repeat.hash(), world.hash());
    }
}

/// A late wave with ten times the foes, who do no damage.
fn crowded_siege() -> World {
    let mut options = Options::default();
    options.wave = Some(14);
    options.difficulty = Some(Level::Hard);
    options.growth = Some(Growth::Random);
    let harmless = ("damage_per_wave =", "hard = { numbers = 10, damage = 0 }\ndamage_per_wave =");
    let rules = edited("siege", &[("\nhard =", "\n# hard ="), harmless]);
    let mut world = World::new(rules.with(&options).unwrap(), 4, 1);
    wait(&mut world, 3000);
    world
}

#[test]
fn a_siege_with_as_many_foes_as_fit_saves_in_under_64_kb() {
    let world = crowded_siege();
    assert!(capture(&world).siege.unwrap().foes_alive > 250);
    println!("{} bytes", world.save().len());
    assert!(world.save().len() < 64_000);
}

#[test]
fn hashing_and_rolling_back_allocate_nothing() {
    for world in [played(0, 1, 300), played(1, 2, 3000), crowded_siege()] {
        let mut shown = world.clone();
        wait(&mut shown, 20);
        let counted = allocation_counter::measure(|| {
            shown.clone_from(&world);
            assert_eq!(shown.hash(), world.hash());
        });
        assert_eq!(counted.count_total, 0);
    }
}

#[test]
fn the_hash_covers_the_rules_and_their_options() {
    let hash = |rules| World::new(rules, 2, 1).hash();
    let mut longer = Options::default();
    longer.rounds = Some(8);
    assert_ne!(hash(Rules::party()), hash(Rules::party().with(&longer).unwrap()));
    assert_ne!(hash(Rules::party()), hash(edited("party", &[("friction = 0.96", "friction = 0.95")])));
}

#[test]
fn each_fault_in_a_save_is_named() {
    let save = World::new(Rules::party(), 2, 1).save();
    let with_byte = |at: usize, byte: u8| {
        let mut changed = save.clone();
        changed[at] = byte;
        changed
    };
    let error = |bytes: &[u8]| World::load(bytes).unwrap_err();
    assert_eq!(error(b"CLRECORD"), LoadError::NotASave);
    assert_eq!(error(&with_byte(8, 9)), LoadError::FormatVersion(9));
    assert_eq!(error(&with_byte(12, 1)), LoadError::SimulationVersion(1));
    assert_eq!(error(&with_byte(500, !save[500])), LoadError::Damaged);
    assert_eq!(error(&[&save[..], &[0]].concat()), LoadError::Damaged);
    for len in [10, HEADER_LEN, 500, save.len() - 1] {
        assert_eq!(error(&save[..len]), LoadError::Damaged, "cut to {len}");
    }
    assert_eq!(error(&repack(&save, &vec![0; 9 << 20])), LoadError::TooLarge);

    let mut payload = unpack(&save);
    let key = payload.windows(11).position(|text| text == b"\nfriction =").unwrap();
    payload[key + 1] = b'p';
    assert!(error(&repack(&save, &payload)).to_string().contains("there is no key `priction`"));
}
