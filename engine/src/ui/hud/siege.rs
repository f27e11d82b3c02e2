//! What a siege adds to the HUD: the foes that are left, a boss's health, and calls for help.

use cinderlock_game::sim::FoeState;
use cinderlock_game::{Phase, TICKS_PER_SECOND};
use egui::{Align2, Color32, Rect, vec2};

use super::banners::seconds_since_opening;
use super::hints;
use crate::client::View;
use crate::scene::Presenter;
use crate::ui::widgets::theme::{BRASS, EMBER, FLAME, GOLD, INK, PARCHMENT};
use crate::ui::widgets::{Canvas, Font};
use crate::util::phrase;

/// The burning of the floor is announced this long before.
const WARNING_SECONDS: u32 = 20;
/// A boss's hint follows the wave's banner for this long, and then clears the view.
const HINT_SECONDS: f32 = 12.0;
/// A call for help floats this high over a grave, in the world's units.
const CALL_HEIGHT: f32 = 200.0;
const BOSS_HEALTH: Color32 = Color32::from_rgb(226, 48, 36);

pub(super) fn draw(canvas: &Canvas, view: &View, presenter: &Presenter) {
    let snapshot = view.snapshot;
    let Some(siege) = snapshot.siege.as_ref().filter(|_| snapshot.progress.phase == Phase::Fighting) else { return };
    let (words, colour) = match siege.deadline.saturating_sub(snapshot.tick).div_ceil(TICKS_PER_SECOND) {
        0 => ("The floor is burning".into(), FLAME),
        seconds @ ..=WARNING_SECONDS => (phrase!("The floor burns in {seconds}"), FLAME),
        _ => (phrase!("Foes left: {}", siege.foes_left), PARCHMENT),
    };
    match snapshot.foes.iter().find(|foe| foe.is_boss()) {
        Some(boss) => draw_boss_bar(canvas, view, boss, (&words, colour)),
        None => _ = canvas.text(canvas.centred(37.0), Align2::CENTER_CENTER, &words, Font::Body(15.0), colour),
    }
    for (seat, grave) in siege.graves.iter().enumerate().take(view.seats.len()) {
        if let Some(ndc) = grave.and_then(|grave| presenter.scene.camera.project(grave.at.extend(CALL_HEIGHT))) {
            let colour = canvas.seat_text_colour(seat).lerp_to_gamma(Color32::WHITE, canvas.pulse());
            let at = canvas.ndc_to_screen(ndc);
            let call = canvas.text(at, Align2::CENTER_BOTTOM, "Stand here to revive", Font::Body(14.0), colour);
            canvas.emblem(seat, call.center_top() - vec2(0.0, 10.0), 9.0);
        }
    }
}

/// It lies along the screen's very top, over the part of the picture that the camera keeps the boss out of.
fn draw_boss_bar(canvas: &Canvas, view: &View, boss: &FoeState, (status, colour): (&str, Color32)) {
    let [name, hint] = view.rules.foe(boss.kind).unwrap_or_default();
    let bar = Rect::from_center_size(canvas.centred(31.0), vec2(380.0, 8.0));
    canvas.bar(bar, &[(1.0, EMBER.lerp_to_gamma(INK, 0.6)), (boss.health, BOSS_HEALTH)]);
    canvas.frame(bar.expand(2.6), 2.6, BRASS);
    for end in [bar.left_center(), bar.right_center()] {
        canvas.stud(end, 8.0, BOSS_HEALTH);
    }
    let above = vec2(0.0, -3.0);
    let title = phrase!("{name}  +{:.0}%", boss.damage_taken);
    canvas.fitted_text(bar.left_top() + above, Align2::LEFT_BOTTOM, &title, Font::Body(18.0), GOLD, 220.0);
    canvas.text(bar.right_top() + above, Align2::RIGHT_BOTTOM, status, Font::Body(14.0), colour);

    if (0.0..HINT_SECONDS).contains(&seconds_since_opening(view.snapshot)) {
        hints::draw_line(canvas, 0, hint, &[], canvas.glyphs);
    }
}
