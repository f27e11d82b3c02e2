//! The state of a siege.

pub(crate) mod board;
pub(crate) mod foe;
pub(crate) mod hazard;
pub(crate) mod leg;

use board::Board;
use foe::Foe;
use glam::{IVec2, Vec2};
use hazard::Hazard;
use serde::{Deserialize, Serialize};

use crate::defs::seats::MAX_SIEGE_SEATS;
use crate::math::grid::cost_field::CostField;
use crate::math::grid::fog::Fog;
use crate::math::grid::router::Router;
use crate::math::grid::{self, HALF};

/// It is empty in any other match.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Siege {
    /// In the order of their ids. The dead stay for as long as they slide.
    pub foes: Vec<Foe>,
    pub hazards: Vec<Hazard>,
    /// By seat.
    pub graves: [Option<Grave>; MAX_SIEGE_SEATS],
    pub last_id: u32,
    pub spawn_queue: SpawnQueue,
    // The rest follows from the world, and is kept to save work.
    #[serde(skip)]
    pub board: Board,
    /// Toward each seat.
    #[serde(skip)]
    pub fields: [CostField; MAX_SIEGE_SEATS],
    #[serde(skip)]
    pub router: (Router, Vec<IVec2>),
    #[serde(skip)]
    pub fog: Fog,
}

pub(crate) fn in_fog(square: IVec2) -> [usize; 2] {
    (square + HALF).max(IVec2::ZERO).to_array().map(|axis| axis as usize)
}

impl Siege {
    pub(crate) fn foe_index(&self, id: u32) -> Option<usize> {
        self.foes.binary_search_by_key(&id, |foe| foe.id).ok()
    }

    pub(crate) fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    pub(crate) fn is_visible(&self, place: Vec2) -> bool {
        let square = grid::square_of(place);
        grid::index_of(square).is_some() && self.fog.row(in_fog(square))[0] & 1 == 1
    }

    pub(crate) fn foes_left(&self) -> usize {
        self.foes.iter().filter(|foe| foe.is_alive()).count() + self.spawn_queue.waiting.len()
    }
}

impl Siege {
    /// Gives up one footprint for another, which must be free.
    pub(crate) fn move_foe(&mut self, index: usize, square: IVec2) {
        let foe = &mut self.foes[index];
        self.board.set_occupant(std::mem::replace(&mut foe.square, square), foe.footprint, None);
        self.board.set_occupant(square, foe.footprint, Some(foe.id));
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct SpawnQueue {
    /// Kinds, the next last.
    pub waiting: Vec<usize>,
    pub total: usize,
    pub gate: IVec2,
}

/// Where a fallen warlock can be brought back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grave {
    /// It is always on stone.
    pub at: Vec2,
    /// From 0 to 1. It drains while nobody is there.
    pub progress: f32,
}

impl Grave {
    /// A friend must be this near.
    pub const RADIUS: f32 = 130.0;
}
