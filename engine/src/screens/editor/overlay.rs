//! What is drawn over the stage: outlines, handles, the grid and the cursor. Places are shares of the stage's size.

use std::f32::consts::{PI, TAU};

use cinderlock_game::Floor;
use cinderlock_renderer::Camera;
use egui::{Color32, Pos2, Rect, Shape, Stroke, vec2};
use glam::Vec2;

use super::desk::{Desk, Gesture};
use super::icons::{self, kind_colour, square_colour};
use super::preview::Preview;
use super::tool::Tool;
use crate::content::blueprint::{Grid, Grip, Ground, Kind, Part, Square, Symmetry};
use crate::ui::widgets::Canvas;
use crate::ui::widgets::theme::{ALARM, GOLD, INK, PARCHMENT};

/// The points in half a circle.
const ARC_POINTS: u8 = 24;
const CORNERS: [Vec2; 4] = [Vec2::ONE, Vec2::new(-1.0, 1.0), Vec2::NEG_ONE, Vec2::new(1.0, -1.0)];

struct Pen<'a> {
    canvas: &'a Canvas<'a>,
    camera: Camera,
    floor: &'a Floor,
    size: f32,
}

fn arc(centre: Vec2, radius: f32, from: f32) -> impl Iterator<Item = Vec2> {
    (0..=ARC_POINTS)
        .map(move |nth| centre + Vec2::from_angle(from + PI * f32::from(nth) / f32::from(ARC_POINTS)) * radius)
}

fn circle(centre: Vec2, radius: f32) -> Vec<Vec2> {
    arc(centre, radius, 0.0).skip(1).chain(arc(centre, radius, PI).skip(1)).collect()
}

/// The closed lines round a part.
fn outlines(part: &Part) -> Vec<Vec<Vec2>> {
    let (start, end, radius) = (part.at, part.end(), part.radius());
    let across = (end - start).perp().normalize_or(Vec2::Y);
    match part.kind {
        _ if !part.kind.has_a_place() => Vec::new(),
        _ if part.is_square() => {
            let outermost = |corner: Vec2| {
                let lead = (end - start).dot(corner);
                let is_turning_up = (end - start).perp_dot(corner) < 0.0;
                let (first, second) = if is_turning_up { (start, end) } else { (end, start) };
                // The two corners at the sides of the sweep are on the outline at both ends.
                let is_at_a_side = (end - start).x * corner.x * (end - start).y * corner.y < 0.0;
                let only = if lead > 0.0 { end } else { start };
                if is_at_a_side { [first, second] } else { [only; 2] }.map(|centre| centre + corner * radius)
            };
            let mut points = Vec::from_iter(CORNERS.into_iter().flat_map(outermost));
            points.dedup();
            vec![points]
        }
        _ if start == end => vec![circle(start, radius)],
        Kind::Portal | Kind::Platform => vec![circle(start, radius), circle(end, radius)],
        Kind::Belt => {
            let side = across * radius;
            vec![vec![start + side, start - side, end - side, end + side]]
        }
        _ => vec![arc(start, radius, across.to_angle()).chain(arc(end, radius, across.to_angle() + PI)).collect()],
    }
}

