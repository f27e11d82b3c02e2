//! Marks on the ground that show a player where to go: a click's arrows, a lesson's beacon and an ally's grave.

use std::f32::consts::{PI, TAU};

use cinderlock_assets::Effect;
use cinderlock_game::Grave;
use cinderlock_renderer::Scene;
use glam::{Vec2, Vec3, vec4};

use super::draw::{RING_SHARE, spin, splat, sprite};
use super::particles::{Orientation, Particle, Particles};
use crate::client::View;

/// This many lights come on round a grave, one by one, as its warlock is revived.
const GRAVE_LIGHTS: f32 = 16.0;

/// Four arrows that close on `destination`.
pub(crate) fn move_order(particles: &mut Particles, destination: Vec2) {
    let green = vec4(0.25, 1.0, 0.2, 0.9);
    for quarter_turns in [0.5, 1.5, 2.5, 3.5] {
        let angle = quarter_turns * PI / 2.0;
        let inward = Vec2::from_angle(angle).extend(0.0);
        let arrow =
            Particle::new(Effect::Chevron, destination.extend(0.0) - inward * 58.0, 0.45, [24.0, 12.0], [green; 2]);
        particles.add(Particle {
            orientation: Orientation::Ground,
            velocity: inward * 220.0,
            drag: 4.0,
            rotation: angle,
            ..arrow
        });
    }
}

pub(crate) fn draw_beacon(position: Vec2, scene: &mut Scene) {
    let green = vec4(0.35, 1.0, 0.45, 0.3);
    let glow = green.with_w(0.0) * 0.6;
    let rotation = spin(scene, 1.0);
    splat(scene, Effect::Glow, position, 230.0, 0.0, glow);
    splat(scene, Effect::Runes, position, 130.0 + 8.0 * (4.0 * rotation).sin(), rotation, green);
    sprite(scene, Effect::Beam, position.extend(130.0), 70.0, glow).streak = Vec3::Z * 130.0;
}

pub(crate) fn draw_graves(view: &View, scene: &mut Scene) {
    let Some(siege) = &view.snapshot.siege else { return };
    for (seat, grave) in siege.graves.iter().enumerate() {
        let Some(Grave { at, progress, .. }) = *grave else { continue };
        let colour = view.colour(seat);
        splat(scene, Effect::Runes, at, Grave::RADIUS / RING_SHARE, spin(scene, 0.6), colour.extend(0.9));
        let width = 45.0 + 50.0 * progress;
        sprite(scene, Effect::Beam, at.extend(120.0), width, colour.extend(0.6) * 0.7).streak = Vec3::Z * 110.0;
        for light in 0..(progress * GRAVE_LIGHTS).min(GRAVE_LIGHTS) as u8 {
            // They go clockwise from the north.
            let position = at + Vec2::from_angle(TAU * (0.25 - f32::from(light) / GRAVE_LIGHTS)) * Grave::RADIUS;
            sprite(scene, Effect::Flash, position.extend(15.0), 34.0, colour.lerp(Vec3::ONE, 0.65).extend(0.5) * 1.4);
        }
    }
}
