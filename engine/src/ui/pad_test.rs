//! What every pad is sending, raw.

use egui::{Align2, Rect, Shape, Stroke, vec2};

use super::widgets::canvas::*;
use crate::input::{Device, Devices, GlyphStyle, Key, Pad, PadAxis, Shortcut};

const TILE: egui::Vec2 = vec2(260.0, 118.0);
const MOST_PADS: usize = 12;

pub(super) fn draw(canvas: &Canvas, devices: &Devices) {
    canvas.shade(225, 225);
    canvas.text(canvas.centred(36.0), Align2::CENTER_CENTER, "Pad test", Font::Heading(34.0), GOLD);
    let count = devices.pads.len().min(MOST_PADS);
    if count == 0 {
        canvas.text(canvas.screen.center(), Align2::CENTER_CENTER, "No pad is connected", Font::Body(22.0), ASH);
    }
    let size = vec2(count.min(3) as f32, count.div_ceil(3) as f32);
    for (nth, (&id, pad)) in devices.pads.iter().take(MOST_PADS).enumerate() {
        let offset = (vec2((nth % 3) as f32, (nth / 3) as f32) + egui::Vec2::splat(0.5) - size / 2.0) * TILE;
        let rect = Rect::from_center_size(canvas.screen.center() + offset + vec2(0.0, 4.0), TILE - vec2(6.0, 6.0));
        tile(canvas, pad, devices.held(Device::Pad(id)), rect);
    }
    let foot = canvas.centred(canvas.screen.bottom() - 28.0);
    match devices.pads.values().find(|pad| pad.is_active) {
        Some(pad) if canvas.glyphs != GlyphStyle::Keys => {
            canvas.line(foot, "{} Rumble        Hold any button to go back", &[Key::South], pad.glyphs, 17.0, 700.0);
        }
        _ => canvas.prompts(foot, &[(Shortcut::BACK, "Back")], 17.0),
    }
}

fn tile(canvas: &Canvas, pad: &Pad, held: &[Key], rect: Rect) {
    canvas.plate(rect, PLATE, if held.is_empty() { BRASS } else { GOLD });
    let name = format!("{}{}", pad.info.name, if pad.info.is_unmapped { " (no mapping)" } else { "" });
    canvas.fitted_text(
        rect.center_top() + vec2(0.0, 14.0),
        Align2::CENTER_CENTER,
        &name,
        Font::Body(15.0),
        PARCHMENT,
        rect.width() - 14.0,
    );
    for (side, stick, trigger) in
        [(-1.0, pad.left_stick(), PadAxis::LeftTrigger), (1.0, pad.right_stick(), PadAxis::RightTrigger)]
    {
        let centre = rect.center() + vec2(side * 90.0, 6.0);
        canvas.add(Shape::circle_stroke(centre, 25.0, Stroke::new(1.4, ASH)));
        canvas.add(Shape::circle_filled(centre + vec2(stick.x, -stick.y) * 25.0, 5.0, FLAME));
        let tilt = format!("{:.0}%", 100.0 * stick.length());
        canvas.text(centre + vec2(0.0, 38.0), Align2::CENTER_CENTER, &tilt, Font::Body(13.0), ASH);
        let bar = Rect::from_center_size(rect.center() + vec2(side * 30.0, 44.0), vec2(52.0, 7.0));
        canvas.bar(bar, &[(1.0, EMBER), (pad.axes[trigger as usize], GOLD)]);
    }
    for (nth, &key) in held.iter().take(4).enumerate() {
        let offset = vec2((nth % 2) as f32 - 0.5, (nth / 2) as f32 - 0.5) * vec2(60.0, 27.0);
        canvas.glyph(key, pad.glyphs, rect.center() + offset + vec2(0.0, 2.0), Align2::CENTER_CENTER, 21.0);
    }
}
