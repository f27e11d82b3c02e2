//! The scores after a round, and the podium after the last.

use cinderlock_game::{Phase, Score, TICKS_PER_SECOND};
use egui::{Align2, Color32, Rect, pos2, vec2};

use super::hud::{round_name, verdict};
use super::widgets::canvas::*;
use crate::client::View;

const WIDTH: f32 = 770.0;
const STEPS_HEIGHT: f32 = 150.0;

/// A heading, where its right edge lies from the middle, and its figure. The highest in each is picked out.
type Column = (&'static str, f32, fn(&Score) -> u32, &'static str);
const COLUMNS: [Column; 7] = [
    ("Points", -110.0, |score| score.points, ""),
    ("Kills", -20.0, |score| score.kills, ""),
    ("Assists", 55.0, |score| score.assists, ""),
    ("Rounds", 130.0, |score| score.rounds, ""),
    ("Damage", 212.0, |score| score.damage as u32, ""),
    ("Aim", 285.0, |score| (100 * u64::from(score.shots_landed) / u64::from(score.shots.max(1))).min(100) as u32, "%"),
    ("In lava", 368.0, |score| score.lava_ticks / TICKS_PER_SECOND, " s"),
];

fn columns(view: &View) -> [Column; 7] {
    let mut columns = COLUMNS;
    if view.rules.is_siege() {
        (columns[2].0, columns[3].0) = ("Revivals", "Waves");
        columns[5] = ("Shots", COLUMNS[5].1, |score| score.shots, "");
    }
    columns
}

/// Returns where it ends.
pub(super) fn draw(canvas: &Canvas, view: &View) -> f32 {
    canvas.shade(205, 160);
    let (snapshot, seats) = (&view.snapshot, view.seats.len() as f32);
    let (is_final, winner) = match snapshot.progress.phase {
        Phase::MatchOver { winner } => (true, Some(winner)),
        Phase::Overrun => (true, None),
        Phase::RoundOver { winner } => (false, winner),
        _ => (false, None),
    };
    let ranking = view.ranking(winner.filter(|_| is_final));
    let room = canvas.screen.height() - if is_final { 170.0 } else { 130.0 };
    let steps = if is_final { (room - 26.0 * seats).min(STEPS_HEIGHT) } else { 0.0 };
    let pitch = ((room - steps) / seats).min(44.0);
    let mut top = (room - steps - pitch * seats) / 2.0 + 10.0;

    let words = verdict(view);
    let (font, ink) =
        (Font::Heading(if is_final { 50.0 } else { 38.0 }), winner.map_or(FLAME, |seat| canvas.ink(seat)));
    canvas.fitted_text(canvas.centred(top + 30.0), Align2::CENTER_CENTER, &words, font, ink, WIDTH);
    top += 62.0;
    if is_final {
        podium(canvas, view, &ranking, top + steps, steps);
    }
    top += steps + 28.0;
    let x = canvas.screen.center().x;
    let heading = |x, anchor, words: &str| canvas.text(pos2(x, top - 11.0), anchor, words, Font::Body(15.0), ASH);
    if !is_final {
        heading(x - WIDTH / 2.0 + 12.0, Align2::LEFT_CENTER, &round_name(snapshot));
    }
    columns(view).into_iter().for_each(|(words, offset, ..)| _ = heading(x + offset, Align2::RIGHT_CENTER, words));
    for (place, &seat) in ranking.iter().enumerate() {
        let rect = Rect::from_center_size(pos2(x, top + pitch * (place as f32 + 0.5)), vec2(WIDTH, pitch - 3.0));
        row(canvas, view, seat, rect, is_final);
    }
    top + pitch * seats
}

fn row(canvas: &Canvas, view: &View, seat: usize, rect: Rect, is_final: bool) {
    let (scores, size) = (&view.snapshot.scores, (0.7 * rect.height()).min(20.0));
    canvas.plate(rect, PLATE.lerp_to_gamma(canvas.colour(seat), 0.08), canvas.colour(seat).lerp_to_gamma(INK, 0.45));
    canvas.emblem(seat, rect.left_center() + vec2(22.0, 0.0), size / 2.0);
    let at = rect.left_center() + vec2(42.0, 0.0);
    let name = canvas.fitted_text(at, Align2::LEFT_CENTER, view.name(seat), Font::Heading(size), PARCHMENT, 165.0);
    if view.leads(seat) {
        canvas.crown(name.right_center() + vec2(15.0, 0.0), size / 2.0);
    }
    for (_, offset, figure, unit) in columns(view) {
        let own = figure(&scores[seat]);
        let is_highest = own > 0 && scores.iter().all(|other| figure(other) <= own);
        let at = rect.center() + vec2(offset, 0.0);
        canvas.text(
            at,
            Align2::RIGHT_CENTER,
            &format!("{own}{unit}"),
            Font::Body(size),
            if is_highest { GOLD } else { PARCHMENT },
        );
    }
    if !is_final && scores[seat].round_points > 0 {
        let at = rect.center() + vec2(COLUMNS[0].1 + 6.0, 0.0);
        canvas.text(
            at,
            Align2::LEFT_CENTER,
            &format!("+{}", scores[seat].round_points),
            Font::Body(0.85 * size),
            GREEN,
        );
    }
}

/// The first three on their steps, which stand on `floor`.
fn podium(canvas: &Canvas, view: &View, ranking: &[usize], floor: f32, height: f32) {
    let metals = [GOLD, Color32::from_rgb(205, 210, 220), Color32::from_rgb(205, 135, 80)];
    for (place, (&seat, x)) in ranking.iter().zip([0.0, -190.0, 190.0]).enumerate() {
        let (rise, radius) = (height * [0.52, 0.4, 0.3][place], height * [0.17, 0.14, 0.12][place]);
        let step = Rect::from_center_size(canvas.centred(floor - rise / 2.0) + vec2(x, 0.0), vec2(184.0, rise));
        canvas.plate(step, PLATE.lerp_to_gamma(metals[place], 0.2), metals[place]);
        let words = format!("{}  {}", place + 1, view.name(seat));
        canvas.fitted_text(step.center(), Align2::CENTER_CENTER, &words, Font::Heading(21.0), metals[place], 170.0);
        let bob = if place == 0 { 5.0 * canvas.pulse() } else { 0.0 };
        canvas.emblem(seat, step.center_top() - vec2(0.0, 1.15 * radius + bob), radius);
    }
}
