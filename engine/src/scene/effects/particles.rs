//! The particle system: short-lived sprites and splats that move, swell and fade.

use cinderlock_assets::Effect;
use cinderlock_renderer::{Light, Scene};
use glam::{FloatExt, Vec2, Vec3, Vec4};

use super::draw::{splat, sprite};

/// Beyond this many, new particles are dropped.
const MAX_PARTICLES: usize = 4096;
const SEED: u64 = 1;
/// A shorter life could not be divided by.
const MIN_LIFE: f32 = 0.01;
/// A flash that is smaller than this lights nothing.
const MIN_LIGHTING_FLASH_RADIUS: f32 = 50.0;
/// A particle's light reaches this far beyond its edge.
const LIGHT_REACH: f32 = 160.0;
const LIGHT_STRENGTH: f32 = 0.35;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Orientation {
    /// It faces the camera, and is drawn out this far to each side.
    Upright { stretch: Vec3 },
    /// It lies on the ground.
    Ground,
    /// It is not seen, and only lights what is within its radius.
    Light,
}

#[derive(Clone, Copy)]
pub(super) struct Particle {
    pub effect: Effect,
    pub orientation: Orientation,
    pub position: Vec3,
    pub velocity: Vec3,
    /// The rate at which it loses speed.
    pub drag: f32,
    /// Its upward acceleration.
    pub lift: f32,
    pub rotation: f32,
    pub spin: f32,
    /// It reaches to each side as far as it goes in this many seconds.
    pub smear: f32,
    pub start_radius: f32,
    pub end_radius: f32,
    pub start_colour: Vec4,
    /// Its colour halfway through its life. From there it fades to nothing.
    pub middle_colour: Vec4,
    /// The seconds that are left before it appears.
    pub delay: f32,
    pub life: f32,
    pub age: f32,
}

impl Particle {
    /// A billboard that stays where it is for `life` seconds.
    pub(super) fn new(
        effect: Effect,
        position: Vec3,
        life: f32,
        [start_radius, end_radius]: [f32; 2],
        [start_colour, middle_colour]: [Vec4; 2],
    ) -> Self {
        Self {
            effect,
            orientation: Orientation::Upright { stretch: Vec3::ZERO },
            position,
            velocity: Vec3::ZERO,
            drag: 0.0,
            lift: 0.0,
            rotation: 0.0,
            spin: 0.0,
            smear: 0.0,
            start_radius,
            end_radius,
            start_colour,
            middle_colour,
            delay: 0.0,
            life: life.max(MIN_LIFE),
            age: 0.0,
        }
    }

    pub(super) fn light(position: Vec3, life: f32, reach: f32, colour: Vec4) -> Self {
        Self { orientation: Orientation::Light, ..Self::new(Effect::Blob, position, life, [reach; 2], [colour; 2]) }
    }

    fn advance(&mut self, seconds: f32) {
        self.delay -= seconds;
        if self.delay > 0.0 {
            return;
        }
        // The first step is kept short, so that even on a slow frame a particle is seen once.
        let step = if self.age == 0.0 { seconds.min(self.life / 4.0) } else { seconds };
        self.velocity = self.velocity / (1.0 + self.drag * step) + Vec3::Z * self.lift * step;
        self.position += self.velocity * step;
        self.rotation += self.spin * step;
        self.age += step;
    }

    fn draw(&self, scene: &mut Scene) {
        let spent = self.age / self.life;
        // It swells fastest at first, as a blast does.
        let radius = self.start_radius.lerp(self.end_radius, spent * (2.0 - spent));
        let colour = if spent < 0.5 {
            self.start_colour.lerp(self.middle_colour, spent * 2.0)
        } else {
            self.middle_colour * (2.0 - spent * 2.0)
        };
        let lights_its_surroundings = match self.effect {
            Effect::Flash => radius > MIN_LIGHTING_FLASH_RADIUS,
            Effect::Glow => self.orientation == Orientation::Ground,
            _ => false,
        };
        if lights_its_surroundings {
            let light = Light::new(self.position.truncate(), radius + LIGHT_REACH, colour.truncate() * LIGHT_STRENGTH);
            scene.lights.push(light);
        }
        match self.orientation {
            Orientation::Light => scene.lights.push(Light::new(self.position.truncate(), radius, colour.truncate())),
            Orientation::Ground => splat(scene, self.effect, self.position.truncate(), radius, self.rotation, colour),
            Orientation::Upright { stretch } => {
                let sprite = sprite(scene, self.effect, self.position, radius, colour);
                sprite.rotation = self.rotation;
                sprite.streak = stretch + self.velocity * self.smear;
            }
        }
    }
}

