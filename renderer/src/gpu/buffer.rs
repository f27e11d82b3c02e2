//! A list that is filled on the CPU and sent to the GPU whole.

use bytemuck::Pod;

use crate::gpu::device::Gpu;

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

    /// Returns the bytes that it sent, which must be a multiple of four. The buffer only ever grows.
    pub(crate) fn upload(&mut self, gpu: &Gpu) -> usize {
        let bytes: &[u8] = bytemuck::cast_slice(&self.items);
        if !bytes.is_empty() {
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
        }
        bytes.len()
    }

    /// What was uploaded, or `None` if there is nothing to draw.
    pub(crate) fn slice(&self) -> Option<wgpu::BufferSlice<'_>> {
        self.buffer.as_ref().filter(|_| !self.items.is_empty()).map(|buffer| buffer.slice(..))
    }

    pub(crate) fn bind(&self, pass: &mut wgpu::RenderPass, slot: u32) {
        if let Some(items) = self.slice() {
            pass.set_vertex_buffer(slot, items);
        }
    }

    /// Returns the index of the first.
    pub(crate) fn append(&mut self, items: &[T]) -> u32 {
        let first = self.count();
        self.items.extend_from_slice(items);
        first
    }

    pub(crate) fn count(&self) -> u32 {
        self.items.len() as u32
    }
}
