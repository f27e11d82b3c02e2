//! The school of fire.

use super::*;

#[test]
fn arc_goes_round_what_stands_between_and_slows_whom_both_halves_hit() {
    let script = |aim| casting("arc", [aim, 0.0]).dummy(300.0, 0.0).dummy(600.0, 0.0);
    let trace = script(600.0).walking(80, 2, NORTH).run(400);
    assert_eq!((trace.hits(1), trace.hits(2)), (vec![], vec![4.13; 2]));
    let walked = |tick: usize| trace.ticks[tick].warlocks[2].walked.length();
    assert_near(walked(150) / walked(350), 0.5, 0.01);
}

#[test]
fn arc_pushes_less_than_half_as_hard_from_close_by() {
    let push = |x| casting("arc", [x, 0.0]).dummy(x, 0.0).run(400).end_position(1).x - x;
    assert!(push(240.0) < 0.5 * push(600.0));
}

#[test]
fn blaze_goes_through_bodies_and_burns_whoever_crosses_its_trail_later() {
    let trace = casting("blaze", [700.0, 0.0]).dummy(300.0, 0.0).dummy(500.0, -300.0).walking(60, 2, NORTH).run(330);
    assert!(trace.end_position(0).x > 700.0 && trace.hits(1).is_empty());
    assert!(trace.health(2, 140) == 100.0 && trace.end(2).health < 95.0);
}

#[test]
fn phoenix_turns_a_death_into_a_blast_and_a_return_but_only_for_a_while() {
    let killed_at = |tick| {
        let script = casting("phoenix", HERE).dummy(100.0, 300.0).order(10, 0, "move = [0, 200]");
        script.order(tick, 0, "hit = { damage = 200, from = [0, 0] }").run(tick + 20)
    };
    let risen = killed_at(151);
    assert!(risen.end(0).alive && risen.end_position(0) == Vec2::ZERO && risen.hits(1).len() == 1);
    assert!(!killed_at(520).end(0).alive);
}

#[test]
fn flame_wall_feeds_its_sides_shots_and_burns_enemies_that_cross() {
    let script = casting("flame_wall", [300.0, 0.0]).dummy(600.0, 0.0).dummy(500.0, 200.0).walking(1, 2, WEST);
    let trace = script.spell(50, 0, "fireball", EAST).run(250);
    assert_eq!(trace.hits(1), [7.7]);
    assert!(trace.end(2).health < 96.0);
    let against = casting("flame_wall", [300.0, 0.0]).attacker(600.0, 1, 50).run(150);
    assert_eq!(against.hits(0), [FIREBALL]);
}
