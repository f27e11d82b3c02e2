//! The rule file's plain tables, and the range of each value. Doc comments here are the text of the reference.

use cinderlock_tables::{AtMost, Count, Located, Number};
use serde::{Deserialize, Serialize};

use crate::defs::game_mode::{GameMode, Variant};
use crate::defs::ids::{SpellId, StatusId};
use crate::defs::spell::Slot;
use crate::defs::values::Seconds;

/// How warlocks come by spells beyond Fireball and Scourge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Growth {
    /// Each seat picks a card before each round, and last place has the first choice.
    Draft,
    /// Each seat spends gold between rounds.
    Shop,
    /// Each seat is dealt one spell from each column, anew in each round.
    Random,
    /// Warlocks have Fireball and Scourge only.
    #[serde(alias = "fireball only")]
    None,
}

/// What the lobby can change too.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct MatchRules {
    /// The stage to play on, or `all` for another in each round.
    pub stage: Located<String>,
    /// How warlocks come by their spells.
    pub growth: Growth,
    /// Seats are dealt into this many teams. With 0, each plays for itself.
    #[serde(with = "Count::<0, 12>")]
    pub teams: u32,
    /// Whether the dead drift about and cast the ghost's spell.
    pub ghosts: bool,
    /// How many schools a match draws, the fixed ones among them. With 0, or if left out, it has them all.
    #[serde(default, with = "Count::<0, 255>")]
    pub schools: u32,
    /// What wins a round. A siege has no other mode, and no variants or pickups.
    #[serde(default)]
    pub mode: GameMode,
    /// The switches that are on.
    #[serde(default, with = "AtMost::<32, Variant>")]
    pub variants: Vec<Variant>,
    /// Whether pickups fall.
    #[serde(default)]
    pub pickups: bool,
    /// Whether a tour of the stages takes them in a random order, and not in that of their names.
    #[serde(default)]
    pub shuffles_stages: bool,
    /// Whether a side that is smaller than the largest is made tougher and stronger.
    #[serde(default)]
    pub evens_teams: bool,
    /// Whether first blood, sprees and the like are called out.
    #[serde(default)]
    pub call_outs: bool,
}

/// The original's rough edges.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Quirks {
    /// The seconds for which every order waits. The original had 0.1.
    #[serde(with = "Seconds::<0, 1>")]
    pub order_delay: u32,
    /// Whether slides and missiles are drawn in 33 jumps a second, as they were.
    pub jumpy_drawing: bool,
}

/// A warlock with no items.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct WarlockRules {
    /// Its health at the start of a round.
    #[serde(with = "Number::<1, 1000>")]
    pub health: f32,
    /// The health that it regains in a second, in lava too.
    #[serde(with = "Number::<0, 4>")]
    pub regeneration: f32,
    /// Its walking speed, in units a second.
    #[serde(with = "Number::<1, 1000>")]
    pub speed: f32,
    /// How far it turns in a step of 0.03 s, in radians.
    #[serde(with = "Number::<0, 4>")]
    pub turn_rate: f32,
    /// It walks only when it is heading within this many degrees of where it is going.
    #[serde(with = "Number::<1, 180>")]
    pub walk_window_deg: f32,
    /// It stops this near to a point that it was sent to.
    #[serde(with = "Number::<1, 200>")]
    pub arrival_radius: f32,
    /// The radius of its body.
    #[serde(with = "Number::<1, 200>")]
    pub radius: f32,
    /// How many times larger than in the original it is drawn.
    #[serde(with = "Number::<1, 3>")]
    pub size: f32,
    /// The seconds for which it stands still after a cast begins.
    #[serde(with = "Seconds::<0, 10>")]
    pub cast_point: u32,
}

/// Sliding and flying.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct PhysicsRules {
    /// The share of knockback that is left after a step of 0.03 s on the ground.
    #[serde(with = "Number::<0, 1>")]
    pub friction: f32,
    /// The share of knockback that is left after a step in the air.
    #[serde(with = "Number::<0, 1>")]
    pub air_friction: f32,
    /// The share of its knockback that moves a warlock during a dash.
    #[serde(with = "Number::<0, 1>")]
    pub knockback_while_dashing: f32,
    /// What pulls a thrown warlock down, in units a second squared.
    #[serde(with = "Number::<100, 10_000>")]
    pub gravity: f32,
    /// What pushes a warlock off a tilted wall, in units a second squared.
    #[serde(with = "Number::<100, 50_000>")]
    pub prop_push: f32,
    /// How many degrees a curved shot turns in a second. With 0, shots cannot be curved.
    #[serde(with = "Number::<0, 720>")]
    pub curve_deg: f32,
}