impl Pen<'_> {
    fn at_height(&self, place: Vec2, height: f32) -> Pos2 {
        self.canvas.ndc_to_screen(self.camera.project((place * self.size).extend(height)).unwrap_or(Vec2::MAX))
    }

    /// On the ground, where the mouse finds it too.
    fn at(&self, place: Vec2) -> Pos2 {
        self.at_height(place, self.floor.height(place * self.size).max(0.0))
    }

    /// A line with a dark edge, so that it shows on stone and on lava.
    fn closed_line(&self, points: Vec<Pos2>, width: f32, colour: Color32) {
        self.canvas
            .add(Shape::closed_line(points.clone(), Stroke::new(width + 1.6, INK.gamma_multiply_u8(colour.a()))));
        self.canvas.add(Shape::closed_line(points, Stroke::new(width, colour)));
    }

    fn dashes(&self, places: &[Vec2], colour: Color32) {
        let points = Vec::from_iter(places.iter().map(|&place| self.at(place)));
        self.canvas.add(Shape::Vec(Shape::dashed_line(&points, Stroke::new(1.3, colour), 5.0, 6.0)));
    }

    fn part(&self, part: &Part, width: f32, colour: Color32) {
        for outline in outlines(part) {
            // A plate's edge is level, whatever lies over it.
            let edge = part.numbers.given("height").unwrap_or(0.0);
            let at = |place| if part.kind == Kind::Plate { self.at_height(place, edge) } else { self.at(place) };
            self.closed_line(outline.into_iter().map(at).collect(), width, colour);
        }
        if part.to.is_some() && !part.is_a_band() {
            self.dashes(&[part.at, part.end()], colour);
        }
        if part.kind == Kind::Belt {
            let (middle, way) = (part.at.lerp(part.end(), 0.75), (part.end() - part.at).normalize_or_zero() * 0.035);
            let arrow = [middle - way + way.perp(), middle + way, middle - way - way.perp()];
            self.closed_line(arrow.map(|place| self.at(place)).into(), width, colour);
        }
    }

    fn square(&self, centre: Vec2, reach: i32) -> Vec<Pos2> {
        CORNERS.map(|corner| self.at_height(centre + corner * (reach as f32 + 0.5) * Grid::STEP, 0.0)).into()
    }

    fn grid(&self, map: &Grid, shown: Option<&Grid>, is_painting: bool) {
        let faint = Stroke::new(1.0, Color32::from_white_alpha(if is_painting { 34 } else { 0 }));
        for along in (-16..=16i8).map(|line| f32::from(line) * Grid::STEP) {
            for way in [Vec2::X, Vec2::Y] {
                let ends = [-1.0, 1.0].map(|end: f32| self.at_height(way * end + way.perp() * along, 0.0));
                self.canvas.add(Shape::line_segment(ends, faint));
            }
        }
        for (centre, square) in map.squares() {
            // The world catches up when the stroke ends.
            if shown.map_or(Square::Lava, |shown| shown.at(centre)) != square {
                let fill = square_colour(square).gamma_multiply(0.85);
                self.canvas.add(Shape::convex_polygon(self.square(centre, 0), fill, Stroke::NONE));
            }
            if matches!(square, Square::Start | Square::Lair | Square::Gate) {
                let size = self.at(centre).distance(self.at(centre + Vec2::X * Grid::STEP)) * 1.1;
                icons::draw(
                    self.canvas,
                    Tool::Paint(square),
                    Rect::from_center_size(self.at(centre), vec2(size, size)),
                );
            }
        }
    }

    /// The lines that copies are turned or mirrored about.
    fn axes(&self, symmetry: Symmetry) {
        let count = if symmetry == Symmetry::None { 0 } else { symmetry.count() };
        let first = if symmetry == Symmetry::Mirror { PI / 2.0 } else { 0.0 };
        for nth in 0..count {
            self.dashes(
                &[Vec2::ZERO, Vec2::from_angle(first + TAU * nth as f32 / count as f32)],
                GOLD.gamma_multiply(0.55),
            );
        }
    }

    fn handle(&self, place: Vec2, grip: Grip, radius: f32, colour: Color32) {
        let at = self.at(place);
        if grip == Grip::Size {
            return self.canvas.stud(at, 1.5 * radius, colour);
        }
        self.canvas.add(Shape::circle_filled(at, radius + 1.4, INK));
        self.canvas.add(Shape::circle_filled(at, radius, colour));
    }

    fn cursor(&self, place: Vec2) {
        let at = self.at(place);
        for (width, colour) in [(4.4, INK), (2.2, Color32::WHITE)] {
            for way in [vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0)] {
                self.canvas.add(Shape::line_segment([at + way * 7.0, at + way * 16.0], Stroke::new(width, colour)));
            }
        }
    }

    /// What the tool would lay, with its copies.
    fn promise(&self, desk: &Desk) {
        if let Tool::Paint(square) = desk.tool {
            let reach = if square.takes_a_brush() { desk.brush } else { 0 };
            for nth in 0..if square == Square::Lair { 1 } else { desk.symmetry.count() } {
                let centre = Grid::centre_near(desk.symmetry.to_copy(nth, desk.aim()));
                self.closed_line(self.square(centre, reach), 2.0, if nth == 0 { Color32::WHITE } else { GOLD });
            }
        } else if let Some(part) = desk.tool.part(desk.aim()) {
            for (_, copy) in (Part { symmetry: desk.symmetry, ..part }).copies() {
                self.part(&copy, 1.4, Color32::WHITE.gamma_multiply(0.6));
            }
        }
    }
}

