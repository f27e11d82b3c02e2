//! A picture of a pad, with some of its controls lit.

use egui::epaint::RectShape;
use egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::canvas::Canvas;
use super::theme::{ASH, BRASS, FLAME, GOLD, INK};
use crate::input::mapping::Target;
use crate::input::{Key, PadAxis};

const SHELL: Color32 = Color32::from_rgb(78, 68, 86);
const BUTTON: Color32 = Color32::from_rgb(44, 38, 50);
const STICK_RADIUS: f32 = 31.0;
const LEFT_STICK: Vec2 = vec2(-72.0, 48.0);
const RIGHT_STICK: Vec2 = vec2(72.0, 48.0);
const D_PAD: Vec2 = vec2(-142.0, -22.0);
const FACE: Vec2 = vec2(142.0, -22.0);

/// Each button and trigger, with where it is from the pad's centre and its size.
fn controls() -> [(Target, (Vec2, Vec2)); 16] {
    let face = |direction: Vec2| (FACE + 31.0 * direction, Vec2::splat(31.0));
    let arm = |direction: Vec2| (D_PAD + 27.0 * direction, vec2(25.0, 25.0) + 5.0 * direction.abs());
    [
        (Target::Key(Key::South), face(Vec2::DOWN)),
        (Target::Key(Key::East), face(Vec2::RIGHT)),
        (Target::Key(Key::West), face(Vec2::LEFT)),
        (Target::Key(Key::North), face(Vec2::UP)),
        (Target::Key(Key::Up), arm(Vec2::UP)),
        (Target::Key(Key::Down), arm(Vec2::DOWN)),
        (Target::Key(Key::Left), arm(Vec2::LEFT)),
        (Target::Key(Key::Right), arm(Vec2::RIGHT)),
        (Target::Key(Key::Select), (vec2(-34.0, -36.0), vec2(36.0, 18.0))),
        (Target::Key(Key::Start), (vec2(34.0, -36.0), vec2(36.0, 18.0))),
        (Target::Key(Key::LeftBumper), (vec2(-130.0, -104.0), vec2(96.0, 20.0))),
        (Target::Key(Key::RightBumper), (vec2(130.0, -104.0), vec2(96.0, 20.0))),
        (Target::axis(PadAxis::LeftTrigger), (vec2(-130.0, -135.0), vec2(54.0, 34.0))),
        (Target::axis(PadAxis::RightTrigger), (vec2(130.0, -135.0), vec2(54.0, 34.0))),
        (Target::Key(Key::LeftStick), (LEFT_STICK, Vec2::splat(1.4 * STICK_RADIUS))),
        (Target::Key(Key::RightStick), (RIGHT_STICK, Vec2::splat(1.4 * STICK_RADIUS))),
    ]
}

/// The controls that are `wanted` pulse, and those that are `done` are filled in.
pub(crate) fn draw(canvas: &Canvas, centre: Pos2, wanted: &[Target], done: &[Target]) {
    draw_shell(canvas, centre);
    let lit = FLAME.lerp_to_gamma(GOLD, canvas.pulse());
    for (target, (offset, size)) in controls() {
        let rect = Rect::from_center_size(centre + offset, size);
        let rounding = if size.x == size.y { size.x / 2.0 } else { 6.0 };
        let (fill, edge) = match (wanted.contains(&target), done.contains(&target)) {
            (true, _) => (lit, Color32::WHITE),
            (false, true) => (BRASS.lerp_to_gamma(SHELL, 0.55), BRASS),
            (false, false) => (BUTTON, ASH.lerp_to_gamma(BUTTON, 0.5)),
        };
        // A socket, the button's side, its face, and the light on that.
        canvas.add(Shape::rect_filled(rect.expand(2.5).translate(vec2(0.0, 1.5)), rounding + 2.5, INK));
        canvas.add(Shape::rect_filled(rect.translate(vec2(0.0, 2.0)), rounding, fill.lerp_to_gamma(INK, 0.55)));
        let face = rect.translate(vec2(0.0, -1.5));
        canvas.add(Shape::rect_filled(face, rounding, fill));
        let gleam = Rect::from_center_size(face.lerp_inside([0.44, 0.32]), size * vec2(0.5, 0.3));
        canvas.add(RectShape::filled(gleam, rounding, Color32::from_white_alpha(46)).with_blur_width(6.0).into());
        canvas.add(Shape::rect_stroke(face, rounding, Stroke::new(1.2, edge), StrokeKind::Inside));
    }

    let arrows = [
        (PadAxis::LeftX, LEFT_STICK, Vec2::RIGHT),
        (PadAxis::LeftY, LEFT_STICK, Vec2::DOWN),
        (PadAxis::RightX, RIGHT_STICK, Vec2::RIGHT),
        (PadAxis::RightY, RIGHT_STICK, Vec2::DOWN),
    ];
    for (_, stick, way) in arrows.into_iter().filter(|(axis, ..)| wanted.contains(&Target::axis(*axis))) {
        let stick = centre + stick;
        canvas.add(Shape::circle_stroke(stick, STICK_RADIUS, Stroke::new(4.0, lit)));
        let base = stick + (STICK_RADIUS + 7.0) * way;
        let corners = vec![base + 14.0 * way.rot90(), base + 22.0 * way, base - 14.0 * way.rot90()];
        canvas.add(Shape::convex_polygon(corners, lit, Stroke::new(1.4, Color32::WHITE)));
    }
}

fn draw_shell(canvas: &Canvas, centre: Pos2) {
    // The same shapes over and over, each time smaller, higher and paler, make a shell that bulges.
    let rim = [(4.0, 12.0, INK), (2.0, 9.0, SHELL.lerp_to_gamma(INK, 0.7)), (2.0, 0.0, BRASS)];
    let bulge = (0..8_u8)
        .map(f32::from)
        .map(|step| (-3.0 * step, -0.9 * step, SHELL.lerp_to_gamma(INK, 0.6 * (1.0 - step / 7.0).powi(2))));
    for (grow, drop, colour) in rim.into_iter().chain(bulge) {
        let centre = centre + vec2(0.0, drop);
        let body = Rect::from_center_size(centre + vec2(0.0, 2.0), vec2(430.0, 184.0));
        canvas.add(Shape::rect_filled(body.expand(grow), 76.0 + grow, colour));
        for side in [-1.0, 1.0] {
            let [top, bottom] = [vec2(side * 160.0, -10.0), vec2(side * 186.0, 100.0)].map(|end| centre + end);
            let radius = 54.0 + grow;
            canvas.add(Shape::line_segment([top, bottom], Stroke::new(2.0 * radius, colour)));
            canvas.add(Shape::circle_filled(top, radius, colour));
            canvas.add(Shape::circle_filled(bottom, radius, colour));
        }
    }
    for stick in [LEFT_STICK, RIGHT_STICK] {
        canvas.add(Shape::circle_filled(centre + stick, STICK_RADIUS, INK.lerp_to_gamma(SHELL, 0.4)));
    }
}
