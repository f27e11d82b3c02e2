//! All the skinning matrices of a frame, packed into one texture and sent in one upload.

use glam::{Affine3A, Mat4, Vec3Swizzles};

use crate::gpu::{Gpu, texture};

// The model shader has the same two numbers.
const MATRICES_PER_ROW: usize = 256;
const TEXELS_PER_MATRIX: usize = 3;

/// The shader gets a palette's start as an `f32`, which counts exactly no further than this.
const MAX_MATRICES: usize = 1 << f32::MANTISSA_DIGITS;

/// An affine matrix as its three rows.
pub(super) type MatrixRows = [[f32; 4]; TEXELS_PER_MATRIX];

pub(super) fn matrix_rows(matrix: Affine3A) -> MatrixRows {
    // The lanes that are left over end up in the fourth row, so they need not be set.
    let [x, y, z, w] = [matrix.x_axis, matrix.y_axis, matrix.z_axis, matrix.w_axis];
    let rows = Mat4::from_cols(x.xyzz(), y.xyzz(), z.xyzz(), w.xyzz()).transpose();
    [rows.x_axis.into(), rows.y_axis.into(), rows.z_axis.into()]
}

pub(crate) struct Palettes {
    matrices: Vec<MatrixRows>,
    /// The most matrices that this device's largest texture holds.
    capacity: usize,
    texture: Option<PaletteTexture>,
}

struct PaletteTexture {
    texture: wgpu::Texture,
    bind_group: wgpu::BindGroup,
}

impl Palettes {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let max_height = gpu.device.limits().max_texture_dimension_2d as usize;
        Self { matrices: Vec::new(), capacity: (max_height * MATRICES_PER_ROW).min(MAX_MATRICES), texture: None }
    }

    /// The texture's bind group, once any matrix has been uploaded.
    pub(crate) fn bind_group(&self) -> Option<&wgpu::BindGroup> {
        self.texture.as_ref().map(|texture| &texture.bind_group)
    }

    pub(super) fn clear(&mut self) {
        self.matrices.clear();
    }

    pub(super) fn matrix_count(&self) -> u32 {
        self.matrices.len() as u32
    }

    /// Adds a palette. Returns the index of its first matrix, or `None` if the texture could not hold it.
    pub(super) fn push(&mut self, palette: impl ExactSizeIterator<Item = Affine3A>) -> Option<usize> {
        let start = self.matrices.len();
        if start + palette.len() > self.capacity {
            return None;
        }
        self.matrices.extend(palette.map(matrix_rows));
        Some(start)
    }

    /// Returns the number of bytes uploaded.
    pub(super) fn upload(&mut self, gpu: &Gpu) -> usize {
        let count = self.matrices.len();
        if count == 0 {
            return 0;
        }
        let height = count.div_ceil(MATRICES_PER_ROW);
        let max_height = self.capacity / MATRICES_PER_ROW;
        self.texture.take_if(|old| (old.texture.height() as usize) < height);
        let PaletteTexture { texture, .. } =
            self.texture.get_or_insert_with(|| PaletteTexture::new(gpu, height.next_power_of_two().min(max_height)));

        // An upload is a rectangle, so the last of several rows is padded.
        let width = count.min(MATRICES_PER_ROW);
        self.matrices.resize(width * height, MatrixRows::default());
        let bytes = texture::write(gpu, texture, 0, (width * TEXELS_PER_MATRIX) as u32, self.matrices.as_flattened());
        self.matrices.truncate(count);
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
