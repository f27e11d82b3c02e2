//! Statuses as data, and what several add up to.

use cinderlock_tables::Number;
use serde::{Deserialize, Serialize};

use crate::math::float::Bounds;

/// Whatever its statuses, a warlock takes this share of lava's damage.
pub(crate) const MIN_LAVA: f32 = 0.05;
/// No statuses multiply anything by more, or add a larger share to range.
const MAX_SCALE: f32 = 10.0;
const MAX_SHIELD_RADIUS: f32 = 4000.0;

/// Something that a warlock is under for a while. The effect that gives it also gives it a power.
///
/// A foe can only be rooted, slowed and hurt. Ice slows it, and a root only slows a boss.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct StatusRules {
    /// Whether items lengthen and shorten it, and a rewind ends it.
    pub curse: bool,
    /// Whether the warlock is hidden from bots, foes and missiles that seek.
    pub hides: bool,
    /// Whether the warlock cannot walk or be thrown upward.
    pub roots: bool,
    /// Whether the warlock cannot cast, and stops what it is casting.
    pub silences: bool,
    /// Whether the warlock has a shield, whose radius is the power.
    pub shields: bool,
    /// Whether missiles, blasts and bodies pass through the warlock.
    intangible: bool,
    /// Whether the warlock stays where it is, and stores each push for `release` or `grow`.
    pub pins: bool,
    /// Whether the ground under the warlock counts as lava.
    pub sinks: bool,
    /// Above 0, the warlock is carried this high, and over lava for as long as any floor is left.
    #[serde(with = "Number::<0, 500>")]
    pub hovers: f32,
    /// Whether its power adds to that of one which the warlock has already.
    pub stacks: bool,
    /// Whether it cuts short one which the warlock has already, and which would last longer.
    pub replaces: bool,
    /// What the walking speed is multiplied by.
    #[serde(with = "Number::<0, 10>")]
    pace: f32,
    /// The share of the walk that builds up as a slide instead.
    #[serde(with = "Number::<0, 1>")]
    slip: f32,
    /// What the damage of the warlock's spells is multiplied by.
    #[serde(with = "Number::<0, 10>")]
    damage_dealt: f32,
    /// The share of each hit's push that its attacker gets too.
    #[serde(with = "Number::<0, 10>")]
    thorns: f32,
    /// The walking speed that it adds, in units a second.
    #[serde(with = "Number::<{ -1000 }, 1000>")]
    speed: f32,
    /// The walking speed that each point of power adds.
    #[serde(with = "Number::<{ -10 }, 10>")]
    speed_per_power: f32,
    /// The share that each point of power adds to the range of spells.
    #[serde(with = "Number::<{ -1 }, 1>")]
    range_per_power: f32,
    /// The damage that each point of power deals in a second.
    #[serde(with = "Number::<0, 10>")]
    pub damage_per_power: f32,
    /// What the push of each hit is multiplied by.
    #[serde(with = "Number::<0, 10>")]
    knockback: f32,
    /// What the damage of each hit is multiplied by.
    #[serde(with = "Number::<0, 10>")]
    damage_taken: f32,
    /// What the damage of lava is multiplied by. At least a twentieth is always left.
    #[serde(with = "Number::<0, 10>")]
    lava: f32,
    /// Above 0, it replaces `physics.friction`. With 0.985 the warlock slides as on ice.
    #[serde(with = "Number::<0, 1>")]
    friction: f32,
    /// The share of each hit that is taken from the power instead. It ends when that is used up.
    #[serde(with = "Number::<0, 1>")]
    pub absorbs: f32,
    /// The power that it gains for each point of damage that any status absorbs.
    #[serde(with = "Number::<0, 100>")]
    pub power_per_absorbed: f32,
    /// Whether it ends once the warlock has taken as much damage as its power.
    pub broken_by_damage: bool,
}

