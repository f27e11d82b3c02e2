//! Fire, smoke and sparks, and the effects that are made of nothing else.
//!
//! Fire covers a little of what is behind it as well as adding light, or it would wash out over pale stone.

use std::f32::consts::{PI, TAU};

use cinderlock_assets::Effect;
use glam::{Vec2, Vec3, Vec4, vec3, vec4};

use super::particles::{Particle, Particles, Stance};

pub(crate) const WHITE_HOT: Vec4 = vec4(1.0, 0.95, 0.7, 0.3);
pub(crate) const YELLOW: Vec4 = vec4(1.0, 0.66, 0.18, 0.5);
pub(crate) const RED: Vec4 = vec4(0.8, 0.17, 0.02, 0.5);
pub(crate) const FIRELIGHT: Vec4 = vec4(0.9, 0.42, 0.1, 0.0);
pub(crate) const SOOT: Vec4 = vec4(0.02, 0.015, 0.02, 0.55);
pub(crate) const DUST: Vec4 = vec4(0.3, 0.28, 0.29, 0.42);

pub(crate) const CHEST: Vec3 = vec3(0.0, 0.0, 70.0);

/// A hue as light that also covers what is behind it.
pub(crate) fn vivid(hue: Vec3) -> Vec4 {
    hue.extend(0.6)
}

/// The same, nearly white hot.
pub(crate) fn bright(hue: Vec3) -> Vec4 {
    hue.lerp(Vec3::ONE, 0.65).extend(0.5)
}

pub(crate) fn flame(position: Vec3, life: f32, radii: [f32; 2]) -> Particle {
    Particle { drag: 4.0, lift: 220.0, ..Particle::new(Effect::Flame, position, life, radii, [YELLOW, RED]) }
}

pub(crate) fn smoke(position: Vec3, life: f32, radii: [f32; 2]) -> Particle {
    Particle { drag: 2.5, lift: 130.0, ..Particle::new(Effect::Smoke, position, life, radii, [SOOT * 0.3, SOOT * 0.7]) }
}

pub(crate) fn spark(position: Vec3, colour: Vec4) -> Particle {
    let spark = Particle::new(Effect::Comet, position, 0.5, [8.0, 4.0], [WHITE_HOT, colour]);
    Particle { stance: Stance::Streaking, drag: 2.5, lift: -420.0, ..spark }
}

/// A picture that swells and fades.
pub(crate) fn pulse(effect: Effect, position: Vec3, life: f32, radii: [f32; 2], colour: Vec4) -> Particle {
    Particle::new(effect, position, life, radii, [colour, colour * 0.55])
}

pub(crate) fn lying(particle: Particle) -> Particle {
    Particle { stance: Stance::OnTheGround, ..particle }
}

pub(crate) fn launch(particles: &mut Particles, feet: Vec3, hand: Vec3, heading: f32, hue: Vec3) {
    particles.add(lying(pulse(Effect::Shockwave, feet, 0.3, [30.0, 110.0], hue.extend(0.0) * 0.6)));
    particles.spray(1, 0.0, pulse(Effect::Flash, hand, 0.16, [40.0, 80.0], bright(hue)));
    particles.spray(
        6,
        220.0,
        Particle { velocity: Vec2::from_angle(heading).extend(0.0) * 320.0, ..spark(hand, vivid(hue)) },
    );
}

pub(crate) fn blast(particles: &mut Particles, ground: Vec3) {
    let centre = ground + CHEST;
    let rotation = particles.between(0.0, TAU);
    particles.add(Particle {
        rotation,
        ..lying(Particle::new(Effect::Scorch, ground, 14.0, [95.0; 2], [SOOT, SOOT * 0.5]))
    });
    particles.add(lying(pulse(Effect::Glow, ground, 0.45, [380.0, 300.0], FIRELIGHT)));
    particles.add(lying(pulse(Effect::Shockwave, ground, 0.35, [40.0, 210.0], YELLOW)));
    particles.spray(6, 200.0, smoke(centre, 1.1, [35.0, 85.0]));
    particles.spray(13, 560.0, flame(centre, 0.42, [34.0, 46.0]));
    particles.spray(16, 820.0, spark(centre, YELLOW));
    particles.spray(1, 0.0, pulse(Effect::Flash, centre, 0.18, [110.0, 190.0], WHITE_HOT));
}

pub(crate) fn clash(particles: &mut Particles, ground: Vec3) {
    particles.spray(1, 0.0, pulse(Effect::Flash, ground + CHEST, 0.14, [40.0, 80.0], Vec4::ONE * 0.8));
    particles.spray(6, 380.0, spark(ground + CHEST, WHITE_HOT));
}

