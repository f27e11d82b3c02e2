//! Where a bot wants to be, and the way there.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};
use smallvec::SmallVec;

use super::perception::Perception;
use crate::defs::spell::Slot;
use crate::math::angle;
use crate::math::clock::TICKS_PER_SECOND;
use crate::math::float::Bounds;
use crate::math::geometry::min_by_float;
use crate::math::grid::router::Router;
use crate::math::grid::{self, SQUARE_SIZE};
use crate::math::random::Rng;
use crate::state::warlock::Status;

/// A square of lava costs as much as this many of land.
const LAVA_MOVE_COST: u32 = 12;
/// Ground this far from the shore is as good as any.
const SAFE_FOOTING: f32 = 260.0;
/// The distances that it keeps with Fireball nearly ready, and without.
const ATTACK_RANGE: f32 = 480.0;
const WAITING_RANGE: f32 = 660.0;
const REPLAN_TICKS: u32 = TICKS_PER_SECOND * 7 / 10;

#[derive(Clone, Debug)]
pub(super) struct Navigator {
    router: Router,
    goal: Vec2,
    /// Empty where the way is straight.
    path: Vec<IVec2>,
    next_plan: u32,
}

/// `count` directions, evenly round from `start`.
pub(super) fn compass(count: u8, start: f32) -> impl Iterator<Item = Vec2> + Clone {
    let turn = angle::direction(TAU / f32::from(count));
    std::iter::successors(Some(angle::direction(start)), move |direction| Some(turn.rotate(*direction)))
        .take(count.into())
}

/// The best ground within `range` of `from`. `haste` is what each unit of the way counts against it.
pub(super) fn haven(perception: &Perception, from: Vec2, range: f32, haste: f32) -> Vec2 {
    let rings = [0.15, 0.4, 0.7, 1.0]
        .into_iter()
        .flat_map(|share| compass(10, share * 4.0).map(move |way| from + way * range * share));
    let middles = perception.floor.plates.iter().map(|plate| from + (plate.ends[0] - from).clamp_length_max(range));
    min_by_float(rings.chain(middles), |&place| {
        haste * place.distance(from) - perception.floor.safe_margin(place).at_most(SAFE_FOOTING)
    })
    .unwrap_or(from)
}

impl Navigator {
    pub(super) fn new() -> Self {
        Self { router: Router::with_room(), goal: Vec2::ZERO, path: Vec::with_capacity(128), next_plan: 0 }
    }

    /// The way that it would walk if nothing were thrown at it.
    pub(super) fn course(&mut self, perception: &Perception, rng: &mut Rng) -> Vec2 {
        let (here, tick) = (perception.me.position, perception.world.tick);
        let is_knocked_away = perception.resting.distance(here) > 100.0;
        if tick >= self.next_plan || is_knocked_away || here.distance(self.goal) < SQUARE_SIZE / 2.0 {
            self.next_plan = tick + REPLAN_TICKS + rng.below(REPLAN_TICKS);
            self.goal = choose_goal(perception, rng);
            self.plan(perception, is_knocked_away);
        }
        // The furthest of the next few squares that it can walk straight to. In lava none is dry, and any near one will do.
        let mut ahead = self.path.iter().map(|square| grid::centre(*square)).enumerate().take(4);
        let passed = ahead
            .rfind(|&(_, square)| {
                here.distance(square) < 2.0 * SQUARE_SIZE && perception.floor.safe_margin(here) <= 15.0
                    || is_walkable(perception, here, square)
            })
            .map_or(0, |(index, _)| index);
        self.path.drain(..passed);
        let waypoint =
            self.path.first().filter(|_| self.path.len() > 1).map_or(self.goal, |square| grid::centre(*square));
        (waypoint - if is_knocked_away { perception.resting } else { here }).clamp_length_max(SQUARE_SIZE / 2.0)
            / (SQUARE_SIZE / 2.0)
    }

    fn plan(&mut self, perception: &Perception, is_knocked_away: bool) {
        self.path.clear();
        if is_knocked_away || !perception.me.alive || is_walkable(perception, perception.me.position, self.goal) {
            return;
        }
        let (from, to) = (grid::square_of(perception.me.position), grid::square_of(self.goal));
        let move_cost = |square: IVec2| {
            let place = grid::centre(square);
            let is_blocked = perception.floor.hall.as_ref().is_some_and(|hall| hall.walls.contains(square))
                || perception
                    .world
                    .pillars
                    .iter()
                    .any(|pillar| pillar.position.distance(place) < perception.world.pillar_contact_distance());
            let safe_margin = perception.floor.safe_margin(place);
            (!is_blocked || square == to).then_some(if safe_margin <= 10.0 {
                LAVA_MOVE_COST
            } else {
                1 + u32::from(safe_margin < 60.0)
            })
        };
        let reach =
            ((perception.world.arena.size / SQUARE_SIZE) as i32 + 2).max(from.abs().max(to.abs()).max_element());
        self.router.find(reach, from, to, move_cost, &mut self.path);
    }
}

