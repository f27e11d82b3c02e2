//! What a frame cost, over the picture.

use egui::{Align2, Rect, pos2, vec2};

use crate::gfx::FrameStats;
use crate::ui::widgets::canvas::*;
use crate::util::FrameSection;

const ROW: f32 = 16.0;

pub(crate) fn draw(canvas: &Canvas, counters @ FrameStats { stats, .. }: &FrameStats) {
    let times = FrameSection::NAMES
        .into_iter()
        .zip(counters.cpu_times)
        .chain([("our CPU", counters.cpu_total())])
        .chain(counters.gpu.map(|time| ("GPU", time)));
    let counts = [
        ("draws", stats.draws),
        ("shadow draws", stats.splat_draws),
        ("passes", stats.passes),
        ("submits", counters.submits),
        ("KiB sent", (stats.upload_bytes / 1024) as u32),
    ];
    let rows: Vec<_> = (times.map(|(name, time)| (name, format!("{:.2} ms", time.as_secs_f64() * 1000.0))))
        .chain(counts.map(|(name, count)| (name, count.to_string())))
        .collect();
    let frame = Rect::from_min_size(pos2(8.0, 135.0), vec2(170.0, ROW * rows.len() as f32 + 12.0));
    canvas.plate(frame, PLATE, BRASS);
    for (nth, (name, figure)) in rows.iter().enumerate() {
        let y = frame.top() + 6.0 + ROW * nth as f32;
        canvas.text(pos2(frame.left() + 9.0, y), Align2::LEFT_TOP, name, Font::Body(13.0), ASH);
        canvas.text(pos2(frame.right() - 9.0, y), Align2::RIGHT_TOP, figure, Font::Body(13.0), PARCHMENT);
    }
}

/// Along the very bottom.
pub(crate) fn progress(canvas: &Canvas, share: f32) {
    canvas.bar(canvas.screen.with_min_y(canvas.screen.bottom() - 4.0), &[(share, GOLD)]);
}
