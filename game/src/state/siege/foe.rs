//! One minion or boss.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::leg::Leg;
use crate::defs::rules::statuses::StatusRules;
use crate::math::clock::TICKS_PER_STEP;
use crate::math::grid::SQUARE_SIZE;
use crate::state::body::{Body, BodyId};

/// No foe spawns while there are this many.
pub(crate) const MAX_FOES: usize = 280;
/// A minion's radius, in squares.
const MINION_RADIUS: f32 = 0.42;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Foe {
    pub id: u32,
    /// The index of its kind in the rules.
    pub kind: usize,
    /// The middle of the squares that it occupies. A step takes the new ones at once.
    pub square: IVec2,
    /// How many squares it reaches to each side. Only a boss has any.
    pub footprint: i32,
    pub position: Vec2,
    pub leg: Leg,
    pub heading: f32,
    pub weight: f32,
    /// The velocity of its slide, in units a step.
    pub knockback: Vec2,
    pub health: f32,
    pub full_health: f32,
    /// The meter that scales knockback.
    pub damage_taken: f32,
    /// Which of its kind's lists of attacks it uses.
    pub phase: u8,
    pub last_attacker: Option<usize>,
    pub rests_until: u32,
    pub rooted_until: u32,
    pub slowed_until: u32,
    pub festers_until: u32,
    /// The damage that a status deals it in a second, until `festers_until`.
    pub fester: f32,
    /// The tick from which it may attack again.
    pub next_attack: u32,
    /// Where it is in its list of attacks, which it goes round.
    pub attack_cursor: u32,
    pub wind_up: Option<WindUp>,
    /// Whether it stays put because it can shoot from where it is.
    pub holds_position: bool,
}

/// An attack that has begun and not yet landed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct WindUp {
    /// Its index in the rules.
    pub attack: usize,
    /// The seat that it is aimed at.
    pub target: usize,
    /// Where that seat's warlock stood as it began.
    pub aimed_at: Vec2,
    pub began: u32,
    pub lands_at: u32,
}

impl Foe {
    /// The `next_attack` of a foe whose bomb has gone off, so that its death does not light another.
    pub(crate) const NEVER: u32 = u32::MAX;

    pub(crate) fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    pub(crate) fn is_boss(&self) -> bool {
        self.footprint > 0
    }

    pub(crate) fn is_sliding(&self) -> bool {
        self.knockback != Vec2::ZERO
    }

    pub(crate) fn radius(&self) -> f32 {
        (self.footprint as f32 + MINION_RADIUS) * SQUARE_SIZE
    }

    /// The foe as a body that can be hit, or `None` if it is dead.
    pub(crate) fn body(&self, tick: u32) -> Option<Body> {
        let pace = self.leg.pace(tick);
        self.is_alive().then(|| Body {
            id: BodyId::Foe(self.id),
            position: self.position,
            radius: self.radius(),
            walked: if self.is_sliding() { Vec2::ZERO } else { pace },
            slid: if self.is_sliding() { pace * TICKS_PER_STEP as f32 } else { Vec2::ZERO },
            knockback: self.knockback,
            health: self.health,
            damage_taken: self.damage_taken,
            shield: 0.0,
            is_hidden: false,
            is_intangible: false,
            is_rooted: tick < self.rooted_until,
            is_locked: self.wind_up.is_some(),
        })
    }

    /// Adds to its knockback. `impulse` is the velocity that a warlock would gain.
    pub(crate) fn add_impulse(&mut self, impulse: Vec2) {
        self.knockback += impulse / self.weight;
    }

    /// Foes can only be rooted, slowed and hurt, and a root only slows a boss.
    pub(crate) fn take_status(&mut self, status: &StatusRules, until: u32, power: f32) {
        if status.roots && !self.is_boss() {
            self.rooted_until = status.end(until, self.rooted_until);
        } else if status.roots || status.slows() {
            self.slowed_until = status.end(until, self.slowed_until);
        }
        if status.damage_per_power > 0.0 {
            self.festers_until = status.end(until, self.festers_until);
            self.fester = status.damage_per_power * power;
        }
    }
}
