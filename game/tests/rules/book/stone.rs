//! The school of stone.

use super::*;

#[test]
fn fissure_runs_under_a_shield_throws_up_all_in_line_and_stops_at_the_shore() {
    let script = Script::default().set("rules = 'party'").mage(300.0, 0.0, "fissure").mage(500.0, 0.0, "shield");
    let script = script.dummy(750.0, 0.0).dummy(1120.0, 0.0).spell(1, 1, "shield", HERE);
    let trace = script.spell(5, 0, "fissure", EAST).run(120);
    assert!(trace.highest(1) > 60.0 && trace.highest(2) > 60.0 && trace.hits(3).is_empty());
}

#[test]
fn leap_goes_over_a_shot_and_a_body_and_lands_with_a_shock() {
    let trace = casting("leap", [600.0, 0.0]).dummy(200.0, 0.0).attacker(700.0, 2, 1).run(100);
    assert!(trace.highest(0) > 100.0 && trace.hits(0).is_empty() && trace.hits(2).len() == 1);
    assert_near(trace.end_position(0).x, 600.0, 25.0);
}

#[test]
fn rockfall_leaves_three_stones_that_stop_shots_for_a_while() {
    let trace = casting("rockfall", [300.0, 0.0]).attacker(700.0, 1, 100).run(900);
    assert_eq!((trace.ticks[100].pillars.len(), trace.last().pillars.len()), (3, 0));
    assert!(trace.hits(0).is_empty());
}

#[test]
fn magma_eats_a_shot_and_bursts_the_harder_for_it() {
    let burst = |tick| casting("magma", EAST).attacker(700.0, 1, tick).run(170);
    let (fed, unfed) = (burst(20), burst(169));
    assert!(fed.hits(0).is_empty() && fed.hits(1)[0] > 1.25 * unfed.hits(1)[0]);
}

#[test]
fn anchor_takes_no_push_and_hurls_what_it_has_stored() {
    let thrown = |attack| casting("anchor", HERE).attacker(400.0, 1, attack).spell(100, 0, "anchor", EAST).run(160);
    let (loaded, empty) = (thrown(10), thrown(159));
    assert_eq!((loaded.hits(0), loaded.end_position(0)), (vec![FIREBALL], Vec2::ZERO));
    assert!(loaded.hits(1)[0] > 2.0 * empty.hits(1)[0]);
}

#[test]
fn rock_pillar_stands_in_lava_for_4_s_and_stops_a_slide() {
    let pushed = stranded("rock_pillar", [IN_LAVA - 250.0, 0.0]).order(100, 0, "hit = { damage = 10, from = [0, 0] }");
    let trace = pushed.run(470);
    assert!(trace.ticks.iter().all(|snapshot| snapshot.warlocks[0].position.x > IN_LAVA - 130.0));
    assert_eq!((trace.ticks[420].pillars[0].radius, trace.last().pillars.len()), (90.0, 0));
}
