//! What stands in the lava round a stage. None of it blocks a warlock, so it all stands well out.

use cinderlock_assets::Effect;
use cinderlock_mdx::Moment;
use cinderlock_renderer::{Actor, Light, ModelId, Scene};
use glam::{Affine3A, Quat, Vec2, Vec3, Vec4, vec2, vec3, vec4};

use super::props::BiomeProps;
use crate::scene::effects::draw::splat;
use crate::scene::effects::emitters;
use crate::scene::effects::particles::Particles;

/// Props stand at this height, which is the lava's before it rises.
const BASE_HEIGHT: f32 = -38.0;
const BRAZIER_HEIGHT: f32 = 205.0;
const BRAZIER_LIGHT: Vec3 = vec3(0.5, 0.22, 0.05);
const BRAZIER_LIGHT_RADIUS: f32 = 480.0;
const FAR_PROPS_PER_SIDE: u8 = 9;
/// The lava glows with this colour round each prop's foot.
const GLOW_COLOUR: Vec4 = vec4(0.75, 0.24, 0.03, 0.2);
/// The layout is the same every time.
const SEED: u64 = 7;

#[derive(Default)]
pub(super) struct Scenery {
    props: Vec<Actor>,
    /// The coals of each brazier.
    fires: Vec<Vec3>,
}

impl Scenery {
    pub(super) fn is_empty(&self) -> bool {
        self.props.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.props.clear();
        self.fires.clear();
    }

    /// Stands a biome's props round a floor that reaches `floor_reach` from the centre.
    pub(super) fn arrange(&mut self, props: &BiomeProps, floor_reach: f32) {
        let mut random = fastrand::Rng::with_seed(SEED);
        for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            // A point that is `out` beyond the floor, and `along` this side from -1 at one corner to 1 at the other.
            let point = |along: f32, out: f32| side * (floor_reach + out) + side.perp() * along * (floor_reach + out);
            for position in [point(1.0, 200.0), point(0.0, 400.0)] {
                self.stand(props.brazier.unwrap_or(props.near), position, Vec3::ONE, 0.4);
                if props.brazier.is_some() {
                    self.fires.push(position.extend(BASE_HEIGHT + BRAZIER_HEIGHT));
                }
            }
            for along in [-0.48, 0.48] {
                let height = 0.6 + 0.6 * random.f32();
                self.stand(props.near, point(along, 400.0), vec3(1.0, 1.0, height), random.f32() * 6.0);
            }
            for index in 0..FAR_PROPS_PER_SIDE {
                let along = (f32::from(index) + random.f32()) / (f32::from(FAR_PROPS_PER_SIDE) / 2.0) - 1.0;
                let farness = random.f32();
                // The tall ones stand furthest out, where they hide nothing.
                let size = 0.7 + 1.5 * farness * (0.5 + random.f32() * 0.5);
                let position = point(along, 680.0 + 1100.0 * farness);
                self.stand(props.far, position, vec3(size, size, size * 0.85), random.f32() * 6.0);
            }
        }
    }

    fn stand(&mut self, model: ModelId, position: Vec2, scale: Vec3, rotation: f32) {
        let rotation = Quat::from_rotation_z(rotation);
        let transform = Affine3A::from_scale_rotation_translation(scale, rotation, position.extend(BASE_HEIGHT));
        self.props.push(Actor::new(model, transform, Moment::default()));
    }

    /// Adds the flames and the light of each brazier that the lava has not drowned.
    pub(super) fn burn_braziers(&self, lava_level: f32, seconds: f32, particles: &mut Particles, scene: &mut Scene) {
        for &coals in self.fires.iter().filter(|coals| coals.z > lava_level) {
            emitters::brazier(particles, coals, seconds);
            scene.lights.push(Light::new(coals.truncate(), BRAZIER_LIGHT_RADIUS, BRAZIER_LIGHT));
        }
    }

    pub(super) fn draw_props(&self, scene: &mut Scene) {
        scene.actors.extend_from_slice(&self.props);
    }

    /// Makes the lava glow round each prop's foot, and more dimly in a siege's fog.
    pub(super) fn draw_glows(&self, is_foggy: bool, scene: &mut Scene) {
        let colour = if is_foggy { GLOW_COLOUR * 0.4 } else { GLOW_COLOUR };
        for prop in &self.props {
            let foot = Vec3::from(prop.transform.translation).truncate();
            let scale = prop.transform.x_axis.length();
            splat(scene, Effect::Glow, foot + vec2(0.0, -10.0), 300.0 * scale, 0.0, colour);
        }
    }
}
