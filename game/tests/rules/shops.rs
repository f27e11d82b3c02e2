//! Undoing, selling, the shop's clock, and the items that only `classic` has.

use cinderlock_game::sim::{Choice, Command, Input, Kit, Known, Unavailable, Ware, step, step_with};
use cinderlock_game::{Phase, Rules, World};

use crate::play::{capture, edited, wait};
use crate::script::{EAST, HERE, Script, assert_near, caster};

fn ware(key: &str) -> Ware {
    let rules = Rules::classic();
    rules.find(key).map(Ware::Spell).unwrap_or_else(|_| Ware::Item(rules.find(key).unwrap()))
}

fn choose(world: &mut World, choice: Choice) -> Kit {
    let mut input = Input::default();
    input.choice = Some(choice);
    step(world, &[input], &mut Vec::new());
    capture(world).kits.swap_remove(0)
}

fn rich_shop() -> World {
    World::new(edited("classic", &[("gold = 20", "gold = 500"), ("shrink_after = 180.0", "shrink_after = 0.0")]), 2, 1)
}

fn go_to_the_next_shop(world: &mut World) {
    while world.phase() != Phase::Shop || world.round_lengths().is_empty() {
        wait(world, 1);
    }
}

#[test]
fn anything_bought_in_this_visit_is_undone_for_its_full_price_in_any_order() {
    let mut world = rich_shop();
    let before = capture(&world).kits.swap_remove(0);
    for key in ["arc", "arc", "boots", "fireball"] {
        choose(&mut world, Choice::Buy(ware(key)));
    }
    assert_eq!(capture(&world).kits[0].last_purchase(), Some(ware("fireball")));
    for key in ["arc", "fireball", "fireball", "boots", "arc", "arc", "scourge"] {
        choose(&mut world, Choice::Sell(ware(key)));
    }
    assert_eq!(capture(&world).kits[0], before);
}

#[test]
fn later_an_item_is_sold_whole_for_half_and_a_spell_or_the_ring_not_at_all() {
    let mut world = rich_shop();
    for key in ["arc", "helmet", "helmet", "sage_ring"] {
        choose(&mut world, Choice::Buy(ware(key)));
    }
    go_to_the_next_shop(&mut world);
    let before = capture(&world).kits.swap_remove(0);
    let [.., after] = ["arc", "sage_ring", "helmet"].map(|key| choose(&mut world, Choice::Sell(ware(key))));
    assert_eq!((after.gold - before.gold, after.level(ware("arc")), after.items.len()), (6, 1, 1));
}

#[test]
fn the_first_releases_shop_takes_nothing_back_and_never_stops_its_clock() {
    let mut world = World::new(Rules::parse(include_str!("../fixtures/classic-v1.toml")).unwrap(), 2, 1);
    let bought = choose(&mut world, Choice::Buy(ware("boots")));
    assert_eq!(choose(&mut world, Choice::Sell(ware("boots"))), bought);
    step_with(&mut world, &[Command::SetShopClock { running: false }], &[], &mut Vec::new());
    assert!(!capture(&world).progress.is_untimed());
}

#[test]
fn a_stopped_clock_keeps_the_shop_open_until_it_is_started_again() {
    let mut world = World::new(Rules::classic(), 2, 1);
    for (running, phase) in [(false, Phase::Shop), (true, Phase::Fighting)] {
        step_with(&mut world, &[Command::SetShopClock { running }], &[], &mut Vec::new());
        wait(&mut world, 5000);
        assert_eq!((world.phase(), capture(&world).progress.is_untimed()), (phase, !running));
    }
}

#[test]
fn the_suggested_build_can_be_bought_and_begins_with_a_way_out_of_the_lava() {
    let rules = Rules::classic();
    let mut world = World::new(rules.clone(), 2, 1);
    let build = capture(&world).suggested_build(&rules, 0);
    assert!(matches!(build[0], Ware::Spell(spell) if rules.spell(spell).slot() == cinderlock_game::Slot::Travel));
    for ware in build {
        assert_eq!(choose(&mut world, Choice::Buy(ware)).last_purchase(), Some(ware));
    }
    assert!(capture(&world).suggested_build(&rules, 0).is_empty());
}

