//! Foes' marks and bolts, and the graves of the fallen.

use std::f32::consts::TAU;

use cinderlock_assets::Effect;
use cinderlock_game::Grave;
use cinderlock_renderer::{Light, Scene};
use glam::{Vec2, Vec3, vec3, vec4};

use super::events::RING;
use super::fire::{CHEST, bright, pulse, vivid};
use super::particles::{Particles, mark, spinning, sprite};
use crate::client::View;
use crate::content::foe_looks::foe_colour;

const DANGER: Vec3 = vec3(1.0, 0.1, 0.05);
const GRAVE_LIGHTS: u8 = 16;

pub(crate) fn show(view: &View, seconds: f32, particles: &mut Particles, scene: &mut Scene) {
    let snapshot = &view.snapshot;
    for hazard in &snapshot.hazards {
        let (place, [began, lands]) = (hazard.leg.at(snapshot.tick, view.fraction), hazard.ticks());
        if hazard.is_bolt {
            let (at, hue) =
                (place.extend(CHEST.z), hazard.by.map_or(foe_colour(hazard.breed), |seat| view.colour(seat)));
            let drops = particles.count(40.0 * seconds);
            particles.spray(drops, 40.0, pulse(Effect::Blob, at, 0.3, [12.0, 4.0], (hue * 0.7).extend(0.8)));
            mark(scene, Effect::Blob, place, hazard.radius, 0.0, vec4(0.0, 0.0, 0.0, 0.4));
            sprite(scene, Effect::Glow, at, 3.5 * hazard.radius, vivid(hue));
            sprite(scene, Effect::Blob, at, hazard.radius, bright(hue).with_w(1.0)).streak =
                hazard.leg.pace(snapshot.tick).extend(0.0) * 2.0;
            scene.lights.push(Light::new(place, 180.0, hue * 0.4));
            continue;
        }
        // It fills from the middle, and lands as it reaches its edge.
        let due = ((snapshot.tick.saturating_sub(began) as f32 + view.fraction)
            / lands.saturating_sub(began).max(1) as f32)
            .min(1.0);
        let (reach, shown) = (hazard.radius / RING, (8.0 * due).min(1.0));
        mark(scene, Effect::Disc, place, reach, 0.0, (DANGER * 0.9).extend(0.9) * shown);
        mark(
            scene,
            Effect::Disc,
            place,
            reach * due,
            0.0,
            DANGER.lerp(foe_colour(hazard.breed), 0.6).extend(0.6) * shown,
        );
    }
    for (seat, grave) in snapshot.siege.iter().flat_map(|siege| siege.graves.iter().enumerate()) {
        let Some(Grave { at, progress, .. }) = *grave else { continue };
        let team = view.colour(seat);
        mark(scene, Effect::Runes, at, Grave::RADIUS / RING, spinning(scene, 0.6), team.extend(0.9));
        sprite(scene, Effect::Beam, at.extend(120.0), 45.0 + 50.0 * progress, vivid(team) * 0.7).streak =
            Vec3::Z * 110.0;
        for lit in 0..(progress * f32::from(GRAVE_LIGHTS)).min(GRAVE_LIGHTS.into()) as u8 {
            let place = at + Vec2::from_angle(TAU * (0.25 - f32::from(lit) / f32::from(GRAVE_LIGHTS))) * Grave::RADIUS;
            sprite(scene, Effect::Flash, place.extend(15.0), 34.0, bright(team) * 1.4);
        }
    }
}
