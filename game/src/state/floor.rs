//! The ground at one moment: plates of stone in a sea of lava.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::defs::hall::Hall;
use crate::math::float::Bounds;
use crate::math::geometry;
use crate::math::grid::Squares;

/// Where the lava lies unless it is rising. Level stone is at 0.
pub(crate) const RESTING_LAVA_LEVEL: f32 = -38.0;
/// A bank falls this far for each unit beyond a plate's edge.
const BANK_SLOPE: f32 = 2.2;
/// A hill is level from this share of the way to its middle.
const SUMMIT: f32 = 0.85;
/// A wall rises this far for each unit, over this width, and then has a level top.
const WALL_TILT: f32 = 0.9;
pub(crate) const WALL_WIDTH: f32 = 170.0;
pub(crate) const WALL_TOP: f32 = 90.0;

/// Held inline, since a floor is made anew whenever the lava moves.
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
    /// In a siege, it takes the place of plates.
    pub hall: Option<Hall>,
}

/// All that is within `radius` of a line: an island if the line has no length, and otherwise a bridge.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plate {
    /// The line's ends.
    pub ends: [Vec2; 2],
    /// Or half its width, if it is square.
    pub radius: f32,
    /// Whether it has corners.
    pub square: bool,
    /// How far it rises for each unit inland.
    pub slope: f32,
}

/// What is underfoot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Surface {
    Land,
    Lava,
    /// Nobody can stand on it. This is the level part of its normal.
    Prop(Vec2),
}

impl Plate {
    fn edge(&self, place: Vec2) -> f32 {
        let offset = place - geometry::nearest_on_segment(place, self.ends[0], self.ends[1]);
        self.radius - if self.square { offset.abs().max_element() } else { offset.length() }
    }

    fn height(&self, edge: f32) -> f32 {
        if edge < 0.0 { edge * BANK_SLOPE } else { self.slope * edge.at_most(self.radius * SUMMIT) }
    }

    /// How far in from its edge lava at `level` reaches.
    fn flooded(&self, level: f32) -> f32 {
        match level {
            ..=0.0 => 0.0,
            _ if level >= self.height(self.radius) => self.radius + 1.0,
            _ => level / self.slope,
        }
    }
}

impl Floor {
    /// Those that have not sunk.
    pub fn plates(&self) -> &[Plate] {
        &self.plates
    }

    /// How far `place` is from the shore: positive on stone, and zero or less in lava.
    pub fn inland(&self, place: Vec2) -> f32 {
        const FAR_OUT: f32 = -1e4;
        if let Some(hall) = &self.hall {
            return hall.inland(place);
        }
        let ashore = self
            .plates
            .iter()
            .map(|plate| plate.edge(place) - plate.flooded(self.lava_level))
            .fold(FAR_OUT, f32::at_least);
        if self.hole > 0.0 { ashore.at_most(place.length() - self.hole) } else { ashore }
    }

    /// The height of the stone, which may lie under the lava.
    pub fn stone(&self, place: Vec2) -> f32 {
        const SEA_BED: f32 = -400.0;
        if let Some(hall) = &self.hall {
            return (hall.inland(place) * BANK_SLOPE).clamped(SEA_BED, 0.0);
        }
        let plates = self.plates.iter().map(|plate| plate.height(plate.edge(place))).fold(SEA_BED, f32::at_least);
        let wall = self.wall.map_or(0.0, |wall| (place.length() - wall).clamped(0.0, WALL_WIDTH) * WALL_TILT);
        let hole = if self.hole > 0.0 { ((place.length() - self.hole) * BANK_SLOPE).at_most(0.0) } else { 0.0 };
        (plates + wall + hole).at_least(SEA_BED)
    }

    /// The height of the stone or of the lava, whichever is on top.
    pub fn height(&self, place: Vec2) -> f32 {
        self.stone(place).at_least(self.lava_level)
    }

    /// Half the width of the smallest square about the origin that holds every plate.
    pub fn reach(&self) -> f32 {
        let reach = |plate: &Plate| plate.ends[0].abs().max(plate.ends[1].abs()).max_element() + plate.radius;
        self.plates.iter().map(reach).fold(self.hall.map_or(0.0, |_| Squares::REACH), f32::at_least)
    }

    pub(crate) fn surface(&self, place: Vec2) -> Surface {
        match self.wall {
            Some(wall) if place.length() > wall => {
                Surface::Prop(-place.normalize_or_zero() * WALL_TILT / (1.0 + WALL_TILT * WALL_TILT).sqrt())
            }
            _ if self.inland(place) <= 0.0 => Surface::Lava,
            _ => Surface::Land,
        }
    }

    /// The share of `motion` after which a point at `start` strikes one of a hall's walls.
    pub(crate) fn time_to_hall_wall(&self, start: Vec2, motion: Vec2) -> Option<f32> {
        self.hall.as_ref()?.sweep(start, motion, 0.0).map(|(time, _)| time)
    }

    /// The radius that nothing gets beyond, even through the air.
    pub(crate) fn barrier(&self) -> Option<f32> {
        self.wall.map(|wall| wall + WALL_WIDTH)
    }

    /// Like `inland`, but a wall is a shore too.
    pub(crate) fn safe_margin(&self, place: Vec2) -> f32 {
        let to_wall = match &self.hall {
            Some(hall) if hall.walls.cover(place) => 0.0,
            // It is only in the way, so it need not be kept as far off as lava.
            Some(hall) => 3.0 * hall.walls.distance(place),
            None => self.wall.map_or(f32::MAX, |wall| wall - place.length()),
        };
        to_wall.at_most(self.inland(place))
    }
}
