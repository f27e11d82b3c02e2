//! The interface's own small drawings, in strokes on a grid from -10 to 10, as the looks' icons are.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use crate::config::Emblem;
use crate::content::looks::Outline;

/// An emblem is a star or a polygon, with a corner at each point and one between.
pub(super) fn emblem_outline(Emblem { points, waist, turn_deg, .. }: Emblem, spread: f32) -> Outline {
    let inner = waist * (PI / f32::from(points)).cos();
    // Spiky shapes are drawn larger, so that all weigh about the same.
    let radius = 12.5 - 4.0 * inner;
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * inner };
        let egui::Vec2 { x, y } = clock_hand(turn_deg / 360.0 + f32::from(index) / f32::from(2 * points));
        Vec2::new(x, y) * reach
    };
    Outline::filled((0..2 * points).map(corner), spread)
}

/// The leader's cup, with a handle on each side.
pub(super) fn cup_outline(spread: f32) -> Outline {
    const RIGHT_HALF: [[f32; 2]; 15] = [
        [6.5, -10.0],
        [6.4, -8.4],
        [11.0, -8.4],
        [10.4, -3.6],
        [7.4, -0.8],
        [6.8, -2.2],
        [8.8, -4.4],
        [9.0, -6.6],
        [6.2, -6.6],
        [5.4, -1.6],
        [3.6, 1.6],
        [1.5, 3.0],
        [1.5, 6.4],
        [5.4, 7.6],
        [5.4, 10.0],
    ];
    let right = RIGHT_HALF.map(Vec2::from).into_iter();
    Outline::filled(right.clone().chain(right.rev().map(|corner| Vec2::new(-corner.x, corner.y))), spread)
}

/// The direction `turns` clockwise from straight up.
pub(super) fn clock_hand(turns: f32) -> egui::Vec2 {
    egui::Vec2::angled((turns - 0.25) * TAU)
}
