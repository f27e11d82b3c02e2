//! The staffs and the trails that feats unlock. They are small and short-lived, so that none is taken for a spell.

use std::f32::consts::TAU;

use cinderlock_assets::Effect;
use cinderlock_renderer::Scene;
use glam::{Affine3A, Vec2, Vec3, Vec4, vec3, vec4};

use super::draw::{spin, sprite};
use super::particles::{Orientation, Particle, Particles};
use crate::config::career::{Staff, Trail};

/// A staff's sign hangs this far toward the camera, to cover the model's own flame.
const COVER: f32 = 14.0;
const MOTES: u8 = 3;
const MOTE_ORBIT: f32 = 21.0;
/// A warlock that stands on show has this many scraps of its trail about it.
const WREATH_SCRAPS: u8 = 12;

/// Draws the head of `staff` at `tip`, for a warlock that is drawn at `size`.
pub(in crate::scene) fn draw_staff(staff: Staff, tip: Vec3, size: f32, scene: &mut Scene) {
    let (sign, mote, colour, turning) = match staff {
        Staff::Ember => return,
        Staff::Frost => (Effect::Snowflake, Effect::Star, vec3(0.5, 0.85, 1.0), 0.9),
        Staff::Storm => (Effect::Flash, Effect::Bolt, vec3(0.45, 0.55, 1.0), 9.0),
        Staff::Grave => (Effect::Skull, Effect::Flame, vec3(0.45, 1.0, 0.4), 0.0),
        Staff::Void => (Effect::Swirl, Effect::Glow, vec3(0.75, 0.35, 1.0), -4.0),
        Staff::Sun => (Effect::Runes, Effect::Flash, vec3(1.0, 0.82, 0.3), 1.2),
    };
    let at = tip + (scene.camera.eye - tip).normalize_or_zero() * COVER * size;
    let (turn, orbit) = (spin(scene, turning), spin(scene, 2.4));
    sprite(scene, Effect::Orb, at, 12.0 * size, (colour * 0.4).extend(1.0));
    sprite(scene, Effect::Glow, at, 38.0 * size, (colour * 0.6).extend(0.0));
    sprite(scene, sign, at, 19.0 * size, colour.lerp(Vec3::ONE, 0.45).extend(0.9)).rotation = turn;
    for nth in 0..MOTES {
        let angle = orbit + TAU * f32::from(nth) / f32::from(MOTES);
        let offset = Vec2::from_angle(angle).extend(0.35 * angle.sin()) * MOTE_ORBIT * size;
        sprite(scene, mote, tip + offset, 8.0 * size, colour.extend(0.4)).rotation = angle;
    }
}

struct Scrap {
    picture: Effect,
    colour: Vec4,
    radius: f32,
    /// How far a warlock walks from one to the next.
    spacing: f32,
    lift: f32,
}

fn scrap(trail: Trail) -> Option<Scrap> {
    let (picture, colour, radius, spacing, lift) = match trail {
        Trail::None => return None,
        Trail::Stars => (Effect::Star, vec4(1.0, 0.88, 0.45, 0.7), 17.0, 16.0, 10.0),
        Trail::Cinders => (Effect::Flame, vec4(1.0, 0.45, 0.1, 0.6), 11.0, 11.0, 70.0),
        Trail::Leaves => (Effect::Leaf, vec4(0.4, 0.8, 0.22, 1.0), 12.0, 16.0, -20.0),
        Trail::Snow => (Effect::Snowflake, vec4(0.8, 0.93, 1.0, 0.9), 12.0, 16.0, -15.0),
        Trail::Runes => (Effect::Runes, vec4(0.72, 0.45, 1.0, 0.7), 22.0, 44.0, 0.0),
    };
    Some(Scrap { picture, colour, radius, spacing, lift })
}

/// Leaves `trail` at the `feet` of a warlock that has just walked `distance`.
pub(in crate::scene) fn leave_trail(trail: Trail, feet: Vec3, distance: f32, particles: &mut Particles) {
    let Some(Scrap { picture, colour, radius, spacing, lift }) = scrap(trail) else { return };
    for _ in 0..particles.random_count(distance / spacing) {
        let place = feet + (particles.random_in_disc() * 20.0).extend(particles.random_between(14.0, 40.0));
        let mut particle = Particle::new(picture, place, 1.0, [radius, 0.6 * radius], [colour; 2]);
        (particle.lift, particle.spin) = (lift, particles.random_between(-3.0, 3.0));
        particle.rotation = particles.random_between(0.0, TAU);
        if trail == Trail::Runes {
            particle.orientation = Orientation::Ground;
        }
        particles.add(particle);
    }
}

/// Winds `trail` up round a warlock that is on show at `stand`. Each scrap's path is a function of time.
pub(in crate::scene) fn draw_wreath(trail: Trail, stand: Affine3A, scene: &mut Scene) {
    let Some(Scrap { picture, colour, radius, .. }) = scrap(trail) else { return };
    let size = stand.matrix3.z_axis.length();
    for nth in (0..WREATH_SCRAPS).map(f32::from) {
        let age = (spin(scene, 2.0) / TAU + nth / f32::from(WREATH_SCRAPS)).fract();
        let angle = 2.4 * nth + 4.0 * age;
        let place = stand.transform_point3((Vec2::from_angle(angle) * 50.0).extend(6.0 + 60.0 * age));
        let opacity = (8.0 * age * (1.0 - age)).min(1.0);
        sprite(scene, picture, place, radius.min(13.0) * 0.8 * size, colour * opacity).rotation = angle;
    }
}
