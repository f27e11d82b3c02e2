//! What a siege adds to the HUD: the foes that are left, a boss's health, and calls for help.

use cinderlock_game::{FoeState, Phase, SiegeState, TICKS_PER_SECOND};
use egui::{Align2, Color32, Rect, Shape, Stroke, vec2};

use super::seconds_since_banner;
use crate::client::View;
use crate::config::SiegeRecord;
use crate::scene::Presenter;
use crate::ui::widgets::canvas::*;

/// The burning of the floor is announced this long before.
const WARNING_SECONDS: u32 = 20;
/// A boss's hint follows the wave's banner, and then clears the view.
const HINT_SECONDS: f32 = 12.0;

pub(crate) fn draw(canvas: &Canvas, view: &View, siege: &SiegeState, presenter: &Presenter) {
    if view.snapshot.progress.phase != Phase::Fighting {
        return;
    }
    let (words, colour) = match siege.deadline.saturating_sub(view.snapshot.tick).div_ceil(TICKS_PER_SECOND) {
        0 => ("The floor is burning".into(), FLAME),
        left @ ..=WARNING_SECONDS => (format!("The floor burns in {left}"), FLAME),
        _ => (format!("{} left", siege.foes_left), PARCHMENT),
    };
    canvas.text(canvas.centred(48.0), Align2::CENTER_CENTER, &words, Font::Body(16.0), colour);
    if let Some(boss) = view.snapshot.foes.iter().find(|foe| foe.is_boss()) {
        boss_bar(canvas, view, boss);
    }
    for (seat, grave) in siege.graves.iter().enumerate().take(view.seats.len()) {
        let Some(seen) = grave.and_then(|grave| presenter.scene.camera.project(grave.at.extend(200.0))) else {
            continue;
        };
        let ink = canvas.ink(seat).lerp_to_gamma(Color32::WHITE, canvas.pulse());
        let words =
            canvas.text(canvas.place(seen), Align2::CENTER_BOTTOM, "Stand here to revive", Font::Body(14.0), ink);
        canvas.emblem(seat, words.center_top() - vec2(0.0, 10.0), 9.0);
    }
}

fn boss_bar(canvas: &Canvas, view: &View, boss: &FoeState) {
    let [name, hint] = view.rules.foe(boss.kind).unwrap_or_default();
    let bar = Rect::from_center_size(canvas.centred(92.0), vec2(420.0, 10.0));
    canvas.bar(bar, &[(1.0, EMBER.lerp_to_gamma(INK, 0.6)), (boss.health, Color32::from_rgb(226, 48, 36))]);
    canvas.add(Shape::rect_stroke(bar.expand(1.5), 2.0, Stroke::new(1.4, BRASS), egui::StrokeKind::Outside));
    canvas.fitted_text(bar.left_top() - vec2(0.0, 3.0), Align2::LEFT_BOTTOM, name, Font::Heading(20.0), GOLD, 300.0);
    canvas.text(
        bar.right_top() - vec2(0.0, 3.0),
        Align2::RIGHT_BOTTOM,
        &format!("+{:.0}%", boss.damage_taken),
        Font::Body(16.0),
        PARCHMENT,
    );
    let shown = seconds_since_banner(&view.snapshot);
    if (0.0..HINT_SECONDS).contains(&shown) {
        canvas.fitted_text(
            bar.center_bottom() + vec2(0.0, 5.0),
            Align2::CENTER_TOP,
            hint,
            Font::Body(15.0),
            PARCHMENT.gamma_multiply((HINT_SECONDS - shown).min(1.0)),
            640.0,
        );
    }
}

pub(crate) fn best(canvas: &Canvas, y: f32, SiegeRecord { waves, seconds, names, .. }: &SiegeRecord) {
    let words = format!("Best: wave {waves} in {}:{:02}, by {}", seconds / 60, seconds % 60, names.join(", "));
    canvas.fitted_text(canvas.centred(y), Align2::CENTER_CENTER, &words, Font::Body(17.0), GOLD, 760.0);
}
