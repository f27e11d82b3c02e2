//! Winds a replay back and steps it through a clip, by one of the clip's frames in each of the game's.

use std::path::PathBuf;

use cinderlock_game::TICKS_PER_SECOND;
use cinderlock_mdx::Image;
use cinderlock_session::{MatchSource, Replay};

use crate::client::ClipWriter;

/// A GIF counts in hundredths of a second.
const FRAME_MS: u32 = 60;
const FRAMES: u32 = 100;
const MIN_FRAMES: u32 = 10;
/// This much is played and not filmed, so that a clip opens with its trails and smoke already there.
const LEAD_SECONDS: f64 = 0.6;

/// What the picture must do for a clip in this frame.
#[derive(Clone, Copy)]
pub(crate) struct Take {
    /// The game time since the last take.
    pub seconds: f64,
    pub is_filmed: bool,
}

pub(super) struct Filming {
    pub writer: ClipWriter,
    /// The game time from one frame to the next. A clip keeps slow motion, but is never faster than life.
    step_seconds: f64,
    frames: u32,
    /// The takes that are left, of which the last `frames` are filmed.
    takes_left: u32,
    due: Option<Take>,
    end_tick: u32,
    was_paused: bool,
}

impl Filming {
    /// Returns `None` if too little has been played.
    pub(super) fn start(replay: &mut Replay, folder: PathBuf) -> Option<Self> {
        let (end_tick, was_paused) = (replay.snapshot().tick, replay.clock().is_paused());
        let step_seconds = f64::from(FRAME_MS) / 1000.0 * replay.clock().speed().min(1.0);
        let step_ticks = step_seconds * f64::from(TICKS_PER_SECOND);
        let takes = ((f64::from(end_tick) / step_ticks) as u32).min(FRAMES + (LEAD_SECONDS / step_seconds) as u32);
        let frames = takes.min(FRAMES);
        if frames < MIN_FRAMES {
            return None;
        }
        replay.seek(end_tick.saturating_sub((f64::from(takes) * step_ticks).round() as u32));
        replay.clock_mut().set_paused(true);
        replay.clock_mut().reset();
        let writer = ClipWriter::start(folder, frames, FRAME_MS);
        Some(Self { writer, step_seconds, frames, takes_left: takes, due: None, end_tick, was_paused })
    }

    /// Brings the next take's ticks due, once the last take has been done.
    pub(super) fn update(&mut self, replay: &mut Replay) {
        if self.due.is_some() || self.takes_left == 0 {
            return;
        }
        self.due = Some(Take { seconds: self.step_seconds, is_filmed: self.takes_left <= self.frames });
        self.takes_left -= 1;
        let clock = replay.clock_mut();
        clock.set_paused(false);
        clock.advance(self.step_seconds / clock.speed());
        clock.set_paused(true);
    }

    pub(super) fn due(&self) -> Option<Take> {
        self.due
    }

    pub(super) fn finish_take(&mut self, picture: Option<Image>) {
        self.due = None;
        if let Some(picture) = picture {
            self.writer.add(picture);
        }
    }

    /// Leaves the replay as the clip found it.
    pub(super) fn end(self, replay: &mut Replay) {
        replay.clock_mut().reset();
        if replay.snapshot().tick != self.end_tick {
            replay.seek(self.end_tick);
        }
        replay.clock_mut().set_paused(self.was_paused);
    }
}
