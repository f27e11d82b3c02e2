//! A target with no window, whose pixels can be read back.

use cinderlock_mdx::Image;

use super::texture;

const BYTES_PER_PIXEL: u32 = 4;

/// A texture to draw into and then read.
#[derive(Debug)]
pub struct Offscreen {
    texture: wgpu::Texture,
}

impl Offscreen {
    /// Creates a texture of this width and height. `format` is `Rgba8Unorm` or `Bgra8Unorm`.
    pub fn new(device: &wgpu::Device, size: [u32; 2], format: wgpu::TextureFormat) -> Self {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let descriptor = wgpu::TextureDescriptor { usage, ..texture::descriptor(size, format) };
        Self { texture: device.create_texture(&descriptor) }
    }

    /// The texture to draw into.
    pub fn texture(&self) -> &wgpu::Texture {
        &self.texture
    }

    /// Waits for the GPU and returns what it drew, or `None` if the device was lost.
    ///
    /// The copy is a submit of its own. It belongs to no frame and no renderer, so
    /// [`Renderer::submits`](crate::Renderer::submits) leaves it out.
    pub fn read(&self, device: &wgpu::Device, queue: &wgpu::Queue) -> Option<Image> {
        let size = self.texture.size();
        let row_bytes = (size.width * BYTES_PER_PIXEL).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("readback"),
            size: u64::from(row_bytes) * u64::from(size.height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() };
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        let mut encoder = device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(self.texture.as_image_copy(), destination, size);
        #[expect(clippy::disallowed_methods, reason = "reading back is no part of drawing, so it is not counted")]
        queue.submit([encoder.finish()]);
        // A failure to map shows below, when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        device.poll(wgpu::PollType::wait_indefinitely()).ok()?;

        let bytes = buffer.get_mapped_range(..).ok()?;
        let (pixels, _) = bytes.as_chunks();
        let row_pixels = row_bytes / BYTES_PER_PIXEL;
        let is_bgra = self.texture.format() == wgpu::TextureFormat::Bgra8Unorm;
        Some(Image::from_fn(size.width, size.height, |x, y| match pixels[(y * row_pixels + x) as usize] {
            [blue, green, red, alpha] if is_bgra => [red, green, blue, alpha],
            rgba => rgba,
        }))
    }
}
