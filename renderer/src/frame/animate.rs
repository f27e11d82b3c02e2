//! Poses actors, and moves their particles and ribbons on. Those are all that one frame hands to the next.

use std::collections::BTreeMap;

use cinderlock_mdx::{Emissions, Moment, Pose, Rig};
use glam::{Affine3A, Mat3A, Vec3};

use super::spawned::SpawnedModels;
use crate::resources::ModelId;
use crate::resources::models::{AttachedModel, GpuModel, ModelMap, Models};
use crate::scene::{Actor, Scene};

/// After a longer gap between frames, emitters go on as if it had been this.
const MAX_STEP_SECONDS: f64 = 0.25;
/// While all the actors together have more particles and ribbon edges than this, their emitters wait.
const MAX_ALIVE: usize = 65_536;
/// This many of a model's emitting actors can leave the scene without an allocation.
const INITIAL_SPARE_CAPACITY: usize = 16;

/// Where billboards and particles turn to.
pub(super) struct Viewer {
    axes: Mat3A,
    eye: Vec3,
    detail_distance: f32,
}

/// The particles, ribbons and spawned models of all the actors.
#[derive(Default)]
pub(super) struct Emitters {
    /// The scene's clock in the last frame.
    last_seconds: Option<f64>,
    step_seconds: f32,
    emissions: ModelMap<EmissionPool>,
    /// How many particles and ribbon edges those hold.
    alive: usize,
}

/// An actor with its pose, which lasts until the next actor is animated.
pub(super) struct AnimatedActor<'a> {
    pub actor: &'a Actor,
    pub model: &'a GpuModel,
    pub pose: &'a Pose,
    /// One of those that the model has.
    pub level_of_detail: Option<i32>,
    /// The actor's living particles and ribbons, if it gives any off.
    pub emissions: Option<&'a Emissions>,
    spawned: Option<&'a SpawnedModels>,
    /// The axes that particles turn to.
    pub camera_axes: &'a Mat3A,
}

impl Viewer {
    pub(super) fn new(scene: &Scene) -> Self {
        Self { axes: scene.camera.axes(), eye: scene.camera.eye, detail_distance: scene.detail_distance }
    }

    fn level_of_detail(&self, actor: &Actor) -> u8 {
        let distance = self.eye.distance(actor.transform.translation.into()) / actor.transform.z_axis.length();
        let steps = ((distance / self.detail_distance) as u32).checked_ilog2().map_or(0, |doublings| doublings + 1);
        actor.level_of_detail.saturating_add(steps as u8)
    }

    /// Returns `None` if the actor's model has been removed. Without `emitters`, the actor gives nothing off.
    pub(super) fn animate<'a>(
        &'a self,
        actor: &'a Actor,
        models: &'a Models,
        pose: &'a mut Pose,
        emitters: Option<&'a mut Emitters>,
    ) -> Option<AnimatedActor<'a>> {
        let model = models.get(actor.model)?;
        let follows_camera = model.is_sky && !actor.is_confined;
        let eye = if follows_camera { actor.transform.inverse().transform_point3(self.eye) } else { Vec3::ZERO };
        let viewer = Affine3A { matrix3: to_model_space(&self.axes, actor), translation: eye.into() };
        model.rig.pose_seen_from(&actor.moment, &viewer, pose);
        let live = emitters.and_then(|emitters| emitters.advance(actor, model, pose, models));
        let (emissions, spawned) = live.map(|live| (&live.emissions, &live.spawned)).unzip();
        let level_of_detail = model.level_of_detail(|| self.level_of_detail(actor));
        Some(AnimatedActor { actor, model, pose, level_of_detail, emissions, spawned, camera_axes: &self.axes })
    }
}

impl Emitters {
    pub(super) fn add_model(&mut self, id: ModelId) {
        self.emissions.insert(id, EmissionPool::new());
    }

    pub(super) fn remove_model(&mut self, id: ModelId) {
        self.emissions.remove(id);
    }

    pub(super) fn begin_frame(&mut self, scene: &Scene) {
        let elapsed = self.last_seconds.map_or(0.0, |last| scene.seconds - last);
        self.last_seconds = Some(scene.seconds);
        self.step_seconds = elapsed.clamp(0.0, MAX_STEP_SECONDS) as f32;
        self.alive = 0;
        for pool in self.emissions.values_mut() {
            pool.begin_frame();
            self.alive += pool.by_identity.values().map(|live| live.emissions.count()).sum::<usize>();
        }
    }

