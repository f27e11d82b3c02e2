//! How foes and their bolts move.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::math::float::Bounds;

/// A straight move at an even pace. It stays the same while it lasts, so it costs a recording nothing meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    /// Where it starts and where it ends.
    pub(crate) ends: [Vec2; 2],
    /// When it starts and when it ends.
    pub(crate) ticks: [u32; 2],
}

impl Leg {
    /// Where the mover is, `fraction` of a tick after `tick`.
    pub fn at(&self, tick: u32, fraction: f32) -> Vec2 {
        let elapsed = tick.saturating_sub(self.start_tick()) as f32 + fraction;
        let share = elapsed / self.duration().max(1) as f32;
        self.start().lerp(self.end(), share.at_most(1.0))
    }

    /// The mover's velocity at `tick`, in units a tick.
    pub fn pace(&self, tick: u32) -> Vec2 {
        self.at(tick, 1.0) - self.at(tick, 0.0)
    }

    /// The same move, `offset` to one side.
    #[must_use]
    pub fn shifted(self, offset: Vec2) -> Self {
        Self { ends: self.ends.map(|end| end + offset), ..self }
    }

    /// A move that starts at `tick` and takes `duration` ticks.
    pub(crate) fn new(start: Vec2, end: Vec2, tick: u32, duration: u32) -> Self {
        Self { ends: [start, end], ticks: [tick, tick + duration] }
    }

    /// A wait that starts at `tick` and takes `duration` ticks.
    pub(crate) fn stationary(position: Vec2, tick: u32, duration: u32) -> Self {
        Self::new(position, position, tick, duration)
    }

    pub(crate) fn start(&self) -> Vec2 {
        self.ends[0]
    }

    pub(crate) fn end(&self) -> Vec2 {
        self.ends[1]
    }

    pub(crate) fn start_tick(&self) -> u32 {
        self.ticks[0]
    }

    pub(crate) fn end_tick(&self) -> u32 {
        self.ticks[1]
    }

    pub(crate) fn duration(&self) -> u32 {
        self.end_tick().saturating_sub(self.start_tick())
    }
}
