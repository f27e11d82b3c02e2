//! A siege as data: its attacks, foes, halls and waves.

use std::collections::BTreeMap;

use cinderlock_tables::{AtMost, Count, Located, Number};
use serde::{Deserialize, Deserializer};

use super::hall_map::HallLayout;
use super::parts::Parts;
use crate::defs::ids::BreedId;
use crate::defs::level::Level;
use crate::defs::values::Seconds;

/// No boss reaches more squares than this to each side.
pub(super) const MAX_FOOTPRINT: i32 = 2;

/// Waves of foes in halls. Rules that have a hall are a siege.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct SiegeRules {
    /// Which of `easy`, `normal` and `hard` is in force.
    #[serde(default)]
    pub difficulty: Option<Level>,
    /// The wave to begin with.
    #[serde(with = "Count::<1, 99>")]
    pub first_wave: u32,
    /// What every cooldown is multiplied by.
    #[serde(with = "Number::<0, 1>")]
    pub quickening: f32,
    /// The damage for each 100 units a second at which a foe meets another, or a wall.
    #[serde(with = "Number::<0, 100>")]
    pub crush: f32,
    /// The damage that lava deals a foe in a second.
    #[serde(with = "Number::<0, 10_000>")]
    pub lava: f32,
    /// The seconds for which a friend must stand by a grave.
    #[serde(with = "Seconds::<0, 60>")]
    pub revival: u32,
    /// This many seconds after the last of a wave is due, the floor burns.
    #[serde(with = "Seconds::<1, 600>")]
    pub patience: u32,
    /// The share by which each warlock after the first adds to minions' numbers and bosses' health.
    #[serde(with = "Number::<0, 4>")]
    pub more_per_warlock: f32,
    /// The share by which each wave after the first adds to foes' damage.
    #[serde(with = "Number::<0, 1>")]
    pub damage_per_wave: f32,
    /// The easy difficulty.
    pub easy: Difficulty,
    /// The normal difficulty.
    pub normal: Difficulty,
    /// The hard difficulty.
    pub hard: Difficulty,
    /// The foes' attacks. A layer changes one by giving its `name`.
    #[serde(rename = "attack", with = "AtMost::<200, Attack>")]
    pub attacks: Vec<Attack>,
    /// The kinds of foe. A layer changes one by giving its `name`.
    #[serde(rename = "foe", with = "AtMost::<200, FoeKind>")]
    pub kinds: Vec<FoeKind>,
    /// The halls, in the order in which they are fought. A layer changes one by giving its `name`.
    #[serde(rename = "hall", with = "AtMost::<20, HallRules>")]
    pub halls: Vec<HallRules>,
}

/// What a difficulty multiplies.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Difficulty {
    /// It multiplies minions' numbers and bosses' health.
    #[serde(with = "Number::<0, 10>")]
    pub numbers: f32,
    /// It multiplies foes' damage.
    #[serde(with = "Number::<0, 10>")]
    pub damage: f32,
}

/// Declares the index of an attack or a foe, which a file gives by name.
macro_rules! name_ref {
    ($name:ident, $kind:literal) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct $name {
            pub index: usize,
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                cinderlock_tables::reference($kind, deserializer).map(|index| Self { index: index.into() })
            }
        }

        #[cfg(feature = "schema")]
        cinderlock_tables::inline_schema!([] $name, |_| {
            schemars::json_schema!({ "type": "string", "title": concat!($kind, "'s name") })
        });
    };
}

name_ref!(AttackRef, "attack");
name_ref!(FoeRef, "foe");

/// The shape of an attack. All but the first two mark circles on the ground before they land.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pattern {
    /// A blow at arm's length.
    Strike,
    /// `count` bolts at `speed`, which a shield turns back.
    Bolt,
    /// One circle round the foe.
    Nova,
    /// One circle round the foe, which dies. It hurts foes too, and goes off if the foe is killed.
    Bomb,
    /// One circle toward its target.
    Slam,
    /// `count` circles in a row.
    Line,
    /// `count` circles in a row, along which the foe rushes.
    Charge,
    /// `count` circles round the foe, as far out as its target.
    Ring,
    /// One circle on each warlock, and the rest of `count` near them.
    Rain,
    /// One circle on its target, to which the foe then goes at once.
    Blink,
}

/// One of the foes' attacks.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Attack {
    /// What a foe's `phases` call it.
    #[serde(rename = "name")]
    _name: String,
    /// Its shape.
    pub pattern: Pattern,
    /// A foe uses it on a warlock within this distance.
    #[serde(with = "Number::<0, 4000>")]
    pub range: f32,
    /// The seconds until it lands.
    #[serde(with = "Seconds::<0, 10>")]
    pub wind_up: u32,
    /// The seconds for which the foe then waits.
    #[serde(with = "Seconds::<0, 60>")]
    pub cooldown: u32,
    /// Its damage.
    #[serde(with = "Number::<0, 1000>")]
    pub damage: f32,
    /// What the push that its damage gives is multiplied by.
    #[serde(default, with = "Number::<0, 20>")]
    pub push: f32,
    /// Whether it pushes toward the middle of its circle, and not away.
    #[serde(default)]
    pub pulls: bool,
    /// How fast it throws warlocks upward, in units a second.
    #[serde(default, with = "Number::<0, 3000>")]
    pub lift: f32,
    /// The radius of each circle or bolt.
    #[serde(default, with = "Number::<0, 1000>")]
    pub radius: f32,
    /// A bolt's speed, in units a second.
    #[serde(default, with = "Number::<0, 3000>")]
    pub speed: f32,
    /// How many circles or bolts it has.
    #[serde(default, with = "Count::<0, 24>")]
    pub count: u32,
    /// A foe that rises from each circle.
    pub summons: Option<FoeRef>,
}

