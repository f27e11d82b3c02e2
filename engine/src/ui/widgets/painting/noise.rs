//! The unevenness of paint and of stone.

use glam::{IVec2, Vec2};

/// A number from 0 to 1 that depends only on `cell`.
fn hash(cell: IVec2) -> f32 {
    let mixed = (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65535.0
}

/// Value noise from 0 to 1, with features a unit across.
pub(super) fn value(at: Vec2) -> f32 {
    let cell = at.floor().as_ivec2();
    let within = (at - at.floor()).map(|part| part * part * (3.0 - 2.0 * part));
    let row = |y: i32| {
        let left = hash(cell + IVec2::new(0, y));
        left + (hash(cell + IVec2::new(1, y)) - left) * within.x
    };
    let top = row(0);
    top + (row(1) - top) * within.y
}

/// Three octaves of [`value`], each turned so that no grid shows.
pub(super) fn clouds(at: Vec2) -> f32 {
    const NEXT_OCTAVE: Vec2 = Vec2::new(1.7, 1.2);
    let finer = NEXT_OCTAVE.rotate(at);
    0.55 * value(at) + 0.3 * value(finer) + 0.15 * value(NEXT_OCTAVE.rotate(finer))
}
