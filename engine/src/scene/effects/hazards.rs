//! What foes aim at the players: bolts, and the marks where a blow is about to land.

use cinderlock_assets::Effect;
use cinderlock_game::Hazard;
use cinderlock_renderer::{Light, Scene};
use glam::{Vec2, Vec3, vec3};

use super::draw::{RING_SHARE, shadow, splat, sprite};
use super::particles::Particles;
use super::presets::{CHEST, bright, pulse, vivid};
use crate::client::View;
use crate::content::foe_looks::foe_colour;
use crate::scene::interpolation;

const DANGER_COLOUR: Vec3 = vec3(1.0, 0.1, 0.05);
/// A mark fades in this many times as fast as it fills.
const FADE_IN_RATE: f32 = 8.0;

pub(crate) fn draw(view: &View, seconds: f32, particles: &mut Particles, scene: &mut Scene) {
    for hazard in &view.snapshot.hazards {
        let ground = hazard.leg.at(view.snapshot.tick, view.fraction);
        if hazard.is_bolt {
            draw_bolt(view, hazard, ground, seconds, particles, scene);
        } else {
            draw_warning(view, hazard, ground, scene);
        }
    }
}

fn draw_bolt(view: &View, bolt: &Hazard, ground: Vec2, seconds: f32, particles: &mut Particles, scene: &mut Scene) {
    let position = ground.extend(CHEST.z);
    // A bolt that has been reflected takes the colour of whoever did that.
    let colour = bolt.by.map_or(foe_colour(bolt.breed), |seat| view.colour(seat));
    particles.stream(40.0 * seconds, 40.0, pulse(Effect::Blob, position, 0.3, [12.0, 4.0], (colour * 0.7).extend(0.8)));
    shadow(scene, ground, bolt.radius, 0.4);
    sprite(scene, Effect::Glow, position, 3.5 * bolt.radius, vivid(colour));
    let core = sprite(scene, Effect::Blob, position, bolt.radius, bright(colour).with_w(1.0));
    core.streak = bolt.leg.pace(view.snapshot.tick).extend(0.0) * 2.0;
    scene.lights.push(Light::new(ground, 180.0, colour * 0.4));
}

/// A disc that fills from the middle. The blow lands as it reaches its edge.
fn draw_warning(view: &View, hazard: &Hazard, ground: Vec2, scene: &mut Scene) {
    let progress = interpolation::progress(view, hazard.ticks());
    let radius = hazard.radius / RING_SHARE;
    let opacity = (FADE_IN_RATE * progress).min(1.0);
    let fill = DANGER_COLOUR.lerp(foe_colour(hazard.breed), 0.6);
    splat(scene, Effect::Disc, ground, radius, 0.0, (DANGER_COLOUR * 0.9).extend(0.9) * opacity);
    splat(scene, Effect::Disc, ground, radius * progress, 0.0, fill.extend(0.6) * opacity);
}
