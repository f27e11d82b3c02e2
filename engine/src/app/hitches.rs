//! Tells `--verbose` of the frames that take much longer than the rest.

use std::time::Duration;

use crate::gfx::FrameStats;
use crate::screens::ScreenName;

/// A hitch takes more than this many usual frames, and this much more.
const FACTOR: u32 = 4;
const MARGIN: Duration = Duration::from_millis(2);
/// The usual time goes this share of the way to each frame's.
const SETTLING: f32 = 0.02;

#[derive(Default)]
pub(super) struct Hitches {
    usual: Option<Duration>,
}

impl Hitches {
    pub(super) fn observe(&mut self, frame: &FrameStats, screen: ScreenName) {
        let time = frame.cpu_total();
        // The first frame loads much, and says nothing of the rest.
        let Some(usual) = self.usual.replace(MARGIN / FACTOR) else { return };
        let limit = usual * FACTOR + MARGIN;
        if time > limit {
            log::debug!("a hitch on {screen:?}, where {usual:.1?} is usual, of {frame}");
        }
        self.usual = Some(usual.mul_f32(1.0 - SETTLING) + time.min(limit).mul_f32(SETTLING));
    }
}
