//! The school of wind.

use super::*;

#[test]
fn glide_floats_over_lava_but_is_pushed_further() {
    let trace = stranded("glide", HERE).run(420);
    assert!(!trace.burns(0, 2..350) && trace.burns(0, 410..420) && trace.highest(0) > 50.0);
    let pushed = casting("glide", HERE).order(5, 0, "hit = { damage = 4, from = [-100, 0] }").run(340);
    assert_near(pushed.end_position(0).x, 1.5 * slide_of(4.0, 4.0), 10.0);
}

#[test]
fn crosswind_misses_near_what_it_hits_far_off() {
    let trace = casting("crosswind", EAST).dummy(150.0, 170.0).dummy(800.0, 200.0).dummy(800.0, -200.0).run(150);
    assert_eq!([1, 2, 3].map(|seat| trace.hits(seat).len()), [0, 1, 1]);
}

#[test]
fn vector_flings_its_caster_back_once_it_is_knocked_out_of_the_ring() {
    let trace = casting("vector", HERE).order(10, 0, "hit = { damage = 12, from = [-100, 0] }").run(120);
    let furthest = (0..120).map(|tick| trace.position(0, tick).x).chain([0.0]).max_by(f32::total_cmp).unwrap();
    assert!((225.0..290.0).contains(&furthest) && trace.end_position(0).x < 0.0);
    assert!(trace.end(0).health > 90.0, "it heals 2");
}

#[test]
fn cyclone_lifts_its_victim_and_carries_it_off_against_its_will() {
    let trace = casting("cyclone", EAST).dummy(250.0, 0.0).walking(45, 1, NORTH).run(130);
    assert!(trace.highest(1) > 100.0 && trace.end_position(1).x > 500.0 && trace.end_position(1).y.abs() < 1.0);
}
