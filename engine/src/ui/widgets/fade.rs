//! A cut to another world or another round comes up from black.

use super::canvas::Canvas;
use crate::client::View;

const SECONDS: f32 = 0.35;

#[derive(Default)]
pub(crate) struct Fade {
    showing: Option<[u32; 2]>,
    /// From 1 down to 0.
    darkness: f32,
}

impl Fade {
    pub(crate) fn follow(&mut self, view: &View, seconds: f32) {
        let now = [view.take, view.snapshot.progress.round];
        let is_cut = self.showing.replace(now).is_some_and(|before| before != now) && seconds > 0.0;
        self.darkness = if is_cut { 1.0 } else { (self.darkness - seconds / SECONDS).max(0.0) };
    }

    pub(crate) fn draw(&self, canvas: &Canvas) {
        if self.darkness > 0.0 {
            let alpha = (255.0 * self.darkness * self.darkness) as u8;
            canvas.shade(alpha, alpha);
        }
    }
}
