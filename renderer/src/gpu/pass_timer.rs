//! How long the GPU takes over each pass.

use std::cell::RefCell;
use std::ops::Range;
use std::time::Duration;

use wgpu::BufferUsages;

use super::device::Gpu;

/// Enough for a frame with all its insets. Later passes are not timed.
const MAX_PASSES: u32 = 128;

pub(crate) struct PassTimer {
    /// A start and an end for each pass.
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    readback: wgpu::Buffer,
    names: RefCell<Vec<&'static str>>,
}

impl PassTimer {
    /// Returns `None` if the device has no timestamps.
    pub(crate) fn new(gpu: &Gpu) -> Option<Self> {
        let (device, count) = (&gpu.device, 2 * MAX_PASSES);
        let size = u64::from(count * wgpu::QUERY_SIZE);
        let buffer = |usage| {
            device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
        };
        device.features().contains(wgpu::Features::TIMESTAMP_QUERY).then(|| Self {
            queries: device.create_query_set(&wgpu::QuerySetDescriptor {
                label: None,
                ty: wgpu::QueryType::Timestamp,
                count,
            }),
            resolved: buffer(BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC),
            readback: buffer(BufferUsages::COPY_DST | BufferUsages::MAP_READ),
            names: RefCell::default(),
        })
    }

    pub(crate) fn writes(&self, name: &'static str) -> Option<wgpu::RenderPassTimestampWrites<'_>> {
        let mut names = self.names.borrow_mut();
        let pass = Some(names.len() as u32).filter(|&pass| pass < MAX_PASSES)?;
        names.push(name);
        Some(wgpu::RenderPassTimestampWrites {
            query_set: &self.queries,
            beginning_of_pass_write_index: Some(2 * pass),
            end_of_pass_write_index: Some(2 * pass + 1),
        })
    }

    /// Waits for the passes since the last call.
    pub(crate) fn take(&self, gpu: &Gpu) -> Option<Vec<(&'static str, Range<Duration>)>> {
        let names = Some(self.names.take()).filter(|names| !names.is_empty())?;
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.resolve_query_set(&self.queries, 0..2 * names.len() as u32, &self.resolved, 0);
        encoder.copy_buffer_to_buffer(&self.resolved, 0, &self.readback, 0, None);
        encoder.map_buffer_on_submit(&self.readback, wgpu::MapMode::Read, .., drop);
        gpu.submit(Some(encoder.finish()));
        gpu.device.poll(wgpu::PollType::wait_indefinitely()).ok()?;

        let stamps = Vec::from_iter(
            self.readback.get_mapped_range(..).ok()?.as_chunks().0.iter().copied().map(u64::from_ne_bytes),
        );
        self.readback.unmap();
        let nanoseconds = f64::from(gpu.queue.get_timestamp_period());
        let time = |stamp: u64| Duration::from_nanos((stamp.saturating_sub(stamps[0]) as f64 * nanoseconds) as u64);
        let span = |&[start, end]: &[u64; 2]| time(start)..time(end.max(start));
        Some(names.into_iter().zip(stamps.as_chunks().0.iter().map(span)).collect())
    }
}
