//! Turns the lights that models carry into the scene's kind.

use cinderlock_mdx::{LightSource, LightState};
use glam::Vec3;

use super::animate::AnimatedActor;
use crate::scene::Light;

const MAX_PER_ACTOR: usize = 4;
// Warcraft's lights fade so fast that intensities of 20 are usual, and they reach beyond their stated ends.
const BRIGHTEST: f32 = 1.1;
const REACH_MARGIN: f32 = 1.3;
const MAX_RADIUS: f32 = 600.0;

/// Keeps the hue, and squeezes any intensity into the range of the scene's lights.
fn tame(colour: Vec3) -> Vec3 {
    let colour = colour.max(Vec3::ZERO);
    colour * BRIGHTEST / (BRIGHTEST + colour.max_element())
}

pub(super) fn of_actor<'a>(animated: &AnimatedActor<'a>) -> impl Iterator<Item = Light> + use<'a> {
    let AnimatedActor { actor, model, pose, .. } = *animated;
    let lights = model.rig.lights(&actor.moment, pose).filter(|_| !actor.is_spent).take(MAX_PER_ACTOR);
    let both_parts = lights.flat_map(move |LightState { source, colour, ambient, .. }| {
        // A light from afar, or from nowhere, is kept to the model that carries it.
        let (position, reach, direct) = match source {
            LightSource::Point { position, reach } => (position, reach * REACH_MARGIN, colour),
            LightSource::Direction(direction) => (direction * model.reach / 2.0, 2.0 * model.reach, colour),
            _ => (Vec3::ZERO, model.reach, Vec3::ZERO),
        };
        let position = actor.transform.transform_point3(position);
        let radius = (reach * actor.transform.x_axis.length()).min(MAX_RADIUS);
        [(direct, false), (ambient, true)].map(|(colour, is_ambient)| Light {
            height: Some(position.z),
            is_ambient,
            ..Light::new(position.truncate(), radius, tame(colour))
        })
    });
    both_parts.filter(|light| {
        light.centre.is_finite() && light.colour.is_finite() && light.radius > 0.0 && light.colour != Vec3::ZERO
    })
}
