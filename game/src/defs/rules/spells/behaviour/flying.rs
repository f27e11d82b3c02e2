//! The behaviours of missiles that fly freely.

use cinderlock_tables::AtMost;
use serde::Deserialize;

use crate::defs::ids::SpellId;
use crate::defs::rules::spells::amount::{Amount, Distance, Share, Speed, Strength, Time};
use crate::defs::rules::spells::effect::Effects;
use crate::defs::rules::spells::stats::Stat;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Projectile {
    /// Whether it ends where it was aimed, and not at the end of its range.
    pub stops_at_aim: bool,
    /// How long it flies, in place of its range.
    pub seconds: Option<Time>,
    /// A speed to fly at that does not change how long it flies.
    pub launch_speed: Option<Speed>,
    /// Whether the warlock that it met, before it became this, must aim every spell at it.
    pub lures: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Seeker {
    /// The share of its velocity that each step turns toward its target.
    pub agility: Strength,
    /// The share of `speed` that it leaves at.
    pub launch_share: Share,
    /// How long it lasts.
    pub seconds: Time,
    /// The seconds before the caster can catch it.
    pub arming: Time,
}

impl Default for Seeker {
    fn default() -> Self {
        Self { agility: 0.03.into(), launch_share: 0.8.into(), seconds: Stat::Duration.into(), arming: 0.6.into() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Boomerang {
    /// It goes at least this far, however near it was aimed.
    pub min_distance: Distance,
    /// The share of `speed` with which it leaves to the right.
    pub sideways: Share,
}

impl Default for Boomerang {
    fn default() -> Self {
        Self { min_distance: 300.0.into(), sideways: 0.2.into() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Arc {
    /// How far to the side it swings out.
    pub bulge: Distance,
    /// Whether that is to the left.
    pub leftward: bool,
    /// It goes at least this far, however near it was aimed.
    pub min_distance: Distance,
}

impl Default for Arc {
    fn default() -> Self {
        Self { bulge: 150.0.into(), leftward: false, min_distance: 150.0.into() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Returning {
    /// What `speed` is multiplied by.
    pub pace: Amount<10>,
    /// The share of its velocity that each step turns toward the caster.
    pub agility: Share,
    /// How long it tries.
    pub seconds: Time,
}

impl Default for Returning {
    fn default() -> Self {
        Self { pace: 1.0.into(), agility: 1.0.into(), seconds: 4.0.into() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Beam {
    /// The damage that it loses at each shield. It ends at the fourth.
    pub reflection_loss: Strength,
    /// The spells of its own side whose missiles it bursts.
    #[serde(with = "AtMost::<16, SpellId>")]
    pub sets_off: Vec<SpellId>,
    /// What then happens where that missile was, with the damage of both.
    pub on_set_off: Effects,
}

impl Default for Beam {
    fn default() -> Self {
        Self { reflection_loss: 1.0.into(), sets_off: Vec::new(), on_set_off: Effects::default() }
    }
}
