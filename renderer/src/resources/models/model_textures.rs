//! Finds a texture on the GPU for each of a model's layers. Only the images that something shows are uploaded.

use std::cell::OnceCell;

use cinderlock_mdx::{FilterMode, Image, Texture};

use super::fallback_textures::FallbackTextures;
use crate::gpu::{BoundTexture, Gpu, Wrap};

/// A texture that a material draws with.
pub(crate) struct MaterialTexture {
    pub bind_group: wgpu::BindGroup,
    /// Whether the team's colour multiplies it.
    pub is_team_coloured: bool,
    /// Whether it is a soft spot or streak in place of a missing image. The model's texture coordinates were not made
    /// for one, so it is fitted to the shape instead.
    pub is_soft_fallback: bool,
    /// Whether it is not the image that the model was made for, and so may be brighter.
    pub is_stand_in: bool,
}

impl MaterialTexture {
    fn plain(texture: &BoundTexture) -> Self {
        Self {
            bind_group: texture.bind_group.clone(),
            is_team_coloured: false,
            is_soft_fallback: false,
            is_stand_in: false,
        }
    }

    fn team_coloured(texture: &BoundTexture) -> Self {
        Self { is_team_coloured: true, ..Self::plain(texture) }
    }

    fn soft_fallback(texture: &BoundTexture) -> Self {
        Self { is_soft_fallback: true, is_stand_in: true, ..Self::plain(texture) }
    }
}

/// What a texture goes on, which decides its fallback.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Surface {
    Geoset,
    /// A geoset's layer that lies on a layer of team colour.
    OverTeamColour,
    Particle,
    Ribbon,
}

/// The textures of a model that is being loaded. An index that names none of them counts as a missing image.
pub(super) struct ModelTextures<'a> {
    gpu: &'a Gpu,
    fallbacks: &'a FallbackTextures,
    textures: &'a [Texture],
    images: &'a [Option<Image>],
    substitutes: &'a [usize],
    uploaded: Vec<OnceCell<BoundTexture>>,
}

impl<'a> ModelTextures<'a> {
    pub(super) fn new(
        gpu: &'a Gpu,
        fallbacks: &'a FallbackTextures,
        textures: &'a [Texture],
        images: &'a [Option<Image>],
        substitutes: &'a [usize],
    ) -> Self {
        Self { gpu, fallbacks, textures, images, substitutes, uploaded: vec![OnceCell::new(); textures.len()] }
    }

    pub(super) fn is_team_colour(&self, index: u32) -> bool {
        self.replaceable_id(index) == Texture::TEAM_COLOUR
    }

    /// The team's colour or glow, if `replaceable_id` is that of either.
    pub(super) fn team_texture(&self, replaceable_id: u32) -> Option<MaterialTexture> {
        match replaceable_id {
            Texture::TEAM_COLOUR => Some(MaterialTexture::team_coloured(&self.fallbacks.white)),
            Texture::TEAM_GLOW => Some(MaterialTexture::team_coloured(&self.fallbacks.team_glow)),
            _ => None,
        }
    }

    /// What to draw for the model's texture `index`, and the mode to draw it in, which a fallback may change.
    pub(super) fn resolve(&self, index: u32, mode: FilterMode, surface: Surface) -> (MaterialTexture, FilterMode) {
        if let Some(texture) = self.team_texture(self.replaceable_id(index)) {
            return (texture, mode);
        }
        match self.upload(index) {
            Some(texture) => {
                let is_stand_in = self.substitutes.contains(&(index as usize));
                (MaterialTexture { is_stand_in, ..MaterialTexture::plain(texture) }, mode)
            }
            None => self.fallback(index, mode, surface),
        }
    }

    /// Binds the maps that an HD material has beside its diffuse one. `slots` are the indices of all its textures.
    pub(super) fn hd_maps(&self, slots: &[u32]) -> wgpu::BindGroup {
        const NORMAL_SLOT: usize = 1;
        const ORM_SLOT: usize = 2;
        const EMISSIVE_SLOT: usize = 3;
        const ENVIRONMENT_SLOT: usize = 5;
        let map_in = |slot: usize| self.upload(*slots.get(slot)?);
        let orm = map_in(ORM_SLOT).unwrap_or(&self.fallbacks.neutral_orm);
        let emissive = map_in(EMISSIVE_SLOT).unwrap_or(&self.fallbacks.no_emission);
        let normals = map_in(NORMAL_SLOT).unwrap_or(&self.fallbacks.flat_normals);
        let environment = map_in(ENVIRONMENT_SLOT).unwrap_or(&self.fallbacks.environment);
        let resources = [orm, emissive, normals, environment].map(|map| wgpu::BindingResource::TextureView(&map.view));
        self.gpu.bind_group(&self.gpu.layouts.hd_maps, resources)
    }

    fn replaceable_id(&self, index: u32) -> u32 {
        self.textures.get(index as usize).map_or(0, |texture| texture.replaceable_id)
    }

    /// Uploads an image the first time that it is asked for. It is `None` if the image is missing.
    fn upload(&self, index: u32) -> Option<&BoundTexture> {
        let index = index as usize;
        let flags = self.textures.get(index)?.flags;
        let image = self.images.get(index)?.as_ref()?;
        let wrap = Wrap([Texture::REPEAT_U, Texture::REPEAT_V].map(|flag| flags & flag != 0));
        Some(self.uploaded[index].get_or_init(|| BoundTexture::from_image(self.gpu, image, wrap)))
    }

    fn fallback(&self, index: u32, mode: FilterMode, surface: Surface) -> (MaterialTexture, FilterMode) {
        use FilterMode::*;
        let fallbacks = self.fallbacks;
        let flat_colour = fallbacks.flat_colour(index);
        let glow = if surface == Surface::Ribbon { &fallbacks.streak } else { &fallbacks.spot };
        match (mode, surface) {
            // A tint would give a modulating spot a hard edge; it does nothing to a black one.
            (Modulate | Modulate2x, _) => (MaterialTexture::soft_fallback(&fallbacks.black_spot), Blend),
            (Additive | AddAlpha, _) => (MaterialTexture::soft_fallback(glow), mode),
            (Transparent | Blend, Surface::OverTeamColour) => (MaterialTexture::plain(flat_colour), Blend),
            (Opaque | Transparent, Surface::Geoset | Surface::OverTeamColour) => {
                (MaterialTexture::plain(flat_colour), mode)
            }
            (Opaque | Transparent | Blend, _) => (MaterialTexture::soft_fallback(glow), Blend),
        }
    }
}
