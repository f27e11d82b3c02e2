//! Cuts a model into primitives, each of which is one draw however many actors show it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use cinderlock_mdx::{Emitter, Geoset, Material, Model, Rig};

use super::material::GpuMaterial;
use super::mesh::MeshBuilder;
use super::model_textures::ModelTextures;
use super::pipeline_key::{PipelineId, PipelineKey, PipelineKeys, RenderState, VertexStage};
use super::uv_mapping::UvMapping;

/// A geoset or an emitter, with one material.
pub(crate) struct Primitive {
    pub geometry: Geometry,
    pub material: Arc<GpuMaterial>,
    pub pipeline: PipelineId,
}

pub(crate) enum Geometry {
    Geoset(GeosetGeometry),
    Emitter(Emitter),
}

#[derive(Clone)]
pub(crate) struct GeosetGeometry {
    /// An index into the model's geosets.
    pub geoset: usize,
    /// A range of the mesh's index buffer.
    pub indices: Range<u32>,
    pub soft_fallback_mapping: UvMapping,
}

/// Whether a primitive hides what is behind it, or must wait until that has been drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Opaque,
    Blended,
}

impl Primitive {
    pub(crate) fn phase(&self) -> Phase {
        match self.geometry {
            Geometry::Geoset(_) if !self.material.state.fragment.is_blended() => Phase::Opaque,
            _ => Phase::Blended,
        }
    }
}

pub(super) struct PrimitiveBuilder<'a> {
    model: &'a Model,
    textures: &'a ModelTextures<'a>,
    pipeline_keys: &'a mut PipelineKeys,
    mesh: MeshBuilder,
}

impl<'a> PrimitiveBuilder<'a> {
    pub(super) fn new(model: &'a Model, textures: &'a ModelTextures, pipeline_keys: &'a mut PipelineKeys) -> Self {
        Self { model, textures, pipeline_keys, mesh: MeshBuilder::default() }
    }

    /// The primitives come in drawing order: opaque ones as the file has them, and then the rest by priority plane.
    pub(super) fn build(mut self, rig: &Rig) -> (MeshBuilder, Vec<Primitive>) {
        let mut primitives = self.geosets(rig);
        primitives.extend(self.particles());
        primitives.extend(self.ribbons());
        primitives.sort_by_key(|primitive| match primitive.phase() {
            Phase::Opaque => None,
            Phase::Blended => Some(primitive.material.priority_plane),
        });
        (self.mesh, primitives)
    }

    fn geosets(&mut self, rig: &Rig) -> Vec<Primitive> {
        let mut materials = MaterialCache::new(self.model, self.textures, GpuMaterial::for_geoset);
        let mut primitives = Vec::new();
        for (index, (geoset, skin)) in self.model.geosets.iter().zip(rig.skins()).enumerate() {
            let vertex = if skin.is_weighted() { VertexStage::SkinnedWithWeights } else { VertexStage::Skinned };
            // A vertex holds one pair of texture coordinates, so the mesh gets a copy of the geoset for each set.
            let mut by_uv_set = BTreeMap::new();
            for material in materials.get(geoset.material) {
                let uv_set = usable_uv_set(geoset, material.uv_set);
                let geometry = by_uv_set.entry(uv_set).or_insert_with(|| {
                    let uvs = geoset.uv_sets.get(uv_set).map(Vec::as_slice).unwrap_or_default();
                    GeosetGeometry {
                        geoset: index,
                        indices: self.mesh.add(geoset, skin, uvs),
                        soft_fallback_mapping: UvMapping::for_soft_fallback(geoset, uvs),
                    }
                });
                if !geometry.indices.is_empty() {
                    primitives.push(Primitive {
                        geometry: Geometry::Geoset(geometry.clone()),
                        material: material.clone(),
                        pipeline: self.pipeline_keys.intern(PipelineKey { vertex, state: material.state }),
                    });
                }
            }
        }
        primitives
    }

    fn particles(&mut self) -> Vec<Primitive> {
        let mut primitives = Vec::new();
        for (index, emitter) in self.model.particle_emitters.iter().enumerate() {
            let material = Arc::new(GpuMaterial::for_particles(self.textures, emitter));
            primitives.push(self.emitter(Emitter::Particles(index), material));
        }

        // Neighbours with one pipeline and texture are drawn as one. Additive ones can go in any order, so they are
        // brought together.
        primitives.sort_by_key(|primitive| primitive.material.priority_plane);
        let can_swap = |a: &Primitive, b: &Primitive| {
            a.material.is_additive()
                && b.material.is_additive()
                && a.material.priority_plane == b.material.priority_plane
        };
        for run in primitives.chunk_by_mut(can_swap) {
            run.sort_by(|a, b| a.material.texture.bind_group.cmp(&b.material.texture.bind_group));
        }
        primitives
    }

    fn ribbons(&mut self) -> Vec<Primitive> {
        let mut materials = MaterialCache::new(self.model, self.textures, GpuMaterial::for_ribbon);
        let mut primitives = Vec::new();
        for (index, ribbon) in self.model.ribbons.iter().enumerate() {
            let Some(material_index) = ribbon.material else { continue };
            for material in materials.get(material_index) {
                primitives.push(self.emitter(Emitter::Ribbon(index), material.clone()));
            }
        }
        primitives
    }

    fn emitter(&mut self, emitter: Emitter, material: Arc<GpuMaterial>) -> Primitive {
        let state = RenderState { two_sided: true, ..material.state };
        let pipeline = self.pipeline_keys.intern(PipelineKey { vertex: VertexStage::Quad, state });
        Primitive { geometry: Geometry::Emitter(emitter), material, pipeline }
    }
}

/// `wanted`, if the geoset has that set for every vertex, and otherwise the first set.
fn usable_uv_set(geoset: &Geoset, wanted: usize) -> usize {
    let is_whole = geoset.uv_sets.get(wanted).is_some_and(|uvs| uvs.len() >= geoset.positions.len());
    if is_whole { wanted } else { 0 }
}

type ConvertMaterial = fn(&ModelTextures, &Material, usize) -> Vec<GpuMaterial>;

/// Converts each of a model's materials once, however many geosets or ribbons use it.
struct MaterialCache<'a> {
    model: &'a Model,
    textures: &'a ModelTextures<'a>,
    convert: ConvertMaterial,
    converted: BTreeMap<usize, Vec<Arc<GpuMaterial>>>,
}

impl<'a> MaterialCache<'a> {
    fn new(model: &'a Model, textures: &'a ModelTextures, convert: ConvertMaterial) -> Self {
        Self { model, textures, convert, converted: BTreeMap::new() }
    }

    /// The draws of the model's material `index`. There are none if the index names nothing.
    fn get(&mut self, index: u32) -> &[Arc<GpuMaterial>] {
        let index = index as usize;
        let Some(material) = self.model.materials.get(index) else { return &[] };
        let convert = || (self.convert)(self.textures, material, index).into_iter().map(Arc::new).collect();
        self.converted.entry(index).or_insert_with(convert)
    }
}
