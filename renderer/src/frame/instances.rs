//! What the model shader is told about each instance, and how an animated actor's layers and colours become that.

use bytemuck::{Pod, Zeroable};
use cinderlock_mdx::{Emitter, LayerState};
use glam::{Affine2, Vec2, Vec3, Vec4};

use super::animate::AnimatedActor;
use super::palettes::MatrixRows;
use crate::gpu;
use crate::resources::models::{GeosetGeometry, GpuMaterial, MaterialTexture, UvMapping};
use crate::scene::Actor;

/// A fallback glow covers far more of a solid shape than of a card, and many of its faces add up, so it is dimmed.
const SOLID_GLOW_BRIGHTNESS: f32 = 0.3;

/// A confined actor's particles are no larger than this, from corner to corner.
const MAX_CONFINED_DIAGONAL: f32 = 450.0;

/// One actor's copy of a geoset with one material. The model shader says what the fields hold.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct GeosetInstance {
    transform: MatrixRows,
    colour: [f32; 4],
    team_colour: Vec3,
    emissive_gain: f32,
    flash: Vec3,
    palette_start: f32,
    uv_axes: [f32; 4],
    uv_offset: Vec2,
    lit: f32,
    team_colour_lit: f32,
    hd_lit: f32,
    fogged: f32,
    sphere_mapped: f32,
    emphasis: f32,
}

impl GeosetInstance {
    pub(crate) const LAYOUT: wgpu::VertexBufferLayout<'static> =
        gpu::instance_layout::<Self>(&wgpu::vertex_attr_array![
            5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x4, 9 => Float32x4, 10 => Float32x4,
            11 => Float32x4, 12 => Float32x2, 13 => Float32x4, 14 => Float32x2
        ]);
}

/// A particle or a length of ribbon.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct QuadInstance {
    corners: [Vec3; 4],
    region: [Vec2; 2],
    colour: [f32; 4],
    fogged: f32,
}

impl QuadInstance {
    pub(crate) const LAYOUT: wgpu::VertexBufferLayout<'static> =
        gpu::instance_layout::<Self>(&wgpu::vertex_attr_array![
            0 => Float32x3, 1 => Float32x3, 2 => Float32x3, 3 => Float32x3, 4 => Float32x4, 5 => Float32x4,
            6 => Float32
        ]);
}

fn sample_layer(animated: &AnimatedActor, material: &GpuMaterial) -> Option<LayerState> {
    let source = material.source?;
    animated.model.rig.layer(source.material, source.layer, &animated.actor.moment)
}

/// A geoset's material, as it is at one actor's moment.
pub(super) struct GeosetSample<'a> {
    pub texture: &'a MaterialTexture,
    actor: &'a Actor,
    geometry: &'a GeosetGeometry,
    material: &'a GpuMaterial,
    layer: LayerState,
    tint: Vec4,
}

impl<'a> GeosetSample<'a> {
    /// Returns `None` if the geoset or the layer has faded out.
    #[inline]
    pub(super) fn new(
        animated: &AnimatedActor<'a>,
        geometry: &'a GeosetGeometry,
        material: &'a GpuMaterial,
    ) -> Option<Self> {
        let actor = animated.actor;
        let tint = animated.model.rig.tint(geometry.geoset, &actor.moment);
        let layer = (tint.w > 0.0).then(|| sample_layer(animated, material))??;
        (layer.alpha > 0.0).then(|| {
            let texture = material.animated_texture(layer.texture);
            Self { texture, actor, geometry, material, layer, tint }
        })
    }

    #[inline]
    pub(super) fn instance(&self, transform: MatrixRows, palette_start: usize) -> GeosetInstance {
        let Self { texture, actor, geometry, material, layer, tint } = self;
        let mapping = if texture.is_soft_fallback {
            geometry.soft_fallback_mapping
        } else {
            UvMapping { sphere_mapped: material.sphere_mapped, transform: layer.uv }
        };
        let is_solid_glow = texture.is_soft_fallback && mapping.sphere_mapped && material.is_additive();
        let brightness = if is_solid_glow { SOLID_GLOW_BRIGHTNESS } else { 1.0 };
        // A modulating layer must be white where it is to do nothing, or its whole card would show.
        let tinted = if material.is_modulating() { Vec3::ONE } else { tint.truncate() * actor.tint * brightness };
        let team_tinted = tinted * actor.team_colour;
        let colour = if texture.is_team_coloured { team_tinted } else { tinted };
        let alpha = (tint.w * layer.alpha).min(1.0);
        GeosetInstance {
            transform,
            colour: colour.extend(alpha).to_array(),
            // An HD material's mask multiplies a colour that has the tint already.
            team_colour: if material.hd_maps.is_some() { actor.team_colour } else { team_tinted },
            emissive_gain: layer.emissive_gain,
            flash: actor.flash,
            palette_start: palette_start as f32,
            uv_axes: mapping.transform.matrix2.to_cols_array(),
            uv_offset: mapping.transform.translation,
            lit: (material.lit && material.hd_maps.is_none()).into(),
            hd_lit: (material.lit && material.hd_maps.is_some()).into(),
            fogged: material.fogged.into(),
            team_colour_lit: material.team_colour_lit.into(),
            sphere_mapped: mapping.sphere_mapped.into(),
            emphasis: actor.emphasis,
        }
    }
}

/// Adds the quads of one of an actor's emitters to `quads`. Returns their texture, or `None` if the emitter is hidden.
pub(super) fn add_quads<'a>(
    animated: &AnimatedActor,
    emitter: Emitter,
    material: &'a GpuMaterial,
    quads: &mut Vec<QuadInstance>,
) -> Option<&'a MaterialTexture> {
    let emissions = animated.emissions?;
    let (texture, alpha, uv_transform) = match sample_layer(animated, material) {
        Some(layer) => (material.animated_texture(layer.texture), layer.alpha, layer.uv),
        None => (&material.texture, 1.0, Affine2::IDENTITY),
    };
    if alpha <= 0.0 {
        return None;
    }
    let colour = if texture.is_team_coloured { animated.actor.team_colour } else { Vec3::ONE };
    let tint = colour.extend(alpha);
    let first = quads.len();
    animated.model.rig.quads(emissions, emitter, animated.camera_axes, |quad| {
        if animated.actor.is_confined && quad.corners[0].distance(quad.corners[3]) > MAX_CONFINED_DIAGONAL {
            return;
        }
        let [top_left, bottom_right] = quad.cell;
        let cell_to_texture = |uv| uv_transform.transform_point2(top_left + (bottom_right - top_left) * uv);
        quads.push(QuadInstance {
            corners: quad.corners,
            region: if texture.is_soft_fallback { quad.part } else { quad.part.map(cell_to_texture) },
            colour: (quad.colour * tint).clamp(Vec4::ZERO, Vec4::ONE).to_array(),
            fogged: material.fogged.into(),
        });
    });
    if material.sorted {
        let nearness =
            |quad: &QuadInstance| animated.camera_axes.x_axis.dot((quad.corners[0] + quad.corners[3]).into());
        quads[first..].sort_unstable_by(|a, b| nearness(a).total_cmp(&nearness(b)));
    }
    Some(texture)
}
