//! From a material's layers to coats: what one draw puts on a geoset.

use cinderlock_mdx::{FilterMode, Image, Layer, Material, Model, Texture};
use glam::Vec2;

use super::Phase;
use crate::gpu::{Gpu, Style};
use crate::textures::Textures;
use crate::{TextureId, Wrap};

/// Twice the product of source and target.
const MODULATE: wgpu::BlendState = wgpu::BlendState {
    color: wgpu::BlendComponent {
        src_factor: wgpu::BlendFactor::Dst,
        dst_factor: wgpu::BlendFactor::Src,
        operation: wgpu::BlendOperation::Add,
    },
    alpha: wgpu::BlendComponent::REPLACE,
};

/// One layer, or a layer together with the team colour under it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Coat {
    pub layer: usize,
    pub phase: Phase,
    pub style: Style,
    pub texture: TextureId,
    pub uv_set: usize,
    /// Whether the team's colour multiplies the texture.
    pub dyed: bool,
    /// 1 if light affects the layer and 0 if not, and the same for the team colour under it.
    pub shading: Vec2,
}

/// The textures that the game supplies, and those that stand in for missing files.
pub(super) struct Stock {
    white: TextureId,
    grey: TextureId,
    /// Lets the team colour through, so that a model without its skin still shows whose it is.
    wash: TextureId,
    spot: TextureId,
}

impl Stock {
    pub(super) fn new(gpu: &Gpu, textures: &mut Textures) -> Self {
        const SIDE: u32 = 64;
        let spot = Image::from_fn(SIDE, SIDE, |x, y| {
            let offset = (Vec2::new(x as f32, y as f32) + 0.5) / (SIDE / 2) as f32 - 1.0;
            [255, 255, 255, (230.0 * (1.0 - offset.length()).max(0.0).powi(2)) as u8]
        });
        let flat = |pixel| Image::from_fn(1, 1, |_, _| pixel);
        let [white, grey, wash, spot] = [flat([255; 4]), flat([128, 128, 128, 255]), flat([150, 150, 150, 170]), spot]
            .map(|image| textures.add(gpu, &image, Wrap::CLAMP));
        Self { white, grey, wash, spot }
    }

    fn stand_in(&self, mode: FilterMode, over_team: bool) -> TextureId {
        match mode {
            FilterMode::Blend if over_team => self.wash,
            FilterMode::Opaque | FilterMode::Transparent | FilterMode::Modulate2x => self.grey,
            FilterMode::Blend | FilterMode::Additive | FilterMode::AddAlpha => self.spot,
            FilterMode::Modulate => self.white,
        }
    }
}

/// What a model's layers can be painted with.
pub(super) struct Paints<'a> {
    pub model: &'a Model,
    /// Parallel to the model's textures.
    pub uploaded: Vec<Option<TextureId>>,
    pub stock: &'a Stock,
}

impl Paints<'_> {
    pub(super) fn coats(&self, material: &Material) -> Vec<Coat> {
        let layers = &material.layers;
        let merged = matches!(&layers[..], [under, over, ..] if self.can_merge(under, over));
        let coat = |index: usize| self.coat(layers, index, merged && index == 1);
        (usize::from(merged)..layers.len()).map(coat).collect()
    }

    fn replaceable_id(&self, layer: &Layer) -> u32 {
        self.model.textures.get(layer.texture.fixed as usize).map_or(0, |texture| texture.replaceable_id)
    }

    /// Whether one opaque draw gives the same picture as the two layers.
    fn can_merge(&self, under: &Layer, over: &Layer) -> bool {
        const MUST_MATCH: u32 = Layer::TWO_SIDED | Layer::NO_DEPTH_TEST | Layer::NO_DEPTH_WRITE;
        self.replaceable_id(under) == Texture::TEAM_COLOUR
            && under.filter_mode == FilterMode::Opaque
            && matches!(over.filter_mode, FilterMode::Blend | FilterMode::Transparent)
            && (under.flags ^ over.flags) & MUST_MATCH == 0
            && [under, over].iter().all(|layer| layer.alpha.track.is_none() && layer.alpha.fixed > 0.0)
    }

    fn coat(&self, layers: &[Layer], index: usize, merged: bool) -> Coat {
        let layer = &layers[index];
        let over_team = index > 0 && self.replaceable_id(&layers[index - 1]) == Texture::TEAM_COLOUR;
        let (texture, dyed) = match self.replaceable_id(layer) {
            Texture::TEAM_COLOUR => (self.stock.white, true),
            Texture::TEAM_GLOW => (self.stock.spot, true),
            _ => {
                let found = self.uploaded.get(layer.texture.fixed as usize).copied().flatten();
                (found.unwrap_or(self.stock.stand_in(layer.filter_mode, over_team)), false)
            }
        };
        let style = style(layer, merged);
        let shaded = |layer: &Layer| f32::from(layer.flags & Layer::UNSHADED == 0);
        Coat {
            layer: index,
            phase: if style.blend.is_some() { Phase::Blended } else { Phase::Solid },
            style,
            texture,
            uv_set: layer.uv_set as usize,
            dyed,
            shading: Vec2::new(shaded(layer), shaded(&layers[0])),
        }
    }
}

fn style(layer: &Layer, merged: bool) -> Style {
    const PREMULTIPLIED: wgpu::BlendState = wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING;
    let (fragment, blend) = match layer.filter_mode {
        FilterMode::Transparent if merged => ("cutout_over_team", None),
        FilterMode::Blend if merged => ("blend_over_team", None),
        FilterMode::Opaque => ("opaque", None),
        FilterMode::Transparent => ("cutout", None),
        FilterMode::Blend => ("blend", Some(PREMULTIPLIED)),
        FilterMode::Additive | FilterMode::AddAlpha => ("add", Some(PREMULTIPLIED)),
        FilterMode::Modulate => ("modulate", Some(MODULATE)),
        FilterMode::Modulate2x => ("modulate_2x", Some(MODULATE)),
    };
    Style {
        blend,
        two_sided: layer.flags & Layer::TWO_SIDED != 0,
        depth_test: layer.flags & Layer::NO_DEPTH_TEST == 0,
        depth_write: blend.is_none() && layer.flags & Layer::NO_DEPTH_WRITE == 0,
        ..Style::solid("skin", fragment)
    }
}
