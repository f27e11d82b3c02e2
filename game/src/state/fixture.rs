//! The parts of a stage, as they are at one moment.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::floor::Spot;
use crate::defs::kinds::FixtureKind;
use crate::math::clock::TICKS_PER_SECOND;
use crate::math::geometry;

/// More than the rules allow a stage.
pub(crate) const MAX_FIXTURES: usize = 192;

/// One part of a stage. A field that its kind has no use for is zero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fixture {
    /// A number that is unique within the round. Of two that overlap, the higher lies on top.
    pub id: u32,
    /// What it is.
    pub kind: FixtureKind,
    /// Its place among those of its kind in the rules.
    pub index: u32,
    /// The ends of its line, or the mouths of a portal. Whatever is round has the same place twice.
    pub ends: [Vec2; 2],
    /// How far it reaches from there. For a tile, that is to the middle of a side, and its corners point north and south.
    pub radius: f32,
    /// The velocity of a platform, of a belt's surface or of the wind, in units a second.
    pub velocity: Vec2,
    /// What a belt's or the wind's velocity will be at `acts_at`, once it has warned of that.
    pub coming: Vec2,
    /// How far a platform has turned, in radians anticlockwise.
    pub angle: f32,
    /// How fast it turns, in radians a second.
    pub spin: f32,
    /// From 0 to 1, how far a tile has cracked or the tide has risen.
    pub level: f32,
    /// Whether a tile has broken.
    pub is_open: bool,
    /// The tick at which a belt or the wind turns, the tide begins to move, a tile breaks or mends, or a platform sinks.
    pub acts_at: Option<u32>,
}

impl Fixture {
    /// A fixture warns this many ticks before it acts. A tile takes half as long.
    pub const WARNING_TICKS: u32 = 3 * TICKS_PER_SECOND;

    pub(crate) fn new(kind: FixtureKind, index: usize, ends: [Vec2; 2], radius: f32) -> Self {
        Self {
            id: 0,
            kind,
            index: index as u32,
            ends,
            radius,
            velocity: Vec2::ZERO,
            coming: Vec2::ZERO,
            angle: 0.0,
            spin: 0.0,
            level: 0.0,
            is_open: false,
            acts_at: None,
        }
    }

    /// Its middle, or its first end.
    pub fn at(&self) -> Vec2 {
        self.ends[0]
    }

    /// Whether `position` is on it.
    pub fn covers(&self, position: Vec2) -> bool {
        let [from, to] = self.ends;
        match self.kind {
            FixtureKind::Wind | FixtureKind::Tide => true,
            FixtureKind::Tile => geometry::hexagon_distance(position - from) <= self.radius,
            FixtureKind::Portal => self.ends.iter().any(|mouth| mouth.distance(position) <= self.radius),
            FixtureKind::Belt => {
                let (along, length) = (to - from).normalize_and_length();
                let offset = position - from;
                (0.0..=length).contains(&offset.dot(along)) && offset.dot(along.perp()).abs() <= self.radius
            }
            _ => position.distance(geometry::nearest_on_segment(position, from, to)) <= self.radius,
        }
    }

    pub(crate) fn spot(&self) -> Spot {
        Spot { at: self.at(), radius: self.radius }
    }

    /// For a portal, each mouth with the one that it leads to.
    pub(crate) fn passages(&self) -> impl Iterator<Item = [Vec2; 2]> + Clone + use<> {
        let [one, other] = self.ends;
        [[one, other], [other, one]].into_iter().take(if self.kind == FixtureKind::Portal { 2 } else { 0 })
    }
}

/// How ground that is not plain stone holds whoever is on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Surface {
    Ice,
    Snow,
}

impl Surface {
    /// The share of a slide that is left after a step.
    pub(crate) fn friction(self) -> f32 {
        match self {
            Self::Ice => 0.978,
            Self::Snow => 0.88,
        }
    }

    /// The share of a walk that builds up as a slide.
    pub(crate) fn slip(self) -> f32 {
        match self {
            Self::Ice => 0.4,
            Self::Snow => 0.0,
        }
    }
}
