//! A* over squares. A straight move costs 3 and a diagonal one 5, and no move cuts a blocked corner.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::IVec2;

use super::NEIGHBOURS;

const UNSEEN: u32 = u32::MAX;

/// The memory for searches on a square grid about the origin. Keep one and reuse it.
#[derive(Clone, Debug, Default)]
pub struct Router {
    reach: i32,
    nodes: Vec<Node>,
    open: BinaryHeap<Reverse<(u32, [i32; 2])>>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    spent: u32,
    came_from: IVec2,
    /// Asked for once: it may be costly to tell.
    move_cost: Option<Option<u32>>,
}

impl Router {
    /// One that need not grow on any built-in stage.
    pub(crate) fn with_room() -> Self {
        Self { reach: 0, nodes: Vec::with_capacity(96 * 96), open: BinaryHeap::with_capacity(4096) }
    }

    /// Fills `path` with the squares of the cheapest way, from the one after `from` to `to`, and returns its cost.
    ///
    /// The grid goes `reach` squares to each side. `toll` multiplies the cost of entering a square, or blocks it.
    pub fn find(
        &mut self,
        reach: i32,
        from: IVec2,
        to: IVec2,
        move_cost: impl Fn(IVec2) -> Option<u32>,
        path: &mut Vec<IVec2>,
    ) -> Option<u32> {
        self.reach = reach;
        self.nodes.clear();
        self.nodes.resize((2 * reach as usize + 1).pow(2), Node { spent: UNSEEN, came_from: from, move_cost: None });
        self.open.clear();
        path.clear();
        self.node(to)?;
        self.node(from)?.spent = 0;
        self.open.push(Reverse((super::travel_time(to - from), from.to_array())));

        while let Some(Reverse((promised, here))) = self.open.pop() {
            let here = IVec2::from(here);
            let spent = self.node(here)?.spent;
            if here == to {
                path.extend(
                    std::iter::successors(Some(to), |&square| Some(self.node(square)?.came_from))
                        .take_while(|&square| square != from),
                );
                path.reverse();
                return Some(spent);
            }
            if promised > spent + super::travel_time(to - here) {
                continue;
            }
            for step in NEIGHBOURS {
                let next = here + step;
                let mut move_cost_of =
                    |square: IVec2| *self.node(square)?.move_cost.get_or_insert_with(|| move_cost(square));
                let squeezes = super::cuts_a_corner(here, step, |square| move_cost_of(square).is_some());
                let Some(move_cost) = move_cost_of(next).filter(|_| !squeezes) else { continue };
                let (spent, node) = (spent + super::travel_time(step) * move_cost.max(1), self.node(next)?);
                if spent < node.spent {
                    (node.spent, node.came_from) = (spent, here);
                    self.open.push(Reverse((spent + super::travel_time(to - next), next.to_array())));
                }
            }
        }
        None
    }

    fn node(&mut self, square: IVec2) -> Option<&mut Node> {
        let IVec2 { x, y } = square + self.reach;
        (square.abs().max_element() <= self.reach).then(|| &mut self.nodes[(y * (2 * self.reach + 1) + x) as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn route(to: [i32; 2], move_cost: impl Fn(IVec2) -> Option<u32>) -> (Option<u32>, Vec<IVec2>) {
        let mut path = Vec::new();
        (Router::default().find(6, IVec2::ZERO, to.into(), move_cost, &mut path), path)
    }

    #[test]
    fn open_ground_costs_3_straight_and_5_diagonally() {
        assert_eq!(route([4, 1], |_| Some(1)).0, Some(3 * 3 + 5));
        assert_eq!(route([7, 0], |_| Some(1)).0, None);
    }

    #[test]
    fn a_corner_is_not_cut() {
        let (cost, path) = route([1, 1], |square| (square != IVec2::X).then_some(1));
        assert_eq!((cost, path), (Some(6), vec![IVec2::Y, IVec2::ONE]));
    }

    #[test]
    fn a_bridge_is_taken_unless_it_is_too_far_round() {
        let crossing = |move_cost| {
            route([4, 0], |square| Some(if square.x == 2 && square.y != 3 { move_cost } else { 1 }))
                .1
                .iter()
                .find(|square| square.x == 2)
                .unwrap()
                .y
        };
        assert_eq!([crossing(9), crossing(2)], [3, 0]);
    }
}
