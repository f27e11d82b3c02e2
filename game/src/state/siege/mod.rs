//! The state that only a siege has.

pub(crate) mod board;
pub(crate) mod foe;
pub(crate) mod hazard;
pub(crate) mod leg;

use board::Board;
use foe::Foe;
use glam::{IVec2, Vec2};
use hazard::{Hazard, MAX_HAZARDS};
use serde::{Deserialize, Serialize};

use super::cloning;
use crate::defs::seats::MAX_SIEGE_SEATS;
use crate::math::grid::Squares;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Siege {
    /// The foes, sorted by id. The dead stay for as long as they slide.
    pub foes: Vec<Foe>,
    /// The bolts and marks, sorted by id.
    pub hazards: Vec<Hazard>,
    /// Each seat's grave, while its warlock is dead.
    pub graves: [Option<Grave>; MAX_SIEGE_SEATS],
    /// The latest id that a foe or a hazard was given. The first is 1.
    pub last_id: u32,
    pub spawn_queue: SpawnQueue,
    pub board: Board,
    /// What the warlocks saw at the latest pulse.
    pub visible: Squares,
    /// All that the warlocks have seen of this hall.
    pub explored: Squares,
}

cloning::clone_by_field!(Siege { foes, hazards, graves, last_id, spawn_queue, board, visible, explored });

/// The foes of this wave that are still to come.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct SpawnQueue {
    /// The index of each waiting foe's kind. The last comes next.
    pub waiting: Vec<usize>,
    /// How many foes the wave began with.
    pub total: usize,
    /// Where the current pack comes in.
    pub gate: IVec2,
}

cloning::clone_by_field!(SpawnQueue { waiting, total, gate });

/// Where a fallen warlock can be brought back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grave {
    /// Its position, which is always on stone.
    pub at: Vec2,
    /// How near the revival is, from 0 to 1. It drains while nobody is there.
    pub progress: f32,
}

impl Grave {
    /// A friend must be this near to revive the fallen.
    pub const RADIUS: f32 = 130.0;
}

impl Siege {
    pub(crate) fn foe_index(&self, id: u32) -> Option<usize> {
        self.foes.binary_search_by_key(&id, |foe| foe.id).ok()
    }

    pub(crate) fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    pub(crate) fn foes_alive(&self) -> usize {
        self.foes.iter().filter(|foe| foe.is_alive()).count()
    }

    /// The number of foes that are alive or still to come.
    pub(crate) fn foes_left(&self) -> usize {
        self.foes_alive() + self.spawn_queue.waiting.len()
    }

    /// Gives a foe's squares up for those about `square`, which must be free.
    pub(crate) fn move_foe(&mut self, index: usize, square: IVec2) {
        let foe = &mut self.foes[index];
        self.board.vacate(foe.square, foe.footprint);
        self.board.occupy(square, foe.footprint, foe.id);
        foe.square = square;
    }

    /// Gives `hazard` an id and adds it, unless there are too many.
    pub(crate) fn add_hazard(&mut self, hazard: Hazard) {
        if self.hazards.len() < MAX_HAZARDS {
            let id = self.next_id();
            self.hazards.push(Hazard { id, ..hazard });
        }
    }
}
