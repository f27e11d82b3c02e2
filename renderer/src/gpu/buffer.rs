//! Vertex, index and uniform buffers whose contents change from frame to frame.

use bytemuck::Pod;

use super::device::Gpu;

/// The layout of a buffer that has a `T` for each vertex.
pub(crate) const fn vertex_layout<T>(
    attributes: &'static [wgpu::VertexAttribute],
) -> wgpu::VertexBufferLayout<'static> {
    let array_stride = size_of::<T>() as u64;
    wgpu::VertexBufferLayout { array_stride, step_mode: wgpu::VertexStepMode::Vertex, attributes }
}

/// The layout of a buffer that has a `T` for each instance.
pub(crate) const fn instance_layout<T>(
    attributes: &'static [wgpu::VertexAttribute],
) -> wgpu::VertexBufferLayout<'static> {
    wgpu::VertexBufferLayout { step_mode: wgpu::VertexStepMode::Instance, ..vertex_layout::<T>(attributes) }
}

/// A value that is set on the CPU and uploaded whole.
pub(crate) struct UniformBuffer<T> {
    pub value: T,
    buffer: wgpu::Buffer,
}

impl<T: Pod> UniformBuffer<T> {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(std::any::type_name::<T>()),
            size: size_of::<T>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        Self { value: T::zeroed(), buffer }
    }

    pub(crate) fn binding(&self) -> wgpu::BindingResource<'_> {
        self.buffer.as_entire_binding()
    }

    /// Returns the number of bytes uploaded.
    pub(crate) fn upload(&self, gpu: &Gpu) -> usize {
        gpu.queue.write_buffer(&self.buffer, 0, bytemuck::bytes_of(&self.value));
        size_of::<T>()
    }
}

/// A list that is filled on the CPU and uploaded whole. Its GPU buffer only ever grows.
pub(crate) struct DynamicBuffer<T> {
    pub items: Vec<T>,
    usage: wgpu::BufferUsages,
    buffer: Option<wgpu::Buffer>,
}

impl<T: Pod> DynamicBuffer<T> {
    pub(crate) fn vertices() -> Self {
        Self { items: Vec::new(), usage: wgpu::BufferUsages::VERTEX, buffer: None }
    }

    pub(crate) fn indices() -> Self {
        Self { usage: wgpu::BufferUsages::INDEX, ..Self::vertices() }
    }

    pub(crate) fn count(&self) -> u32 {
        self.items.len() as u32
    }

    /// Adds `items`, and returns the index of the first of them.
    pub(crate) fn append(&mut self, items: &[T]) -> u32 {
        let first = self.count();
        self.items.extend_from_slice(items);
        first
    }

    /// Returns the number of bytes uploaded, which must be a multiple of four.
    pub(crate) fn upload(&mut self, gpu: &Gpu) -> usize {
        let bytes: &[u8] = bytemuck::cast_slice(&self.items);
        if bytes.is_empty() {
            return 0;
        }
        self.buffer.take_if(|buffer| buffer.size() < bytes.len() as u64);
        let buffer = self.buffer.get_or_insert_with(|| {
            gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: Some(std::any::type_name::<T>()),
                size: bytes.len().next_power_of_two() as u64,
                usage: self.usage | wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            })
        });
        gpu.queue.write_buffer(buffer, 0, bytes);
        bytes.len()
    }

    /// The uploaded buffer, or `None` if there is nothing to draw.
    pub(crate) fn slice(&self) -> Option<wgpu::BufferSlice<'_>> {
        let buffer = self.buffer.as_ref()?;
        (!self.items.is_empty()).then(|| buffer.slice(..))
    }

    /// Sets it as a vertex buffer, unless it is empty.
    pub(crate) fn bind(&self, pass: &mut wgpu::RenderPass, slot: u32) {
        if let Some(slice) = self.slice() {
            pass.set_vertex_buffer(slot, slice);
        }
    }
}
