//! Spells. Each is a row of numbers in the rule file, a line in the list below, and one module of behaviour.

mod boomerang;
mod bouncer;
mod drain;
mod entangle;
mod fire_spray;
mod fireball;
mod gravity;
mod gust;
mod homing;
mod lightning;
mod link;
mod meteor;
mod rush;
mod scourge;
mod shield;
mod splitter;
mod swap;
mod teleport;
mod thrust;
mod time_shift;
mod wind_walk;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::bodies::Who;
use crate::missiles::{self, Missile};
use crate::{Numbers, Part, Slot, World};

macro_rules! spells {
    ($($spell:ident, $module:ident, $name:literal: $doc:literal;)*) => {
        /// A spell that a warlock can cast.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Spell {
            $(#[doc = $doc] $spell,)*
        }

        impl Spell {
            /// The ghosts' gust, and then every spell.
            pub const ALL: &[Self] = &[$(Self::$spell),*];

            /// As players see it.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// What it does, in a line.
            pub fn summary(self) -> &'static str {
                [$($doc),*][self as usize]
            }

            pub(crate) fn behaviour(self) -> &'static Behaviour {
                const BEHAVIOURS: &[Behaviour] = &[$($module::BEHAVIOUR),*];
                &BEHAVIOURS[self as usize]
            }
        }
    };
}

// Recordings hold a spell by its place here, so a new one goes at the end.
spells! {
    Gust, gust, "Gust": "A ghost's breath. It pushes a little and does no harm.";
    Fireball, fireball, "Fireball": "A straight shot that pushes the first enemy it meets.";
    Scourge, scourge, "Scourge": "After a wind-up, blasts everyone near you, and hurts you too.";
    Lightning, lightning, "Lightning": "Strikes at once. Hit your own Fireball to set it off.";
    Homing, homing, "Homing": "Chases the enemy nearest your aim. Catch it for a blast and speed.";
    Boomerang, boomerang, "Boomerang": "Curves out and back, and can hit on both ways.";
    Teleport, teleport, "Teleport": "Puts you somewhere else at once.";
    Thrust, thrust, "Thrust": "A dash that rams the first enemy and shrugs off knockback.";
    Swap, swap, "Swap": "Trades places with what it hits, or takes you to where it ends.";
    Drain, drain, "Drain": "Slows an enemy and brings its health back to you.";
    FireSpray, fire_spray, "Fire Spray": "A sweep of small flames.";
    Bouncer, bouncer, "Bouncer": "Jumps from one target to the next, weaker each time.";
    Meteor, meteor, "Meteor": "Falls on the marked spot a moment later. Nothing stops it.";
    Splitter, splitter, "Splitter": "An orb that bursts into a fan of shards.";
    WindWalk, wind_walk, "Wind Walk": "Run unseen, and strike the first enemy you touch.";
    Shield, shield, "Shield": "Reflects missiles and Lightning.";
    TimeShift, time_shift, "Time Shift": "Soon takes you back to this place and health. Press again to go now.";
    Rush, rush, "Rush": "Absorbs half of each hit and turns it into speed.";
    Link, link, "Link": "Pulls a warlock to you, or you to a pillar. Press again to let go.";
    Gravity, gravity, "Gravity": "A slow orb that drags in enemies and bends missiles.";
    Entangle, entangle, "Entangle": "Roots an enemy, until it has taken enough damage.";
}

/// Spells that hurt for as long as they last do so once in this many steps.
const STEPS_PER_BEAT: u32 = 6;

/// What a player chooses when casting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aiming {
    /// Nothing.
    Unaimed,
    /// Which way it goes.
    Direction,
    /// Which way, and how far.
    Place,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Timing {
    /// It goes, and then the caster stands locked.
    CastPoint,
    Instant,
    /// The caster stands for its duration, and then it goes. A click cancels it.
    WindUp,
}

/// What a bot uses it for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Shot,
    /// A shot that finds its own way.
    Seeker,
    /// It lands on a place after its duration.
    Lob,
    /// It strikes all round the caster.
    Burst,
    Leap,
    Charge,
    Trade,
    Ambush,
    Reflect,
    Rewind,
    Brace,
    Pull,
    /// It holds a target where it is.
    Snare,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Touches {
    Nobody,
    Enemies,
    /// All but its owner.
    Others,
    Everyone,
}

