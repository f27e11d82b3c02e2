//! What meets what: the table of missiles against missiles, pillars and shields, and the combinations.

use cinderlock_game::{Event, Part, Slot, Spell, Status};
use glam::{Vec2, vec2};

use crate::script::*;

/// Seat 0 casts east at seat 1, which is 700 away.
fn shot(spell: &str, victim_knows: &str) -> Script {
    caster(spell).mage(700.0, 0.0, victim_knows).with("heading_deg = 180").spell(1, 0, spell, [700.0, 0.0])
}

#[test]
fn against_an_enemy_fireball_each_missile_does_as_the_table_says() {
    // Whether the spell still does its work on seat 1, and whether the Fireball gets through to seat 0.
    for (spell, arrives, fireball_arrives) in [
        ("fireball", false, false),
        ("homing", false, false),
        ("bouncer", false, false),
        ("entangle", false, false),
        ("drain", true, false),
        ("boomerang", true, true),
        ("link", true, true),
        ("meteor", true, true),
    ] {
        let trace = shot(spell, "").spell(1, 1, "fireball", WEST).run(250);
        let arrived = !trace.hits(1).is_empty() || trace.end(1).has(Status::Rooted);
        assert_eq!((arrived, !trace.hits(0).is_empty()), (arrives, fireball_arrives), "{spell}");
    }
}

#[test]
fn lightning_destroys_a_missile_and_stops_there() {
    let trace = caster("lightning")
        .dummy(500.0, 0.0)
        .with("heading_deg = 180")
        .spell(1, 1, "fireball", WEST)
        .spell(15, 0, "lightning", EAST)
        .run(99);
    assert_eq!((trace.hits(0).len(), trace.hits(1).len()), (0, 0));
}

#[test]
fn swap_passes_a_missile_splitter_splits_on_one_and_a_thrust_can_be_hit() {
    assert_eq!(shot("swap", "").spell(1, 1, "fireball", WEST).run(45).end_position(0).x, 700.0);
    assert!(
        shot("splitter", "").spell(1, 1, "fireball", WEST).run(60).path(Spell::Splitter, Part::Source)[0].x < 300.0
    );
    assert_eq!(shot("thrust", "").spell(1, 1, "fireball", WEST).run(60).hits(0), [7.0]);
}

#[test]
fn gravity_bends_missiles_but_not_a_meteor() {
    let passing = |spell: &str| {
        caster("gravity")
            .mage(900.0, 250.0, spell)
            .with("heading_deg = 180")
            .spell(1, 0, "gravity", EAST)
            .spell(30, 1, spell, [300.0, 250.0])
            .run(110)
    };
    assert!(passing("fireball").path(Spell::Fireball, Part::Shot).last().unwrap().y < 150.0);
    assert_eq!(passing("meteor").path(Spell::Meteor, Part::Mark).last().unwrap().round(), vec2(300.0, 250.0));
}

#[test]
fn missiles_of_one_team_ignore_each_other_and_their_allies() {
    let allies = caster("").with("team = 0").dummy(600.0, 0.0).with("team = 0\nheading_deg = 180");
    let trace =
        allies.spell(1, 0, "fireball", EAST).spell(1, 1, "fireball", WEST).spell(40, 0, "scourge", HERE).run(200);
    assert!(!trace.events().any(|event| matches!(event, Event::Impact { .. } | Event::Hit { .. })));
}

fn at_a_pillar(spell: &str) -> Trace {
    caster(spell)
        .set("pillars = [[300, 0]]")
        .dummy(700.0, 0.0)
        .spell(1, 0, spell, [if spell == "meteor" { 300.0 } else { 700.0 }, 0.0])
        .run(130)
}

#[test]
fn a_pillar_stops_and_is_worn_by_what_does_not_bounce() {
    for spell in ["fireball", "lightning", "homing", "fire_spray", "meteor"] {
        let trace = at_a_pillar(spell);
        assert!(trace.last().pillars[0].soundness < 1.0, "{spell}");
        assert!(spell == "fire_spray" || trace.hits(1).is_empty(), "{spell}");
    }
}

