//! What it costs to reach one goal from every square, for a crowd to share.
//!
//! It holds costs only. A mover samples its own neighbours when it needs a direction.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::IVec2;

use super::{NEIGHBOURS, SIDE};

const UNREACHED: u32 = u32::MAX;

/// The cost from each square to a goal, with the same moves and prices as a [`Router`](super::router::Router).
#[derive(Clone, Debug, Default)]
pub struct CostField {
    goal: Option<IVec2>,
    costs: Vec<u32>,
    /// Dijkstra's frontier: costs, each with its square's index.
    open: BinaryHeap<Reverse<(u32, u16)>>,
}

impl CostField {
    /// Computes the field for `goal`, unless that is already its goal.
    ///
    /// `move_cost` multiplies the cost of entering a square, or blocks it with `None`.
    pub fn aim_at(&mut self, goal: IVec2, move_cost: impl Fn(IVec2) -> Option<u32>) {
        if self.goal == Some(goal) {
            return;
        }
        self.goal = Some(goal);
        self.costs.clear();
        self.costs.resize(SIDE * SIDE, UNREACHED);
        let is_open = |square| super::index_of(square).is_some() && move_cost(square).is_some();
        let Some(start) = super::index_of(goal).filter(|_| is_open(goal)) else { return };
        self.costs[start] = 0;
        self.open.push(Reverse((0, start as u16)));

        while let Some(Reverse((cost, index))) = self.open.pop() {
            if cost > self.costs[usize::from(index)] {
                continue;
            }
            // The search runs backward from the goal, so it is this square that a mover would enter.
            let here = super::square_at(index.into());
            let cost_to_enter = move_cost(here).unwrap_or(1);
            for step in NEIGHBOURS {
                let next_cost = cost + super::travel_time(step) * cost_to_enter;
                if let Some(next) = super::index_of(here + step)
                    && next_cost < self.costs[next]
                    && is_open(here + step)
                    && !super::cuts_a_corner(here, step, is_open)
                {
                    self.costs[next] = next_cost;
                    self.open.push(Reverse((next_cost, next as u16)));
                }
            }
        }
    }

    /// The cost from `square` to the goal, or `None` if there is no way.
    pub fn cost(&self, square: IVec2) -> Option<u32> {
        let index = super::index_of(square).filter(|_| self.goal.is_some())?;
        Some(self.costs[index]).filter(|&cost| cost != UNREACHED)
    }

    pub(crate) fn goal(&self) -> Option<IVec2> {
        self.goal
    }

    /// Clears the goal. Call it when there is none, or when the move costs have changed.
    pub(crate) fn forget(&mut self) {
        self.goal = None;
    }
}
