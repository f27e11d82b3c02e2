//! The parts of stages.

use std::collections::BTreeMap;

use cinderlock_game::sim::Event;
use cinderlock_game::{DeathCause, Fixture, FixtureKind, Rules};
use glam::{Vec2, vec2};

use crate::bout::{Bout, party_with};
use crate::script::assert_near;

fn is_warning(event: &Event) -> bool {
    matches!(event, Event::FixtureWarned { .. })
}

fn is_action(event: &Event) -> bool {
    matches!(event, Event::FixtureActed { .. })
}

fn slide_from_a_fireball(lines: &str) -> f32 {
    let mut bout = Bout::on_stage(lines, &[vec2(-700.0, 0.0), vec2(-400.0, 0.0)]);
    bout.shoot(bout.at(1));
    bout.wait(900);
    bout.at(1).x + 400.0
}

#[test]
fn a_slide_goes_further_on_ice_and_less_far_in_snow_that_lies_over_it() {
    let ice = "parts.ice = [{ radius = 1 }]";
    let [stone, ice, snow] = ["", ice, &format!("{ice}\nparts.snow = [{{ radius = 1 }}]")].map(slide_from_a_fireball);
    assert!(ice > 1.7 * stone && snow < 0.4 * stone, "{stone} {ice} {snow}");
}

#[test]
fn a_belt_carries_one_who_stands_on_it_and_warns_before_it_reverses() {
    let belt = "parts.belts = [{ at = [-0.9, 0], to = [0.9, 0], radius = 0.1, speed = 100, reverses = 5 }]";
    let mut bout = Bout::on_stage(belt, &[Vec2::ZERO, vec2(0.0, 200.0)]);
    bout.until_event(is_warning);
    assert_eq!((bout.now.tick, bout.now.fixtures[0].coming), (200, vec2(-100.0, 0.0)));
    bout.wait(300);
    assert_near(bout.at(0).x, 500.0, 3.0);
    bout.wait(200);
    assert_near(bout.at(0).x, 300.0, 3.0);
    assert_eq!(bout.at(1), vec2(0.0, 200.0));
}

#[test]
fn a_rider_stays_on_its_spot_of_a_platform_that_spins_orbits_and_shuttles_over_lava() {
    let lines = "plates = [{ radius = 0.2 }]
        parts.platforms = [{ at = [0.5, 0], to = [0.9, 0.2], radius = 0.2, spin = 70, orbit = -20, seconds = 6 }]";
    let mut bout = Bout::on_stage(lines, &[vec2(600.0, 0.0)]);
    for _ in 0..3000 {
        bout.tick();
        let platform = bout.now.fixtures[0];
        let spot = platform.at() + 150.0 * vec2(libm::cosf(platform.angle), libm::sinf(platform.angle));
        assert!(bout.at(0).distance(spot) < 1.0 && !bout.warlock(0).in_lava, "tick {}", bout.now.tick);
        assert_eq!((bout.warlock(0).slid.length(), bout.warlock(0).walked), (0.0, Vec2::ZERO));
    }
}

#[test]
fn a_tile_breaks_under_one_who_stands_still_and_mends_but_bears_one_who_walks() {
    let tiles = "parts.tiles = { rings = 3, width = 0.25, bears = 1, mends = 4 }";
    let mut bout = Bout::on_stage(tiles, &[Vec2::ZERO]);
    bout.until_event(is_warning);
    let warned = bout.now.tick;
    bout.until(|now| now.warlocks[0].in_lava);
    assert!((100..=101).contains(&warned) && bout.now.tick - warned >= Fixture::WARNING_TICKS / 2);
    assert!(bout.now.floor.inland(vec2(225.0, 0.0)) > 0.0);
    bout.until(|now| !now.warlocks[0].in_lava);
    assert_near((bout.now.tick - warned) as f32, 550.0, 3.0);

    let mut bout = Bout::on_stage(tiles, &[vec2(-600.0, 0.0)]);
    bout.walk(Vec2::X, 550);
    assert_eq!(bout.count(is_warning), 0);
}

#[test]
fn a_bumper_throws_a_warlock_back_faster_than_it_came_and_turns_a_shot() {
    let bumper = "parts.bumpers = [{ radius = 0.1, kick = 300 }]";
    let mut bout = Bout::on_stage(bumper, &[vec2(-600.0, 0.0), vec2(-250.0, 0.0)]);
    bout.shoot(Vec2::ZERO);
    bout.until(|now| now.warlocks[1].position.x > -150.0);
    let came = bout.warlock(1).slid.x;
    bout.until_event(is_action);
    bout.wait(3);
    assert!(came > 0.0 && bout.warlock(1).slid.x < -came);

    let mut bout = Bout::on_stage(bumper, &[vec2(-300.0, 0.0)]);
    bout.shoot(Vec2::ZERO);
    bout.until_event(is_action);
    assert!(bout.now.missiles[0].velocity.x < 0.0);
    bout.walk(Vec2::X, 130);
    assert!(bout.count(is_action) >= 2 && bout.at(0).x < -126.0, "a walk into it is thrown back too");
}

