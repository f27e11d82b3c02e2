//! The table of scores after a round, and the podium after the last.

use cinderlock_game::{Phase, Score, TICKS_PER_SECOND};
use egui::{Align2, Color32, Rect, pos2, vec2};

use super::round;
use crate::client::View;
use crate::ui::widgets::theme::{ASH, FLAME, GOLD, GREEN, INK, PARCHMENT, PLATE};
use crate::ui::widgets::{Canvas, Font};

const WIDTH: f32 = 770.0;
const MAX_PODIUM_HEIGHT: f32 = 150.0;
/// The podium shrinks to leave each row this much height.
const ROW_HEIGHT_UNDER_PODIUM: f32 = 26.0;
const MAX_ROW_HEIGHT: f32 = 44.0;

#[derive(Clone, Copy)]
struct Column {
    heading: &'static str,
    /// How far its right edge lies from the table's middle.
    offset: f32,
    value: fn(&Score) -> u32,
    unit: &'static str,
}

const POINTS: Column = Column { heading: "Points", offset: -110.0, value: |score| score.points, unit: "" };
const KILLS: Column = Column { heading: "Kills", offset: -20.0, value: |score| score.kills, unit: "" };
const ASSISTS: Column = Column { heading: "Assists", offset: 55.0, value: |score| score.assists, unit: "" };
const ROUNDS: Column = Column { heading: "Rounds", offset: 130.0, value: |score| score.rounds, unit: "" };
const DAMAGE: Column = Column { heading: "Damage", offset: 212.0, value: |score| score.damage as u32, unit: "" };
const AIM: Column = Column { heading: "Aim", offset: 285.0, value: percent_landed, unit: "%" };
const IN_LAVA: Column =
    Column { heading: "In lava", offset: 368.0, value: |score| score.lava_ticks / TICKS_PER_SECOND, unit: " s" };

const ARENA_COLUMNS: [Column; 7] = [POINTS, KILLS, ASSISTS, ROUNDS, DAMAGE, AIM, IN_LAVA];
const SIEGE_COLUMNS: [Column; 7] = [
    POINTS,
    KILLS,
    Column { heading: "Revivals", ..ASSISTS },
    Column { heading: "Waves", ..ROUNDS },
    DAMAGE,
    Column { heading: "Shots", value: |score| score.shots, unit: "", ..AIM },
    IN_LAVA,
];

/// One step of the podium. Its sizes are shares of the podium's height.
struct Step {
    x: f32,
    height: f32,
    emblem_radius: f32,
    metal: Color32,
}

const STEPS: [Step; 3] = [
    Step { x: 0.0, height: 0.52, emblem_radius: 0.17, metal: GOLD },
    Step { x: -190.0, height: 0.4, emblem_radius: 0.14, metal: Color32::from_rgb(205, 210, 220) },
    Step { x: 190.0, height: 0.3, emblem_radius: 0.12, metal: Color32::from_rgb(205, 135, 80) },
];

fn percent_landed(score: &Score) -> u32 {
    (100 * u64::from(score.shots_landed) / u64::from(score.shots.max(1))).min(100) as u32
}

fn columns(view: &View) -> &'static [Column] {
    if view.rules.is_siege() { &SIEGE_COLUMNS } else { &ARENA_COLUMNS }
}

