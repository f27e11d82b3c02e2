//! A siege: one side of warlocks against waves of foes, who keep to a grid.

mod attacks;
mod board;
mod bowling;
mod foe;
mod hazards;
mod marching;
mod revival;
#[cfg(test)]
mod tests;
pub(crate) mod waves;

use board::Board;
pub(crate) use foe::{Foe, hit, transplant};
pub use foe::{FoeState, Leg};
use glam::{IVec2, Vec2};
pub use hazards::Hazard;
pub use revival::Grave;
use serde::{Deserialize, Serialize};

use crate::grid::{self, CostField, Fog, HALF, Router, Squares};
use crate::{Phase, World};

pub(crate) const SEATS: usize = 4;

/// It is empty in any other match.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Siege {
    /// In the order of their ids. The dead stay for as long as they slide.
    pub foes: Vec<Foe>,
    pub hazards: Vec<Hazard>,
    /// By seat.
    pub graves: [Option<Grave>; SEATS],
    ids_given: u32,
    muster: waves::Muster,
    // The rest follows from the world, and is kept to save work.
    #[serde(skip)]
    board: Board,
    /// Toward each seat.
    #[serde(skip)]
    fields: [CostField; SEATS],
    #[serde(skip)]
    router: (Router, Vec<IVec2>),
    #[serde(skip)]
    fog: Fog,
}

/// Where a siege stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SiegeState {
    /// What some living warlock sees now.
    pub visible: Squares,
    /// What any has seen in this hall.
    pub explored: Squares,
    /// By seat.
    pub graves: [Option<Grave>; SEATS],
    /// The foes of this wave that live or are still to come.
    pub foes_left: u32,
    /// Those of them that have come.
    pub foes_alive: u32,
    /// The tick from which the whole floor burns, if the wave is not over by then.
    pub deadline: u32,
}

fn in_fog(square: IVec2) -> [usize; 2] {
    (square + HALF).max(IVec2::ZERO).to_array().map(|axis| axis as usize)
}

impl Siege {
    pub(crate) fn find(&self, id: u32) -> Option<usize> {
        self.foes.binary_search_by_key(&id, |foe| foe.id).ok()
    }

    fn next_id(&mut self) -> u32 {
        self.ids_given += 1;
        self.ids_given
    }

    pub(crate) fn sees(&self, place: Vec2) -> bool {
        let square = grid::square_of(place);
        grid::index(square).is_some() && self.fog.row(in_fog(square))[0] & 1 == 1
    }

    fn foes_left(&self) -> usize {
        self.foes.iter().filter(|foe| foe.is_alive()).count() + self.muster.waiting.len()
    }
}

impl SiegeState {
    pub(crate) fn of(world: &World) -> Option<Self> {
        let siege = world.arena.floor.hall.as_ref().map(|_| &world.siege)?;
        let [visible, explored] = [0, 1].map(|plane| Squares(std::array::from_fn(|y| siege.fog.row([0, y])[plane])));
        Some(Self {
            visible,
            explored,
            graves: siege.graves,
            foes_left: siege.foes_left() as u32,
            foes_alive: (siege.foes_left() - siege.muster.waiting.len()) as u32,
            deadline: waves::deadline(world),
        })
    }
}

/// With the warlocks' slides, and before missiles fly.
pub(crate) fn step(world: &mut World) {
    bowling::slide(world);
    hazards::advance(world);
}

/// One tick of the grid.
pub(crate) fn pulse(world: &mut World) {
    survey(world);
    if world.phase == Phase::Fighting && world.rules.is_siege() {
        waves::muster(world);
        foe::burn(world);
        attacks::land(world);
        marching::march(world);
        revival::tend(world);
    }
}

/// Brings the board and the fog up to date with the pillars and the warlocks.
fn survey(world: &mut World) {
    let (Some(hall), siege) = (&world.arena.floor.hall, &mut world.siege) else { return };
    if siege.board.lay(hall, &world.pillars) {
        siege.fields.iter_mut().for_each(CostField::forget);
        siege.fog.block(siege.board.blocked.iter().map(in_fog));
    }
    // A side that has fallen sees on from where it lies.
    let is_wiped_out = world.warlocks.iter().all(|warlock| !warlock.alive);
    let viewers = world
        .warlocks
        .iter()
        .enumerate()
        .filter(|(seat, warlock)| warlock.alive || is_wiped_out && !world.departed.contains(*seat));
    siege.fog.update(viewers.map(|(_, warlock)| in_fog(grid::square_of(warlock.position))));
}
