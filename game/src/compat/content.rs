//! The content of release 0.1.0, as enums. Each variant's place is its id in every rule set.

use serde::{Deserialize, Serialize};

use super::spell::Spell;
use super::view::View;
use crate::defs::ids::sealed::Sealed;
use crate::defs::ids::{BreedId, ItemId, SpellId, StatusId};

/// What the shop sells beside spells. `Duration`, `Range` and `LifeSteal` are masteries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the rule files say what each does")]
pub enum Item {
    Boots,
    Cape,
    Pendant,
    Helmet,
    CursedPendant,
    PocketWatch,
    BloodSword,
    LavaTreads,
    Duration,
    Range,
    LifeSteal,
    /// Any item that release 0.1.0 did not have.
    Other,
}

impl Item {
    /// Every item of release 0.1.0, in the order of the variants.
    pub const ALL: &[Self] = {
        use Item::*;
        &[Boots, Cape, Pendant, Helmet, CursedPendant, PocketWatch, BloodSword, LavaTreads, Duration, Range, LifeSteal]
    };
}

/// An effect that a warlock is under for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Status {
    /// The warlock reflects missiles.
    Shielded,
    /// The warlock is fast, and hidden from bots and Homing.
    WindWalking,
    /// The warlock is fast, and faster for each point of damage absorbed.
    Rushing,
    /// Half of each hit on the warlock is taken from a pool.
    Absorbing,
    /// The warlock cannot walk, and is pushed a third as far.
    Rooted,
    /// The warlock walks more slowly.
    Slowed,
    /// The warlock walks faster.
    Hasted,
    /// The warlock's spells fall short.
    Dazed,
    /// Lava hardly burns the warlock.
    Warded,
    /// Any status that release 0.1.0 did not have.
    Other,
}

/// What a foe looks and sounds like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "`rules/halls.toml` describes them")]
pub enum Breed {
    Scuttler,
    Spitter,
    Brute,
    Bomber,
    Colossus,
    Broodmother,
    Tyrant,
    /// Any breed that release 0.1.0 did not have.
    Other,
}

impl Status {
    pub(super) const ALL: &[Self] = {
        use Status::*;
        &[Shielded, WindWalking, Rushing, Absorbing, Rooted, Slowed, Hasted, Dazed, Warded]
    };
}

impl Breed {
    const ALL: &[Self] = {
        use Breed::*;
        &[Scuttler, Spitter, Brute, Bomber, Colossus, Broodmother, Tyrant]
    };
}

macro_rules! conversions {
    ($($view:ident::$all:ident: $id:ident),*) => {$(
        impl From<$id> for $view {
            fn from(id: $id) -> Self {
                Self::$all.get(id.index()).copied().unwrap_or(Self::Other)
            }
        }

        /// `Other` gives an id that no rules have.
        impl From<$view> for $id {
            fn from(view: $view) -> Self {
                Self::new(if view == $view::Other { u16::MAX.into() } else { view as usize })
            }
        }

        impl View<$id> for $view {
            fn of(id: &$id) -> Self {
                (*id).into()
            }

            fn to_current(&self) -> $id {
                (*self).into()
            }
        }
    )*};
}

conversions!(Spell::BUILT_IN: SpellId, Item::ALL: ItemId, Status::ALL: StatusId, Breed::ALL: BreedId);
