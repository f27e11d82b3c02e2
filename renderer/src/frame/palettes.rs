//! All the skinning matrices of a frame, packed into one texture and sent in one upload.

use glam::{Affine3A, Mat4, Vec3Swizzles};

use crate::gpu::device::{self as gpu, Gpu};

/// As in the shader.
const MATRICES_PER_ROW: usize = 256;
const TEXELS_PER_MATRIX: usize = 3;

/// An affine matrix as its three rows.
pub(crate) type MatrixRows = [[f32; 4]; TEXELS_PER_MATRIX];

pub(crate) fn rows(matrix: Affine3A) -> MatrixRows {
    // The lanes that are left over end up in the fourth row, so they need not be set.
    let [x, y, z, w] = [matrix.x_axis, matrix.y_axis, matrix.z_axis, matrix.w_axis];
    let rows = Mat4::from_cols(x.xyzz(), y.xyzz(), z.xyzz(), w.xyzz()).transpose();
    [rows.x_axis.into(), rows.y_axis.into(), rows.z_axis.into()]
}

pub(crate) struct Palettes {
    pub layout: wgpu::BindGroupLayout,
    matrices: Vec<MatrixRows>,
    capacity: usize,
    texture: Option<(wgpu::Texture, wgpu::BindGroup)>,
}

impl Palettes {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        // The shader gets indices as `f32`s, which count exactly no further than this.
        const EXACT: usize = 1 << f32::MANTISSA_DIGITS;
        Self {
            layout: gpu::group_layout(&gpu.device, wgpu::ShaderStages::VERTEX, &[gpu::texture_binding(false)]),
            matrices: Vec::new(),
            capacity: (gpu.device.limits().max_texture_dimension_2d as usize * MATRICES_PER_ROW).min(EXACT),
            texture: None,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.matrices.clear();
    }

    pub(crate) fn count(&self) -> usize {
        self.matrices.len()
    }

    /// The index of the palette's first matrix, or `None` if the texture could not hold it.
    pub(crate) fn push(&mut self, palette: impl ExactSizeIterator<Item = Affine3A>) -> Option<usize> {
        let start = self.matrices.len();
        (start + palette.len() <= self.capacity).then(|| {
            self.matrices.extend(palette.map(rows));
            start
        })
    }

    /// Returns the bytes that it sent.
    pub(crate) fn upload(&mut self, gpu: &Gpu) -> usize {
        let count = self.matrices.len();
        if count == 0 {
            return 0;
        }
        let height = count.div_ceil(MATRICES_PER_ROW);
        self.texture.take_if(|(texture, _)| (texture.height() as usize) < height);
        let (texture, _) = self.texture.get_or_insert_with(|| {
            let height = height.next_power_of_two().min(self.capacity / MATRICES_PER_ROW);
            let size = [MATRICES_PER_ROW * TEXELS_PER_MATRIX, height].map(|side| side as u32);
            let texture = gpu.device.create_texture(&Gpu::texture_descriptor(size, wgpu::TextureFormat::Rgba32Float));
            let view = texture.create_view(&Default::default());
            let group = gpu.group(&self.layout, [wgpu::BindingResource::TextureView(&view)]);
            (texture, group)
        });

        // An upload is a rectangle, so the last of several rows is padded.
        let width = count.min(MATRICES_PER_ROW);
        self.matrices.resize(width * height, MatrixRows::default());
        let bytes = gpu.write_texels(texture, 0, (width * TEXELS_PER_MATRIX) as u32, self.matrices.as_flattened());
        self.matrices.truncate(count);
        bytes
    }

    pub(crate) fn group(&self) -> Option<&wgpu::BindGroup> {
        self.texture.as_ref().map(|(_, group)| group)
    }
}
