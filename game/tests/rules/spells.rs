//! Each spell on its own, with the classic numbers.

use cinderlock_game::{Event, Part, Slot, Spell, Status};
use glam::{Vec2, vec2};

use crate::script::*;

#[test]
fn scourge_winds_up_strikes_all_round_and_costs_its_caster() {
    let trace =
        caster("").dummy(100.0, 0.0).dummy(0.0, -240.0).dummy(-260.0, 0.0).spell(1, 0, "scourge", HERE).run(750);
    assert_eq!(trace.ticks_of(|event| matches!(event, Event::Blast { .. })), [71]);
    assert_eq!([1, 2, 3].map(|seat| trace.hits(seat)), [vec![10.0], vec![10.0], vec![]]);
    assert_near(trace.end_position(1).x - 100.0, slide_of(10.0 * 0.9, 10.0), 1.0);
    assert_near(trace.ticks[71].warlocks[0].health, 90.0, 0.01);
}

#[test]
fn a_click_cancels_scourge_and_scourge_never_kills_its_caster() {
    let cancelled = caster("").spell(1, 0, "scourge", HERE).walk(30, Vec2::X * 99.0).run(90);
    assert_eq!((cancelled.end(0).health, cancelled.end(0).cooldown(Slot::Scourge, 90)), (100.0, 0));
    let weak = caster("").hit(96.0, Vec2::X).spell(2, 0, "scourge", HERE).run(73);
    assert!(weak.end(0).alive && weak.end(0).health < 1.1);
}

#[test]
fn lightning_strikes_the_first_in_range_at_once() {
    let trace = caster("lightning").dummy(300.0, 40.0).dummy(500.0, 0.0).spell(1, 0, "lightning", EAST).run(1);
    assert_eq!([trace.hits(1), trace.hits(2)], [vec![7.0], vec![]]);
    assert_eq!(caster("lightning").dummy(610.0, 0.0).spell(1, 0, "lightning", EAST).run(9).hits(1), [0.0; 0]);
}

#[test]
fn a_level_brings_its_own_numbers() {
    let trace = Script::default()
        .warlock(0.0, 0.0, 0.0)
        .with("spells = { lightning = 3 }")
        .dummy(300.0, 0.0)
        .spell(1, 0, "lightning", EAST)
        .run(1);
    assert_eq!((trace.hits(1), trace.end(0).cooldown(Slot::KnockOut, 1)), (vec![8.6], 30 + 1500));
}

#[test]
fn homing_chases_the_enemy_nearest_its_aim() {
    let trace =
        caster("homing").dummy(300.0, -300.0).dummy(1200.0, 260.0).spell(1, 0, "homing", [1000.0, 0.0]).run(460);
    assert_eq!((trace.hits(1).len(), trace.hits(2).len()), (0, 1));
    assert!(trace.hits(2)[0] > 7.0, "it gains with its flight");
}

#[test]
fn a_boomerang_goes_out_on_one_side_turns_where_it_was_aimed_and_comes_back_on_the_other() {
    let trace = caster("boomerang").spell(1, 0, "boomerang", [600.0, 0.0]).run(400);
    let out = trace.path(Spell::Boomerang, Part::Shot);
    let back = trace.path(Spell::Boomerang, Part::Returning);
    assert!(out[out.len() / 2].y < -40.0 && back[back.len() / 3].y > 30.0);
    assert!(back[0].distance(vec2(600.0, 0.0)) < 25.0, "{}", back[0]);
    assert!(back.last().unwrap().length() < 140.0 && trace.last().missiles.is_empty());
}

#[test]
fn a_boomerang_survives_a_hit_and_hits_harder_after_it() {
    let trace =
        caster("boomerang").dummy(600.0, 0.0).dummy(400.0, -160.0).spell(1, 0, "boomerang", [600.0, 0.0]).run(400);
    assert_eq!([trace.hits(1), trace.hits(2)], [[7.0], [7.7]]);
}

#[test]
fn teleport_goes_up_to_its_range_and_keeps_four_fifths_of_a_slide() {
    assert_near(caster("teleport").spell(1, 0, "teleport", EAST).run(9).end_position(0).x, 770.0, 0.01);
    let sliding = caster("teleport").hit(7.0, Vec2::NEG_Y).spell(1, 0, "teleport", [300.0, 0.0]).run(750);
    assert!(sliding.end_position(0).distance(vec2(300.0, 0.8 * 539.3)) < 1.0);
}

