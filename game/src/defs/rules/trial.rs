//! The table that makes a rule set a trial. Places are in units, on a stage of the size for four warlocks.

use cinderlock_tables::{AtMost, Count, Number};
use serde::Deserialize;

use crate::defs::ids::SpellId;
use crate::defs::input::Curve;
use crate::defs::values::{Pair, Seconds};

/// No stage reaches further.
type Place = Pair<4096>;

/// A set piece for one player. It is won when every target is dead and every ring has been reached.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct TrialRules {
    /// What it is called.
    pub name: String,
    /// What to do, in a sentence or two.
    pub text: String,
    /// The school that it is listed under.
    pub school: Option<String>,
    /// The seconds within which it earns gold.
    #[serde(with = "Seconds::<0, 600>")]
    pub gold: u32,
    /// The seconds for silver.
    #[serde(with = "Seconds::<0, 600>")]
    pub silver: u32,
    /// The seconds for bronze. Then it is lost, as it is when the player dies.
    #[serde(with = "Seconds::<1, 600>")]
    pub bronze: u32,
    /// The player's only spells.
    #[serde(with = "AtMost::<8, SpellId>")]
    pub spells: Vec<SpellId>,
    /// Where the player starts, facing east.
    pub start: Place,
    /// The places to stand on, in order.
    #[serde(default, with = "AtMost::<32, Place>")]
    pub rings: Vec<Place>,
    /// The warlocks to kill.
    #[serde(default, with = "AtMost::<11, Target>")]
    pub targets: Vec<Target>,
    /// Orders that earn gold.
    #[serde(default, with = "AtMost::<200, TrialOrder>")]
    pub solution: Vec<TrialOrder>,
}

/// A warlock that does only as it is told here.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Target {
    /// Where it starts.
    pub at: Place,
    /// A place that it walks to and back from, again and again.
    pub to: Option<Place>,
    /// Its health. If left out, any harm kills it.
    #[serde(default, with = "Number::<0, 1000>")]
    pub health: f32,
    /// Its knockback meter.
    #[serde(default, with = "Number::<0, 1000>")]
    pub meter: f32,
    /// A spell that it casts at the player.
    pub casts: Option<SpellId>,
    /// The seconds between its casts.
    #[serde(default, with = "Seconds::<0, 60>")]
    pub every: u32,
}

/// What the player does on one tick.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct TrialOrder {
    /// The tick, counted from 1.
    #[serde(with = "Count::<1, 60_000>")]
    pub tick: u32,
    /// The place to walk to, or with `cast` to aim at.
    pub at: Option<Place>,
    /// The spell to cast.
    pub cast: Option<SpellId>,
    /// The way to bend a shot that has just left.
    pub curve: Option<Curve>,
}
