//! What every pad is sending, raw.

use egui::{Align2, Rect, Shape, Stroke, Vec2, vec2};

use super::context::{Context, Feedback};
use super::menu::claims_a_seat;
use super::screen::{Screen, ScreenEvent, ScreenName, Transition};
use crate::input::{Device, GlyphStyle, Key, Pad, PadAxis, Shortcut};
use crate::scene::Presenter;
use crate::ui::widgets::theme::{ASH, BRASS, EMBER, FLAME, GOLD, PARCHMENT, PLATE};
use crate::ui::widgets::{Canvas, Font};

/// Every button is being tested, so the screen is left by holding one for this long.
const HOLD_SECONDS: f64 = 1.5;
const TILE: Vec2 = vec2(260.0, 118.0);
const COLUMNS: usize = 3;
const MAX_PADS: usize = 12;
const STICK_RADIUS: f32 = 25.0;

#[derive(Default)]
pub(super) struct PadTestScreen {
    held_seconds: f64,
}

impl Screen for PadTestScreen {
    fn name(&self) -> ScreenName {
        ScreenName::PadTest
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        match *event {
            ScreenEvent::Press(device, _) if claims_a_seat(cx, device) => None,
            ScreenEvent::Press(_, Key::Escape) => {
                cx.feedback.push(Feedback::WentBack);
                Some(Transition::Pop)
            }
            ScreenEvent::Press(device, Key::South) => {
                cx.feedback.push(Feedback::Rumble(device));
                Some(Transition::Stay)
            }
            _ => Some(Transition::Stay),
        }
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        let active = cx.devices.pads.iter().filter(|(_, pad)| pad.is_active);
        let is_held = active.flat_map(|(&id, _)| cx.devices.held(Device::Pad(id))).any(|key| !key.is_direction());
        self.held_seconds = if is_held { self.held_seconds + seconds } else { 0.0 };
        if self.held_seconds > HOLD_SECONDS { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, _: &Presenter) {
        canvas.shade(225, 225);
        canvas.text(canvas.centred(36.0), Align2::CENTER_CENTER, "Pad test", Font::Heading(34.0), GOLD);
        let pads = &cx.devices.pads;
        if pads.is_empty() {
            canvas.text(canvas.screen.center(), Align2::CENTER_CENTER, "No pad is connected", Font::Body(22.0), ASH);
        }
        let count = pads.len().min(MAX_PADS);
        let grid = vec2(count.min(COLUMNS) as f32, count.div_ceil(COLUMNS) as f32);
        for (index, (&id, pad)) in pads.iter().take(MAX_PADS).enumerate() {
            let cell = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
            let centre = canvas.screen.center() + (cell + Vec2::splat(0.5) - grid / 2.0) * TILE + vec2(0.0, 4.0);
            let rect = Rect::from_center_size(centre, TILE - Vec2::splat(6.0));
            draw_pad(canvas, pad, cx.devices.held(Device::Pad(id)), rect);
        }

        let foot = canvas.centred(canvas.screen.bottom() - 28.0);
        match pads.values().find(|pad| pad.is_active) {
            Some(pad) if canvas.glyphs != GlyphStyle::Keys => {
                let words = "{} Rumble        Hold any button to go back";
                canvas.text_with_keys(foot, words, &[Key::South], pad.glyphs, 17.0, 700.0);
            }
            _ => canvas.prompts(foot, &[(Shortcut::BACK, "Back")], 17.0),
        }
    }
}

fn draw_pad(canvas: &Canvas, pad: &Pad, held: &[Key], rect: Rect) {
    canvas.plate(rect, PLATE, if held.is_empty() { BRASS } else { GOLD });
    let name = format!("{}{}", pad.info.name, if pad.info.is_unmapped { " (no mapping)" } else { "" });
    let name_centre = rect.center_top() + vec2(0.0, 14.0);
    canvas.fitted_text(name_centre, Align2::CENTER_CENTER, &name, Font::Body(15.0), PARCHMENT, rect.width() - 14.0);

    let sides = [(-1.0, pad.left_stick(), PadAxis::LeftTrigger), (1.0, pad.right_stick(), PadAxis::RightTrigger)];
    for (side, stick, trigger) in sides {
        let centre = rect.center() + vec2(side * 90.0, 6.0);
        canvas.add(Shape::circle_stroke(centre, STICK_RADIUS, Stroke::new(1.4, ASH)));
        canvas.add(Shape::circle_filled(centre + vec2(stick.x, -stick.y) * STICK_RADIUS, 5.0, FLAME));
        let tilt = format!("{:.0}%", 100.0 * stick.length());
        canvas.text(centre + vec2(0.0, 38.0), Align2::CENTER_CENTER, &tilt, Font::Body(13.0), ASH);
        let bar = Rect::from_center_size(rect.center() + vec2(side * 30.0, 44.0), vec2(52.0, 7.0));
        canvas.bar(bar, &[(1.0, EMBER), (pad.axes[trigger as usize], GOLD)]);
    }
    for (index, &key) in held.iter().take(4).enumerate() {
        let offset = vec2((index % 2) as f32 - 0.5, (index / 2) as f32 - 0.5) * vec2(60.0, 27.0);
        canvas.glyph(key, pad.glyphs, rect.center() + offset + vec2(0.0, 2.0), Align2::CENTER_CENTER, 21.0);
    }
}
