//! Each seat's card at the edge of the screen: health, knockback, score, and every cooldown.

use cinderlock_game::{Slot, TICKS_PER_SECOND, Ware, WarlockState};
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::canvas::*;
use super::icons;
use crate::input::{Device, SPELL_BUTTONS, SPELL_KEYS};
use crate::present::Figure;
use crate::view::{Player, View};

const IN_A_ROW: usize = 6;
const WIDEST: f32 = 290.0;
/// Under this width a card has no room for a name.
const NAMED_WIDTH: f32 = 170.0;
pub(super) const HEIGHT: f32 = 80.0;
pub(super) const GAP: f32 = 6.0;

/// The height that cards take at the top of the screen: the first six are at the bottom.
pub(super) fn top_margin(seats: usize) -> f32 {
    if seats > IN_A_ROW { HEIGHT + GAP } else { 0.0 }
}

/// What the cards leave of the screen.
pub(super) fn free_space(canvas: &Canvas, seats: usize) -> Rect {
    canvas.screen.with_min_y(top_margin(seats) + GAP).with_max_y(canvas.screen.bottom() - HEIGHT - 2.0 * GAP)
}

/// Draws a seat's plate, emblem and name, with `figure` opposite. Returns the space that is left.
pub(super) fn frame(canvas: &Canvas, view: &View, seat: usize, lit: bool, figure: &str) -> Rect {
    let seats = view.players.len();
    let pitch = ((canvas.screen.width() - GAP) / seats.min(IN_A_ROW) as f32).min(WIDEST + GAP);
    let (in_row, top) = match seat {
        ..IN_A_ROW => (seats.min(IN_A_ROW), canvas.screen.bottom() - HEIGHT - GAP),
        _ => (seats - IN_A_ROW, GAP),
    };
    let left = canvas.screen.center().x + pitch * ((seat % IN_A_ROW) as f32 - in_row as f32 / 2.0) + GAP / 2.0;
    let rect = Rect::from_min_size(pos2(left, top), vec2(pitch - GAP, HEIGHT));
    canvas.plate(rect, PLATE, canvas.colour(seat).lerp_to_gamma(INK, if lit { 0.1 } else { 0.65 }));
    let (body, line) = (rect.shrink2(vec2(7.0, 4.0)), rect.top() + 14.0);
    canvas.emblem(seat, pos2(body.left() + 9.0, line), 8.0);
    if rect.width() >= NAMED_WIDTH {
        canvas.text(
            pos2(body.left() + 23.0, line),
            Align2::LEFT_CENTER,
            &view.name(seat),
            Font::Heading(15.0),
            if lit { PARCHMENT } else { ASH },
        );
    }
    canvas.text(pos2(body.right(), line), Align2::RIGHT_CENTER, figure, Font::Body(15.0), GOLD);
    body.with_min_y(line + 12.0)
}

pub(super) fn draw_all(canvas: &Canvas, view: &View, figures: &[Figure]) {
    for (seat, (warlock, figure)) in view.snapshot.warlocks.iter().zip(figures).enumerate() {
        let body = frame(canvas, view, seat, warlock.alive, &format!("★ {}", view.snapshot.scores[seat].points));
        let bar = Rect::from_min_size(body.min, vec2(body.width() - 46.0, 10.0));
        health_bar(canvas, bar, warlock, figure);
        let (state, colour) = match (warlock.alive, warlock.ghost) {
            (true, _) => (format!("+{:.0}%", warlock.damage_taken), knockback_colour(warlock)),
            (_, true) => ("Ghost".into(), ASH),
            _ => ("Out".into(), ASH),
        };
        canvas.text(pos2(body.right(), bar.center().y), Align2::RIGHT_CENTER, &state, Font::Body(13.0), colour);
        spells(canvas, view, seat, body.with_min_y(bar.bottom() + 3.0));
    }
}

