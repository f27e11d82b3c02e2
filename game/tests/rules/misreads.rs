//! What would be read as something other than was meant is refused, with its line and its cause.

use cinderlock_game::Rules;
use cinderlock_tables::SourceFile;

const BOLT: &str = "[spells.bolt]\nslot = 'damage'\nbehaviour = 'projectile'\nspeed = 900\nrange = 900\n";

/// The fault must be on the last line that begins with `line`.
#[track_caller]
fn assert_refused(text: &str, line: &str, cause: &str) {
    let number = text.lines().enumerate().filter(|(_, text)| text.starts_with(line)).last().unwrap().0 + 1;
    let error = Rules::parse(text).unwrap_err();
    assert!(error.line == number && error.cause.contains(cause), "{error}");
}

#[test]
fn no_built_in_rule_set_has_a_warning() {
    for name in Rules::names() {
        assert_eq!(Rules::named(name).unwrap().warnings(), [""; 0], "{name}");
    }
}

#[test]
fn a_key_that_does_nothing_for_its_spell_is_refused() {
    assert_refused("[spells.fireball]\ndamage = 9\nduration = 3", "duration", "does nothing for `fireball`");
    assert_refused("[spells.teleport]\ndamage = 9", "damage", "which uses cooldown, range, knockback_kept");
    assert_refused("[spells.fireball]\nstrength = 9", "strength", "`strength`");
    assert_refused("[spells.fireball]\nagility = 0.5", "agility", "`agility`");
    assert_refused("[spells.meteor]\non_hit = ['hit']", "on_hit", "never happens to this mark");
    assert_refused("[spells.shield]\nbounces = true", "bounces", "does not fly");
}

#[test]
fn a_new_spell_that_cannot_work_is_refused() {
    let with = |lines: &str| format!("{BOLT}{lines}");
    assert_refused(&with("on_end = ['hit']"), "on_end", "needs a victim");
    assert_refused(&with("on_hit = ['hti']"), "on_hit", "the nearest is `hit`");
    assert_refused(&with("on_hit = [{ effect = 'status', status = 'slow' }]"), "on_hit", "the nearest is `slowed`");
    assert_refused(&with("on_hit = [{ effect = 'launch', missile = 'shard' }]"), "on_hit", "no missile `shard`");
    assert_refused(&with("on_hit = [{ effect = 'hit', damage = '$sting' }]"), "on_hit", "sting");
    assert_refused(&with("missiles.spare = { behaviour = 'projectile' }"), "missiles", "launches or becomes");
    assert_refused(&BOLT.replace("speed = 900\n", ""), "[spells", "needs the key `speed`");
    assert_refused(&with("on_hit = ['blast']"), "[spells", "needs the key `area`");
    assert_refused("[spells.fireball]\nbehaviour = 'seeker'", "[spells", "needs the key `duration`");
    assert_refused("[spells.fireball]\nbehaviour = 'tether'", "behaviour", "cannot be cast");
    assert_refused("[spells.lightning]\non_hit = ['hit', 'pass']", "on_hit", "cannot make it go on");
    assert_refused("[spells.fire_spray]\ncount = 2.7", "count", "whole number");
    assert_refused("loadout.start = ['lightning', 'homing']", "loadout", "the same slot");
    assert_refused(&BOLT.replace("behaviour = 'projectile'\n", ""), "[spells", "needs the key `behaviour`");
}

#[test]
fn a_misspelt_or_misplaced_name_is_not_taken_for_a_new_one() {
    assert_refused("[items.boot]\nprice = [1]", "[items", "the nearest is `boots`");
    assert_refused("[[siege.foe]]\nname = 'Brutte'\nhealth = 1", "name", "the nearest is `Brute`");
    assert_refused("[siege.foe.brute]\nhealth = 1", "[siege", "double brackets");
    assert_refused("[lava]\nextends = 'classic'", "extends", "at the top");
    assert!(Rules::parse("[statuses.rootde]\nknockback = 1").unwrap().warnings()[0].ends_with("is `rooted`"));
    Rules::parse(&BOLT.replace("bolt", "blink")).unwrap();
}

#[test]
fn more_values_than_levels_are_refused() {
    assert_refused(
        "[spells.lightning]\ndamage = [1, 2, 3, 4, 5, 6, 7]",
        "damage",
        "7 values, but `lightning` has only 6",
    );
    assert_refused("[items.boots]\nspeed = [1, 2, 3, 4]", "speed", "only 3 levels");
    // Taking prices away is how a layer caps a spell, and leaves the lists below it too long.
    Rules::parse("[spells.lightning]\nprice = [12, 8]").unwrap();
}

