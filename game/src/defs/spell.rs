//! The list of spells, and a spell as one warlock has it.

use serde::{Deserialize, Serialize};

macro_rules! spells {
    ($($spell:ident, $slot:ident, $aiming:ident, $name:literal: $summary:literal;)*) => {
        /// A spell that a warlock can cast.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Spell {
            $(#[doc = $summary] $spell,)*
        }

        impl Spell {
            /// The ghosts' gust, and then every spell.
            pub const ALL: &[Self] = &[$(Self::$spell),*];

            /// Its name as players see it.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// What it does, in a line.
            pub fn summary(self) -> &'static str {
                [$($summary),*][self as usize]
            }

            /// The button that it is on.
            pub fn slot(self) -> Slot {
                [$(Slot::$slot),*][self as usize]
            }

            /// What a player chooses when casting it.
            pub fn aiming(self) -> Aiming {
                [$(Aiming::$aiming),*][self as usize]
            }
        }
    };
}

// Version 1 recordings hold a spell by its position here, so a new one goes at the end.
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

/// What a player chooses when casting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub spell: Spell,
    /// Its level, counted from 1.
    pub level: u8,
    /// The bonus of the card that it came on.
    pub twist: Option<Twist>,
}

impl Known {
    /// `spell` at `level`, with no twist.
    pub fn new(spell: Spell, level: u8) -> Self {
        Self { spell, level, twist: None }
    }

    /// What a ghost has in `slot`: its gust in place of Fireball, and nothing else.
    pub(crate) fn of_a_ghost(slot: Slot) -> Option<Self> {
        (slot == Slot::Fireball).then_some(Self::new(Spell::Gust, 1))
    }
}

/// What makes a card better than the plain spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Twist {
    /// The spell's missiles fly faster.
    Faster,
    /// The spell hurts more, and so pushes further.
    Heavier,
    /// The spell cools down sooner.
    Quicker,
}