    fn advance(&mut self, actor: &Actor, model: &GpuModel, pose: &Pose, models: &Models) -> Option<&LiveEmissions> {
        let identity = actor.identity.filter(|_| model.gives_off())?;
        let live = self.emissions.get_mut(actor.model)?.get_or_start(identity);
        let advance = if actor.is_spent || self.alive > MAX_ALIVE { Rig::age } else { Rig::emit };
        let before = live.emissions.count();
        advance(&model.rig, &actor.moment, pose, &actor.transform, self.step_seconds, &mut live.emissions);
        self.alive = self.alive + live.emissions.count() - before;
        live.spawned.age(self.step_seconds);
        live.spawned.add(live.emissions.births(), actor, model, models);
        Some(live)
    }
}

/// Whether the actor may have particles, ribbons or other models with it.
pub(super) fn carries_or_gives_off(actor: &Actor, model: &GpuModel) -> bool {
    !model.attached.is_empty() || actor.identity.is_some() && model.gives_off()
}

fn to_model_space(axes: &Mat3A, actor: &Actor) -> Mat3A {
    // With its scale taken out, the actor's rotation is undone by its transpose.
    let Mat3A { x_axis, y_axis, z_axis } = actor.transform.matrix3.transpose() * *axes;
    Mat3A::from_cols(x_axis.normalize_or_zero(), y_axis.normalize_or_zero(), z_axis.normalize_or_zero())
}

impl AnimatedActor<'_> {
    /// An actor for each model that this one has given off, or carries on an attachment that shows.
    pub(super) fn children(&self) -> impl Iterator<Item = Actor> {
        let attached = self.model.attached.iter().filter_map(|&attached| self.attached_actor(attached));
        attached.chain(self.spawned.into_iter().flat_map(|spawned| spawned.actors(self.actor)))
    }

    fn attached_actor(&self, AttachedModel { attachment, model }: AttachedModel) -> Option<Actor> {
        const FIRST_SEQUENCE: usize = 0;
        let carrier = self.actor;
        let transform = carrier.transform * self.model.rig.attachment(attachment, &carrier.moment, self.pose)?;
        let mut moment = Moment::new(Some(FIRST_SEQUENCE), carrier.moment.playing.elapsed_ms);
        moment.global_ms = carrier.moment.global_ms;
        // Each attachment of each carrier needs an identity of its own, far from those that callers count up.
        let identity = carrier.identity.map(|identity| identity.rotate_left(u16::BITS) ^ !(attachment as u64));
        Some(Actor { model, transform, moment, identity, ..*carrier })
    }
}

/// The particles and ribbons of one model's actors.
struct EmissionPool {
    by_identity: BTreeMap<u64, LiveEmissions>,
    /// The memory of actors that have gone, for those that come.
    spare: Vec<LiveEmissions>,
}

struct LiveEmissions {
    emissions: Emissions,
    spawned: SpawnedModels,
    seen_this_frame: bool,
}

impl EmissionPool {
    fn new() -> Self {
        Self { by_identity: BTreeMap::new(), spare: Vec::with_capacity(INITIAL_SPARE_CAPACITY) }
    }

    /// Forgets the particles of the actors that were not in the last frame.
    fn begin_frame(&mut self) {
        for (_, gone) in self.by_identity.extract_if(.., |_, live| !live.seen_this_frame) {
            self.spare.push(gone);
        }
        for live in self.by_identity.values_mut() {
            live.seen_this_frame = false;
        }
    }

    fn get_or_start(&mut self, identity: u64) -> &mut LiveEmissions {
        let live = self.by_identity.entry(identity).or_insert_with(|| {
            let mut live = self.spare.pop().unwrap_or_else(|| LiveEmissions {
                emissions: Emissions::new(identity),
                spawned: SpawnedModels::default(),
                seen_this_frame: false,
            });
            live.emissions.restart(identity);
            live.spawned.clear();
            live
        });
        live.seen_this_frame = true;
        live
    }
}
