//! A straight move at an even pace.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A straight move at an even pace. It stays the same while it lasts, so it costs a recording nothing meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    pub(crate) ends: [Vec2; 2],
    pub(crate) ticks: [u32; 2],
}

impl Leg {
    /// Where it has got to, `fraction` of a tick after `tick`.
    pub fn at(&self, tick: u32, fraction: f32) -> Vec2 {
        let [began, over] = self.ticks;
        let share = (tick.saturating_sub(began) as f32 + fraction) / over.saturating_sub(began).max(1) as f32;
        self.ends[0].lerp(self.ends[1], share.min(1.0))
    }

    /// In units a tick, at `tick`.
    pub fn pace(&self, tick: u32) -> Vec2 {
        self.at(tick, 1.0) - self.at(tick, 0.0)
    }
}
