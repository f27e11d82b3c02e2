//! Images on the GPU, each bound with its sampler and ready to draw with.

use cinderlock_mdx::Image;

use crate::TextureId;
use crate::gpu::device::Gpu;

/// Whether a texture repeats across and down. Where it does not, its edge is drawn out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wrap(pub [bool; 2]);

impl Wrap {
    /// In neither direction.
    pub const CLAMP: Self = Self([false; 2]);
    /// In both.
    pub const REPEAT: Self = Self([true; 2]);
}

#[derive(Default)]
pub(crate) struct Textures(Vec<wgpu::BindGroup>);

impl Textures {
    pub(crate) fn add(&mut self, gpu: &Gpu, image: &Image, wrap: Wrap) -> TextureId {
        self.0.push(bind(gpu, &upload(gpu, image), wrap));
        TextureId(self.0.len() - 1)
    }

    pub(crate) fn get(&self, id: TextureId) -> &wgpu::BindGroup {
        &self.0[id.0]
    }
}

/// With mipmaps. An image too large for the device loses its largest levels.
pub(crate) fn upload(gpu: &Gpu, image: &Image) -> wgpu::Texture {
    let longest = gpu.device.limits().max_texture_dimension_2d;
    let levels: Vec<Image> = image.mipmaps().filter(|level| level.width().max(level.height()) <= longest).collect();
    let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
        mip_level_count: levels.len() as u32,
        ..Gpu::texture_descriptor([levels[0].width(), levels[0].height()], wgpu::TextureFormat::Rgba8Unorm)
    });
    for (index, level) in (0..).zip(&levels) {
        gpu.write_texels(&texture, index, level.width(), level.pixels());
    }
    // The staging copy is freed only after a submit. Held until the first frame, all of them would double the pool.
    gpu.submit(None);
    texture
}

pub(crate) fn sampler(gpu: &Gpu, wrap: Wrap, anisotropy_clamp: u16) -> wgpu::Sampler {
    let [address_mode_u, address_mode_v] =
        wrap.0.map(|repeats| if repeats { wgpu::AddressMode::Repeat } else { wgpu::AddressMode::ClampToEdge });
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u,
        address_mode_v,
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        mipmap_filter: if anisotropy_clamp > 1 {
            wgpu::MipmapFilterMode::Linear
        } else {
            wgpu::MipmapFilterMode::Nearest
        },
        anisotropy_clamp,
        ..Default::default()
    })
}

pub(crate) fn bind(gpu: &Gpu, texture: &wgpu::Texture, wrap: Wrap) -> wgpu::BindGroup {
    let sampler = sampler(gpu, wrap, if texture.mip_level_count() > 1 { gpu.options.anisotropy.max(1) } else { 1 });
    let view = texture.create_view(&Default::default());
    gpu.group(
        &gpu.texture_layout,
        [wgpu::BindingResource::TextureView(&view), wgpu::BindingResource::Sampler(&sampler)],
    )
}
