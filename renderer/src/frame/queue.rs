//! Gathers the instances of animated actors, and orders them into batches of one draw each.
//!
//! Each primitive has a bucket, which its actors fill farthest first. The buckets are then joined, model by model in
//! the order of their farthest actors, into one buffer of geoset instances and one of quads.

use std::ops::Range;

use super::animate::AnimatedActor;
use super::instances::{self, GeosetInstance, GeosetSample, QuadInstance};
use super::palettes::{self, Palettes};
use crate::gpu::{DynamicBuffer, Gpu};
use crate::resources::ModelId;
use crate::resources::models::{Geometry, GpuModel, Mesh, ModelMap, Models, Phase, PipelineId, Primitive};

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
    buckets: ModelMap<ModelBuckets>,
    /// The models that have actors in this frame, in the order of their farthest actors.
    queued_models: Vec<ModelId>,
    /// Where each geoset of the actor in hand has its palette, once it has one.
    palette_starts: Vec<Option<usize>>,
}

struct ModelBuckets {
    is_queued: bool,
    by_primitive: Vec<Bucket>,
}

/// One primitive's instances in this frame. It has geosets or quads, and never both.
#[derive(Default)]
struct Bucket {
    geosets: Vec<GeosetInstance>,
    quads: Vec<QuadInstance>,
    /// Only a layer that swaps its texture has more than one run.
    runs: Vec<TextureRun>,
}

/// Neighbours in a bucket that show the same texture. A run starts where the one before it ends.
struct TextureRun {
    texture: wgpu::BindGroup,
    end: u32,
}

impl ModelQueue {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self {
            palettes: Palettes::new(gpu),
            geoset_instances: DynamicBuffer::vertices(),
            quad_instances: DynamicBuffer::vertices(),
            opaque: Vec::new(),
            blended: Vec::new(),
            buckets: ModelMap::default(),
            queued_models: Vec::new(),
            palette_starts: Vec::new(),
        }
    }

    /// The batches of a phase, in drawing order.
    pub(crate) fn batches(&self, phase: Phase) -> &[Batch] {
        match phase {
            Phase::Opaque => &self.opaque,
            Phase::Blended => &self.blended,
        }
    }

    pub(super) fn add_model(&mut self, id: ModelId, model: &GpuModel) {
        let by_primitive = model.primitives.iter().map(|_| Bucket::default()).collect();
        self.buckets.insert(id, ModelBuckets { is_queued: false, by_primitive });
    }

    pub(super) fn remove_model(&mut self, id: ModelId) {
        self.buckets.remove(id);
    }

    pub(super) fn begin_frame(&mut self) {
        self.palettes.clear();
        self.geoset_instances.items.clear();
        self.quad_instances.items.clear();
        self.opaque.clear();
        self.blended.clear();
        for id in self.queued_models.drain(..) {
            if let Some(buckets) = self.buckets.get_mut(id) {
                buckets.clear();
            }
        }
    }

    /// Adds an instance to the bucket of each primitive that the actor shows. Actors must come farthest first.
    pub(super) fn add_actor(&mut self, animated: &AnimatedActor) {
        let AnimatedActor { actor, model, pose, .. } = *animated;
        let Some(buckets) = self.buckets.get_mut(actor.model) else { return };
        if !buckets.is_queued {
            buckets.is_queued = true;
            self.queued_models.push(actor.model);
        }

        let level = model.level_of_detail(actor.level_of_detail);
        let transform = palettes::matrix_rows(actor.transform);
        let skins = model.rig.skins();
        self.palette_starts.clear();
        self.palette_starts.resize(skins.len(), None);

        for (Primitive { geometry, material, .. }, bucket) in model.primitives.iter().zip(&mut buckets.by_primitive) {
            match geometry {
                Geometry::Geoset(geometry) => {
                    if actor.is_spent || !model.shows_geoset(geometry.geoset, level) {
                        continue;
                    }
                    let Some(sample) = GeosetSample::new(animated, geometry, material) else { continue };
                    // A hidden geoset uploads nothing, and the layers of a visible one share its palette.
                    let palette_start = &mut self.palette_starts[geometry.geoset];
                    if palette_start.is_none() {
                        *palette_start = self.palettes.push(skins[geometry.geoset].palette(pose));
                    }
                    let Some(palette_start) = *palette_start else { continue };
                    bucket.geosets.push(sample.instance(transform, palette_start));
                    bucket.extend_run(&sample.texture.bind_group, bucket.geosets.len());
                }
                Geometry::Emitter(emitter) => {
                    if let Some(texture) = instances::add_quads(animated, *emitter, material, &mut bucket.quads) {
                        bucket.extend_run(&texture.bind_group, bucket.quads.len());
                    }
                }
            }
        }
    }

    /// Joins the buckets into the two instance buffers, and lists the draws. It comes after the frame's last actor.
    pub(super) fn build_batches(&mut self, models: &Models) {
        for &id in &self.queued_models {
            let (Some(model), Some(buckets)) = (models.get(id), self.buckets.get(id)) else { continue };
            for (primitive, bucket) in model.primitives.iter().zip(&buckets.by_primitive) {
                let first = match primitive.geometry {
                    Geometry::Geoset(_) => self.geoset_instances.append(&bucket.geosets),
                    Geometry::Emitter(_) => self.quad_instances.append(&bucket.quads),
                };
                let batches = match primitive.phase() {
                    Phase::Opaque => &mut self.opaque,
                    Phase::Blended => &mut self.blended,
                };
                let mut start = first;
                for run in &bucket.runs {
                    let end = first + run.end;
                    add_batch(batches, model, primitive, &run.texture, start..end);
                    start = end;
                }
            }
        }
    }

    /// Returns the number of bytes uploaded.
    pub(super) fn upload(&mut self, gpu: &Gpu) -> usize {
        self.palettes.upload(gpu) + self.geoset_instances.upload(gpu) + self.quad_instances.upload(gpu)
    }
}

fn add_batch(
    batches: &mut Vec<Batch>,
    model: &GpuModel,
    primitive: &Primitive,
    texture: &wgpu::BindGroup,
    instances: Range<u32>,
) {
    if instances.is_empty() {
        return;
    }
    // Quads need no mesh, so those of different emitters and models can share a draw.
    if let Geometry::Emitter(_) = primitive.geometry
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

impl ModelBuckets {
    fn clear(&mut self) {
        self.is_queued = false;
        for bucket in &mut self.by_primitive {
            bucket.geosets.clear();
            bucket.quads.clear();
            bucket.runs.clear();
        }
    }
}

impl Bucket {
    /// Notes that the instances since the last run, up to `end`, show `texture`.
    fn extend_run(&mut self, texture: &wgpu::BindGroup, end: usize) {
        let end = end as u32;
        match self.runs.last_mut() {
            Some(last) if last.texture == *texture => last.end = end,
            _ => self.runs.push(TextureRun { texture: texture.clone(), end }),
        }
    }
}
