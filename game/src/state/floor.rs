//! The ground at one moment: plates of stone in a sea of lava.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::defs::hall::Hall;
use crate::math::float::Bounds;
use crate::math::geometry;
use crate::math::grid::Squares;

/// The height of the lava unless it is rising. Level stone is at 0.
pub(crate) const RESTING_LAVA_LEVEL: f32 = -38.0;
/// A bank falls this far for each unit beyond a plate's edge.
const BANK_SLOPE: f32 = 2.2;
/// A hill is level from this share of the way to its middle.
const SUMMIT: f32 = 0.85;
/// A tilted wall rises this far for each unit of its width.
const WALL_TILT: f32 = 0.9;
/// The width of a wall's slope.
pub(crate) const WALL_WIDTH: f32 = 170.0;
/// The width of the level top behind that slope.
pub(crate) const WALL_TOP: f32 = 90.0;

/// Plates are held inline, since a floor is made anew whenever the lava moves.
pub(crate) type Plates = SmallVec<[Plate; 24]>;

/// All that decides the height and the kind of the ground.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Floor {
    pub(crate) plates: Plates,
    /// The height of the lava.
    pub lava_level: f32,
    /// The radius of the lava that has opened in the middle.
    pub hole: f32,
    /// The radius at which a tilted wall begins.
    pub wall: Option<f32>,
    /// A siege's hall, which takes the place of plates.
    pub hall: Option<Hall>,
    /// Ground that moves, and floats on the lava.
    #[serde(default)]
    pub(crate) platforms: SmallVec<[Spot; 16]>,
    /// The hexagons that have broken out of the plates.
    #[serde(default)]
    pub(crate) gaps: SmallVec<[Spot; 64]>,
}

/// A place with a radius.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spot {
    pub at: Vec2,
    pub radius: f32,
}

/// All that is within `radius` of a line: an island if the line has no length, and otherwise a bridge.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plate {
    /// The ends of the line.
    pub ends: [Vec2; 2],
    /// How far it reaches from the line. For a square plate that is half its width.
    pub radius: f32,
    /// Whether it has corners.
    pub square: bool,
    /// How far it rises for each unit inland.
    pub slope: f32,
    /// How high its edge stands.
    #[serde(default)]
    pub base: f32,
}

impl Plate {
    /// How far inside its edge `position` is. That is negative outside.
    fn depth(&self, position: Vec2) -> f32 {
        let [from, to] = self.ends;
        let offset = position - geometry::nearest_on_segment(position, from, to);
        self.radius - if self.square { offset.abs().max_element() } else { offset.length() }
    }

    fn height(&self, depth: f32) -> f32 {
        self.base + if depth < 0.0 { depth * BANK_SLOPE } else { self.slope * depth.at_most(self.radius * SUMMIT) }
    }

    /// How far in from its edge it is covered by lava at `level`.
    fn flooded_depth(&self, level: f32) -> f32 {
        let is_submerged = level >= self.height(self.radius);
        if level <= self.base {
            0.0
        } else if is_submerged {
            self.radius + 1.0
        } else {
            (level - self.base) / self.slope
        }
    }
}

impl Floor {
    /// The plates that have not sunk.
    pub fn plates(&self) -> &[Plate] {
        &self.plates
    }

    /// How far `position` is from the shore: positive on stone, and zero or less in lava.
    pub fn inland(&self, position: Vec2) -> f32 {
        const FAR_OUT: f32 = -1e4;
        if let Some(hall) = &self.hall {
            return hall.inland(position);
        }
        let dry_depth = |plate: &Plate| plate.depth(position) - plate.flooded_depth(self.lava_level);
        let ashore = self.plates.iter().map(dry_depth).fold(FAR_OUT, f32::at_least);
        let ashore = if self.hole > 0.0 { ashore.at_most(position.length() - self.hole) } else { ashore };
        let ashore = self.distances_to_gaps(position).fold(ashore, f32::at_most);
        self.depths_on_platforms(position).fold(ashore, f32::at_least)
    }

    fn distances_to_gaps(&self, position: Vec2) -> impl Iterator<Item = f32> {
        /// Gaps that are neighbours leave no ridge between them.
        const OVERLAP: f32 = 6.0;
        self.gaps.iter().map(move |gap| geometry::hexagon_distance(position - gap.at) - gap.radius - OVERLAP)
    }

    fn depths_on_platforms(&self, position: Vec2) -> impl Iterator<Item = f32> {
        self.platforms.iter().map(move |platform| platform.radius - position.distance(platform.at))
    }

    /// The height of every platform.
    pub fn platform_height(&self) -> f32 {
        (self.lava_level - RESTING_LAVA_LEVEL).at_least(0.0)
    }