/// How many units of the line are lava or its very edge, roughly.
fn lava_between(perception: &Perception, from: Vec2, to: Vec2) -> f32 {
    let samples = (from.distance(to) / SQUARE_SIZE).ceil().clamped(1.0, 12.0);
    let wet = (1..=samples as u8)
        .filter(|&nth| perception.floor.safe_margin(from.lerp(to, f32::from(nth) / samples)) <= 15.0);
    wet.count() as f32 * from.distance(to) / samples
}

fn is_walkable(perception: &Perception, from: Vec2, to: Vec2) -> bool {
    perception.is_clear(from, to, perception.world.rules.warlock.radius) && lava_between(perception, from, to) == 0.0
}

fn choose_goal(perception: &Perception, rng: &mut Rng) -> Vec2 {
    let (me, floor) = (perception.me, perception.floor);
    if me.alive && floor.safe_margin(perception.resting) < 30.0 {
        return haven(
            perception,
            perception.resting,
            350.0 - floor.safe_margin(perception.resting).at_least(-3000.0),
            0.5,
        );
    }
    if let Some(grave) = rescue(perception) {
        return grave;
    }
    let Some(target) = perception.target else { return me.position };
    if me.has(Status::WindWalking) {
        return if floor.safe_margin(target.position) > 0.0 { target.position } else { me.position };
    }
    let range = if me.is_ready(Slot::Fireball, perception.world.tick + TICKS_PER_SECOND) {
        ATTACK_RANGE
    } else {
        WAITING_RANGE
    };
    let cunning = perception.skill.cunning;
    let merit = |post: Vec2| {
        let (toward, distance) = (target.position - post).normalize_and_length();
        let crowding: f32 =
            perception.enemies().map(|enemy| (350.0 - enemy.position.distance(post)).at_least(0.0)).sum();
        let lava = perception.lava_behind(target.position, toward) - perception.lava_behind(post, -toward);
        let safe_margin = floor.safe_margin(post).at_most(SAFE_FOOTING);
        let cover = if perception.is_clear(post, target.position, 20.0) { 0.0 } else { 120.0 };
        safe_margin * if safe_margin < 60.0 { 3.0 } else { 0.6 + 0.6 * cunning } + 260.0 * cunning * lava
            - 0.5 * (distance - range).abs()
            - 0.5 * crowding
            - 0.1 * post.distance(me.position)
            - cover
    };
    // Chance keeps it moving, so that its walk cannot be led for sure.
    let start = rng.f32() * TAU;
    let lengths = [(); 8].map(|()| 170.0 + 200.0 * rng.f32());
    let strolls = compass(8, start).zip(lengths).map(|(way, length)| me.position + way * length);
    let posts = compass(5, start).map(|way| target.position + way * range);
    let candidates = strolls.chain(posts).chain([me.position + floor_ward(perception)]);
    let mut scored: SmallVec<[(f32, Vec2); 16]> =
        candidates.map(|post| (merit(post) + 50.0 * rng.f32(), post)).collect();
    // Only the best few are worth the question of whether lava lies between.
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    min_by_float(scored.into_iter().take(4), |&(merit, post)| 0.5 * lava_between(perception, me.position, post) - merit)
        .map_or(me.position, |(_, post)| post)
}

/// The grave that it is the nearest friend to, unless a crowd stands on it.
fn rescue(perception: &Perception) -> Option<Vec2> {
    let is_mine = |grave: &Vec2| {
        min_by_float(perception.world.living(), |(_, friend)| friend.position.distance(*grave))
            .is_some_and(|(seat, _)| seat == perception.seat)
    };
    let is_quiet = |grave: &Vec2| {
        perception.enemies().filter(|foe| foe.position.distance(*grave) < 150.0 + foe.radius).count() < 4
    };
    perception.world.mode.graves().map(|grave| grave.at).filter(is_mine).find(is_quiet)
}

/// A short step toward better footing, for when there is too little ground to stroll on.
fn floor_ward(perception: &Perception) -> Vec2 {
    let safe_margin = |offset: Vec2| perception.floor.safe_margin(perception.me.position + offset * 10.0);
    Vec2::new(safe_margin(Vec2::X) - safe_margin(-Vec2::X), safe_margin(Vec2::Y) - safe_margin(-Vec2::Y)) * 3.0
}
