//! The school of void.

use super::*;

#[test]
fn shock_flies_through_bodies_bursts_at_a_second_press_and_has_two_charges() {
    let script = casting("shock", [800.0, 0.0]).dummy(200.0, 0.0).dummy(500.0, 0.0).spell(55, 0, "shock", HERE);
    let trace =
        script.spell(70, 0, "shock", NORTH).spell(300, 0, "shock", NORTH).spell(600, 0, "shock", NORTH).run(610);
    assert_eq!((trace.hits(1), trace.hits(2)), (vec![], vec![5.0]));
    let casts = trace.ticks_of(|event| matches!(event, cinderlock_game::Event::CastBegin { .. }));
    assert!(casts.len() == 3 && casts[2] >= 600, "{casts:?}");
}

#[test]
fn shade_throws_from_where_it_stands_at_the_one_that_a_fireball_is_meant_for() {
    let script = casting("shade", [300.0, 400.0]).dummy(700.0, 0.0).dummy(300.0, 700.0);
    let trace = script.spell(60, 0, "fireball", EAST).run(160);
    assert!(trace.hits(1).contains(&4.0) && trace.hits(2).is_empty());
}

#[test]
fn collapse_makes_lava_of_the_floor_for_a_while_under_its_caster_too() {
    let script = Script::default().set("rules = 'party'\nlava = true").mage(0.0, 0.0, "collapse").dummy(200.0, 0.0);
    let trace = script.spell(1, 0, "collapse", [100.0, 0.0]).run(820);
    for seat in [0, 1] {
        assert!(!trace.burns(seat, 0..60) && trace.burns(seat, 100..110) && !trace.burns(seat, 800..820));
        assert!(trace.end(seat).health < 80.0);
    }
}

#[test]
fn ethereal_form_lets_shots_and_bodies_through_and_a_body_renews_its_speed() {
    let script = |x| casting("ethereal_form", HERE).attacker(x, 1, 1).walking(2, 0, EAST).run(240);
    let (through, alone) = (script(400.0), script(1500.0));
    assert!(through.hits(0).is_empty() && through.end_position(1) == Vec2::new(400.0, 0.0));
    assert_eq!([through.pace(0, 180).round(), alone.pace(0, 180).round()], [410.0, 210.0]);
}
