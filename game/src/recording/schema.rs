//! The numbers and keys under which version 2 stores the game's types.
//!
//! Each declaration names every field or variant, so the compiler asks for a number when one is added. Names may change
//! freely. A number or a key is never reused for another meaning, and a field's stored form never changes: give it a
//! new number instead. A field that is added must have a fallback, as numbers, lists and options do.

use glam::{Vec2, Vec3};
use smallvec::SmallVec;

use super::codec::{DecodeError, Decoder, Encoder, Stored, keys, newtype, record, variants};
use crate::defs::ids::{BreedId, ItemId, SpellId, SpellSet, StatusId, StatusSet};
use crate::defs::seats::SeatSet;
use crate::sim::{
    Card, Cast, Choice, Command, Draft, Event, FoeState, Hazard, Input, Kit, Known, MissileState, Offer, Ware,
    WarlockState,
};
use crate::state::floor::Spot;
use crate::state::warlock::Cooldown;
use crate::{
    Aim, Bearing, Contest, Curve, Entrant, Feat, Fixture, FixtureKind, Floor, GameMode, Grave, Growth, Hall, Hill, Leg,
    Level, Options, Part, Phase, Pickup, PickupKind, Pillar, Plate, Point, Progress, Score, SiegeState, Slot, Squares,
    Turn, Twist, Variant,
};

keys!(Slot {
    "fireball" => Fireball,
    "scourge" => Scourge,
    "knock_out" => KnockOut,
    "travel" => Travel,
    "damage" => Damage,
    "devastation" => Devastation,
    "defence" => Defence,
    "control" => Control,
});

keys!(Part or Shot {
    "shot" => Shot,
    "second_leg" => SecondLeg,
    "returning" => Returning,
    "source" => Source,
    "shard" => Shard,
    "aura" => Aura,
    "mark" => Mark,
    "tether" => Tether,
    "rider" => Rider,
    "double" => Double,
    "warning" => Warning,
});

keys!(Twist { "faster" => Faster, "heavier" => Heavier, "quicker" => Quicker });
keys!(Growth { "draft" => Draft, "shop" => Shop, "random" => Random, "none" => None });
keys!(Level { "novice" => Novice, "easy" => Easy, "normal" => Normal, "hard" => Hard, "master" => Master });
keys!(Curve { "left" => Left, "right" => Right });

keys!(GameMode {
    "rounds" => Rounds,
    "shuffle" => Shuffle,
    "deathmatch" => Deathmatch,
    "avatar" => Avatar,
    "king" => King,
    "hill" => Hill,
});

keys!(Variant {
    "ice" => Ice,
    "no_cooldowns" => NoCooldowns,
    "one_hit" => OneHit,
    "low_gravity" => LowGravity,
    "random_spells" => RandomSpells,
    "mirror" => Mirror,
});

keys!(FixtureKind {
    "ice" => Ice,
    "snow" => Snow,
    "belt" => Belt,
    "platform" => Platform,
    "tile" => Tile,
    "bumper" => Bumper,
    "portal" => Portal,
    "wind" => Wind,
    "tide" => Tide,
});

keys!(PickupKind {
    "heal" => Heal,
    "calm" => Calm,
    "triple" => Triple,
    "haste" => Haste,
    "giant" => Giant,
    "lava_boots" => LavaBoots,
    "refresh" => Refresh,
    "borrow" => Borrow,
});

keys!(Feat {
    "first_blood" => FirstBlood,
    "multi_kill" => MultiKill,
    "spree" => Spree,
    "revenge" => Revenge,
    "narrow_escape" => NarrowEscape,
    "match_point" => MatchPoint,
    "regicide" => Regicide,
});

// How a match is set up.

record!(Entrant { 0 => team: u8, 1 => handicap: i8 });

record!(Options {
    0 => stage: Option<String>,
    1 => growth: Option<Growth>,
    2 => rounds: Option<u32>,
    3 => teams: Option<u8>,
    4 => difficulty: Option<Level>,
    5 => wave: Option<u32>,
    6 => schools: Option<u8>,
    7 => fixed_schools: Option<Vec<String>>,
    8 => banned_schools: Option<Vec<String>>,
    9 => banned_spells: Option<Vec<String>>,
    10 => mode: Option<GameMode>,
    11 => variants: Option<Vec<Variant>>,
    12 => pickups: Option<bool>,
});