pub(super) fn warning_sign(canvas: &Canvas, at: Pos2, radius: f32, is_fatal: bool) {
    let corners = [vec2(0.0, -1.0), vec2(1.05, 0.8), vec2(-1.05, 0.8)].map(|corner| at + corner * radius);
    canvas.add(Shape::convex_polygon(corners.into(), if is_fatal { ALARM } else { GOLD }, Stroke::new(1.4, INK)));
    for ends in [[-0.42, 0.2], [0.36, 0.6]] {
        canvas.add(Shape::line_segment(ends.map(|y| at + vec2(0.0, y * radius)), Stroke::new(0.24 * radius, INK)));
    }
}

/// With no `has_cursor`, a menu or the panel has the buttons.
pub(super) fn draw(canvas: &Canvas, camera: Camera, desk: &Desk, preview: &Preview, has_cursor: bool) {
    let pen = Pen { canvas, camera, floor: &preview.snapshot.floor, size: preview.size() };
    let blueprint = desk.blueprint();
    pen.closed_line(CORNERS.map(|corner| pen.at_height(corner, 0.0)).into(), 1.0, PARCHMENT.gamma_multiply(0.3));
    match &blueprint.ground {
        Ground::Hall { map, .. } => {
            pen.grid(map, preview.shown.as_ref().and_then(|shown| shown.map()), matches!(desk.tool, Tool::Paint(_)));
        }
        Ground::Stage { numbers, .. } => {
            let mut ring = circle(Vec2::ZERO, numbers.given("spawn").unwrap_or(0.0));
            ring.push(ring[0]);
            pen.dashes(&ring, Color32::WHITE.gamma_multiply(0.7));
        }
    }
    pen.axes(desk.symmetry);

    let held = match desk.gesture {
        Some(Gesture::Carrying { handle, .. }) => Some(handle),
        _ => desk.hovered().filter(|_| has_cursor),
    };
    for (index, part) in blueprint.parts.iter().enumerate() {
        let (width, colour) = match index {
            _ if desk.selected == Some(index) => (2.4, GOLD),
            _ if held.is_some_and(|handle| handle.part == index) => (1.8, Color32::WHITE),
            _ if desk.handles(part) => (1.2, kind_colour(part.kind).gamma_multiply(0.75)),
            _ => continue,
        };
        for (_, copy) in part.copies() {
            pen.part(&copy, width, colour);
        }
    }
    for handle in desk.all_handles() {
        let is_held =
            held.is_some_and(|held| (held.part, held.copy, held.grip) == (handle.part, handle.copy, handle.grip));
        let (radius, colour) = match handle.part {
            _ if is_held => (6.0, Color32::WHITE),
            index if desk.selected == Some(index) => (4.5, GOLD),
            index => (3.0, kind_colour(blueprint.parts[index].kind)),
        };
        pen.handle(handle.place, handle.grip, radius, colour);
    }
    for place in preview.warnings.iter().filter_map(|warning| warning.place) {
        warning_sign(canvas, pen.at(place) - vec2(0.0, 18.0), 10.0, false);
    }
    if has_cursor {
        if held.is_none() {
            pen.promise(desk);
        }
        if !matches!(desk.tool, Tool::Paint(_)) {
            pen.cursor(desk.aim());
        }
    }
}
