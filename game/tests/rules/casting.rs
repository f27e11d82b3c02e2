use cinderlock_game::{Event, Part, Slot, Spell};
use glam::{Vec2, vec2};

use crate::script::{Script, assert_near, ray};

const AHEAD: Vec2 = vec2(500.0, 0.0);

fn begins(event: &Event) -> bool {
    matches!(event, Event::CastBegin { .. })
}

#[test]
fn a_cast_begins_after_the_logged_turn_and_launches_at_once() {
    let logged = [(0.0, 0.0), (30.0, 4.6), (60.0, 6.2), (90.0, 10.7), (120.0, 14.8), (150.0, 16.8), (179.9, 17.9)];
    for (turn, ticks) in logged {
        let trace = Script::alone().cast(1, 0, ray(turn, 500.0)).run(70);
        let began = trace.ticks_of(begins)[0];
        assert_near((began - 1) as f32, ticks, if turn == 0.0 { 0.0 } else { 2.0 });
        assert_eq!(trace.ticks[began as usize].missiles.len(), 1);
        assert_eq!(trace.ticks_of(|event| matches!(event, Event::CastEffect { .. })), [began + 30]);
    }
}

#[test]
fn a_click_waits_for_the_cast_point() {
    assert_eq!(Script::alone().cast(1, 0, AHEAD).walk(5, AHEAD).run(60).first_move(0), 32);
}

#[test]
fn a_click_cancels_a_cast_that_is_still_turning_but_a_stick_does_not() {
    let turning = Script::alone().cast(1, 0, -AHEAD);
    assert_eq!(turning.clone().walk(5, AHEAD).run(60).ticks_of(begins), [0; 0]);
    assert_eq!(turning.stick(5, Vec2::X).run(60).ticks_of(begins), [20]);
}

#[test]
fn a_cast_during_the_cooldown_is_refused_and_not_queued() {
    let trace = Script::alone().cast(1, 0, AHEAD).cast(530, 0, AHEAD).cast(535, 0, AHEAD).run(560);
    assert_eq!(trace.ticks_of(begins), [1, 535]);
    assert_eq!(trace.ticks_of(|event| matches!(event, Event::CastRefused { .. })), [530]);
    assert_eq!(trace.ticks[530].warlocks[0].cooldown(Slot::Fireball, 530), 1);
}

#[test]
fn a_sliding_warlock_can_cast() {
    let trace = Script::alone().hit(14.0, vec2(0.0, -100.0)).cast(1, 0, -AHEAD).run(30);
    assert_eq!(trace.ticks_of(begins).len(), 1);
}

#[test]
fn a_fireball_flies_30_units_a_step_for_960() {
    let trace = Script::alone().cast(1, 0, AHEAD).run(130);
    let mut path: Vec<f32> = trace.ticks.iter().flat_map(|tick| &tick.missiles).map(|ball| ball.position.x).collect();
    assert_eq!(path.len(), 98);
    path.dedup();
    for pair in path.windows(2) {
        assert_near(pair[1] - pair[0], 30.0, 0.001);
    }
    assert_near(*path.last().unwrap(), 960.0, 0.01);
}

#[test]
fn a_fireball_hits_within_75_units() {
    for (aside, damage) in [(70.0, 7.0), (80.0, 0.0)] {
        let trace = Script::alone().warlock(450.0, aside, 0.0).cast(1, 0, AHEAD).run(120);
        assert_eq!(trace.last().warlocks[1].damage_taken, damage);
    }
}

#[test]
fn enemy_fireballs_destroy_each_other() {
    let trace = Script::alone().warlock(800.0, 0.0, 0.0).cast(1, 0, AHEAD).cast(1, 1, AHEAD).run(120);
    assert_eq!(trace.ticks_of(|event| matches!(event, Event::Impact { .. })).len(), 1);
    assert!(trace.last().warlocks.iter().all(|warlock| warlock.damage_taken == 0.0));
}

#[test]
fn a_shot_curves_only_in_party_and_only_during_the_cast_point() {
    let aside = |rules: &str, tick| {
        let trace = Script::alone()
            .set(&format!("rules = '{rules}'"))
            .cast(1, 0, AHEAD)
            .order(tick, 0, "curve = 'left'")
            .run(100);
        trace.path(Spell::Fireball, Part::Shot).last().unwrap().y
    };
    assert!(aside("party", 15) > 200.0);
    assert_eq!([aside("party", 35), aside("classic", 15)], [0.0; 2]);
}

#[test]
fn a_spell_that_is_not_known_is_refused() {
    let trace = Script::alone().spell(1, 0, "meteor", [9.0, 0.0]).run(9);
    assert_eq!(trace.events().collect::<Vec<_>>(), [Event::CastRefused { warlock: 0, spell: Spell::Meteor }]);
}
