//! The `PRE2` emitter, whose particles are quads.

use std::f32::consts::PI;

use glam::{Affine3A, FloatExt, Mat3A, Vec2, Vec3, Vec3A, Vec4};

use super::quad::{Quad, SpriteSheet};
use super::step::Step;
use crate::ParticleEmitter;
use crate::rig::curve::Curve;
use crate::rig::hierarchy::Hierarchy;
use crate::rig::timeline::Timeline;

/// Most pools never outgrow this, and so allocate only once.
const INITIAL_CAPACITY: usize = 64;

/// An emitter that moves faster than this has jumped, and leaves no line.
const MAX_EMITTER_SPEED: f32 = 9000.0;

// Values of `ParticleEmitter::head_or_tail`. Any other means heads alone.
const TAILS_ONLY: u32 = 1;
const HEADS_AND_TAILS: u32 = 2;

/// A [`ParticleEmitter`] prepared for simulation.
#[derive(Clone, Debug)]
pub(super) struct ParticleSystem {
    pub slot: usize,
    flags: u32,
    /// Whether each key of `rate` is a burst of that many particles. The format calls this squirting.
    emits_bursts: bool,
    has_heads: bool,
    /// A tail is as long as this much of the particle's flight.
    tail_seconds: Option<f32>,
    lifespan: f32,
    /// The fraction of the lifespan at which `growth` gives way to `decay`.
    decay_start: f32,
    growth: LifeStage,
    decay: LifeStage,
    sheet: SpriteSheet,
    visibility: Curve<f32>,
    rate: Curve<f32>,
    speed: Curve<f32>,
    variation: Curve<f32>,
    latitude: Curve<f32>,
    gravity: Curve<f32>,
    length: Curve<f32>,
    width: Curve<f32>,
}

/// How a particle looks through one of the two parts of its life.
#[derive(Clone, Debug)]
struct LifeStage {
    start: Appearance,
    end: Appearance,
    head_cells: CellAnimation,
    tail_cells: CellAnimation,
}

#[derive(Clone, Copy, Debug)]
struct Appearance {
    colour: Vec4,
    radius: f32,
}

#[derive(Clone, Copy, Debug)]
struct CellAnimation {
    first: u32,
    count: u32,
    repeats: u32,
}

/// The living particles of one emitter of one actor.
#[derive(Clone, Debug, Default)]
pub(super) struct ParticlePool {
    particles: Vec<Particle>,
    /// The fraction of a particle that is left over from the last step.
    spawn_accumulator: f32,
    /// The transform from the space that the particles are in to the world's.
    to_world: Affine3A,
    /// Where the emitter was in that space at the last step, if it showed then.
    last_place: Option<Vec3A>,
}

#[derive(Clone, Copy, Debug)]
struct Particle {
    position: Vec3A,
    velocity: Vec3A,
    gravity: f32,
    /// The scale that the emitter's node had when the particle spawned.
    scale: f32,
    age: f32,
}

impl ParticlePool {
    pub(super) fn clear(&mut self) {
        self.particles.clear();
        self.spawn_accumulator = 0.0;
        self.last_place = None;
    }

    pub(super) fn count(&self) -> usize {
        self.particles.len()
    }
}

impl Particle {
    fn advance(&mut self, seconds: f32) {
        self.velocity.z -= self.gravity * seconds;
        self.position += self.velocity * seconds;
        self.age += seconds;
    }
}

impl CellAnimation {
    fn new([first, last, repeats]: [u32; 3]) -> Self {
        Self { first, count: last.saturating_sub(first), repeats }
    }

    fn cell_at(self, progress: f32) -> u32 {
        let cells_shown = (self.count as f32 * self.repeats as f32 * progress) as u32;
        self.first + cells_shown.checked_rem(self.count).unwrap_or(0)
    }
}

impl ParticleSystem {
    pub(super) fn new(emitter: &ParticleEmitter, hierarchy: &Hierarchy, timeline: &Timeline) -> Self {
        let [birth, middle, death] = std::array::from_fn(|index| Appearance {
            colour: emitter.colours[index].extend(f32::from(emitter.alphas[index]) / 255.0),
            radius: emitter.scales[index],
        });
        let [head_growth, head_decay, tail_growth, tail_decay] = emitter.cells.map(CellAnimation::new);
        Self {
            slot: hierarchy.slot_of(&emitter.node),
            flags: emitter.node.flags,
            emits_bursts: emitter.squirt != 0,
            has_heads: emitter.head_or_tail != TAILS_ONLY,
            tail_seconds: matches!(emitter.head_or_tail, TAILS_ONLY | HEADS_AND_TAILS).then_some(emitter.tail_length),
            lifespan: emitter.life,
            // Unlike a clamp, this turns NaN into 0.
            decay_start: if emitter.middle_time > 0.0 { emitter.middle_time.min(1.0) } else { 0.0 },
            growth: LifeStage { start: birth, end: middle, head_cells: head_growth, tail_cells: tail_growth },
            decay: LifeStage { start: middle, end: death, head_cells: head_decay, tail_cells: tail_decay },
            sheet: SpriteSheet::new(emitter.columns, emitter.rows),
            visibility: Curve::visibility(emitter.visibility.as_ref(), timeline),
            rate: Curve::of(&emitter.rate, timeline),
            speed: Curve::of(&emitter.speed, timeline),
            variation: Curve::of(&emitter.variation, timeline),
            latitude: Curve::of(&emitter.latitude, timeline),
            gravity: Curve::of(&emitter.gravity, timeline),
            length: Curve::of(&emitter.length, timeline),
            width: Curve::of(&emitter.width, timeline),
        }
    }

