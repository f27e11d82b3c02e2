//! What a frame cost, over the picture.

use std::time::Duration;

use egui::{Align2, Rect, pos2, vec2};

use crate::gfx::FrameStats;
use crate::ui::widgets::theme::{ASH, BRASS, GOLD, PARCHMENT, PLATE};
use crate::ui::widgets::{Canvas, Font};
use crate::util::FrameSection;

const ROW_HEIGHT: f32 = 16.0;

fn rows(frame: &FrameStats) -> Vec<(&'static str, String)> {
    let milliseconds = |time: Duration| format!("{:.2} ms", time.as_secs_f64() * 1000.0);
    let mut rows: Vec<_> = FrameSection::NAMES.into_iter().zip(frame.cpu_times.map(milliseconds)).collect();
    rows.push(("our CPU", milliseconds(frame.cpu_total())));
    if let Some(time) = frame.gpu {
        rows.push(("GPU", milliseconds(time)));
    }
    rows.extend([
        ("draws", frame.stats.draws.to_string()),
        ("shadow draws", frame.stats.splat_draws.to_string()),
        ("passes", frame.stats.passes.to_string()),
        ("submits", frame.submits.to_string()),
        ("KiB sent", (frame.stats.upload_bytes / 1024).to_string()),
    ]);
    rows
}

pub(crate) fn draw(canvas: &Canvas, frame: &FrameStats) {
    let rows = rows(frame);
    let rect = Rect::from_min_size(pos2(8.0, 135.0), vec2(170.0, ROW_HEIGHT * rows.len() as f32 + 12.0));
    canvas.plate(rect, PLATE, BRASS);
    for (index, (name, value)) in rows.iter().enumerate() {
        let y = rect.top() + 6.0 + ROW_HEIGHT * index as f32;
        canvas.text(pos2(rect.left() + 9.0, y), Align2::LEFT_TOP, name, Font::Body(13.0), ASH);
        canvas.text(pos2(rect.right() - 9.0, y), Align2::RIGHT_TOP, value, Font::Body(13.0), PARCHMENT);
    }
}

/// A benchmark's progress, along the very bottom of the screen.
pub(crate) fn progress(canvas: &Canvas, share: f32) {
    canvas.bar(canvas.screen.with_min_y(canvas.screen.bottom() - 4.0), &[(share, GOLD)]);
}