#[test]
fn a_pillar_turns_back_what_bounces_and_splitters_fan() {
    for spell in ["bouncer", "drain", "gravity", "splitter"] {
        let trace = at_a_pillar(spell);
        assert!(
            trace.ticks[80].missiles.iter().all(|missile| missile.velocity.x < 0.0)
                && !trace.ticks[80].missiles.is_empty(),
            "{spell}"
        );
        assert_eq!(trace.last().pillars[0].soundness, 1.0, "{spell}");
    }
    let boomerang = caster("boomerang").set("pillars = [[200, -35]]").spell(1, 0, "boomerang", EAST).run(200);
    assert!(boomerang.path(Spell::Boomerang, Part::Returning).iter().all(|at| at.x < 200.0));
}

#[test]
fn swap_trades_with_a_pillar_link_hauls_to_one_and_a_thrust_bounces_off() {
    let swapped = at_a_pillar("swap");
    assert_eq!((swapped.end_position(0).x, swapped.last().pillars[0].position), (300.0, Vec2::ZERO));
    assert!(at_a_pillar("link").ticks.iter().any(|snapshot| snapshot.warlocks[0].position.x > 180.0));
    assert!(at_a_pillar("thrust").ticks.iter().all(|snapshot| snapshot.warlocks[0].position.x <= 240.01));
}

#[test]
fn homing_bursts_through_a_pillar_at_whoever_hides_behind_it() {
    assert_eq!(
        caster("homing").set("pillars = [[300, 0]]").dummy(420.0, 0.0).spell(1, 0, "homing", EAST).run(60).hits(1),
        [7.0]
    );
}

#[test]
fn a_worn_out_pillar_bursts_on_both_sides_and_in_party_throws_them_up() {
    let volley = |rules| {
        (0..6).fold(caster("").set(rules).set("pillars = [[250, 0]]").dummy(250.0, 200.0), |script, nth| {
            script.spell(1 + 540 * nth, 0, "fireball", EAST)
        })
    };
    for (rules, airborne) in [("rules = 'classic'", false), ("rules = 'party'", true)] {
        let trace = volley(rules).run(2800);
        let burst = trace.ticks_of(|event| matches!(event, Event::PillarFell { burst: true, .. }))[0] as usize;
        assert!(
            trace.ticks[burst]
                .warlocks
                .iter()
                .all(|warlock| warlock.damage_taken > 4.0 && warlock.airborne == airborne)
        );
    }
}

fn at_a_shield(spell: &str) -> Trace {
    shot(spell, "shield").spell(1, 1, "shield", HERE).run(270)
}

#[test]
fn a_shield_sends_a_missile_back_for_its_own_side() {
    for spell in ["fireball", "homing", "bouncer", "drain"] {
        let trace = at_a_shield(spell);
        assert!(trace.hits(1).is_empty(), "{spell}");
        assert!(trace.events().any(|event| matches!(event, Event::Hit { warlock: 0, by: Some(1), .. })), "{spell}");
    }
}

#[test]
fn a_shield_turns_back_a_boomerang_and_a_link_which_stay_their_owners() {
    for spell in ["boomerang", "link"] {
        let trace = at_a_shield(spell);
        assert!(trace.events().any(|event| matches!(event, Event::Reflect { warlock: 1, .. })), "{spell}");
        assert!(
            trace.ticks.iter().flat_map(|snapshot| &snapshot.missiles).all(|missile| missile.owner == 0),
            "{spell}"
        );
        assert_eq!((trace.hits(0).len(), trace.hits(1).len()), (0, 0), "{spell}");
    }
}

#[test]
fn a_shield_reflects_lightning_for_one_less_and_a_thrust_bounces_off_it() {
    let bolt = caster("lightning")
        .mage(400.0, 0.0, "shield")
        .spell(1, 1, "shield", HERE)
        .spell(2, 0, "lightning", EAST)
        .run(3);
    assert_eq!([bolt.hits(0), bolt.hits(1)], [vec![6.0], vec![]]);
    let thrust = at_a_shield("thrust");
    assert!(thrust.hits(1).is_empty() && thrust.end_position(0).x < 300.0);
}