    /// The floor without its platforms, which move on every tick.
    #[must_use]
    pub fn fixed(&self) -> Self {
        Self { platforms: SmallVec::new(), ..self.clone() }
    }

    /// Whether the same tiles have broken out of it as out of `other`.
    pub fn has_the_gaps_of(&self, other: &Self) -> bool {
        self.gaps == other.gaps
    }

    /// The height of the stone, which may lie under the lava.
    pub fn stone(&self, position: Vec2) -> f32 {
        const SEA_BED: f32 = -400.0;
        if let Some(hall) = &self.hall {
            return (hall.inland(position) * BANK_SLOPE).clamped(SEA_BED, 0.0);
        }
        let plates = self.plates.iter().map(|plate| plate.height(plate.depth(position))).fold(SEA_BED, f32::at_least);
        let wall = self.wall.map_or(0.0, |wall| (position.length() - wall).clamped(0.0, WALL_WIDTH) * WALL_TILT);
        let hole = if self.hole > 0.0 { ((position.length() - self.hole) * BANK_SLOPE).at_most(0.0) } else { 0.0 };
        let gap = self.distances_to_gaps(position).fold(0.0, f32::at_most) * BANK_SLOPE;
        let platform = |depth: f32| self.platform_height() + depth.at_most(0.0) * BANK_SLOPE;
        let fixed = (plates + wall + hole + gap).at_least(SEA_BED);
        self.depths_on_platforms(position).map(platform).fold(fixed, f32::at_least)
    }

    /// The height of the stone or of the lava, whichever is on top.
    pub fn height(&self, position: Vec2) -> f32 {
        self.stone(position).at_least(self.lava_level)
    }

    /// Half the width of the smallest square about the origin that holds every plate and platform, or the hall.
    pub fn reach(&self) -> f32 {
        let reach_of =
            |&Plate { ends: [from, to], radius, .. }: &Plate| from.abs().max(to.abs()).max_element() + radius;
        let hall_reach = if self.hall.is_some() { Squares::REACH } else { 0.0 };
        let platforms = self.platforms.iter().map(|platform| platform.at.abs().max_element() + platform.radius);
        self.plates.iter().map(reach_of).chain(platforms).fold(hall_reach, f32::at_least)
    }

    /// The share of `motion` after which a point at `start` strikes one of a hall's walls.
    pub(crate) fn time_to_hall_wall(&self, start: Vec2, motion: Vec2) -> Option<f32> {
        self.hall.as_ref()?.sweep(start, motion, 0.0).map(|(time, _)| time)
    }

    /// Whether `position` is on a tilted wall.
    pub(crate) fn is_on_wall(&self, position: Vec2) -> bool {
        self.wall.is_some_and(|wall| position.length() > wall)
    }

    /// The horizontal part of a tilted wall's normal at `position`.
    pub(crate) fn wall_normal(position: Vec2) -> Vec2 {
        -position.normalize_or_zero() * WALL_TILT / (1.0 + WALL_TILT * WALL_TILT).sqrt()
    }

    pub(crate) fn is_lava(&self, position: Vec2) -> bool {
        !self.is_on_wall(position) && self.inland(position) <= 0.0
    }

    /// `position`, or if that is on a tilted wall, the nearest at its foot.
    pub(crate) fn within_wall(&self, position: Vec2) -> Vec2 {
        position.clamp_length_max(self.wall.unwrap_or(f32::MAX))
    }

    /// The radius that nothing gets beyond, even through the air.
    pub(crate) fn barrier(&self) -> Option<f32> {
        self.wall.map(|wall| wall + WALL_WIDTH)
    }

    /// The way in which [`safe_margin`](Self::safe_margin) grows fastest at `position`, or zero where it is level.
    pub(crate) fn inward(&self, position: Vec2) -> Vec2 {
        const PROBE: f32 = 40.0;
        let rise = |axis: Vec2| self.safe_margin(position + axis * PROBE) - self.safe_margin(position - axis * PROBE);
        Vec2::new(rise(Vec2::X), rise(Vec2::Y)).normalize_or_zero()
    }

    /// How far `position` is from anywhere that a warlock should not walk: lava, or a wall.
    pub(crate) fn safe_margin(&self, position: Vec2) -> f32 {
        /// A hall's wall is only in the way, so it counts as this many times further off than it is.
        const WALL_LENIENCE: f32 = 3.0;
        let to_wall = match &self.hall {
            Some(hall) if hall.walls.cover(position) => 0.0,
            Some(hall) => WALL_LENIENCE * hall.walls.distance(position),
            None => self.wall.map_or(f32::MAX, |wall| wall - position.length()),
        };
        to_wall.at_most(self.inland(position))
    }
}