// What goes into a tick.

variants!(Command {
    0 => Join { 0 => entrant: Option<Entrant> },
    1 => Leave { 0 => seat: usize },
    2 => SetEntrant { 0 => seat: usize, 1 => entrant: Entrant },
    3 => Place { 0 => seat: usize, 1 => position: Vec2, 2 => heading: f32 },
    4 => Teach { 0 => seat: usize, 1 => known: Known },
    5 => SetIntermission { 0 => ticks: u32 },
    6 => SetShopClock { 0 => running: bool },
});

record!(Input {
    0 => stick: Option<Bearing>,
    1 => walk_to: Option<Point>,
    2 => cast: Option<Cast>,
    3 => curve: Option<Curve>,
    4 => choice: Option<Choice>,
});

record!(Cast { 0 => spell: SpellId, 1 => aim: Aim, 2 => reach: u8 });
variants!(Aim { 0 => At(0 => point: Point), 1 => Along(0 => bearing: Bearing) });
variants!(Choice {
    0 => Card(0 => index: u8),
    1 => Buy(0 => ware: Ware),
    2 => Ready(0 => is_ready: bool),
    3 => Sell(0 => ware: Ware),
});
variants!(Ware { 0 => Spell(0 => spell: SpellId), 1 => Item(0 => item: ItemId) });
newtype!(Point([i16; 2]));
newtype!(Bearing(i16));

// What is seen of a tick.

record!(Progress {
    0 => phase: Phase,
    1 => phase_ends: u32,
    2 => round: u32,
    3 => rounds: u32,
    4 => round_began: u32,
    5 => stage: String,
    6 => stage_size: f32,
    7 => left_out: SpellSet,
});

// An unknown phase is shown as plain play.
variants!(Phase or Endless {
    0 => Practice,
    1 => Endless,
    2 => Fighting,
    3 => RoundOver { 0 => winner: Option<usize> },
    4 => MatchOver { 0 => winner: usize },
    5 => Draft,
    6 => Shop,
    7 => Overrun,
});

record!(Floor {
    0 => plates: SmallVec<_>,
    1 => lava_level: f32,
    2 => hole: f32,
    3 => wall: Option<f32>,
    4 => hall: Option<Hall>,
    5 => platforms: SmallVec<_>,
    6 => gaps: SmallVec<_>,
});

record!(Plate { 0 => ends: [Vec2; 2], 1 => radius: f32, 2 => square: bool, 3 => slope: f32, 4 => base: f32 });
record!(Spot { 0 => at: Vec2, 1 => radius: f32 });
record!(Hall { 0 => walls: Squares, 1 => lava: Squares, 2 => gates: Squares });
newtype!(Squares([u32; 32]));

record!(Fixture {
    0 => id: u32,
    1 => kind: FixtureKind,
    2 => index: u32,
    3 => ends: [Vec2; 2],
    4 => radius: f32,
    5 => velocity: Vec2,
    6 => coming: Vec2,
    7 => angle: f32,
    8 => spin: f32,
    9 => level: f32,
    10 => is_open: bool,
    11 => acts_at: Option<u32>,
});

record!(Pickup { 0 => kind: PickupKind, 1 => at: Vec2, 2 => announced: u32, 3 => lands_at: u32, 4 => expires: u32 });

record!(Contest {
    0 => mode: GameMode,
    1 => ends_at: Option<u32>,
    2 => shrinks_at: Option<u32>,
    3 => sudden_death_at: Option<u32>,
    4 => hill: Option<Hill>,
    5 => goal: u32,
    6 => champions: SeatSet,
    7 => contenders: SeatSet,
    8 => tallies: [u32; _],
    9 => returns_at: [Option<u32>; _],
});

record!(Hill {
    0 => at: Vec2,
    1 => radius: f32,
    2 => next: Vec2,
    3 => moves_at: u32,
    4 => is_contested: bool,
    5 => holder: Option<usize>,
});

