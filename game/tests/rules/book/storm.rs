//! The school of storm.

use super::*;

#[test]
fn ride_the_bolt_is_steered_round_a_corner_into_its_victim() {
    let script = casting("ride_the_bolt", EAST).dummy(330.0, 500.0);
    assert_eq!(script.clone().walking(10, 0, NORTH).run(130).hits(1), [5.0]);
    assert!(script.run(130).hits(1).is_empty());
}

#[test]
fn recharge_is_ready_again_and_stronger_after_a_hit_but_not_after_a_miss() {
    let twice = |first| {
        wielder("recharge").dummy(200.0, 0.0).spell(1, 0, "recharge", first).spell(130, 0, "recharge", EAST).run(260)
    };
    assert_eq!(twice(EAST).hits(1), [6.0, 6.3]);
    assert!(twice(NORTH).hits(1).is_empty());
}

#[test]
fn burst_holds_its_caster_still_and_hits_harder_the_longer_it_is_charged() {
    let script = casting("burst", EAST).dummy(500.0, 0.0);
    let full = script.clone().walking(5, 0, EAST).run(280);
    assert_eq!((full.position(0, 195), full.hits(1)), (Vec2::ZERO, vec![8.85]));
    assert_near(script.spell(100, 0, "burst", EAST).run(200).hits(1)[0], 7.7, 0.1);
}

#[test]
fn burst_goes_where_the_second_press_is_aimed() {
    let trace = casting("burst", EAST).dummy(0.0, 500.0).spell(50, 0, "burst", NORTH).run(150);
    assert_eq!(trace.hits(1).len(), 1);
}

#[test]
fn magnetize_bends_a_miss_into_an_enemy_and_a_hit_away_from_an_ally() {
    let wide = |aim| casting("magnetize", aim).dummy(500.0, 0.0).spell(100, 0, "fireball", [500.0, 200.0]).run(220);
    assert_eq!((wide(EAST).hits(1), wide(WEST).hits(1)), (vec![FIREBALL], vec![]));
    let allies = wielder("magnetize").with("team = 0").dummy(300.0, 20.0).with("team = 0").attacker(900.0, 2, 60);
    assert!(allies.spell(1, 0, "magnetize", EAST).run(200).hits(1).is_empty());
}
