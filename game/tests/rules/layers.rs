//! Rule files that hold only what they change.

use cinderlock_game::sim::Known;
use cinderlock_game::*;
use cinderlock_tables::{Faults, SourceFile};

use crate::play::*;

const RULES_V1: &str = include_str!("../fixtures/rules-v1.toml");

/// Loads the first of `files`, which may extend the others.
fn load(files: &[(&str, &str)]) -> Result<Rules, Faults> {
    let mut open = |_: &_, name: &str| {
        let found = files.iter().find(|&&(known, _)| known == name);
        found.map(|&(name, text)| SourceFile::new(name, text)).ok_or(format!("{name} is not there"))
    };
    Rules::load(SourceFile::new(files[0].0, files[0].1), &mut open)
}

fn with_layers(rules: &Rules, layers: &[&str]) -> Rules {
    let files = layers.iter().enumerate().map(|(index, &text)| SourceFile::new(index.to_string(), text));
    rules.with_layers(&Vec::from_iter(files), &mut |_, _| Err("no files".into())).unwrap()
}

fn stats(rules: &Rules, spell: &str) -> Stats {
    rules.stats(Known::new(rules.find(spell).unwrap(), 1), &Perks::default())
}

#[test]
fn an_empty_file_is_party_and_a_file_of_halls_is_a_siege() {
    assert_eq!(Rules::parse("").unwrap().hash(), Rules::party().hash());
    assert_eq!(Rules::parse("extends = 'Classic'").unwrap().hash(), Rules::classic().hash());

    let rules =
        Rules::parse("[[siege.hall]]\nname = 'yard'\nmap = '@..+'\nwaves = [{ seconds = 9, foes = { Brute = 1 } }]");
    assert_eq!(rules.unwrap().halls().last(), Some(("yard", 22)));
}

#[test]
fn a_layer_changes_one_number_and_keeps_the_rest() {
    let rules = Rules::parse("[spells.Fireball]\nspeed = 1500").unwrap();
    let (changed, usual) = (stats(&rules, "fireball"), stats(&Rules::party(), "fireball"));
    assert_eq!((changed.speed, changed.range, changed.damage), (1500.0, usual.range, usual.damage));
    assert_ne!(rules.hash(), Rules::party().hash());
}

#[test]
fn a_foe_is_changed_by_its_name_and_keeps_its_place() {
    let rules = Rules::parse("[[siege.foe]]\nname = 'spitter'\nhint = 'Sidestep.'").unwrap();
    assert_eq!((rules.foe(1), rules.foe(2)), (Some(["Spitter", "Sidestep."]), Rules::siege().foe(2)));
}

#[test]
fn what_is_banned_is_never_dealt_sold_or_played_on() {
    let bans = "spells.homing.banned = true\nitems.boots.banned = true\nstages.'The Pit'.banned = true";
    let rules = Rules::parse(&format!("match.growth = 'random'\nmatch.schools = 0\nrounds.count = 1\n{bans}")).unwrap();
    assert!(!rules.stages().any(|stage| stage == "pit") && rules.stages().count() == 13);
    assert!(!rules.items_for_sale().any(|item| rules.key(item) == "boots"));
    let dealt = |seed| capture(&World::new(rules.clone(), 12, seed)).kits;
    let knock_outs = (0..9).flat_map(dealt).map(|kit| rules.key(kit.spell(Slot::KnockOut).unwrap().spell));
    let knock_outs = std::collections::BTreeSet::from_iter(knock_outs);
    assert!(knock_outs.len() == 11 && !knock_outs.contains("homing"));

    let lifted = with_layers(&rules, &["spells.homing.banned = false"]);
    assert_eq!(lifted.spells_in(Slot::KnockOut).count(), 12);
}

#[test]
fn a_layer_for_any_rule_set_may_speak_of_spells_and_schools_that_classic_lacks() {
    let layer =
        "spells.doom.cooldown = 1\nspells.zap = { school = 'storm', slot = 'damage', behaviour = 'beam', range = 9 }";
    for (rules, school) in [(Rules::party(), Some("storm")), (Rules::classic(), None)] {
        let rules = with_layers(&rules, &[layer]);
        assert_eq!(rules.school(rules.find("zap").unwrap()), school);
        assert_eq!(rules.find::<SpellId>("doom").is_ok(), school.is_some());
    }
}

#[test]
fn the_nearest_file_of_a_chain_has_the_last_word() {
    let rules = load(&[
        ("top.toml", "extends = 'middle.toml'\nspells.fireball.speed = 3"),
        ("middle.toml", "extends = 'classic'\nspells.fireball = { speed = 2, range = 20 }"),
    ]);
    let rules = rules.unwrap();
    let fireball = stats(&rules, "fireball");
    assert_eq!((fireball.speed, fireball.range), (3.0, 20.0));
    assert_eq!(fireball.cooldown, stats(&Rules::classic(), "fireball").cooldown);
}

