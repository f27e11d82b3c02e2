//! All the skinning matrices of a frame, packed into one texture. Each band of actors has rows of its own in it.

use std::ops::Range;

use glam::{Affine3A, Mat4, Vec3Swizzles};
use wgpu::util::StagingBelt;

use crate::gpu::{Gpu, texture};

// The model shader has the same two numbers.
const MATRICES_PER_ROW: usize = 256;
const TEXELS_PER_MATRIX: usize = 3;
const MATRIX_BYTES: usize = size_of::<MatrixRows>();
const ROW_BYTES: usize = MATRICES_PER_ROW * MATRIX_BYTES;

/// The shader gets a palette's start as an `f32`, which counts exactly no further than this.
const MAX_MATRICES: usize = 1 << f32::MANTISSA_DIGITS;

/// From this many matrices on, they are written straight into staging memory that is kept. Below it the queue's own
/// staging is cheap, and a handheld's driver, whose fences lie, is never asked to map a buffer that is in use.
const MIN_STAGED_MATRICES: usize = 32_768;
const STAGING_CHUNK_BYTES: u64 = 4 << 20;
const STAGING_ALIGNMENT: wgpu::BufferSize = wgpu::BufferSize::new(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT as u64).unwrap();

/// An affine matrix as its three rows.
pub(super) type MatrixRows = [[f32; 4]; TEXELS_PER_MATRIX];

#[inline]
pub(super) fn matrix_rows(matrix: Affine3A) -> MatrixRows {
    // The lanes that are left over end up in the fourth row, so they need not be set.
    let [x, y, z, w] = [matrix.x_axis, matrix.y_axis, matrix.z_axis, matrix.w_axis];
    let rows = Mat4::from_cols(x.xyzz(), y.xyzz(), z.xyzz(), w.xyzz()).transpose();
    [rows.x_axis.into(), rows.y_axis.into(), rows.z_axis.into()]
}

/// One band's matrices.
#[derive(Default)]
pub(super) struct PaletteRows {
    /// The matrices of the texture that are its own, from the start of a row.
    room: Range<usize>,
    count: usize,
    /// They go here unless there is staging.
    matrices: Vec<MatrixRows>,
    staging: Option<Staging>,
}

struct Staging {
    view: wgpu::BufferViewMut,
    buffer: wgpu::Buffer,
    offset: u64,
}

impl PaletteRows {
    pub(super) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn clear(&mut self) {
        self.count = 0;
        self.matrices.clear();
        self.staging = None;
    }

    /// Adds a palette. Returns the index of its first matrix, or `None` if there is no room for it.
    pub(super) fn push(&mut self, palette: impl ExactSizeIterator<Item = Affine3A>) -> Option<usize> {
        let (start, end) = (self.count, self.count + palette.len());
        if end > self.room.len() {
            return None;
        }
        self.count = end;
        if let Some(Staging { view, .. }) = &mut self.staging {
            let (slots, _) = view.slice(start * MATRIX_BYTES..end * MATRIX_BYTES).into_chunks::<MATRIX_BYTES>();
            for (slot, matrix) in slots.into_iter().zip(palette) {
                slot.write(bytemuck::cast::<_, [u8; MATRIX_BYTES]>(matrix_rows(matrix)));
            }
        } else {
            self.matrices.extend(palette.map(matrix_rows));
        }
        Some(self.room.start + start)
    }

    fn rows(&self) -> Range<usize> {
        self.room.start / MATRICES_PER_ROW..(self.room.start + self.count).div_ceil(MATRICES_PER_ROW)
    }

    /// Returns the number of bytes uploaded.
    fn upload(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, texture: &wgpu::Texture) -> usize {
        // An upload is a rectangle, so the last of several rows is padded.
        let (rows, width) = (self.rows(), self.count.min(MATRICES_PER_ROW));
        let origin = wgpu::Origin3d { y: rows.start as u32, ..Default::default() };
        let target = wgpu::TexelCopyTextureInfo { origin, ..texture.as_image_copy() };
        let [texels, height] = [width * TEXELS_PER_MATRIX, rows.len()].map(|side| side as u32);
        let size = wgpu::Extent3d { width: texels, height, depth_or_array_layers: 1 };
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(ROW_BYTES as u32), ..Default::default() };
        if let Some(Staging { ref buffer, offset, .. }) = self.staging.take() {
            let layout = wgpu::TexelCopyBufferLayout { offset, ..layout };
            encoder.copy_buffer_to_texture(wgpu::TexelCopyBufferInfo { buffer, layout }, target, size);
        } else if !self.matrices.is_empty() {
            self.matrices.resize(width * rows.len(), MatrixRows::default());
            gpu.queue.write_texture(target, bytemuck::cast_slice(&self.matrices), layout, size);
        }
        width * rows.len() * MATRIX_BYTES
    }
}

