//! The content of release 0.1.0, as enums. Each variant's place is its id in every rule set.

use serde::{Deserialize, Serialize};

use super::view::View;
use crate::defs::ids::sealed::Sealed;
use crate::defs::ids::{BreedId, ItemId, SpellId, StatusId};
use crate::defs::spell::{Aiming, Slot};

macro_rules! spells {
    ($($spell:ident, $slot:ident, $aiming:ident, $name:literal: $summary:literal;)*) => {
        /// A spell that a warlock can cast.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Spell {
            $(#[doc = $summary] $spell,)*
            /// Any spell that release 0.1.0 did not have.
            Other,
        }

        impl Spell {
            /// The ghosts' gust, and then every spell of release 0.1.0.
            pub const ALL: &[Self] = &[$(Self::$spell),*];

            /// Its name as players see it.
            pub fn name(self) -> &'static str {
                [$($name,)* "Other"][self as usize]
            }

            /// What it does, in a line.
            pub fn summary(self) -> &'static str {
                [$($summary,)* "A spell of a later release, or of a pack."][self as usize]
            }

            /// The button that it is on, unless a rule file moves it. For `Other` it is the last.
            pub fn slot(self) -> Slot {
                [$(Slot::$slot,)* Slot::Control][self as usize]
            }

            /// What a player chooses when casting it.
            pub fn aiming(self) -> Aiming {
                [$(Aiming::$aiming,)* Aiming::Direction][self as usize]
            }
        }
    };
}

spells! {
    Gust, Fireball, Direction, "Gust":
        "A ghost's breath. It pushes a little and does no harm.";
    Fireball, Fireball, Direction, "Fireball":
        "A straight shot that pushes the first enemy it meets.";
    Scourge, Scourge, Unaimed, "Scourge":
        "After a wind-up, blasts everyone near you, and hurts you too.";
    Lightning, KnockOut, Direction, "Lightning":
        "Strikes at once. Hit your own Fireball to set it off.";
    Homing, KnockOut, Place, "Homing":
        "Chases the enemy nearest your aim. Catch it for a blast and speed.";
    Boomerang, KnockOut, Place, "Boomerang":
        "Curves out and back, and can hit on both ways.";
    Teleport, Travel, Place, "Teleport":
        "Puts you somewhere else at once.";
    Thrust, Travel, Place, "Thrust":
        "A dash that rams the first enemy and shrugs off knockback.";
    Swap, Travel, Place, "Swap":
        "Trades places with what it hits, or takes you to where it ends.";
    Drain, Damage, Place, "Drain":
        "Slows an enemy and brings its health back to you.";
    FireSpray, Damage, Direction, "Fire Spray":
        "A sweep of small flames.";
    Bouncer, Damage, Direction, "Bouncer":
        "Jumps from one target to the next, weaker each time.";
    Meteor, Devastation, Place, "Meteor":
        "Falls on the marked spot a moment later. Nothing stops it.";
    Splitter, Devastation, Place, "Splitter":
        "An orb that bursts into a fan of shards.";
    WindWalk, Devastation, Unaimed, "Wind Walk":
        "Run unseen, and strike the first enemy you touch.";
    Shield, Defence, Unaimed, "Shield":
        "Reflects missiles and Lightning.";
    TimeShift, Defence, Unaimed, "Time Shift":
        "Soon takes you back to this place and health. Press again to go now.";
    Rush, Defence, Unaimed, "Rush":
        "Absorbs half of each hit and turns it into speed.";
    Link, Control, Direction, "Link":
        "Pulls a warlock to you, or you to a pillar. Press again to let go.";
    Gravity, Control, Direction, "Gravity":
        "A slow orb that drags in enemies and bends missiles.";
    Entangle, Control, Direction, "Entangle":
        "Roots an enemy, until it has taken enough damage.";
}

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
    ($($view:ident: $id:ident),*) => {$(
        impl From<$id> for $view {
            fn from(id: $id) -> Self {
                Self::ALL.get(id.index()).copied().unwrap_or(Self::Other)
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

conversions!(Spell: SpellId, Item: ItemId, Status: StatusId, Breed: BreedId);
