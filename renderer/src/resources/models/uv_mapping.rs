//! How a vertex finds its place in a picture.

use cinderlock_mdx::Geoset;
use glam::{Affine2, Vec2, Vec3};

#[derive(Clone, Copy)]
pub(crate) struct UvMapping {
    /// Whether the normal, as the camera sees it, takes the place of the stored coordinates.
    pub sphere: bool,
    pub uv: Affine2,
}

impl UvMapping {
    /// For a soft spot that stands in for a texture. Cards and flat shapes have it stretched over the part of the
    /// texture that they use; on anything else it fades toward the silhouette.
    pub(crate) fn for_soft_fallback(geoset: &Geoset, uv_set: usize) -> Self {
        /// A card's triangle spans at least this share of what the geoset uses.
        const CARD_SHARE: f32 = 1.0 / 10.0;

        let uvs = geoset.uv_sets.get(uv_set).map_or(&[][..], Vec::as_slice);
        let (min, max) = uvs.iter().fold((Vec2::MAX, Vec2::MIN), |(min, max), &uv| (min.min(uv), max.max(uv)));
        let area = |corners: [u16; 3]| {
            let [a, b, c] = corners.map(|corner| uvs.get(usize::from(corner)).copied().unwrap_or_default());
            (b - a).perp_dot(c - a).abs() / 2.0
        };
        let mean_area = geoset.triangles().map(area).sum::<f32>() / geoset.triangles().count() as f32;
        let facing = |corners: [u16; 3]| {
            let [a, b, c] = corners.map(|corner| geoset.positions[usize::from(corner)]);
            (b - a).cross(c - a).try_normalize()
        };
        let first = geoset.triangles().find_map(facing).unwrap_or(Vec3::Z);
        let flat = geoset.triangles().filter_map(facing).all(|normal| normal.dot(first).abs() > 0.95);

        let size = max - min;
        if mean_area > 0.0 && (flat || mean_area >= size.element_product() * CARD_SHARE) {
            Self { sphere: false, uv: Affine2::from_scale_angle_translation(size.recip(), 0.0, -min / size) }
        } else {
            Self { sphere: true, uv: Affine2::IDENTITY }
        }
    }
}