pub(crate) struct Palettes {
    /// The most matrices that this device's largest texture holds.
    capacity: usize,
    texture: Option<PaletteTexture>,
    belt: StagingBelt,
}

struct PaletteTexture {
    texture: wgpu::Texture,
    bind_group: wgpu::BindGroup,
}

impl Palettes {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let max_height = gpu.device.limits().max_texture_dimension_2d as usize;
        let belt = StagingBelt::new(gpu.device.clone(), STAGING_CHUNK_BYTES);
        Self { capacity: (max_height * MATRICES_PER_ROW).min(MAX_MATRICES), texture: None, belt }
    }

    /// The texture's bind group, once any matrix has been uploaded.
    pub(crate) fn bind_group(&self) -> Option<&wgpu::BindGroup> {
        self.texture.as_ref().map(|texture| &texture.bind_group)
    }

    /// Gives each of `bands` room for its number of matrices, and `last` all that is left. All must be clear.
    pub(super) fn share_out<'a>(
        &mut self,
        total: usize,
        bands: impl Iterator<Item = (&'a mut PaletteRows, usize)>,
        last: &mut PaletteRows,
    ) {
        // A frame that was never encoded still has its staging.
        self.belt.finish();
        self.belt.recall();
        let mut start = 0;
        for (rows, most) in bands {
            rows.room = start..(start + most.next_multiple_of(MATRICES_PER_ROW)).min(self.capacity);
            start = rows.room.end;
            let size = wgpu::BufferSize::new((rows.room.len() * MATRIX_BYTES) as u64);
            rows.staging = size.filter(|_| total >= MIN_STAGED_MATRICES).and_then(|size| {
                let slice = self.belt.allocate(size, STAGING_ALIGNMENT);
                let view = slice.get_mapped_range_mut().ok()?;
                Some(Staging { view, buffer: slice.buffer().clone(), offset: slice.offset() })
            });
        }
        last.room = start..self.capacity;
    }

    /// Makes the texture tall enough for `bands`.
    pub(super) fn reserve<'a>(&mut self, gpu: &Gpu, bands: impl Iterator<Item = &'a PaletteRows>) {
        let Some(height) = bands.filter(|rows| rows.count > 0).map(|rows| rows.rows().end).max() else { return };
        if self.texture.as_ref().is_none_or(|old| (old.texture.height() as usize) < height) {
            let height = height.next_power_of_two().min(self.capacity / MATRICES_PER_ROW);
            self.texture = Some(PaletteTexture::new(gpu, height));
        }
    }

    /// Returns the number of bytes uploaded.
    pub(super) fn upload<'a>(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        bands: impl Iterator<Item = &'a mut PaletteRows>,
    ) -> usize {
        let mut bytes = 0;
        for rows in bands {
            match &self.texture {
                Some(PaletteTexture { texture, .. }) if rows.count > 0 => bytes += rows.upload(gpu, encoder, texture),
                _ => rows.clear(),
            }
        }
        self.belt.finish_and_recall_on_submit(encoder);
        bytes
    }
}

impl PaletteTexture {
    fn new(gpu: &Gpu, height: usize) -> Self {
        let size = [MATRICES_PER_ROW * TEXELS_PER_MATRIX, height].map(|side| side as u32);
        let texture = gpu.device.create_texture(&texture::descriptor(size, wgpu::TextureFormat::Rgba32Float));
        let view = texture.create_view(&Default::default());
        let bind_group = gpu.bind_group(&gpu.layouts.palettes, [wgpu::BindingResource::TextureView(&view)]);
        Self { texture, bind_group }
    }
}
