//! The switches that change one thing.

use cinderlock_game::sim::{Event, Known};
use cinderlock_game::{Options, Perks, Rules, Slot, Variant, World};
use glam::{Vec2, vec2};

use crate::bout::{Bout, party_with};
use crate::play::capture;

/// The second warlock has just been hit by the first.
fn after_a_hit(variants: &str) -> Bout {
    let rules = party_with(&format!("match.variants = [{variants}]"));
    let mut bout = Bout::in_sandbox(rules, &[vec2(-800.0, 0.0), vec2(-500.0, 0.0)]);
    bout.shoot(Vec2::ZERO);
    bout.until_event(|event| matches!(event, Event::Hit { .. }));
    bout
}

#[test]
fn ice_and_low_gravity_each_carry_a_hit_further() {
    let [plain, ice, light] = ["", "'ice'", "'Low gravity'"].map(|variants| {
        let mut bout = after_a_hit(variants);
        let is_airborne = bout.warlock(1).airborne;
        bout.wait(800);
        (bout.at(1).x + 500.0, is_airborne)
    });
    assert!(ice.0 > 1.7 * plain.0 && light.0 > 1.3 * plain.0 && light.1 && !plain.1, "{plain:?} {ice:?} {light:?}");
}

#[test]
fn one_hit_kills_and_combines_with_another_variant() {
    assert!(after_a_hit("").warlock(1).alive);
    let bout = after_a_hit("'one_hit', 'low_gravity'");
    assert!(!bout.warlock(1).alive && bout.warlock(1).airborne);
}

#[test]
fn with_no_cooldowns_only_travel_and_defence_wait() {
    let cooldowns = |rules: Rules| {
        ["meteor", "teleport"]
            .map(|key| rules.stats(Known::new(rules.find(key).unwrap(), 1), &Perks::default()).cooldown)
    };
    assert_eq!(cooldowns(party_with("match.variants = ['no_cooldowns']")), [0.3, cooldowns(Rules::party())[1] / 4.0]);
}

#[test]
fn random_spells_and_a_mirror_match_fill_every_column_without_a_draft() {
    for (variant, are_alike) in [("random_spells", false), ("mirror", true)] {
        let start = capture(&World::new(party_with(&format!("match.variants = ['{variant}']")), 4, 1));
        assert!(start.kits.iter().all(|kit| Slot::COLUMNS.iter().all(|&slot| kit.spell(slot).is_some())));
        assert_eq!(start.kits.iter().all(|kit| *kit == start.kits[0]), are_alike);
    }
}

#[test]
fn the_order_of_variants_plays_no_part_and_a_siege_has_none() {
    let with = |rules: Rules, variants: &[Variant]| {
        let mut options = Options::default();
        options.variants = Some(variants.into());
        rules.with(&options).unwrap()
    };
    let (ice, mirror) = (Variant::Ice, Variant::Mirror);
    assert_eq!(with(Rules::party(), &[ice, mirror, ice]).hash(), with(Rules::party(), &[mirror, ice]).hash());
    assert!(!with(Rules::siege(), &[ice]).has_variant(ice));
}
