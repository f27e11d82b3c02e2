//! One warlock, for the length of a round.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::contest::Might;
use super::death::DeathCause;
use super::fixture::Surface;
use crate::defs::ids::{SpellId, StatusId};
use crate::defs::input::{Aim, Bearing, Cast, Point};
use crate::defs::kinds::PickupKind;
use crate::defs::perks::Perks;
use crate::defs::rules::statuses::{MIN_LAVA, Modifiers};
use crate::defs::seats::MAX_SEATS;
use crate::defs::spell::{Known, Slot};
use crate::math::float::Bounds;

/// Nothing slows a warlock to less than this.
const MIN_SPEED: f32 = 40.0;
/// Nothing speeds it up to more.
const MAX_SPEED: f32 = 1e6;
/// The most statuses that a warlock is under at once.
pub(crate) const MAX_STATUSES: usize = 12;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct StatusEffect {
    pub status: StatusId,
    pub until: u32,
    /// A radius, a speed or a pool of damage, as the status's table says.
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
    pub spell: SpellId,
    /// With `reach`, where a wind-up's spell is to land.
    pub aim: Aim,
    pub reach: u8,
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

/// What a rewind goes back to.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct RewindState {
    pub knockback: Vec2,
    pub health: f32,
    pub damage_taken: f32,
}

/// What is remembered of a warlock's time in the lava.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Wading {
    /// How it came to be there, while it is.
    pub cause: Option<DeathCause>,
    /// Where it last stood dry.
    pub dry_at: Vec2,
    /// Whether a narrow escape has been called out in this life.
    pub has_escaped: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Warlock {
    pub alive: bool,
    /// For the dead, the tick from which they drift as a ghost.
    pub ghost_from: Option<u32>,
    pub team: u8,
    pub perks: Perks,
    pub might: Might,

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
    pub surface: Option<Surface>,
    /// The tick from which a portal takes it again.
    pub warps_from: u32,

    pub lock: Option<CastLock>,
    pub cooldowns: [Cooldown; Slot::ALL.len()],
    /// For each slot whose spell saves up casts, the tick at which it has them all again.
    pub recharged_at: [u32; Slot::ALL.len()],
    /// The knockback that it has been spared while it was pinned.
    pub stored: Vec2,
    /// They are sorted by id.
    pub statuses: SmallVec<[StatusEffect; MAX_STATUSES]>,
    /// For each kind of pickup, the tick until which its gift lasts, or 0.
    pub boons: [u32; PickupKind::COUNT],
    /// A spell that takes the place of its own in that slot.
    pub borrowed: Option<(Slot, Known)>,
    /// What its might, its boons and its statuses add up to.
    pub modifiers: Modifiers,
    pub rewind: Option<RewindState>,
    pub ward_ready_at: u32,

    pub health: f32,
    pub full_health: f32,
    /// The meter that scales knockback.
    pub damage_taken: f32,
    pub last_attacker: Option<usize>,
    /// The tick of that attacker's touch.
    pub attacked_at: u32,
    pub damage_by_seat: [f32; MAX_SEATS],
    /// Until this tick, no hit touches one who has just come back.
    pub sheltered_until: u32,
    pub wading: Wading,

    // The latest move of each clock, so that drawing can spread it over that clock's period.
    pub walked: Vec2,
    pub carried: Vec2,
    pub slid: Vec2,
    pub risen: f32,
    pub turned: f32,
}

impl Warlock {
    /// What stands in for this warlock once its seat has left: dead, at rest, and never a ghost.
    pub(crate) fn absent(&self) -> Self {
        let Self { team, position, height, heading, facing, full_health, damage_by_seat, .. } = *self;
        Self { team, position, height, heading, facing, full_health, damage_by_seat, ..Self::default() }
    }

    pub(crate) fn is_ghost(&self, tick: u32) -> bool {
        self.ghost_from.is_some_and(|from| tick >= from)
    }

    pub(crate) fn is_sheltered(&self, tick: u32) -> bool {
        tick < self.sheltered_until
    }

    /// Ends the cooldown of the spell in `slot`, and gives it all its charges.
    pub(crate) fn refresh(&mut self, slot: Slot) {
        (self.cooldowns[slot as usize], self.recharged_at[slot as usize]) = Default::default();
    }

    pub(crate) fn is_airborne(&self) -> bool {
        self.vertical_speed.is_some()
    }

    pub(crate) fn is_ready(&self, slot: Slot, tick: u32) -> bool {
        tick >= self.cooldowns[slot as usize].ready_at
    }

    pub(crate) fn has_boon(&self, kind: PickupKind) -> bool {
        self.boons[kind as usize] > 0
    }

    /// Its modifiers before any status.
    pub(crate) fn own_modifiers(&self) -> Modifiers {
        const HASTE: f32 = 1.5;
        const GIANT: Might = Might { health: 1.0, damage: 1.4, knockback: 0.5, size: 1.5 };
        let Might { damage, knockback, size, .. } = self.might;
        let giant = if self.has_boon(PickupKind::Giant) { GIANT } else { Might::default() };
        Modifiers {
            damage_dealt: damage * giant.damage,
            knockback: knockback * giant.knockback,
            size: size.at_least(giant.size),
            pace: if self.has_boon(PickupKind::Haste) { HASTE } else { 1.0 },
            lava: if self.has_boon(PickupKind::LavaBoots) { MIN_LAVA } else { 1.0 },
            ..Modifiers::default()
        }
    }

    /// The share of its slide that a step on the ground leaves, unless that is the rules' usual.
    pub(crate) fn friction(&self) -> Option<f32> {
        self.modifiers.friction.or(self.surface.map(Surface::friction))
    }

    pub(crate) fn power_of(&self, status: StatusId) -> Option<f32> {
        self.statuses.iter().find(|effect| effect.status == status).map(|effect| effect.power)
    }

    pub(crate) fn can_ward(&self, tick: u32) -> bool {
        self.perks.ward > 0.0 && tick >= self.ward_ready_at
    }

    /// A scale above 1 may be applied again and again, so the result is bounded.
    pub(crate) fn scale_knockback(&mut self, scale: f32) {
        self.knockback = (self.knockback * scale).clamp_length_max(MAX_SPEED);
    }

    /// Its walking speed in units a second, given that of a warlock with no items or statuses.
    pub(crate) fn speed(&self, base_speed: f32) -> f32 {
        let Modifiers { is_rooted, speed_gained, flat_speed, speed_lost, pace, .. } = self.modifiers;
        if is_rooted {
            return 0.0;
        }
        ((base_speed + self.perks.speed + speed_gained + flat_speed - speed_lost) * pace)
            .clamped(MIN_SPEED.at_most(base_speed), MAX_SPEED)
    }
}