#[test]
fn a_portal_passes_on_warlocks_and_shots_the_way_that_they_were_going_and_feeds_a_shot() {
    let portal = "parts.portals = [{ at = [-0.3, 0], to = [0, 0.5], radius = 0.1, feeds = 2 }]";
    let mut bout = Bout::on_stage(portal, &[vec2(-500.0, 0.0), vec2(400.0, 450.0)]);
    bout.shoot(Vec2::ZERO);
    let hit = bout.until_event(|event| matches!(event, Event::Hit { .. }));
    assert!(matches!(hit, Event::Hit { warlock: 1, damage: 11.0, .. }));
    bout.walk(Vec2::X, 100);
    assert_eq!(bout.count(|event| matches!(event, Event::Warp { warlock: Some(0), .. })), 1);
    assert!(bout.at(0).x > 90.0 && (bout.at(0).y - 450.0).abs() < 1.0);
}

#[test]
fn the_wind_says_where_it_will_blow_and_then_moves_warlocks_and_bends_shots() {
    let mut bout = Bout::on_stage("parts.wind = { speed = 80, turns = 10 }", &[Vec2::ZERO]);
    bout.until_event(is_warning);
    let wind = bout.now.fixtures[0].coming;
    bout.until_event(is_action);
    bout.wait(99);
    assert!(bout.at(0).distance(wind) < 1.0);
    bout.shoot(bout.at(0) + 10.0 * wind.perp());
    bout.until(|now| !now.missiles.is_empty());
    let aimed = bout.now.missiles[0].velocity;
    bout.wait(60);
    assert!((bout.now.missiles[0].velocity - aimed).dot(wind.normalize()) > 4.0);
    bout.until_event(is_warning);
    assert!(bout.now.fixtures[0].coming.dot(wind) <= 0.0);
}

#[test]
fn the_tide_covers_low_ground_three_seconds_after_the_forecast_does_and_gives_it_back() {
    let lines =
        "plates = [{ radius = 1.0 }, { radius = 0.4, height = 40 }]\nparts.tide = { seconds = 20, height = 60 }";
    let low = vec2(700.0, 0.0);
    let mut bout = Bout::on_stage(lines, &[Vec2::ZERO]);
    bout.until(|now| now.coming_floor.as_ref().is_some_and(|(_, floor)| floor.inland(low) <= 0.0));
    let foretold = bout.now.tick;
    bout.until(|now| now.floor.inland(low) <= 0.0);
    assert_eq!(bout.now.tick - foretold, 300);
    bout.until(|now| now.floor.inland(low) > 0.0);
    assert!(bout.now.tick < 2000 && bout.warlock(0).position.z == 40.0 && bout.warlock(0).health == 100.0);
}

#[test]
fn plates_that_ebb_out_of_phase_pour_into_each_other() {
    let mut bout = Bout::in_sandbox(party_with("match.stage = 'sandglass'"), &[]);
    let radii = [100, 1100, 1100].map(|ticks| {
        bout.wait(ticks);
        [1, 2].map(|plate| bout.now.floor.plates()[plate].radius.round())
    });
    assert_eq!(radii, [[720.0, 302.0], [302.0, 720.0], [720.0, 302.0]]);
}

#[test]
fn on_every_stage_whatever_acts_has_warned_and_bots_seldom_die_unforced() {
    for stage in Rules::party().stages() {
        let rules = party_with(&format!("match.stage = '{stage}'\nrounds.count = 10"));
        let mut bout = Bout::of_bots(rules, &[0, 1, 2, 3], 1);
        let mut warned = BTreeMap::new();
        bout.finish(|now| {
            for event in &now.events {
                match *event {
                    Event::FixtureWarned { fixture, .. } => drop(warned.insert(fixture, now.tick)),
                    Event::FixtureActed { fixture, kind, .. } if kind != FixtureKind::Bumper => {
                        let notice = warned.remove(&fixture).map(|tick| now.tick - tick);
                        assert!(notice >= Some(Fixture::WARNING_TICKS / 2), "{stage}: {kind:?} {notice:?}");
                    }
                    _ => {}
                }
            }
        });
        let deaths = bout.world.deaths();
        let unforced = deaths.iter().filter(|death| death.cause == DeathCause::Unforced).count();
        assert!(unforced * 6 < deaths.len(), "{stage}: {unforced} of {}", deaths.len());
    }
}

#[test]
fn parts_that_cannot_work_are_refused() {
    let stage = "[stages.test]\nruns_out = 'shrinking'\nspawn = 0.5\n";
    let disc = "plates = [{ radius = 1.0 }]\n";
    for (text, cause) in [
        (format!("{stage}plates = [{{ radius = 1.0, ebbs = 0.5 }}]"), "no `parts.tide`"),
        (
            format!("{stage}{disc}parts.belts = [{{ at = [0, 0], to = [0, 0], radius = 0.1, speed = 9 }}]"),
            "a belt ends",
        ),
        (
            format!("{stage}{disc}parts.portals = [{{ at = [0, 0], to = [0.1, 0], radius = 0.1 }}]"),
            "mouths of a portal",
        ),
        (format!("{stage}{disc}parts.bumper = []"), "bumpers"),
        ("[[siege.hall]]\nname = 'warren'\nparts.tide = { seconds = 20 }".into(), "no platforms, tiles or tide"),
    ] {
        let error = Rules::parse(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
