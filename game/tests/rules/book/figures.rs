//! The book is whole, and the spells that the originals had keep their figures.

use cinderlock_game::sim::Known;
use cinderlock_game::{Demo, Perks, Rules, Slot, Stats};

use crate::script::assert_near;

/// A spell's damage and its cooldown at levels 1 and 6, and its push, speed, range, radius, area and duration at level
/// 1. A 0 is not checked.
type Figures = (&'static str, [f32; 2], [f32; 2], [f32; 6]);

const OF_1_02: [Figures; 7] = [
    ("arc", [4.125, 7.425], [14.0, 9.0], [1.1, 0.0, 800.0, 46.0, 0.0, 0.0]),
    ("repeater", [3.0, 4.5], [26.0, 15.0], [0.6, 1000.0, 900.0, 25.0, 0.0, 0.0]),
    ("burst", [6.6, 9.6], [20.0, 15.0], [0.7, 800.0, 0.0, 25.0, 0.0, 2.0]),
    ("mirror", [1.0, 3.5], [15.5, 9.0], [0.0, 0.0, 167.0, 0.0, 0.0, 3.0]),
    ("vector", [0.0; 2], [21.5, 11.0], [0.0, 533.0, 0.0, 0.0, 225.0, 6.0]),
    ("dome", [0.0; 2], [26.5, 15.0], [0.0, 0.0, 0.0, 0.0, 180.0, 4.0]),
    ("control", [0.0; 2], [14.5, 8.25], [0.0, 800.0, 0.0, 52.0, 0.0, 3.3]),
];

const OF_LATER_VERSIONS: [Figures; 14] = [
    ("poison_bolt", [6.6, 9.6], [14.0, 9.5], [1.0, 1000.0, 1100.0, 38.0, 0.0, 3.0]),
    ("shock", [5.0, 10.0], [8.0, 8.0], [1.2, 800.0, 800.0, 0.0, 120.0, 0.0]),
    ("return", [0.0; 2], [16.0, 8.0], [0.0, 0.0, 600.0, 0.0, 0.0, 1.5]),
    ("lock_on", [2.5, 5.0], [24.0, 12.0], [0.7, 1000.0, 0.0, 39.0, 0.0, 2.6]),
    ("cluster", [3.3, 4.8], [15.5, 11.75], [0.65, 844.0, 672.0, 22.0, 0.0, 0.0]),
    ("recharge", [6.0, 9.5], [22.5, 18.5], [1.15, 900.0, 900.0, 35.0, 0.0, 0.0]),
    ("dagger", [6.6, 9.6], [20.0, 15.0], [1.0, 1000.0, 800.0, 38.0, 0.0, 0.0]),
    ("magma", [4.5, 12.0], [20.0, 15.0], [0.8, 400.0, 572.0, 0.0, 74.0, 0.0]),
    ("snowball", [4.5, 12.0], [19.0, 14.0], [0.8, 400.0, 575.0, 0.0, 75.0, 0.0]),
    ("ethereal_form", [0.0; 2], [23.0, 15.0], [0.0, 0.0, 0.0, 0.0, 0.0, 2.4]),
    ("force_field", [0.0; 2], [26.0, 26.0], [0.0, 0.0, 850.0, 0.0, 200.0, 3.6]),
    ("warp_zone", [0.0; 2], [23.0, 17.0], [0.0, 0.0, 700.0, 0.0, 200.0, 4.5]),
    ("magnetize", [0.0; 2], [22.0, 17.0], [0.0, 800.0, 960.0, 36.0, 300.0, 3.5]),
    ("rock_pillar", [0.0; 2], [26.0, 16.0], [0.0, 0.0, 650.0, 0.0, 0.0, 4.0]),
];

fn assert_holds(rules: &Rules, (key, damage, cooldown, rest): Figures, cooldown_scale: f32, radius_scale: f32) {
    println!("{key}");
    let [first, last] = [1, 6].map(|level| rules.stats(Known::new(rules.find(key).unwrap(), level), &Perks::default()));
    let Stats { push, speed, range, radius, area, duration, .. } = first;
    assert_eq!([first.damage, last.damage].map(|own| if damage[0] == 0.0 { 0.0 } else { own }), damage);
    assert_near(first.cooldown, cooldown[0] * cooldown_scale, 0.06);
    assert_near(last.cooldown, cooldown[1] * cooldown_scale, 0.06);
    for (own, original) in [push, speed, range, radius / radius_scale, area, duration].into_iter().zip(rest) {
        assert!(original == 0.0 || (own / original - 1.0).abs() < 0.015, "{own}, not {original}");
    }
}

#[test]
fn classic_has_the_figures_of_1_02_and_party_scales_only_cooldowns_and_radii() {
    for figures in OF_1_02 {
        assert_holds(&Rules::classic(), figures, 1.0, 1.0);
    }
    for figures in OF_1_02.into_iter().chain(OF_LATER_VERSIONS) {
        assert_holds(&Rules::party(), figures, 0.7, 1.35);
    }
}

#[test]
fn twelve_schools_have_one_spell_in_each_column() {
    let rules = Rules::party();
    assert_eq!((rules.schools().count(), rules.spells().count()), (12, 75));
    for (school, &slot) in rules.schools().flat_map(|school| Slot::COLUMNS.iter().map(move |slot| (school, slot))) {
        assert_eq!(rules.spells_in(slot).filter(|&spell| rules.school(spell) == Some(school)).count(), 1);
    }
}

#[test]
fn every_preview_casts_its_spell_and_starts_over() {
    use cinderlock_game::sim::Event;
    for rules in [Rules::party(), Rules::classic(), Rules::siege()] {
        for spell in rules.spells() {
            let mut demo = Demo::new(&rules, Known::new(spell, 1));
            let start = demo.snapshot().clone();
            let mut is_cast = false;
            for _ in 0..=demo.length() {
                demo.advance();
                is_cast |= demo.snapshot().events.contains(&Event::CastBegin { warlock: 0, spell });
            }
            assert!(is_cast && *demo.snapshot() == start, "{}", rules.key(spell));
        }
    }
}