/// Those that it has, in the order of their slots, as large as they can be.
pub(super) fn spells(canvas: &Canvas, view: &View, seat: usize, space: Rect) {
    let (snapshot, warlock) = (&view.snapshot, &view.snapshot.warlocks[seat]);
    let known = || Slot::ALL.into_iter().filter_map(|slot| Some((slot, snapshot.spell(seat, slot)?)));
    let pitch = (space.width() / known().count().max(1) as f32).min(space.height());
    for (nth, (slot, known)) in known().enumerate() {
        let rect = Rect::from_center_size(
            pos2(space.left() + pitch * (nth as f32 + 0.5), space.center().y),
            egui::Vec2::splat(pitch - 2.0),
        );
        let left = warlock.cooldown(slot, snapshot.tick);
        let (ware, ready) = (Ware::Spell(known.spell), left == 0 && (warlock.alive || warlock.ghost));
        let glow = icons::colour(ware).lerp_to_gamma(INK, 0.76);
        canvas.add(Shape::rect_filled(rect, 3.0, if ready { glow } else { INK }));
        if left > 0 {
            let cooling = left as f32 / warlock.full_cooldown(slot).max(left) as f32;
            canvas.add(Shape::rect_filled(rect.with_min_y(rect.top() + rect.height() * cooling), 3.0, glow));
        }
        icons::draw(canvas, ware, rect.center(), rect.width() * 0.4, ready);
        if left > 0 && pitch > 20.0 && (warlock.alive || warlock.ghost) {
            canvas.text(
                rect.center(),
                Align2::CENTER_CENTER,
                &left.div_ceil(TICKS_PER_SECOND).to_string(),
                Font::Body(pitch * 0.55),
                PARCHMENT,
            );
        } else if let Player::Person(device) = view.players[seat]
            && pitch > 26.0
        {
            let button = if device == Device::Keys { SPELL_KEYS } else { SPELL_BUTTONS }[slot as usize];
            canvas.text(
                rect.right_bottom() + vec2(1.0, 3.0),
                Align2::RIGHT_BOTTOM,
                button,
                Font::Body(11.0),
                PARCHMENT,
            );
        }
    }
}

pub(super) fn health_bar(canvas: &Canvas, rect: Rect, warlock: &WarlockState, figure: &Figure) {
    let share = warlock.health / warlock.full_health;
    let colour = heat(
        [Color32::from_rgb(84, 214, 84), Color32::from_rgb(240, 204, 56), Color32::from_rgb(240, 56, 40)],
        (1.0 - share) * 1.25,
    );
    canvas.bar(rect, &[(figure.recent_health / warlock.full_health, PARCHMENT), (share, colour)]);
}

pub(super) fn knockback_colour(warlock: &WarlockState) -> Color32 {
    heat([PARCHMENT, GOLD, Color32::from_rgb(255, 84, 56)], warlock.damage_taken / 100.0)
}

fn heat([cool, warm, hot]: [Color32; 3], level: f32) -> Color32 {
    let level = level.clamp(0.0, 1.0) * 2.0;
    if level < 1.0 { cool.lerp_to_gamma(warm, level) } else { warm.lerp_to_gamma(hot, level - 1.0) }
}

pub(super) fn flame(canvas: &Canvas, centre: Pos2, radius: f32, lit: bool) {
    const OUTLINE: [[f32; 2]; 13] = [
        [0.1, -1.1],
        [0.3, -0.55],
        [0.38, -0.25],
        [0.62, -0.48],
        [0.76, 0.1],
        [0.66, 0.58],
        [0.32, 0.9],
        [-0.1, 0.95],
        [-0.52, 0.76],
        [-0.74, 0.32],
        [-0.6, -0.3],
        [-0.4, -0.1],
        [-0.28, -0.62],
    ];
    let heart = centre + vec2(0.0, 0.55 * radius);
    for (size, colour) in [(1.0, FLAME), (0.55, Color32::from_rgb(255, 236, 150))] {
        let colour = if lit { colour } else { colour.lerp_to_gamma(INK, 0.8) };
        let outline = OUTLINE.iter().map(|&point| heart.lerp(centre + egui::Vec2::from(point) * radius, size));
        canvas.fan(heart, outline.collect(), colour, Stroke::new(0.8, colour));
    }
}
