//! Effects that go on for as long as they are called, frame after frame.

use cinderlock_assets::Effect;
use glam::{Vec2, Vec3, Vec4, vec3, vec4};

use super::particles::{Particle, Particles};
use super::presets::{CHEST, RED, SOOT, YELLOW, dust, flame, smoke, spark};

/// The distance from one skid mark to the next, on average.
const SKID_SPACING: f32 = 14.0;

/// Flames and smoke on someone who stands in lava.
pub(crate) fn burning(particles: &mut Particles, feet: Vec3, seconds: f32) {
    for _ in 0..particles.random_count(30.0 * seconds) {
        let base = feet + (particles.random_in_disc() * 30.0).extend(6.0);
        particles.burst(1, 50.0, flame(base, 0.5, [27.0, 10.0]).with_lift(800.0));
    }
    particles.stream(7.0 * seconds, 50.0, smoke(feet + CHEST * 1.5, 1.1, [20.0, 55.0]));
}

/// Dust and skid marks along the last `distance` of a slide.
pub(crate) fn skidding(particles: &mut Particles, feet: Vec3, direction: Vec2, distance: f32) {
    for _ in 0..particles.random_count(distance / SKID_SPACING) {
        let behind = feet - direction.normalize_or_zero().extend(0.0) * particles.random_between(0.0, distance);
        particles.add(Particle::new(Effect::Blob, behind, 3.0, [20.0; 2], [SOOT * 0.4, SOOT * 0.3]).on_ground());
        particles.burst(1, 60.0, dust(behind, 0.5, [14.0, 38.0]).with_lift(40.0));
    }
}

pub(crate) fn brazier(particles: &mut Particles, coals: Vec3, seconds: f32) {
    particles.stream(14.0 * seconds, 110.0, flame(coals, 0.8, [62.0, 20.0]).with_lift(700.0));
}

/// One speck that drifts up from the lava.
pub(crate) fn lava_ember(particles: &mut Particles, surface: Vec3) {
    let ember = Particle::new(Effect::Glow, surface, 2.6, [16.0, 9.0], [Vec4::ZERO, vec4(1.6, 0.8, 0.2, 0.3)]);
    particles.burst(1, 50.0, ember.with_velocity(vec3(25.0, 10.0, 70.0)));
}

/// One bubble of lava that swells and spits.
pub(crate) fn lava_bubble(particles: &mut Particles, surface: Vec3) {
    particles.add(Particle::new(Effect::Bubble, surface, 0.9, [8.0, 46.0], [YELLOW * 1.4, RED]).on_ground());
    particles.burst(3, 170.0, spark(surface, RED).with_velocity(Vec3::Z * 260.0).with_lift(-700.0).with_drag(0.5));
}

/// One puff of steam and spatter, where something goes under the lava.
pub(crate) fn lava_steam(particles: &mut Particles, surface: Vec3) {
    particles.burst(1, 90.0, smoke(surface, 1.4, [40.0, 110.0]));
    particles.burst(2, 420.0, spark(surface, RED));
}
