//! What is on each square.

use glam::IVec2;

use crate::defs::hall::Hall;
use crate::math::grid::summed_area::SummedAreaTable;
use crate::math::grid::{self, SIDE, Squares};
use crate::state::pillar::Pillar;

/// A square of lava costs as much as this many of stone.
const LAVA_MOVE_COST: u32 = 12;

#[derive(Clone, Debug, Default)]
pub(crate) struct Board {
    /// By walls and pillars.
    pub blocked: Squares,
    pub lava: Squares,
    areas: SummedAreaTable,
    /// The id of the foe that has each square, or 0.
    occupants: Vec<u32>,
}

impl Board {
    /// Says whether anything has changed.
    pub(crate) fn lay(&mut self, hall: &Hall, pillars: &[Pillar]) -> bool {
        let mut blocked = hall.walls;
        pillars.iter().for_each(|pillar| blocked.insert(grid::square_of(pillar.position)));
        let is_new = self.occupants.is_empty() || blocked != self.blocked;
        if is_new {
            (self.blocked, self.lava) = (blocked, hall.lava);
            self.areas.count(&blocked);
            self.occupants.resize(SIDE * SIDE, 0);
        }
        is_new
    }

    /// Whether a footprint that reaches `girth` squares to each side is clear of walls and pillars.
    pub(crate) fn fits(&self, square: IVec2, footprint: i32) -> bool {
        self.areas.within(square - footprint, square + footprint) == Some(0)
    }

    pub(crate) fn move_cost(&self, square: IVec2, footprint: i32) -> Option<u32> {
        let fits = if footprint == 0 {
            grid::index_of(square).is_some() && !self.blocked.contains(square)
        } else {
            self.fits(square, footprint)
        };
        fits.then(|| if self.lava.contains(square) { LAVA_MOVE_COST } else { 1 })
    }

    pub(crate) fn occupant(&self, square: IVec2) -> Option<u32> {
        grid::index_of(square).map(|index| self.occupants[index]).filter(|id| *id != 0)
    }

    /// `None` gives the footprint up.
    pub(crate) fn set_occupant(&mut self, square: IVec2, footprint: i32, id: Option<u32>) {
        grid::around(square, footprint)
            .filter_map(grid::index_of)
            .for_each(|index| self.occupants[index] = id.unwrap_or(0));
    }

    /// The first step of a straight walk, if that is all on open stone.
    pub(crate) fn straight_toward(&self, from: IVec2, to: IVec2) -> Option<IVec2> {
        let length = (to - from).abs().max_element();
        let along = |nth: i32| ((to - from).as_vec2() * nth as f32 / length as f32).round().as_ivec2();
        (length > 0 && (1..=length).all(|nth| self.move_cost(from + along(nth), 0) == Some(1))).then(|| along(1))
    }
}