#[test]
fn what_a_keyboard_or_a_web_page_does_to_a_line_is_named() {
    assert_refused("[warlock]\nspeed = 260,5", "speed", "write 260.5");
    assert_refused("[spells.fireball]\ndamage = [5,5, 6, 6,5]", "damage", "write 5.5");
    assert_refused("\nextends = “classic”", "extends", "curly quote");
    assert_refused("[warlock]\nspeed\u{a0}= 260", "speed", "no-break space");
}

#[test]
fn a_stage_that_cannot_be_played_is_refused() {
    let stage = |lines: &str| format!("[stages.mine]\nruns_out = 'shrinking'\nspawn = 0.7\n{lines}");
    Rules::parse(&stage("plates = [{ radius = 1 }]")).unwrap();
    assert_refused(&stage("plates = []"), "[stages", "no plates");
    assert_refused(&stage("plates = [{ radius = 0.01 }]"), "[stages", "too small");
    assert_refused(&stage("hole = 0.9\nplates = [{ radius = 0.8 }]"), "[stages", "its hole takes all");
}

#[test]
fn a_hall_that_cannot_be_played_is_refused() {
    let hall = |map: &str, foes: &str| {
        format!("[[siege.hall]]\nname = 'mine'\nmap = \"{map}\"\nwaves = [{{ seconds = 9, foes = {{ {foes} }} }}]")
    };
    Rules::parse(&hall("@..+", "Brute = 1")).unwrap();
    assert_refused(&hall("#####\\n#@#+#\\n#####", "Brute = 1"), "map", "walls cut a gate");
    assert_refused(&hall("@.~+", "Brute = 1"), "map", "lava cuts a gate");
    assert_refused(&hall("@..+", "Brute = 0"), "waves", "no foes");
    assert_refused(&hall("######\\n#@..+#\\n######", "'Slag Colossus' = 1"), "waves", "open squares");
}

#[test]
fn every_fault_of_a_file_is_reported_at_once() {
    let text = "[warlock]\nsped = 1\nhealth = -5\n[spells.swap]\nrange = 'far'\n[lava]\ndamage = nan";
    let faults = Rules::load(SourceFile::new("mine.toml", text), &mut |_, _| Err(String::new())).unwrap_err();
    assert_eq!(Vec::from_iter(faults.all().iter().map(|fault| fault.line)), [2, 3, 5, 7]);
}

#[test]
fn a_slip_is_blamed_on_the_modders_own_line() {
    assert_refused("[spells.fireball]\nsplash = '120'", "splash", "`splash` must be a number");
    assert_refused("[spells.fireball]\ncooldown = [2,5, 2.0, 1,5]", "cooldown", "write 2.5");
    Rules::parse("[spells.homing]\nBehaviour = 'projectile'").unwrap();
    let still = BOLT.replace("speed = 900", "on_end = [{ effect = 'launch', missile = 'shard' }]");
    assert_refused(&(still + "missiles.shard = { behaviour = 'projectile', speed = 400 }"), "[spells", "`speed`");
}

#[test]
fn a_new_name_that_is_given_twice_is_refused() {
    let stage = |name| format!("[stages.{name}]\nruns_out = 'shrinking'\nspawn = 0.7\nplates = [{{ radius = 1 }}]\n");
    assert_refused(&(stage("'Ice Rink'") + &stage("ice_rink")), "[stages", "twice");
    let hall = "[[siege.hall]]\nname = 'yard'\nmap = '@..+'\nwaves = [{ seconds = 9, foes = { Brute = 1 } }]\n";
    assert!(Rules::parse(&hall.repeat(2)).unwrap_err().cause.contains("twice"));
}

#[test]
fn a_layer_that_cannot_mean_what_it_says_in_a_pack_is_reported() {
    let lay = |text: &str| Rules::party().with_layers(&[SourceFile::new("mine", text)], &mut |_, _| Err(String::new()));
    lay("siege.nonsense = true").unwrap();
    assert!(lay("extends = 'party'\nsiege.nonsense = true").unwrap_err().to_string().contains("leave `extends` out"));
    assert!(lay(&Rules::party().to_toml()).unwrap().warnings().concat().contains("mine is a whole rule set"));
}

#[test]
fn an_empty_name_is_no_spell() {
    assert!(Rules::classic().find::<cinderlock_game::SpellId>("").is_err());
}
