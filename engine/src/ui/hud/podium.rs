//! What is written over the podium: the verdict, and a plaque for each player with their place and their award.

use egui::{Align2, Color32, Rect, pos2, vec2};

use super::{banners, words};
use crate::client::View;
use crate::client::honours::{self, Award};
use crate::scene::{Presenter, Stand};
use crate::ui::widgets::theme::{ASH, BRASS, GOLD, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Font};

const PER_ROW: usize = 6;
const MAX_PLAQUE_WIDTH: f32 = 210.0;
const GAP: f32 = 5.0;
/// The plaques end this far above the screen's foot, where the buttons are.
pub(crate) const FOOT: f32 = 58.0;
const MEDALS: [Color32; 3] = [GOLD, Color32::from_rgb(205, 210, 220), Color32::from_rgb(205, 135, 80)];

pub(crate) fn draw(canvas: &Canvas, view: &View, presenter: &Presenter) {
    let colour = words::verdict_colour(canvas, view);
    banners::banner(canvas, canvas.centred(42.0), &words::verdict(view), colour, 1.0);

    let awards = honours::awards(&view.snapshot.scores, view.snapshot.contest.mode, view.rules.is_siege());
    let mut stands = Vec::from_iter(&presenter.podium.stands);
    let rows = stands.len().div_ceil(PER_ROW).max(1);
    // One row of plaques lies under the columns, and two are a ranking.
    if rows > 1 {
        stands.sort_by_key(|stand| stand.place);
    }
    let per_row = stands.len().div_ceil(rows).max(1);
    let width = ((canvas.screen.width() - GAP) / per_row as f32).min(MAX_PLAQUE_WIDTH);
    let height = if rows > 1 { 66.0 } else { 86.0 };
    for (row, stands) in stands.chunks(per_row).enumerate() {
        let y = canvas.screen.bottom() - FOOT - height * ((rows - row) as f32 - 0.5);
        for (column, stand) in stands.iter().enumerate() {
            let x = canvas.screen.center().x + width * (column as f32 - (stands.len() - 1) as f32 / 2.0);
            let rect = Rect::from_center_size(pos2(x, y), vec2(width - GAP, height - GAP));
            draw_plaque(canvas, view, stand, &awards[stand.seat], rect);
        }
    }
    for stand in stands {
        if let Some(ndc) = presenter.scene.camera.project(stand.feet + glam::vec3(0.0, -62.0, -8.0)) {
            canvas.emblem(stand.seat, canvas.ndc_to_screen(ndc), 9.0);
        }
    }
}

fn ordinal(place: usize) -> String {
    format!("{}{}", place + 1, ["st", "nd", "rd"].get(place).unwrap_or(&"th"))
}

fn draw_plaque(canvas: &Canvas, view: &View, &Stand { seat, place, .. }: &Stand, award: &Award, rect: Rect) {
    let is_siege = view.rules.is_siege();
    let metal = MEDALS.get(place).copied().filter(|_| !is_siege).unwrap_or(BRASS.lerp_to_gamma(INK, 0.3));
    canvas.plate(rect, SLATE.lerp_to_gamma(canvas.seat_colour(seat), 0.2), metal);
    let inner = rect.shrink2(vec2(7.0, 0.0));
    let is_tall = rect.height() > 70.0;
    let size = if is_tall { 17.0 } else { 13.5 };
    let points = format!("★{}", view.snapshot.scores[seat].points);
    let standing = if is_siege { points } else { format!("{} {points}", ordinal(place)) };

    let line = inner.top() + 0.2 * inner.height();
    let standing_font = Font::Body(0.88 * size);
    let right = canvas.label(pos2(inner.right(), line), Align2::RIGHT_CENTER, &standing, standing_font, GOLD).left();
    canvas.emblem(seat, pos2(inner.left() + 0.4 * size, line), 0.4 * size);
    let left = inner.left() + size;
    canvas.fitted_text(
        pos2(left, line),
        Align2::LEFT_CENTER,
        view.name(seat),
        Font::Body(size),
        PARCHMENT,
        right - left - 3.0,
    );
    let write = |share: f32, words: &str, font, colour| {
        let at = pos2(inner.center().x, inner.top() + share * inner.height());
        canvas.fitted_text(at, Align2::CENTER_CENTER, words, font, colour, inner.width());
    };
    write(0.5, award.title, Font::Heading(if is_tall { 21.0 } else { 15.0 }), GOLD);
    write(0.8, &award.reason, Font::Body(0.88 * size), ASH);
}
