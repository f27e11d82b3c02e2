//! The textures that the caller has added, for terrain, splats and sprites.

use cinderlock_mdx::Image;

use crate::gpu::{BoundTexture, Gpu, Wrap, texture};

/// The handle of a texture, which is valid only with the renderer that gave it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TextureId(pub(crate) usize);

#[derive(Default)]
pub(crate) struct Textures {
    bind_groups: Vec<wgpu::BindGroup>,
}

impl Textures {
    pub(crate) fn add(&mut self, gpu: &Gpu, image: &Image, wrap: Wrap) -> TextureId {
        let id = TextureId(self.bind_groups.len());
        self.bind_groups.push(BoundTexture::from_image(gpu, image, wrap).bind_group);
        id
    }

    /// Puts a clear texel in its place, so that its handle stays harmless.
    pub(crate) fn remove(&mut self, gpu: &Gpu, TextureId(index): TextureId) {
        let clear = gpu.device.create_texture(&texture::descriptor([1; 2], wgpu::TextureFormat::Rgba8Unorm));
        self.bind_groups[index] = BoundTexture::new(gpu, &clear, Wrap::CLAMP).bind_group;
    }

    pub(crate) fn bind_group(&self, TextureId(index): TextureId) -> &wgpu::BindGroup {
        &self.bind_groups[index]
    }
}
