//! From a model's textures to pictures on the GPU. Only those that something shows are uploaded.

use std::cell::OnceCell;

use cinderlock_mdx::{FilterMode, Image, Model, Texture};

use crate::gpu::device::Gpu;
use crate::gpu::texture::{self as textures, Wrap};
use crate::resources::models::fallback_textures::FallbackTextures;

#[derive(Clone)]
pub(crate) struct MaterialTexture {
    pub picture: wgpu::BindGroup,
    /// Whether the team's colour multiplies it.
    pub is_team_coloured: bool,
    /// A soft stand-in. The model's texture coordinates were not made for it, so it is fitted to the shape instead.
    pub is_soft_fallback: bool,
}

/// What a paint goes on, which decides its stand-in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Surface {
    Geoset,
    /// A geoset's layer that lies on the team's colour.
    Skin,
    Particle,
    Ribbon,
}

pub(crate) struct ModelTextures<'a> {
    gpu: &'a Gpu,
    fallbacks: &'a FallbackTextures,
    pub model: &'a Model,
    images: &'a [Option<Image>],
    uploaded: Vec<OnceCell<(wgpu::Texture, wgpu::BindGroup)>>,
}

impl<'a> ModelTextures<'a> {
    pub(crate) fn new(
        gpu: &'a Gpu,
        fallbacks: &'a FallbackTextures,
        model: &'a Model,
        images: &'a [Option<Image>],
    ) -> Self {
        Self { gpu, fallbacks, model, images, uploaded: vec![OnceCell::new(); model.textures.len()] }
    }

    pub(crate) fn replaceable_id(&self, texture: u32) -> u32 {
        self.model.textures.get(texture as usize).map_or(0, |texture| texture.replaceable_id)
    }

    fn upload(&self, texture: u32) -> Option<&(wgpu::Texture, wgpu::BindGroup)> {
        let (flags, image) =
            (self.model.textures.get(texture as usize)?.flags, self.images.get(texture as usize)?.as_ref()?);
        Some(self.uploaded[texture as usize].get_or_init(|| {
            let texture = textures::upload(self.gpu, image);
            let wrap = Wrap([Texture::REPEAT_U, Texture::REPEAT_V].map(|flag| flags & flag != 0));
            let picture = textures::bind(self.gpu, &texture, wrap);
            (texture, picture)
        }))
    }

    /// The team's colour or glow, if `replaceable_id` is that of either.
    pub(crate) fn team_texture(&self, replaceable_id: u32) -> Option<MaterialTexture> {
        let picture = match replaceable_id {
            Texture::TEAM_COLOUR => &self.fallbacks.white,
            Texture::TEAM_GLOW => &self.fallbacks.team_glow,
            _ => return None,
        };
        Some(MaterialTexture { picture: picture.clone(), is_team_coloured: true, is_soft_fallback: false })
    }

    fn real(&self, texture: u32) -> Option<MaterialTexture> {
        let file = || {
            Some(MaterialTexture {
                picture: self.upload(texture)?.1.clone(),
                is_team_coloured: false,
                is_soft_fallback: false,
            })
        };
        self.team_texture(self.replaceable_id(texture)).or_else(file)
    }

    /// The paint for `texture`, and the mode to draw it in, which a stand-in may change.
    pub(crate) fn paint(&self, texture: u32, mode: FilterMode, surface: Surface) -> (MaterialTexture, FilterMode) {
        use FilterMode::*;
        if let Some(paint) = self.real(texture) {
            return (paint, mode);
        }
        let soft = |picture: &wgpu::BindGroup| MaterialTexture {
            picture: picture.clone(),
            is_team_coloured: false,
            is_soft_fallback: true,
        };
        let flat_colour = || MaterialTexture { is_soft_fallback: false, ..soft(self.fallbacks.flat_colour(texture)) };
        let glow = soft(if surface == Surface::Ribbon { &self.fallbacks.streak } else { &self.fallbacks.spot });
        match (mode, surface) {
            // A tint would give a modulating spot a hard edge; it does nothing to a black one.
            (Modulate | Modulate2x, _) => (soft(&self.fallbacks.shade), Blend),
            (Additive | AddAlpha, _) => (glow, mode),
            (Transparent | Blend, Surface::Skin) => (flat_colour(), Blend),
            (Opaque | Transparent, Surface::Geoset | Surface::Skin) => (flat_colour(), mode),
            (Opaque | Transparent | Blend, _) => (glow, Blend),
        }
    }

    /// The maps that an HD material has beside its diffuse one.
    pub(crate) fn hd_maps(&self, layout: &wgpu::BindGroupLayout, slots: &[u32]) -> wgpu::BindGroup {
        const ORM: usize = 2;
        const EMISSIVE: usize = 3;
        let views =
            [(ORM, &self.fallbacks.plain_orm), (EMISSIVE, &self.fallbacks.no_emission)].map(|(slot, stand_in)| {
                let found = slots.get(slot).and_then(|&texture| self.upload(texture));
                found.map_or(stand_in.clone(), |(texture, _)| texture.create_view(&Default::default()))
            });
        self.gpu.group(layout, views.each_ref().map(wgpu::BindingResource::TextureView))
    }
}
