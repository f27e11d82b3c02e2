//! Where a spell sits among a warlock's buttons, and a spell as one warlock has it.

use serde::{Deserialize, Serialize};

use super::ids::SpellId;

/// What a player chooses when casting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aiming {
    /// The player chooses nothing.
    Unaimed,
    /// The player chooses which way it goes.
    Direction,
    /// The player chooses which way it goes, and how far.
    Place,
}

/// One of the eight buttons. All but the first two are the shop's columns, from each of which a warlock has one spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename_all = "snake_case"))]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Slot {
    Fireball,
    Scourge,
    KnockOut,
    Travel,
    Damage,
    Devastation,
    Defence,
    Control,
}

impl Slot {
    /// Every slot, in the order of the variants.
    pub const ALL: [Self; 8] = [
        Self::Fireball,
        Self::Scourge,
        Self::KnockOut,
        Self::Travel,
        Self::Damage,
        Self::Devastation,
        Self::Defence,
        Self::Control,
    ];
    /// The six slots that start empty.
    pub const COLUMNS: &[Self] = Self::ALL.split_at(2).1;
}

/// A spell as one warlock has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Known {
    /// The spell itself.
    pub spell: SpellId,
    /// Its level, counted from 1.
    pub level: u8,
    /// The bonus of the card that it came on.
    pub twist: Option<Twist>,
}

impl Known {
    /// `spell` at `level`, with no twist.
    pub fn new(spell: SpellId, level: u8) -> Self {
        Self { spell, level, twist: None }
    }
}

/// What makes a card better than the plain spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Twist {
    /// The spell's missiles fly faster.
    Faster,
    /// The spell hurts more, and so pushes further.
    Heavier,
    /// The spell cools down sooner.
    Quicker,
}

/// Which part of its spell a missile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Part {
    /// The shot that was cast.
    Shot,
    /// The shot after it has turned toward a new target.
    SecondLeg,
    /// The shot on its way back to its owner.
    Returning,
    /// An orb that throws shards.
    Source,
    /// One of the many missiles of a spray or a fan.
    Shard,
    /// An effect that goes wherever its owner does.
    Aura,
    /// A mark that stays on the ground.
    Mark,
    /// The far end of a link to its owner.
    Tether,
    /// What goes wherever the body does that it clings to.
    Rider,
    /// A copy of its owner.
    Double,
    /// A mark on ground where something is about to happen.
    Warning,
}
