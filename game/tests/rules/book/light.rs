//! The school of light.

use super::*;

#[test]
fn sunbeam_follows_its_casters_heading_from_one_victim_to_the_next() {
    let script = casting("sunbeam", EAST).dummy(300.0, 0.0).dummy(300.0, 300.0);
    assert!(script.run(160).hits(2).is_empty());
    let swept = script.walking(10, 0, NORTH).run(140);
    assert!(swept.hits(1).len() > 1 && swept.hits(2).len() > 1 && swept.end_position(0) == Vec2::ZERO);
}

#[test]
fn return_strikes_harder_and_snaps_back_unless_it_was_cast_from_lava() {
    let trace = casting("return", [400.0, 0.0]).dummy(700.0, 0.0).spell(20, 0, "fireball", EAST).run(170);
    assert_eq!((trace.position(0, 100).x, trace.end_position(0).x, trace.hits(1)), (400.0, 0.0, vec![6.05]));
    assert_eq!(stranded("return", [-600.0, 0.0]).run(200).end_position(0).x, -600.0);
}

#[test]
fn prism_makes_three_shots_of_one() {
    let script = casting("prism", [200.0, 0.0]).dummy(800.0, 0.0).dummy(800.0, 140.0).dummy(800.0, -140.0);
    let trace = script.spell(50, 0, "fireball", EAST).run(160);
    assert!((1..4).all(|seat| trace.hits(seat).len() == 1));
}

#[test]
fn force_field_heals_its_caster_and_slows_and_hurts_an_enemy() {
    let script =
        casting("force_field", [50.0, 0.0]).order(1, 0, "hit = { damage = 1, from = [0, -9] }").dummy(100.0, -150.0);
    let trace = script.walking(10, 1, NORTH).run(120);
    assert_eq!(trace.end(0).damage_taken, 0.0);
    assert!(trace.hits(1).len() > 2);
    assert_near(trace.pace(1, 60), 210.0 * 0.55, 1.0);
}
