//! The table of everyone's figures after a match.

use cinderlock_game::{Score, TICKS_PER_SECOND};
use egui::{Align2, Rect, pos2, vec2};

use crate::client::View;
use crate::client::honours::percent_landed;
use crate::ui::widgets::theme::{ASH, GOLD, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Font};

const WIDTH: f32 = 780.0;
const HEAD: f32 = 48.0;
const MARGIN: f32 = 16.0;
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
    Column { heading: "In lava", offset: 360.0, value: |score| score.lava_ticks / TICKS_PER_SECOND, unit: " s" };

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

fn columns(view: &View) -> &'static [Column] {
    if view.rules.is_siege() { &SIEGE_COLUMNS } else { &ARENA_COLUMNS }
}

/// A panel in the middle of `space`.
pub(crate) fn draw(canvas: &Canvas, view: &View, space: Rect) {
    let seats = view.seats.len() as f32;
    let row_height = ((space.height() - HEAD - MARGIN) / seats).min(MAX_ROW_HEIGHT);
    let frame = Rect::from_center_size(space.center(), vec2(WIDTH, HEAD + MARGIN + row_height * seats));
    canvas.panel(frame);
    let top = pos2(frame.center().x, frame.top() + HEAD);
    let corner = pos2(frame.left() + MARGIN + 12.0, top.y - 16.0);
    canvas.text(corner, Align2::LEFT_CENTER, "The whole match", Font::Heading(20.0), GOLD);
    for column in columns(view) {
        canvas.text(top + vec2(column.offset, -13.0), Align2::RIGHT_CENTER, column.heading, Font::Body(15.0), ASH);
    }
    for (place, seat) in view.snapshot.ranking().enumerate() {
        let centre = top + vec2(0.0, row_height * (place as f32 + 0.5));
        draw_row(canvas, view, seat, Rect::from_center_size(centre, vec2(WIDTH - 2.0 * MARGIN, row_height - 3.0)));
    }
}

/// The highest figure in each column is picked out.
fn draw_row(canvas: &Canvas, view: &View, seat: usize, rect: Rect) {
    let size = (0.7 * rect.height()).min(20.0);
    let colour = canvas.seat_colour(seat);
    canvas.plate(rect, SLATE.lerp_to_gamma(colour, 0.14), colour.lerp_to_gamma(INK, 0.45));
    canvas.emblem(seat, rect.left_center() + vec2(22.0, 0.0), size / 2.0);
    let at = rect.left_center() + vec2(42.0, 0.0);
    let name = canvas.fitted_text(at, Align2::LEFT_CENTER, view.name(seat), Font::Heading(size), PARCHMENT, 165.0);
    if view.snapshot.leads(seat) {
        canvas.cup(name.right_center() + vec2(15.0, 0.0), size / 2.0);
    }

    let scores = &view.snapshot.scores;
    for column in columns(view) {
        let own = (column.value)(&scores[seat]);
        let is_highest = own > 0 && scores.iter().all(|other| (column.value)(other) <= own);
        let colour = if is_highest { GOLD } else { PARCHMENT };
        let at = rect.center() + vec2(column.offset, 0.0);
        canvas.text(at, Align2::RIGHT_CENTER, &format!("{own}{}", column.unit), Font::Body(size), colour);
    }
}
