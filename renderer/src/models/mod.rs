//! Draws MDX models: poses each actor, packs its palettes, and draws all instances of a coat together.

mod coats;
mod mesh;
mod palettes;

use std::collections::BTreeMap;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use cinderlock_mdx::{Image, Model, Pose, Rig, Texture};
use coats::{Coat, Paints, Stock};
use glam::{Mat3A, Vec2, Vec3};
use mesh::{Mesh, MeshBuilder};
use palettes::{Palettes, Rows};

use crate::gpu::{Gpu, Program, Style, buffer_of};
use crate::stream::Stream;
use crate::textures::Textures;
use crate::{Actor, Camera, ModelId, Stats, Wrap};

/// Whether a coat hides what is behind it, or must wait until that has been drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Solid,
    Blended,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    transform: Rows,
    colour: [f32; 4],
    under: Vec3,
    flash: Vec3,
    shading: Vec2,
    palette_start: f32,
}

const INSTANCE_LAYOUT: Option<wgpu::VertexBufferLayout> = buffer_of::<Instance>(
    wgpu::VertexStepMode::Instance,
    &wgpu::vertex_attr_array![
        4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Float32x4,
        8 => Float32x3, 9 => Float32x3, 10 => Float32x2, 11 => Float32
    ],
);

struct Loaded {
    rig: Rig,
    mesh: Mesh,
    /// In drawing order.
    parts: Vec<Part>,
}

/// One coat on one geoset, which is one draw however many actors wear it.
struct Part {
    geoset: usize,
    material: usize,
    coat: Coat,
    pipeline: usize,
    indices: Range<u32>,
    /// This frame's, farthest first.
    instances: Vec<Instance>,
    /// Where they begin in the frame's buffer.
    first_instance: u32,
}

pub(crate) struct Models {
    program: Program,
    pipelines: Vec<(Style, wgpu::RenderPipeline)>,
    stock: Stock,
    loaded: Vec<Loaded>,
    palettes: Palettes,
    instances: Stream<Instance>,
    // Scratch space for `prepare`.
    pose: Pose,
    far_to_near: Vec<(f32, usize)>,
    palette_starts: Vec<Option<usize>>,
}

impl Models {
    pub(crate) fn new(gpu: &Gpu, textures: &mut Textures) -> Self {
        let palettes = Palettes::new(gpu);
        Self {
            program: gpu.program("model", cinderlock_shaders::MODEL, &[&palettes.layout]),
            pipelines: Vec::new(),
            stock: Stock::new(gpu, textures),
            loaded: Vec::new(),
            palettes,
            instances: Stream::vertices(),
            pose: Pose::default(),
            far_to_near: Vec::new(),
            palette_starts: Vec::new(),
        }
    }

    pub(crate) fn add(
        &mut self,
        gpu: &Gpu,
        textures: &mut Textures,
        model: &Model,
        images: &[Option<Image>],
    ) -> ModelId {
        let upload = |(texture, image): (&Texture, &Option<Image>)| {
            let wrap = Wrap([Texture::REPEAT_U, Texture::REPEAT_V].map(|flag| texture.flags & flag != 0));
            image.as_ref().map(|image| textures.add(gpu, image, wrap))
        };
        let uploaded = model.textures.iter().zip(images).map(upload).collect();
        let paints = Paints { model, uploaded, stock: &self.stock };
        let coats: Vec<Vec<Coat>> = model.materials.iter().map(|material| paints.coats(material)).collect();

        let rig = Rig::new(model);
        let (mut mesh, mut parts) = (MeshBuilder::default(), Vec::new());
        for (index, (geoset, skin)) in model.geosets.iter().zip(rig.skins()).enumerate() {
            let material = geoset.material as usize;
            let mut by_uv_set = BTreeMap::new();
            for &coat in coats.get(material).into_iter().flatten() {
                let uv_set = if coat.uv_set < geoset.uv_sets.len() { coat.uv_set } else { 0 };
                let indices = by_uv_set.entry(uv_set).or_insert_with(|| mesh.add(geoset, skin, uv_set)).clone();
                let pipeline = self.pipeline(gpu, coat.style);
                let instances = Vec::new();
                parts.push(Part { geoset: index, material, coat, pipeline, indices, instances, first_instance: 0 });
            }
        }
        parts.retain(|part| !part.indices.is_empty());
        parts.sort_by_key(|part| {
            (part.coat.phase == Phase::Blended).then(|| model.materials[part.material].priority_plane)
        });
        self.loaded.push(Loaded { rig, mesh: mesh.upload(gpu), parts });
        ModelId(self.loaded.len() - 1)
    }

