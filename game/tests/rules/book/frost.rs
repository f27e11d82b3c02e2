//! The school of frost.

use super::*;

#[test]
fn ice_lance_makes_its_victim_slide_much_further_than_its_push_would() {
    let trace = casting("ice_lance", EAST).dummy(300.0, 0.0).run(600);
    assert!(trace.end_position(1).x - 300.0 > 1.7 * slide_of(5.0 * 0.8, 5.0));
}

#[test]
fn skate_carries_its_caster_over_lava_and_anyone_who_follows() {
    let trace = stranded("skate", HERE).dummy(IN_LAVA - 80.0, 0.0).walking(2, 0, EAST).walking(1, 1, EAST).run(200);
    assert!(!trace.burns(0, 5..200) && trace.pace(0, 150) > 330.0);
    assert!(trace.burns(1, 0..3) && !trace.burns(1, 60..120));
}

#[test]
fn cluster_lands_all_four_shards_only_from_close_by() {
    let hits = |x| casting("cluster", EAST).dummy(x, 0.0).run(120).hits(1).len();
    assert_eq!((hits(150.0), hits(620.0) < 3), (4, true));
}

#[test]
fn snowball_rolls_its_victim_along_and_is_kicked_back_by_a_shot() {
    let rolled = casting("snowball", EAST).dummy(250.0, 0.0).run(140);
    assert_near(rolled.pace(1, 90), 425.0, 45.0);
    let kicked = casting("snowball", EAST).attacker(800.0, 1, 10).run(300);
    assert!(kicked.hits(1).is_empty() && !kicked.hits(0).is_empty() && kicked.end_position(0).x < -100.0);
}

#[test]
fn ice_block_stops_all_harm_and_all_action_until_it_is_shattered() {
    let script = casting("ice_block", HERE).attacker(170.0, 1, 10).walking(5, 0, NORTH).spell(60, 0, "fireball", EAST);
    let trace = script.spell(100, 0, "ice_block", HERE).walking(101, 0, NORTH).run(150);
    assert_eq!((trace.position(0, 99), trace.end(0).health), (Vec2::ZERO, 100.0));
    assert!(trace.hits(1).len() == 1 && trace.health(1, 99) == 100.0 && trace.end_position(0).y > 50.0);
}

#[test]
fn sleet_keeps_a_walker_skidding_after_it_has_stopped() {
    let skid = |aim| {
        let trace = casting("sleet", aim).dummy(300.0, 0.0).walking(30, 1, EAST).walking(200, 1, HERE).run(300);
        trace.end_position(1).x - trace.position(1, 200).x
    };
    assert!(skid([450.0, 0.0]) > 50.0 && skid([-450.0, 0.0]) == 0.0);
}