#[test]
fn thrust_stops_dead_on_the_first_enemy_and_a_miss_carries_on_a_little() {
    let trace = caster("thrust").dummy(400.0, 0.0).spell(1, 0, "thrust", EAST).run(750);
    assert_eq!(trace.hits(1), [5.4]);
    assert!((320.0..360.0).contains(&trace.end_position(0).x));
    assert_near(trace.end_position(1).x, 400.0 + slide_of(5.4, 5.4), 1.0);
    assert_near(
        caster("thrust").spell(1, 0, "thrust", EAST).run(750).end_position(0).x,
        702.0 + 0.2 * 39.0 * 24.0,
        1.0,
    );
}

#[test]
fn swap_trades_places_takes_the_credit_and_on_a_miss_goes_to_its_end() {
    let trace = caster("swap")
        .dummy(500.0, 20.0)
        .spell(1, 0, "swap", EAST)
        .order(60, 1, "hit = { damage = 200, from = [0, 0] }")
        .run(60);
    assert_eq!([0, 1].map(|seat| trace.ticks[59].warlocks[seat].position.truncate()), [vec2(500.0, 20.0), Vec2::ZERO]);
    assert_eq!(trace.last().scores[0].kills, 1);
    assert_near(caster("swap").spell(1, 0, "swap", [510.0, 0.0]).run(60).end_position(0).x, 510.0, 0.1);
}

#[test]
fn drain_turns_once_slows_and_brings_back_what_it_took() {
    let duel = Script::default().warlock(0.0, 0.0, 20.0).with("spells = { drain = 1 }").dummy(300.0, 400.0);
    let trace = duel.spell(1, 0, "drain", [300.0, 0.0]).order(200, 1, "stick = [1, 0]").run(700);
    assert_eq!(trace.hits(1), [6.0]);
    assert!(trace.events().any(|event| event == Event::Heal { warlock: 0, amount: 6.0 }));
    assert_near(trace.end(0).damage_taken, 17.0, 0.01);
    assert_eq!([300, 700].map(|tick| (trace.ticks[tick].warlocks[1].walked.x * 100.0).round()), [160.0, 210.0]);
}

#[test]
fn drain_heals_and_hastens_an_ally() {
    let trace = caster("drain").with("team = 1").dummy(300.0, 0.0).with("team = 1").spell(1, 0, "drain", EAST).run(60);
    assert!(trace.end(1).has(Status::Hasted) && trace.hits(1).is_empty());
}

#[test]
fn fire_spray_sweeps_six_flames_across() {
    let trace = caster("fire_spray").spell(1, 0, "fire_spray", EAST).run(55);
    let flames: Vec<_> = trace.last().missiles.iter().filter(|missile| missile.part == Part::Shard).collect();
    assert_eq!(flames.len(), 6);
    assert!(
        flames
            .windows(2)
            .all(|pair| pair[1].velocity.y > pair[0].velocity.y && pair[1].launched == pair[0].launched + 9)
    );
    assert_eq!(caster("fire_spray").dummy(60.0, 0.0).spell(1, 0, "fire_spray", EAST).run(9).hits(1), [2.6]);
}

#[test]
fn bouncer_weakens_from_one_to_the_next_and_its_caster_keeps_it_alive() {
    let three = caster("bouncer").dummy(500.0, 0.0).dummy(500.0, 300.0).spell(1, 0, "bouncer", EAST).run(100);
    assert_eq!([three.hits(1)[0], three.hits(2)[0]], [5.4, 4.32]);
    let duel = caster("bouncer").dummy(200.0, 0.0).spell(1, 0, "bouncer", EAST).run(200);
    assert_eq!((&duel.hits(1)[..2], duel.hits(0).len()), (&[5.4, 3.46][..], 0));
}

#[test]
fn meteor_lands_late_and_hurts_less_toward_its_edge() {
    let trace = caster("meteor")
        .dummy(600.0, 0.0)
        .dummy(600.0, 112.5)
        .dummy(600.0, -230.0)
        .spell(1, 0, "meteor", [600.0, 0.0])
        .run(130);
    assert_eq!(trace.ticks_of(|event| matches!(event, Event::Blast { .. })), [114]);
    assert_eq!([1, 2, 3].map(|seat| trace.hits(seat)), [vec![11.0], vec![7.5], vec![]]);
}