    fn has_flag(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }

    pub(super) fn advance(&self, pool: &mut ParticlePool, node_to_world: Affine3A, step: &mut Step) {
        pool.particles.reserve(INITIAL_CAPACITY.saturating_sub(pool.count()));
        pool.particles.retain_mut(|particle| {
            particle.advance(step.seconds);
            particle.age < self.lifespan
        });
        let follows_node = self.has_flag(ParticleEmitter::MODEL_SPACE);
        pool.to_world = if follows_node { node_to_world } else { Affine3A::IDENTITY };
        if self.visibility.sample(step.now) <= 0.0 {
            pool.last_place = None;
            return;
        }

        let node_to_pool = if follows_node { Affine3A::IDENTITY } else { node_to_world };
        let place = node_to_pool.translation;
        let velocity = pool.last_place.replace(place).map(|last| (place - last) / step.seconds);
        let velocity = velocity.filter(|velocity| velocity.length() < MAX_EMITTER_SPEED).unwrap_or_default();
        let count = self.take_spawn_count(pool, step);
        for nth in 0..count {
            let mut particle = self.spawn(&node_to_pool, step);
            // A steady stream is spread over the step and along the emitter's path, or it would show in clumps.
            if !self.emits_bursts {
                let age = (1.0 - (nth as f32 + step.rng.f32()) / count as f32) * step.seconds.min(self.lifespan);
                particle.position -= velocity * age;
                particle.advance(age);
            }
            pool.particles.push(particle);
        }
    }

    /// Works out how many particles this step spawns, and takes them out of its budget.
    fn take_spawn_count(&self, pool: &mut ParticlePool, step: &mut Step) -> usize {
        let emitted = if self.emits_bursts {
            self.rate.keys_passed(step.previous, step.now).sum()
        } else {
            self.rate.sample(step.now) * step.seconds
        };
        let due = pool.spawn_accumulator + emitted.max(0.0);
        pool.spawn_accumulator = if due.is_finite() { due.fract() } else { 0.0 };
        let count = (due as usize).min(step.budget);
        step.budget -= count;
        count
    }

    fn spawn(&self, node_to_pool: &Affine3A, step: &mut Step) -> Particle {
        let now = step.now;
        let x = self.length.sample(now) * step.random_signed();
        let y = self.width.sample(now) * step.random_signed();
        let offset = Vec3A::new(x, y, 0.0) / 2.0;

        let latitude = self.latitude.sample(now).to_radians() * step.random_signed();
        let (outward, upward) = latitude.sin_cos();
        let heading =
            if self.has_flag(ParticleEmitter::LINE) { Vec2::Y } else { Vec2::from_angle(PI * step.random_signed()) };
        let direction = (heading * outward).extend(upward);
        let speed = self.speed.sample(now) * (1.0 + self.variation.sample(now) * step.random_signed());
        Particle {
            position: node_to_pool.transform_point3a(offset),
            velocity: node_to_pool.transform_vector3a(direction.into()) * speed,
            gravity: self.gravity.sample(now) * node_to_pool.z_axis.length(),
            scale: node_to_pool.x_axis.length(),
            age: 0.0,
        }
    }

    pub(super) fn quads(&self, pool: &ParticlePool, viewer: &Mat3A, mut add: impl FnMut(Quad)) {
        let pool_scale = pool.to_world.x_axis.length();
        for particle in &pool.particles {
            let (stage, progress) = self.stage_at(particle.age);
            let colour = stage.start.colour.lerp(stage.end.colour, progress);
            let radius = stage.start.radius.lerp(stage.end.radius, progress) * particle.scale * pool_scale;
            let position = pool.to_world.transform_point3a(particle.position);
            let velocity = pool.to_world.transform_vector3a(particle.velocity);
            let quad = |corners: [Vec3A; 4], cells: CellAnimation| Quad {
                corners: corners.map(Vec3::from),
                part: [Vec2::ZERO, Vec2::ONE],
                cell: self.sheet.cell(cells.cell_at(progress)),
                colour,
            };

            if self.has_heads {
                let [right, up] = self.head_axes(velocity, viewer).map(|axis| axis * radius);
                let corners = [up - right, up + right, -up - right, right - up].map(|corner| position + corner);
                add(quad(corners, stage.head_cells));
            }
            if let Some(seconds) = self.tail_seconds {
                let end = position - velocity * seconds;
                let right = velocity.cross(viewer.x_axis).normalize_or(viewer.y_axis) * radius;
                add(quad([position - right, position + right, end - right, end + right], stage.tail_cells));
            }
        }
    }

    /// The stage that a particle of this age is in, and its progress through that stage from 0 to 1.
    #[inline]
    fn stage_at(&self, age: f32) -> (&LifeStage, f32) {
        const SHORTEST_DECAY: f32 = 1e-6;
        let lived = age / self.lifespan;
        if lived < self.decay_start {
            (&self.growth, lived / self.decay_start)
        } else {
            (&self.decay, (lived - self.decay_start) / (1.0 - self.decay_start).max(SHORTEST_DECAY))
        }
    }

    /// The directions of a head's right and top.
    fn head_axes(&self, velocity: Vec3A, viewer: &Mat3A) -> [Vec3A; 2] {
        if self.has_flag(ParticleEmitter::XY_QUAD) {
            let ahead = velocity.with_z(0.0).normalize_or(Vec3A::X);
            [ahead.cross(Vec3A::Z), ahead]
        } else {
            [viewer.y_axis, viewer.z_axis]
        }
    }
}
