//! The device and its queue, and the one place where the renderer submits.

use std::cell::Cell;

use super::layouts::Layouts;
use super::options::Options;

pub(crate) struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub options: Options,
    pub layouts: Layouts,
    submits: Cell<u64>,
}

impl Gpu {
    pub(crate) fn new(device: &wgpu::Device, queue: &wgpu::Queue, options: Options) -> Self {
        Self {
            device: device.clone(),
            queue: queue.clone(),
            options,
            layouts: Layouts::new(device),
            submits: Cell::new(0),
        }
    }

    /// Submits `commands`, if any, with the writes that are waiting in the queue.
    pub(crate) fn submit(&self, commands: Option<wgpu::CommandBuffer>) {
        #[expect(clippy::disallowed_methods, reason = "this is where submits are counted")]
        self.queue.submit(commands);
        self.submits.set(self.submits.get() + 1);
    }

    pub(crate) fn submits(&self) -> u64 {
        self.submits.get()
    }

    /// Binds `resources` in order, from binding 0.
    pub(crate) fn bind_group<const N: usize>(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: [wgpu::BindingResource; N],
    ) -> wgpu::BindGroup {
        let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
        let entries: Vec<_> = (0..).zip(resources).map(entry).collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }
}
