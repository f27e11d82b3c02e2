//! What can be seen of a siege.

use serde::{Deserialize, Serialize};

use crate::defs::ids::BreedId;
use crate::defs::seats::MAX_SIEGE_SEATS;
use crate::math::grid::{SQUARE_SIZE, Squares};
use crate::state::siege::Grave;
use crate::state::siege::foe::Foe;
use crate::state::siege::leg::Leg;
use crate::state::world::World;
use crate::systems::siege::difficulty;

/// Where a siege stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SiegeState {
    /// The squares that some living warlock sees now.
    pub visible: Squares,
    /// The squares that any warlock has seen in this hall.
    pub explored: Squares,
    /// Each seat's grave, while its warlock is dead.
    pub graves: [Option<Grave>; MAX_SIEGE_SEATS],
    /// How many foes of this wave live or are still to come.
    pub foes_left: u32,
    /// How many foes are in the hall and alive.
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
    /// A number that is unique within the match.
    pub id: u32,
    /// The index of its kind, for [`Rules::foe`](crate::Rules::foe).
    pub kind: usize,
    /// What it looks like.
    pub breed: BreedId,
    /// Its radius. A minion's is under half a square, and a boss's over one.
    pub radius: f32,
    /// Its latest move.
    pub leg: Leg,
    /// The way that it faces, in radians anticlockwise from east.
    pub heading: f32,
    /// The share of its health that is left, which is 0 when it is dead.
    pub health: f32,
    /// The meter that scales knockback. Each point makes the next hit push 1% of the base further.
    pub damage_taken: f32,
    /// The phase of a boss's fight, counted from 0.
    pub phase: u8,
    /// The ticks at which the attack that it is making began and lands.
    pub attacking: Option<[u32; 2]>,
    /// Whether that attack is conjured at a distance, and not struck by the foe's own body.
    pub conjuring: bool,
    /// Whether knockback is carrying it.
    pub sliding: bool,
    /// Whether it cannot walk.
    pub rooted: bool,
    /// Whether other foes keep all harm from it.
    pub warded: bool,
}

impl FoeState {
    pub(super) fn of(world: &World, foe: &Foe) -> Self {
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
            conjuring: foe.wind_up.is_some_and(|wind_up| world.rules.siege.attacks[wind_up.attack].is_conjured()),
            sliding: foe.is_sliding(),
            rooted: world.tick < foe.rooted_until,
            warded: world.is_warded(foe),
        }
    }

    /// Whether it is a boss, which covers more than one square.
    pub fn is_boss(&self) -> bool {
        self.radius > SQUARE_SIZE
    }
}
