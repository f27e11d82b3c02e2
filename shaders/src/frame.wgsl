// What every shader sees: the frame's uniforms, the light map, and the texture that it draws with.

// The width of the ground that the light map covers: the fog's 64 cells of 64 units.
const LIGHT_MAP_SPAN = 4096.0;

// The kinds of surface that the post-process tells apart.
const PLAIN_SURFACE = 1.0;
const HAZARD_SURFACE = 0.75;
const OUTLINED_SURFACE = 0.0;

struct Frame {
    clip_from_world: mat4x4f,
    eye: vec3f,
    // The clock wraps every 1,000 s, so whatever moves with it must repeat in that time.
    seconds: f32,
    camera_right: vec3f,
    camera_up: vec3f,
    to_sun: vec3f,
    sun: vec3f,
    sky: vec3f,
    bounce: vec3f,
    // The rest is the grade.
    shimmer: f32,
    shadows: vec3f,
    contrast: f32,
    highlights: vec3f,
    saturation: f32,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var light_map: texture_2d<f32>;
@group(0) @binding(2) var light_sampler: sampler;
@group(1) @binding(0) var base_texture: texture_2d<f32>;
@group(1) @binding(1) var base_sampler: sampler;

fn world_to_clip(world: vec3f) -> vec4f {
    return frame.clip_from_world * vec4f(world, 1.0);
}

// What the light map holds for a point on the ground.
struct LocalLight {
    // What the scene's lights add.
    colour: vec3f,
    // What the fog leaves, from 0 to 1.
    clearness: f32,
}

fn light_map_uv(ground: vec2f) -> vec2f {
    return ground / LIGHT_MAP_SPAN + 0.5;
}

fn sample_light_map_at(uv: vec2f) -> LocalLight {
    let texel = textureSampleLevel(light_map, light_sampler, uv, 0.0);
    return LocalLight(texel.rgb, texel.a);
}

fn sample_light_map(ground: vec2f) -> LocalLight {
    return sample_light_map_at(light_map_uv(ground));
}

// `sunshine` is what shadows leave of the sun.
fn daylight(normal: vec3f, sunshine: f32) -> vec3f {
    let ambient = mix(frame.bounce, frame.sky, normal.z * 0.5 + 0.5);
    return ambient + frame.sun * (saturate(dot(normal, frame.to_sun)) * sunshine);
}

// A corner of the unit square. The strip's diagonal runs from (1, 0) to (0, 1), as in a terrain cell.
fn quad_corner(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u));
}

// `point` runs from -1 to 1 with y up; `region` is the left, top, right and bottom of a part of the texture.
fn region_uv(region: vec4f, point: vec2f) -> vec2f {
    return mix(region.xy, region.zw, point * vec2f(0.5, -0.5) + 0.5);
}
