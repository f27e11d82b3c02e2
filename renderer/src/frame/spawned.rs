//! The models that one actor has given off, through their lives.

use cinderlock_mdx::{Birth, Moment};
use glam::Vec3;

use crate::resources::ModelId;
use crate::resources::models::{GpuModel, Models};
use crate::scene::Actor;

/// With more than this many, an actor's oldest makes way.
const MAX_PER_ACTOR: usize = 48;
/// No spawned model plays for longer.
const MAX_LIFE_SECONDS: f32 = 20.0;
/// One that has particles stays this long after its end, for them to die out.
const LINGER_SECONDS: f32 = 2.0;

#[derive(Default)]
pub(super) struct SpawnedModels {
    /// The oldest is first.
    live: Vec<Spawned>,
    born: u64,
}

struct Spawned {
    model: ModelId,
    birth: Birth,
    sequence: Option<usize>,
    age: f32,
    life: f32,
    linger: f32,
    /// Tells it from the others of its actor.
    serial: u64,
}

impl SpawnedModels {
    pub(super) fn clear(&mut self) {
        self.live.clear();
    }

    pub(super) fn age(&mut self, seconds: f32) {
        self.live.retain_mut(|spawned| {
            spawned.age += seconds;
            spawned.age < spawned.life + spawned.linger
        });
    }

    /// Starts a model for each of `births` that `parent`'s model has one for.
    pub(super) fn add(&mut self, births: &[Birth], parent: &Actor, parent_model: &GpuModel, models: &Models) {
        for &(mut birth) in births {
            let Some(spawn) = parent_model.spawns.get(&birth.spawner) else { continue };
            let Some(model) = models.get(spawn.model) else { continue };
            if spawn.lies_on_ground {
                birth.transform.translation.z = parent.transform.translation.z;
            }
            if self.live.len() == MAX_PER_ACTOR {
                self.live.remove(0);
            }
            let (sequence, seconds) = model.birth;
            let life = birth.life.unwrap_or(seconds).min(MAX_LIFE_SECONDS);
            let linger = if model.rig.emits() { LINGER_SECONDS } else { 0.0 };
            self.born += 1;
            self.live.push(Spawned { model: spawn.model, birth, sequence, age: 0.0, life, linger, serial: self.born });
        }
    }

    pub(super) fn actors(&self, parent: &Actor) -> impl Iterator<Item = Actor> {
        self.live.iter().map(|&Spawned { model, birth, sequence, age, life, serial, .. }| {
            let mut transform = birth.transform;
            transform.translation += glam::Vec3A::from((birth.velocity - Vec3::Z * birth.gravity * age / 2.0) * age);
            let mut actor = Actor::new(model, transform, Moment::new(sequence, (age.min(life) * 1000.0) as u32));
            actor.team_colour = parent.team_colour;
            actor.is_confined = parent.is_confined;
            actor.is_spent = age >= life;
            // It is far from the identities that callers count up, and from those of attached models.
            actor.identity = parent.identity.map(|identity| identity.rotate_left(u32::BITS) ^ serial ^ 1 << 62);
            actor
        })
    }
}
