//! The draft by turns, the shop and its items.

use std::collections::BTreeSet;

use cinderlock_game::*;
use glam::Vec2;

use crate::play::*;
use crate::script::{EAST, HERE, Script, assert_near, caster};

fn choose(world: &mut World, seat: usize, choice: Choice) {
    step_with_input(world, seat, |input| input.choice = Some(choice));
}

#[test]
fn a_draft_deals_one_card_more_than_there_are_seats_from_one_column_and_then_upgrades() {
    let mut world = World::new(first_party(), 4, 1);
    let mut drafts = Vec::new();
    let mut note = |world: &World| {
        let seen = snapshot_of(world);
        if seen.progress.phase == Phase::Draft && drafts.len() < seen.progress.round as usize {
            drafts.push(seen);
        }
        true
    };
    note(&world);
    play_on(&mut world, &[Level::Normal; 4], 1, |world, _, _| note(world));
    for (seen, column) in drafts.iter().zip(Slot::COLUMNS.iter().copied().map(Some).chain([None])) {
        let slot = |card: &Card| if let Offer::Spell(known) = card.offer { Some(known.spell.slot()) } else { None };
        assert_eq!(seen.draft.cards.iter().map(slot).collect::<Vec<_>>(), [column; 5]);
        let points: Vec<u32> = seen.draft.queue.iter().map(|turn| seen.scores[turn.seat].points).collect();
        assert!(points.is_sorted(), "last place picks first");
    }
    let levels = |kit: &Kit| Slot::ALL.map(|slot| kit.spell(slot).unwrap().level).iter().sum::<u8>();
    assert!(snapshot_of(&world).kits.iter().all(|kit| levels(kit) >= 10));
    let twists = drafts
        .iter()
        .flat_map(|seen| &seen.draft.cards)
        .filter_map(|card| if let Offer::Spell(known) = card.offer { known.twist } else { None });
    assert!(twists.map(|twist| twist as u8).collect::<BTreeSet<_>>().len() > 1);
}

#[test]
fn only_a_seat_whose_turn_it_is_gets_a_card_and_only_a_free_one() {
    let mut world = World::new(first_party(), 3, 1);
    let [first, second, _] = snapshot_of(&world).draft.queue[..] else { panic!("three pick") };
    for (seat, card) in [(second.seat, 0), (first.seat, 99), (first.seat, 2), (second.seat, 2), (second.seat, 3)] {
        choose(&mut world, seat, Choice::Card(card));
    }
    assert_eq!(
        snapshot_of(&world).draft.cards.iter().map(|card| card.taken_by).collect::<Vec<_>>(),
        [None, None, Some(first.seat), Some(second.seat)]
    );
}

#[test]
fn twelve_who_never_pick_wait_no_longer_than_six_do() {
    let length = |seats| {
        let mut world = World::new(first_party(), seats, 1);
        while phase(&world) == Phase::Draft {
            wait(&mut world, 1);
        }
        assert!(snapshot_of(&world).kits.iter().all(|kit| kit.spell(Slot::KnockOut).is_some()));
        world.tick()
    };
    assert_eq!(length(12), length(6));
    assert!(length(12) <= 3700);
}

#[test]
fn each_twist_improves_its_own_number() {
    let numbers = |twist| {
        let mut known = Known::new(Spell::Bouncer, 1);
        known.twist = twist;
        let numbers = Rules::party().numbers(known, &Perks::default());
        [numbers.speed, numbers.damage, -numbers.cooldown]
    };
    for (nth, twist) in [Twist::Faster, Twist::Heavier, Twist::Quicker].into_iter().enumerate() {
        assert!((0..3).all(|index| (numbers(Some(twist))[index] > numbers(None)[index]) == (index == nth)));
    }
}

#[test]
fn a_newcomer_is_dealt_what_the_others_have_drafted() {
    let mut world = World::new(Rules::party(), 2, 1);
    play_on(&mut world, &[Level::Normal; 2], 1, |_, _, events| !events.contains(&Event::RoundBegin { round: 3 }));
    let seat = world.join().unwrap();
    assert_eq!(Slot::COLUMNS.iter().filter(|&&slot| snapshot_of(&world).kits[seat].spell(slot).is_some()).count(), 3);
}

