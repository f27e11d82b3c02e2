//! Contact sheets: frames with captions, joined in rows.

use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Result, ensure};
use cinderlock_mdx::Image;
use cinderlock_renderer::Scene;
use egui::{Align2, Color32, FontId, pos2};

use crate::gfx::{Application, Graphics};
use crate::platform::Headless;

const MAX_PIXELS: u64 = 1 << 28;
const BLANK: [u8; 4] = [0, 0, 0, 255];

/// Refuses a sheet of so many frames, of this size each, if it would be too large.
pub(super) fn check_size(out: &Path, [width, height]: [u32; 2], frames: usize) -> Result<()> {
    let pixels = u64::from(width) * u64::from(height) * frames as u64;
    ensure!(pixels <= MAX_PIXELS, "{}: the sheet would have {pixels} pixels; choose a smaller --size", out.display());
    Ok(())
}

/// Draws `scene` as it stands, with a caption in its corner.
pub(super) fn draw_frame(
    Headless { graphics, target }: &mut Headless,
    scene: &Scene,
    caption: String,
) -> Result<Image> {
    graphics.draw(&mut Frame { scene, caption }, egui::RawInput::default(), target.texture())?;
    graphics.read(target)
}

/// Joins frames of the given size, with a line between them. A row may have fewer than `columns`.
pub(super) fn join(rows: &[Vec<Image>], columns: u32, [width, height]: [u32; 2]) -> Image {
    Image::from_fn(width * columns, height * rows.len() as u32, |x, y| {
        let frame = rows[(y / height) as usize].get((x / width) as usize);
        let (x, y) = (x % width, y % height);
        let is_inside = x + 1 < width && y + 1 < height;
        frame.filter(|_| is_inside).map_or(BLANK, |frame| frame.pixels()[(y * width + x) as usize])
    })
}

struct Frame<'a> {
    scene: &'a Scene,
    caption: String,
}

impl Application for Frame<'_> {
    fn update(&mut self, _: &mut Graphics, _: f64, _: f32) -> Result<ControlFlow<()>> {
        Ok(ControlFlow::Break(()))
    }

    fn ui(&mut self, ui: &mut egui::Ui) {
        let galley = ui.painter().layout_no_wrap(self.caption.clone(), FontId::proportional(14.0), Color32::WHITE);
        let rect = Align2::LEFT_TOP.anchor_size(pos2(4.0, 2.0), galley.size());
        ui.painter().rect_filled(rect.expand(4.0), 0.0, Color32::from_black_alpha(170));
        ui.painter().galley(rect.min, galley, Color32::WHITE);
    }

    fn scene(&self) -> Option<&Scene> {
        Some(self.scene)
    }
}
