//! Short-lived sprites and marks on the ground.

use cinderlock_assets::Effect;
use cinderlock_renderer::{Light, Scene, Splat, Sprite};
use glam::{FloatExt, Vec2, Vec3, Vec4};

/// Beyond this, new ones are dropped.
const MOST_PARTICLES: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stance {
    FacingCamera,
    /// Drawn out along its velocity.
    Streaking,
    /// Drawn out this far to each side.
    Stretched(Vec3),
    OnTheGround,
}

#[derive(Clone, Copy)]
pub(crate) struct Particle {
    pub effect: Effect,
    pub stance: Stance,
    pub position: Vec3,
    pub velocity: Vec3,
    /// The rate at which it loses speed.
    pub drag: f32,
    /// Upward acceleration.
    pub lift: f32,
    pub rotation: f32,
    pub spin: f32,
    /// At birth and at death.
    pub radii: [f32; 2],
    /// Premultiplied, at birth and halfway. From there it fades to nothing.
    pub colours: [Vec4; 2],
    pub life: f32,
    pub age: f32,
}

impl Particle {
    pub(crate) fn new(effect: Effect, position: Vec3, life: f32, radii: [f32; 2], colours: [Vec4; 2]) -> Self {
        let (stance, velocity) = (Stance::FacingCamera, Vec3::ZERO);
        Self {
            effect,
            stance,
            position,
            velocity,
            drag: 0.0,
            lift: 0.0,
            rotation: 0.0,
            spin: 0.0,
            radii,
            colours,
            life,
            age: 0.0,
        }
    }
}

/// Its randomness is seeded, so that the same frames give the same picture.
pub(crate) struct Particles {
    pub enabled: bool,
    /// Whether sudden white is allowed, here and on those who are hit.
    pub flashes_enabled: bool,
    live: Vec<Particle>,
    random: fastrand::Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self { enabled: true, flashes_enabled: true, live: Vec::new(), random: fastrand::Rng::with_seed(1) }
    }
}

impl Particles {
    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        low.lerp(high, self.random.f32())
    }

    /// Somewhere on a disc of radius 1.
    pub(crate) fn scatter(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, std::f32::consts::TAU)) * self.random.f32().sqrt()
    }

    /// A whole number that is `expected` on average, for emitting at a rate.
    pub(crate) fn count(&mut self, expected: f32) -> u32 {
        (expected + self.random.f32()) as u32
    }

    pub(crate) fn add(&mut self, particle: Particle) {
        if self.enabled
            && (self.flashes_enabled || particle.effect != Effect::Flash)
            && self.live.len() < MOST_PARTICLES
        {
            self.live.push(particle);
        }
    }

    /// Adds `count` variations of `like`, thrown outward and up at up to `speed`.
    pub(crate) fn spray(&mut self, count: u32, speed: f32, like: Particle) {
        for _ in 0..count {
            let size = self.between(0.75, 1.25);
            // Puffs of one shade would merge into a flat blot.
            let is_puff = matches!(like.effect, Effect::Flame | Effect::Smoke);
            let shade = if is_puff { Vec3::splat(self.between(0.35, 1.15)).extend(1.0) } else { Vec4::ONE };
            let particle = Particle {
                velocity: like.velocity + self.scatter().extend(self.between(-0.1, 0.7)) * speed,
                rotation: self.between(-3.0, 3.0),
                spin: self.between(-2.0, 2.0),
                radii: like.radii.map(|radius| radius * size),
                colours: [like.colours[0], like.colours[1] * shade],
                life: like.life * self.between(0.7, 1.3),
                ..like
            };
            self.add(particle);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.live.clear();
    }

    /// A particle's first step is kept short, so that even on a slow frame it is seen once.
    pub(crate) fn update(&mut self, seconds: f32) {
        self.live.retain_mut(|particle| {
            let step = if particle.age == 0.0 { seconds.min(particle.life / 4.0) } else { seconds };
            particle.velocity = particle.velocity / (1.0 + particle.drag * step) + Vec3::Z * particle.lift * step;
            particle.position += particle.velocity * step;
            particle.rotation += particle.spin * step;
            particle.age += step;
            particle.age < particle.life
        });
    }

    pub(crate) fn show(&self, scene: &mut Scene) {
        for particle in &self.live {
            let spent = particle.age / particle.life;
            // It swells fastest at first, as a blast does.
            let radius = particle.radii[0].lerp(particle.radii[1], spent * (2.0 - spent));
            let [young, old] = particle.colours;
            let colour = if spent < 0.5 { young.lerp(old, spent * 2.0) } else { old * (2.0 - spent * 2.0) };
            // What flashes or glows on the ground lights its surroundings too.
            if particle.effect == Effect::Flash && radius > 50.0
                || particle.effect == Effect::Glow && particle.stance == Stance::OnTheGround
            {
                scene.lights.push(Light::new(particle.position.truncate(), radius + 160.0, colour.truncate() * 0.35));
            }
            if particle.stance == Stance::OnTheGround {
                mark(scene, particle.effect, particle.position.truncate(), radius, particle.rotation, colour);
                continue;
            }
            let sprite =
                scene.sprites.push_mut(Sprite::new(particle.effect.region(), particle.position, radius, colour));
            sprite.rotation = particle.rotation;
            sprite.streak = match particle.stance {
                Stance::Streaking => particle.velocity * 0.035,
                Stance::Stretched(streak) => streak,
                _ => Vec3::ZERO,
            };
        }
    }
}

/// Lays a picture from the atlas on the ground, for this frame.
pub(crate) fn mark(scene: &mut Scene, effect: Effect, centre: Vec2, radius: f32, rotation: f32, colour: Vec4) {
    if let Some(atlas) = scene.sprite_atlas {
        let splat = scene.splats.push_mut(Splat::new(atlas, centre, radius, colour));
        (splat.region, splat.rotation) = (effect.region(), rotation);
    }
}

/// Hangs one in the air.
pub(crate) fn sprite(scene: &mut Scene, effect: Effect, position: Vec3, radius: f32, colour: Vec4) -> &mut Sprite {
    scene.sprites.push_mut(Sprite::new(effect.region(), position, radius, colour))
}

/// An angle that turns `rate` radians a second.
pub(crate) fn spinning(scene: &Scene, rate: f64) -> f32 {
    (scene.seconds * rate % std::f64::consts::TAU) as f32
}

/// Directions spread evenly round a circle, from the angle `first`.
pub(crate) fn spokes(count: u8, first: f32) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |nth| Vec2::from_angle(first + std::f32::consts::TAU * f32::from(nth) / f32::from(count)))
}