#[test]
fn the_shop_sells_one_spell_a_column_and_nothing_on_credit() {
    let mut world = World::new(Rules::classic(), 2, 1);
    let [lightning, homing, fireball] = [Spell::Lightning, Spell::Homing, Spell::Fireball].map(Ware::Spell);
    for ware in [lightning, homing, fireball, lightning, Ware::Item(Item::Boots), Ware::Item(Item::Pendant)] {
        choose(&mut world, 0, Choice::Buy(ware));
    }
    let kit = &snapshot_of(&world).kits[0];
    assert_eq!(
        (kit.gold, [lightning, homing, fireball].map(|ware| kit.level(ware)), &kit.items[..]),
        (0, [1, 0, 2], &[(Item::Boots, 1)][..])
    );
    let rules = Rules::classic();
    assert_eq!([lightning, fireball].map(|ware| rules.price(kit, ware)), [Ok(8), Ok(4)]);
    assert_eq!(rules.price(kit, Ware::Item(Item::LavaTreads)), Err(Unavailable::RuledOutBy(Ware::Item(Item::Boots))));
    assert_eq!(rules.price(kit, Ware::Spell(Spell::Scourge)), Err(Unavailable::AtTheTop));
}

#[test]
fn the_shop_closes_when_all_are_ready_or_its_time_is_up_and_gives_ten_gold_a_round() {
    let mut world = World::new(Rules::classic(), 2, 1);
    let mut hurried = world.clone();
    choose(&mut hurried, 0, Choice::Buy(Ware::Item(Item::Pendant)));
    for seat in 0..2 {
        choose(&mut hurried, seat, Choice::Ready(true));
    }
    assert_eq!((phase(&hurried), snapshot_of(&hurried).warlocks[0].health), (Phase::Fighting, 105.0));
    wait(&mut world, 3999);
    assert_eq!(phase(&world), Phase::Shop);
    wait(&mut world, 1);
    while phase(&world) != Phase::Shop {
        wait(&mut world, 10);
    }
    assert_eq!(snapshot_of(&world).kits[1].gold, 30);
}

fn owning(items: &str, spells: &str) -> Script {
    caster(spells).with(&format!("items = {{ {items} }}"))
}

#[test]
fn boots_cape_and_helmet_do_what_they_say() {
    assert_near(owning("boots = 2", "").stick(1, Vec2::X).run(9).moved(9), 2.39, 1e-3);
    assert_near(owning("cape = 3", "").hit(10.0, Vec2::X).run(400).end(0).health, 90.0 + 4.0 * 0.95, 0.01);
    assert_near(owning("helmet = 1", "").hit(7.0, Vec2::NEG_X).run(750).end_position(0).x, 0.84 * 539.3, 0.5);
    let shot = owning("helmet = 3", "").spell(1, 0, "fireball", EAST).run(99);
    assert_near(shot.path(Spell::Fireball, Part::Shot).last().unwrap().x, 600.0, 0.1);
}

#[test]
fn the_cursed_pendant_lengthens_curses_and_the_pocket_watch_shortens_them() {
    let rooted_for = |items: &str| {
        let trace = owning(items, "").mage(-150.0, 0.0, "entangle").spell(1, 1, "entangle", EAST).run(700);
        trace.ticks.iter().filter(|tick| tick.warlocks[0].has(Status::Rooted)).count()
    };
    assert_eq!(["", "cursed_pendant = 1", "pocket_watch = 1"].map(rooted_for), [450, 563, 293]);
}

#[test]
fn the_blood_sword_raises_scourge_which_then_takes_knockback_off_its_caster() {
    let trace = owning("blood_sword = 2", "").dummy(100.0, 0.0).spell(1, 0, "scourge", HERE).run(80);
    assert_eq!((trace.hits(1), trace.end(0).damage_taken), (vec![12.0], 7.0));
}

#[test]
fn lava_treads_turn_scourge_in_lava_into_a_ward_once_in_a_while() {
    let wading = Script::default().warlock(1500.0, 0.0, 0.0).with("items = { lava_treads = 1 }");
    let trace = wading.spell(1, 0, "scourge", HERE).spell(400, 0, "scourge", HERE).run(450);
    assert_near(trace.ticks[60].warlocks[0].damage_taken, 6.0 / 8.0, 1e-3);
    assert_eq!([290, 310, 450].map(|tick| trace.ticks[tick].warlocks[0].has(Status::Warded)), [true, false, false]);
}

#[test]
fn the_three_masteries_lengthen_reach_and_heal() {
    let shielded = owning("duration = 5", "shield").spell(1, 0, "shield", HERE).run(500);
    assert_eq!(shielded.ticks.iter().filter(|tick| tick.warlocks[0].shield > 0.0).count(), 392);
    let far = owning("range = 2", "lightning teleport")
        .dummy(700.0, 0.0)
        .spell(1, 0, "lightning", EAST)
        .spell(40, 0, "teleport", [0.0, 2000.0])
        .run(70);
    assert_eq!((far.hits(1), far.end_position(0).y.round()), (vec![7.0], 770.0));
    let thief = Script::default()
        .warlock(0.0, 0.0, 9.0)
        .with("items = { life_steal = 4 }")
        .dummy(200.0, 0.0)
        .spell(1, 0, "fireball", EAST)
        .run(30);
    assert_near(thief.end(0).damage_taken, 9.0 - 0.4 * 7.0 / 2.0, 1e-3);
}