/// What a missile takes notice of.
#[derive(Clone, Copy)]
pub(crate) struct Contacts {
    pub warlocks: Touches,
    pub missiles: bool,
    pub shields: bool,
    /// And walls, like the next.
    pub pillars: bool,
    pub bounces: bool,
}

impl Contacts {
    const SOLID: Self =
        Self { warlocks: Touches::Enemies, missiles: true, shields: true, pillars: true, bounces: false };
    const NONE: Self =
        Self { warlocks: Touches::Nobody, missiles: false, shields: false, pillars: false, bounces: false };
}

/// A spell at the moment that it goes.
#[derive(Clone, Copy)]
pub(crate) struct Casting {
    pub seat: usize,
    pub spell: Spell,
    pub numbers: Numbers,
    pub origin: Vec2,
    pub direction: Vec2,
    /// To where it was aimed, within its range.
    pub distance: f32,
}

impl Casting {
    fn target(&self) -> Vec2 {
        self.origin + self.direction * self.distance
    }
}

pub(crate) struct Behaviour {
    pub slot: Slot,
    pub aiming: Aiming,
    pub timing: Timing,
    pub purpose: Purpose,
    pub curves: bool,
    pub cast: fn(&mut World, &Casting),
    /// A press while it is still at work. Says whether it was.
    pub recast: fn(&mut World, usize) -> bool,
    pub contacts: fn(Part) -> Contacts,
    /// Before each step.
    pub steer: fn(&mut World, &mut Missile),
    pub strike: fn(&mut World, &mut Missile, Who),
    pub meet_pillar: fn(&mut World, &mut Missile, usize),
    pub meet_shield: fn(&mut World, &mut Missile, usize),
    /// With another missile, at that place.
    pub clash: fn(&mut World, &mut Missile, Vec2),
    pub expire: fn(&mut World, &mut Missile),
}

impl Behaviour {
    /// A straight shot. Spells say how they differ from it.
    const fn shot(slot: Slot) -> Self {
        Self {
            slot,
            aiming: Aiming::Direction,
            timing: Timing::CastPoint,
            purpose: Purpose::Shot,
            curves: true,
            cast: |world, casting| missiles::spawn(world, Missile::shot(casting)),
            recast: |_, _| false,
            contacts: |_| Contacts::SOLID,
            steer: |_, _| {},
            strike: missiles::strike,
            meet_pillar: missiles::meet_pillar,
            meet_shield: missiles::turn_coat,
            clash: |world, missile, at| {
                missile.position = at;
                missiles::burst(world, missile);
            },
            expire: missiles::fizzle,
        }
    }

    /// Something that a warlock does to itself, without breaking its stride.
    const fn on_self(slot: Slot, purpose: Purpose, cast: fn(&mut World, &Casting)) -> Self {
        Self {
            aiming: Aiming::Unaimed,
            timing: Timing::Instant,
            purpose,
            curves: false,
            cast,
            contacts: |_| Contacts::NONE,
            expire: |_, missile| missile.spent = true,
            ..Self::shot(slot)
        }
    }
}

impl Spell {
    /// The button that it is on.
    pub fn slot(self) -> Slot {
        self.behaviour().slot
    }

    /// What a player chooses when casting it.
    pub fn aiming(self) -> Aiming {
        self.behaviour().aiming
    }

    /// Whether it can be bent during its cast point, where the rules allow that.
    pub(crate) fn curves(self) -> bool {
        self.behaviour().curves
    }
}

/// What beginning any cast does to spells and items that are at work.
pub(crate) fn notice_cast(world: &mut World, seat: usize, spell: Spell) {
    wind_walk::notice_cast(world, seat, spell);
    link::notice_cast(world, seat, spell);
    scourge::notice_cast(world, seat, spell);
}

/// Says whether something has saved a warlock that has no health left.
pub(crate) fn cheat_death(world: &mut World, seat: usize) -> bool {
    time_shift::rewind_now(world, seat)
}
