//! A target with no window, whose pixels can be read back.

use cinderlock_mdx::Image;

use crate::gpu::device::Gpu;

/// A texture to draw into and then read.
#[derive(Debug)]
pub struct Offscreen(wgpu::Texture);

impl Offscreen {
    /// `format` is `Rgba8Unorm` or `Bgra8Unorm`.
    pub fn new(device: &wgpu::Device, size: [u32; 2], format: wgpu::TextureFormat) -> Self {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        Self(device.create_texture(&wgpu::TextureDescriptor { usage, ..Gpu::texture_descriptor(size, format) }))
    }

    /// What to draw into.
    pub fn texture(&self) -> &wgpu::Texture {
        &self.0
    }

    /// Waits for the GPU and returns what it drew, or `None` if the device was lost.
    ///
    /// The copy is a submit of its own. It belongs to no frame and no renderer, so
    /// [`Renderer::submits`](crate::Renderer::submits) leaves it out.
    pub fn read(&self, device: &wgpu::Device, queue: &wgpu::Queue) -> Option<Image> {
        let size = self.0.size();
        let row_bytes = (size.width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("readback"),
            size: u64::from(row_bytes) * u64::from(size.height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() };
        let mut encoder = device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            self.0.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            size,
        );
        #[expect(clippy::disallowed_methods, reason = "reading back is no part of drawing, so it is not counted")]
        queue.submit([encoder.finish()]);
        // A failure to map shows below, when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        device.poll(wgpu::PollType::wait_indefinitely()).ok()?;

        let bytes = buffer.get_mapped_range(..).ok()?;
        let pixels = bytes.as_chunks::<4>().0;
        let blue_first = self.0.format() == wgpu::TextureFormat::Bgra8Unorm;
        Some(Image::from_fn(size.width, size.height, |x, y| match pixels[(y * row_bytes / 4 + x) as usize] {
            [blue, green, red, alpha] if blue_first => [red, green, blue, alpha],
            pixel => pixel,
        }))
    }
}
