//! Noise that depends only on the place it is asked about, so that a stage is the same every time.

use glam::{FloatExt, IVec2, Vec2};

/// A number from 0 to 1.
pub(super) fn hash(cell: IVec2, seed: u32) -> f32 {
    let mixed = (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ mixed >> 15).wrapping_add(seed.wrapping_mul(0xc2b2_ae3d)).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from 0 to 1, with features about one unit across.
pub(super) fn clouds(at: Vec2, seed: u32) -> f32 {
    let octave = |at: Vec2| {
        let cell = at.floor().as_ivec2();
        let within = at.fract_gl().map(|part| part * part * (3.0 - 2.0 * part));
        let row = |y| hash(cell + IVec2::new(0, y), seed).lerp(hash(cell + IVec2::new(1, y), seed), within.x);
        row(0).lerp(row(1), within.y)
    };
    // The second octave is turned, or both would show their grid.
    0.62 * octave(at) + 0.38 * octave(at.rotate(Vec2::new(2.1, 1.3)))
}
