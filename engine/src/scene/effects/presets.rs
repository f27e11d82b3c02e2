//! The colours and the few kinds of particle that the effects are made of.
//!
//! Fire covers a little of what is behind it as well as adding light, or it would wash out over pale stone.

use cinderlock_assets::Effect;
use glam::{Vec3, Vec4, vec3, vec4};

use super::particles::{Orientation, Particle};

pub(super) const WHITE_HOT: Vec4 = vec4(1.0, 0.95, 0.7, 0.3);
pub(super) const YELLOW: Vec4 = vec4(1.0, 0.66, 0.18, 0.5);
pub(super) const RED: Vec4 = vec4(0.8, 0.17, 0.02, 0.5);
pub(super) const FIRELIGHT: Vec4 = vec4(0.9, 0.42, 0.1, 0.0);
pub(super) const SOOT: Vec4 = vec4(0.02, 0.015, 0.02, 0.55);
pub(super) const DUST: Vec4 = vec4(0.3, 0.28, 0.29, 0.42);

/// From a warlock's feet to its chest, which is the height of most effects.
pub(super) const CHEST: Vec3 = vec3(0.0, 0.0, 70.0);

/// A colour as light that also covers what is behind it.
pub(super) fn vivid(colour: Vec3) -> Vec4 {
    colour.extend(0.6)
}

/// A colour as light that is nearly white hot.
pub(super) fn bright(colour: Vec3) -> Vec4 {
    colour.lerp(Vec3::ONE, 0.65).extend(0.5)
}

pub(super) fn flame(position: Vec3, life: f32, radii: [f32; 2]) -> Particle {
    Particle::new(Effect::Flame, position, life, radii, [YELLOW, RED]).with_drag(4.0).with_lift(220.0)
}

pub(super) fn smoke(position: Vec3, life: f32, radii: [f32; 2]) -> Particle {
    Particle::new(Effect::Smoke, position, life, radii, [SOOT * 0.3, SOOT * 0.7]).with_drag(2.5).with_lift(130.0)
}

pub(super) fn dust(position: Vec3, life: f32, radii: [f32; 2]) -> Particle {
    smoke(position, life, radii).with_colours(DUST, DUST * 0.5)
}

pub(super) fn spark(position: Vec3, colour: Vec4) -> Particle {
    let spark = Particle::new(Effect::Comet, position, 0.5, [8.0, 4.0], [WHITE_HOT, colour]);
    spark.oriented(Orientation::Streak).with_drag(2.5).with_lift(-420.0)
}

/// A picture in one colour that goes from one radius to another as it fades.
pub(super) fn pulse(effect: Effect, position: Vec3, life: f32, radii: [f32; 2], colour: Vec4) -> Particle {
    Particle::new(effect, position, life, radii, [colour, colour * 0.55])
}

pub(super) fn flash(position: Vec3, life: f32, radii: [f32; 2], colour: Vec4) -> Particle {
    pulse(Effect::Flash, position, life, radii, colour)
}

/// A ring that spreads over the ground.
pub(super) fn shockwave(ground: Vec3, life: f32, radii: [f32; 2], colour: Vec4) -> Particle {
    pulse(Effect::Shockwave, ground, life, radii, colour).on_ground()
}

/// The soot that a blast leaves on the ground for a good while.
pub(super) fn scorch(ground: Vec3, radius: f32) -> Particle {
    Particle::new(Effect::Scorch, ground, 14.0, [radius; 2], [SOOT, SOOT * 0.5]).on_ground()
}

/// A bar of light between two points, which thins as it fades.
pub(super) fn beam(from: Vec3, to: Vec3, life: f32, width: f32, colour: Vec4) -> Particle {
    pulse(Effect::Beam, from.midpoint(to), life, [width, width * 0.5], colour)
        .oriented(Orientation::Stretched((to - from) / 2.0))
}
