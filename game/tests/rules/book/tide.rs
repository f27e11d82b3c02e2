//! The school of tide.

use super::*;

#[test]
fn geyser_throws_its_victims_the_way_that_it_was_aimed_wherever_they_stand() {
    let trace = casting("geyser", [500.0, 0.0]).dummy(420.0, 60.0).run(300);
    let thrown = trace.end_position(1) - Vec2::new(420.0, 60.0);
    assert!(trace.highest(1) > 60.0 && thrown.x > 300.0 && thrown.y.abs() < 1.0);
}

#[test]
fn surf_crosses_lava_unhurt_and_brings_along_whom_it_meets() {
    let trace = stranded("surf", [-400.0, 0.0]).dummy(-800.0, 40.0).run(105);
    assert!(!trace.burns(0, 5..100));
    assert!(trace.end_position(0).x > -450.0 && trace.end_position(1).x > -450.0);
}

#[test]
fn tidal_wave_catches_one_who_walks_aside_from_the_start() {
    let trace = casting("tidal_wave", EAST).dummy(450.0, 0.0).walking(1, 1, NORTH).run(260);
    assert!(trace.hits(1).len() == 1 && trace.end_position(1).x > 500.0);
}

#[test]
fn mirror_steps_aside_and_its_copies_throw_with_it_and_take_shots_for_it() {
    let trace = casting("mirror", NORTH).dummy(700.0, 167.0).spell(30, 0, "fireball", [700.0, 167.0]).run(100);
    assert_near(trace.end_position(0).y, 167.0, 1.0);
    assert_eq!(trace.ticks[29].missiles.iter().filter(|missile| missile.part == Part::Double).count(), 2);
    assert!(
        casting("mirror", NORTH)
            .dummy(200.0, 400.0)
            .spell(30, 0, "fireball", [200.0, 400.0])
            .run(200)
            .hits(1)
            .contains(&1.0)
    );
    let shot_at = casting("mirror", NORTH).dummy(700.0, -83.0).spell(20, 1, "fireball", [-700.0, -83.0]).run(150);
    assert_eq!(shot_at.last().missiles.len(), 1);
}

#[test]
fn whirlpool_turns_walkers_and_shots_anticlockwise() {
    let trace = casting("whirlpool", [400.0, 0.0]).dummy(550.0, 0.0).run(50);
    assert!(trace.end_position(1).y > 80.0);
    assert!(casting("whirlpool", [400.0, 0.0]).attacker(800.0, 1, 20).run(200).hits(0).is_empty());
}