impl Attack {
    /// Whether it is no move of the foe's own body.
    pub(crate) fn is_conjured(&self) -> bool {
        self.pulls || matches!(self.pattern, Pattern::Bomb | Pattern::Ring | Pattern::Rain | Pattern::Blink)
    }
}

/// A kind of foe.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct FoeKind {
    /// What players and waves call it.
    pub name: String,
    /// The look that it has. If left out, that is the look of its own name.
    pub breed: BreedId,
    /// Advice on beating it, which is shown for a boss.
    #[serde(default)]
    pub hint: String,
    /// How many squares it reaches to each side. A foe with any is a boss.
    #[serde(rename = "girth", default, with = "Count::<0, MAX_FOOTPRINT>")]
    pub footprint: u32,
    /// Its health.
    #[serde(with = "Number::<1, 100_000>")]
    pub health: f32,
    /// What its knockback is divided by.
    #[serde(with = "Number::<1, 1000>")]
    pub weight: f32,
    /// The seconds for which it waits after each step.
    #[serde(with = "Seconds::<0, 10>")]
    pub rest: u32,
    /// The points for killing it.
    #[serde(with = "Count::<0, 1000>")]
    pub points: u32,
    /// What each kind of harm to it is multiplied by.
    #[serde(default)]
    pub takes: DamageScales,
    /// The damage that is taken off each hit of a spell. A tenth always gets through.
    #[serde(default, with = "Number::<0, 1000>")]
    pub armour: f32,
    /// The share of a spell's damage and push that it stops when that comes from the front, unless it is attacking.
    #[serde(default, with = "Number::<0, 1>")]
    pub guard: f32,
    /// While a foe of this kind lives, nothing harms it.
    pub warded_by: Option<FoeRef>,
    /// Whether it never takes a step.
    #[serde(default)]
    pub stands: bool,
    /// Its attacks, in turn. It moves on to the next list with each equal share of its health.
    #[serde(with = "AtMost::<8, Vec<AttackRef>>")]
    pub phases: Vec<Vec<AttackRef>>,
}

impl FoeKind {
    pub(crate) fn is_boss(&self) -> bool {
        self.footprint > 0
    }
}

/// What each kind of harm is multiplied by.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct DamageScales {
    /// For spells.
    #[serde(with = "Number::<0, 100>")]
    pub spells: f32,
    /// For lava.
    #[serde(with = "Number::<0, 100>")]
    pub lava: f32,
    /// For other foes that are knocked into it.
    #[serde(with = "Number::<0, 100>")]
    pub foes: f32,
    /// For walls that it is knocked into.
    #[serde(with = "Number::<0, 100>")]
    pub walls: f32,
}

impl Default for DamageScales {
    fn default() -> Self {
        Self { spells: 1.0, lava: 1.0, foes: 1.0, walls: 1.0 }
    }
}

/// A hall, and the waves that are fought in it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct HallRules {
    /// What `--stage` and the lobby call it.
    pub name: String,
    /// Up to 32 × 32 squares of 64 units, with north at the top: `.` stone, `~` lava, `#` wall, `o` pillar, `+` gate,
    /// `@` start, and `B` where a boss rises.
    pub map: Located<String>,
    /// What else it has. Places and radii are shares of 1,024 units, which is half the width of the largest map.
    #[serde(default)]
    pub parts: Parts,
    /// Its waves, in order.
    #[serde(with = "AtMost::<99, Wave>")]
    pub waves: Vec<Wave>,
    /// Whether it is left out.
    #[serde(default)]
    pub banned: bool,
    #[serde(skip)]
    pub layout: HallLayout,
}

/// The foes of one round.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Wave {
    /// The seconds over which they come, in packs.
    #[serde(rename = "seconds", with = "Seconds::<0, 600>")]
    pub ticks: u32,
    /// How many of each kind come, for one warlock.
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, Count<0, 1000>>"))]
    pub foes: BTreeMap<Located<String>, FoeCount>,
    /// The index of each kind of foe, and how many of it come.
    #[serde(skip)]
    pub counts: Vec<(usize, u32)>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct FoeCount(#[serde(with = "Count::<0, 1000>")] pub u32);

impl SiegeRules {
    /// Every wave in order, each with its hall.
    pub(crate) fn waves(&self) -> impl Iterator<Item = (&HallRules, &Wave)> {
        self.halls.iter().flat_map(|hall| hall.waves.iter().map(move |wave| (hall, wave)))
    }

    pub(crate) fn scales(&self) -> Difficulty {
        match self.difficulty {
            Some(Level::Easy | Level::Novice) => self.easy,
            Some(Level::Hard | Level::Master) => self.hard,
            _ => self.normal,
        }
    }
}