/// The size of a stage, and how it runs out.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct ArenaRules {
    /// A stage's radius, or half its width.
    #[serde(with = "Number::<400, 2048>")]
    pub size: f32,
    /// What each warlock adds to the size.
    #[serde(with = "Number::<0, 80>")]
    pub size_per_warlock: f32,
    /// What each two living warlocks add to the size, so that deaths shrink it.
    #[serde(with = "Number::<0, 128>")]
    pub size_per_living_pair: f32,
    /// Whether time shrinks it. If not, it still does after an hour.
    pub shrinks_with_time: bool,
    /// The seconds until time first shrinks it.
    #[serde(with = "Seconds::<0, 3600>")]
    pub shrink_after: u32,
    /// The seconds between one shrinking and the next.
    #[serde(with = "Seconds::<1, 120>")]
    pub shrink_interval: u32,
    /// What each shrinking takes from the size.
    #[serde(with = "Number::<32, 512>")]
    pub ring: f32,
}

/// What lava does to a warlock.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct LavaRules {
    /// Its damage in a second, in round 1.
    #[serde(with = "Number::<5, 1000>")]
    pub damage: f32,
    /// What each later round adds to that.
    #[serde(with = "Number::<0, 100>")]
    pub damage_per_round: f32,
    /// The share of its damage that makes later hits push further.
    #[serde(with = "Number::<0, 1>")]
    pub knockback_share: f32,
}

/// Pillars stop missiles and warlocks, and burst when they are broken.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct PillarRules {
    /// A pillar's radius.
    #[serde(with = "Number::<10, 120>")]
    pub radius: f32,
    /// The damage that breaks it.
    #[serde(with = "Number::<1, 100_000>")]
    pub health: f32,
    /// What each warlock adds to that.
    #[serde(with = "Number::<0, 1000>")]
    pub health_per_warlock: f32,
    /// The damage of its burst, which is half as much at the edge.
    #[serde(with = "Number::<0, 1000>")]
    pub damage: f32,
    /// The radius of its burst.
    #[serde(with = "Number::<0, 2000>")]
    pub area: f32,
    /// How fast its burst throws warlocks upward, in units a second.
    #[serde(with = "Number::<0, 3000>")]
    pub lift: f32,
}

/// The rounds of a match.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct RoundRules {
    /// How many rounds a match has. In a siege, the last wave to fight.
    #[serde(with = "Count::<1, 99>")]
    pub count: u32,
    /// The match ends as soon as a side has won this many. With 0 all are played.
    #[serde(default, with = "Count::<0, 99>")]
    pub to_win: u32,
    /// At most this many more are played to break a tie. Then damage dealt decides.
    #[serde(with = "Count::<0, 99>")]
    pub deciding: u32,
    /// Whether such a round is a sudden death between those who are tied, which the last side standing wins.
    #[serde(default)]
    pub only_tied: bool,
    /// The radius of the ring that warlocks start on, unless the stage's is less.
    #[serde(with = "Number::<50, 2048>")]
    pub spawn_radius: f32,
    /// What each warlock adds to that.
    #[serde(with = "Number::<0, 128>")]
    pub spawn_radius_per_warlock: f32,
    /// The seconds at the start for which nothing harms a warlock.
    #[serde(with = "Seconds::<0, 60>")]
    pub protection: u32,
    /// A newcomer enters a round that is younger than this many seconds, and waits out an older one.
    #[serde(with = "Seconds::<0, 600>")]
    pub joining: u32,
    /// The seconds from a round's last death to the next round.
    #[serde(with = "Seconds::<0, 60>")]
    pub pause: u32,
}

/// Points.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct ScoreRules {
    /// The points for a kill.
    #[serde(with = "Count::<0, 100>")]
    pub kill: u32,
    /// The points for an assist. In a siege, for reviving a friend.
    #[serde(with = "Count::<0, 100>")]
    pub assist: u32,
    /// The points for winning a round.
    #[serde(with = "Count::<0, 100>")]
    pub round: u32,
}

/// The spells that warlocks have without drafting or buying them.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Loadout {
    /// What every warlock begins with.
    #[serde(with = "AtMost::<8, SpellId>")]
    pub start: Vec<SpellId>,
    /// The only spell of a ghost.
    pub ghost: SpellId,
}

/// What an item with `ward` does when its wearer casts in lava.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct WardRules {
    /// The slot whose spell sets it off.
    pub slot: Slot,
    /// The status that it gives.
    pub status: StatusId,
    /// The seconds until it works again.
    #[serde(with = "Seconds::<0, 600>")]
    pub cooldown: u32,
    /// It raises the wearer's health to this.
    #[serde(with = "Number::<0, 1000>")]
    pub health: f32,
}
