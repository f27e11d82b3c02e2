//! Joins the instances of all the bands into batches of one draw each.
//!
//! They go model by model, in the order of their farthest actors, into a list of geoset instances and one of quads.
//! Those lists exist only in the stream: each band's share is copied straight there.

use std::ops::Range;

use super::band::Bucket;
use super::bands::Bands;
use super::instances::{GeosetInstance, QuadInstance};
use super::palettes::Palettes;
use crate::gpu::{Gpu, StreamWriter};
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

/// A list of instances that lie in the bands' buckets.
#[derive(Default)]
pub(crate) struct JoinedList {
    pub count: u32,
    /// Where it was last written in the stream.
    pub start: u64,
    /// The model and the primitive of each run of buckets in it.
    primitives: Vec<(ModelId, usize)>,
}

impl JoinedList {
    fn clear(&mut self) {
        self.count = 0;
        self.primitives.clear();
    }

    fn buckets<'a>(&self, bands: &'a Bands) -> impl Iterator<Item = &'a Bucket> {
        self.primitives.iter().flat_map(|&(model, primitive)| bands.buckets(model, primitive))
    }
}

pub(crate) struct ModelQueue {
    pub palettes: Palettes,
    pub geoset_instances: JoinedList,
    pub quad_instances: JoinedList,
    opaque: Vec<Batch>,
    blended: Vec<Batch>,
    /// The models that have actors in this frame, each with its farthest actor's rank and its place in that one's band.
    models: Vec<(ModelId, [usize; 2])>,
}

impl ModelQueue {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self {
            palettes: Palettes::new(gpu),
            geoset_instances: JoinedList::default(),
            quad_instances: JoinedList::default(),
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
        self.geoset_instances.clear();
        self.quad_instances.clear();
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
                let list = match primitive.geometry {
                    Geometry::Geoset(_) => &mut self.geoset_instances,
                    Geometry::Emitter(_) => &mut self.quad_instances,
                };
                list.primitives.push((id, index));
                for bucket in bands.buckets(id, index) {
                    let first = list.count;
                    list.count += (bucket.geosets.len() + bucket.quads.len()) as u32;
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

    pub(super) fn instance_bytes(&self) -> usize {
        self.geoset_instances.count as usize * size_of::<GeosetInstance>()
            + self.quad_instances.count as usize * size_of::<QuadInstance>()
    }

    pub(super) fn write_instances(&mut self, writer: &mut StreamWriter, bands: &Bands) {
        let Self { geoset_instances: geosets, quad_instances: quads, .. } = self;
        geosets.start = writer.write(geosets.buckets(bands).map(|bucket| bucket.geosets.as_slice()));
        quads.start = writer.write(quads.buckets(bands).map(|bucket| bucket.quads.as_slice()));
    }

    /// Returns the number of bytes uploaded.
    pub(super) fn upload_palettes(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        bands: &mut Bands,
    ) -> usize {
        self.palettes.reserve(gpu, bands.outputs().map(|band| &band.palettes));
        self.palettes.upload(gpu, encoder, bands.outputs_mut().map(|band| &mut band.palettes))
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
