//! From materials and emitters to coats: what one draw puts on a geoset, a ribbon or some particles.

use std::collections::BTreeMap;

use cinderlock_mdx::{FilterMode, Layer, Material, ParticleEmitter, Texture};
use glam::Vec2;

use crate::gpu::device::PipelineSettings;
use crate::resources::models::model_textures::{MaterialTexture, ModelTextures, Surface};

/// Twice the product of source and target.
const MODULATE: wgpu::BlendState = wgpu::BlendState {
    color: wgpu::BlendComponent {
        src_factor: wgpu::BlendFactor::Dst,
        dst_factor: wgpu::BlendFactor::Src,
        operation: wgpu::BlendOperation::Add,
    },
    alpha: wgpu::BlendComponent::REPLACE,
};

/// One layer, a layer together with the team colour under it, or a whole HD material.
pub(crate) struct GpuMaterial {
    /// The layer of the material that animates it.
    pub layer: usize,
    pub priority_plane: i32,
    /// Its vertex stage is left to the shape that wears it.
    pub settings: PipelineSettings,
    pub paint: MaterialTexture,
    /// By texture id, those that a track swaps in.
    animated_textures: BTreeMap<u32, MaterialTexture>,
    pub hd_maps: Option<wgpu::BindGroup>,
    pub uv_set: usize,
    pub sphere_mapped: bool,
    /// 1 if light affects the layer and 0 if not, and the same for the team colour under it.
    pub shading: Vec2,
}

impl GpuMaterial {
    fn new(paint: MaterialTexture, settings: PipelineSettings, priority_plane: i32) -> Self {
        let (animated_textures, shading) = (BTreeMap::new(), Vec2::ZERO);
        Self {
            layer: 0,
            priority_plane,
            settings,
            paint,
            animated_textures,
            hd_maps: None,
            uv_set: 0,
            sphere_mapped: false,
            shading,
        }
    }

    pub(crate) fn paint(&self, texture: u32) -> &MaterialTexture {
        self.animated_textures.get(&texture).unwrap_or(&self.paint)
    }

    pub(crate) fn is_additive(&self) -> bool {
        self.settings.fragment == "add"
    }

    pub(crate) fn for_particles(textures: &ModelTextures, emitter: &ParticleEmitter) -> Self {
        let (paint, mode) = match textures.team_texture(emitter.replaceable_id) {
            Some(paint) => (paint, emitter.blending()),
            None => textures.paint(emitter.texture.unwrap_or(u32::MAX), emitter.blending(), Surface::Particle),
        };
        Self::new(paint, settings(mode, Layer::TWO_SIDED | Layer::NO_DEPTH_WRITE), emitter.priority_plane)
    }

    pub(crate) fn for_ribbon(textures: &ModelTextures, material: &Material) -> Vec<Self> {
        (0..material.layers.len()).map(|layer| Self::from_layer(textures, material, layer, Surface::Ribbon).0).collect()
    }

    pub(crate) fn for_geoset(
        textures: &ModelTextures,
        material: &Material,
        hd_layout: &wgpu::BindGroupLayout,
    ) -> Vec<Self> {
        if let Some(slots) = material.hd_textures() {
            let (mut coat, mode) = Self::from_layer(textures, material, 0, Surface::Geoset);
            // The other modes are for glows, which the diffuse map alone serves.
            if let Some(&fragment) = ["hd_opaque", "hd_cutout", "hd_blend"].get(mode as usize) {
                (coat.settings.fragment, coat.hd_maps) = (fragment, Some(textures.hd_maps(hd_layout, &slots)));
            }
            coat.settings.two_sided |= material.flags & Material::TWO_SIDED != 0;
            return vec![coat];
        }

        let layers = &material.layers;
        let is_team_colour = |layer: &Layer| textures.replaceable_id(layer.texture.fixed) == Texture::TEAM_COLOUR;
        let mut coats = Vec::new();
        for (index, layer) in layers.iter().enumerate() {
            let under = layers[..index].last().filter(|under| is_team_colour(under));
            let surface = if under.is_some() { Surface::Skin } else { Surface::Geoset };
            let (mut coat, mode) = Self::from_layer(textures, material, index, surface);
            if let Some(under) =
                under.filter(|under| index == 1 && !coat.paint.is_soft_fallback && can_merge(under, layer))
            {
                let fragment = if mode == FilterMode::Blend { "blend_over_team" } else { "cutout_over_team" };
                coat.settings = PipelineSettings { fragment, ..settings(FilterMode::Opaque, layer.flags) };
                coat.shading.y = shaded(under);
                coats.clear();
            }
            coats.push(coat);
        }
        coats
    }

    fn from_layer(textures: &ModelTextures, material: &Material, index: usize, surface: Surface) -> (Self, FilterMode) {
        let layer = &material.layers[index];
        let paint_of = |texture| textures.paint(texture, layer.filter_mode, surface);
        let (paint, mode) = paint_of(layer.texture.fixed);
        let keys = layer.texture.track.iter().flat_map(|track| &track.keys);
        let coat = Self {
            layer: index,
            animated_textures: keys.map(|key| (key.value, paint_of(key.value).0)).collect(),
            uv_set: layer.uv_set as usize,
            sphere_mapped: layer.flags & Layer::SPHERE_MAP != 0,
            shading: Vec2::new(shaded(layer), 0.0),
            ..Self::new(paint, settings(mode, layer.flags), material.priority_plane)
        };
        (coat, mode)
    }
}

fn shaded(layer: &Layer) -> f32 {
    (layer.flags & (Layer::UNSHADED | Layer::UNLIT) == 0).into()
}

/// Whether one opaque draw gives the same picture as a layer of team colour and the one over it.
fn can_merge(under: &Layer, over: &Layer) -> bool {
    const MUST_MATCH: u32 = Layer::TWO_SIDED | Layer::NO_DEPTH_TEST | Layer::NO_DEPTH_WRITE;
    under.filter_mode == FilterMode::Opaque
        && under.texture.track.is_none()
        && matches!(over.filter_mode, FilterMode::Blend | FilterMode::Transparent)
        && (under.flags ^ over.flags) & MUST_MATCH == 0
        && [under, over].iter().all(|layer| layer.alpha.track.is_none() && layer.alpha.fixed > 0.0)
}

fn settings(mode: FilterMode, flags: u32) -> PipelineSettings {
    const PREMULTIPLIED: wgpu::BlendState = wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING;
    let (fragment, blend) = match mode {
        FilterMode::Opaque => ("opaque", None),
        FilterMode::Transparent => ("cutout", None),
        FilterMode::Blend => ("blend", Some(PREMULTIPLIED)),
        FilterMode::Additive | FilterMode::AddAlpha => ("add", Some(PREMULTIPLIED)),
        FilterMode::Modulate => ("modulate", Some(MODULATE)),
        FilterMode::Modulate2x => ("modulate_2x", Some(MODULATE)),
    };
    PipelineSettings {
        blend,
        two_sided: flags & Layer::TWO_SIDED != 0,
        depth_test: flags & Layer::NO_DEPTH_TEST == 0,
        depth_write: blend.is_none() && flags & Layer::NO_DEPTH_WRITE == 0,
        ..PipelineSettings::solid("", fragment)
    }
}
