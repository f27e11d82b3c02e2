//! Particles and ribbons. The rig holds how they are made; an [`Emissions`] holds those that one actor has made.

mod particles;
mod ribbons;

use glam::{Affine3A, Mat3A, Vec2, Vec3, Vec4};
use particles::{Fountain, Spray};
use ribbons::{Streamer, Trail};

use super::hierarchy::Hierarchy;
use super::timeline::{Instant, Timeline};
use super::{Moment, Pose, Rig};
use crate::Model;

/// One actor holds no more particles and ribbon edges than this; while it is full, its emitters wait.
const MOST_LIVE: usize = 16_384;

/// Which of a model's emitters something came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emitter {
    /// An index into its `particle_emitters`.
    Particles(usize),
    /// An index into its `ribbons`.
    Ribbon(usize),
}

/// A particle's head or tail, or a length of ribbon.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Quad {
    /// In world space: where the picture's top left, top right, bottom left and bottom right go.
    pub corners: [Vec3; 4],
    /// The top left and bottom right of its part of a cell, from 0 to 1.
    pub part: [Vec2; 2],
    /// The top left and bottom right of that cell in the texture.
    pub cell: [Vec2; 2],
    /// With straight alpha.
    pub colour: Vec4,
}

/// The living particles and ribbons of one actor. Their randomness is seeded.
#[derive(Clone, Debug)]
pub struct Emissions {
    sprays: Vec<Spray>,
    trails: Vec<Trail>,
    before: Option<Instant>,
    random: fastrand::Rng,
}

impl Emissions {
    /// None yet.
    pub fn new(seed: u64) -> Self {
        Self { sprays: Vec::new(), trails: Vec::new(), before: None, random: fastrand::Rng::with_seed(seed) }
    }

    /// As new, but with the memory that its particles had.
    pub fn restart(&mut self, seed: u64) {
        self.sprays.iter_mut().for_each(Spray::clear);
        self.trails.fill_with(Trail::default);
        (self.before, self.random) = (None, fastrand::Rng::with_seed(seed));
    }

    /// How many particles and ribbon edges there are.
    pub fn count(&self) -> usize {
        self.sprays.iter().map(Spray::count).chain(self.trails.iter().map(Trail::count)).sum()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Emitters {
    fountains: Vec<Fountain>,
    streamers: Vec<Streamer>,
}

/// What every emitter is told about a step.
struct Step<'a> {
    now: &'a Instant,
    before: Option<&'a Instant>,
    seconds: f32,
    /// How many more things may be made.
    room: usize,
    random: &'a mut fastrand::Rng,
}

impl Emitters {
    pub(super) fn new(model: &Model, timeline: &Timeline, hierarchy: &Hierarchy) -> Self {
        let slot = |id: Option<u32>| id.map_or(super::hierarchy::ROOT, |id| hierarchy.slot(id));
        Self {
            fountains: model
                .particle_emitters
                .iter()
                .map(|one| Fountain::new(one, slot(one.node.id), timeline))
                .collect(),
            streamers: model.ribbons.iter().map(|one| Streamer::new(one, slot(one.node.id), timeline)).collect(),
        }
    }
}

impl Rig {
    /// Whether the model has particle emitters or ribbons.
    pub fn emits(&self) -> bool {
        !(self.emitters.fountains.is_empty() && self.emitters.streamers.is_empty())
    }

    /// Ages `emissions` by `seconds` and adds to them, for an actor that `placement` puts in the world.
    pub fn emit(&self, moment: &Moment, pose: &Pose, placement: &Affine3A, seconds: f32, emissions: &mut Emissions) {
        let Emitters { fountains, streamers } = &self.emitters;
        emissions.sprays.resize_with(fountains.len(), Spray::default);
        emissions.trails.resize_with(streamers.len(), Trail::default);
        let (now, _) = self.timeline.locate(moment);
        let room = MOST_LIVE.saturating_sub(emissions.count());
        let step =
            &mut Step { now: &now, before: emissions.before.as_ref(), seconds, room, random: &mut emissions.random };
        for (fountain, spray) in fountains.iter().zip(&mut emissions.sprays) {
            fountain.advance(spray, *placement * self.frame(fountain.slot, pose), step);
        }
        for (streamer, trail) in streamers.iter().zip(&mut emissions.trails) {
            streamer.advance(trail, *placement * self.frame(streamer.slot, pose), step);
        }
        emissions.before = Some(now);
    }

    /// Shows `add` each quad that `emitter` has alive. The columns of `viewer` are, in world space, the directions
    /// toward the viewer, to the right of the screen and up it.
    pub fn quads(&self, emissions: &Emissions, emitter: Emitter, viewer: &Mat3A, add: impl FnMut(Quad)) {
        let Emitters { fountains, streamers } = &self.emitters;
        match emitter {
            Emitter::Particles(index) => {
                if let Some((fountain, spray)) = fountains.get(index).zip(emissions.sprays.get(index)) {
                    fountain.quads(spray, viewer, add);
                }
            }
            Emitter::Ribbon(index) => {
                if let Some((streamer, trail)) = streamers.get(index).zip(emissions.trails.get(index)) {
                    streamer.quads(trail, add);
                }
            }
        }
    }
}

/// A texture that is a grid of pictures, counted along rows from the top left.
#[derive(Clone, Copy, Debug)]
struct Grid {
    columns: u32,
    rows: u32,
}

impl Grid {
    fn new(columns: u32, rows: u32) -> Self {
        Self { columns: columns.clamp(1, 4096), rows: rows.clamp(1, 4096) }
    }

    fn cell(self, index: u32) -> [Vec2; 2] {
        let index = index.min(self.columns * self.rows - 1);
        let corner = Vec2::new((index % self.columns) as f32, (index / self.columns) as f32);
        [corner, corner + 1.0].map(|corner| corner / Vec2::new(self.columns as f32, self.rows as f32))
    }
}
