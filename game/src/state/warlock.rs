//! One warlock, for the length of a round.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::defs::input::{Bearing, Cast, Point};
use crate::defs::item::Perks;
use crate::defs::seats::MAX_SEATS;
use crate::defs::spell::{Slot, Spell};
use crate::math::float::Bounds;

/// Nothing slows a warlock to less than this.
const MIN_SPEED: f32 = 40.0;
/// What Lava Treads add to its speed.
const WARD_SPEED: f32 = 35.0;

/// An effect that a warlock is under for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Status {
    /// The warlock reflects missiles.
    Shielded,
    /// The warlock is fast, and hidden from bots and Homing.
    WindWalking,
    /// The warlock is fast, and faster for each point of damage absorbed.
    Rushing,
    /// Half of each hit on the warlock is taken from a pool.
    Absorbing,
    /// The warlock cannot walk, and is pushed a third as far.
    Rooted,
    /// The warlock walks more slowly.
    Slowed,
    /// The warlock walks faster.
    Hasted,
    /// The warlock's spells fall short.
    Dazed,
    /// Lava hardly burns the warlock.
    Warded,
}

impl Status {
    pub(crate) const COUNT: usize = Self::Warded as usize + 1;
    pub(crate) const CURSES: [Self; 3] = [Self::Rooted, Self::Slowed, Self::Dazed];
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct StatusEffect {
    pub until: u32,
    /// A radius, a speed or a pool of damage, depending on the status.
    pub power: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Order {
    #[default]
    Stand,
    WalkTo(Point),
    Steer(Bearing),
    /// Turning to cast; `faced` once the heading has reached the target.
    Cast {
        cast: Cast,
        faced: bool,
    },
}

/// The time for which a caster must stand still: a cast point or a wind-up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct CastLock {
    pub spell: Spell,
    pub began: u32,
    pub ends: u32,
}

/// The latest cast from one slot. The default is ready, and has never been cast.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u32; 2]", into = "[u32; 2]")]
pub(crate) struct Cooldown {
    /// The tick on which the cast began.
    pub began: u32,
    /// The tick from which the slot can be cast again.
    pub ready_at: u32,
}

impl From<[u32; 2]> for Cooldown {
    fn from([began, ready_at]: [u32; 2]) -> Self {
        Self { began, ready_at }
    }
}

impl From<Cooldown> for [u32; 2] {
    fn from(cooldown: Cooldown) -> Self {
        [cooldown.began, cooldown.ready_at]
    }
}

/// What Time Shift goes back to.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct RewindState {
    pub knockback: Vec2,
    pub health: f32,
    pub damage_taken: f32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Warlock {
    pub alive: bool,
    /// For the dead, the tick from which they drift as a ghost.
    pub ghost_from: Option<u32>,
    pub team: u8,
    pub perks: Perks,

    pub position: Vec2,
    /// The height of its feet.
    pub height: f32,
    /// The direction it walks and casts in.
    pub heading: f32,
    /// The direction its model shows, which lags the heading.
    pub facing: f32,
    /// It turns on the ticks where `tick % TICKS_PER_STEP` is this.
    pub step_phase: u32,
    pub order: Order,
    pub walking: bool,
    /// In units a step.
    pub knockback: Vec2,
    /// The velocity of a movement spell, in units a step.
    pub dash: Option<Vec2>,
    /// Upward, in units a step. It has one only while it is in the air.
    pub vertical_speed: Option<f32>,

    pub lock: Option<CastLock>,
    pub cooldowns: [Cooldown; Slot::ALL.len()],
    pub statuses: [Option<StatusEffect>; Status::COUNT],
    pub rewind: Option<RewindState>,
    pub ward_ready_at: u32,

    pub health: f32,
    pub full_health: f32,
    /// The meter that scales knockback.
    pub damage_taken: f32,
    pub last_attacker: Option<usize>,
    pub damage_by_seat: [f32; MAX_SEATS],

    // The latest move of each clock, so that drawing can spread it over that clock's period.
    pub walked: Vec2,
    pub slid: Vec2,
    pub risen: f32,
    pub turned: f32,
}

impl Warlock {
    /// What stands in for this warlock once its seat has left: dead, at rest, and never a ghost.
    pub(crate) fn absent(&self) -> Self {
        let Self { team, position, height, heading, facing, full_health, .. } = *self;
        Self { team, position, height, heading, facing, full_health, ..Self::default() }
    }

    pub(crate) fn is_ghost(&self, tick: u32) -> bool {
        self.ghost_from.is_some_and(|from| tick >= from)
    }

    pub(crate) fn is_airborne(&self) -> bool {
        self.vertical_speed.is_some()
    }

    pub(crate) fn is_ready(&self, slot: Slot, tick: u32) -> bool {
        tick >= self.cooldowns[slot as usize].ready_at
    }

    pub(crate) fn has(&self, status: Status) -> bool {
        self.statuses[status as usize].is_some()
    }

    /// It is 0 without that status.
    pub(crate) fn status_power(&self, status: Status) -> f32 {
        self.statuses[status as usize].map_or(0.0, |effect| effect.power)
    }

    pub(crate) fn remove_status(&mut self, status: Status) {
        self.statuses[status as usize] = None;
    }

    /// Takes up to `amount` from a status that is a pool, and returns what it took. An empty pool ends the status.
    pub(crate) fn drain_status(&mut self, status: Status, amount: f32) -> f32 {
        let Some(effect) = &mut self.statuses[status as usize] else { return 0.0 };
        let taken = amount.at_most(effect.power);
        effect.power -= taken;
        if effect.power <= 0.0 {
            self.remove_status(status);
        }
        taken
    }

    /// Its walking speed in units a second, given that of a warlock with no items or statuses.
    pub(crate) fn speed(&self, base_speed: f32) -> f32 {
        if self.has(Status::Rooted) {
            return 0.0;
        }
        let boosts: f32 =
            [Status::WindWalking, Status::Rushing, Status::Hasted].map(|status| self.status_power(status)).iter().sum();
        let ward = if self.has(Status::Warded) { WARD_SPEED } else { 0.0 };
        (base_speed + self.perks.speed + boosts + ward - self.status_power(Status::Slowed))
            .at_least(MIN_SPEED.at_most(base_speed))
    }
}
