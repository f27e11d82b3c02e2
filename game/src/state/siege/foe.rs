//! One minion or boss.

use glam::{IVec2, Vec2};
use serde::Serialize;

use super::leg::Leg;
use crate::math::clock::TICKS_PER_STEP;
use crate::math::grid::SQUARE_SIZE;
use crate::state::body::{Body, BodyId};
use crate::state::warlock::Status;

/// While there are this many, no more come.
pub(crate) const MAX_FOES: usize = 280;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Foe {
    pub id: u32,
    /// Its place in the rules' list.
    pub kind: usize,
    /// The middle of the footprint that it holds. A step takes the new one at once.
    pub square: IVec2,
    /// How many squares its footprint reaches to each side. Only a boss has any.
    pub footprint: i32,
    pub position: Vec2,
    pub leg: Leg,
    pub heading: f32,
    pub weight: f32,
    /// Units a step.
    pub knockback: Vec2,
    pub health: f32,
    pub full_health: f32,
    pub damage_taken: f32,
    pub phase: u8,
    pub last_attacker: Option<usize>,
    /// Ticks, like the next three.
    pub rests_until: u32,
    pub rooted_until: u32,
    pub slowed_until: u32,
    pub next_attack: u32,
    pub attacks_made: u32,
    pub wind_up: Option<WindUp>,
    /// It could go nearer, and has no need to.
    pub holds_position: bool,
}

impl Foe {
    pub(crate) fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    pub(crate) fn radius(&self) -> f32 {
        (self.footprint as f32 + 0.42) * SQUARE_SIZE
    }

    pub(crate) fn body(&self, tick: u32) -> Option<Body> {
        let (pace, is_sliding) = (self.leg.pace(tick), self.knockback != Vec2::ZERO);
        self.is_alive().then(|| Body {
            id: BodyId::Foe(self.id),
            position: self.position,
            radius: self.radius(),
            walked: if is_sliding { Vec2::ZERO } else { pace },
            slid: if is_sliding { pace * TICKS_PER_STEP as f32 } else { Vec2::ZERO },
            knockback: self.knockback,
            health: self.health,
            damage_taken: self.damage_taken,
            shield: 0.0,
            is_hidden: false,
            is_rooted: tick < self.rooted_until,
            is_locked: self.wind_up.is_some(),
        })
    }

    /// `velocity` is what a warlock would gain.
    pub(crate) fn shove(&mut self, velocity: Vec2) {
        self.knockback += velocity / self.weight;
    }

    /// Nothing holds a boss.
    pub(crate) fn curse(&mut self, status: Status, until: u32) {
        match status {
            Status::Rooted if self.footprint == 0 => self.rooted_until = until,
            Status::Rooted | Status::Slowed => self.slowed_until = until,
            _ => {}
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct WindUp {
    pub attack: usize,
    pub target: usize,
    /// When it began, and when it lands.
    pub ticks: [u32; 2],
}
