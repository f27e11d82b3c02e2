use glam::{Vec2, vec2};

use crate::script::{Script, assert_near, ray};

#[test]
fn a_standing_turn_walks_from_the_logged_step_in_the_logged_direction() {
    let logged = [
        (0.0, 1, 0.0),
        (15.0, 1, 14.8),
        (30.0, 1, 30.0),
        (45.0, 1, 34.1),
        (75.0, 2, 68.2),
        (90.0, 2, 68.7),
        (105.0, 3, 102.9),
        (120.0, 3, 103.8),
        (135.0, 4, 135.0),
        (150.0, 4, 137.3),
        (165.0, 5, 165.1),
        (179.9, 5, 171.8),
        (-45.0, 1, -34.3),
        (-90.0, 2, -68.8),
        (-150.0, 4, -137.3),
    ];
    for (turn, step, direction) in logged {
        let trace = Script::alone().walk(1, ray(turn, 600.0)).run(30);
        let start = trace.first_move(0);
        assert_eq!(start, 3 * step - 1, "after a turn of {turn}°");
        assert_near(libm::atan2f(trace.at(start).y, trace.at(start).x).to_degrees(), direction, 1.0);
        for tick in start..=30 {
            assert_near(trace.moved(tick), 2.1, 0.001);
        }
    }
}

#[test]
fn a_click_stops_the_walk_for_longer_the_sharper_the_turn() {
    let walking = Script::alone().walk(1, vec2(900.0, 0.0));
    let corner = walking.run(99).at(99);
    for (turn, steps_lost) in [(0.0, 0), (90.0, 1), (120.0, 2), (150.0, 3), (179.9, 4)] {
        let trace = walking.clone().walk(100, corner + ray(turn, 600.0)).run(130);
        assert_eq!(trace.first_move(99), 101 + 3 * steps_lost, "after a turn of {turn}°");
    }
}

#[test]
fn a_walk_stops_dead_just_short_of_its_point() {
    for distance in [300.0, 401.0, 555.5] {
        assert_near(distance - Script::alone().walk(1, vec2(distance, 0.0)).run(300).at(300).x, 11.4, 1.1);
    }
}

#[test]
fn a_click_close_by_is_reached_without_circling() {
    for degrees in (0..360).step_by(15) {
        let trace = Script::alone().walk(1, ray(degrees as f32, 16.0)).run(40);
        assert!(!trace.last().warlocks[0].travelling, "still walking to {degrees}°");
    }
}

#[test]
fn the_model_takes_half_a_second_to_face_about() {
    let trace = Script::alone().walk(1, ray(179.9, 800.0)).run(90);
    let facing = |tick: usize| trace.ticks[tick].warlocks[0].facing.to_degrees();
    for (tick, turn) in [(2, 4.0), (5, 8.0), (8, 11.46), (11, 11.46)] {
        assert_near(facing(tick) - facing(tick - 1), turn, 0.05);
    }
    assert_near((0..90).find(|&tick| facing(tick).abs() > 178.0).unwrap() as f32, 53.0, 6.0);
}

#[test]
fn a_held_stick_steers_without_a_hitch_and_stops_on_release() {
    let steering = (1..=120).fold(Script::alone(), |script, tick| script.stick(tick, ray(tick as f32, 1.0)));
    let trace = steering.stick(121, Vec2::ZERO).run(130);
    for tick in 2..=120 {
        assert_near(trace.moved(tick), 2.1, 0.001);
    }
    assert_eq!(trace.at(130), trace.at(120));
}

#[test]
fn a_warlock_walks_round_another_and_not_through() {
    let trace = Script::alone().warlock(200.0, 10.0, 0.0).walk(1, vec2(500.0, 0.0)).run(400);
    assert!((0..=400).all(|tick| trace.at(tick).distance(vec2(200.0, 10.0)) > 47.0));
    assert_near(trace.at(400).x, 490.0, 5.0);
}
