//! The tools' pictures, and the colours that the outlines share with them.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::tool::Tool;
use crate::content::blueprint::{Kind, Square};
use crate::ui::widgets::Canvas;
use crate::ui::widgets::theme::{BRASS, FLAME, GOLD, GREEN, INK, PARCHMENT};

const STONE: Color32 = Color32::from_rgb(196, 184, 168);
const ICE: Color32 = Color32::from_rgb(130, 205, 245);
const SEA: Color32 = Color32::from_rgb(60, 140, 230);
const WALL: Color32 = Color32::from_rgb(112, 100, 112);
const VIOLET: Color32 = Color32::from_rgb(200, 120, 255);
const RED: Color32 = Color32::from_rgb(245, 80, 80);

pub(super) fn kind_colour(kind: Kind) -> Color32 {
    match kind {
        Kind::Plate | Kind::Pillar => STONE,
        Kind::Ice | Kind::Tiles => ICE,
        Kind::Snow | Kind::Wind => Color32::WHITE,
        Kind::Belt => GREEN,
        Kind::Platform => BRASS,
        Kind::Bumper => RED,
        Kind::Portal => VIOLET,
        Kind::Tide => SEA,
    }
}

pub(super) fn square_colour(square: Square) -> Color32 {
    match square {
        Square::Stone | Square::Pillar => STONE,
        Square::Lava => FLAME,
        Square::Wall => WALL,
        Square::Gate => VIOLET,
        Square::Start => GREEN,
        Square::Lair => RED,
    }
}

/// Draws in a square that runs from -1 to 1, with y down.
struct Pen<'a> {
    canvas: &'a Canvas<'a>,
    centre: Pos2,
    size: f32,
}

impl Pen<'_> {
    fn points(&self, points: &[[f32; 2]]) -> Vec<Pos2> {
        points.iter().map(|&point| self.centre + Vec2::from(point) * self.size).collect()
    }

    fn face(&self, outline: &[[f32; 2]], colour: Color32) {
        self.canvas.add(Shape::convex_polygon(self.points(outline), colour, Stroke::new(1.0, INK)));
    }

    fn line(&self, points: &[[f32; 2]], width: f32, colour: Color32) {
        self.canvas.add(Shape::line(self.points(points), Stroke::new(width * self.size, colour)));
    }

    /// A face with a dark side under it.
    fn slab(&self, outline: &[[f32; 2]], depth: f32, colour: Color32) {
        self.face(&Vec::from_iter(outline.iter().map(|&[x, y]| [x, y + depth])), colour.lerp_to_gamma(INK, 0.55));
        self.face(outline, colour);
    }

    fn post(&self, width: f32, top: f32, colour: Color32) {
        self.face(&oval([0.0, 0.65], width, 0.3, 16), colour.lerp_to_gamma(INK, 0.5));
        self.face(&[[-width, top], [width, top], [width, 0.65], [-width, 0.65]], colour.lerp_to_gamma(INK, 0.3));
        self.face(&oval([0.0, top], width, 0.28, 16), colour);
    }

    fn waves(&self, heights: &[f32], colour: Color32) {
        for height in heights {
            let points =
                (0..=12u8).map(|nth| f32::from(nth) / 6.0 - 1.0).map(|x| [0.9 * x, height + 0.13 * (6.0 * x).sin()]);
            self.line(&Vec::from_iter(points), 0.18, colour);
        }
    }
}

fn oval([x, y]: [f32; 2], wide: f32, high: f32, corners: u8) -> Vec<[f32; 2]> {
    let angles = (0..corners).map(|nth| TAU * f32::from(nth) / f32::from(corners));
    angles.map(|angle| [x + wide * angle.cos(), y + high * angle.sin()]).collect()
}

