//! What is on each square of a siege's grid.
//!
//! A footprint is how many squares a foe reaches to each side of its own: 0 for a minion, and 1 or 2 for a boss.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::defs::hall::Hall;
use crate::math::grid::{self, SIDE, Squares};
use crate::state::cloning;
use crate::state::pillar::Pillar;

/// A square of lava costs as much as this many of stone.
const LAVA_MOVE_COST: u32 = 12;
/// No foe has this id.
const VACANT: u32 = 0;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Board {
    /// The hall as it was at the latest pulse. A pillar that has fallen since still blocks its square.
    pub terrain: Terrain,
    /// For each square, the id of the foe that has it.
    occupants: Vec<u32>,
}

cloning::clone_by_field!(Board { terrain, occupants });

impl Default for Board {
    fn default() -> Self {
        Self { terrain: Terrain::default(), occupants: vec![VACANT; SIDE * SIDE] }
    }
}

impl Board {
    /// The id of the foe that has `square`.
    pub(crate) fn occupant(&self, square: IVec2) -> Option<u32> {
        grid::index_of(square).map(|index| self.occupants[index]).filter(|&id| id != VACANT)
    }

    pub(crate) fn occupy(&mut self, square: IVec2, footprint: i32, id: u32) {
        for index in grid::around(square, footprint).filter_map(grid::index_of) {
            self.occupants[index] = id;
        }
    }

    pub(crate) fn vacate(&mut self, square: IVec2, footprint: i32) {
        self.occupy(square, footprint, VACANT);
    }

    /// Makes the terrain anew.
    pub(crate) fn survey(&mut self, hall: &Hall, pillars: &[Pillar]) {
        let mut blocked = hall.walls;
        for pillar in pillars {
            let middle = grid::square_of(pillar.position);
            if !pillar.is_raised() {
                blocked.insert(middle);
                continue;
            }
            // A spell's pillar keeps to no square. Whoever stood where it rose may still walk out.
            let is_covered =
                |square| square == middle || grid::centre(square).distance(pillar.position) < pillar.radius;
            for square in grid::around(middle, (pillar.radius / grid::SQUARE_SIZE).ceil() as i32) {
                if is_covered(square) && self.occupant(square).is_none() {
                    blocked.insert(square);
                }
            }
        }
        self.terrain = Terrain { blocked, lava: hall.lava };
    }

    pub(crate) fn has_every_square(&self) -> bool {
        self.occupants.len() == SIDE * SIDE
    }
}

/// What foes can walk on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terrain {
    /// The squares that have a wall or a pillar.
    pub blocked: Squares,
    pub lava: Squares,
}

impl Terrain {
    /// Whether `square` is on the grid, and has no wall or pillar.
    pub(crate) fn is_open(&self, square: IVec2) -> bool {
        grid::index_of(square).is_some() && !self.blocked.contains(square)
    }

    /// Whether `square` is open, and is not lava.
    pub(crate) fn is_stone(&self, square: IVec2) -> bool {
        self.is_open(square) && !self.lava.contains(square)
    }

    /// Whether every square of a footprint is open.
    pub(crate) fn fits(&self, square: IVec2, footprint: i32) -> bool {
        grid::around(square, footprint).all(|part| self.is_open(part))
    }

    /// What the ground multiplies the cost of entering `square` by.
    pub(crate) fn ground_cost(&self, square: IVec2) -> u32 {
        if self.lava.contains(square) { LAVA_MOVE_COST } else { 1 }
    }

    /// The ground's cost, or `None` if `square` is not open.
    pub(crate) fn move_cost(&self, square: IVec2) -> Option<u32> {
        self.is_open(square).then(|| self.ground_cost(square))
    }

    /// The first step of a straight walk, if that is all on stone.
    pub(crate) fn straight_step(&self, from: IVec2, to: IVec2) -> Option<IVec2> {
        let length = (to - from).abs().max_element();
        let offset_after = |steps: i32| ((to - from).as_vec2() * steps as f32 / length as f32).round().as_ivec2();
        let is_clear = length > 0 && (1..=length).all(|steps| self.is_stone(from + offset_after(steps)));
        is_clear.then(|| offset_after(1))
    }
}
