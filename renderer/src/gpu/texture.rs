//! Creates, fills and binds textures.

use cinderlock_mdx::Image;

use super::device::Gpu;
use super::options::SAMPLED_DEPTH_FORMAT;

/// Whether a texture repeats across and down. Where it does not, it is clamped to its edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wrap(pub [bool; 2]);

impl Wrap {
    /// The texture repeats in neither direction.
    pub const CLAMP: Self = Self([false; 2]);
    /// The texture repeats in both directions.
    pub const REPEAT: Self = Self([true; 2]);
}

/// A texture that is bound with its sampler, ready to draw with.
#[derive(Clone)]
pub(crate) struct BoundTexture {
    pub view: wgpu::TextureView,
    pub bind_group: wgpu::BindGroup,
}

impl BoundTexture {
    pub(crate) fn new(gpu: &Gpu, texture: &wgpu::Texture, wrap: Wrap) -> Self {
        let anisotropy = if texture.mip_level_count() > 1 { gpu.options.anisotropy.max(1) } else { 1 };
        let sampler = sampler(gpu, wrap, anisotropy);
        let view = texture.create_view(&Default::default());
        let resources = [wgpu::BindingResource::TextureView(&view), wgpu::BindingResource::Sampler(&sampler)];
        let bind_group = gpu.bind_group(&gpu.layouts.texture, resources);
        Self { view, bind_group }
    }

    /// Uploads `image` with mipmaps, and submits the queue. An image too large for the device loses its largest levels.
    pub(crate) fn from_image(gpu: &Gpu, image: &Image, wrap: Wrap) -> Self {
        let max_side = gpu.device.limits().max_texture_dimension_2d;
        let smaller = Vec::from_iter(std::iter::successors(image.next_mipmap(), Image::next_mipmap));
        let fits = |level: &&Image| level.width().max(level.height()) <= max_side;
        let levels = Vec::from_iter([image].into_iter().chain(&smaller).filter(fits));
        let largest = levels[0];
        let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
            mip_level_count: levels.len() as u32,
            ..descriptor([largest.width(), largest.height()], wgpu::TextureFormat::Rgba8Unorm)
        });
        for (mip_level, level) in (0..).zip(&levels) {
            write(gpu, &texture, mip_level, level.width(), level.pixels());
        }
        // Staging copies are freed only after a submit. Held until the first frame, they would double the pool.
        gpu.submit(None);
        Self::new(gpu, &texture, wrap)
    }

    /// A texture that one pass draws into and a later one samples.
    pub(crate) fn render_target(gpu: &Gpu, size: [u32; 2]) -> Self {
        let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING,
            ..descriptor(size, gpu.options.scene_format())
        });
        Self::new(gpu, &texture, Wrap::CLAMP)
    }
}

/// Describes a 2D texture with one level and one sample, which can be written and sampled.
pub(crate) fn descriptor([width, height]: [u32; 2], format: wgpu::TextureFormat) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        view_formats: &[],
    }
}

/// A depth buffer that one pass draws into and a later one reads.
pub(crate) fn depth_target(gpu: &Gpu, size: [u32; 2]) -> wgpu::TextureView {
    let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
    let texture =
        gpu.device.create_texture(&wgpu::TextureDescriptor { usage, ..descriptor(size, SAMPLED_DEPTH_FORMAT) });
    texture.create_view(&Default::default())
}

/// It gives the share of four texels that are no nearer than a depth.
pub(crate) fn comparison_sampler(gpu: &Gpu) -> wgpu::Sampler {
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        compare: Some(wgpu::CompareFunction::LessEqual),
        ..Default::default()
    })
}

/// Fills the top left of one level with rows of `width` texels, and returns the number of bytes uploaded.
pub(crate) fn write<T: bytemuck::Pod>(
    gpu: &Gpu,
    texture: &wgpu::Texture,
    mip_level: u32,
    width: u32,
    texels: &[T],
) -> usize {
    gpu.queue.write_texture(
        wgpu::TexelCopyTextureInfo { mip_level, ..texture.as_image_copy() },
        bytemuck::cast_slice(texels),
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(width * size_of::<T>() as u32), ..Default::default() },
        wgpu::Extent3d { width, height: texels.len() as u32 / width, depth_or_array_layers: 1 },
    );
    size_of_val(texels)
}

/// A bilinear sampler. With an `anisotropy` above 1 it blends mipmaps too.
pub(crate) fn sampler(gpu: &Gpu, Wrap(repeats): Wrap, anisotropy: u16) -> wgpu::Sampler {
    let [address_mode_u, address_mode_v] =
        repeats.map(|repeats| if repeats { wgpu::AddressMode::Repeat } else { wgpu::AddressMode::ClampToEdge });
    let mipmap_filter = if anisotropy > 1 { wgpu::MipmapFilterMode::Linear } else { wgpu::MipmapFilterMode::Nearest };
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u,
        address_mode_v,
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        mipmap_filter,
        anisotropy_clamp: anisotropy,
        ..Default::default()
    })
}