#[test]
fn a_fault_in_a_chain_names_the_file_that_has_it() {
    let fault = |files: &[(&str, &str)]| load(files).unwrap_err().to_string();
    assert_eq!(
        fault(&[("a.toml", "extends = 'b.toml'"), ("b.toml", "\nextends = 'a.toml'")]),
        "b.toml: line 2, column 11: these files extend one another in a circle: a.toml, b.toml, a.toml"
    );
    assert_eq!(fault(&[("a.toml", "extends = 'b.toml'")]), "a.toml: line 1, column 11: b.toml is not there");
    assert!(fault(&[("a.toml", "extends = 'clasic'")]).ends_with("the nearest is `classic`"));
    assert!(fault(&[("a.toml", "extends = 'b.toml'"), ("b.toml", "lava.damge = 1")]).starts_with("b.toml: line 1"));
}

#[test]
fn a_chain_without_end_is_refused_after_eight_files() {
    let mut opened = 0;
    let mut open = |_: &_, _: &str| {
        opened += 1;
        Ok(SourceFile::new(opened.to_string(), "extends = 'next.toml'"))
    };
    let faults = Rules::load(SourceFile::new("first", "extends = 'next.toml'"), &mut open).unwrap_err();
    assert!(faults.to_string().contains("more than 8 files"), "{faults}");
    assert_eq!(opened, 8);
}

#[test]
fn printed_rules_are_the_same_rules_and_keep_their_comments() {
    let layer = "# Quicker.\nwarlock.speed = 300\nspells.swap.banned = true\nstages.rings.banned = true";
    let built_in = Rules::names().map(|name| Rules::named(name).unwrap());
    for rules in built_in.chain([layer, RULES_V1].map(|text| Rules::parse(text).unwrap())) {
        let printed = rules.to_toml();
        let again = Rules::parse(&printed).unwrap();
        assert_eq!((again.hash(), again.to_toml(), again.warnings()), (rules.hash(), printed.clone(), vec![]));
        assert!(printed.contains("# radians a step"));
    }
}

#[test]
fn the_hash_of_rules_ignores_comments_order_and_layers() {
    let hash = |text| Rules::parse(text).unwrap().hash();
    let plain = hash("lava.damage = 9\nwarlock.speed = 300");
    assert_eq!(hash("# Hot.\n[warlock]\nspeed = 300.0\n[lava]\ndamage = 9 # a second"), plain);
    assert_eq!(with_layers(&Rules::party(), &["warlock.speed = 300", "lava.damage = 9"]).hash(), plain);
}

#[test]
fn a_whole_file_inherits_nothing_and_is_only_warned_of_its_slips() {
    let (good, slip) = ("[spells.fireball]\n", "[spells.fireball]\narea = 300\n");
    assert!(Rules::parse(slip).is_err());

    let rules = Rules::parse(&RULES_V1.replace(good, slip).replace("[stages.rings]", "[stages.hoops]")).unwrap();
    assert!(rules.stages().all(|stage| stage != "rings"));
    let [warning] = &rules.warnings()[..] else { panic!("{:?}", rules.warnings()) };
    assert!(warning.starts_with("line ") && warning.contains("`area` does nothing for `fireball`"), "{warning}");
}

#[test]
fn a_key_of_the_first_release_still_works_in_a_layer() {
    let hash = |text| Rules::parse(text).unwrap().hash();
    assert_eq!(hash("spells.link.strength = 900"), hash("spells.link.pull = 900"));
    assert_ne!(hash("spells.link.pull = 900"), Rules::party().hash());
}

#[test]
fn layers_for_another_rule_set_are_passed_over() {
    let layers = ["extends = 'classic'\nspells.fireball.speed = 7", "[[siege.foe]]\nname = 'Brute'\nhealth = 1"];
    assert_eq!(with_layers(&Rules::party(), &layers).hash(), Rules::party().hash());
    assert_eq!(stats(&with_layers(&Rules::classic(), &layers), "fireball").speed, 7.0);
    assert_ne!(with_layers(&Rules::siege(), &layers).hash(), Rules::siege().hash());
}

#[test]
fn a_siege_passes_over_a_packs_stages_and_a_whole_file_says_what_it_passes_over() {
    let stages = ["match.stage = 'rings'\nstages.pit.banned = true"];
    assert_eq!(with_layers(&Rules::party(), &stages).stages().count(), 13);
    assert_eq!(with_layers(&Rules::siege(), &stages).hash(), Rules::siege().hash());

    let whole = with_layers(&Rules::parse(RULES_V1).unwrap(), &["extends = 'party'\nlava.damage = 1"]);
    assert!(whole.warnings()[0].ends_with("is passed over"), "{:?}", whole.warnings());
}

#[test]
fn new_content_gets_the_same_ids_in_whatever_order_it_comes() {
    let spell = |key: &str| format!("spells.{key} = {{ slot = 'defence', aim = 'unaimed', behaviour = 'instant' }}");
    let (a, b) = (spell("a"), spell("b"));
    let keys = |rules: Rules| Vec::from_iter(rules.spells().map(|id| rules.key(id).to_owned()));
    assert_eq!(keys(with_layers(&Rules::party(), &[&a, &b])), keys(with_layers(&Rules::party(), &[&b, &a])));
}
