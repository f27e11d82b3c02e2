//! How a vertex finds its texture coordinates.

use cinderlock_mdx::Geoset;
use glam::{Affine2, Vec2, Vec3};

/// A geoset is made of cards if its mean triangle covers at least this share of the texture that it uses.
const CARD_AREA_SHARE: f32 = 1.0 / 10.0;
/// A geoset is flat if the cosine between its first triangle's normal and every other's is above this.
const FLAT_COSINE: f32 = 0.95;

#[derive(Clone, Copy)]
pub(crate) struct UvMapping {
    /// Whether the normal, as the camera sees it, takes the place of the stored coordinates.
    pub sphere_mapped: bool,
    pub transform: Affine2,
}

impl UvMapping {
    /// Fits a soft spot, in place of a missing texture, to a geoset. Cards and flat shapes have it stretched over the
    /// part of the texture that they use. On anything else it fades toward the silhouette.
    pub(super) fn for_soft_fallback(geoset: &Geoset, uvs: &[Vec2]) -> Self {
        let min = uvs.iter().copied().fold(Vec2::MAX, Vec2::min);
        let max = uvs.iter().copied().fold(Vec2::MIN, Vec2::max);
        let size = max - min;
        let mean_area = mean_uv_area(geoset, uvs);
        let is_cards = mean_area >= size.element_product() * CARD_AREA_SHARE;
        if mean_area > 0.0 && (is_cards || is_flat(geoset)) {
            let transform = Affine2::from_scale_angle_translation(size.recip(), 0.0, -min / size);
            Self { sphere_mapped: false, transform }
        } else {
            Self { sphere_mapped: true, transform: Affine2::IDENTITY }
        }
    }
}

fn mean_uv_area(geoset: &Geoset, uvs: &[Vec2]) -> f32 {
    let area = |triangle: [u16; 3]| {
        let [a, b, c] = triangle.map(|vertex| uvs.get(usize::from(vertex)).copied().unwrap_or_default());
        (b - a).perp_dot(c - a).abs() / 2.0
    };
    geoset.triangles().map(area).sum::<f32>() / geoset.triangles().count() as f32
}

fn is_flat(geoset: &Geoset) -> bool {
    let normal = |triangle: [u16; 3]| {
        let [a, b, c] = triangle.map(|vertex| geoset.positions[usize::from(vertex)]);
        (b - a).cross(c - a).try_normalize()
    };
    let first = geoset.triangles().find_map(normal).unwrap_or(Vec3::Z);
    geoset.triangles().filter_map(normal).all(|normal| normal.dot(first).abs() > FLAT_COSINE)
}
