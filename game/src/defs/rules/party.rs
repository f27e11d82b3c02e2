//! The tables that a rule set may leave out: the modes' numbers, pickups, sudden death and the bots' manner.
//!
//! Each default is what a whole rule set of release 0.1.0 plays by.

use cinderlock_tables::{AtMost, Count, Number};
use serde::Deserialize;

use crate::defs::kinds::PickupKind;
use crate::defs::values::Seconds;
use crate::math::clock::TICKS_PER_SECOND;

/// The numbers of the modes other than `rounds`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ModeRules {
    /// The seconds that a round of `deathmatch` or `hill` lasts.
    #[serde(with = "Seconds::<10, 1800>")]
    pub time: u32,
    /// The seconds until the dead return in those.
    #[serde(with = "Seconds::<1, 60>")]
    pub respawn: u32,
    /// The seconds for which a side must hold the hill, in all, to win before the time is up.
    #[serde(with = "Seconds::<1, 1800>")]
    pub hill_goal: u32,
    /// The seconds for which the hill stays in one place.
    #[serde(with = "Seconds::<4, 600>")]
    pub hill_stays: u32,
    /// The hill's radius.
    #[serde(with = "Number::<50, 1000>")]
    pub hill_radius: f32,
    /// In `avatar`, the damage that gives a point.
    #[serde(with = "Count::<1, 1000>")]
    pub damage_per_point: u32,
    /// The share of their health that a king's death takes from the rest of the team.
    #[serde(with = "Number::<0, 1>")]
    pub mourning: f32,
}

impl Default for ModeRules {
    fn default() -> Self {
        Self {
            time: 60 * TICKS_PER_SECOND,
            respawn: 3 * TICKS_PER_SECOND,
            hill_goal: 15 * TICKS_PER_SECOND,
            hill_stays: 12 * TICKS_PER_SECOND,
            hill_radius: 190.0,
            damage_per_point: 40,
            mourning: 0.5,
        }
    }
}

/// What falls where `match.pickups` is true.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PickupRules {
    /// The kinds that fall. One that is given twice falls twice as often.
    #[serde(with = "AtMost::<64, PickupKind>")]
    pub kinds: Vec<PickupKind>,
    /// The seconds between one and the next, with four warlocks. More warlocks get more.
    #[serde(with = "Seconds::<3, 600>")]
    pub interval: u32,
    /// The seconds for which the gift of one lasts. A borrowed spell lasts twice as long.
    #[serde(with = "Seconds::<1, 120>")]
    pub lasts: u32,
    /// The health that `heal` gives.
    #[serde(with = "Number::<0, 1000>")]
    pub heal: f32,
}

impl Default for PickupRules {
    fn default() -> Self {
        Self { kinds: PickupKind::ALL.into(), interval: 9 * TICKS_PER_SECOND, lasts: 10 * TICKS_PER_SECOND, heal: 30.0 }
    }
}

/// What brings a round that has gone on too long to its end.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SuddenDeathRules {
    /// The seconds into a round at which it begins. With 0, only a round that `rounds.only_tied` has it.
    #[serde(with = "Seconds::<0, 3600>")]
    pub after: u32,
    /// What it adds to every knockback meter in a second.
    #[serde(with = "Number::<0, 1000>")]
    pub meter: f32,
    /// What it multiplies the damage of lava by.
    #[serde(with = "Number::<1, 100>")]
    pub lava: f32,
}

impl Default for SuddenDeathRules {
    fn default() -> Self {
        Self { after: 0, meter: 10.0, lava: 2.0 }
    }
}

/// How bots of any level go about a fight.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct BotRules {
    /// From 0 to 1, how near they go, how readily they cast, and how hard they hound the weak.
    #[serde(with = "Number::<0, 1>")]
    pub aggression: f32,
    /// Whether they have a rival's temper and tastes, and a person's uneven reactions and aim.
    pub character: bool,
    /// Whether allies keep apart, and in a siege take roles.
    pub teamwork: bool,
}
