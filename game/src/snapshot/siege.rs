//! What can be seen of a siege.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::defs::rules::siege::{Breed, Pattern};
use crate::defs::seats::MAX_SIEGE_SEATS;
use crate::math::grid::{SQUARE_SIZE, Squares};
use crate::state::siege::Grave;
use crate::state::siege::foe::{Foe, WindUp};
use crate::state::siege::leg::Leg;
use crate::state::world::World;
use crate::systems::siege::difficulty;

/// Where a siege stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SiegeState {
    /// What some living warlock sees now.
    pub visible: Squares,
    /// What any has seen in this hall.
    pub explored: Squares,
    /// By seat.
    pub graves: [Option<Grave>; MAX_SIEGE_SEATS],
    /// The foes of this wave that live or are still to come.
    pub foes_left: u32,
    /// Those of them that have come.
    pub foes_alive: u32,
    /// The tick from which the whole floor burns, if the wave is not over by then.
    pub deadline: u32,
}

impl SiegeState {
    pub(super) fn of(world: &World) -> Option<Self> {
        let siege = world.mode.as_siege()?;
        Some(Self {
            visible: siege.visible,
            explored: siege.explored,
            graves: siege.graves,
            foes_left: siege.foes_left() as u32,
            foes_alive: siege.foes_alive() as u32,
            deadline: difficulty::deadline(world),
        })
    }
}

/// What can be seen of a foe.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FoeState {
    /// Unique within the match.
    pub id: u32,
    /// For [`Rules::foe`](crate::Rules::foe).
    pub kind: usize,
    /// What it looks like.
    pub breed: Breed,
    /// A minion's is under half a square, and a boss's over one.
    pub radius: f32,
    /// Its latest move.
    pub leg: Leg,
    /// In radians anticlockwise from east.
    pub heading: f32,
    /// From 1 down to 0, for the dead.
    pub health: f32,
    /// Each point makes the next hit push 1% of the base further.
    pub damage_taken: f32,
    /// Counted from 0.
    pub phase: u8,
    /// The ticks at which the attack that it is making began and lands.
    pub attacking: Option<[u32; 2]>,
    /// Whether that attack falls at a distance, and is no blow of its own.
    pub conjuring: bool,
    /// Whether knockback is carrying it.
    pub sliding: bool,
    /// Whether it cannot walk.
    pub rooted: bool,
}

impl FoeState {
    pub(crate) fn of(world: &World, foe: &Foe) -> Self {
        Self {
            id: foe.id,
            kind: foe.kind,
            breed: world.rules.siege.kinds[foe.kind].breed,
            radius: foe.radius(),
            leg: foe.leg,
            heading: foe.heading,
            health: foe.health / foe.full_health,
            damage_taken: foe.damage_taken,
            phase: foe.phase,
            attacking: foe.wind_up.map(|wind_up| [wind_up.began, wind_up.lands_at]),
            conjuring: foe.wind_up.is_some_and(|wind_up| wind_up.is_conjured(world)),
            sliding: foe.knockback != Vec2::ZERO,
            rooted: world.tick < foe.rooted_until,
        }
    }

    /// Whether it has more than one square.
    pub fn is_boss(&self) -> bool {
        self.radius > SQUARE_SIZE
    }
}

impl WindUp {
    pub(super) fn is_conjured(self, world: &World) -> bool {
        matches!(world.rules.siege.attacks[self.attack].pattern, Pattern::Bomb | Pattern::Ring | Pattern::Rain)
    }
}
