//! The words that effects take: who, where, which way, how much and whether.

use serde::{Deserialize, Serialize};

use super::amount::Distance;
use crate::defs::ids::{ItemId, StatusId};

/// Whom an effect is for.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Who {
    /// The body that the missile met.
    Victim,
    /// The warlock that the missile strikes for.
    Caster,
}

/// Where an effect happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Place {
    /// Where the missile is. At a cast, that is where the caster is.
    #[default]
    Here,
    /// Where the caster is now.
    Caster,
    /// At a cast, the point that it was aimed at. Later it is the same as `here`.
    Aim,
}

/// What `if` can ask.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Condition {
    /// Spells work on enemies, as they do not during a round's protection or after its end.
    Fighting,
    /// The caster is in a dash.
    Dashing,
    /// The caster stands in lava.
    InLava,
    /// The caster stands in lava, or is in the air over it.
    OverLava,
    /// The victim is a warlock with a root that damage breaks.
    VictimRooted,
    /// The victim is a siege's foe.
    VictimIsFoe,
}

/// A stat that can grow.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Growing {
    /// Its damage.
    Damage,
    /// Its push.
    Push,
    /// Its speed.
    Speed,
    /// Its radius.
    Radius,
    /// Its area.
    Area,
}

/// What a growth can go by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Measure {
    /// It is 1.
    #[default]
    Once,
    /// The share of the missile's life that has passed.
    Age,
    /// The caster's knockback meter.
    Meter,
    /// The pushes that the caster has stored while it was pinned, as the damage that would give as much.
    Stored,
    /// The power of the caster's `status`.
    Power,
}

/// The way in which a victim is moved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Way {
    /// Away from the missile.
    #[default]
    Away,
    /// The way that the missile flies or points.
    Ahead,
    /// Anticlockwise round the missile.
    Round,
    /// Toward the nearest shore.
    Seaward,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(crate) struct Test {
    /// Something that must be so.
    pub when: Option<Condition>,
    /// A status that the victim must have. A foe keeps no list of them, and counts as having any.
    pub victim_has: Option<StatusId>,
    /// A status that the caster must have.
    pub caster_has: Option<StatusId>,
    /// An item that the caster must own.
    pub owns: Option<ItemId>,
    /// At a cast, the distance within which it must be aimed.
    pub aimed_within: Option<Distance>,
}

impl Test {
    pub(super) fn is_empty(&self) -> bool {
        matches!(self, Self { when: None, victim_has: None, caster_has: None, owns: None, aimed_within: None })
    }
}