/// All the live particles. Their randomness is seeded, so that the same frames give the same picture.
pub(crate) struct Particles {
    pub enabled: bool,
    /// Whether sudden white is allowed, in particles and on those who are hit.
    pub flashes_enabled: bool,
    live: Vec<Particle>,
    random: fastrand::Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self {
            enabled: true,
            flashes_enabled: true,
            live: Vec::with_capacity(MAX_PARTICLES),
            random: fastrand::Rng::with_seed(SEED),
        }
    }
}

impl Particles {
    pub(crate) fn random_between(&mut self, low: f32, high: f32) -> f32 {
        low.lerp(high, self.random.f32())
    }

    /// A point on the disc of radius 1.
    pub(super) fn random_in_disc(&mut self) -> Vec2 {
        Vec2::from_angle(self.random_between(0.0, std::f32::consts::TAU)) * self.random.f32().sqrt()
    }

    /// A whole number that is `expected` on average, for emitting at a rate.
    pub(crate) fn random_count(&mut self, expected: f32) -> u32 {
        (expected + self.random.f32()) as u32
    }

    pub(super) fn add(&mut self, particle: Particle) {
        let is_allowed = self.enabled && (self.flashes_enabled || particle.effect != Effect::Flash);
        if is_allowed && self.live.len() < MAX_PARTICLES {
            self.live.push(particle);
        }
    }

    /// A direction outward and mostly up, of a length of up to about 1.
    pub(super) fn random_throw(&mut self) -> Vec3 {
        self.random_in_disc().extend(self.random_between(-0.1, 0.7))
    }

    /// Makes `particle` differ a little from its fellows, and throws it at up to `speed`.
    pub(super) fn vary(&mut self, particle: &mut Particle, speed: f32) {
        let size = self.random_between(0.75, 1.25);
        particle.start_radius *= size;
        particle.end_radius *= size;
        // Puffs of one shade would merge into a flat blot.
        if matches!(particle.effect, Effect::Flame | Effect::Smoke) {
            particle.middle_colour *= Vec3::splat(self.random_between(0.35, 1.15)).extend(1.0);
        }
        particle.velocity += self.random_throw() * speed;
        particle.rotation = self.random_between(-3.0, 3.0);
        particle.spin += self.random_between(-2.0, 2.0);
        particle.life *= self.random_between(0.7, 1.3);
    }

    pub(super) fn count(&self) -> usize {
        self.live.len()
    }

    /// Gives each from the `first` on `wind` times its own speed, unless it lies on the ground.
    pub(super) fn blow(&mut self, first: usize, wind: Vec2) {
        for particle in self.live[first..].iter_mut().filter(|particle| particle.orientation != Orientation::Ground) {
            particle.velocity += wind.extend(0.0) * particle.velocity.length();
        }
    }

    /// Moves and turns those that lie on the ground, wherever `ride` says that it has moved.
    pub(in crate::scene) fn carry(&mut self, ride: impl Fn(Vec2) -> Option<(Vec2, f32)>) {
        for particle in self.live.iter_mut().filter(|particle| particle.orientation == Orientation::Ground) {
            if let Some((place, turn)) = ride(particle.position.truncate()) {
                particle.position = place.extend(particle.position.z);
                particle.rotation += turn;
            }
        }
    }

    pub(in crate::scene) fn clear(&mut self) {
        self.live.clear();
        self.random.seed(SEED);
    }

    pub(in crate::scene) fn update(&mut self, seconds: f32) {
        self.live.retain_mut(|particle| {
            particle.advance(seconds);
            particle.age < particle.life
        });
    }

    pub(in crate::scene) fn draw(&self, scene: &mut Scene) {
        for particle in self.live.iter().filter(|particle| particle.delay <= 0.0) {
            particle.draw(scene);
        }
    }
}
