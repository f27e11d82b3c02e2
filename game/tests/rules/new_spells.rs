//! Spells, statuses and items that exist only as tables, and the behaviours and effects that no built-in spell uses.

use cinderlock_game::*;

use crate::play::*;
use crate::script::*;

const BOLT: &str = "behaviour = 'projectile'\nspeed = 1000\nrange = 1000\nradius = 20\n";

/// A rule file with a spell called `new`.
fn table(keys: &str) -> String {
    format!("[spells.new]\nslot = 'damage'\nprice = [5]\ncooldown = 5\n{keys}")
}

/// Seat 0 casts that spell at once, at a dummy 400 units to the east.
fn cast(keys: &str) -> Script {
    caster("new").layer(&table(keys)).dummy(400.0, 0.0).spell(1, 0, "new", [400.0, 0.0])
}

/// The dummy is put under a status with these keys, for five seconds and with a power of 10.
fn curse(keys: &str) -> Script {
    let on_hit = "on_hit = [{ effect = 'status', status = 'hex', seconds = 5, power = 10 }]";
    cast(&format!("{BOLT}{on_hit}\n[statuses.hex]\n{keys}"))
}

fn most_missiles(trace: &Trace) -> usize {
    trace.ticks.iter().map(|snapshot| snapshot.missiles.len()).max().unwrap()
}

#[test]
fn a_projectile_with_no_effects_hits_with_its_damage_and_its_push() {
    let trace = cast(&format!("{BOLT}damage = 6\npush = 1")).run(500);
    assert_eq!(trace.hits(1), [6.0]);
    assert_near(trace.end_position(1).x - 400.0, slide_of(6.0, 6.0), 15.0);
}

#[test]
fn a_zone_hurts_the_enemies_and_heals_the_caster_in_it_again_and_again() {
    let keys = "behaviour = 'zone'\nrange = 900\narea = 500\nduration = 1.8\nevery = 0.6\ndamage = 2";
    let script = cast(&format!("{keys}\non_catch = [{{ effect = 'heal', amount = 5 }}]")).dummy(1000.0, 0.0);
    let trace = script.order(2, 0, "hit = { damage = 2, from = [0, 0] }").run(400);
    assert_eq!(trace.hits(1), [2.0; 3]);
    assert!(trace.hits(2).is_empty() && trace.last().missiles.is_empty());
    assert_eq!((trace.hits(0), trace.end(0).damage_taken), (vec![2.0], 0.0));
}

#[test]
fn an_emitter_with_no_pause_sends_a_whole_fan_at_once() {
    let keys = "behaviour = 'emitter'\nmissile = 'dart'\ncount = 5\nspread = 1\nspeed = 900\nrange = 900\ndamage = 2";
    let trace = cast(&format!("{keys}\nmissiles.dart.behaviour = 'projectile'")).run(200);
    let first = trace.ticks.iter().map(|tick| &tick.missiles).find(|missiles| missiles.len() > 1).unwrap();
    let darts = first.iter().filter(|missile| missile.part == Part::Shard);
    let mut angles =
        Vec::from_iter(darts.map(|dart| (libm::atan2f(dart.velocity.y, dart.velocity.x) * 100.0).round() as i32));
    angles.sort();
    assert_eq!((angles, trace.hits(1)), (vec![-40, -20, 0, 20, 40], vec![2.0]));
}

#[test]
fn a_second_press_sets_a_missile_off_where_it_is() {
    let keys = format!("{BOLT}damage = 4\narea = 200\non_recast = ['burst', 'blast']").replace("= 1000\nr", "= 500\nr");
    let aside = caster("new").layer(&table(&keys)).dummy(300.0, 150.0).spell(1, 0, "new", EAST);
    assert!(aside.run(300).hits(1).is_empty());
    assert_eq!(aside.spell(62, 0, "new", EAST).run(300).hits(1), [4.0]);
}

#[test]
fn a_spell_that_winds_up_lands_where_it_was_aimed() {
    let keys = "timing = 'wind_up'\nbehaviour = 'mark'\nrange = 900\narea = 99\nduration = 0.5\ndamage = 4";
    assert_eq!(cast(&format!("{keys}\non_end = ['blast']")).run(200).hits(1), [4.0]);
}

#[test]
fn a_missile_bursts_when_the_branch_that_would_spare_it_is_not_taken() {
    let on_hit = "on_hit = ['hit', { effect = 'if', when = 'in_lava', then = ['pass'] }]";
    let trace = cast(&format!("{BOLT}damage = 4\n{on_hit}")).run(50);
    assert_eq!((trace.hits(1), trace.last().missiles.len()), (vec![4.0], 0));
}

