use cinderlock_game::{
    Aim, Bearing, Bot, Cast, Event, Input, Level, Phase, Point, Rules, Snapshot, Spell, World, step,
};
use glam::{Vec2, vec2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const AN_HOUR: u32 = 360_000;

fn look(world: &World) -> Snapshot {
    let mut snapshot = Snapshot::default();
    snapshot.capture(world, &[]);
    snapshot
}

/// Plays a whole match, with `watch` seeing each tick's events.
fn play(levels: &[Level], seed: u64, mut watch: impl FnMut(&World, &[Event])) -> World {
    let mut world = World::new(Rules::classic(), levels.len(), seed);
    let mut bots: Vec<_> = levels.iter().enumerate().map(|(seat, &level)| Bot::new(level, seat, seed)).collect();
    while world.winner().is_none() {
        assert!(world.tick() < 2 * AN_HOUR, "the match does not end");
        let inputs: Vec<_> = bots.iter_mut().map(|bot| bot.think(&world)).collect();
        let mut events = Vec::new();
        step(&mut world, &inputs, &mut events);
        watch(&world, &events);
    }
    world
}

fn wait(world: &mut World, ticks: u32) {
    (0..ticks).for_each(|_| step(world, &[], &mut Vec::new()));
}

#[test]
fn a_seed_decides_the_whole_match() {
    let hash = |seed| play(&[Level::Normal; 4], seed, |_, _| {}).hash();
    assert_eq!(hash(1), hash(1));
    assert_ne!(hash(1), hash(2));
}

#[test]
fn the_winner_has_most_points_after_at_least_eleven_rounds() {
    for seats in [2, 5, 12] {
        let world = play(&vec![Level::Normal; seats], 3, |_, _| {});
        let best = world.scores()[world.winner().unwrap()];
        assert!(world.round_lengths().len() >= 11);
        assert!(best.kills > 0 && world.scores().iter().all(|score| score.points <= best.points));
    }
}

#[test]
fn the_floor_starts_a_tile_wider_for_each_pair_and_holds_everyone() {
    for (seats, floor) in [(2, 1088.0), (3, 1088.0), (4, 1216.0), (12, 1728.0)] {
        let start = look(&World::new(Rules::classic(), seats, 1));
        assert_eq!(start.floor, floor);
        assert!(start.warlocks.iter().all(|warlock| !warlock.in_lava));
    }
}

#[test]
fn a_match_in_which_nobody_moves_still_ends() {
    let mut world = World::new(Rules::classic(), 2, 1);
    wait(&mut world, 17_999);
    assert_eq!(look(&world).floor, 1088.0);
    wait(&mut world, 1);
    assert_eq!(look(&world).floor, 960.0);
    wait(&mut world, AN_HOUR);
    assert!(world.winner().is_some());
    assert_eq!(world.round_lengths().len(), 14, "every round is a draw, so the three deciding ones are played");
}

#[test]
fn a_newcomer_enters_a_young_round_and_waits_out_an_old_one() {
    let mut world = World::new(Rules::classic(), 2, 1);
    assert_eq!(world.join(), Some(2));
    wait(&mut world, 2000);
    assert_eq!(world.join(), Some(3));
    let alive = |world: &World| look(world).warlocks.iter().map(|warlock| warlock.alive).collect::<Vec<_>>();
    assert_eq!(alive(&world), [true, true, true, false]);
    while look(&world).round == 1 {
        wait(&mut world, 1);
    }
    assert_eq!(alive(&world), [true; 4]);
    assert_eq!(std::iter::from_fn(|| world.join()).last(), Some(11));
}

#[test]
fn in_practice_a_hit_pushes_but_does_not_hurt() {
    let mut world = World::practice(Rules::classic(), 1);
    assert_eq!([world.join(), world.join()], [Some(0), Some(1)]);
    let before = look(&world).warlocks[1];
    let mut input = Input::default();
    input.cast = Some(Cast::new(Spell::Fireball, Aim::At(Point::new(before.position.truncate()))));
    step(&mut world, &[input], &mut Vec::new());
    wait(&mut world, 300);
    let after = look(&world);
    assert!(after.warlocks[1].position.distance(before.position) > 400.0);
    assert_eq!((after.warlocks[1].health, after.phase), (100.0, Phase::Practice));
}

#[test]
fn hard_bots_aim_and_dodge_better_than_easy_ones() {
    let (mut casts, mut hits) = ([0.0; 2], [0.0; 2]);
    let world = play(&[Level::Easy, Level::Hard], 1, |_, events| {
        for event in events {
            match *event {
                Event::CastBegin { warlock, .. } => casts[warlock] += 1.0,
                Event::Hit { by: Some(attacker), .. } => hits[attacker] += 1.0,
                _ => {}
            }
        }
    });
    assert!(hits[1] / casts[1] > 0.5 && hits[0] / casts[0] < 0.3, "{hits:?} hits from {casts:?} casts");
    assert_eq!(world.winner(), Some(1));
}

#[test]
fn a_bot_steps_out_of_a_shot_that_would_hit_it_standing() {
    let is_hit = |mut bot: Option<Bot>| {
        // In practice a bot has no target, so it moves only to save itself.
        let mut world = World::practice(Rules::classic(), 1);
        assert_eq!([world.join(), world.join()], [Some(0), Some(1)]);
        let (mut input, mut events) = (Input::default(), Vec::new());
        input.walk_to = Some(Point::new(vec2(-600.0, 0.0)));
        step(&mut world, &[input], &mut events);
        wait(&mut world, 200);
        input = Input::default();
        input.cast =
            Some(Cast::new(Spell::Fireball, Aim::At(Point::new(look(&world).warlocks[1].position.truncate()))));
        for _ in 0..150 {
            let answer = bot.as_mut().map(|bot| bot.think(&world)).unwrap_or_default();
            step(&mut world, &[std::mem::take(&mut input), answer], &mut events);
        }
        events.iter().any(|event| matches!(event, Event::Hit { .. }))
    };
    assert!(is_hit(None));
    assert!(!is_hit(Some(Bot::new(Level::Normal, 1, 1))));
}

#[test]
fn a_bot_walks_out_of_lava() {
    let mut world = World::new(Rules::classic(), 1, 1);
    let mut input = Input::default();
    input.stick = Bearing::new(look(&world).warlocks[0].position.truncate());
    (0..300).for_each(|_| step(&mut world, &[input], &mut Vec::new()));
    assert!(look(&world).warlocks[0].in_lava);

    let mut bot = Bot::new(Level::Easy, 0, 1);
    for _ in 0..350 {
        let input = bot.think(&world);
        step(&mut world, &[input], &mut Vec::new());
    }
    assert!(!look(&world).warlocks[0].in_lava);
}

fn any_input() -> impl Strategy<Value = Input> {
    let place = || proptest::option::weighted(0.3, (-9e3_f32..9e3, -9e3_f32..9e3).prop_map(Vec2::from));
    (place(), place(), place()).prop_map(|(stick, click, target)| {
        let mut input = Input::default();
        input.stick = stick.and_then(Bearing::new);
        input.walk_to = click.map(Point::new);
        input.cast = target.map(|at| Cast::new(Spell::Fireball, Aim::At(Point::new(at))));
        input
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_inputs_keep_the_world_sound_and_repeatable(
        seed: u64,
        script in proptest::collection::vec((proptest::array::uniform6(any_input()), 1..120_u32), 40),
    ) {
        let mut world = World::new(Rules::classic(), 6, seed);
        let mut twin = world.clone();
        for (inputs, ticks) in script {
            for _ in 0..ticks {
                step(&mut world, &inputs, &mut Vec::new());
                step(&mut twin, &inputs, &mut Vec::new());
            }
            prop_assert_eq!(world.hash(), twin.hash());
            for warlock in look(&world).warlocks {
                prop_assert!(warlock.position.abs().max_element() <= 4096.0 && warlock.position.is_finite());
                prop_assert!(warlock.facing.is_finite() && (0.0..=100.0).contains(&warlock.health));
            }
        }
    }
}
