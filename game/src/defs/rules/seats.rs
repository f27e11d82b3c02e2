//! What particular seats begin a match with. It is how a run that was left goes on.

use cinderlock_tables::{AtMost, Count, Number};
use serde::Deserialize;

use crate::defs::ids::{ItemId, SpellId};
use crate::defs::spell::Twist;

/// What one seat begins with, beside what all do.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SeatRules {
    /// Its spells. Of two in one slot it has the later.
    #[serde(with = "AtMost::<16, SeatSpell>")]
    pub spells: Vec<SeatSpell>,
    /// Its items.
    #[serde(with = "AtMost::<64, SeatItem>")]
    pub items: Vec<SeatItem>,
    /// The gold that it has saved. A seat with a table gets only one round's gold in its first shop.
    #[serde(with = "Count::<0, 100_000>")]
    pub gold: u32,
    /// Its points.
    #[serde(with = "Count::<0, 1_000_000>")]
    pub points: u32,
    /// Above 1 it is a giant, as tough and strong as if it were outnumbered so many to one. A siege has none.
    #[serde(with = "Number::<0, 12>")]
    pub giant: f32,
}

/// A spell that a seat knows.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct SeatSpell {
    /// The spell.
    pub spell: SpellId,
    /// Its level.
    #[serde(with = "Count::<1, 40>")]
    pub level: u32,
    /// Its twist.
    pub twist: Option<Twist>,
}

/// An item that a seat owns.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct SeatItem {
    /// The item.
    pub item: ItemId,
    /// Its level.
    #[serde(with = "Count::<1, 40>")]
    pub level: u32,
}
