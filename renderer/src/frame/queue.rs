//! A frame's model draws in their order, and the two buffers of instances that they read.

use std::ops::Range;

use crate::Stats;
use crate::frame::animate::GpuModel;
use crate::gpu::buffer::DynamicBuffer;
use crate::gpu::device::Gpu;
use crate::passes::models::{Instance, Quad};
use crate::resources::models::Phase;
use crate::resources::models::mesh::Mesh;
use crate::resources::models::primitive::Geometry;

struct Batch {
    pipeline: wgpu::RenderPipeline,
    picture: wgpu::BindGroup,
    hd_maps: Option<wgpu::BindGroup>,
    /// `None` for quads.
    triangles: Option<(Mesh, Range<u32>)>,
    instances: Range<u32>,
}

pub(crate) struct ModelQueue {
    /// By phase.
    lists: [Vec<Batch>; 2],
    instances: DynamicBuffer<Instance>,
    quads: DynamicBuffer<Quad>,
}

impl ModelQueue {
    pub(crate) fn new() -> Self {
        Self { lists: Default::default(), instances: DynamicBuffer::vertices(), quads: DynamicBuffer::vertices() }
    }

    pub(crate) fn clear(&mut self) {
        self.lists.iter_mut().for_each(Vec::clear);
        self.instances.items.clear();
        self.quads.items.clear();
    }

    /// Adds what the parts of `model` have gathered.
    pub(crate) fn add(&mut self, model: &GpuModel) {
        for part in &model.parts {
            let (first, triangles) = match &part.geometry {
                Geometry::Geoset { instances, indices, .. } => (self.instances.append(instances), Some(indices)),
                Geometry::Emitter { quads, .. } => (self.quads.append(quads), None),
            };
            let (list, mut start) = (&mut self.lists[part.phase() as usize], first);
            for (picture, end) in &part.runs {
                let instances = std::mem::replace(&mut start, first + end)..first + end;
                match list.last_mut() {
                    _ if instances.is_empty() => {}
                    Some(last) if triangles.is_none() && last.pipeline == part.pipeline && last.picture == *picture => {
                        last.instances.end = instances.end;
                    }
                    _ => list.push(Batch {
                        pipeline: part.pipeline.clone(),
                        picture: picture.clone(),
                        hd_maps: part.coat.hd_maps.clone(),
                        triangles: triangles.map(|indices| (model.mesh.clone(), indices.clone())),
                        instances,
                    }),
                }
            }
        }
    }

    pub(crate) fn quad_count(&self) -> u32 {
        self.quads.count()
    }

    pub(crate) fn upload(&mut self, gpu: &Gpu) -> usize {
        self.instances.upload(gpu) + self.quads.upload(gpu)
    }

    pub(crate) fn record(&self, pass: &mut wgpu::RenderPass, phase: Phase, stats: &mut Stats) {
        // wgpu passes over a pipeline or a group that is already set, but not a buffer.
        let mut bound = None;
        for draw in &self.lists[phase as usize] {
            pass.set_pipeline(&draw.pipeline);
            pass.set_bind_group(1, &draw.picture, &[]);
            if let Some(maps) = &draw.hd_maps {
                pass.set_bind_group(3, maps, &[]);
            }
            let mesh = draw.triangles.as_ref().map(|(mesh, _)| mesh);
            if bound.replace(mesh) != Some(mesh) {
                match mesh {
                    Some(mesh) => {
                        mesh.bind(pass);
                        self.instances.bind(pass, 1);
                    }
                    None => self.quads.bind(pass, 0),
                }
            }
            match &draw.triangles {
                Some((_, indices)) => pass.draw_indexed(indices.clone(), 0, draw.instances.clone()),
                None => pass.draw(0..4, draw.instances.clone()),
            }
            stats.draws += 1;
        }
    }
}
