//! A replay's timeline and prompts.

use cinderlock_game::TICKS_PER_SECOND;
use cinderlock_session::Clock;
use egui::{Align2, Rect, vec2};

use super::card;
use crate::input::{Key, Shortcut};
use crate::ui::widgets::theme::{BRASS, FLAME, GOLD, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Click, Font};

/// A mouse that is held still on the timeline would otherwise seek in every frame.
const MIN_SEEK_TICKS: u32 = 10;

fn minutes_and_seconds(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(crate) fn draw(canvas: &Canvas, tick: u32, last_tick: u32, clock: &Clock) {
    let centre = canvas.centred(card::top_of_bottom_row(canvas) - 25.0);
    canvas.plate(Rect::from_center_size(centre, vec2(680.0, 48.0)), SLATE, BRASS);
    let timeline = Rect::from_center_size(centre - vec2(0.0, 11.0), vec2(440.0, 7.0));
    canvas.bar(timeline, &[(1.0, BRASS.lerp_to_gamma(INK, 0.7)), (tick as f32 / last_tick.max(1) as f32, FLAME)]);

    let state = if clock.is_paused() { "Paused".into() } else { format!("▶ {}×", clock.speed()) };
    canvas.text(centre - vec2(325.0, 10.0), Align2::LEFT_CENTER, &state, Font::Body(17.0), GOLD);
    let time = format!("{} / {}", minutes_and_seconds(tick), minutes_and_seconds(last_tick));
    canvas.text(centre + vec2(328.0, -10.0), Align2::RIGHT_CENTER, &time, Font::Body(14.0), PARCHMENT);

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
    canvas.on_drag(timeline.expand2(vec2(0.0, 6.0)), move |share| {
        let wanted = (share * last_tick as f32) as u32;
        (wanted.abs_diff(tick) > MIN_SEEK_TICKS).then_some(Click::Seek(wanted))
    });
}
