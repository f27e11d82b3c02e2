//! A cut to another world, round or time fades in from black.

use super::canvas::Canvas;
use crate::client::Cut;

const SECONDS: f32 = 0.35;

#[derive(Default)]
pub(crate) struct Fade {
    showing: Option<Cut>,
    /// Falls from 1 to 0 after a cut.
    darkness: f32,
    is_held: bool,
}

impl Fade {
    pub(crate) fn update(&mut self, cut: Cut, seconds: f32) {
        let cut = Cut { edits: 0, ..cut };
        let has_cut = self.showing.replace(cut).is_some_and(|before| before != cut);
        let is_black = std::mem::take(&mut self.is_held) || has_cut && seconds > 0.0;
        self.darkness = if is_black { 1.0 } else { (self.darkness - seconds / SECONDS).max(0.0) };
    }

    pub(crate) fn is_black(&self) -> bool {
        self.darkness == 1.0
    }

    /// Keeps the next frame black too.
    pub(crate) fn hold(&mut self) {
        self.is_held = true;
    }

    pub(crate) fn draw(&self, canvas: &Canvas) {
        if self.darkness > 0.0 {
            let alpha = (255.0 * self.darkness * self.darkness) as u8;
            canvas.shade(alpha, alpha);
        }
    }
}