#[test]
fn the_ring_lets_one_spell_go_two_levels_further_and_then_stays() {
    let mut world = rich_shop();
    let rules = world.rules().clone();
    let purchases = [["sage_ring"].as_slice(), &["lightning"; 9], &["drain"; 9]].concat();
    for key in purchases {
        choose(&mut world, Choice::Buy(ware(key)));
    }
    let kit = choose(&mut world, Choice::Sell(ware("sage_ring")));
    assert_eq!(["lightning", "drain", "sage_ring"].map(|key| kit.level(ware(key))), [8, 6, 1]);
    assert_near(rules.stats(Known::new(rules.find("lightning").unwrap(), 8), &kit.perks(&rules)).damage, 12.6, 0.01);
}

#[test]
fn all_masteries_cost_2_less_than_the_three_and_rule_them_out() {
    let mut world = rich_shop();
    let rules = world.rules().clone();
    let cost = |kit: &Kit, key| rules.cost(kit, ware(key));
    let kit = capture(&world).kits.swap_remove(0);
    let apart: u32 = ["duration", "range", "life_steal"].iter().map(|key| cost(&kit, key).unwrap()).sum();
    assert_eq!(cost(&kit, "masteries"), Ok(apart - 2));
    let kit = choose(&mut world, Choice::Buy(ware("masteries")));
    assert_eq!(cost(&kit, "range"), Err(Unavailable::RuledOutBy(ware("masteries"))));
}

fn owner_of(item: &str) -> Script {
    caster("").with(&format!("items = {{ {item} }}"))
}

#[test]
fn the_staff_softens_fireball_and_burns() {
    let trace = owner_of("fire_staff = 1").dummy(300.0, 0.0).spell(1, 0, "fireball", EAST).run(800);
    assert_eq!(trace.hits(1), [6.2]);
    assert_near(trace.end(1).damage_taken, 6.2 + 1.75, 0.05);
}

#[test]
fn the_scroll_bounces_fireball_off_a_pillar_harder() {
    let script =
        |item| owner_of(item).set("pillars = [[200, 0]]").dummy(-300.0, 0.0).spell(1, 0, "fireball", EAST).run(120);
    assert_eq!((script("fire_scroll = 1").hits(1), script("").hits(1)), (vec![8.0], vec![]));
}

#[test]
fn the_mask_gives_back_a_fifth_of_scourge_for_each_victim() {
    let health =
        |item| owner_of(item).dummy(100.0, 0.0).dummy(-100.0, 0.0).spell(1, 0, "scourge", HERE).run(75).end(0).health;
    assert_near(health("death_mask = 1") - health(""), 4.0, 0.01);
}

#[test]
fn aegis_guards_after_a_scourge_only_once_a_fireball_has_charged_it() {
    let taken = |aim| {
        let script =
            owner_of("aegis = 1").dummy(400.0, 0.0).spell(1, 0, "fireball", aim).spell(100, 0, "scourge", HERE);
        script.order(200, 0, "hit = { damage = 8, from = [9, 0] }").run(210).hits(0)
    };
    assert_eq!((taken(EAST), taken([0.0, 500.0])), (vec![6.0], vec![8.0]));
}

#[test]
fn the_warden_softens_what_its_owner_deals_and_takes() {
    let script = owner_of("warden = 2").dummy(400.0, 0.0).spell(1, 0, "fireball", EAST);
    let trace = script.order(100, 0, "hit = { damage = 8, from = [9, 0] }").run(110);
    assert_eq!((trace.hits(1), trace.hits(0)), (vec![6.2], vec![7.2]));
}
