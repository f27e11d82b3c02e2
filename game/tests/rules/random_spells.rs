//! Whatever a spell's table says, the world stays valid and repeats.

use cinderlock_game::*;
use fastrand::Rng;

use crate::play::*;
use crate::validation::assert_valid;

const BEHAVIOURS: [&str; 21] = [
    "instant",
    "projectile",
    "seeker",
    "boomerang",
    "returning",
    "beam",
    "dash",
    "aura",
    "mark",
    "zone",
    "vortex",
    "tether",
    "emitter",
    "arc",
    "wave",
    "orbit",
    "cling",
    "swing",
    "haul",
    "rock",
    "double",
];
const TRIGGERS: [&str; 11] =
    ["leave", "pulse", "hit", "ally", "catch", "pillar", "shield", "clash", "end", "recast", "death"];
const BARE_EFFECTS: &str = "hit blast heal cure refresh unleash blink remember rewind retarget flash burst fizzle \
                            vanish end pass bounce reflect swap pierce shove release fling brake cleanse";
const STATS: [(&str, u32); 9] = [
    ("damage", 1000),
    ("push", 20),
    ("lift", 3000),
    ("range", 8000),
    ("speed", 20_000),
    ("radius", 1000),
    ("area", 4000),
    ("duration", 60),
    ("count", 40),
];

fn pick<'a>(rng: &mut Rng, words: &'a str) -> &'a str {
    rng.choice(Vec::from_iter(words.split_whitespace())).unwrap()
}

/// Mostly modest, and now and then at an end of its range.
fn number(rng: &mut Rng, most: u32) -> f32 {
    most as f32 * [0.0, 1.0].get(rng.usize(..12)).copied().unwrap_or(rng.f32() / 10.0)
}

fn effect(rng: &mut Rng, missiles: &str) -> String {
    let missile = pick(rng, missiles);
    match rng.u8(..19) {
        0 => format!("{{ effect = 'launch', missile = '{missile}', count = {}, spread = 1 }}", rng.u8(..5)),
        1 | 2 => format!("{{ effect = 'become', missile = '{missile}' }}"),
        3 => format!("{{ effect = 'leap', missile = '{missile}', leads = true, speed = {} }}", number(rng, 60_000)),
        4 => format!("{{ effect = 'empower', times = {}, with_age = 9 }}", number(rng, 10)),
        5 => format!("{{ effect = 'push', force = {} }}", number(rng, 10_000)),
        6 => format!("{{ effect = 'recoil', damage = {}, relief = 9 }}", number(rng, 1000)),
        7 => {
            let status = pick(
                rng,
                "shielded wind_walking rushing absorbing rooted slowed hasted dazed warded frozen \
                                    iced skating riding gliding aloft brambled sinking charged emboldened",
            );
            format!("{{ effect = 'status', status = '{status}', power = {} }}", number(rng, 60_000))
        }
        8 => {
            let (stat, per) = (pick(rng, "damage push speed radius area"), pick(rng, "once age meter stored"));
            format!("{{ effect = 'grow', stat = '{stat}', per = '{per}', by = {} }}", number(rng, 10_000) - 100.0)
        }
        9 => format!("{{ effect = 'revive', health = {} }}", number(rng, 1000)),
        _ => format!("'{}'", pick(rng, BARE_EFFECTS)),
    }
}

fn effects(rng: &mut Rng, key: &str, missiles: &str) -> String {
    format!("{key} = [{}]\n", Vec::from_iter((0..rng.u8(..4)).map(|_| effect(rng, missiles))).join(", "))
}

fn form(rng: &mut Rng, missiles: &str, is_first: bool) -> String {
    let fitting = BEHAVIOURS.into_iter().filter(|&behaviour| behaviour != if is_first { "tether" } else { "instant" });
    let behaviour = rng.choice(Vec::from_iter(fitting)).unwrap();
    let mut text = format!("behaviour = '{behaviour}'\n");
    if behaviour == "emitter" {
        text += &format!("missile = '{}'\nevery = {}\n", pick(rng, missiles), number(rng, 1));
    }
    if behaviour == "double" {
        text += &format!("missile = '{}'\nrepeats = ['fireball', 'damage']\n", pick(rng, missiles));
    }
    if rng.u8(..4) == 0 {
        let does = pick(rng, "reflect slow feed split swirl attract repel swallow recoil");
        text += &format!("field = {{ does = '{does}', whose = 'all', amount = {} }}\n", number(rng, 20));
    }
    for trigger in TRIGGERS {
        if rng.u8(..3) == 0 {
            text += &effects(rng, &format!("on_{trigger}"), missiles);
        }
    }
    text
}

/// Whole rules, which are only warned of what makes no sense, with new spells in place of the old.
fn random_rules(rng: &mut Rng, base: &str) -> Rules {
    let source = Rules::source(base).unwrap();
    let is_replaced =
        |table: &&str| table.starts_with("spells.") && (table.contains("school =") || table.contains(".missiles."));
    let mut text = Vec::from_iter(source.split("\n[").filter(|table| !is_replaced(table))).join("\n[");
    for slot in ["knock_out", "travel", "damage", "devastation", "defence", "control"] {
        let missiles = format!("{slot} second third");
        let (aim, timing) = (pick(rng, "direction place unaimed"), pick(rng, "cast_point instant"));
        text += &format!("\n[spells.{slot}]\nslot = '{slot}'\naim = '{aim}'\ntiming = '{timing}'\ncooldown = 1\n");
        text.extend(STATS.map(|(key, most)| format!("{key} = {}\n", number(rng, most).round())));
        text += &(effects(rng, "on_cast", &missiles) + &form(rng, &missiles, true));
        for name in ["second", "third"] {
            text += &format!("[spells.{slot}.missiles.{name}]\n{}", form(rng, &missiles, false));
        }
    }
    let mut options = Options::default();
    options.growth = Some(Growth::Random);
    Rules::parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}")).with(&options).unwrap()
}

#[test]
fn any_table_keeps_the_world_valid_and_repeatable() {
    let seeds = std::env::var("SEEDS").map_or(60, |count| count.parse().unwrap());
    for seed in 0..seeds {
        println!("seed {seed}");
        let rng = &mut Rng::with_seed(seed);
        let (base, radius) = if seed % 4 == 0 { ("siege", 30.0) } else { ("party", 37.0) };
        let mut world = World::new(random_rules(rng, base), 4, seed);
        let mut bots = [0, 1, 2, 3].map(|seat| Bot::new(Level::Hard, seat, seed));
        let mut twin = world.clone();
        for tick in 0..1200 {
            let seen = capture(&world);
            let mut inputs = bots.each_mut().map(|bot| bot.decide(&world));
            let seat = rng.usize(..4);
            if let Some(known) = seen.spell(seat, Slot::ALL[rng.usize(..8)]).filter(|_| rng.u8(..4) == 0) {
                let target = seen.warlocks[rng.usize(..4)].position.truncate();
                inputs[seat].cast = Some(sim::Cast::new(known.spell, Aim::At(Point::new(target))));
            }
            sim::step(&mut world, &inputs, &mut Vec::new());
            sim::step(&mut twin, &inputs, &mut Vec::new());
            assert_valid(&snapshot_of(&world), radius);
            if tick == 600 {
                twin = World::load(&world.save()).unwrap();
            }
        }
        assert_eq!(world.hash(), twin.hash());
    }
}