#[test]
fn a_number_of_the_spells_own_follows_its_level() {
    let text = table(&format!("{BOLT}sting = [3, 8]\non_hit = [{{ effect = 'hit', damage = '$sting' }}]"));
    let script = Script::alone().with("spells = { new = 2 }").layer(&text.replace("[5]", "[5, 5]"));
    assert_eq!(script.dummy(400.0, 0.0).spell(1, 0, "new", EAST).run(99).hits(1), [8.0]);
}

#[test]
fn a_status_can_burn_for_as_long_as_it_lasts() {
    let trace = curse("damage_per_power = 0.5").run(700);
    let lowest = trace.ticks.iter().map(|tick| tick.warlocks[1].health).min_by(f32::total_cmp).unwrap();
    // Five a second for five seconds, less half a point a second that grows back.
    assert_near(lowest, 77.5, 0.5);
}

#[test]
fn a_status_can_silence() {
    let casts = |keys| {
        let trace = curse(keys).spell(100, 1, "fireball", EAST).run(300);
        trace.events().filter(|event| matches!(event, Event::CastBegin { warlock: 1, .. })).count()
    };
    assert_eq!([casts("silences = true"), casts("")], [0, 1]);
}

#[test]
fn a_status_can_make_hits_hurt_more_and_slides_last_longer() {
    let struck = |keys| curse(keys).order(100, 1, "hit = { damage = 2, from = [0, 0] }").run(500);
    assert_eq!(struck("damage_taken = 1.5").hits(1), [3.0]);
    let slide = |keys| struck(keys).end_position(1).x - 400.0;
    assert_near(slide("friction = 0.98") / slide(""), 1.9, 0.1);
}

#[test]
fn a_new_item_is_sold_and_gives_its_perk() {
    let rules = Rules::parse("match.growth = 'shop'\nitems.amulet = { price = [1], health = 40 }").unwrap();
    let amulet = rules.find("amulet").unwrap();
    let mut world = World::new(rules, 2, 1);
    let mut input = sim::Input::default();
    input.choice = Some(sim::Choice::Buy(sim::Ware::Item(amulet)));
    sim::step(&mut world, &[input], &mut Vec::new());
    while phase(&world) == Phase::Shop {
        wait(&mut world, 1);
    }
    assert_eq!(Vec::from_iter(capture(&world).warlocks.iter().map(|warlock| warlock.full_health)), [140.0, 100.0]);
}

#[test]
fn a_spell_that_casts_itself_for_ever_dies_out() {
    let again = "{ effect = 'launch', missile = 'new', count = 40, spread = 0.15 }";
    for lists in [
        format!("passes = ['enemies']\non_end = [{again}, {again}]"),
        format!("on_hit = ['pass', {again}]\non_end = [{again}]"),
    ] {
        let trace = cast(&format!("{BOLT}{lists}").replace("range = 1000", "range = 500")).run(1000);
        assert!((40..=512).contains(&most_missiles(&trace)), "{}", most_missiles(&trace));
        assert!(trace.last().missiles.is_empty());
    }
}

#[test]
fn effects_that_set_each_other_off_in_a_circle_do_not_stop_the_tick() {
    let ends = format!("on_end = [{}]", ["'end'"; 16].join(", "));
    for lists in [&ends, "on_end = [{ effect = 'become', missile = 'new' }, 'end']"] {
        assert_eq!(cast(&format!("{BOLT}passes = ['enemies']\n{lists}")).run(300).last().tick, 300);
    }
}

#[test]
fn bots_cast_a_spell_that_they_know_only_from_its_table() {
    for keys in [
        &format!("{BOLT}damage = 6\npush = 1"),
        "aim = 'place'\nbehaviour = 'zone'\nrange = 900\narea = 200\nduration = 3\ndamage = 1",
        "aim = 'unaimed'\nbehaviour = 'instant'\narea = 400\ndamage = 5\non_cast = ['blast']",
        "aim = 'unaimed'\nbehaviour = 'instant'\ndamage = 20\non_cast = ['heal']",
        "aim = 'place'\nbehaviour = 'instant'\nrange = 700\non_cast = [{ effect = 'blink', to = 'aim' }]",
    ] {
        let party = Rules::party();
        let bans = String::from_iter(
            party.spells_in(Slot::Damage).map(|id| format!("spells.{}.banned = true\n", party.key(id))),
        );
        let rules = Rules::parse(&format!("match.growth = 'random'\nrounds.count = 1\n{bans}{}", table(keys))).unwrap();
        let mut casts = 0;
        play_on(&mut World::new(rules, 4, 1), &[Level::Hard; 4], 1, |_, _, events| {
            casts +=
                events.iter().filter(|event| matches!(event, Event::CastBegin { spell: Spell::Other, .. })).count();
            casts < 2
        });
        assert!(casts >= 2, "{keys}");
    }
}
