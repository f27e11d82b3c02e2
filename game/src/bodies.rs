//! Whatever a spell can strike: a warlock, or one of a siege's foes.

use glam::Vec2;
use serde::Serialize;

use crate::warlock::Warlock;
use crate::{Status, World};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Who {
    /// By its seat.
    Warlock(usize),
    /// By its id.
    Foe(u32),
}

/// What spells and bots need to know of one that lives. Its fields are as a [`Warlock`]'s.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    pub who: Who,
    pub position: Vec2,
    pub radius: f32,
    pub walked: Vec2,
    pub slid: Vec2,
    pub knockback: Vec2,
    pub health: f32,
    pub damage_taken: f32,
    /// The radius of its shield, or 0.
    pub shield: f32,
    pub is_hidden: bool,
    pub is_rooted: bool,
    /// It stands for a cast or an attack.
    pub is_locked: bool,
}

impl World {
    pub(crate) fn warlock_body(&self, seat: usize) -> Body {
        let warlock @ &Warlock { position, walked, slid, knockback, health, damage_taken, .. } = &self.warlocks[seat];
        Body {
            who: Who::Warlock(seat),
            position,
            radius: self.rules.warlock.radius,
            walked,
            slid,
            knockback,
            health,
            damage_taken,
            shield: warlock.power(Status::Shielded),
            is_hidden: warlock.has(Status::WindWalking),
            is_rooted: warlock.has(Status::Rooted),
            is_locked: warlock.lock.is_some(),
        }
    }

    /// `None` once it is dead.
    pub(crate) fn body(&self, who: Who) -> Option<Body> {
        match who {
            Who::Warlock(seat) => self.warlocks[seat].alive.then(|| self.warlock_body(seat)),
            Who::Foe(id) => self.siege.foes[self.siege.find(id)?].body(self.tick),
        }
    }

    pub(crate) fn bodies(&self) -> impl Iterator<Item = Body> + Clone {
        let foes = self.siege.foes.iter().filter_map(|foe| foe.body(self.tick));
        self.living().map(|(seat, _)| self.warlock_body(seat)).chain(foes)
    }

    pub(crate) fn opposes(&self, seat: usize, who: Who) -> bool {
        !matches!(who, Who::Warlock(other) if !self.are_enemies(seat, other))
    }

    pub(crate) fn opponents(&self, seat: usize) -> impl Iterator<Item = Body> + Clone {
        self.bodies().filter(move |body| self.opposes(seat, body.who))
    }

    /// Calls `act` for each that lives now.
    pub(crate) fn for_each_body(&mut self, mut act: impl FnMut(&mut Self, Body)) {
        for seat in 0..self.warlocks.len() {
            self.body(Who::Warlock(seat)).into_iter().for_each(|body| act(self, body));
        }
        for index in 0..self.siege.foes.len() {
            self.siege.foes[index].body(self.tick).into_iter().for_each(|body| act(self, body));
        }
    }
}
