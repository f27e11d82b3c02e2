//! Each stage of MageQuit's physics.

use cinderlock_game::Event;
use glam::{Vec2, vec2};

use crate::script::*;

fn on(stage: &str) -> Script {
    Script::default().set(&format!("stage = '{stage}'"))
}

fn slid(trace: &Trace, tick: usize) -> Vec2 {
    trace.ticks[tick].warlocks[0].slid.truncate()
}

#[test]
fn knockback_keeps_99_hundredths_a_step_in_the_air_and_96_on_the_ground() {
    let trace = caster("").order(1, 0, "hit = { damage = 7, from = [-9, 0], lift = 450 }").run(750);
    let landed = trace.ticks_of(|event| matches!(event, Event::Landed { .. }))[0] as usize;
    assert_near(slid(&trace, 30).x / slid(&trace, 27).x, 0.99, 1e-3);
    assert_near(slid(&trace, landed + 6).x / slid(&trace, landed + 3).x, 0.96, 1e-3);
    assert!(trace.end_position(0).x > 1.4 * 539.0);
}

#[test]
fn gravity_acts_only_in_the_air_and_lava_does_not_reach_there() {
    let trace = Script::default()
        .warlock(1500.0, 0.0, 0.0)
        .order(1, 0, "hit = { damage = 0, from = [0, 0], lift = 450 }")
        .run(120);
    let height = |tick: usize| trace.ticks[tick].warlocks[0].position.z;
    assert_near(height(12) - 2.0 * height(9) + height(6), -1500.0 * 0.03 * 0.03, 1e-3);
    assert_eq!([height(0), height(90), height(120)], [-38.0; 3]);
    assert!(trace.ticks_of(|event| matches!(event, Event::Burn { .. }))[0] > 60);
}

#[test]
fn walking_knockback_and_a_dash_add_with_knockback_at_three_tenths_that_does_not_compound() {
    let pushed = |script: Script| script.order(3, 0, "hit = { damage = 7, from = [0, -8000] }");
    let plain = pushed(caster("")).run(90);
    let dashing = pushed(caster("thrust").spell(1, 0, "thrust", EAST).stick(2, Vec2::X)).run(90);
    assert_near(slid(&dashing, 30).x, 39.0, 0.02);
    assert_near(slid(&dashing, 30).y, 0.3 * slid(&plain, 30).y, 1e-3);
    assert_near(dashing.ticks[30].warlocks[0].walked.x, 2.1, 0.01);
    assert_near(slid(&dashing, 90).y, slid(&plain, 90).y, 1e-3);
}

#[test]
fn nobody_sleds_down_a_slope_and_a_slide_stays_on_it() {
    let standing = on("caldera").dummy(500.0, 0.0).run(300);
    assert_eq!(standing.end_position(0), vec2(500.0, 0.0));
    assert!(standing.end(0).position.z > 50.0);
    let [down, up] = [0.0, 900.0].map(|from| on("caldera").dummy(450.0, 0.0).hit(3.0, Vec2::X * from).run(750));
    assert_near(down.end_position(0).x - 450.0, 450.0 - up.end_position(0).x, 0.01);
    assert!(
        down.ticks
            .iter()
            .all(|tick| tick.warlocks[0].position.z == tick.floor.height(tick.warlocks[0].position.truncate()))
    );
}

#[test]
fn a_missile_keeps_its_height_over_a_hill() {
    let trace = on("caldera").dummy(-700.0, 0.0).spell(1, 0, "fireball", EAST).run(95);
    let heights = || {
        trace.ticks.iter().flat_map(|tick| {
            tick.missiles.iter().map(|missile| (missile.position.z, tick.floor.height(missile.position.truncate())))
        })
    };
    assert!(heights().all(|(missile, ground)| (missile - ground - 60.0).abs() < 1e-3));
    assert!(heights().any(|(_, ground)| ground > 180.0) && trace.last().missiles.len() == 1);
}

#[test]
fn a_prop_cancels_walking_and_pushes_along_its_normal() {
    let trace = on("pit").dummy(900.0, 0.0).stick(1, Vec2::X).run(300);
    let on_the_wall: Vec<_> =
        trace.ticks.windows(2).filter(|pair| pair[0].warlocks[0].on_prop).map(|pair| pair[1].warlocks[0]).collect();
    assert!(
        !on_the_wall.is_empty()
            && on_the_wall.iter().all(|warlock| warlock.walked == Vec2::ZERO && warlock.position.x < 975.0)
    );
}

#[test]
fn the_pits_wall_returns_whoever_hits_it_at_any_speed() {
    for damage in [7.0, 30.0, 99.0] {
        let trace = on("pit")
            .set("lava = false")
            .warlock(800.0, 0.0, 5000.0)
            .hit(damage / 50.0, Vec2::ZERO)
            .order(9, 0, &format!("hit = {{ damage = {}, from = [0, 0], lift = 900 }}", damage * 0.9))
            .run(2000);
        assert!(
            trace.ticks.iter().all(|tick| tick.warlocks[0].position.truncate().length() <= 960.0 + 170.01),
            "{damage}"
        );
        assert!(trace.end_position(0).length() < 960.0, "{damage}");
    }
}

#[test]
fn nothing_tunnels_through_a_pillar_or_a_warlock_at_any_speed() {
    for taken in [0.0, 400.0, 3000.0, 10_000.0] {
        let fast = || Script::default().set("lava = false").warlock(0.0, 0.0, taken);
        let pillar = fast().set("pillars = [[333, 0]]").hit(7.0, Vec2::NEG_X).run(6);
        assert!(pillar.ticks.iter().all(|tick| tick.warlocks[0].position.x <= 333.0 - 59.99), "{taken}");
        let warlock = fast().dummy(333.0, 0.0).hit(7.0, Vec2::NEG_X).run(6);
        assert!(warlock.end_position(0).x < warlock.end_position(1).x, "{taken}");
    }
}

#[test]
fn a_walker_goes_round_a_pillar_and_a_crash_wears_it() {
    let walk = caster("").set("pillars = [[200, 10]]").stick(1, Vec2::X).run(300);
    assert!(walk.end_position(0).x > 400.0 && (0..300).all(|tick| walk.at(tick).distance(vec2(200.0, 10.0)) > 59.9));
    let crash = caster("").set("pillars = [[100, 0]]").hit(14.0, Vec2::NEG_X).run(300);
    assert!(crash.last().pillars[0].soundness < 0.9 && crash.end_position(0).x < -400.0);
}

#[test]
fn in_party_meteor_and_scourge_throw_their_victims_up() {
    for (rules, expected) in [("party", true), ("classic", false)] {
        for spell in ["meteor", "scourge"] {
            let trace = caster(spell)
                .set(&format!("rules = '{rules}'"))
                .dummy(150.0, 0.0)
                .spell(1, 0, spell, [140.0, 0.0])
                .run(150);
            assert_eq!(trace.ticks.iter().any(|tick| tick.warlocks[1].position.z > 30.0), expected, "{rules} {spell}");
        }
    }
}
