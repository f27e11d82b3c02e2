//! The draw of schools, and the bans.

use std::collections::BTreeSet;

use cinderlock_game::sim::{Choice, Input, Offer, Ware, step};
use cinderlock_game::{Growth, Options, Rules, Slot, World};

use crate::play::capture;

fn party(fill: impl FnOnce(&mut Options)) -> Rules {
    let mut options = Options::default();
    fill(&mut options);
    Rules::party().with(&options).unwrap()
}

fn names(list: &[&str]) -> Option<Vec<String>> {
    Some(list.iter().map(|&name| name.into()).collect())
}

fn drawn(rules: &Rules, seed: u64) -> Vec<String> {
    capture(&World::new(rules.clone(), 2, seed)).schools(rules).map(String::from).collect()
}

#[test]
fn a_party_draws_four_schools_and_in_time_each_of_them() {
    let draws = Vec::from_iter((0..30).map(|seed| drawn(&Rules::party(), seed)));
    assert!(draws.iter().all(|draw| draw.len() == 4));
    assert_eq!(BTreeSet::from_iter(draws.concat()).len(), 12);
}

#[test]
fn fixed_schools_are_always_drawn_and_banned_ones_never_even_if_fixed() {
    let rules = party(|options| {
        (options.fixed_schools, options.banned_schools) = (names(&["Frost", "void"]), names(&["void", "fire"]));
    });
    for draw in (0..20).map(|seed| drawn(&rules, seed)) {
        let has = |school: &str| draw.iter().any(|key| key == school);
        assert!(draw.len() == 4 && has("frost") && !has("void") && !has("fire"), "{draw:?}");
    }
}

#[test]
fn what_is_left_out_is_neither_dealt_nor_sold() {
    for growth in [Growth::Draft, Growth::Random, Growth::Shop] {
        let rules = party(|options| {
            (options.schools, options.fixed_schools) = (Some(2), names(&["time", "fire"]));
            (options.banned_spells, options.growth) = (names(&["Teleport"]), Some(growth));
        });
        let mut world = World::new(rules.clone(), 12, 1);
        for key in ["teleport", "swap", "blaze"] {
            let mut input = Input::default();
            input.choice = Some(Choice::Buy(Ware::Spell(rules.find(key).unwrap())));
            step(&mut world, &[input], &mut Vec::new());
        }
        let seen = capture(&world);
        let dealt = seen
            .draft
            .cards
            .iter()
            .filter_map(|card| if let Offer::Spell(known) = card.offer { Some(known) } else { None });
        let held = seen.kits.iter().filter_map(|kit| kit.spell(Slot::Travel));
        let travel = dealt.chain(held).filter(|known| rules.spell(known.spell).slot() == Slot::Travel);
        assert_eq!(BTreeSet::from_iter(travel.map(|known| rules.key(known.spell))), ["blaze"].into(), "{growth:?}");
    }
}

#[test]
fn the_options_in_force_make_the_same_rules_again_and_change_the_hash() {
    let rules = party(|options| (options.schools, options.banned_spells) = (Some(3), names(&["doom"])));
    assert_eq!(Rules::restore(&rules.save()).unwrap().hash(), rules.hash());
    assert_ne!(rules.hash(), party(|options| options.schools = Some(3)).hash());
}

#[test]
fn a_misspelt_school_is_named_with_the_nearest() {
    let mut options = Options::default();
    options.banned_schools = names(&["frsot"]);
    assert!(Rules::party().with(&options).unwrap_err().to_string().contains("`frost`"));
    for text in ["[schools.frsot]\nbanned = true", "[spells.doom]\nschool = 'frsot'"] {
        let cause = Rules::parse(text).unwrap_err().cause;
        assert!(cause.contains("`frsot`; the nearest is `frost`"), "{cause}");
    }
}

#[test]
fn a_layer_can_add_a_school_and_a_spell_without_one_is_always_on_offer() {
    let spell = "slot = 'damage'\nbehaviour = 'beam'\nrange = 500";
    let text = format!("[schools.sand]\nfixed = true\n[spells.grit]\nschool = 'sand'\n{spell}\n[spells.zap]\n{spell}");
    let rules = Rules::parse(&text).unwrap();
    let seen = capture(&World::new(rules.clone(), 2, 1));
    assert!(["grit", "zap"].iter().all(|key| seen.offers(rules.find(key).unwrap())));
    assert_eq!(seen.schools(&rules).count(), 4);
}
