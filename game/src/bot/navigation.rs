//! The way to a bot's goal.

use glam::{IVec2, Vec2};

use super::goal::{self, RISKY_MARGIN};
use super::perception::{Perception, WET_MARGIN};
use super::{stagecraft, terrain};
use crate::math::clock::TICKS_PER_SECOND;
use crate::math::float::Bounds;
use crate::math::grid::router::Router;
use crate::math::grid::{self, SQUARE_SIZE};
use crate::math::random::Rng;
use crate::state::floor::Spot;

/// It chooses a new goal after one to two times this.
const REPLAN_TICKS: u32 = TICKS_PER_SECOND * 7 / 10;
/// Within this of a waypoint it slows down, and within this of its goal it has arrived.
const ARRIVAL_RADIUS: f32 = SQUARE_SIZE / 2.0;
/// With a longer slide still to come, it plans no path.
const KNOCKED_AWAY: f32 = 100.0;
/// It looks for a short cut to this many of the next squares.
const SHORT_CUT_SQUARES: usize = 4;

/// A square whose middle is nearer the shore than this counts as lava.
const LAVA_MARGIN: f32 = 10.0;
const LAVA_SQUARE_COST: u32 = 12;
const RISKY_SQUARE_COST: u32 = 2;

#[derive(Clone, Debug)]
pub(super) struct Navigator {
    router: Router,
    goal: Vec2,
    /// It is empty where the way is straight.
    path: Vec<IVec2>,
    /// The tick at which it chooses a new goal.
    next_plan: u32,
}

impl Navigator {
    pub(super) fn new() -> Self {
        const PATH_CAPACITY: usize = 128;
        Self { router: Router::preallocated(), goal: Vec2::ZERO, path: Vec::with_capacity(PATH_CAPACITY), next_plan: 0 }
    }

    /// The way that it would walk if nothing were thrown at it. That is at most 1 long.
    pub(super) fn course(&mut self, perception: &Perception, rng: &mut Rng) -> Vec2 {
        let tick = perception.world.tick;
        let here = perception.me.position;
        let is_knocked_away = perception.rest_position.distance(here) > KNOCKED_AWAY;
        // Fixtures change the ground faster than it would otherwise think again.
        let has_fixtures = !perception.world.arena.fixtures.is_empty();
        let has_warped = tick < perception.me.warps_from;
        let is_overtaken = has_warped
            || has_fixtures
                && perception.floor.safe_margin(self.goal).at_most(perception.floor.safe_margin(here)) < 0.0;
        if tick >= self.next_plan || is_knocked_away || is_overtaken || here.distance(self.goal) < ARRIVAL_RADIUS {
            self.next_plan = tick + REPLAN_TICKS + rng.below(REPLAN_TICKS);
            self.goal = goal::choose(perception, rng);
            self.path.clear();
            let portal = stagecraft::short_cut(perception, here, self.goal).filter(|_| perception.me.alive);
            if let Some(mouth) = portal.filter(|_| !is_knocked_away) {
                self.goal = mouth;
            }
            if !is_knocked_away && perception.me.alive && !is_walkable(perception, here, self.goal) {
                self.find_path(perception);
            }
        }
        self.take_short_cut(perception);

        let waypoint = match self.path[..] {
            [next, _, ..] => grid::centre(next),
            _ => self.goal,
        };
        let from = if is_knocked_away { perception.rest_position } else { here };
        (waypoint - from).clamp_length_max(ARRIVAL_RADIUS) / ARRIVAL_RADIUS
    }

    /// Skips to the furthest of the next few squares that it can walk straight to.
    fn take_short_cut(&mut self, perception: &Perception) {
        let here = perception.me.position;
        let can_head_for = |&square: &IVec2| {
            let centre = grid::centre(square);
            // In lava no way is dry, and any near square will do.
            let is_near = here.distance(centre) < 2.0 * SQUARE_SIZE;
            is_near && perception.floor.safe_margin(here) <= WET_MARGIN || is_walkable(perception, here, centre)
        };
        if let Some(skipped) = self.path.iter().take(SHORT_CUT_SQUARES).rposition(can_head_for) {
            self.path.drain(..skipped);
        }
    }

    fn find_path(&mut self, perception: &Perception) {
        /// The search may go this many squares beyond the stage.
        const BORDER: i32 = 2;
        let Perception { world, floor, .. } = *perception;
        let from = grid::square_of(perception.me.position);
        let to = grid::square_of(self.goal);
        let move_cost = |square: IVec2| {
            let centre = grid::centre(square);
            let is_wall = floor.hall.as_ref().is_some_and(|hall| hall.walls.contains(square));
            let is_pillar =
                || world.pillars.iter().any(|pillar| pillar.position.distance(centre) < world.contact_distance(pillar));
            let is_fixture = || {
                let is_near = |it: &Spot| it.at.distance(centre) < it.radius + world.rules.warlock.radius;
                terrain::obstacles(&world.arena).filter(|it| it.at != self.goal).any(|it| is_near(&it))
            };
            if square != to && (is_wall || is_pillar() || is_fixture()) {
                return None;
            }
            Some(match floor.safe_margin(centre) {
                ..=LAVA_MARGIN => LAVA_SQUARE_COST,
                ..RISKY_MARGIN => RISKY_SQUARE_COST,
                _ => 1,
            })
        };
        let stage_half_width = (world.arena.size / SQUARE_SIZE) as i32 + BORDER;
        let half_width = stage_half_width.max(from.abs().max(to.abs()).max_element());
        self.router.find(half_width, from, to, move_cost, &mut self.path);
    }
}

fn is_walkable(perception: &Perception, from: Vec2, to: Vec2) -> bool {
    perception.is_clear(from, to, perception.world.rules.warlock.radius) && perception.lava_between(from, to) == 0.0
}
