//! From a model's textures to pictures on the GPU. Only those that something shows are uploaded.

use std::cell::OnceCell;

use cinderlock_mdx::{FilterMode, Image, Model, Texture};

use crate::gpu::device::Gpu;
use crate::gpu::texture::{self as textures, Wrap};
use crate::resources::models::fallback_textures::Stock;

#[derive(Clone)]
pub(crate) struct Paint {
    pub picture: wgpu::BindGroup,
    /// Whether the team's colour multiplies it.
    pub dyed: bool,
    /// A soft stand-in. The model's texture coordinates were not made for it, so it is fitted to the shape instead.
    pub fitted: bool,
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

pub(crate) struct Paints<'a> {
    gpu: &'a Gpu,
    stock: &'a Stock,
    pub model: &'a Model,
    images: &'a [Option<Image>],
    uploaded: Vec<OnceCell<(wgpu::Texture, wgpu::BindGroup)>>,
}

impl<'a> Paints<'a> {
    pub(crate) fn new(gpu: &'a Gpu, stock: &'a Stock, model: &'a Model, images: &'a [Option<Image>]) -> Self {
        Self { gpu, stock, model, images, uploaded: vec![OnceCell::new(); model.textures.len()] }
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
    pub(crate) fn of_the_team(&self, replaceable_id: u32) -> Option<Paint> {
        let picture = match replaceable_id {
            Texture::TEAM_COLOUR => &self.stock.white,
            Texture::TEAM_GLOW => &self.stock.team_glow,
            _ => return None,
        };
        Some(Paint { picture: picture.clone(), dyed: true, fitted: false })
    }

    fn real(&self, texture: u32) -> Option<Paint> {
        let file = || Some(Paint { picture: self.upload(texture)?.1.clone(), dyed: false, fitted: false });
        self.of_the_team(self.replaceable_id(texture)).or_else(file)
    }

    /// The paint for `texture`, and the mode to draw it in, which a stand-in may change.
    pub(crate) fn paint(&self, texture: u32, mode: FilterMode, surface: Surface) -> (Paint, FilterMode) {
        use FilterMode::*;
        if let Some(paint) = self.real(texture) {
            return (paint, mode);
        }
        let soft = |picture: &wgpu::BindGroup| Paint { picture: picture.clone(), dyed: false, fitted: true };
        let cloth = || Paint { fitted: false, ..soft(self.stock.cloth(texture)) };
        let glow = soft(if surface == Surface::Ribbon { &self.stock.streak } else { &self.stock.spot });
        match (mode, surface) {
            // A tint would give a modulating spot a hard edge; it does nothing to a black one.
            (Modulate | Modulate2x, _) => (soft(&self.stock.shade), Blend),
            (Additive | AddAlpha, _) => (glow, mode),
            (Transparent | Blend, Surface::Skin) => (cloth(), Blend),
            (Opaque | Transparent, Surface::Geoset | Surface::Skin) => (cloth(), mode),
            (Opaque | Transparent | Blend, _) => (glow, Blend),
        }
    }

    /// The maps that an HD material has beside its diffuse one.
    pub(crate) fn hd_maps(&self, layout: &wgpu::BindGroupLayout, slots: &[u32]) -> wgpu::BindGroup {
        const ORM: usize = 2;
        const EMISSIVE: usize = 3;
        let views = [(ORM, &self.stock.plain_orm), (EMISSIVE, &self.stock.no_emission)].map(|(slot, stand_in)| {
            let found = slots.get(slot).and_then(|&texture| self.upload(texture));
            found.map_or(stand_in.clone(), |(texture, _)| texture.create_view(&Default::default()))
        });
        self.gpu.group(layout, views.each_ref().map(wgpu::BindingResource::TextureView))
    }
}
