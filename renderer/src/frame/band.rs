//! Actors that one thread animates in turn, farthest first, and the instances, matrices and lights that come of them.

use cinderlock_mdx::Pose;

use super::animate::{AnimatedActor, Emitters, Viewer};
use super::instances::{self, GeosetInstance, GeosetSample, QuadInstance};
use super::model_lights;
use super::palettes::{self, PaletteRows};
use crate::resources::ModelId;
use crate::resources::models::{Geometry, ModelMap, Models, Primitive};
use crate::scene::{Actor, Light};

/// An actor's place in the scene's list, and in the order from far to near.
#[derive(Clone, Copy)]
pub(super) struct Member {
    pub actor: usize,
    pub rank: usize,
}

#[derive(Default)]
pub(super) struct Band {
    pub members: Vec<Member>,
    /// The members' palettes have no more matrices than this.
    pub most_matrices: usize,
    pub output: BandOutput,
    /// Every actor is posed into this in turn.
    pose: Pose,
    /// The actors that the actor in hand carries or has given off.
    children: Vec<Actor>,
}

#[derive(Default)]
pub(super) struct BandOutput {
    pub palettes: PaletteRows,
    pub lights: Vec<Light>,
    /// The models that have instances here, each with the rank of its farthest actor.
    pub models: Vec<(ModelId, usize)>,
    buckets: ModelMap<ModelBuckets>,
    /// Where each geoset of the actor in hand has its palette, once it has one.
    palette_starts: Vec<Option<usize>>,
}

#[derive(Default)]
struct ModelBuckets {
    is_listed: bool,
    by_primitive: Vec<Bucket>,
}

/// One primitive's instances. It has geosets or quads, and never both.
#[derive(Default)]
pub(super) struct Bucket {
    pub geosets: Vec<GeosetInstance>,
    pub quads: Vec<QuadInstance>,
    /// Only a layer that swaps its texture has more than one run.
    pub runs: Vec<TextureRun>,
}

/// Neighbours in a bucket that show the same texture. A run starts where the one before it ends.
pub(super) struct TextureRun {
    pub texture: wgpu::BindGroup,
    pub end: u32,
}

impl Band {
    pub(super) fn clear(&mut self) {
        self.members.clear();
        self.most_matrices = 0;
        self.output.clear();
    }

    pub(super) fn animate(
        &mut self,
        actors: &[Actor],
        models: &Models,
        viewer: &Viewer,
        mut emitters: Option<&mut Emitters>,
    ) {
        for &Member { actor, rank } in &self.members {
            let Some(animated) = viewer.animate(&actors[actor], models, &mut self.pose, emitters.as_deref_mut()) else {
                continue;
            };
            self.output.add(&animated, rank);
            self.children.clear();
            self.children.extend(animated.children());
            for child in &self.children {
                if let Some(animated) = viewer.animate(child, models, &mut self.pose, emitters.as_deref_mut()) {
                    self.output.add(&animated, rank);
                }
            }
        }
    }
}

impl BandOutput {
    pub(super) fn bucket(&self, model: ModelId, primitive: usize) -> Option<&Bucket> {
        self.buckets.find(model)?.by_primitive.get(primitive)
    }

    pub(super) fn remove_model(&mut self, id: ModelId) {
        self.buckets.remove(id);
    }

    fn clear(&mut self) {
        self.palettes.clear();
        self.lights.clear();
        for (id, _) in self.models.drain(..) {
            let Some(buckets) = self.buckets.get_mut(id) else { continue };
            buckets.is_listed = false;
            for bucket in &mut buckets.by_primitive {
                bucket.geosets.clear();
                bucket.quads.clear();
                bucket.runs.clear();
            }
        }
    }

    /// Adds an instance to the bucket of each primitive that the actor shows.
    fn add(&mut self, animated: &AnimatedActor, rank: usize) {
        let AnimatedActor { actor, model, pose, level_of_detail, .. } = *animated;
        if model.has_lights {
            self.lights.extend(model_lights::of_actor(animated));
        }
        let buckets = self.buckets.get_or_default(actor.model);
        if !buckets.is_listed {
            buckets.is_listed = true;
            buckets.by_primitive.resize_with(model.primitives.len(), Bucket::default);
            self.models.push((actor.model, rank));
        }

        let transform = palettes::matrix_rows(actor.transform);
        let skins = model.rig.skins();
        self.palette_starts.clear();
        self.palette_starts.resize(skins.len(), None);

        for (Primitive { geometry, material, .. }, bucket) in model.primitives.iter().zip(&mut buckets.by_primitive) {
            match geometry {
                Geometry::Geoset(geometry) => {
                    if actor.is_spent || !model.shows_geoset(geometry.geoset, level_of_detail) {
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
