//! What gives off whole models: events, and the `PREM` emitter. They report births, and keep nothing alive.

use std::convert::identity;

use glam::{Affine3A, Vec2, Vec3};

use super::step::Step;
use crate::rig::curve::Curve;
use crate::rig::hierarchy::Hierarchy;
use crate::rig::timeline::{SampleTime, Timeline};
use crate::{EventObject, Interpolation, ModelEmitter, Track};

/// One step of one actor reports no more births than this.
const MAX_BIRTHS: usize = 32;

/// Names something in a model that gives off other models.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Spawner {
    /// An index into the model's `events`.
    Event(usize),
    /// An index into the model's `model_emitters`.
    Emitter(usize),
}

/// An event that has fired, or a model that an emitter has thrown.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Birth {
    /// What gave it off.
    pub spawner: Spawner,
    /// Its place in the world. It is turned and scaled as the actor is.
    pub transform: Affine3A,
    /// Its speed at birth.
    pub velocity: Vec3,
    /// Its downward acceleration.
    pub gravity: f32,
    /// How many seconds it lives, unless that is for its own model to say.
    pub life: Option<f32>,
}

#[derive(Clone, Debug)]
pub(super) struct EventTimes {
    pub slot: usize,
    keys: Curve<u32>,
}

impl EventTimes {
    pub(super) fn new(event: &EventObject, hierarchy: &Hierarchy, timeline: &Timeline) -> Self {
        let mut track = Track::new(Interpolation::Step, event.times.iter().map(|&time| (time, 0)));
        track.global_sequence = event.global_sequence;
        Self { slot: hierarchy.slot_of(&event.node), keys: Curve::new(Some(&track), timeline, 0, identity) }
    }

    pub(super) fn fires(&self, previous: Option<&SampleTime>, now: &SampleTime) -> bool {
        self.keys.keys_passed(previous, now).next().is_some()
    }
}

/// A [`ModelEmitter`] prepared for simulation.
#[derive(Clone, Debug)]
pub(super) struct ModelThrower {
    pub slot: usize,
    visibility: Curve<f32>,
    rate: Curve<f32>,
    gravity: Curve<f32>,
    /// Unlike a particle emitter's, these two are in radians.
    longitude: Curve<f32>,
    latitude: Curve<f32>,
    life: Curve<f32>,
    speed: Curve<f32>,
}

impl ModelThrower {
    pub(super) fn new(emitter: &ModelEmitter, hierarchy: &Hierarchy, timeline: &Timeline) -> Self {
        Self {
            slot: hierarchy.slot_of(&emitter.node),
            visibility: Curve::visibility(emitter.visibility.as_ref(), timeline),
            rate: Curve::of(&emitter.rate, timeline),
            gravity: Curve::of(&emitter.gravity, timeline),
            longitude: Curve::of(&emitter.longitude, timeline),
            latitude: Curve::of(&emitter.latitude, timeline),
            life: Curve::of(&emitter.life, timeline),
            speed: Curve::of(&emitter.speed, timeline),
        }
    }

    /// Adds copies of `at_rest` to `births`, each with a flight of its own.
    pub(super) fn throw(&self, at_rest: Birth, node_to_world: Affine3A, step: &mut Step, births: &mut Vec<Birth>) {
        let now = step.now;
        if self.visibility.sample(now) <= 0.0 {
            return;
        }
        // Rounding at random keeps the rate, with no remainder to carry.
        let count = (self.rate.sample(now) * step.seconds + step.rng.f32()) as usize;
        for _ in 0..count.min(MAX_BIRTHS.saturating_sub(births.len())) {
            let (outward, upward) = (self.latitude.sample(now) * step.random_signed()).sin_cos();
            let heading = Vec2::from_angle(self.longitude.sample(now) * step.random_signed());
            births.push(Birth {
                velocity: node_to_world.transform_vector3((heading * outward).extend(upward)) * self.speed.sample(now),
                gravity: self.gravity.sample(now) * node_to_world.z_axis.length(),
                life: Some(self.life.sample(now)),
                ..at_rest
            });
        }
    }
}

/// All of a model's events and emitters of models.
#[derive(Clone, Debug)]
pub(super) struct Spawners {
    pub events: Vec<EventTimes>,
    pub throwers: Vec<ModelThrower>,
}

impl Spawners {
    pub(super) fn advance(
        &self,
        placement: Affine3A,
        node_to_world: impl Fn(usize) -> Affine3A,
        step: &mut Step,
        births: &mut Vec<Birth>,
    ) {
        let at_rest = |spawner, slot| Birth {
            spawner,
            transform: Affine3A { translation: node_to_world(slot).translation, ..placement },
            velocity: Vec3::ZERO,
            gravity: 0.0,
            life: None,
        };
        let fired = self.events.iter().enumerate().filter(|(_, event)| event.fires(step.previous, step.now));
        births.extend(fired.take(MAX_BIRTHS).map(|(index, event)| at_rest(Spawner::Event(index), event.slot)));
        for (index, thrower) in self.throwers.iter().enumerate() {
            thrower.throw(at_rest(Spawner::Emitter(index), thrower.slot), node_to_world(thrower.slot), step, births);
        }
    }
}
