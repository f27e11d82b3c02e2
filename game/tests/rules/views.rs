//! What a program that was written against release 0.1.0 sees of content that came later.

use cinderlock_game::*;

use crate::script::*;

#[test]
fn each_variant_of_the_released_enums_is_the_content_of_that_name_in_any_rules() {
    let early = "spells.aaa = { slot = 'travel', behaviour = 'instant' }\nitems.aaa.price = [1]\nstatuses.aaa = {}";
    for rules in [Rules::party(), Rules::classic(), Rules::siege(), Rules::parse(early).unwrap()] {
        for &spell in Spell::ALL {
            let id = rules.find::<SpellId>(spell.name()).unwrap();
            assert_eq!(
                (id, rules.spell(id).slot(), rules.spell(id).aiming()),
                (spell.into(), spell.slot(), spell.aiming())
            );
        }
        for &item in Item::ALL {
            assert_eq!(rules.find::<ItemId>(&format!("{item:?}")), Ok(item.into()));
        }
        for status in [Status::Shielded, Status::Rooted, Status::Warded] {
            assert_eq!(rules.find::<StatusId>(&format!("{status:?}")), Ok(status.into()));
        }
    }
}

#[test]
fn a_new_spell_and_a_new_status_are_seen_as_other() {
    let rules = "[spells.new]\nslot = 'damage'\nbehaviour = 'projectile'\nspeed = 900\nrange = 900\n\
                 on_hit = [{ effect = 'status', status = 'hex', seconds = 5 }]\n[statuses.hex]";
    let trace = caster("new").layer(rules).dummy(400.0, 0.0).spell(1, 0, "new", EAST).run(100);
    assert_eq!(trace.last().spell(0, Slot::Damage).map(|known| known.spell), Some(Spell::Other));
    assert!(!trace.path(Spell::Other, Part::Shot).is_empty());
    assert!(trace.end(1).has(Status::Other) && !trace.end(0).has(Status::Other));
}

#[test]
fn a_program_of_the_first_release_can_name_and_cast_every_built_in_spell() {
    for rules in [Rules::party(), Rules::classic()] {
        for id in rules.spells() {
            let spell = Spell::from(id);
            assert_eq!((rules.find(spell.name()), SpellId::from(spell)), (Ok(id), id));
            assert_eq!((spell.slot(), spell.aiming()), (rules.spell(id).slot(), rules.spell(id).aiming()), "{spell:?}");
        }
    }
    let mut world = World::sandbox(Rules::party(), 1);
    world.join();
    world.teach(0, Known::new(Spell::Glide, 1));
    let (mut input, mut events) = (Input::default(), Vec::new());
    input.cast = Some(Cast::new(Spell::Glide, Aim::Along(Bearing::from_byte(0))));
    step(&mut world, &[input], &mut events);
    assert!(events.contains(&Event::CastBegin { warlock: 0, spell: Spell::Glide }));
}
