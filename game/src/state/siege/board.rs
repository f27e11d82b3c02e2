//! What is on each square.

use glam::IVec2;

use crate::defs::hall::Hall;
use crate::math::grid::summed_area::Areas;
use crate::math::grid::{self, SIDE, Squares};
use crate::state::pillar::Pillar;

/// A square of lava costs as much as this many of stone.
const LAVA_TOLL: u32 = 12;

#[derive(Clone, Debug, Default)]
pub(crate) struct Board {
    /// By walls and pillars.
    pub blocked: Squares,
    pub lava: Squares,
    areas: Areas,
    /// The id of the foe that has each square, or 0.
    holders: Vec<u32>,
}

impl Board {
    /// Says whether anything has changed.
    pub(crate) fn lay(&mut self, hall: &Hall, pillars: &[Pillar]) -> bool {
        let mut blocked = hall.walls;
        pillars.iter().for_each(|pillar| blocked.add(grid::square_of(pillar.position)));
        let is_new = self.holders.is_empty() || blocked != self.blocked;
        if is_new {
            (self.blocked, self.lava) = (blocked, hall.lava);
            self.areas.count(&blocked);
            self.holders.resize(SIDE * SIDE, 0);
        }
        is_new
    }

    /// Whether a footprint that reaches `girth` squares to each side is clear of walls and pillars.
    pub(crate) fn fits(&self, square: IVec2, girth: i32) -> bool {
        self.areas.within(square - girth, square + girth) == Some(0)
    }

    pub(crate) fn toll(&self, square: IVec2, girth: i32) -> Option<u32> {
        let fits = if girth == 0 {
            grid::index(square).is_some() && !self.blocked.has(square)
        } else {
            self.fits(square, girth)
        };
        fits.then(|| if self.lava.has(square) { LAVA_TOLL } else { 1 })
    }

    pub(crate) fn holder(&self, square: IVec2) -> Option<u32> {
        grid::index(square).map(|index| self.holders[index]).filter(|id| *id != 0)
    }

    /// `None` gives the footprint up.
    pub(crate) fn hold(&mut self, square: IVec2, girth: i32, id: Option<u32>) {
        grid::around(square, girth).filter_map(grid::index).for_each(|index| self.holders[index] = id.unwrap_or(0));
    }

    /// The first step of a straight walk, if that is all on open stone.
    pub(crate) fn straight_toward(&self, from: IVec2, to: IVec2) -> Option<IVec2> {
        let length = (to - from).abs().max_element();
        let along = |nth: i32| ((to - from).as_vec2() * nth as f32 / length as f32).round().as_ivec2();
        (length > 0 && (1..=length).all(|nth| self.toll(from + along(nth), 0) == Some(1))).then(|| along(1))
    }
}
