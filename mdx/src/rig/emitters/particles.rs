//! The `PRE2` emitter, whose particles are quads.

use glam::{Affine3A, FloatExt, Mat3A, Vec2, Vec3, Vec3A, Vec4};

use super::{Grid, Quad, Step};
use crate::ParticleEmitter;
use crate::rig::curve::Curve;
use crate::rig::timeline::Timeline;

/// An emitter has room for this many from the start.
const USUAL_PARTICLES: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Fountain {
    pub slot: usize,
    flags: u32,
    squirts: bool,
    heads: bool,
    /// In seconds of flight, if it has tails.
    tail: Option<f32>,
    life: f32,
    middle: f32,
    colours: [Vec4; 3],
    radii: [f32; 3],
    grid: Grid,
    cells: [[u32; 3]; 4],
    visibility: Curve<f32>,
    rate: Curve<f32>,
    speed: Curve<f32>,
    variation: Curve<f32>,
    latitude: Curve<f32>,
    gravity: Curve<f32>,
    length: Curve<f32>,
    width: Curve<f32>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Spray {
    particles: Vec<Particle>,
    /// The part of a particle that is left over from the last step.
    owed: f32,
    /// From the space that the particles are in to the world's.
    space: Affine3A,
}

#[derive(Clone, Copy, Debug)]
struct Particle {
    position: Vec3A,
    velocity: Vec3A,
    gravity: f32,
    /// Of the node at its birth.
    scale: f32,
    age: f32,
}

impl Spray {
    pub(super) fn clear(&mut self) {
        self.particles.clear();
        self.owed = 0.0;
    }

    pub(super) fn count(&self) -> usize {
        self.particles.len()
    }
}

impl Particle {
    fn fly(&mut self, seconds: f32) {
        self.velocity.z -= self.gravity * seconds;
        self.position += self.velocity * seconds;
        self.age += seconds;
    }
}

impl Fountain {
    pub(super) fn new(emitter: &ParticleEmitter, slot: usize, timeline: &Timeline) -> Self {
        let curve = |animated| Curve::of(animated, timeline);
        Self {
            slot,
            flags: emitter.node.flags,
            squirts: emitter.squirt != 0,
            heads: emitter.head_or_tail != 1,
            tail: matches!(emitter.head_or_tail, 1 | 2).then_some(emitter.tail_length),
            life: emitter.life,
            middle: if emitter.middle_time > 0.0 { emitter.middle_time.min(1.0) } else { 0.0 },
            colours: std::array::from_fn(|nth| emitter.colours[nth].extend(f32::from(emitter.alphas[nth]) / 255.0)),
            radii: emitter.scales,
            grid: Grid::new(emitter.columns, emitter.rows),
            cells: emitter.cells,
            visibility: Curve::visibility(emitter.visibility.as_ref(), timeline),
            rate: curve(&emitter.rate),
            speed: curve(&emitter.speed),
            variation: curve(&emitter.variation),
            latitude: curve(&emitter.latitude),
            gravity: curve(&emitter.gravity),
            length: curve(&emitter.length),
            width: curve(&emitter.width),
        }
    }

    /// `node` goes from the emitter's own space, about its pivot, to the world's.
    pub(super) fn advance(&self, spray: &mut Spray, node: Affine3A, step: &mut Step) {
        spray.particles.reserve(USUAL_PARTICLES.saturating_sub(spray.count()));
        spray.particles.retain_mut(|particle| {
            particle.fly(step.seconds);
            particle.age < self.life
        });
        let follows = self.flags & ParticleEmitter::MODEL_SPACE != 0;
        let birthplace;
        (spray.space, birthplace) = if follows { (node, Affine3A::IDENTITY) } else { (Affine3A::IDENTITY, node) };
        if self.visibility.sample(step.now) <= 0.0 {
            return;
        }
        let due = if self.squirts {
            self.rate.keys_passed(step.before, step.now).sum()
        } else {
            self.rate.sample(step.now) * step.seconds
        };
        spray.owed += due.max(0.0);
        let count = (spray.owed as usize).min(step.room);
        (spray.owed, step.room) = (if spray.owed.is_finite() { spray.owed.fract() } else { 0.0 }, step.room - count);
        for _ in 0..count {
            let mut particle = self.spawn(&birthplace, step);
            // Births are spread over the step, or a slow frame would show them in clumps.
            particle.fly(if self.squirts { 0.0 } else { step.random.f32() * step.seconds.min(self.life) });
            spray.particles.push(particle);
        }
    }

    fn spawn(&self, node: &Affine3A, step: &mut Step) -> Particle {
        let now = step.now;
        let mut either_way = || step.random.f32() * 2.0 - 1.0;
        let offset =
            Vec3A::new(self.length.sample(now) * either_way(), self.width.sample(now) * either_way(), 0.0) / 2.0;
        let (sideways, upward) = (self.latitude.sample(now).to_radians() * either_way()).sin_cos();
        let side = if self.flags & ParticleEmitter::LINE != 0 {
            Vec2::Y
        } else {
            Vec2::from_angle(std::f32::consts::PI * either_way())
        };
        let speed = self.speed.sample(now) * (1.0 + self.variation.sample(now) * either_way());
        Particle {
            position: node.transform_point3a(offset),
            velocity: node.transform_vector3a((side * sideways).extend(upward).into()) * speed,
            gravity: self.gravity.sample(now) * node.z_axis.length(),
            scale: node.x_axis.length(),
            age: 0.0,
        }
    }

    pub(super) fn quads(&self, spray: &Spray, viewer: &Mat3A, mut add: impl FnMut(Quad)) {
        let space_scale = spray.space.x_axis.length();
        for particle in &spray.particles {
            let spent = particle.age / self.life;
            let (phase, progress) = if spent < self.middle {
                (0, spent / self.middle)
            } else {
                (1, (spent - self.middle) / (1.0 - self.middle).max(1e-6))
            };
            let colour = self.colours[phase].lerp(self.colours[phase + 1], progress);
            let radius = self.radii[phase].lerp(self.radii[phase + 1], progress) * particle.scale * space_scale;
            let position = spray.space.transform_point3a(particle.position);
            let velocity = spray.space.transform_vector3a(particle.velocity);
            let mut quad = |corners: [Vec3A; 4], cells: [u32; 3]| {
                let cell = self.grid.cell(cell_at(cells, progress));
                add(Quad { corners: corners.map(Vec3::from), part: [Vec2::ZERO, Vec2::ONE], cell, colour });
            };

            if self.heads {
                let [right, up] = self.head_axes(velocity, viewer).map(|axis| axis * radius);
                quad(
                    [up - right, up + right, -up - right, right - up].map(|corner| position + corner),
                    self.cells[phase],
                );
            }
            if let Some(seconds) = self.tail {
                let end = position - velocity * seconds;
                let right = velocity.cross(viewer.x_axis).normalize_or(viewer.y_axis) * radius;
                quad([position - right, position + right, end - right, end + right], self.cells[2 + phase]);
            }
        }
    }

    fn head_axes(&self, velocity: Vec3A, viewer: &Mat3A) -> [Vec3A; 2] {
        if self.flags & ParticleEmitter::XY_QUAD == 0 {
            return [viewer.y_axis, viewer.z_axis];
        }
        let ahead = velocity.with_z(0.0).normalize_or(Vec3A::X);
        [ahead.cross(Vec3A::Z), ahead]
    }
}

fn cell_at([first, last, repeats]: [u32; 3], progress: f32) -> u32 {
    let count = last.saturating_sub(first);
    first + ((count as f32 * repeats as f32 * progress) as u32).checked_rem(count).unwrap_or(0)
}
