//! What a world keeps beside its state, only to save work.
//!
//! Each cache remembers what it was computed from and checks that before it is used. So it can be dropped on any
//! tick, or kept while the state is rolled back, and the result is the same.

use glam::IVec2;

use super::siege::board::Terrain;
use crate::defs::seats::MAX_SIEGE_SEATS;
use crate::math::float::min_by_float;
use crate::math::grid::cost_field::CostField;
use crate::math::grid::fog::Fog;
use crate::math::grid::router::Router;
use crate::math::grid::summed_area::SummedAreaTable;
use crate::math::grid::{self, HALF, SIDE, Squares};

#[derive(Debug, Default)]
pub(crate) struct Caches {
    pub pathing: PathingCache,
    pub sight: SightCache,
}

/// The ways across a siege's board. Call [`sync`](Self::sync) before anything else.
#[derive(Debug, Default)]
pub(crate) struct PathingCache {
    /// What the rest was computed from.
    terrain: Option<Terrain>,
    /// For each seat, the cost of reaching its warlock.
    pub cost_fields: [CostField; MAX_SIEGE_SEATS],
    blocked_counts: SummedAreaTable,
    router: Router,
    path: Vec<IVec2>,
}

impl PathingCache {
    /// Forgets whatever was computed for another terrain.
    pub(crate) fn sync(&mut self, terrain: &Terrain) {
        if self.terrain.as_ref() != Some(terrain) {
            self.terrain = Some(*terrain);
            self.blocked_counts.rebuild(&terrain.blocked);
            for field in &mut self.cost_fields {
                field.forget();
            }
        }
    }

    /// For a boss at `from`, the next square on the way to the stone nearest `toward` on which it fits.
    pub(crate) fn next_square(&mut self, from: IVec2, toward: IVec2, footprint: i32) -> Option<IVec2> {
        let terrain = self.terrain.as_ref()?;
        let fits = |square: IVec2| self.blocked_counts.count(square - footprint, square + footprint) == Some(0);
        let footholds = grid::all_squares().filter(|&square| fits(square) && !terrain.lava.contains(square));
        let goal = min_by_float(footholds, |square| square.distance_squared(toward) as f32)?;
        let move_cost = |square| fits(square).then(|| terrain.ground_cost(square));
        self.router.find(HALF, from, goal, move_cost, &mut self.path);
        self.path.first().copied()
    }
}

/// What each viewer saw from its square, so that one who stands still costs nothing.
#[derive(Debug, Default)]
pub(crate) struct SightCache {
    fog: Option<Fog>,
    /// What `fog` has been told blocks sight.
    blockers: Squares,
}

impl SightCache {
    /// The squares that can be seen from any of `viewers`.
    pub(crate) fn visible(&mut self, blockers: &Squares, viewers: impl Iterator<Item = IVec2> + Clone) -> Squares {
        // The fog counts squares from the grid's south-west corner.
        let in_fog = |square: IVec2| (square + HALF).max(IVec2::ZERO).to_array().map(|axis| axis as usize);
        let fog = self.fog.get_or_insert_with(|| Fog::new(SIDE));
        if self.blockers != *blockers {
            self.blockers = *blockers;
            fog.block(blockers.iter().map(in_fog));
        }
        fog.update(viewers.map(in_fog));
        Squares(std::array::from_fn(|y| fog.visible_row([0, y])))
    }

    /// How many times it has worked out what a viewer sees.
    #[cfg(test)]
    pub(crate) fn looks(&self) -> u64 {
        self.fog.as_ref().map_or(0, Fog::looks)
    }
}
