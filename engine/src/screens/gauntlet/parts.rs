//! What the gauntlet's pages have in common.

use std::f32::consts::TAU;

use cinderlock_game::sim::Ware;
use cinderlock_game::{Gauntlet, Savings, SpellId};
use egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use crate::client::View;
use crate::config::GauntletRun;
use crate::input::{Device, GlyphStyle, Key};
use crate::ui::widgets::theme::{ALARM, ASH, BRASS, GOLD, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Font, icons};

pub(super) const GAP: f32 = 8.0;
pub(super) const BUTTON_SIZE: Vec2 = vec2(180.0, 40.0);
pub(super) const DULL_EDGE: Color32 = Color32::from_rgb(104, 84, 60);
const MAX_PAGE_SIZE: Vec2 = vec2(1060.0, 690.0);
pub(super) const SHADE: u8 = 175;
const HEART_CORNERS: u8 = 28;

/// The room for a page.
pub(super) fn page(canvas: &Canvas) -> Rect {
    Rect::from_center_size(canvas.screen.center(), canvas.safe_area().size().min(MAX_PAGE_SIZE))
}

pub(super) fn portrait(canvas: &Canvas, seat: usize, window: Rect) {
    canvas.portrait(seat, window);
}

/// Its difficulty and its seed.
pub(super) fn terms(run: &GauntletRun) -> String {
    format!("{:?}  ·  {}", run.state.difficulty(), if run.is_daily { "Seed of the day" } else { "Random seed" })
}

/// A heart for each life about `centre`. One that is lost is hollow.
pub(super) fn lives(canvas: &Canvas, centre: Pos2, radius: f32, left: u32) {
    for life in 0..Gauntlet::LIVES {
        let at = centre + vec2(2.3 * radius * (life as f32 - (Gauntlet::LIVES - 1) as f32 / 2.0), 0.0);
        let outline = |size: f32, at: Pos2| {
            let corner = |nth: u8| {
                let turn = TAU * f32::from(nth) / f32::from(HEART_CORNERS);
                let up = 13.0 * turn.cos() - 5.0 * (2.0 * turn).cos() - 2.0 * (3.0 * turn).cos() - (4.0 * turn).cos();
                at + vec2(turn.sin().powi(3), -(up + 2.5) / 16.0) * size
            };
            Vec::from_iter((0..HEART_CORNERS).map(corner))
        };
        if life < left {
            let deep = ALARM.lerp_to_gamma(INK, 0.4);
            canvas.triangle_fan(at, &outline(radius, at), deep, Stroke::new(1.2, GOLD));
            let lit = at - vec2(0.07, 0.1) * radius;
            canvas.triangle_fan(lit, &outline(0.7 * radius, lit), ALARM, Stroke::new(1.0, ALARM));
        } else {
            canvas.triangle_fan(at, &outline(radius, at), INK, Stroke::new(1.2, DULL_EDGE));
        }
    }
}

/// The words that ask for a second player.
pub(super) fn invitation(canvas: &Canvas, view: &View, centre: Pos2, width: f32) {
    let (words, keys): (_, &[Key]) = match view.seat_of(Device::Keys) {
        Some(_) => ("Press {} to join", &[Key::South]),
        None => ("{} or {} joins", &[Key::South, Key::Enter]),
    };
    let glyphs = if canvas.glyphs == GlyphStyle::Keys { GlyphStyle::Xbox } else { canvas.glyphs };
    canvas.text_with_keys(centre, words, keys, glyphs, 17.0, width);
}

/// A plate with a player's name and spells, or with an invitation if their seat is free.
pub(super) fn player(canvas: &Canvas, view: &View, seat: usize, savings: &Savings, rect: Rect) {
    if !view.seats.get(seat).is_some_and(|seat| seat.is_person()) {
        canvas.plate(rect, SLATE, BRASS.lerp_to_gamma(GOLD, canvas.pulse()));
        return invitation(canvas, view, rect.center(), rect.width() - 20.0);
    }
    canvas.plate(rect, SLATE.lerp_to_gamma(canvas.seat_colour(seat), 0.2), BRASS);
    let (name, spells) = rect.shrink2(vec2(10.0, 0.0)).split_left_right_at_fraction(0.28);
    canvas.emblem(seat, name.left_center() + vec2(8.0, 0.0), 8.0);
    let (at, width) = (name.left_center() + vec2(22.0, 0.0), name.width() - 26.0);
    canvas.fitted_text(at, Align2::LEFT_CENTER, view.name(seat), Font::Body(17.0), PARCHMENT, width);

    let held = savings.spells().filter_map(|(key, level)| Some((view.rules.find::<SpellId>(key).ok()?, level)));
    let held = Vec::from_iter(held);
    if held.is_empty() {
        let words = "You draft a spell before each fight";
        canvas.fitted_text(spells.center(), Align2::CENTER_CENTER, words, Font::Body(15.0), ASH, spells.width());
    }
    let pitch = (spells.width() / held.len().max(1) as f32).min(0.8 * rect.height());
    for (nth, (spell, level)) in held.into_iter().enumerate() {
        let centre = pos2(spells.left() + pitch * (nth as f32 + 0.5), spells.center().y);
        let square = Rect::from_center_size(centre, Vec2::splat(pitch - 3.0));
        icons::fill(canvas, view, Ware::Spell(spell), square, true);
        for pip in 1..level.min(5) {
            canvas.stud(square.left_bottom() + vec2(8.0 * f32::from(pip) - 2.0, -1.0), 4.0, GOLD);
        }
    }
}
