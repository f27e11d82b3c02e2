//! The school of steel.

use super::*;

#[test]
fn flail_strikes_at_arms_length_and_flies_off_the_way_that_it_was_going() {
    let circling = casting("flail", EAST).dummy(-190.0, 0.0).dummy(0.0, 90.0).run(140);
    assert_eq!((circling.hits(1).len(), circling.hits(2).len()), (1, 0));
    let let_go =
        |tick| casting("flail", EAST).dummy(190.0, 700.0).spell(tick, 0, "flail", HERE).run(tick + 100).hits(1).len();
    assert_eq!((let_go(42), let_go(120)), (1, 0));
}

#[test]
fn flail_swats_a_shot_that_it_meets() {
    let hit_at = |tick| casting("flail", EAST).attacker(600.0, 1, tick).run(tick + 70).hits(0).len();
    assert_eq!((hit_at(1), hit_at(80)), (0, 1));
}

#[test]
fn dagger_cuts_going_out_and_stuns_one_who_is_on_its_way_back() {
    let script = casting("dagger", EAST).dummy(400.0, 0.0);
    let trace = script.clone().walking(110, 1, NORTH).run(240);
    assert!(trace.hits(1) == [6.6] && trace.ticks[100].warlocks[1].damage_taken > 0.0);
    assert!(trace.ticks[160].warlocks[1].walked == Vec2::ZERO && trace.end(1).walked != Vec2::ZERO);
    let aside = casting("dagger", EAST).dummy(400.0, 200.0);
    assert!(aside.run(200).hits(1).is_empty() && aside.walking(30, 0, NORTH).run(200).hits(1).len() == 1);
}

#[test]
fn sawblade_runs_round_the_shore_and_knocks_outward() {
    let trace = casting("sawblade", [2000.0, 300.0]).dummy(-200.0, 750.0).dummy(-200.0, 300.0).run(500);
    assert!(trace.hits(1).len() == 1 && trace.end_position(1).y > 1000.0 && trace.hits(2).is_empty());
}

#[test]
fn dome_stays_behind_and_turns_back_shots_at_half_speed_and_beams() {
    let trace = casting("dome", HERE).attacker(500.0, 1, 5).run(130);
    assert!(trace.hits(0).is_empty() && trace.health(1, 60) == 100.0 && trace.hits(1) == [FIREBALL]);
    let beamed = casting("dome", HERE).mage(400.0, 0.0, "lightning").spell(20, 1, "lightning", WEST).run(60);
    assert_eq!((beamed.hits(0), beamed.hits(1)), (vec![], vec![6.0]));
    let left = casting("dome", HERE).attacker(900.0, 1, 200).order(2, 0, "move = [400, 0]").run(300);
    assert_eq!(left.hits(0), [FIREBALL]);
}
