//! How long the GPU takes over a frame, where the adapter has timestamps.

use std::time::Duration;

use wgpu::{BufferUsages, Features};

pub(crate) const FEATURES: Features = Features::TIMESTAMP_QUERY.union(Features::TIMESTAMP_QUERY_INSIDE_ENCODERS);

pub(crate) struct GpuTimer {
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    readable: wgpu::Buffer,
}

impl GpuTimer {
    pub(crate) fn new(device: &wgpu::Device) -> Option<Self> {
        let buffer = |usage| {
            device.create_buffer(&wgpu::BufferDescriptor { label: None, size: 16, usage, mapped_at_creation: false })
        };
        device.features().contains(FEATURES).then(|| Self {
            queries: device.create_query_set(&wgpu::QuerySetDescriptor {
                label: None,
                ty: wgpu::QueryType::Timestamp,
                count: 2,
            }),
            resolved: buffer(BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC),
            readable: buffer(BufferUsages::COPY_DST | BufferUsages::MAP_READ),
        })
    }

    pub(crate) fn start(&self, encoder: &mut wgpu::CommandEncoder) {
        encoder.write_timestamp(&self.queries, 0);
    }

    pub(crate) fn stop(&self, encoder: &mut wgpu::CommandEncoder) {
        encoder.write_timestamp(&self.queries, 1);
        encoder.resolve_query_set(&self.queries, 0..2, &self.resolved, 0);
        encoder.copy_buffer_to_buffer(&self.resolved, 0, &self.readable, 0, None);
    }

    /// It waits for the GPU.
    pub(crate) fn read(&self, device: &wgpu::Device, queue: &wgpu::Queue) -> Option<Duration> {
        self.readable.map_async(wgpu::MapMode::Read, .., drop);
        device.poll(wgpu::PollType::wait_indefinitely()).ok()?;
        let [start, stop] = {
            let bytes = self.readable.get_mapped_range(..).ok()?;
            [0, 1].map(|nth| u64::from_ne_bytes(bytes.as_chunks().0[nth]))
        };
        self.readable.unmap();
        let ticks = stop.checked_sub(start).filter(|ticks| *ticks > 0)?;
        Some(Duration::from_nanos((ticks as f64 * f64::from(queue.get_timestamp_period())) as u64))
    }
}
