//! A warlock's health and knockback, as cards, chips and nameplates show them.

use cinderlock_game::sim::WarlockState;
use egui::{Color32, Rect};

use crate::client::View;
use crate::config::Palette;
use crate::scene::WarlockActor;
use crate::ui::widgets::Canvas;
use crate::ui::widgets::theme::{ALARM, GOLD, PARCHMENT};
use crate::util::{Phrase, phrase};

/// The bar of knockback is full at this many percent.
const FULL_KNOCKBACK: f32 = 150.0;

pub(super) fn health_bar(canvas: &Canvas, view: &View, rect: Rect, warlock: &WarlockState, actor: &WarlockActor) {
    let healthy = match view.palette {
        Palette::Usual => Color32::from_rgb(84, 214, 84),
        Palette::ColourBlind => Color32::from_rgb(90, 180, 255),
    };
    let share = warlock.health / warlock.full_health;
    let colour = colour_ramp([healthy, Color32::from_rgb(240, 204, 56), ALARM], (1.0 - share) * 1.25);
    canvas.bar(rect, &[(actor.trailing_health / warlock.full_health, PARCHMENT), (share, colour)]);
}

pub(super) fn knockback_bar(canvas: &Canvas, rect: Rect, warlock: &WarlockState) {
    canvas.bar(rect, &[(warlock.damage_taken / FULL_KNOCKBACK, knockback_colour(warlock))]);
}

/// How much further the next hit will push.
pub(super) fn knockback_words(warlock: &WarlockState) -> Phrase {
    phrase!("+{}%", warlock.damage_taken.round() as u32)
}

pub(super) fn knockback_colour(warlock: &WarlockState) -> Color32 {
    colour_ramp([PARCHMENT, GOLD, Color32::from_rgb(255, 104, 72)], warlock.damage_taken / 100.0)
}

fn colour_ramp([cool, warm, hot]: [Color32; 3], level: f32) -> Color32 {
    let level = level.clamp(0.0, 1.0) * 2.0;
    if level < 1.0 { cool.lerp_to_gamma(warm, level) } else { warm.lerp_to_gamma(hot, level - 1.0) }
}
