//! Particles and ribbons. The rig holds how they are made; an [`Emissions`] holds those that one actor has made.

mod particles;
mod quad;
mod ribbons;
mod spawners;
mod step;

use glam::{Affine3A, Mat3A};
use particles::{ParticlePool, ParticleSystem};
pub use quad::Quad;
use ribbons::{RibbonEmitter, Trail};
pub use spawners::{Birth, Spawner};
use spawners::{EventTimes, ModelThrower, Spawners};
use step::Step;

use super::hierarchy::Hierarchy;
use super::pose::ROOT_SLOT;
use super::timeline::{SampleTime, Timeline};
use crate::Model;

/// One actor holds no more particles and ribbon edges than this; while it is full, its emitters wait.
pub(super) const MAX_ALIVE: usize = 16_384;

/// Names one of a model's emitters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emitter {
    /// An index into the model's `particle_emitters`.
    Particles(usize),
    /// An index into the model's `ribbons`.
    Ribbon(usize),
}

/// The living particles and ribbons of one actor. Their randomness is seeded.
#[derive(Clone, Debug)]
pub struct Emissions {
    pools: Vec<ParticlePool>,
    trails: Vec<Trail>,
    births: Vec<Birth>,
    previous_time: Option<SampleTime>,
    rng: fastrand::Rng,
}

impl Emissions {
    /// Starts with no particles and no ribbons.
    pub fn new(seed: u64) -> Self {
        let rng = fastrand::Rng::with_seed(seed);
        Self { pools: Vec::new(), trails: Vec::new(), births: Vec::new(), previous_time: None, rng }
    }

    /// Starts over as [`new`](Self::new) does, but keeps the memory that the particles had.
    pub fn restart(&mut self, seed: u64) {
        for pool in &mut self.pools {
            pool.clear();
        }
        self.trails.fill_with(Trail::default);
        self.births.clear();
        self.previous_time = None;
        self.rng = fastrand::Rng::with_seed(seed);
    }

    /// The events that fired and the models that were thrown in the last step.
    pub fn births(&self) -> &[Birth] {
        &self.births
    }

    /// The number of living particles and ribbon edges.
    pub fn count(&self) -> usize {
        let particles: usize = self.pools.iter().map(ParticlePool::count).sum();
        let edges: usize = self.trails.iter().map(Trail::edge_count).sum();
        particles + edges
    }
}

#[derive(Clone, Debug)]
pub(super) struct Emitters {
    particles: Vec<ParticleSystem>,
    ribbons: Vec<RibbonEmitter>,
    spawners: Spawners,
}

impl Emitters {
    pub(super) fn new(model: &Model, timeline: &Timeline, hierarchy: &Hierarchy) -> Self {
        let particles = model.particle_emitters.iter().map(|emitter| ParticleSystem::new(emitter, hierarchy, timeline));
        let ribbons = model.ribbons.iter().map(|ribbon| RibbonEmitter::new(ribbon, hierarchy, timeline));
        let events = model.events.iter().map(|event| EventTimes::new(event, hierarchy, timeline));
        let throwers = model.model_emitters.iter().map(|emitter| ModelThrower::new(emitter, hierarchy, timeline));
        let spawners = Spawners { events: events.collect(), throwers: throwers.collect() };
        Self { particles: particles.collect(), ribbons: ribbons.collect(), spawners }
    }

    pub(super) fn events_passed(&self, previous: Option<SampleTime>, now: SampleTime) -> impl Iterator<Item = usize> {
        let events = self.spawners.events.iter().enumerate();
        events.filter(move |(_, event)| event.fires(previous.as_ref(), &now)).map(|(index, _)| index)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.particles.is_empty() && self.ribbons.is_empty()
    }

    /// `node_to_world` gives the transform of the node in a slot of the pose.
    pub(super) fn advance(
        &self,
        emissions: &mut Emissions,
        now: SampleTime,
        seconds: f32,
        max_alive: usize,
        node_to_world: impl Fn(usize) -> Affine3A,
    ) {
        emissions.pools.resize_with(self.particles.len(), ParticlePool::default);
        emissions.trails.resize_with(self.ribbons.len(), Trail::default);
        let mut step = Step {
            now: &now,
            previous: emissions.previous_time.as_ref(),
            seconds,
            budget: max_alive.saturating_sub(emissions.count()),
            rng: &mut emissions.rng,
        };
        for (system, pool) in self.particles.iter().zip(&mut emissions.pools) {
            system.advance(pool, node_to_world(system.slot), &mut step);
        }
        for (ribbon, trail) in self.ribbons.iter().zip(&mut emissions.trails) {
            ribbon.advance(trail, node_to_world(ribbon.slot), &mut step);
        }
        emissions.births.clear();
        if max_alive > 0 {
            self.spawners.advance(node_to_world(ROOT_SLOT), node_to_world, &mut step, &mut emissions.births);
        }
        emissions.previous_time = Some(now);
    }

    pub(super) fn quads(&self, emissions: &Emissions, emitter: Emitter, viewer: &Mat3A, add: impl FnMut(Quad)) {
        match emitter {
            Emitter::Particles(index) => {
                if let (Some(system), Some(pool)) = (self.particles.get(index), emissions.pools.get(index)) {
                    system.quads(pool, viewer, add);
                }
            }
            Emitter::Ribbon(index) => {
                if let (Some(ribbon), Some(trail)) = (self.ribbons.get(index), emissions.trails.get(index)) {
                    ribbon.quads(trail, add);
                }
            }
        }
    }
}
