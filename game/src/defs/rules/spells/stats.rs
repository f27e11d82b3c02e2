//! The numbers that all spells have in common, which levels, twists and items change.

use serde::{Deserialize, Serialize};

/// The limit of [`Stats::count`].
pub(crate) const MAX_COUNT: i32 = 40;

/// A spell's numbers for one warlock. Those that the spell has no use for are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stats {
    /// The level that they are for, with what items add.
    pub level: u8,
    /// The seconds from the end of the cast point until it can be cast again.
    pub cooldown: f32,
    /// The damage of one hit.
    pub damage: f32,
    /// What the push that its damage gives is multiplied by.
    pub push: f32,
    /// The speed at which it throws its victims upward, in units a second.
    pub lift: f32,
    /// How far it goes.
    pub range: f32,
    /// The speed of its missile or its dash, in units a second.
    pub speed: f32,
    /// The radius of its missile.
    pub radius: f32,
    /// The radius of what it affects.
    pub area: f32,
    /// How long it lasts or is delayed, in seconds.
    pub duration: f32,
    /// How many missiles it makes.
    pub count: u32,
}

/// One of the [`Stats`], which a behaviour or an effect can be given as `"$damage"` and so on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stat {
    Damage,
    Push,
    Lift,
    Range,
    Speed,
    Radius,
    Area,
    Duration,
    Count,
}

impl Stat {
    pub(crate) const ALL: [Self; 9] = {
        use Stat::*;
        [Damage, Push, Lift, Range, Speed, Radius, Area, Duration, Count]
    };

    pub(crate) fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|stat| stat.key() == key)
    }

    pub(crate) fn key(self) -> &'static str {
        ["damage", "push", "lift", "range", "speed", "radius", "area", "duration", "count"][self as usize]
    }

    pub(super) fn of(self, stats: &Stats) -> f32 {
        match self {
            Self::Damage => stats.damage,
            Self::Push => stats.push,
            Self::Lift => stats.lift,
            Self::Range => stats.range,
            Self::Speed => stats.speed,
            Self::Radius => stats.radius,
            Self::Area => stats.area,
            Self::Duration => stats.duration,
            Self::Count => stats.count as f32,
        }
    }
}
