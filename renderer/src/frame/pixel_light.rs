//! What lighting by the pixel needs beyond the frame's uniforms: the sun's view, and the lights that matter most.

use bytemuck::{Pod, Zeroable};
use glam::camera::rh::{proj, view};
use glam::{Mat4, Vec2, Vec3, Vec4};

use crate::resources::Terrain;
use crate::scene::{Camera, Light, Scene};

/// The shaders have the same number.
const MAX_POINT_LIGHTS: usize = 32;
/// How high over the ground a light hangs.
const LIGHT_HEIGHT: f32 = 90.0;
pub(crate) const SHADOW_MAP_SIDE: u32 = 2048;

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
struct PointLight {
    position: Vec3,
    radius: f32,
    colour: Vec4,
}

/// The shaders' `PixelLight`.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(super) struct PixelLight {
    shadow_from_world: Mat4,
    shadow_texel: Vec2,
    depth_to_distance: Vec2,
    lights: [PointLight; MAX_POINT_LIGHTS],
}

impl PixelLight {
    /// Takes the strongest of `lights`, and leaves the rest in it for the light map.
    pub(super) fn new(scene: &Scene, sun: &SunView, terrain: Option<&Terrain>, lights: &mut Vec<Light>) -> Self {
        let uv_from_clip =
            Mat4::from_translation(Vec3::new(0.5, 0.5, 0.0)) * Mat4::from_scale(Vec3::new(0.5, -0.5, 1.0));
        let mut values = Self {
            shadow_from_world: uv_from_clip * sun.clip_from_world,
            shadow_texel: Vec2::new(2.0 * sun.radius, 1.0) / SHADOW_MAP_SIDE as f32,
            depth_to_distance: scene.camera.depth_to_distance(),
            ..Self::default()
        };
        let strength = |light: &Light| light.radius * light.colour.max_element();
        lights.sort_unstable_by(|a, b| strength(a).total_cmp(&strength(b)));
        let strongest = lights.drain(lights.len().saturating_sub(MAX_POINT_LIGHTS)..);
        for (slot, light) in values.lights.iter_mut().zip(strongest) {
            let over_ground = || terrain.map_or(0.0, |terrain| terrain.surface(light.centre)) + LIGHT_HEIGHT;
            *slot = PointLight {
                position: light.centre.extend(light.height.unwrap_or_else(over_ground)),
                radius: light.radius,
                colour: light.colour.extend(light.is_ambient.into()),
            };
        }
        values
    }
}

/// The scene as the sun sees it: a square about all that the camera shows.
pub(super) struct SunView {
    pub clip_from_world: Mat4,
    radius: f32,
}

impl SunView {
    pub(super) fn new(camera: &Camera, to_sun: Vec3) -> Self {
        // A camera that looks down at a slant sees further at the top of its picture.
        const SLANT_MARGIN: f32 = 1.25;
        // The square grows by steps and moves by whole texels, or the edges of shadows would crawl.
        const GROWTH_STEP: f32 = 1.2;
        const DEPTH_PER_RADIUS: f32 = 3.0;

        let wanted = SLANT_MARGIN * camera.half_extent().length() * camera.eye.distance(camera.target);
        let radius = GROWTH_STEP.powf(wanted.log(GROWTH_STEP).ceil());
        let to_sun = to_sun.normalize_or(Vec3::Z);
        let sun_from_world = view::look_at_mat4(Vec3::ZERO, -to_sun, to_sun.any_orthonormal_vector());
        let texel = 2.0 * radius / SHADOW_MAP_SIDE as f32;
        let centre = (sun_from_world.transform_point3(camera.target) / texel).round() * texel;
        let depth = DEPTH_PER_RADIUS * radius;
        let projection = proj::directx::orthographic(-radius, radius, -radius, radius, -depth, depth);
        Self { clip_from_world: projection * Mat4::from_translation(-centre) * sun_from_world, radius }
    }
}
