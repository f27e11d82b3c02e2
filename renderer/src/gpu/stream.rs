//! One vertex buffer for all that is new in every frame. A write costs much the same however little it holds.

use bytemuck::Pod;

use super::buffer::GrowingBuffer;
use super::device::Gpu;

pub(crate) struct Stream {
    buffer: GrowingBuffer,
}

/// Fills the stream from its start. The write is queued when this is dropped.
pub(crate) struct StreamWriter {
    view: wgpu::QueueWriteBufferView,
    written: usize,
}

impl Stream {
    pub(crate) fn new() -> Self {
        Self { buffer: GrowingBuffer::new("instances", wgpu::BufferUsages::VERTEX) }
    }

    /// Returns `None` if there is nothing to write.
    pub(crate) fn begin(&mut self, gpu: &Gpu, bytes: usize) -> Option<StreamWriter> {
        let size = wgpu::BufferSize::new(bytes as u64)?;
        let view = gpu.queue.write_buffer_with(self.buffer.with_room_for(gpu, bytes), 0, size)?;
        Some(StreamWriter { view, written: 0 })
    }

    /// Sets it as a vertex buffer, from `start` on. There must be instances there.
    pub(crate) fn bind(&self, pass: &mut wgpu::RenderPass, slot: u32, start: u64) {
        if let Some(buffer) = self.buffer.get() {
            pass.set_vertex_buffer(slot, buffer.slice(start..));
        }
    }
}

impl StreamWriter {
    /// Writes `lists` end to end, and returns where they start.
    pub(crate) fn write<'a, T: Pod>(&mut self, lists: impl IntoIterator<Item = &'a [T]>) -> u64 {
        let start = self.written as u64;
        for bytes in lists.into_iter().map(bytemuck::cast_slice::<T, u8>) {
            self.view.slice(self.written..self.written + bytes.len()).copy_from_slice(bytes);
            self.written += bytes.len();
        }
        start
    }
}

/// A list that is filled on the CPU, and has a part of the stream.
pub(crate) struct Instances<T> {
    pub items: Vec<T>,
    /// Where it was last written.
    pub start: u64,
}

impl<T> Default for Instances<T> {
    fn default() -> Self {
        Self { items: Vec::new(), start: 0 }
    }
}

impl<T: Pod> Instances<T> {
    pub(crate) fn count(&self) -> u32 {
        self.items.len() as u32
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(self.items.as_slice())
    }

    pub(crate) fn write(&mut self, writer: &mut StreamWriter) {
        self.start = writer.write([self.items.as_slice()]);
    }
}
