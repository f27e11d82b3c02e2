//! What it costs to reach one goal from every square, for a crowd to share.
//!
//! It holds costs only. A mover samples its own neighbours when it needs a direction.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::IVec2;

use super::{HALF, NEIGHBOURS, SIDE};

const UNREACHED: u32 = u32::MAX;

/// The costs to a goal, with the [`Router`](super::Router)'s moves and prices.
#[derive(Clone, Debug, Default)]
pub struct CostField {
    goal: Option<IVec2>,
    costs: Vec<u32>,
    open: BinaryHeap<Reverse<(u32, u16)>>,
}

impl CostField {
    /// Does nothing if `goal` is the last one. `toll` multiplies the cost of entering a square, or blocks it.
    pub fn aim_at(&mut self, goal: IVec2, move_cost: impl Fn(IVec2) -> Option<u32>) {
        if self.goal.replace(goal) == Some(goal) {
            return;
        }
        self.costs.clear();
        self.costs.resize(SIDE * SIDE, UNREACHED);
        let move_cost = |square| super::index_of(square).and_then(|_| move_cost(square));
        let Some(start) = super::index_of(goal).filter(|_| move_cost(goal).is_some()) else { return };
        self.costs[start] = 0;
        self.open.push(Reverse((0, start as u16)));
        while let Some(Reverse((cost, here))) = self.open.pop() {
            if cost > self.costs[usize::from(here)] {
                continue;
            }
            let here = IVec2::new(i32::from(here) % SIDE as i32, i32::from(here) / SIDE as i32) - HALF;
            let entering = move_cost(here).unwrap_or(1);
            for step in NEIGHBOURS {
                let further = cost + super::travel_time(step) * entering;
                if let Some(next) = super::index_of(here + step)
                    && further < self.costs[next]
                    && move_cost(here + step).is_some()
                    && !super::cuts_a_corner(here, step, |square| move_cost(square).is_some())
                {
                    self.costs[next] = further;
                    self.open.push(Reverse((further, next as u16)));
                }
            }
        }
    }

    /// `None` where there is no way.
    pub fn cost(&self, square: IVec2) -> Option<u32> {
        self.goal.and(super::index_of(square)).map(|index| self.costs[index]).filter(|cost| *cost != UNREACHED)
    }

    pub(crate) fn goal(&self) -> Option<IVec2> {
        self.goal
    }

    /// For when there is no goal, or the tolls have changed.
    pub(crate) fn forget(&mut self) {
        self.goal = None;
    }
}
