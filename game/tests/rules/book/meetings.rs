//! Spells of different schools, together.

use super::*;

#[test]
fn a_flail_or_a_dagger_between_two_bodies_strikes_each_once() {
    let pair = |script: Script, x| script.mage(x, 40.0, "anchor").mage(x, -40.0, "anchor");
    let anchored = pair(casting("flail", EAST), 190.0).spell(1, 1, "anchor", HERE).spell(1, 2, "anchor", HERE).run(120);
    assert_eq!([1, 2].map(|seat| anchored.hits(seat).len()), [1, 1]);
    let thrown = pair(casting("dagger", EAST), 300.0).run(90).path(Spell::Dagger, Part::Shot);
    assert!(thrown.last().unwrap().x > 700.0);
}

#[test]
fn a_sawblade_strikes_once_in_a_pass_wherever_its_victim_stands() {
    for y in (0..12).map(|nth| 100.0 + 40.0 * nth as f32) {
        assert_eq!(casting("sawblade", [2000.0, 100.0]).dummy(700.0, y).run(260).hits(1).len(), 1, "{y}");
    }
}

#[test]
fn thrust_is_not_renewed_by_a_victim_in_stasis() {
    let script = wielder("stasis thrust").dummy(300.0, 0.0).spell(1, 0, "stasis", [300.0, 0.0]);
    assert_eq!(script.spell(80, 0, "thrust", EAST).spell(130, 0, "thrust", EAST).run(200).hits(1), [0.0, 5.4]);
}

#[test]
fn leap_goes_over_a_pillar_and_never_lands_in_one() {
    let landing = |x| casting("leap", [600.0, 0.0]).set(&format!("pillars = [[{x}, 0]]")).run(100).end_position(0);
    assert_near(landing(300).x, 600.0, 25.0);
    assert!(landing(590).distance(Vec2::new(590.0, 0.0)) > 86.9);
}

#[test]
fn ice_block_stops_a_burn_and_whatever_its_caster_had_begun() {
    let script = wielder("sunbeam ice_block").mage(400.0, 0.0, "flame_wall").spell(1, 0, "sunbeam", EAST);
    let trace = script.spell(15, 0, "ice_block", HERE).spell(20, 1, "flame_wall", HERE).run(200);
    assert!(trace.end(0).damage_taken == 0.0 && trace.hits(1).len() <= 2);
}

#[test]
fn sleet_does_not_cut_an_ice_lances_slide_short() {
    let slide = |aim| {
        let script = wielder("sleet ice_lance").dummy(300.0, 0.0).spell(1, 0, "sleet", aim);
        script.spell(100, 0, "ice_lance", EAST).run(700).end_position(1).x
    };
    assert!(slide([250.0, 0.0]) >= slide([-500.0, 0.0]) - 1.0);
}

#[test]
fn a_dome_turns_a_tidal_wave_back_by_its_flank() {
    let script = casting("dome", HERE).mage(600.0, 260.0, "tidal_wave").spell(10, 1, "tidal_wave", [-600.0, 260.0]);
    assert!(script.run(300).hits(0).is_empty());
}

#[test]
fn a_prism_leaves_a_swap_whole() {
    let script = wielder("prism swap").dummy(600.0, 0.0).spell(1, 0, "prism", [200.0, 0.0]);
    assert_eq!(script.spell(50, 0, "swap", EAST).run(200).end_position(0), Vec2::new(600.0, 0.0));
}

#[test]
fn a_pillar_and_a_dash_end_with_their_missile_however_that_ends() {
    let rules = "spells.jolt = { slot = 'travel', behaviour = 'dash', speed = 500, range = 5000, on_recast = ['vanish'] }\n\
                 spells.stump = { slot = 'control', behaviour = 'rock', aim = 'place', range = 300, radius = 50, duration = 9, on_recast = ['vanish'] }";
    let script =
        crate::script::caster("jolt stump").layer(rules).spell(1, 0, "stump", NORTH).spell(40, 0, "jolt", WEST);
    let trace = script.spell(100, 0, "stump", HERE).spell(101, 0, "jolt", HERE).run(110);
    assert!(trace.ticks[99].pillars.len() == 1 && trace.ticks[99].warlocks[0].dashing);
    assert!(trace.last().pillars.is_empty() && !trace.end(0).dashing);
}
