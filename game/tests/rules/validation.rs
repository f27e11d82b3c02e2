//! Whatever is pressed, and whatever a rule file's numbers, the world stays valid and repeats.

use cinderlock_game::*;
use glam::Vec2;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::play::*;

fn random_input(random: &mut fastrand::Rng, snapshot: &Snapshot, seat: usize) -> Input {
    // Half of all aims are at a warlock or a pillar, or little would ever meet.
    let place = |random: &mut fastrand::Rng| match random.u8(..4) {
        0 => snapshot.warlocks[random.usize(..snapshot.warlocks.len())].position.truncate(),
        1 => random.choice(&snapshot.pillars).map_or(Vec2::ZERO, |pillar| pillar.position),
        kind => Vec2::new(random.f32() - 0.5, random.f32() - 0.5) * if kind == 2 { 1500.0 } else { 18_000.0 },
    };
    let mut input = Input::default();
    input.stick = Bearing::new(place(random) - snapshot.warlocks[seat].position.truncate()).filter(|_| random.bool());
    input.walk_to = (random.u8(..60) == 0).then(|| Point::new(place(random)));
    let known = snapshot.spell(seat, Slot::ALL[random.usize(..8)]).filter(|_| random.u8(..12) == 0);
    input.cast = known.map(|known| Cast::new(known.spell, Aim::At(Point::new(place(random)))));
    input.curve = (random.u8(..30) == 0).then_some(Curve::Left);
    input.choice = Some(Choice::Card(random.u8(..16)));
    input
}

pub(crate) fn assert_valid(snapshot: &Snapshot, radius: f32) {
    for warlock in &snapshot.warlocks {
        let place = warlock.position.truncate();
        let numbers =
            [warlock.heading, warlock.facing, warlock.damage_taken, warlock.slid.length(), warlock.walked.length()];
        assert!(warlock.position.is_finite() && numbers.iter().all(|number| number.is_finite()), "{warlock:?}");
        assert!((0.0..=warlock.full_health).contains(&warlock.health), "{warlock:?}");
        assert!(warlock.position.z >= snapshot.floor.height(place), "under the ground: {warlock:?}");
        let is_leaping = warlock.dashing && warlock.slid.z != 0.0;
        if warlock.alive {
            assert!(
                place.abs().max_element() <= 4096.0
                    && snapshot.floor.wall.is_none_or(|wall| place.length() < wall + 170.1),
                "in a wall: {warlock:?}"
            );
            assert!(snapshot.floor.hall.is_none_or(|hall| !hall.walls.cover(place)), "in a wall: {warlock:?}");
            assert!(
                is_leaping
                    || snapshot
                        .pillars
                        .iter()
                        .all(|pillar| pillar.position.distance(place) > pillar.radius + radius - 0.1),
                "in a pillar: {warlock:?}"
            );
        }
    }
    assert!(
        snapshot.missiles.iter().all(|missile| missile.position.is_finite() && missile.velocity.is_finite()),
        "{:?}",
        snapshot.missiles
    );
}

fn play_randomly(rules: Rules, radius: f32, seats: usize, seed: u64) {
    let mut world = World::new(rules, seats, seed);
    let mut random = fastrand::Rng::with_seed(seed);
    let mut twin = world.clone();
    let mut snapshot = snapshot_of(&world);
    for _ in 0..2500 {
        let inputs: Vec<Input> = (0..seats).map(|seat| random_input(&mut random, &snapshot, seat)).collect();
        step(&mut world, &inputs, &mut Vec::new());
        step(&mut twin, &inputs, &mut Vec::new());
        snapshot.capture(&world, &[]);
        assert_valid(&snapshot, radius);
    }
    assert_eq!(World::load(&world.save()).unwrap().hash(), twin.hash());
}

/// Party's file with spells that are always ready, and some of their other numbers at an end of their range.
fn extreme_rules(seed: u64) -> Rules {
    const MAXIMA: [(&str, u32); 9] = [
        ("damage", 1000),
        ("push", 20),
        ("range", 8000),
        ("speed", 20_000),
        ("radius", 1000),
        ("area", 4000),
        ("duration", 60),
        ("pull", 10_000),
        ("count", 40),
    ];
    let mut random = fastrand::Rng::with_seed(seed);
    let mut in_a_spell = false;
    let mut lines = Vec::new();
    for line in Rules::source("party").unwrap().lines() {
        if line.starts_with('[') {
            in_a_spell = line.starts_with("[spells");
        }
        lines.push(match MAXIMA.iter().find(|(key, _)| line.split(" =").next() == Some(key)) {
            Some((key, maximum)) if in_a_spell && random.u8(..5) == 0 => {
                format!("{key} = {}", if random.bool() { *maximum } else { 0 })
            }
            _ if line.starts_with("cooldown") => "cooldown = 0".into(),
            _ => line.into(),
        });
    }
    Rules::parse(&lines.join("\n")).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), max_shrink_iters: 0, failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_inputs_keep_the_world_valid_and_repeatable(seed: u64, seats in 2..=12_usize, stage in prop::sample::select(&STAGES), party: bool) {
        let (rules, radius) = if party { (Rules::party(), 37.0) } else { (Rules::classic(), 25.0) };
        play_randomly(on(rules, stage, Growth::Random), radius, seats, seed);
    }

    #[test]
    fn any_numbers_in_a_rule_file_keep_the_world_valid_and_repeatable(seed: u64, stage in prop::sample::select(&STAGES)) {
        let rules = on(extreme_rules(seed), stage, Growth::Random);
        play_randomly(rules.clone(), 37.0, 4, seed);
        play_on(&mut World::new(rules, 3, seed), &[Level::Hard; 3], seed, |world, _, _| {
            assert_valid(&snapshot_of(world), 37.0);
            world.tick() < 1000
        });
    }
}

#[test]
fn a_round_on_any_stage_is_fought_without_allocating() {
    for stage in Rules::party().stages() {
        let mut options = Options::default();
        options.stage = Some(stage.into());
        options.growth = Some(Growth::Random);
        let mut world = World::new(Rules::party().with(&options).unwrap(), 12, 1);
        let mut events = Vec::with_capacity(512);
        let mut bots: [Bot; 12] = std::array::from_fn(|seat| Bot::new(Level::Hard, seat, 1));
        let mut tick = |world: &mut World| {
            events.clear();
            let inputs = bots.each_mut().map(|bot| bot.think(world));
            step(world, &inputs, &mut events);
        };
        for _ in 0..100 {
            tick(&mut world);
        }
        let counted = allocation_counter::measure(|| {
            for _ in 0..2700 {
                tick(&mut world);
            }
        });
        assert_eq!((counted.count_total, world.round_lengths().len()), (0, 0), "{stage}");
    }
}

#[test]
fn a_wave_of_a_siege_is_fought_without_allocating_once_it_has_been_fought_before() {
    let mut options = Options::default();
    options.wave = Some(10);
    options.growth = Some(Growth::Random);
    let start = World::new(Rules::siege().with(&options).unwrap(), 4, 1);
    let mut world = start.clone();
    let mut script = Vec::new();
    play_on(&mut world, &[Level::Hard; 4], 1, |world, inputs, _| {
        script.push(inputs.to_vec());
        world.tick() < 3000
    });

    let mut events = Vec::with_capacity(512);
    let counted = allocation_counter::measure(|| {
        world.clone_from(&start);
        for inputs in &script {
            events.clear();
            step(&mut world, inputs, &mut events);
        }
    });
    assert_eq!((counted.count_total, world.round_lengths().len()), (0, 0));
}
