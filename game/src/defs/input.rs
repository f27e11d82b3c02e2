//! What one seat asks for in one tick. It is quantised, so that it can be stored and sent exactly.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::ids::{ItemId, SpellId};
use crate::math::angle;

/// One seat's orders for one tick. The default asks for nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Input {
    /// A held stick: one continuing order, which ends on the first tick without it.
    pub stick: Option<Bearing>,
    /// A click: stop at once, then walk there.
    pub walk_to: Option<Point>,
    /// An order to cast. It is refused, not queued, while the spell cools down.
    pub cast: Option<Cast>,
    /// During a cast point, this bends the shot that has just left.
    pub curve: Option<Curve>,
    /// What to take in a draft or to buy in a shop.
    pub choice: Option<Choice>,
}

/// Which way a shot bends, as seen along it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Curve {
    /// It bends anticlockwise.
    Left,
    /// It bends clockwise.
    Right,
}

/// What a seat asks for between rounds. One that cannot be had is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Choice {
    /// Takes the draft's card with this index.
    Card(u8),
    /// Buys the next level of this ware.
    Buy(Ware),
    /// Says whether the seat has finished shopping.
    Ready(bool),
    /// Gives this ware back, as [`Rules::refund`](crate::Rules::refund) says.
    Sell(Ware),
}

/// An order to cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cast {
    /// What to cast.
    pub spell: SpellId,
    /// Where to send it.
    pub aim: Aim,
    /// How far a spell goes that is aimed along a bearing and ends at a chosen point, in 255ths of its range.
    pub reach: u8,
}

impl Cast {
    /// An order to cast `spell` at `aim`.
    pub fn new(spell: SpellId, aim: Aim) -> Self {
        Self { spell, aim, reach: u8::MAX }
    }
}

/// Where a spell is sent. The two differ for a caster who is sliding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Aim {
    /// Aims at a point on the ground, as a cursor does.
    At(Point),
    /// Aims in a direction, as a stick does.
    Along(Bearing),
}

impl Aim {
    /// The angle to send the spell at from `origin`, or `None` when aimed at that very spot.
    pub(crate) fn angle_from(self, origin: Vec2) -> Option<f32> {
        match self {
            Self::At(point) => (point.position() - origin).try_normalize().map(angle::of),
            Self::Along(bearing) => Some(bearing.radians()),
        }
    }
}

/// A position on the ground, to a quarter of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point(pub(crate) [i16; 2]);

impl Point {
    const PER_UNIT: f32 = 4.0;

    /// The point nearest to `position`. Coordinates are clamped to ±8191.
    pub fn new(position: Vec2) -> Self {
        Self(position.to_array().map(|axis| (axis * Self::PER_UNIT).round() as i16))
    }

    /// The point in Warcraft units.
    pub fn position(self) -> Vec2 {
        Vec2::from(self.0.map(f32::from)) / Self::PER_UNIT
    }
}

/// A direction on the ground, to 1/65,536 of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bearing(pub(crate) i16);

impl Bearing {
    const PER_RADIAN: f32 = 65_536.0 / TAU;

    /// The bearing of `direction`, or `None` if it has none.
    pub fn new(direction: Vec2) -> Option<Self> {
        let radians = angle::of(direction.try_normalize()?);
        // Through i32, so that half a turn wraps instead of saturating.
        Some(Self((radians * Self::PER_RADIAN).round() as i32 as i16))
    }

    /// The bearing in radians anticlockwise from east.
    pub fn radians(self) -> f32 {
        f32::from(self.0) / Self::PER_RADIAN
    }

    /// The nearest of 256 directions.
    pub fn to_byte(self) -> u8 {
        (self.0.wrapping_add(0x80) >> u8::BITS) as u8
    }

    /// The direction that [`to_byte`](Self::to_byte) gave.
    pub fn from_byte(byte: u8) -> Self {
        Self(i16::from_be_bytes([byte, 0]))
    }
}

/// Something that is for sale, a level at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ware {
    /// A spell, or its next level.
    Spell(SpellId),
    /// An item or a mastery, or its next level.
    Item(ItemId),
}
