//! How long the GPU takes over a frame, where the adapter has timestamps.

use std::time::Duration;

use wgpu::{BufferUsages, Features};

pub(super) const FEATURES: Features = Features::TIMESTAMP_QUERY.union(Features::TIMESTAMP_QUERY_INSIDE_ENCODERS);

const START_QUERY: u32 = 0;
const STOP_QUERY: u32 = 1;
const QUERY_COUNT: u32 = 2;

pub(super) struct GpuTimer {
    queries: wgpu::QuerySet,
    resolve_buffer: wgpu::Buffer,
    readback_buffer: wgpu::Buffer,
}

impl GpuTimer {
    /// Returns `None` if the device has no timestamps.
    pub(super) fn new(device: &wgpu::Device) -> Option<Self> {
        if !device.features().contains(FEATURES) {
            return None;
        }
        let size = u64::from(QUERY_COUNT * wgpu::QUERY_SIZE);
        let buffer = |usage| {
            device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
        };
        let queries = wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: QUERY_COUNT };
        Some(Self {
            queries: device.create_query_set(&queries),
            resolve_buffer: buffer(BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC),
            readback_buffer: buffer(BufferUsages::COPY_DST | BufferUsages::MAP_READ),
        })
    }

    pub(super) fn start(&self, encoder: &mut wgpu::CommandEncoder) {
        encoder.write_timestamp(&self.queries, START_QUERY);
    }

    pub(super) fn stop(&self, encoder: &mut wgpu::CommandEncoder) {
        encoder.write_timestamp(&self.queries, STOP_QUERY);
        encoder.resolve_query_set(&self.queries, 0..QUERY_COUNT, &self.resolve_buffer, 0);
        encoder.copy_buffer_to_buffer(&self.resolve_buffer, 0, &self.readback_buffer, 0, None);
    }

    /// Waits for the GPU, and returns the time between the last start and stop.
    pub(super) fn read(&self, device: &wgpu::Device, queue: &wgpu::Queue) -> Option<Duration> {
        self.readback_buffer.map_async(wgpu::MapMode::Read, .., drop);
        device.poll(wgpu::PollType::wait_indefinitely()).ok()?;
        let [start, stop] = {
            let bytes = self.readback_buffer.get_mapped_range(..).ok()?;
            let (timestamps, _) = bytes.as_chunks();
            [START_QUERY, STOP_QUERY].map(|query| u64::from_ne_bytes(timestamps[query as usize]))
        };
        self.readback_buffer.unmap();
        let ticks = stop.checked_sub(start).filter(|ticks| *ticks > 0)?;
        Some(Duration::from_nanos((ticks as f64 * f64::from(queue.get_timestamp_period())) as u64))
    }
}