    /// Pipelines are built at load, never in a frame.
    fn pipeline(&mut self, gpu: &Gpu, style: Style) -> usize {
        self.pipelines.iter().position(|(known, _)| *known == style).unwrap_or_else(|| {
            self.pipelines.push((style, gpu.pipeline(&self.program, &[mesh::LAYOUT, INSTANCE_LAYOUT], style)));
            self.pipelines.len() - 1
        })
    }

    pub(crate) fn prepare(&mut self, actors: &[Actor], camera: &Camera) {
        self.palettes.clear();
        self.loaded.iter_mut().flat_map(|model| &mut model.parts).for_each(|part| part.instances.clear());

        let mut order = std::mem::take(&mut self.far_to_near);
        let distance = |actor: &Actor| camera.eye.distance_squared(actor.transform.translation.into());
        order.clear();
        order.extend(actors.iter().map(distance).zip(0..));
        order.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let viewer = camera.axes();
        for &(_, index) in &order {
            self.prepare_actor(&actors[index], &viewer);
        }
        self.far_to_near = order;

        self.instances.items.clear();
        for part in self.loaded.iter_mut().flat_map(|model| &mut model.parts) {
            part.first_instance = self.instances.count();
            self.instances.items.extend_from_slice(&part.instances);
        }
    }

    fn prepare_actor(&mut self, actor: &Actor, viewer: &Mat3A) {
        let Loaded { rig, parts, .. } = &mut self.loaded[actor.model.0];
        // With its scale taken out, the actor's rotation is undone by its transpose.
        let turned = actor.transform.matrix3.transpose() * *viewer;
        let [toward, right, up] = [turned.x_axis, turned.y_axis, turned.z_axis].map(|axis| axis.normalize_or_zero());
        rig.pose_facing(&actor.moment, &Mat3A::from_cols(toward, right, up), &mut self.pose);

        self.palette_starts.clear();
        self.palette_starts.resize(rig.skins().len(), None);
        let transform = palettes::rows(actor.transform);
        for part in parts {
            let tint = rig.tint(part.geoset, &actor.moment);
            let alpha = tint.w * rig.layer_alpha(part.material, part.coat.layer, &actor.moment);
            if alpha <= 0.0 {
                continue;
            }
            // A hidden geoset uploads nothing, and the coats of a visible one share its palette.
            let start = &mut self.palette_starts[part.geoset];
            *start = start.or_else(|| self.palettes.push(rig.skins()[part.geoset].palette(&self.pose)));
            let Some(start) = *start else { continue };

            let plain = tint.truncate() * actor.tint;
            let dyed = plain * actor.team_colour;
            part.instances.push(Instance {
                transform,
                colour: (if part.coat.dyed { dyed } else { plain }).extend(alpha.min(1.0)).to_array(),
                under: dyed,
                flash: actor.flash,
                shading: part.coat.shading,
                palette_start: start as f32,
            });
        }
    }

    pub(crate) fn matrices(&self) -> u32 {
        self.palettes.count() as u32
    }

    pub(crate) fn upload(&mut self, gpu: &Gpu) -> usize {
        self.palettes.upload(gpu) + self.instances.upload(gpu)
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass, textures: &Textures, phase: Phase, stats: &mut Stats) {
        let (Some(instances), Some(palettes)) = (self.instances.slice(), self.palettes.group()) else { return };
        pass.set_vertex_buffer(1, instances);
        pass.set_bind_group(2, palettes, &[]);
        for model in &self.loaded {
            let parts = model.parts.iter().filter(|part| part.coat.phase == phase && !part.instances.is_empty());
            for (index, part) in parts.enumerate() {
                if index == 0 {
                    model.mesh.bind(pass);
                }
                pass.set_pipeline(&self.pipelines[part.pipeline].1);
                pass.set_bind_group(1, textures.get(part.coat.texture), &[]);
                let instances = part.first_instance..part.first_instance + part.instances.len() as u32;
                pass.draw_indexed(part.indices.clone(), 0, instances);
                stats.draws += 1;
            }
        }
    }
}
