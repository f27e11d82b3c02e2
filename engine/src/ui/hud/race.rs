//! The scores after a round, as a race: each seat has a lane, and runs as far as the round's points take it.

use egui::{Align2, Rect, Shape, Stroke, pos2, vec2};

use super::{round, words};
use crate::client::View;
use crate::ui::widgets::theme::{ASH, BRASS, GOLD, GREEN, INK, PARCHMENT};
use crate::ui::widgets::{Canvas, Font};

const WIDTH: f32 = 770.0;
const MAX_LANE_HEIGHT: f32 = 54.0;
const HEAD: f32 = 104.0;
const FOOT: f32 = 22.0;
const NAMES_WIDTH: f32 = 150.0;
/// The room past the finish, for the points that were just won.
const RUN_OFF: f32 = 76.0;
const CHEQUER: f32 = 8.0;
/// The runners wait for this long, and then run for this long.
const WAIT_SECONDS: f32 = 0.2;
const RUN_SECONDS: f32 = 0.7;

/// `seconds` have passed since the scores came up.
pub(crate) fn draw(canvas: &Canvas, view: &View, seconds: f32) {
    let snapshot = view.snapshot;
    let progress = &snapshot.progress;
    let lanes = view.seats.len() as f32;
    let lane_height = ((canvas.safe_area().height() - HEAD - FOOT) / lanes).min(MAX_LANE_HEIGHT);
    let frame = Rect::from_center_size(canvas.screen.center(), vec2(WIDTH, HEAD + FOOT + lane_height * lanes));
    canvas.panel(frame);

    let colour = words::verdict_colour(canvas, view);
    let title = frame.center_top() + vec2(0.0, 42.0);
    canvas.fitted_text(title, Align2::CENTER_CENTER, &words::verdict(view), Font::Heading(36.0), colour, WIDTH - 60.0);
    // A siege's verdict has named the wave.
    let place = match snapshot.siege {
        Some(_) => format!("The siege has {} waves", progress.rounds),
        None => round::name(snapshot).into_string(),
    };
    let line = place + &words::epilogue(view).map(|words| format!("  ·  {words}")).unwrap_or_default();
    canvas.fitted_text(title + vec2(0.0, 36.0), Align2::CENTER_CENTER, &line, Font::Body(17.0), ASH, WIDTH - 60.0);

    let track = Rect::from_min_max(frame.min + vec2(NAMES_WIDTH + 40.0, HEAD), frame.max - vec2(RUN_OFF, FOOT));
    draw_finish(canvas, track);
    // The match ends by rounds and not by points, so the leader is as far along the track as the match is.
    let best = snapshot.scores.iter().map(|score| score.points).max().unwrap_or(0).max(1);
    let played = (progress.round as f32 / progress.rounds.max(1) as f32).min(1.0);
    let per_point = track.width() * (0.25 + 0.75 * played) / best as f32;
    let run = 1.0 - (1.0 - ((seconds - WAIT_SECONDS) / RUN_SECONDS).clamp(0.0, 1.0)).powi(3);
    for (place, seat) in snapshot.ranking().enumerate() {
        let lane = track.with_min_y(track.top() + lane_height * place as f32);
        draw_lane(canvas, view, seat, lane.with_max_y(lane.top() + lane_height), per_point, run);
    }
}

fn draw_finish(canvas: &Canvas, track: Rect) {
    let rows = (track.height() / CHEQUER) as usize;
    canvas.gradient_rects((0..2 * rows).map(|index| {
        let (row, column) = (index / 2, index % 2);
        let corner = track.right_top() + vec2(column as f32, row as f32) * CHEQUER;
        (Rect::from_min_size(corner, vec2(CHEQUER, CHEQUER)), [if (row + column) % 2 == 0 { ASH } else { INK }; 2])
    }));
}

/// The runner has gone `run` of the way from its last score to its new one.
fn draw_lane(canvas: &Canvas, view: &View, seat: usize, lane: Rect, per_point: f32, run: f32) {
    let score = &view.snapshot.scores[seat];
    let colour = canvas.seat_colour(seat);
    let size = (0.52 * lane.height()).min(21.0);
    let start = lane.left_center();
    canvas.emblem(seat, start - vec2(NAMES_WIDTH + 8.0, 0.0), 0.45 * size);
    let name_at = start - vec2(NAMES_WIDTH - 8.0, 0.0);
    canvas.fitted_text(name_at, Align2::LEFT_CENTER, view.name(seat), Font::Body(size), PARCHMENT, NAMES_WIDTH - 32.0);

    let groove = lane.shrink2(vec2(0.0, 0.3 * lane.height()));
    let before = score.points.saturating_sub(score.round_points) as f32;
    let now = before + (score.points as f32 - before) * run;
    let up_to = |points: f32| groove.with_max_x(groove.left() + points * per_point).shrink2(vec2(0.0, 1.5));
    canvas.gradient_rects([
        (groove.translate(vec2(0.0, 1.3)), [BRASS.lerp_to_gamma(INK, 0.45); 2]),
        (groove, [INK, INK.lerp_to_gamma(colour, 0.12)]),
        (up_to(now), [colour.lerp_to_gamma(PARCHMENT, 0.7), colour]),
        (up_to(before), [colour, colour.lerp_to_gamma(INK, 0.55)]),
    ]);
    if per_point >= 8.0 {
        let notch = |point: usize| up_to(point as f32).with_min_x(groove.left() + point as f32 * per_point - 1.3);
        let points = 1..(groove.width() / per_point) as usize;
        canvas.gradient_rects(points.map(|point| (notch(point), [BRASS.lerp_to_gamma(INK, 0.7); 2])));
    }

    let radius = (0.44 * lane.height()).min(19.0);
    let runner = pos2(up_to(now).right(), start.y);
    canvas.add(Shape::circle_filled(runner, radius + 1.0, INK));
    canvas.add(Shape::circle_filled(runner, radius - 1.0, colour.lerp_to_gamma(INK, 0.55)));
    canvas.add(Shape::circle_stroke(runner, radius - 2.0, Stroke::new(2.6, colour)));
    let points = format!("{now:.0}");
    let font = Font::Body(size * (2.2 / points.len() as f32).min(1.0));
    canvas.text(runner, Align2::CENTER_CENTER, &points, font, PARCHMENT);
    if view.snapshot.leads(seat) {
        canvas.cup(runner - vec2(0.0, radius + 3.0), 0.55 * radius);
    }
    if score.round_points > 0 {
        let (at, gain) = (runner + vec2(radius + 5.0, 0.0), format!("+{}", score.round_points));
        canvas.text(at, Align2::LEFT_CENTER, &gain, Font::Body(size), GREEN.lerp_to_gamma(GOLD, 1.0 - run));
    }
}
