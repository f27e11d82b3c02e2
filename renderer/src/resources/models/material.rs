//! Turns a model's layers and emitters into materials: what one draw puts on a geoset, a ribbon or some particles.

use std::collections::BTreeMap;

use cinderlock_mdx::{FilterMode, Layer, Material, ParticleEmitter};

use super::model_textures::{MaterialTexture, ModelTextures, Surface};
use super::pipeline_key::{FragmentStage, RenderState};

/// One layer of an MDX material, a layer together with the team colour under it, or a whole HD material.
pub(crate) struct GpuMaterial {
    /// The layer that animates it. Particles have none.
    pub source: Option<LayerIndex>,
    pub priority_plane: i32,
    pub state: RenderState,
    pub texture: MaterialTexture,
    /// The textures that the layer's track swaps in, by their index in the model.
    animated_textures: BTreeMap<u32, MaterialTexture>,
    pub hd_maps: Option<wgpu::BindGroup>,
    pub uv_set: usize,
    pub sphere_mapped: bool,
    pub lit: bool,
    /// Whether light affects the team colour that was merged under the layer.
    pub team_colour_lit: bool,
    pub fogged: bool,
    /// Whether its particles are drawn farthest first.
    pub sorted: bool,
}

/// Names a layer of one of a model's materials.
#[derive(Clone, Copy)]
pub(crate) struct LayerIndex {
    pub material: usize,
    pub layer: usize,
}

impl GpuMaterial {
    /// The texture to draw with while the layer names the model's texture `index`.
    pub(crate) fn animated_texture(&self, index: u32) -> &MaterialTexture {
        self.animated_textures.get(&index).unwrap_or(&self.texture)
    }

    pub(crate) fn is_additive(&self) -> bool {
        matches!(self.state.fragment, FragmentStage::Add | FragmentStage::AddSoftly)
    }

    pub(crate) fn is_modulating(&self) -> bool {
        self.state.fragment == FragmentStage::Modulate
    }

    pub(super) fn for_particles(textures: &ModelTextures, emitter: &ParticleEmitter) -> Self {
        const NO_TEXTURE: u32 = u32::MAX;
        let (texture, mode) = match textures.team_texture(emitter.replaceable_id) {
            Some(texture) => (texture, emitter.blending()),
            None => textures.resolve(emitter.texture.unwrap_or(NO_TEXTURE), emitter.blending(), Surface::Particle),
        };
        Self {
            source: None,
            priority_plane: emitter.priority_plane,
            state: RenderState::new(mode, Layer::TWO_SIDED | Layer::NO_DEPTH_WRITE).for_stand_in(texture.is_stand_in),
            fogged: emitter.node.flags & ParticleEmitter::UNFOGGED == 0,
            sorted: emitter.node.flags & ParticleEmitter::SORTED != 0 && mode != FilterMode::Additive,
            texture,
            animated_textures: BTreeMap::new(),
            hd_maps: None,
            uv_set: 0,
            sphere_mapped: false,
            lit: false,
            team_colour_lit: false,
        }
    }

    /// The draws of a ribbon with the model's material `index`, lowest first.
    pub(super) fn for_ribbon(textures: &ModelTextures, material: &Material, index: usize) -> Vec<Self> {
        let layers = (0..material.layers.len()).map(|layer| LayerIndex { material: index, layer });
        layers.map(|source| Self::from_layer(textures, material, source, Surface::Ribbon)).collect()
    }

    /// The draws of a geoset with the model's material `index`, lowest first.
    pub(super) fn for_geoset(textures: &ModelTextures, material: &Material, index: usize) -> Vec<Self> {
        if let Some(slots) = material.hd_textures() {
            return vec![Self::from_hd_material(textures, material, index, &slots)];
        }

        let mut draws = Vec::new();
        for (layer_index, layer) in material.layers.iter().enumerate() {
            let under = material.layers[..layer_index].last();
            let team_layer = under.filter(|under| textures.is_team_colour(under.texture.fixed));
            let surface = if team_layer.is_some() { Surface::OverTeamColour } else { Surface::Geoset };
            let source = LayerIndex { material: index, layer: layer_index };
            let mut draw = Self::from_layer(textures, material, source, surface);
            if let Some(team_layer) = team_layer
                && layer_index == 1
                && !draw.texture.is_soft_fallback
                && can_merge(team_layer, layer)
            {
                draw.merge_team_colour(team_layer, layer);
                draws.clear();
            }
            draws.push(draw);
        }
        draws
    }

    fn from_layer(textures: &ModelTextures, material: &Material, source: LayerIndex, surface: Surface) -> Self {
        let layer = &material.layers[source.layer];
        let (texture, mode) = textures.resolve(layer.texture.fixed, layer.filter_mode, surface);
        let mut animated_textures = BTreeMap::new();
        for key in layer.texture.track.iter().flat_map(|track| &track.keys) {
            let (texture, _) = textures.resolve(key.value, layer.filter_mode, surface);
            animated_textures.insert(key.value, texture);
        }
        Self {
            source: Some(source),
            priority_plane: material.priority_plane,
            state: RenderState::new(mode, layer.flags).for_stand_in(texture.is_stand_in),
            fogged: layer.flags & Layer::UNFOGGED == 0,
            sorted: false,
            texture,
            animated_textures,
            hd_maps: None,
            uv_set: layer.uv_set as usize,
            sphere_mapped: layer.flags & Layer::SPHERE_MAP != 0,
            lit: is_lit(layer),
            team_colour_lit: false,
        }
    }

    fn from_hd_material(textures: &ModelTextures, material: &Material, index: usize, slots: &[u32]) -> Self {
        let source = LayerIndex { material: index, layer: 0 };
        let mut draw = Self::from_layer(textures, material, source, Surface::Geoset);
        if let Some(fragment) = draw.state.fragment.to_hd() {
            draw.state.fragment = fragment;
            draw.hd_maps = Some(textures.hd_maps(slots));
        }
        draw.state.two_sided |= material.flags & Material::TWO_SIDED != 0;
        draw
    }

    /// Makes the draw of `layer` do the work of the team's layer under it too.
    fn merge_team_colour(&mut self, team_layer: &Layer, layer: &Layer) {
        let fragment = match self.state.fragment {
            FragmentStage::Blend => FragmentStage::BlendOverTeam,
            _ => FragmentStage::CutoutOverTeam,
        };
        self.state = RenderState { fragment, ..RenderState::new(FilterMode::Opaque, layer.flags) };
        self.team_colour_lit = is_lit(team_layer);
    }
}

fn is_lit(layer: &Layer) -> bool {
    layer.flags & (Layer::UNSHADED | Layer::UNLIT) == 0
}

/// Whether one opaque draw gives the same picture as a layer of team colour and the one over it.
fn can_merge(under: &Layer, over: &Layer) -> bool {
    const MUST_MATCH: u32 = Layer::TWO_SIDED | Layer::NO_DEPTH_TEST | Layer::NO_DEPTH_WRITE;
    let always_shows = |layer: &Layer| layer.alpha.track.is_none() && layer.alpha.fixed > 0.0;
    under.filter_mode == FilterMode::Opaque
        && under.texture.track.is_none()
        && matches!(over.filter_mode, FilterMode::Blend | FilterMode::Transparent)
        && under.flags & MUST_MATCH == over.flags & MUST_MATCH
        && always_shows(under)
        && always_shows(over)
}