record!(Pillar {
    0 => id: u32,
    1 => position: Vec2,
    2 => radius: f32,
    3 => soundness: f32,
    4 => last_attacker: Option<usize>,
});

record!(Draft { 0 => cards: Vec<Card>, 1 => queue: Vec<Turn>, 2 => precedence: Vec<usize>, 3 => holds_from: u32 });
record!(Card { 0 => offer: Offer, 1 => taken_by: Option<usize> });
record!(Turn { 0 => seat: usize, 1 => open: Option<[u32; 2]> });
variants!(Offer { 0 => Spell(0 => known: Known), 1 => Upgrade(0 => slot: Slot, 1 => levels: u8) });

// Fields are written in the order given. Those whose length often changes come last, so that they shift no others.
record!(WarlockState {
    0 => position: Vec3,
    1 => walked: Vec2,
    2 => slid: Vec3,
    3 => heading: f32,
    4 => facing: f32,
    5 => turned: f32,
    6 => health: f32,
    7 => full_health: f32,
    8 => damage_taken: f32,
    9 => alive: bool,
    10 => ghost: bool,
    11 => travelling: bool,
    12 => in_lava: bool,
    13 => on_prop: bool,
    14 => airborne: bool,
    15 => dashing: bool,
    16 => team: u8,
    17 => step_phase: u32,
    18 => shield: f32,
    22 => carried: Vec2,
    23 => growth: f32,
    24 => sheltered: bool,
    19 => casting: Option<SpellId>,
    20 => cooldowns: [Cooldown; _],
    21 => statuses: StatusSet,
    25 => boons: [u32; _],
    26 => borrowed: Option<(Slot, Known)>,
});

record!(Cooldown or default { 0 => began: u32, 1 => ready_at: u32 });
newtype!(SeatSet(u16));

/// Declares that a set is stored as the list of its ids.
macro_rules! id_set {
    ($set:ident of $id:ident) => {
        impl Stored for $set {
            fn encode(set: &Self, encoder: &mut Encoder) {
                encoder.begin_array(set.iter().count());
                for id in set.iter() {
                    $id::encode(&id, encoder);
                }
            }

            fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
                decoder.decode::<Vec<$id>>().map(Self::from_iter)
            }

            fn fallback() -> Option<Self> {
                Some(Self::default())
            }
        }
    };
}

id_set!(StatusSet of StatusId);
id_set!(SpellSet of SpellId);

record!(Kit {
    0 => spells: [Option<Known>; _],
    1 => items: Vec<(ItemId, u8)>,
    2 => gold: u32,
    3 => ready: bool,
    4 => handicap: i8,
    5 => purchases: Vec<Ware>,
});

record!(Known { 0 => spell: SpellId, 1 => level: u8, 2 => twist: Option<Twist> });

record!(Score {
    0 => points: u32,
    1 => kills: u32,
    2 => rounds: u32,
    3 => damage: f32,
    4 => assists: u32,
    5 => round_points: u32,
    6 => shots: u32,
    7 => shots_landed: u32,
    8 => lava_ticks: u32,
});

record!(MissileState {
    0 => position: Vec3,
    1 => flown: Vec2,
    2 => velocity: Vec2,
    3 => id: u32,
    4 => spell: SpellId,
    5 => part: Part,
    6 => owner: usize,
    7 => radius: f32,
    8 => area: f32,
    9 => launched: u32,
    10 => life: u32,
    11 => heading: f32,
});

record!(SiegeState {
    0 => visible: Squares,
    1 => explored: Squares,
    2 => graves: [Option<Grave>; _],
    3 => foes_left: u32,
    4 => foes_alive: u32,
    5 => deadline: u32,
});

record!(Grave { 0 => at: Vec2, 1 => progress: f32 });

// Its `kind` is a place in the list of the rules that the file carries, not in any list of this build's.
record!(FoeState {
    0 => id: u32,
    1 => kind: usize,
    2 => breed: BreedId,
    3 => radius: f32,
    4 => leg: Leg,
    5 => heading: f32,
    6 => health: f32,
    7 => damage_taken: f32,
    8 => phase: u8,
    9 => conjuring: bool,
    10 => sliding: bool,
    11 => rooted: bool,
    13 => warded: bool,
    12 => attacking: Option<[u32; 2]>,
});