pub(crate) fn arrival(particles: &mut Particles, feet: Vec3, team: Vec3) {
    let colour = team.extend(0.5);
    particles.add(lying(pulse(Effect::Shockwave, feet, 0.8, [30.0, 230.0], colour)));
    particles.add(pulse(Effect::Glow, feet + CHEST, 0.6, [190.0, 90.0], colour));
    particles.spray(14, 240.0, Particle { lift: 800.0, ..spark(feet, colour) });
}

pub(crate) fn death(particles: &mut Particles, feet: Vec3, team: Vec3) {
    let colour = team.extend(0.5);
    particles.add(lying(pulse(Effect::Shockwave, feet, 0.7, [50.0, 360.0], colour)));
    particles.spray(8, 170.0, smoke(feet + CHEST, 1.6, [35.0, 100.0]));
    particles.spray(
        16,
        190.0,
        Particle { lift: 900.0, colours: [WHITE_HOT, colour], ..flame(feet + CHEST, 0.9, [38.0, 16.0]) },
    );
    particles.spray(22, 700.0, spark(feet + CHEST, colour));
}

pub(crate) fn burning(particles: &mut Particles, feet: Vec3, seconds: f32) {
    for _ in 0..particles.count(30.0 * seconds) {
        let foot = feet + (particles.scatter() * 30.0).extend(6.0);
        particles.spray(1, 50.0, Particle { lift: 800.0, ..flame(foot, 0.5, [27.0, 10.0]) });
    }
    let puffs = particles.count(7.0 * seconds);
    particles.spray(puffs, 50.0, smoke(feet + CHEST * 1.5, 1.1, [20.0, 55.0]));
}

/// Dust and a skid mark, for `distance` slid.
pub(crate) fn skidding(particles: &mut Particles, feet: Vec3, direction: Vec2, distance: f32) {
    for _ in 0..particles.count(distance / 14.0) {
        let behind = feet - direction.normalize_or_zero().extend(0.0) * particles.between(0.0, distance);
        particles.add(lying(Particle::new(Effect::Blob, behind, 3.0, [20.0; 2], [SOOT * 0.4, SOOT * 0.3])));
        particles.spray(
            1,
            60.0,
            Particle { colours: [DUST, DUST * 0.5], lift: 40.0, ..smoke(behind, 0.5, [14.0, 38.0]) },
        );
    }
}

pub(crate) fn brazier(particles: &mut Particles, coals: Vec3, seconds: f32) {
    let flames = particles.count(14.0 * seconds);
    particles.spray(flames, 110.0, Particle { lift: 700.0, ..flame(coals, 0.8, [62.0, 20.0]) });
}

/// A speck that drifts up from the lava.
pub(crate) fn ember(particles: &mut Particles, surface: Vec3) {
    let ember = Particle::new(Effect::Glow, surface, 2.6, [16.0, 9.0], [Vec4::ZERO, vec4(1.6, 0.8, 0.2, 0.3)]);
    particles.spray(1, 50.0, Particle { velocity: vec3(25.0, 10.0, 70.0), ..ember });
}

/// Steam and spatter where stone goes under.
pub(crate) fn quench(particles: &mut Particles, surface: Vec3) {
    particles.spray(1, 90.0, smoke(surface, 1.4, [40.0, 110.0]));
    particles.spray(2, 420.0, spark(surface, RED));
}

pub(crate) fn order_arrows(particles: &mut Particles, place: Vec2) {
    let green = vec4(0.25, 1.0, 0.2, 0.9);
    for angle in [0.5, 1.5, 2.5, 3.5].map(|quarter| quarter * PI / 2.0) {
        let inward = Vec2::from_angle(angle).extend(0.0);
        let arrow =
            lying(Particle::new(Effect::Chevron, place.extend(0.0) - inward * 58.0, 0.45, [24.0, 12.0], [green; 2]));
        particles.add(Particle { velocity: inward * 220.0, drag: 4.0, rotation: angle, ..arrow });
    }
}

/// Dust, where a foe comes up through the floor.
pub(crate) fn rising(particles: &mut Particles, ground: Vec3, radius: f32) {
    let puffs = (radius / 12.0) as u32;
    particles.spray(
        puffs,
        3.0 * radius,
        Particle { colours: [DUST, DUST * 0.5], ..smoke(ground, 0.6, [0.8 * radius, 1.8 * radius]) },
    );
}

/// Lava that swells and spits.
pub(crate) fn bubble(particles: &mut Particles, surface: Vec3) {
    particles.add(lying(Particle::new(Effect::Bubble, surface, 0.9, [8.0, 46.0], [YELLOW * 1.4, RED])));
    particles.spray(3, 170.0, Particle { velocity: Vec3::Z * 260.0, lift: -700.0, drag: 0.5, ..spark(surface, RED) });
}
