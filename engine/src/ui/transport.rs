//! A replay's timeline.

use cinderlock_game::TICKS_PER_SECOND;
use egui::{Align2, Rect, vec2};

use super::hud::card;
use super::widgets::canvas::*;
use crate::input::{Key, Shortcut};

fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `speed` is `None` while it is paused. Returns the tick that the mouse asks for.
pub(crate) fn draw(canvas: &Canvas, tick: u32, last_tick: u32, speed: Option<f64>) -> Option<u32> {
    let centre = canvas.centred(canvas.screen.bottom() - card::HEIGHT - 2.0 * card::GAP - 25.0);
    canvas.plate(Rect::from_center_size(centre, vec2(680.0, 48.0)), PLATE, BRASS);
    let bar = Rect::from_center_size(centre - vec2(0.0, 11.0), vec2(440.0, 7.0));
    canvas.bar(bar, &[(1.0, BRASS.lerp_to_gamma(INK, 0.7)), (tick as f32 / last_tick.max(1) as f32, FLAME)]);
    let state = speed.map_or("Paused".into(), |speed| format!("▶ {speed}×"));
    canvas.text(centre - vec2(325.0, 10.0), Align2::LEFT_CENTER, &state, Font::Body(17.0), GOLD);
    canvas.text(
        centre + vec2(328.0, -10.0),
        Align2::RIGHT_CENTER,
        &format!("{} / {}", clock(tick), clock(last_tick)),
        Font::Body(14.0),
        PARCHMENT,
    );
    let arrow = |key| Shortcut { pad: key, keys: key };
    let prompts = [
        (Shortcut::CONFIRM, "Pause"),
        (arrow(Key::Left), "−5 s"),
        (arrow(Key::Right), "+5 s"),
        (arrow(Key::Down), "Slower"),
        (arrow(Key::Up), "Faster"),
        (Shortcut::BACK, "Quit"),
    ];
    canvas.prompts(centre + vec2(0.0, 11.0), &prompts, 12.5);
    canvas
        .drag(bar.expand2(vec2(0.0, 6.0)), "timeline")
        .map(|share| (share * last_tick as f32) as u32)
        .filter(|asked| asked.abs_diff(tick) > 10)
}
