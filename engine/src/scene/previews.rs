//! The live previews of spells that the interface asks for, each a demo in an inset of its own.

use super::demo::{DemoScene, Subject, Wardrobe};
use crate::config::Quality;
use crate::gfx::{Graphics, Inset};

/// The interface may show this many at once.
pub(crate) const MAX_PREVIEWS: usize = 7;
/// A handheld draws only this many in a frame, and the others keep their last pictures.
const HANDHELD_DRAWS: usize = 2;
/// A demo skips whatever a stall has taken beyond this.
const MAX_STEP_SECONDS: f32 = 0.25;

/// One preview that the interface has made room for.
#[derive(Clone, Copy)]
pub(crate) struct Preview {
    pub subject: Subject,
    /// In pixels.
    pub size: [u32; 2],
}

struct Booth {
    demo: DemoScene,
    inset: Inset,
    /// The seconds since it was last drawn.
    owed: f32,
}

#[derive(Default)]
pub(super) struct Previews {
    /// The first are on show, in the order in which they were asked for.
    booths: Vec<Booth>,
    frames: usize,
}

impl Previews {
    /// Lets `seconds` pass in each that is `wanted`, and has this frame draw it as the picture with its index.
    pub(super) fn show(
        &mut self,
        wanted: &[Preview],
        wardrobe: Wardrobe,
        seconds: f32,
        graphics: &mut Graphics,
        new_demo: impl Fn() -> DemoScene,
    ) {
        // Each builds a stage when it is first shown, so several at once would stall a frame. A still has no next frame.
        let affordable = if seconds > 0.0 { self.booths.len() + 1 } else { MAX_PREVIEWS };
        let wanted = &wanted[..wanted.len().min(affordable)];
        while self.booths.len() < wanted.len() {
            self.booths.push(Booth { demo: new_demo(), inset: Inset::new(&mut graphics.renderer), owed: 0.0 });
        }
        // A demo goes on playing when those before it come and go.
        for (index, preview) in wanted.iter().enumerate() {
            let playing = self.booths.iter().position(|booth| booth.demo.subject() == Some(preview.subject));
            self.booths.swap(index, playing.unwrap_or(index));
        }
        for booth in &mut self.booths[wanted.len()..] {
            booth.demo.stop();
            booth.inset.hide();
        }

        self.frames = self.frames.wrapping_add(1);
        let turns = if graphics.quality == Quality::Handheld { wanted.len().div_ceil(HANDHELD_DRAWS) } else { 1 };
        for (index, (booth, &Preview { subject, size })) in self.booths.iter_mut().zip(wanted).enumerate() {
            booth.owed += seconds;
            let is_current = booth.demo.subject() == Some(subject) && booth.inset.is_shown_at(index, size);
            if is_current && index % turns != self.frames % turns {
                continue;
            }
            let seconds = std::mem::take(&mut booth.owed).min(MAX_STEP_SECONDS);
            graphics.draw_inset(&mut booth.inset, index, size, |renderer| {
                booth.demo.update(subject, wardrobe, seconds, size[0] as f32 / size[1] as f32, renderer);
                renderer.prepare(&booth.demo.scene);
            });
        }
    }
}
