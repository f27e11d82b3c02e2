//! A model cut into parts, each of which is one draw however many actors show it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use cinderlock_mdx::{Emitter, Rig};

use crate::gpu::device::Gpu;
use crate::passes::models::{Instance, Pipelines, Quad};
use crate::resources::models::Phase;
use crate::resources::models::material::GpuMaterial;
use crate::resources::models::mesh::{Mesh, MeshBuilder};
use crate::resources::models::model_textures::ModelTextures;
use crate::resources::models::uv_mapping::UvMapping;

pub(crate) struct Primitive {
    pub coat: Rc<GpuMaterial>,
    /// Particles have none.
    pub material: Option<usize>,
    pub pipeline: wgpu::RenderPipeline,
    pub geometry: Geometry,
    /// This frame's pictures, each with the count of instances that it ends at. Only a swapped texture makes several.
    pub runs: Vec<(wgpu::BindGroup, u32)>,
}

/// With this frame's instances, farthest actor first.
pub(crate) enum Geometry {
    Geoset { index: usize, indices: Range<u32>, spot: UvMapping, instances: Vec<Instance> },
    Emitter { emitter: Emitter, quads: Vec<Quad> },
}

impl Primitive {
    pub(crate) fn phase(&self) -> Phase {
        match self.geometry {
            Geometry::Geoset { .. } if self.coat.settings.blend.is_none() => Phase::Opaque,
            _ => Phase::Blended,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.runs.clear();
        match &mut self.geometry {
            Geometry::Geoset { instances, .. } => instances.clear(),
            Geometry::Emitter { quads, .. } => quads.clear(),
        }
    }
}

/// Notes that the instances up to `end` show `picture`.
pub(crate) fn extend_runs(runs: &mut Vec<(wgpu::BindGroup, u32)>, picture: &wgpu::BindGroup, end: usize) {
    match runs.last_mut() {
        Some((last, last_end)) if last == picture => *last_end = end as u32,
        _ => runs.push((picture.clone(), end as u32)),
    }
}

/// The parts in drawing order: solid layers as the file has them, and then all the rest by priority plane.
pub(crate) fn cut(gpu: &Gpu, pipelines: &mut Pipelines, textures: &ModelTextures, rig: &Rig) -> (Mesh, Vec<Primitive>) {
    let (mesh, mut parts) = geoset_parts(gpu, pipelines, textures, rig);
    parts.extend(emitter_parts(gpu, pipelines, textures));
    parts.sort_by_key(|part| (part.phase() == Phase::Blended).then_some(part.coat.priority_plane));
    (mesh, parts)
}

/// The coats of each material that is asked for, made once.
struct MaterialCache(BTreeMap<u32, Vec<Rc<GpuMaterial>>>);

impl MaterialCache {
    fn coats(&mut self, material: u32, make: impl FnOnce() -> Option<Vec<GpuMaterial>>) -> &[Rc<GpuMaterial>] {
        self.0.entry(material).or_insert_with(|| make().into_iter().flatten().map(Rc::new).collect())
    }
}

fn geoset_parts(gpu: &Gpu, pipelines: &mut Pipelines, textures: &ModelTextures, rig: &Rig) -> (Mesh, Vec<Primitive>) {
    let (mut mesh, mut parts, mut rack) = (MeshBuilder::default(), Vec::new(), MaterialCache(BTreeMap::new()));
    for (index, (geoset, skin)) in textures.model.geosets.iter().zip(rig.skins()).enumerate() {
        let material = geoset.material as usize;
        let make =
            || Some(GpuMaterial::for_geoset(textures, textures.model.materials.get(material)?, &pipelines.hd_layout));
        let mut by_uv_set = BTreeMap::new();
        for coat in rack.coats(geoset.material, make) {
            let is_whole = geoset.uv_sets.get(coat.uv_set).is_some_and(|uvs| uvs.len() >= geoset.positions.len());
            let uv_set = if is_whole { coat.uv_set } else { 0 };
            let add = || (mesh.add(geoset, skin, uv_set), UvMapping::for_soft_fallback(geoset, uv_set));
            let (indices, spot) = by_uv_set.entry(uv_set).or_insert_with(add).clone();
            if !indices.is_empty() {
                parts.push(Primitive {
                    coat: coat.clone(),
                    material: Some(material),
                    pipeline: pipelines.for_geoset(gpu, coat, skin.is_weighted()),
                    geometry: Geometry::Geoset { index, indices, spot, instances: Vec::new() },
                    runs: Vec::new(),
                });
            }
        }
    }
    (mesh.upload(gpu), parts)
}

fn emitter_parts(gpu: &Gpu, pipelines: &mut Pipelines, textures: &ModelTextures) -> Vec<Primitive> {
    let (model, mut rack) = (textures.model, MaterialCache(BTreeMap::new()));
    let mut part = |coat: Rc<GpuMaterial>, material, emitter| {
        let (pipeline, geometry) = (pipelines.for_quads(gpu, &coat), Geometry::Emitter { emitter, quads: Vec::new() });
        Primitive { coat, material, pipeline, geometry, runs: Vec::new() }
    };
    let mut parts = Vec::new();
    for (index, emitter) in model.particle_emitters.iter().enumerate() {
        parts.push(part(GpuMaterial::for_particles(textures, emitter).into(), None, Emitter::Particles(index)));
    }
    // Neighbours with one pipeline and picture are drawn as one. Additive ones can go in any order, so they are
    // brought together.
    parts.sort_by_key(|part| part.coat.priority_plane);
    for run in parts.chunk_by_mut(|a, b| {
        a.coat.is_additive() && b.coat.is_additive() && a.coat.priority_plane == b.coat.priority_plane
    }) {
        run.sort_by(|a, b| a.coat.paint.picture.cmp(&b.coat.paint.picture));
    }

    for (index, ribbon) in model.ribbons.iter().enumerate() {
        let Some(material) = ribbon.material else { continue };
        let make = || Some(GpuMaterial::for_ribbon(textures, model.materials.get(material as usize)?));
        let coats = rack.coats(material, make).iter();
        parts.extend(coats.map(|coat| part(coat.clone(), Some(material as usize), Emitter::Ribbon(index))));
    }
    parts
}
