//! Vertex, index and uniform buffers whose contents change.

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

/// A value that is set on the CPU, and uploaded whole when it has changed.
pub(crate) struct UniformBuffer<T> {
    pub value: T,
    /// What the buffer holds.
    sent: T,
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
        Self { value: T::zeroed(), sent: T::zeroed(), buffer }
    }

    pub(crate) fn binding(&self) -> wgpu::BindingResource<'_> {
        self.buffer.as_entire_binding()
    }

    /// Returns the number of bytes uploaded.
    pub(crate) fn upload(&mut self, gpu: &Gpu) -> usize {
        if bytemuck::bytes_of(&std::mem::replace(&mut self.sent, self.value)) == bytemuck::bytes_of(&self.value) {
            return 0;
        }
        gpu.queue.write_buffer(&self.buffer, 0, bytemuck::bytes_of(&self.value));
        size_of::<T>()
    }
}

/// A buffer that is made when it is first needed, and replaced by a larger one when it is too small.
pub(super) struct GrowingBuffer {
    label: &'static str,
    usage: wgpu::BufferUsages,
    buffer: Option<wgpu::Buffer>,
}

impl GrowingBuffer {
    pub(super) fn new(label: &'static str, usage: wgpu::BufferUsages) -> Self {
        Self { label, usage, buffer: None }
    }

    pub(super) fn get(&self) -> Option<&wgpu::Buffer> {
        self.buffer.as_ref()
    }

    pub(super) fn with_room_for(&mut self, gpu: &Gpu, bytes: usize) -> &wgpu::Buffer {
        self.buffer.take_if(|buffer| buffer.size() < bytes as u64);
        self.buffer.get_or_insert_with(|| {
            gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: Some(self.label),
                size: bytes.next_power_of_two() as u64,
                usage: self.usage | wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            })
        })
    }
}

/// A list that is filled on the CPU now and then, and uploaded whole.
pub(crate) struct DynamicBuffer<T> {
    pub items: Vec<T>,
    buffer: GrowingBuffer,
}

impl<T: Pod> DynamicBuffer<T> {
    pub(crate) fn vertices() -> Self {
        Self { items: Vec::new(), buffer: GrowingBuffer::new("vertices", wgpu::BufferUsages::VERTEX) }
    }

    pub(crate) fn indices() -> Self {
        Self { items: Vec::new(), buffer: GrowingBuffer::new("indices", wgpu::BufferUsages::INDEX) }
    }

    pub(crate) fn count(&self) -> u32 {
        self.items.len() as u32
    }

    /// Returns the number of bytes uploaded, which must be a multiple of four.
    pub(crate) fn upload(&mut self, gpu: &Gpu) -> usize {
        let bytes: &[u8] = bytemuck::cast_slice(&self.items);
        if !bytes.is_empty() {
            gpu.queue.write_buffer(self.buffer.with_room_for(gpu, bytes.len()), 0, bytes);
        }
        bytes.len()
    }

    /// The uploaded buffer, or `None` if there is nothing to draw.
    pub(crate) fn slice(&self) -> Option<wgpu::BufferSlice<'_>> {
        let buffer = self.buffer.get()?;
        (!self.items.is_empty()).then(|| buffer.slice(..))
    }

    /// Sets it as a vertex buffer, unless it is empty.
    pub(crate) fn bind(&self, pass: &mut wgpu::RenderPass, slot: u32) {
        if let Some(slice) = self.slice() {
            pass.set_vertex_buffer(slot, slice);
        }
    }
}
