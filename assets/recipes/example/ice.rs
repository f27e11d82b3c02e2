//! A cluster of ice, which stands in the lava round the example's stage.

use cinderlock_mdx::{Image, Model};
use glam::vec3;

use crate::materials::ice;
use crate::tools::assemble::assemble;
use crate::tools::curves::ramp;
use crate::tools::paint::{Texel, rgb};
use crate::tools::piece::Shading;
use crate::tools::shapes::crystal;
use crate::tools::skeleton::Skeleton;

/// Where each crystal's tip is, and its radius.
const CRYSTALS: [[f32; 4]; 5] = [
    [10.0, 5.0, 250.0, 42.0],
    [105.0, -35.0, 165.0, 31.0],
    [-90.0, -60.0, 135.0, 28.0],
    [-45.0, 95.0, 175.0, 32.0],
    [70.0, 85.0, 90.0, 22.0],
];

pub(super) fn bake() -> (Model, Image) {
    let lava_lit = |texel: &Texel| (ice(texel) * 0.85).lerp(rgb(0xff8840), 0.8 * ramp(45.0, -5.0, texel.position.z));
    let pieces = CRYSTALS.map(|[x, y, z, radius]| {
        crystal(vec3(-0.2 * x, -0.2 * y, -z), vec3(x, y, z), 0.72, radius, lava_lit).shading(Shading::Unlit)
    });
    assemble("ice", &Skeleton::new(&[]), &pieces, 128)
}
