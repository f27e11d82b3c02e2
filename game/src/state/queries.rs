//! Questions about the bodies in a world, and about where they can be.

use glam::Vec2;

use super::arena::MAP_EDGE;
use super::body::{Body, BodyId};
use super::siege::foe::Foe;
use super::warlock::Warlock;
use super::world::World;
use crate::math::angle::{self, GOLDEN_ANGLE};
use crate::math::clock::TICKS_PER_SECOND;

/// A warlock this far inside a pillar counts as clear of it, so that rounding does not move it again and again.
const PILLAR_TOLERANCE: f32 = 0.01;
/// No spell keeps a round going for longer than this after the last of its floor.
const DOOM_TICKS: u32 = 180 * TICKS_PER_SECOND;

impl World {
    pub(crate) fn warlock_body(&self, seat: usize) -> Body {
        let warlock = &self.warlocks[seat];
        Body {
            id: BodyId::Warlock(seat),
            position: warlock.position,
            radius: self.rules.warlock.radius * warlock.modifiers.size,
            walked: warlock.walked + warlock.carried,
            slid: warlock.slid,
            knockback: warlock.knockback,
            health: warlock.health,
            damage_taken: warlock.damage_taken,
            shield: warlock.modifiers.shield,
            is_hidden: warlock.modifiers.is_hidden,
            is_rooted: warlock.modifiers.is_rooted,
            is_intangible: warlock.modifiers.is_intangible || warlock.is_sheltered(self.tick),
            is_locked: warlock.lock.is_some(),
        }
    }

    /// The dead have no body.
    pub(crate) fn body(&self, id: BodyId) -> Option<Body> {
        match id {
            BodyId::Warlock(seat) => self.warlocks[seat].alive.then(|| self.warlock_body(seat)),
            BodyId::Foe(id) => self.mode.foe(id)?.body(self.tick),
        }
    }

    /// The living warlocks, and then the living foes.
    pub(crate) fn bodies(&self) -> impl Iterator<Item = Body> + Clone {
        let foes = self.mode.foes().iter().filter_map(|foe| foe.body(self.tick));
        self.warlock_bodies().chain(foes)
    }

    pub(crate) fn warlock_bodies(&self) -> impl Iterator<Item = Body> + Clone {
        self.living().map(|(seat, _)| self.warlock_body(seat))
    }

    /// Whether `body` is an enemy of `seat`. Every foe is.
    pub(crate) fn opposes(&self, seat: usize, body: BodyId) -> bool {
        match body {
            BodyId::Warlock(other) => self.are_enemies(seat, other),
            BodyId::Foe(_) => true,
        }
    }

    pub(crate) fn opponents(&self, seat: usize) -> impl Iterator<Item = Body> + Clone {
        self.bodies().filter(move |body| self.opposes(seat, body.id))
    }

    /// How many warlocks and foes there are, living or dead.
    pub(crate) fn body_count(&self) -> usize {
        self.seats() + self.mode.foes().len()
    }

    /// Of all the warlocks and then all the foes, the one at `index`, if it is alive.
    pub(crate) fn nth_body(&self, index: usize) -> Option<Body> {
        match index.checked_sub(self.seats()) {
            None => self.body(BodyId::Warlock(index)),
            Some(foe) => self.mode.foes()[foe].body(self.tick),
        }
    }

    /// Calls `act` for each body that is alive when its turn comes.
    pub(crate) fn for_each_body(&mut self, mut act: impl FnMut(&mut Self, Body)) {
        for index in 0..self.body_count() {
            if let Some(body) = self.nth_body(index) {
                act(self, body);
            }
        }
    }

    /// Whether `body` is a warlock that has just come back, which no enemy's spell touches.
    pub(crate) fn is_sheltered(&self, body: BodyId) -> bool {
        matches!(body, BodyId::Warlock(seat) if self.warlocks[seat].is_sheltered(self.tick))
    }

    /// Whether a foe lives that keeps all harm from `foe`.
    pub(crate) fn is_warded(&self, foe: &Foe) -> bool {
        let is_warder = |kind, other: &Foe| other.kind == kind && other.id != foe.id && other.is_alive();
        let warder = self.rules.siege.kinds[foe.kind].warded_by;
        warder.is_some_and(|warder| self.mode.foes().iter().any(|other| is_warder(warder.index, other)))
    }

    /// Whether the floor has been gone for so long that nothing may save a warlock any more.
    pub(crate) fn is_doomed(&self) -> bool {
        self.arena.gone_since.is_some_and(|since| self.tick - since >= DOOM_TICKS)
    }

    pub(crate) fn is_in_lava(&self, seat: usize) -> bool {
        let warlock = &self.warlocks[seat];
        // At a stage's end its walls burn too.
        !warlock.is_airborne() && (self.arena.is_gone() || warlock.modifiers.hover == 0.0 && self.is_over_lava(seat))
    }

    pub(crate) fn is_over_lava(&self, seat: usize) -> bool {
        let warlock = &self.warlocks[seat];
        warlock.modifiers.is_sinking || self.arena.floor.is_lava(warlock.position)
    }

    /// Where `warlock` ends a move to `wanted`. One in a jump goes over pillars.
    pub(crate) fn end_of_move(&self, warlock: &Warlock, wanted: Vec2) -> Vec2 {
        let is_jumping = warlock.modifiers.is_intangible && warlock.is_airborne() && warlock.dash.is_some();
        if is_jumping { self.within_bounds(wanted) } else { self.nearest_free_position(wanted) }
    }

    /// The nearest position at which a warlock can be: within the walls and outside every pillar.
    pub(crate) fn nearest_free_position(&self, wanted: Vec2) -> Vec2 {
        const RINGS: u8 = 8;
        const TRIES_PER_RING: u8 = 12;
        let pillar_at = |position: Vec2| {
            self.pillars
                .iter()
                .find(|pillar| pillar.position.distance(position) < self.contact_distance(pillar) - PILLAR_TOLERANCE)
        };
        let position = self.within_bounds(wanted);
        let Some(pillar) = pillar_at(position) else { return position };

        // Straight out will do unless that is into another pillar or a wall.
        let outward = (position - pillar.position).try_normalize().map_or(0.0, angle::of);
        let mut candidates = (0..RINGS * TRIES_PER_RING).map(|nth| {
            let direction = angle::direction(outward + GOLDEN_ANGLE * f32::from(nth));
            let ring = 1.0 + f32::from(nth / TRIES_PER_RING);
            self.within_bounds(pillar.position + direction * self.contact_distance(pillar) * ring)
        });
        candidates.find(|&candidate| pillar_at(candidate).is_none()).unwrap_or(position)
    }

    pub(crate) fn within_bounds(&self, mut position: Vec2) -> Vec2 {
        let floor = &self.arena.floor;
        if let Some(hall) = &floor.hall {
            position = hall.nearest_free_position(position, self.rules.warlock.radius);
        }
        position = position.clamp(Vec2::splat(-MAP_EDGE), Vec2::splat(MAP_EDGE));
        position.clamp_length_max(floor.barrier().unwrap_or(f32::MAX))
    }
}
