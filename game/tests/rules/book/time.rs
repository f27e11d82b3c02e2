//! The school of time.

use super::*;

#[test]
fn echo_hits_again_two_seconds_later_the_same_way_wherever_its_victim_has_gone() {
    let trace = casting("echo", EAST).dummy(200.0, 0.0).walking(20, 1, NORTH).run(240);
    let ticks = trace.ticks_of(|event| matches!(event, cinderlock_game::Event::Hit { .. }));
    assert_near((ticks[1] - ticks[0]) as f32, 200.0, 6.0);
    assert!(trace.end(1).slid.x > 5.0 && trace.end(1).slid.y.abs() < 0.01);
}

#[test]
fn stasis_holds_its_victim_and_then_gives_it_every_push_at_once() {
    let script = casting("stasis", [300.0, 0.0]).dummy(300.0, 0.0);
    let struck = script.clone().spell(80, 0, "fireball", EAST).run(600);
    assert_eq!(struck.position(1, 255).x, 300.0);
    let stored = struck.end_position(1).x - script.run(600).end_position(1).x;
    assert!(stored > 1.25 * slide_of(FIREBALL, FIREBALL));
}

#[test]
fn warp_zone_slows_enemy_shots_to_two_fifths_and_leaves_their_range() {
    let trace = casting("warp_zone", [450.0, 0.0]).attacker(900.0, 1, 10).run(250);
    let strides = Vec::from_iter(
        trace.ticks.iter().flat_map(|snapshot| &snapshot.missiles).map(|missile| missile.flown.x.round()),
    );
    assert!(strides.contains(&-12.0) && strides.contains(&-30.0));
    assert_eq!(trace.hits(0), [FIREBALL]);
    let own = casting("warp_zone", [450.0, 0.0]).dummy(900.0, 0.0).spell(40, 0, "fireball", EAST).run(130);
    assert_eq!(own.hits(1), [FIREBALL]);
}