impl Default for StatusRules {
    fn default() -> Self {
        Self {
            curse: false,
            hides: false,
            roots: false,
            silences: false,
            shields: false,
            intangible: false,
            pins: false,
            sinks: false,
            hovers: 0.0,
            stacks: false,
            replaces: false,
            pace: 1.0,
            slip: 0.0,
            damage_dealt: 1.0,
            thorns: 0.0,
            speed: 0.0,
            speed_per_power: 0.0,
            range_per_power: 0.0,
            damage_per_power: 0.0,
            knockback: 1.0,
            damage_taken: 1.0,
            lava: 1.0,
            friction: 0.0,
            absorbs: 0.0,
            power_per_absorbed: 0.0,
            broken_by_damage: false,
        }
    }
}

impl StatusRules {
    pub(crate) fn harms(&self) -> bool {
        self.damage_per_power > 0.0 || self.sinks
    }

    /// When it ends if it is given to last `until`, in place of one that would have ended at `old`.
    pub(crate) fn end(&self, until: u32, old: u32) -> u32 {
        if self.replaces { until } else { until.max(old) }
    }

    pub(crate) fn slows(&self) -> bool {
        self.speed < 0.0 || self.speed_per_power < 0.0 || self.pace < 1.0 || self.slip > 0.0
    }
}

/// What a warlock's statuses add up to. It is worked out when they change, and not each time that it is needed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Modifiers {
    pub is_hidden: bool,
    pub is_rooted: bool,
    pub is_silenced: bool,
    /// The radius of its shield, or 0.
    pub shield: f32,
    // Speeds are summed apart, since the order of a sum decides its last bit.
    pub speed_gained: f32,
    pub flat_speed: f32,
    pub speed_lost: f32,
    pub range: f32,
    pub damage_per_second: f32,
    pub knockback: f32,
    pub damage_taken: f32,
    pub lava: f32,
    pub friction: Option<f32>,
    pub is_intangible: bool,
    pub is_pinned: bool,
    pub is_sinking: bool,
    pub hover: f32,
    pub pace: f32,
    pub slip: f32,
    pub damage_dealt: f32,
    pub thorns: f32,
    /// What its body's radius is multiplied by.
    pub size: f32,
}

impl Default for Modifiers {
    fn default() -> Self {
        Self {
            is_hidden: false,
            is_rooted: false,
            is_silenced: false,
            shield: 0.0,
            speed_gained: 0.0,
            flat_speed: 0.0,
            speed_lost: 0.0,
            range: 0.0,
            damage_per_second: 0.0,
            knockback: 1.0,
            damage_taken: 1.0,
            lava: 1.0,
            friction: None,
            is_intangible: false,
            is_pinned: false,
            is_sinking: false,
            hover: 0.0,
            pace: 1.0,
            slip: 0.0,
            damage_dealt: 1.0,
            thorns: 0.0,
            size: 1.0,
        }
    }
}

impl Modifiers {
    pub(crate) fn add(&mut self, status: &StatusRules, power: f32) {
        self.is_hidden |= status.hides;
        self.is_rooted |= status.roots;
        self.is_silenced |= status.silences;
        self.is_intangible |= status.intangible;
        self.is_pinned |= status.pins;
        self.is_sinking |= status.sinks;
        self.hover = self.hover.at_least(status.hovers);
        self.pace = (self.pace * status.pace).at_most(MAX_SCALE);
        self.slip = self.slip.at_least(status.slip);
        self.damage_dealt = (self.damage_dealt * status.damage_dealt).at_most(MAX_SCALE);
        self.thorns = self.thorns.at_least(status.thorns);
        if status.shields {
            self.shield = self.shield.at_least(power).at_most(MAX_SHIELD_RADIUS);
        }
        let speed = status.speed_per_power * power;
        self.speed_gained += speed.at_least(0.0);
        self.speed_lost += (-speed).at_least(0.0);
        self.flat_speed += status.speed;
        self.range = (self.range + status.range_per_power * power).at_most(MAX_SCALE);
        self.damage_per_second += status.damage_per_power * power;
        self.knockback = (self.knockback * status.knockback).at_most(MAX_SCALE);
        self.damage_taken = (self.damage_taken * status.damage_taken).at_most(MAX_SCALE);
        self.lava = (self.lava * status.lava).clamped(MIN_LAVA, MAX_SCALE);
        if status.friction > 0.0 {
            self.friction = Some(status.friction);
        }
    }
}
