//! What can be seen of a warlock.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::defs::ids::{SpellId, StatusId, StatusSet};
use crate::defs::kinds::PickupKind;
use crate::defs::rules::Rules;
use crate::defs::spell::{Known, Slot};
use crate::math::clock::TICKS_PER_STEP;
use crate::state::warlock::{Cooldown, Order};
use crate::state::world::World;

/// What can be seen of a warlock. Angles are radians anticlockwise from east.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WarlockState {
    /// The position of its feet.
    pub position: Vec3,
    /// How far it walked during this tick.
    pub walked: Vec2,
    /// How far knockback and spells moved it on the latest step.
    pub slid: Vec3,
    /// The direction it walks and casts in.
    pub heading: f32,
    /// The direction its model shows.
    pub facing: f32,
    /// How far `facing` turned on its latest step of its own.
    pub turned: f32,
    /// Its health, which is zero when it is dead.
    pub health: f32,
    /// Its health when unhurt.
    pub full_health: f32,
    /// The meter that scales knockback. Each point makes the next hit push 1% of the base further.
    pub damage_taken: f32,
    /// Whether it is alive. A newcomer who waits for the next round is not, nor is a seat that has left.
    pub alive: bool,
    /// Whether it is dead, and drifts as a ghost.
    pub ghost: bool,
    /// Whether it has somewhere to go, even while it stops to turn.
    pub travelling: bool,
    /// Whether it stands in lava.
    pub in_lava: bool,
    /// Whether it is on a surface that it cannot stand on.
    pub on_prop: bool,
    /// Whether it has been thrown into the air.
    pub airborne: bool,
    /// Whether a spell is carrying it.
    pub dashing: bool,
    /// Seats with the same team are allies.
    pub team: u8,
    /// It turns on the ticks where `tick % TICKS_PER_STEP` is this.
    pub(crate) step_phase: u32,
    /// The spell whose cast point or wind-up it is locked in.
    pub casting: Option<SpellId>,
    pub(crate) statuses: StatusSet,
    /// The radius of its shield, or 0.
    pub shield: f32,
    pub(crate) cooldowns: [Cooldown; Slot::ALL.len()],
    /// How far the ground or the wind moved it during this tick.
    pub carried: Vec2,
    /// The share by which it is larger than other warlocks.
    pub growth: f32,
    /// Whether it has just come back, so that no hit touches it.
    pub sheltered: bool,
    pub(crate) boons: [u32; PickupKind::COUNT],
    pub(crate) borrowed: Option<(Slot, Known)>,
}

impl WarlockState {
    pub(super) fn of(world: &World, seat: usize) -> Self {
        let warlock = &world.warlocks[seat];
        Self {
            position: warlock.position.extend(warlock.height),
            walked: warlock.walked.map(super::quantise),
            slid: warlock.slid.map(super::quantise).extend(warlock.risen),
            heading: warlock.heading,
            facing: warlock.facing,
            turned: super::quantise(warlock.turned),
            health: warlock.health,
            full_health: warlock.full_health,
            damage_taken: warlock.damage_taken,
            alive: warlock.alive,
            ghost: warlock.is_ghost(world.tick),
            travelling: matches!(warlock.order, Order::WalkTo(_) | Order::Steer(_)),
            in_lava: world.is_in_lava(seat),
            on_prop: world.arena.floor.is_on_wall(warlock.position),
            airborne: warlock.is_airborne(),
            dashing: warlock.dash.is_some(),
            team: warlock.team,
            step_phase: warlock.step_phase,
            casting: warlock.lock.map(|lock| lock.spell),
            statuses: warlock.statuses.iter().map(|effect| effect.status).collect(),
            shield: warlock.modifiers.shield,
            cooldowns: warlock.cooldowns,
            carried: warlock.carried.map(super::quantise),
            growth: warlock.modifiers.size - 1.0,
            sheltered: warlock.is_sheltered(world.tick),
            boons: warlock.boons,
            borrowed: warlock.borrowed,
        }
    }

    /// The gifts of pickups that it has, each with the tick on which that ends.
    pub fn boons(&self) -> impl Iterator<Item = (PickupKind, u32)> + Clone + use<> {
        PickupKind::ALL.iter().copied().zip(self.boons).filter(|&(_, until)| until > 0)
    }

    /// The slot that holds a borrowed spell.
    pub fn borrowed_slot(&self) -> Option<Slot> {
        self.borrowed.map(|(slot, _)| slot)
    }

    /// Whether it is under `status`.
    pub fn has(&self, status: StatusId) -> bool {
        self.statuses.contains(status)
    }

    /// The statuses that it is under, in the order of their ids.
    pub fn statuses(&self) -> impl Iterator<Item = StatusId> + Clone + use<> {
        self.statuses.iter()
    }

    /// Whether a status hides it from its enemies.
    pub fn is_hidden(&self, rules: &Rules) -> bool {
        self.statuses().any(|status| rules.has(status) && rules.status(status).hides)
    }

    /// The ticks from `tick` until it can cast from `slot`.
    pub fn cooldown(&self, slot: Slot, tick: u32) -> u32 {
        self.cooldowns[slot as usize].ready_at.saturating_sub(tick)
    }

    /// The ticks for which `slot` has been ready at `tick`, unless it is cooling down or has never been cast.
    pub fn ready_for(&self, slot: Slot, tick: u32) -> Option<u32> {
        tick.checked_sub(self.cooldowns[slot as usize].ready_at).filter(|_| self.full_cooldown(slot) > 0)
    }

    /// The ticks from its latest cast from `slot` until the slot is ready again.
    pub fn full_cooldown(&self, slot: Slot) -> u32 {
        let Cooldown { began, ready_at } = self.cooldowns[slot as usize];
        ready_at.saturating_sub(began)
    }

    /// The ticks from its latest turn to `tick`.
    pub fn turn_age(&self, tick: u32) -> u32 {
        (tick % TICKS_PER_STEP + TICKS_PER_STEP - self.step_phase % TICKS_PER_STEP) % TICKS_PER_STEP
    }
}