#[test]
fn a_shield_splits_splitter_and_does_nothing_to_swap_gravity_or_meteor() {
    assert_near(at_a_shield("splitter").path(Spell::Splitter, Part::Source)[0].x, 580.0, 0.1);
    assert_eq!(at_a_shield("swap").end_position(1), Vec2::ZERO);
    assert!(["gravity", "meteor"].iter().all(|spell| !at_a_shield(spell).hits(1).is_empty()));
}

#[test]
fn lightning_sets_off_its_casters_own_fireball() {
    let trace =
        caster("lightning").dummy(400.0, 120.0).spell(1, 0, "fireball", EAST).spell(39, 0, "lightning", EAST).run(45);
    assert!(
        trace.events().any(|event| matches!(event, Event::Blast { spell: Some(Spell::Lightning), radius: 225.0, .. }))
    );
    assert!(trace.last().missiles.is_empty() && (6.0..2.0 / 3.0 * 14.0).contains(&trace.hits(1)[0]));
}

#[test]
fn catching_your_own_homing_blasts_and_hastens_you() {
    let script =
        caster("homing teleport").dummy(1400.0, 0.0).spell(1, 0, "homing", EAST).spell(35, 0, "teleport", EAST);
    let trace = script.run(110);
    assert!(
        trace.events().any(|event| matches!(event, Event::Blast { spell: Some(Spell::Homing), radius: 292.0, .. }))
    );
    assert!(trace.end(0).has(Status::Hasted) && trace.hits(0).is_empty());
}

#[test]
fn homing_cast_in_a_thrust_is_a_straight_bolt_that_cuts_its_victims_range() {
    let script = caster("homing thrust")
        .mage(1000.0, 0.0, "teleport")
        .spell(1, 0, "thrust", [300.0, 0.0])
        .spell(5, 0, "homing", EAST);
    let trace = script.spell(150, 1, "teleport", [8000.0, 0.0]).run(155);
    assert_near(
        trace.ticks[10].missiles.iter().find(|missile| missile.spell == Spell::Homing).unwrap().velocity.x,
        1300.0,
        0.1,
    );
    let Some(Event::Blink { from, to, .. }) = trace.events().find(|event| matches!(event, Event::Blink { .. })) else {
        panic!("no jump")
    };
    assert_near(to.distance(from), 0.7 * 770.0, 0.1);
}

#[test]
fn a_thrust_in_wind_walk_lands_both_blows_at_seven_tenths_of_their_push() {
    let trace = caster("wind_walk thrust")
        .dummy(400.0, 0.0)
        .spell(1, 0, "wind_walk", HERE)
        .spell(2, 0, "thrust", EAST)
        .run(750);
    assert_eq!(trace.hits(1), [5.4, 5.4]);
    assert_near(trace.end_position(1).x - 400.0, 0.7 * (slide_of(5.4, 5.4) + slide_of(5.4, 10.8)), 1.0);
}

#[test]
fn a_thrust_into_a_rooted_enemy_frees_it_and_is_ready_again() {
    let trace =
        caster("entangle thrust").dummy(400.0, 0.0).spell(1, 0, "entangle", EAST).spell(50, 0, "thrust", EAST).run(90);
    assert!(trace.ticks[49].warlocks[1].has(Status::Rooted) && !trace.end(1).has(Status::Rooted));
    assert_eq!(trace.end(0).cooldown(Slot::Travel, 90), 0);
}

#[test]
fn thrusts_that_meet_head_on_hurt_both() {
    let trace = shot("thrust", "thrust").spell(1, 1, "thrust", WEST).run(60);
    assert_eq!([trace.hits(0), trace.hits(1)], [[5.4]; 2]);
}

#[test]
fn wind_walk_hides_from_homing() {
    let trace = caster("homing")
        .mage(800.0, 400.0, "wind_walk")
        .spell(1, 1, "wind_walk", HERE)
        .spell(2, 0, "homing", EAST)
        .run(150);
    assert!(trace.path(Spell::Homing, Part::Shot).iter().all(|at| at.y == 0.0));
}
