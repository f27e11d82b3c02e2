//! Where the bars and the stage lie. All of it scales with the screen, so the camera needs only the screen's shape.

use cinderlock_renderer::Camera;
use egui::{Pos2, Rect, vec2};
use glam::{Vec2, Vec3};

/// The smallest screen, for which the sizes are given.
const SMALLEST: egui::Vec2 = vec2(800.0, 600.0);
const TOP_HEIGHT: f32 = 34.0;
const PALETTE_HEIGHT: f32 = 56.0;
const FOOT_HEIGHT: f32 = 26.0;
const PANEL_WIDTH: f32 = 244.0;
const STAGE_MARGIN: f32 = 16.0;

/// Steep enough for a circle to look like one, and shallow enough for the ground to show its side.
const PITCH_DEG: f32 = 70.0;
const FOV_DEG: f32 = 40.0;
const FITTING_ROUNDS: usize = 8;

pub(super) struct Layout {
    pub scale: f32,
    pub top: Rect,
    pub stage: Rect,
    pub panel: Rect,
    pub palette: Rect,
    pub foot: Rect,
}

impl Layout {
    pub(super) fn of(screen: Rect) -> Self {
        let scale = (screen.size() / SMALLEST).min_elem();
        let (top, rest) = screen.split_top_bottom_at_y(screen.top() + TOP_HEIGHT * scale);
        let (rest, foot) = rest.split_top_bottom_at_y(rest.bottom() - FOOT_HEIGHT * scale);
        let (rest, palette) = rest.split_top_bottom_at_y(rest.bottom() - PALETTE_HEIGHT * scale);
        let (stage, panel) = rest.split_left_right_at_x(rest.right() - PANEL_WIDTH * scale);
        Self { scale, top, stage, panel, palette, foot }
    }
}

/// The camera that shows all within `reach` of the middle, beside the panel.
pub(super) fn camera(reach: Vec2, aspect: f32) -> Camera {
    let layout = Layout::of(Rect::from_min_size(Pos2::ZERO, vec2(2.0 * aspect, 2.0)));
    let room = layout.stage.shrink(STAGE_MARGIN * layout.scale);
    let wanted_centre = Vec2::new(room.center().x / aspect - 1.0, 1.0 - room.center().y);
    let wanted_size = Vec2::new(room.width() / aspect, room.height());

    let (sin, cos) = PITCH_DEG.to_radians().sin_cos();
    let at = |target: Vec2, distance: f32| {
        let target = target.extend(0.0);
        Camera::new(target + Vec3::new(0.0, -cos, sin) * distance, target, FOV_DEG.to_radians(), aspect)
    };
    let (mut target, mut distance) = (Vec2::ZERO, 4.0 * reach.max_element());
    for _ in 0..FITTING_ROUNDS {
        let corners = [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)];
        let corners =
            corners.map(|corner| at(target, distance).project((corner * reach).extend(0.0)).unwrap_or(corner));
        let low = corners.into_iter().fold(Vec2::MAX, Vec2::min);
        let high = corners.into_iter().fold(Vec2::MIN, Vec2::max);
        target += (low.midpoint(high) - wanted_centre) / (high - low) * 2.0 * reach;
        distance *= ((high - low) / wanted_size).max_element();
    }
    at(target, distance)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_whole_stage_shows_beside_the_panel_on_a_screen_of_any_shape() {
        for aspect in [0.6, 1.0, 4.0 / 3.0, 16.0 / 9.0, 32.0 / 9.0] {
            let stage = Layout::of(Rect::from_min_size(Pos2::ZERO, vec2(2.0 * aspect, 2.0))).stage;
            for corner in [[1.3, 1.0], [-1.3, 1.0], [1.3, -1.0], [-1.3, -1.0]].map(Vec2::from) {
                let shown = camera(corner.abs() * 900.0, aspect).project((corner * 900.0).extend(0.0)).unwrap();
                assert!(stage.contains(Pos2::new((shown.x + 1.0) * aspect, 1.0 - shown.y)), "{aspect} {corner}");
            }
        }
    }
}