#[test]
fn splitter_splits_where_it_was_aimed_into_four_pairs() {
    let trace = caster("splitter").spell(1, 0, "splitter", [420.0, 0.0]).run(110);
    assert_near(trace.path(Spell::Splitter, Part::Source)[0].x, 420.0, 0.1);
    let shards: Vec<_> = trace.last().missiles.iter().filter(|missile| missile.part == Part::Shard).collect();
    assert_eq!(shards.len(), 8);
    assert!(shards.chunks(2).all(|pair| pair[0].velocity.y == -pair[1].velocity.y && pair[0].velocity.x > 0.0));
}

#[test]
fn wind_walk_is_fast_and_ends_with_a_blow_or_a_cast() {
    let walking =
        caster("wind_walk").dummy(500.0, 0.0).stick(1, Vec2::X).spell(5, 0, "wind_walk", HERE).stick(6, Vec2::X);
    let trace = walking.run(150);
    assert_near(trace.moved(50), 4.1, 0.01);
    assert!(trace.hits(1) == [5.4] && !trace.end(0).has(Status::WindWalking));
    let cast = walking.spell(20, 0, "fireball", [0.0, 900.0]).run(60);
    assert!(cast.ticks[19].warlocks[0].has(Status::WindWalking) && !cast.end(0).has(Status::WindWalking));
}

#[test]
fn shield_lasts_2_8_s_and_is_no_help_against_a_blast() {
    let trace = caster("shield").dummy(200.0, 0.0).spell(1, 0, "shield", HERE).spell(1, 1, "scourge", HERE).run(290);
    assert_eq!([280, 281].map(|tick| trace.ticks[tick].warlocks[0].shield), [120.0, 0.0]);
    assert_eq!(trace.hits(0), [10.0]);
}

#[test]
fn time_shift_goes_back_after_a_while_on_a_second_press_or_on_a_killing_blow() {
    let shifted = |damage: f32| {
        caster("time_shift").spell(1, 0, "time_shift", HERE).order(
            10,
            0,
            &format!("hit = {{ damage = {damage}, from = [-9, 0] }}"),
        )
    };
    for (script, tick) in
        [(shifted(10.0), 351), (shifted(10.0).spell(100, 0, "time_shift", HERE), 100), (shifted(500.0), 10)]
    {
        let trace = script.run(400);
        assert_eq!(trace.ticks_of(|event| matches!(event, Event::Blink { .. })), [tick]);
        assert_eq!((trace.end_position(0), trace.end(0).health, trace.end(0).alive), (Vec2::ZERO, 100.0, true));
    }
    assert_near(shifted(10.0).run(400).end(0).damage_taken, 7.0, 0.01);
}

#[test]
fn rush_absorbs_half_of_each_hit_until_it_is_full_and_turns_that_into_speed() {
    let blow = "hit = { damage = 8, from = [0, -9] }";
    let trace = caster("rush")
        .spell(1, 0, "rush", HERE)
        .stick(2, Vec2::X)
        .order(10, 0, blow)
        .order(20, 0, blow)
        .order(30, 0, blow)
        .run(40);
    assert_eq!(trace.hits(0), [4.0, 7.0, 8.0]);
    assert_eq!([9, 40].map(|tick| (trace.ticks[tick].warlocks[0].walked.x * 100.0).round()), [245.0, 245.0 + 75.0]);
}

fn linked(victim_knows: &str) -> Script {
    caster("link").mage(700.0, 0.0, victim_knows).spell(1, 0, "link", EAST)
}

#[test]
fn link_drags_its_victim_in_hurts_it_and_lets_go_on_contact() {
    let trace = linked("").run(300);
    let tether = trace
        .ticks
        .iter()
        .rposition(|snapshot| snapshot.missiles.iter().any(|missile| missile.part == Part::Tether))
        .unwrap();
    assert!(trace.ticks[tether + 1].warlocks[1].position.x <= 100.0);
    assert!(trace.hits(1).len() >= 4 && trace.hits(1)[0] == 0.2);
}

