use cinderlock_game::Event;
use glam::{Vec2, vec2};

use crate::script::{Script, assert_near, ray};

const WEST: Vec2 = vec2(-160.0, 0.0);

#[test]
fn a_hit_slides_its_victim_as_logged() {
    let logged = [
        (7.0, 0.0, 21.571, 539.0),
        (7.0, 25.0, 26.611, 665.0),
        (7.0, 43.0, 30.240, 756.0),
        (7.0, 75.0, 36.691, 917.0),
        (7.0, 93.0, 40.319, 1008.0),
        (3.0, 0.0, 8.899, 222.0),
        (14.0, 0.0, 45.964, 1149.0),
        (14.0, 50.0, 66.124, 1653.0),
    ];
    for (damage, before, first_step, slide) in logged {
        let victim = Script::default().set("lava = false").warlock(0.0, 0.0, before);
        let trace = victim.hit(damage, ray(220.0, 160.0)).run(750);
        assert_near(trace.moved(3), first_step, 0.01);
        assert_near(trace.moved(6), first_step * 0.96, 0.01);
        assert_near(trace.at(750).distance(ray(40.0, slide)), 0.0, 1.0);
    }
}

#[test]
fn a_real_fireball_pushes_further_the_more_its_victim_has_taken() {
    for (before, slide) in [(0.0, 539.0), (43.0, 756.0), (93.0, 1008.0)] {
        let duel = Script::alone().set("lava = false").warlock(160.0, 0.0, before);
        assert_near(duel.cast(1, 0, -WEST).run(750).last().warlocks[1].position.x - 160.0, slide, 1.0);
    }
}

#[test]
fn walking_adds_to_sliding() {
    let end = Script::alone().stick(1, Vec2::Y).hit(7.0, WEST).run(300).at(300);
    assert_near(end.x, 530.2, 2.5);
    assert_near(end.y, 2.1 * 296.0, 1.0);
}

#[test]
fn enemies_that_meet_exchange_their_knockback_once() {
    let trace = Script::alone().warlock(200.0, 0.0, 0.0).hit(7.0, WEST).run(750);
    assert_near(trace.at(750).x, 150.0, 1.0);
    assert_near(trace.last().warlocks[1].position.x, 200.0 + 539.0 - 150.0, 1.0);
    assert_eq!(trace.ticks_of(|event| matches!(event, Event::Bump { .. })).len(), 1);
}

#[test]
fn the_edge_of_the_map_reflects_a_slide() {
    let trace = Script::default().set("lava = false").warlock(3900.0, 0.0, 0.0).hit(7.0, Vec2::ZERO).run(750);
    assert_near(trace.at(750).x, 4096.0 - (539.0 - 196.0), 1.0);
}

#[test]
fn lava_burns_harder_each_round_and_regeneration_goes_on_in_it() {
    for (round, damage) in [(1, 50.0), (4, 65.0)] {
        let pair = Script::default().warlock(1100.0, 0.0, 0.0).warlock(1080.0, 300.0, 0.0);
        let trace = pair.set(&format!("round = {round}")).run(505);
        let [burnt, safe] = trace.last().warlocks[..] else { unreachable!() };
        assert_near(burnt.damage_taken, damage, 0.01);
        assert_near(burnt.health, 100.0 - damage + 2.5, 0.01);
        assert_eq!(safe.damage_taken, 0.0);
    }
}

#[test]
fn a_death_in_lava_counts_for_the_last_attacker_and_shrinks_the_floor() {
    let trace =
        Script::default().warlock(800.0, 0.0, 0.0).warlock(1000.0, 0.0, 0.0).cast(1, 0, Vec2::X * 999.0).run(1200);
    assert_eq!(
        trace.ticks_of(|event| matches!(event, Event::Death { warlock: 1, killer: Some(0), in_lava: true, .. })).len(),
        1
    );
    assert_eq!(trace.last().scores[0].kills, 1);
    assert_eq!((trace.ticks[0].floor.reach(), trace.last().floor.reach()), (1088.0, 960.0));
}

#[test]
fn whoever_dealt_more_than_the_killer_gets_the_assist() {
    let three = Script::default().set("lava = false").warlock(0.0, 0.0, 0.0);
    let three = three.warlock(200.0, 0.0, 0.0).warlock(1300.0, 300.0, 0.0);
    let twice_then_once =
        three.cast(1, 0, Vec2::X * 999.0).cast(600, 0, Vec2::X * 999.0).cast(1000, 2, vec2(1300.0, 0.0));
    let trace = twice_then_once.order(1100, 1, "hit = { damage = 100, from = [0, 0] }").run(1101);
    let points: Vec<_> = trace.last().scores.iter().map(|score| (score.points, score.kills)).collect();
    assert_eq!(points, [(1, 0), (0, 0), (1, 1)]);
}
