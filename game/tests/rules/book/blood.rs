//! The school of blood.

use super::*;

#[test]
fn vengeance_pushes_by_its_casters_own_meter() {
    let push = |meter| {
        let script = Script::default()
            .set("rules = 'party'\nlava = false")
            .warlock(0.0, 0.0, meter)
            .with("spells = { vengeance = 1 }");
        script.dummy(300.0, 0.0).spell(1, 0, "vengeance", EAST).run(400).end_position(1).x - 300.0
    };
    assert!(push(100.0) > 2.5 * push(0.0));
}

#[test]
fn lock_on_hauls_its_caster_after_a_victim_that_walks_off() {
    let trace = casting("lock_on", EAST).dummy(800.0, 0.0).walking(75, 1, NORTH).run(170);
    assert!(trace.hits(1).len() == 1 && trace.end_position(0).y > 80.0);
}

#[test]
fn doom_goes_off_on_whoever_was_touched_last() {
    let script = casting("doom", EAST).dummy(300.0, 0.0).dummy(300.0, 300.0);
    let kept = script.clone().run(340);
    assert!(kept.hits(1).len() == 1 && kept.hits(2).is_empty());
    let passed = script.walking(30, 1, NORTH).walking(125, 1, [0.0, -1.0]).run(340);
    assert!(passed.hits(1).is_empty() && passed.hits(2) == kept.hits(1));
}

#[test]
fn purge_pays_health_for_an_empty_meter() {
    let trace = wielder("purge").hit(30.0, Vec2::X).spell(5, 0, "purge", HERE).run(9);
    assert!(trace.end(0).damage_taken == 0.0 && trace.end(0).health < 69.0);
}

#[test]
fn control_turns_its_victims_teleport_toward_the_eye() {
    let script =
        |aim| casting("control", aim).mage(300.0, 0.0, "teleport").spell(150, 1, "teleport", [300.0, 500.0]).run(180);
    assert!(script(WEST).end_position(1).y > 490.0);
    let lured = script(EAST).end_position(1);
    assert!(lured.x > 600.0 && lured.y.abs() < 1.0);
}