pub(super) fn draw(canvas: &Canvas, tool: Tool, rect: Rect) {
    const BLOCK: [[f32; 2]; 4] = [[-0.75, -0.75], [0.75, -0.75], [0.95, 0.5], [-0.95, 0.5]];
    let pen = Pen { canvas, centre: rect.center(), size: rect.size().min_elem() / 2.0 };
    let disc = oval([0.0, -0.1], 1.0, 0.7, 24);
    match tool {
        Tool::Select => {
            pen.face(&[[-0.1, 0.1], [0.2, -0.05], [0.6, 0.8], [0.3, 0.95]], BRASS);
            pen.face(&[[-0.55, -0.95], [0.7, 0.15], [-0.55, 0.7]], PARCHMENT);
        }
        Tool::Place(Kind::Plate) => pen.slab(&disc, 0.3, STONE),
        Tool::SquarePlate | Tool::Paint(Square::Stone) => pen.slab(&BLOCK, 0.3, STONE),
        Tool::Bridge => pen.slab(&[[-1.1, 0.2], [0.75, -0.8], [1.1, -0.35], [-0.75, 0.65]], 0.3, STONE),
        Tool::Place(Kind::Pillar) | Tool::Paint(Square::Pillar) => pen.post(0.42, -0.7, STONE),
        Tool::Place(Kind::Ice) => {
            pen.slab(&disc, 0.15, ICE);
            pen.line(&[[-0.5, 0.1], [0.0, -0.5]], 0.14, Color32::WHITE);
            pen.line(&[[-0.05, 0.25], [0.45, -0.35]], 0.14, Color32::WHITE);
        }
        Tool::Place(Kind::Snow) => {
            for (at, size) in [([0.0, -0.2], 0.6), ([-0.5, 0.25], 0.5), ([0.45, 0.25], 0.55)] {
                pen.slab(&oval(at, size, 0.8 * size, 16), 0.12, Color32::WHITE);
            }
        }
        Tool::Place(Kind::Belt) => {
            pen.slab(&[[-1.05, -0.6], [1.05, -0.6], [1.05, 0.4], [-1.05, 0.4]], 0.3, WALL);
            for x in [-0.7, -0.15, 0.4] {
                pen.line(&[[x, -0.42], [x + 0.3, -0.1], [x, 0.22]], 0.17, GREEN);
            }
        }
        Tool::Place(Kind::Platform) => {
            pen.slab(&oval([0.0, -0.1], 1.0, 0.7, 10), 0.3, BRASS);
            pen.face(&oval([0.0, -0.1], 0.4, 0.28, 12), GOLD);
        }
        Tool::Place(Kind::Bumper) => {
            pen.post(0.32, 0.0, PARCHMENT);
            pen.slab(&oval([0.0, -0.35], 0.9, 0.55, 20), 0.14, RED);
            pen.face(&oval([-0.25, -0.45], 0.22, 0.15, 10), Color32::WHITE);
        }
        Tool::Place(Kind::Portal) => {
            for (at, colour) in [([-0.5, 0.15], ICE), ([0.5, -0.15], VIOLET)] {
                pen.face(&oval(at, 0.48, 0.8, 18), colour);
                pen.face(&oval(at, 0.26, 0.55, 14), INK);
            }
        }
        Tool::Place(Kind::Tiles) => {
            for at in [[-0.4, -0.5], [0.45, -0.08], [-0.4, 0.38]] {
                pen.slab(&oval(at, 0.53, 0.46, 6), 0.14, ICE);
            }
        }
        Tool::Place(Kind::Wind) => {
            for (y, tip) in [(-0.55, 0.5), (0.0, 0.95), (0.55, 0.3)] {
                pen.line(&[[-0.95, y], [tip, y], [tip - 0.3, y - 0.25]], 0.16, Color32::WHITE);
            }
        }
        Tool::Place(Kind::Tide) => pen.waves(&[-0.55, 0.0, 0.55], SEA),
        Tool::Paint(Square::Lava) => {
            pen.face(&BLOCK.map(|[x, y]| [x, y + 0.15]), FLAME);
            pen.waves(&[-0.2, 0.3], GOLD);
        }
        Tool::Paint(Square::Wall) => {
            for [x, y] in [[-0.9, 0.25], [0.0, 0.25], [-0.45, -0.3], [-0.9, -0.85], [0.0, -0.85]] {
                pen.face(&[[x, y], [x + 0.9, y], [x + 0.9, y + 0.55], [x, y + 0.55]], WALL.lerp_to_gamma(STONE, 0.4));
            }
        }
        Tool::Paint(Square::Gate) => {
            pen.face(&oval([0.0; 2], 0.95, 0.8, 20), VIOLET);
            pen.face(&oval([0.0; 2], 0.55, 0.45, 16), INK);
        }
        Tool::Paint(Square::Start) => {
            pen.line(&[[-0.55, 0.95], [-0.55, -0.95]], 0.18, PARCHMENT);
            pen.face(&[[-0.45, -0.95], [0.9, -0.4], [-0.45, 0.15]], GREEN);
        }
        Tool::Paint(Square::Lair) => {
            pen.face(&oval([0.0, 0.2], 1.0, 0.7, 20), RED.lerp_to_gamma(INK, 0.3));
            canvas.crown(pen.centre - vec2(0.0, 0.1 * pen.size), 0.7 * pen.size);
        }
    }
}
