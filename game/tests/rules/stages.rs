use cinderlock_game::{Event, Floor, Growth, Rules, World, step};
use glam::{Vec2, vec2};

use crate::play::*;

fn with_stout_warlocks() -> Rules {
    Rules::parse(&include_str!("../fixtures/rules-v1.toml").replace("health = 100.0", "health = 1000")).unwrap()
}

/// Its floor at each of these seconds, with nobody dying.
fn floors<const N: usize>(stage: &str, seed: u64, seconds: [u32; N]) -> [Floor; N] {
    let mut world = World::new(on(with_stout_warlocks(), stage, Growth::None), 4, seed);
    seconds.map(|second| {
        let ticks = second * 100 - world.tick();
        wait(&mut world, ticks);
        snapshot_of(&world).floor
    })
}

#[test]
fn everyone_starts_on_land_and_apart_on_every_stage() {
    for (rules, stage) in
        [Rules::party(), Rules::classic()].iter().flat_map(|rules| rules.stages().map(move |stage| (rules, stage)))
    {
        for (seats, seed) in [2, 3, 4, 7, 12].into_iter().flat_map(|seats| (0..4).map(move |seed| (seats, seed))) {
            let start = snapshot_of(&World::new(on(rules.clone(), stage, Growth::None), seats, seed));
            let places: Vec<Vec2> = start.warlocks.iter().map(|warlock| warlock.position.truncate()).collect();
            assert!(places.iter().all(|&place| start.floor.inland(place) > 40.0), "{stage}, {seats}");
            assert!(
                (1..seats).all(|seat| places[..seat].iter().all(|other| other.distance(places[seat]) > 80.0)),
                "{stage}, {seats}"
            );
        }
    }
}

#[test]
fn a_party_stage_is_900_for_four_and_1300_for_twelve() {
    assert_eq!(
        [4, 12].map(|seats| snapshot_of(&World::new(Rules::party(), seats, 1)).progress.stage_size),
        [900.0, 1300.0]
    );
}

#[test]
fn the_classic_square_is_a_tile_wider_for_each_pair_and_shrinks_after_180_s_unless_told_not_to() {
    assert_eq!(
        [2, 3, 4, 12].map(|seats| snapshot_of(&World::new(bare_classic(), seats, 1)).floor.reach()),
        [1088.0, 1088.0, 1216.0, 1728.0]
    );
    let timeless = on(
        edited("classic", &[("shrinks_with_time = true", "shrinks_with_time = false")]),
        "marble-square",
        Growth::None,
    );
    for (rules, after) in [(bare_classic(), 960.0), (timeless, 1088.0)] {
        let mut world = World::new(rules, 2, 1);
        wait(&mut world, 17_999);
        assert_eq!(snapshot_of(&world).floor.reach(), 1088.0);
        wait(&mut world, 1);
        assert_eq!(snapshot_of(&world).floor.reach(), after);
    }
}

#[test]
fn calderas_lava_rises_up_its_slope() {
    let [start, later] = floors("caldera", 1, [0, 60]);
    let hillside = vec2(600.0, 0.0);
    assert!(start.inland(hillside) > 0.0 && later.inland(hillside) < 0.0 && later.inland(Vec2::ZERO) > 0.0);
    assert!(later.lava_level > later.stone(hillside) && later.stone(hillside) == start.stone(hillside));
}

#[test]
fn the_pit_opens_from_its_middle() {
    let [start, later] = floors("pit", 1, [0, 50]);
    assert_eq!(
        [0.0, 450.0, 850.0].map(|x| [&start, &later].map(|floor| floor.inland(Vec2::X * x) > 0.0)),
        [[false; 2], [true, false], [true; 2]]
    );
}

#[test]
fn the_archipelago_sinks_in_an_order_of_its_own_each_time_and_its_middle_last() {
    let [[start, first, late], [_, other, _]] = [1, 2].map(|seed| floors("archipelago", seed, [0, 45, 82]));
    assert!(first.plates().len() < start.plates().len() && first.plates() != other.plates());
    assert!(late.plates().len() == 1 && late.inland(Vec2::ZERO) > 0.0);
}

#[test]
fn each_ring_sinks_as_was_foretold_and_takes_its_pillars() {
    let mut world =
        World::new(on(edited("party", &[("health = 100.0", "health = 1000")]), "rings", Growth::None), 4, 1);
    let mut sinkings = 0;
    let pillars = snapshot_of(&world).pillars.len();
    while sinkings < 3 {
        let foretold = snapshot_of(&world).coming_floor;
        let mut events = Vec::new();
        step(&mut world, &[], &mut events);
        if events.contains(&Event::FloorShrank) {
            assert_eq!(foretold, Some((world.tick(), snapshot_of(&world).floor)));
            sinkings += 1;
        }
    }
    wait(&mut world, 3);
    assert_eq!(
        (snapshot_of(&world).floor.reach(), snapshot_of(&world).pillars.len()),
        (900.0 - 3.0 * 128.0, pillars - 6)
    );
}

#[test]
fn a_tour_visits_every_stage() {
    let mut world = World::new(on(edited("party", &[("count = 7", "count = 15")]), "all", Growth::None), 2, 1);
    let mut seen = std::collections::BTreeSet::new();
    while snapshot_of(&world).progress.round <= 14 {
        seen.insert(snapshot_of(&world).progress.stage);
        wait(&mut world, 300);
    }
    assert_eq!(seen.len(), 14);
}
