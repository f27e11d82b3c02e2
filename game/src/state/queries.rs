//! Questions about the bodies in a world.

use glam::Vec2;

use super::arena::MAP_EDGE;
use super::body::{Body, BodyId};
use super::floor::Surface;
use super::warlock::{Status, Warlock};
use super::world::World;
use crate::math::angle;

impl World {
    pub(crate) fn warlock_body(&self, seat: usize) -> Body {
        let warlock @ &Warlock { position, walked, slid, knockback, health, damage_taken, .. } = &self.warlocks[seat];
        Body {
            id: BodyId::Warlock(seat),
            position,
            radius: self.rules.warlock.radius,
            walked,
            slid,
            knockback,
            health,
            damage_taken,
            shield: warlock.status_power(Status::Shielded),
            is_hidden: warlock.has(Status::WindWalking),
            is_rooted: warlock.has(Status::Rooted),
            is_locked: warlock.lock.is_some(),
        }
    }

    /// `None` once it is dead.
    pub(crate) fn body(&self, who: BodyId) -> Option<Body> {
        match who {
            BodyId::Warlock(seat) => self.warlocks[seat].alive.then(|| self.warlock_body(seat)),
            BodyId::Foe(id) => self.mode.foe(id)?.body(self.tick),
        }
    }

    pub(crate) fn bodies(&self) -> impl Iterator<Item = Body> + Clone {
        let foes = self.mode.foes().iter().filter_map(|foe| foe.body(self.tick));
        self.warlock_bodies().chain(foes)
    }

    pub(crate) fn warlock_bodies(&self) -> impl Iterator<Item = Body> + Clone {
        self.living().map(|(seat, _)| self.warlock_body(seat))
    }

    pub(crate) fn opposes(&self, seat: usize, who: BodyId) -> bool {
        !matches!(who, BodyId::Warlock(other) if !self.are_enemies(seat, other))
    }

    pub(crate) fn opponents(&self, seat: usize) -> impl Iterator<Item = Body> + Clone {
        self.bodies().filter(move |body| self.opposes(seat, body.id))
    }

    /// Calls `act` for each that lives now.
    pub(crate) fn for_each_body(&mut self, mut act: impl FnMut(&mut Self, Body)) {
        for seat in 0..self.warlocks.len() {
            self.body(BodyId::Warlock(seat)).into_iter().for_each(|body| act(self, body));
        }
        for index in 0..self.mode.foes().len() {
            self.mode.foes()[index].body(self.tick).into_iter().for_each(|body| act(self, body));
        }
    }
}

pub(crate) fn is_in_lava(world: &World, seat: usize) -> bool {
    let warlock = &world.warlocks[seat];
    // At a stage's end its walls burn too.
    let burns = world.arena.is_gone() || world.arena.floor.surface(warlock.position) == Surface::Lava;
    burns && warlock.vertical_speed.is_none()
}

/// The nearest place to `place` that a warlock can be: within the walls and outside every pillar.
pub(crate) fn nearest_free_position(world: &World, place: Vec2) -> Vec2 {
    let inside = |place: Vec2| {
        world
            .arena
            .floor
            .hall
            .as_ref()
            .map_or(place, |hall| hall.nearest_free_position(place, world.rules.warlock.radius))
            .clamp(Vec2::splat(-MAP_EDGE), Vec2::splat(MAP_EDGE))
            .clamp_length_max(world.arena.floor.barrier().unwrap_or(f32::MAX))
    };
    let reach = world.pillar_contact_distance();
    let is_clear = |place: Vec2| world.pillars.iter().all(|pillar| pillar.position.distance(place) >= reach - 0.01);
    let place = inside(place);
    let Some(pillar) = world.pillars.iter().find(|pillar| pillar.position.distance(place) < reach - 0.01) else {
        return place;
    };
    // Straight out will do unless that is into another pillar or a wall.
    let outward = (place - pillar.position).try_normalize().map_or(0.0, angle::of);
    let candidates = (0..96_u8).map(|nth| {
        pillar.position + angle::direction(outward + 2.4 * f32::from(nth)) * reach * (1.0 + f32::from(nth / 12))
    });
    candidates.map(inside).find(|&candidate| is_clear(candidate)).unwrap_or(place)
}
