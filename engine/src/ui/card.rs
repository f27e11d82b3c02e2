//! Each seat's card at the edge of the screen: health, knockback, cooldown and score.

use cinderlock_game::{TICKS_PER_SECOND, WarlockState};
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::canvas::*;
use super::name_of;
use crate::present::Figure;
use crate::session::Session;

const IN_A_ROW: usize = 6;
const WIDEST: f32 = 206.0;
/// Under this width a card has no room for a name.
const NAMED_WIDTH: f32 = 170.0;
pub(super) const HEIGHT: f32 = 58.0;
pub(super) const GAP: f32 = 7.0;

/// The height that cards take at the top of the screen: the first six are at the bottom.
pub(super) fn top_margin(seats: usize) -> f32 {
    if seats > IN_A_ROW { HEIGHT + GAP } else { 0.0 }
}

pub(super) fn draw_all(canvas: &Canvas, session: &Session, figures: &[Figure]) {
    let seats = session.players().len();
    let pitch = ((canvas.screen.width() - GAP) / seats.min(IN_A_ROW) as f32).min(WIDEST + GAP);
    for (seat, figure) in figures.iter().enumerate().take(seats) {
        let (in_row, top) = match seat {
            ..IN_A_ROW => (seats.min(IN_A_ROW), canvas.screen.bottom() - HEIGHT - GAP),
            _ => (seats - IN_A_ROW, GAP),
        };
        let left = canvas.screen.center().x + pitch * ((seat % IN_A_ROW) as f32 - in_row as f32 / 2.0) + GAP / 2.0;
        draw(canvas, Rect::from_min_size(pos2(left, top), vec2(pitch - GAP, HEIGHT)), session, seat, figure);
    }
}

fn draw(canvas: &Canvas, rect: Rect, session: &Session, seat: usize, figure: &Figure) {
    let warlock = &session.snapshot().warlocks[seat];
    let roomy = rect.width() >= NAMED_WIDTH;
    let dial_radius = if roomy { 20.0 } else { 15.0 };
    canvas.plate(rect, PLATE, team_colour(seat).lerp_to_gamma(INK, if warlock.alive { 0.1 } else { 0.65 }));
    let body = rect.shrink2(vec2(9.0, 5.0)).with_max_x(rect.right() - 2.0 * dial_radius - 13.0);
    let [first, second, third] = [9.0, 25.0, 40.5].map(|drop| body.top() + drop);
    let ink = if warlock.alive { PARCHMENT } else { ASH };

    canvas.emblem(seat, pos2(body.left() + 8.0, first), 8.0);
    if roomy {
        canvas.text(
            pos2(body.left() + 22.0, first),
            Align2::LEFT_CENTER,
            &name_of(session.players(), seat),
            Font::Heading(15.0),
            ink,
        );
    }
    canvas.text(
        pos2(body.right(), first),
        Align2::RIGHT_CENTER,
        &format!("★ {}", warlock.score.points),
        Font::Body(15.0),
        GOLD,
    );
    health_bar(canvas, Rect::from_x_y_ranges(body.x_range(), second - 4.0..=second + 4.0), warlock, figure);
    let health = if warlock.alive { format!("♥ {}", warlock.health.ceil()) } else { "Out".into() };
    canvas.text(
        pos2(body.left(), third),
        Align2::LEFT_CENTER,
        health.trim_start_matches(|mark| !roomy && "♥ ".contains(mark)),
        Font::Body(13.0),
        ink,
    );
    if warlock.alive {
        let knockback = format!("{}+{:.0}%", if roomy { "Push " } else { "" }, warlock.damage_taken);
        canvas.text(
            pos2(body.right(), third),
            Align2::RIGHT_CENTER,
            &knockback,
            Font::Body(13.0),
            knockback_colour(warlock),
        );
    }
    dial(canvas, pos2(rect.right() - dial_radius - 7.0, rect.center().y), dial_radius, warlock);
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

/// Fireball's icon, in a ring that fills as it cools down.
fn dial(canvas: &Canvas, centre: Pos2, radius: f32, warlock: &WarlockState) {
    let ready = warlock.alive && warlock.cooldown == 0;
    let face = if ready { Color32::from_rgb(88, 22, 12) } else { INK };
    canvas.add(Shape::circle_filled(centre, radius, face));
    canvas.add(Shape::circle_stroke(
        centre,
        radius - 1.0,
        Stroke::new(2.0, if ready { GOLD } else { BRASS.lerp_to_gamma(INK, 0.65) }),
    ));
    flame(canvas, centre, radius * 0.72, ready);
    if warlock.alive && !ready {
        let cooled = 1.0 - warlock.cooldown as f32 / warlock.full_cooldown.max(1) as f32;
        let arc = (0..=24_u8).map(|step| centre + clock_hand(cooled * f32::from(step) / 24.0) * (radius - 1.0));
        canvas.add(Shape::line(arc.collect(), Stroke::new(2.6, FLAME)));
        let seconds = warlock.cooldown.div_ceil(TICKS_PER_SECOND).to_string();
        canvas.text(centre, Align2::CENTER_CENTER, &seconds, Font::Body(radius), PARCHMENT);
    }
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
