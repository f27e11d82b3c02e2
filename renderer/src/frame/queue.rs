//! Joins the instances of all the bands into batches of one draw each.
//!
//! They go model by model, in the order of their farthest actors, into one buffer of geoset instances and one of quads.

use std::ops::Range;

use super::bands::Bands;
use super::instances::{GeosetInstance, QuadInstance};
use super::palettes::Palettes;
use crate::gpu::{DynamicBuffer, Gpu};
use crate::resources::ModelId;
use crate::resources::models::{Geometry, GpuModel, Mesh, Models, Phase, PipelineId, Primitive};

/// Instances that one draw call can draw.
///
/// It has its own handles to buffers and textures, so a model may be removed between preparing and encoding.
pub(crate) struct Batch {
    pub pipeline: PipelineId,
    pub texture: wgpu::BindGroup,
    pub hd_maps: Option<wgpu::BindGroup>,
    pub geometry: BatchGeometry,
    /// What shines by itself casts none.
    pub casts_shadow: bool,
    /// A range of the queue's geoset instances or of its quad instances, as `geometry` says.
    pub instances: Range<u32>,
}

pub(crate) enum BatchGeometry {
    Geoset { mesh: Mesh, indices: Range<u32> },
    Quads,
}

pub(crate) struct ModelQueue {
    pub palettes: Palettes,
    pub geoset_instances: DynamicBuffer<GeosetInstance>,
    pub quad_instances: DynamicBuffer<QuadInstance>,
    opaque: Vec<Batch>,
    blended: Vec<Batch>,
    /// The models that have actors in this frame, each with its farthest actor's rank and its place in that one's band.
    models: Vec<(ModelId, [usize; 2])>,
}

impl ModelQueue {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self {
            palettes: Palettes::new(gpu),
            geoset_instances: DynamicBuffer::vertices(),
            quad_instances: DynamicBuffer::vertices(),
            opaque: Vec::new(),
            blended: Vec::new(),
            models: Vec::new(),
        }
    }

    /// The batches of a phase, in drawing order.
    pub(crate) fn batches(&self, phase: Phase) -> &[Batch] {
        match phase {
            Phase::Opaque => &self.opaque,
            Phase::Blended => &self.blended,
        }
    }

    pub(super) fn build_batches(&mut self, bands: &Bands, models: &Models) {
        self.geoset_instances.items.clear();
        self.quad_instances.items.clear();
        self.opaque.clear();
        self.blended.clear();
        self.order_models(bands);
        for (id, model) in self.models.iter().filter_map(|&(id, _)| Some((id, models.get(id)?))) {
            for (index, primitive) in model.primitives.iter().enumerate() {
                let batches = match primitive.phase() {
                    Phase::Opaque => &mut self.opaque,
                    Phase::Blended => &mut self.blended,
                };
                let own_batches = batches.len();
                for bucket in bands.outputs().filter_map(|band| band.bucket(id, index)) {
                    let first = match primitive.geometry {
                        Geometry::Geoset(_) => self.geoset_instances.append(&bucket.geosets),
                        Geometry::Emitter(_) => self.quad_instances.append(&bucket.quads),
                    };
                    let mut start = first;
                    for run in &bucket.runs {
                        let end = first + run.end;
                        add_batch(batches, own_batches, model, primitive, &run.texture, start..end);
                        start = end;
                    }
                }
            }
        }
    }

    fn order_models(&mut self, bands: &Bands) {
        self.models.clear();
        for band in bands.outputs() {
            self.models.extend(band.models.iter().enumerate().map(|(place, &(id, rank))| (id, [rank, place])));
        }
        self.models.sort_unstable();
        self.models.dedup_by_key(|&mut (id, _)| id);
        self.models.sort_unstable_by_key(|&(_, order)| order);
    }

    /// Returns the number of bytes uploaded.
    pub(super) fn upload(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, bands: &mut Bands) -> usize {
        self.palettes.reserve(gpu, bands.outputs().map(|band| &band.palettes));
        self.palettes.upload(gpu, encoder, bands.outputs_mut().map(|band| &mut band.palettes))
            + self.geoset_instances.upload(gpu)
            + self.quad_instances.upload(gpu)
    }
}

/// The batches from `own_batches` on are of the same primitive.
fn add_batch(
    batches: &mut Vec<Batch>,
    own_batches: usize,
    model: &GpuModel,
    primitive: &Primitive,
    texture: &wgpu::BindGroup,
    instances: Range<u32>,
) {
    if instances.is_empty() {
        return;
    }
    // Quads need no mesh, so those of different emitters and models can share a draw.
    if (batches.len() > own_batches || matches!(primitive.geometry, Geometry::Emitter(_)))
        && let Some(last) = batches.last_mut()
        && last.pipeline == primitive.pipeline
        && last.texture == *texture
    {
        last.instances.end = instances.end;
        return;
    }
    let geometry = match &primitive.geometry {
        Geometry::Geoset(geoset) => BatchGeometry::Geoset { mesh: model.mesh.clone(), indices: geoset.indices.clone() },
        Geometry::Emitter(_) => BatchGeometry::Quads,
    };
    batches.push(Batch {
        pipeline: primitive.pipeline,
        texture: texture.clone(),
        hd_maps: primitive.material.hd_maps.clone(),
        geometry,
        casts_shadow: primitive.material.lit,
        instances,
    });
}
