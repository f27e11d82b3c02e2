//! The school of thorn.

use super::*;

#[test]
fn poison_bolt_festers_and_halves_the_walk_in_its_third_second() {
    let trace = casting("poison_bolt", EAST).dummy(100.0, 0.0).walking(20, 1, NORTH).run(360);
    let walked = [150, 260, 350].map(|tick: usize| (100.0 * trace.ticks[tick].warlocks[1].walked.length()).round());
    assert_eq!(walked, [210.0, 105.0, 210.0]);
    assert_near(trace.end(1).damage_taken, 6.6 + 1.5, 0.1);
}

#[test]
fn vine_swing_goes_round_one_in_the_way_and_kicks_one_at_the_side() {
    let trace = casting("vine_swing", [600.0, 0.0]).dummy(300.0, 0.0).dummy(300.0, 340.0).dummy(300.0, -340.0).run(72);
    assert!(trace.end_position(0).distance(Vec2::new(600.0, 0.0)) < 60.0);
    assert_eq!((trace.hits(1).len(), trace.hits(2).len() + trace.hits(3).len()), (0, 1));
}

#[test]
fn seed_mines_are_harmless_until_ripe_and_then_burst_underfoot_once() {
    let trace = casting("seed_mines", [600.0, 0.0]).dummy(600.0, 0.0).run(300);
    assert!(trace.health(1, 125) == 100.0 && trace.hits(1).len() == 1);
    assert_eq!(trace.last().missiles.len(), 2);
}

#[test]
fn repeater_fires_along_its_line_without_its_caster_and_weakens_as_it_hits() {
    let trace = casting("repeater", EAST).dummy(250.0, 0.0).walking(35, 0, NORTH).run(300);
    assert_eq!(trace.hits(1)[..5], [3.0, 2.8, 2.6, 2.4, 2.4]);
    assert!(
        trace.path(Spell::Repeater, Part::Shard).iter().all(|thorn| thorn.y == 0.0) && trace.end_position(0).y > 400.0
    );
}

#[test]
fn brambles_give_an_attacker_more_of_the_push_than_its_victim() {
    let trace = casting("brambles", HERE).attacker(400.0, 1, 5).run(400);
    assert!(trace.end_position(1).x - 400.0 > 1.3 * -trace.end_position(0).x);
}
