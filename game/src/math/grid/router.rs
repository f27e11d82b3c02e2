//! A* over squares. A straight move costs 3 and a diagonal one 5, and no move cuts a blocked corner.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::IVec2;

use super::NEIGHBOURS;

const UNREACHED: u32 = u32::MAX;

/// The memory for searches on a square grid about the origin. Keep one and reuse it.
#[derive(Clone, Debug, Default)]
pub struct Router {
    half_width: i32,
    nodes: Vec<Node>,
    /// The frontier: estimates of the whole way's cost, each with its square.
    open: BinaryHeap<Reverse<(u32, [i32; 2])>>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    cost_so_far: u32,
    came_from: IVec2,
    /// The caller's answer for this square, once it has been asked. It may be costly to give.
    move_cost: Option<Option<u32>>,
}

impl Router {
    /// A router that need not grow on any built-in stage.
    pub(crate) fn preallocated() -> Self {
        const WIDEST_STAGE: usize = 96;
        const LARGEST_FRONTIER: usize = 4096;
        Self {
            half_width: 0,
            nodes: Vec::with_capacity(WIDEST_STAGE.pow(2)),
            open: BinaryHeap::with_capacity(LARGEST_FRONTIER),
        }
    }

    /// Fills `path` with the squares of the cheapest way, from the one after `from` to `to`, and returns its cost.
    ///
    /// The grid goes `half_width` squares to each side. `move_cost` multiplies the cost of entering a square, or
    /// blocks it with `None`.
    pub fn find(
        &mut self,
        half_width: i32,
        from: IVec2,
        to: IVec2,
        move_cost: impl Fn(IVec2) -> Option<u32>,
        path: &mut Vec<IVec2>,
    ) -> Option<u32> {
        let unreached = Node { cost_so_far: UNREACHED, came_from: from, move_cost: None };
        self.half_width = half_width;
        self.nodes.clear();
        self.nodes.resize((2 * half_width as usize + 1).pow(2), unreached);
        self.open.clear();
        path.clear();
        self.node(to)?;
        self.node(from)?.cost_so_far = 0;
        self.open.push(Reverse((super::travel_time(to - from), from.to_array())));

        while let Some(Reverse((estimate, here))) = self.open.pop() {
            let here = IVec2::from(here);
            let cost_here = self.node(here)?.cost_so_far;
            if here == to {
                let mut square = to;
                while square != from {
                    path.push(square);
                    square = self.node(square)?.came_from;
                }
                path.reverse();
                return Some(cost_here);
            }
            let is_outdated = estimate > cost_here + super::travel_time(to - here);
            if is_outdated {
                continue;
            }
            for step in NEIGHBOURS {
                let next = here + step;
                let mut cost_of =
                    |square: IVec2| *self.node(square)?.move_cost.get_or_insert_with(|| move_cost(square));
                if super::cuts_a_corner(here, step, |square| cost_of(square).is_some()) {
                    continue;
                }
                let Some(cost_to_enter) = cost_of(next) else { continue };
                let cost_there = cost_here + super::travel_time(step) * cost_to_enter.max(1);
                let node = self.node(next)?;
                if cost_there < node.cost_so_far {
                    node.cost_so_far = cost_there;
                    node.came_from = here;
                    self.open.push(Reverse((cost_there + super::travel_time(to - next), next.to_array())));
                }
            }
        }
        None
    }

    fn node(&mut self, square: IVec2) -> Option<&mut Node> {
        let width = 2 * self.half_width + 1;
        let IVec2 { x, y } = square + self.half_width;
        (square.abs().max_element() <= self.half_width).then(|| &mut self.nodes[(y * width + x) as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn route(to: [i32; 2], move_cost: impl Fn(IVec2) -> Option<u32>) -> (Option<u32>, Vec<IVec2>) {
        let mut path = Vec::new();
        let cost = Router::default().find(6, IVec2::ZERO, to.into(), move_cost, &mut path);
        (cost, path)
    }

    #[test]
    fn open_ground_costs_3_straight_and_5_diagonally() {
        let (cost, _) = route([4, 1], |_| Some(1));
        assert_eq!(cost, Some(3 * 3 + 5));
    }

    #[test]
    fn there_is_no_way_to_a_square_off_the_grid() {
        assert_eq!(route([7, 0], |_| Some(1)), (None, vec![]));
    }

    #[test]
    fn a_corner_is_not_cut() {
        let (cost, path) = route([1, 1], |square| (square != IVec2::X).then_some(1));
        assert_eq!((cost, path), (Some(6), vec![IVec2::Y, IVec2::ONE]));
    }

    #[test]
    fn a_bridge_is_taken_unless_it_is_too_far_round() {
        let crossing_row = |river_cost| {
            let is_river = |square: IVec2| square.x == 2 && square.y != 3;
            let (_, path) = route([4, 0], |square| Some(if is_river(square) { river_cost } else { 1 }));
            path.iter().find(|square| square.x == 2).unwrap().y
        };
        assert_eq!([crossing_row(9), crossing_row(2)], [3, 0]);
    }
}
