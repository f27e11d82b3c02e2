//! The behaviours of missiles that go with a body, or move one.

use cinderlock_tables::AtMost;
use serde::Deserialize;

use crate::defs::ids::StatusId;
use crate::defs::rules::spells::amount::{Distance, Share, Strength, Time};
use crate::defs::rules::spells::stats::Stat;
use crate::defs::spell::Slot;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Dash {
    /// The share of its speed that the caster slides on with, after a miss.
    pub carry: Share,
    /// The share of its speed with which the caster bounces off a shield.
    pub shield_rebound: Share,
    /// Whether it stops at the first enemy. Otherwise it goes through them all, and has no `on_hit`.
    pub rams: bool,
    /// How long it lasts, however far it was aimed.
    pub seconds: Option<Time>,
    /// The degrees a second by which it turns the way that the caster is heading.
    pub turns: Strength,
    /// If given, it is a jump that takes this many seconds, whatever its length.
    pub jump: Option<Time>,
}

impl Default for Dash {
    fn default() -> Self {
        Self { rams: true, seconds: None, turns: 0.0.into(), jump: None, carry: 0.2.into(), shield_rebound: 0.5.into() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Swing {
    /// It takes the caster at least this far, however near it was aimed.
    pub min_distance: Distance,
    /// The share of its speed that the caster slides on with.
    pub carry: Share,
}

impl Default for Swing {
    fn default() -> Self {
        Self { min_distance: 300.0.into(), carry: 0.1.into() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Haul {
    /// It lets go after this long.
    pub seconds: Time,
}

impl Default for Haul {
    fn default() -> Self {
        Self { seconds: Stat::Duration.into() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Aura {
    /// How long it lasts.
    pub seconds: Time,
    /// A status of the caster's that ends when the aura ends early.
    pub holds: Option<StatusId>,
    /// Whether it ends when the caster casts anything but a dash.
    pub ends_on_cast: bool,
}

impl Default for Aura {
    fn default() -> Self {
        Self { seconds: Stat::Duration.into(), holds: None, ends_on_cast: false }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Orbit {
    /// How long it circles.
    pub seconds: Time,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { seconds: Stat::Duration.into() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Cling {
    /// How long it stays.
    pub seconds: Time,
    /// If given, it moves on to anyone whom its bearer touches, once it has been borne for this many seconds.
    pub passes_on: Option<Time>,
}

impl Default for Cling {
    fn default() -> Self {
        Self { seconds: Stat::Duration.into(), passes_on: None }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Tether {
    /// Its pull, in units a second squared.
    pub pull: Strength,
    /// It lets go when its ends are this much further apart than touching.
    pub slack: Distance,
    /// It lets go after this long.
    pub seconds: Time,
    /// The seconds from one `on_hit` on an enemy to the next.
    pub every: Time,
    /// An enemy cuts it by casting from any of these slots.
    #[serde(with = "AtMost::<8, Slot>")]
    pub cut_by: Vec<Slot>,
    /// While the caster is in lava, an enemy also cuts it by casting from any of these.
    #[serde(with = "AtMost::<8, Slot>")]
    pub cut_in_lava_by: Vec<Slot>,
}

impl Default for Tether {
    fn default() -> Self {
        Self {
            pull: 1500.0.into(),
            slack: 50.0.into(),
            seconds: 20.0.into(),
            every: 0.18.into(),
            cut_by: Vec::new(),
            cut_in_lava_by: Vec::new(),
        }
    }
}