#[test]
fn a_second_press_or_any_defence_breaks_a_link_and_a_miss_comes_back() {
    let is_tied = |script: Script| script.run(96).last().missiles.iter().any(|missile| missile.part == Part::Tether);
    assert!(is_tied(linked("")));
    assert!(!is_tied(linked("").spell(90, 0, "link", EAST)));
    assert!(!is_tied(linked("rush").spell(90, 1, "rush", HERE)));
    let miss = caster("link").spell(1, 0, "link", EAST).run(200);
    assert!(miss.path(Spell::Link, Part::Returning).last().unwrap().x < 200.0 && miss.last().missiles.is_empty());
}

#[test]
fn scourge_breaks_a_link_whose_caster_is_in_lava() {
    let is_tied = |x: f32| {
        let pair = Script::default().mage(x, 0.0, "link").dummy(x - 750.0, 0.0).spell(1, 0, "link", [0.0, 0.0]);
        pair.spell(105, 1, "scourge", HERE).run(108).last().missiles.iter().any(|missile| missile.part == Part::Tether)
    };
    assert_eq!([1000.0, 1200.0].map(is_tied), [true, false]);
}

#[test]
fn gravity_drags_enemies_from_afar_and_hurts_only_those_near() {
    let trace = caster("gravity")
        .dummy(400.0, 440.0)
        .dummy(400.0, -100.0)
        .dummy(400.0, 470.0)
        .spell(1, 0, "gravity", EAST)
        .run(110);
    assert!(trace.end_position(1).y < 439.5 && trace.hits(1).is_empty());
    assert!(trace.hits(2).len() >= 2 && trace.hits(2)[0] == 0.3);
    assert_eq!([trace.end_position(0), trace.end_position(3)], [Vec2::ZERO, vec2(400.0, 470.0)]);
}

#[test]
fn entangle_roots_for_4_5_s_thirds_a_push_and_breaks_at_20_damage() {
    let rooted = caster("entangle").dummy(150.0, 0.0).spell(1, 0, "entangle", EAST).order(20, 1, "stick = [0, 1]");
    let trace = rooted.run(470);
    assert_eq!([450, 470].map(|tick| trace.ticks[tick].warlocks[1].walked != Vec2::ZERO), [false, true]);
    let pushed = rooted.clone().order(30, 1, "hit = { damage = 7, from = [0, 0] }").run(450);
    assert_near(pushed.end_position(1).x - 150.0, 539.3 / 3.0, 1.0);
    assert!(!rooted.order(30, 1, "hit = { damage = 20, from = [0, 0] }").run(31).end(1).has(Status::Rooted));
}

#[test]
fn a_ghost_drifts_and_its_gust_pushes_without_harm() {
    // Two equal blows from opposite sides kill it where it stands, near enough.
    let [from_west, from_east] =
        [-9, 9].map(|x| format!("hit = {{ damage = {}, from = [{x}, 0] }}", if x < 0 { 59.0 } else { 45.8 }));
    let dead = |rules: &str| caster("").set(rules).dummy(0.0, 400.0).order(1, 0, &from_west).order(1, 0, &from_east);
    let trace = dead("rules = 'party'")
        .spell(300, 0, "fireball", EAST)
        .spell(400, 0, "gust", [0.0, 400.0])
        .stick(500, Vec2::NEG_Y)
        .run(800);
    assert!(!trace.ticks[200].warlocks[0].ghost && trace.end(0).ghost && trace.end_position(0).y < -500.0);
    assert_eq!(trace.ticks_of(|event| matches!(event, Event::CastRefused { .. })), [300]);
    assert!(trace.end_position(1).y > 500.0 && trace.end(1).health == 100.0);
    assert!(!dead("rules = 'classic'").run(400).end(0).ghost);
}

#[test]
fn a_cancelled_wind_up_costs_no_charge() {
    let rules = "spells.fireball = { timing = 'wind_up', duration = 0.5, cooldown = 30, charges = 2 }";
    let script = Script::alone().layer(rules);
    let cancelled = script.spell(1, 0, "fireball", EAST).walk(20, Vec2::Y);
    let trace = cancelled.spell(100, 0, "fireball", EAST).spell(400, 0, "fireball", EAST).run(500);
    assert_eq!(trace.ticks_of(|event| matches!(event, Event::CastEffect { .. })).len(), 2);
}
