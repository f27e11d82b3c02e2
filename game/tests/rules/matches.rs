use cinderlock_game::{Aim, Cast, Event, Growth, Level, Options, Phase, Point, Rules, Spell, World};
use glam::Vec2;

use crate::play::*;

#[test]
fn a_seed_decides_the_whole_match() {
    let hash = |seed| play(Rules::party(), &[Level::Normal; 4], seed).hash();
    assert_eq!(hash(1), hash(1));
    assert_ne!(hash(1), hash(2));
}

#[test]
fn the_winner_has_most_points_after_at_least_the_rounds_of_the_rules() {
    for (rules, seats, rounds) in [(Rules::classic(), 2, 11), (Rules::party(), 5, 7), (Rules::party(), 12, 7)] {
        let world = play(rules, &vec![Level::Normal; seats], 3);
        let best = world.scores()[world.winner().unwrap()];
        assert!(world.round_lengths().len() >= rounds);
        assert!(best.kills > 0 && world.scores().iter().all(|score| score.points <= best.points));
        assert!(world.scores().iter().all(|score| score.points == score.kills + score.assists + score.rounds));
    }
}

#[test]
fn a_team_wins_its_rounds_together_and_never_hurts_its_own() {
    let mut options = Options::default();
    options.teams = Some(2);
    options.rounds = Some(3);
    let mut world = World::new(Rules::party().with(&options).unwrap(), 4, 1);
    play_on(&mut world, &[Level::Easy, Level::Hard, Level::Easy, Level::Hard], 1, |_, _, events| {
        assert!(
            !events
                .iter()
                .any(|event| matches!(event, Event::Hit { warlock, by: Some(by), .. } if warlock % 2 == by % 2))
        );
        true
    });
    let scores = world.scores();
    let winner = world.winner().unwrap();
    assert_eq!(scores.iter().map(|score| score.rounds).collect::<Vec<_>>(), [0, 3, 0, 3]);
    assert!(winner % 2 == 1 && scores[winner].points >= scores[4 - winner].points);
}

#[test]
fn a_match_in_which_nobody_moves_still_ends_after_its_deciding_rounds() {
    let no_pillars = ("pillars = [[0.45, 0.45], [-0.45, 0.45], [-0.45, -0.45], [0.45, -0.45]]", "");
    let mut world = World::new(on(edited("classic", &[no_pillars]), "marble-square", Growth::None), 2, 1);
    wait(&mut world, AN_HOUR);
    assert!(world.is_over());
    assert_eq!(world.round_lengths().len(), 14, "every round is a draw");
}

#[test]
fn no_healing_outlasts_the_lava() {
    let edits = [
        ("regeneration = 0.5", "regeneration = 4"),
        ("damage = 12.0 ", "damage = 5.0 "),
        ("health = 100.0", "health = 1000"),
    ];
    for stage in STAGES {
        let mut world = World::new(on(edited("party", &edits), stage, Growth::None), 2, 1);
        wait(&mut world, 25_000);
        assert!(!world.round_lengths().is_empty(), "{stage}");
    }
}

#[test]
fn a_newcomer_enters_a_young_round_and_waits_out_an_old_one() {
    let mut world = World::new(bare_classic(), 2, 1);
    assert_eq!(world.join(), Some(2));
    wait(&mut world, 2000);
    assert_eq!(world.join(), Some(3));
    let alive = |world: &World| snapshot_of(world).warlocks.iter().map(|warlock| warlock.alive).collect::<Vec<_>>();
    assert_eq!(alive(&world), [true, true, true, false]);
    while snapshot_of(&world).progress.round == 1 {
        wait(&mut world, 1);
    }
    assert_eq!(alive(&world), [true; 4]);
    assert_eq!(std::iter::from_fn(|| world.join()).last(), Some(11));
}

#[test]
fn in_practice_a_hit_pushes_but_does_not_hurt() {
    let mut world = World::practice(Rules::classic(), 1);
    assert_eq!([world.join(), world.join()], [Some(0), Some(1)]);
    let before = snapshot_of(&world).warlocks[1];
    step_with_input(&mut world, 0, |input| {
        input.cast = Some(Cast::new(Spell::Fireball, Aim::At(Point::new(before.position.truncate()))))
    });
    wait(&mut world, 300);
    let after = snapshot_of(&world).warlocks[1];
    assert!(after.position.distance(before.position) > 400.0);
    assert_eq!((after.health, phase(&world)), (100.0, Phase::Practice));
}

#[test]
fn the_originals_order_delay_holds_every_order_for_a_tenth_of_a_second() {
    let first_turn = |delay: &str| {
        let mut world = World::new(on(edited("classic", &[("order_delay = 0.0", delay)]), "rings", Growth::None), 1, 1);
        step_with_input(&mut world, 0, |input| input.walk_to = Some(Point::new(Vec2::ZERO)));
        while !snapshot_of(&world).warlocks[0].travelling {
            wait(&mut world, 1);
        }
        world.tick()
    };
    assert_eq!(["order_delay = 0.0", "order_delay = 0.1"].map(first_turn), [1, 11]);
}

#[test]
fn a_handicap_adds_health_and_takes_half_as_much_off_knockback() {
    let mut favoured = cinderlock_game::Entrant::new(0);
    favoured.handicap = 50;
    let world = World::with_entrants(bare_classic(), &[favoured, cinderlock_game::Entrant::new(1)], 1);
    let seen = snapshot_of(&world);
    assert_eq!([0, 1].map(|seat| seen.warlocks[seat].health), [150.0, 100.0]);
    assert_eq!(seen.kits[0].perks(world.rules()).knockback, -0.25);
}

#[test]
fn only_a_world_with_no_rounds_can_be_arranged() {
    let mut sandbox = World::sandbox(bare_classic(), 1);
    sandbox.invite(cinderlock_game::Entrant::new(0));
    let burns = |mut world: World| {
        world.put(0, glam::Vec2::X * 3000.0, 0.0);
        wait(&mut world, 500);
        world.scores()[0].lava_ticks
    };
    assert_eq!([sandbox, World::new(bare_classic(), 2, 1)].map(burns), [500, 0]);
}