/// Returns the y of the table's lower edge.
pub(crate) fn draw(canvas: &Canvas, view: &View) -> f32 {
    let snapshot = view.snapshot;
    let (is_final, winner) = match snapshot.progress.phase {
        Phase::MatchOver { winner } => (true, Some(winner)),
        Phase::Overrun => (true, None),
        Phase::RoundOver { winner } => (false, winner),
        _ => (false, None),
    };
    let seats = view.seats.len() as f32;
    let room = canvas.screen.height() - if is_final { 170.0 } else { 130.0 };
    let podium_height = if is_final { (room - ROW_HEIGHT_UNDER_PODIUM * seats).min(MAX_PODIUM_HEIGHT) } else { 0.0 };
    let row_height = ((room - podium_height) / seats).min(MAX_ROW_HEIGHT);
    let top = (room - podium_height - row_height * seats) / 2.0 + 10.0;
    let podium_floor = top + 62.0 + podium_height;
    let table_top = podium_floor + 28.0;

    canvas.shade(205, 160);
    let font = Font::Heading(if is_final { 50.0 } else { 38.0 });
    let colour = winner.map_or(FLAME, |seat| canvas.seat_text_colour(seat));
    canvas.fitted_text(canvas.centred(top + 30.0), Align2::CENTER_CENTER, &round::verdict(view), font, colour, WIDTH);

    let middle = canvas.screen.center().x;
    let heading = |x, anchor, words: &str| canvas.text(pos2(x, table_top - 11.0), anchor, words, Font::Body(15.0), ASH);
    if is_final {
        draw_podium(canvas, view, podium_floor, podium_height);
    } else {
        heading(middle - WIDTH / 2.0 + 12.0, Align2::LEFT_CENTER, &round::name(snapshot));
    }
    for column in columns(view) {
        heading(middle + column.offset, Align2::RIGHT_CENTER, column.heading);
    }
    for (place, seat) in snapshot.ranking().enumerate() {
        let centre = pos2(middle, table_top + row_height * (place as f32 + 0.5));
        draw_row(canvas, view, seat, Rect::from_center_size(centre, vec2(WIDTH, row_height - 3.0)), is_final);
    }
    table_top + row_height * seats
}

/// The highest figure in each column is picked out.
fn draw_row(canvas: &Canvas, view: &View, seat: usize, rect: Rect, is_final: bool) {
    let size = (0.7 * rect.height()).min(20.0);
    let colour = canvas.seat_colour(seat);
    canvas.plate(rect, PLATE.lerp_to_gamma(colour, 0.08), colour.lerp_to_gamma(INK, 0.45));
    canvas.emblem(seat, rect.left_center() + vec2(22.0, 0.0), size / 2.0);
    let at = rect.left_center() + vec2(42.0, 0.0);
    let name = canvas.fitted_text(at, Align2::LEFT_CENTER, view.name(seat), Font::Heading(size), PARCHMENT, 165.0);
    if view.snapshot.leads(seat) {
        canvas.crown(name.right_center() + vec2(15.0, 0.0), size / 2.0);
    }

    let scores = &view.snapshot.scores;
    for column in columns(view) {
        let own = (column.value)(&scores[seat]);
        let is_highest = own > 0 && scores.iter().all(|other| (column.value)(other) <= own);
        let colour = if is_highest { GOLD } else { PARCHMENT };
        let at = rect.center() + vec2(column.offset, 0.0);
        canvas.text(at, Align2::RIGHT_CENTER, &format!("{own}{}", column.unit), Font::Body(size), colour);
    }
    let gained = scores[seat].round_points;
    if !is_final && gained > 0 {
        let at = rect.center() + vec2(POINTS.offset + 6.0, 0.0);
        canvas.text(at, Align2::LEFT_CENTER, &format!("+{gained}"), Font::Body(0.85 * size), GREEN);
    }
}

fn draw_podium(canvas: &Canvas, view: &View, floor: f32, height: f32) {
    for (place, (seat, step)) in view.snapshot.ranking().zip(STEPS).enumerate() {
        let size = vec2(184.0, height * step.height);
        let rect = Rect::from_center_size(canvas.centred(floor - size.y / 2.0) + vec2(step.x, 0.0), size);
        canvas.plate(rect, PLATE.lerp_to_gamma(step.metal, 0.2), step.metal);
        let words = format!("{}  {}", place + 1, view.name(seat));
        canvas.fitted_text(rect.center(), Align2::CENTER_CENTER, &words, Font::Heading(21.0), step.metal, 170.0);

        let radius = height * step.emblem_radius;
        let bob = if place == 0 { 5.0 * canvas.pulse() } else { 0.0 };
        canvas.emblem(seat, rect.center_top() - vec2(0.0, 1.15 * radius + bob), radius);
    }
}