record!(Leg { 0 => ends: [Vec2; 2], 1 => ticks: [u32; 2] });

record!(Hazard {
    0 => id: u32,
    1 => leg: Leg,
    2 => radius: f32,
    3 => breed: BreedId,
    4 => is_bolt: bool,
    5 => by: Option<usize>,
    6 => attack: usize,
    7 => rides: Option<u32>,
});

variants!(Event {
    0 => CastBegin { 0 => warlock: usize, 1 => spell: SpellId },
    1 => CastEffect { 0 => warlock: usize, 1 => spell: SpellId },
    2 => CastRefused { 0 => warlock: usize, 1 => spell: SpellId },
    3 => Hit {
        0 => warlock: usize,
        1 => by: Option<usize>,
        2 => spell: Option<SpellId>,
        3 => damage: f32,
        4 => from: Vec2,
    },
    4 => Impact { 0 => spell: SpellId, 1 => at: Vec2 },
    5 => Fizzle { 0 => spell: SpellId, 1 => at: Vec2 },
    6 => Blast { 0 => spell: Option<SpellId>, 1 => at: Vec2, 2 => radius: f32 },
    7 => Beam { 0 => spell: SpellId, 1 => from: Vec2, 2 => to: Vec2 },
    8 => Blink { 0 => warlock: usize, 1 => spell: SpellId, 2 => from: Vec2, 3 => to: Vec2 },
    9 => Reflect { 0 => warlock: usize, 1 => at: Vec2 },
    10 => Heal { 0 => warlock: usize, 1 => amount: f32 },
    11 => Bump { 0 => warlocks: [usize; 2], 1 => speed: f32 },
    12 => Rebound { 0 => warlock: usize, 1 => at: Vec2, 2 => speed: f32 },
    13 => Landed { 0 => warlock: usize },
    14 => Burn { 0 => warlock: usize },
    15 => Death { 0 => warlock: usize, 1 => killer: Option<usize>, 2 => assistant: Option<usize>, 3 => in_lava: bool },
    16 => PillarFell { 0 => at: Vec2, 1 => burst: bool },
    17 => FloorShrank,
    18 => Acquired { 0 => warlock: usize },
    19 => RoundBegin { 0 => round: u32 },
    20 => RoundEnd { 0 => winner: Option<usize> },
    21 => MatchEnd { 0 => winner: usize },
    22 => FoeHit { 0 => foe: u32, 1 => at: Vec2, 2 => damage: f32 },
    23 => FoeDeath { 0 => foe: u32, 1 => breed: BreedId, 2 => at: Vec2, 3 => in_lava: bool },
    24 => FoeAttack { 0 => breed: BreedId, 1 => at: Vec2 },
    25 => Enraged { 0 => breed: BreedId, 1 => at: Vec2 },
    26 => Crash { 0 => at: Vec2, 1 => speed: f32 },
    27 => Eruption { 0 => breed: BreedId, 1 => at: Vec2, 2 => radius: f32 },
    28 => Revived { 0 => warlock: usize, 1 => by: usize },
    29 => FixtureWarned { 0 => fixture: u32, 1 => kind: FixtureKind, 2 => at: Vec2 },
    30 => FixtureActed { 0 => fixture: u32, 1 => kind: FixtureKind, 2 => at: Vec2 },
    31 => Warp { 0 => warlock: Option<usize>, 1 => from: Vec2, 2 => to: Vec2 },
    32 => PickupAnnounced { 0 => kind: PickupKind, 1 => at: Vec2 },
    33 => PickupTaken { 0 => warlock: usize, 1 => kind: PickupKind, 2 => at: Vec2 },
    34 => CallOut { 0 => warlock: usize, 1 => feat: Feat, 2 => count: u32 },
    35 => SuddenDeath,
    36 => Respawn { 0 => warlock: usize },
    37 => HillTaken { 0 => warlock: usize },
});
