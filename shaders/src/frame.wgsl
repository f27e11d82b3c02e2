// What every program sees: the frame's constants, and the picture that it paints with.

struct Frame {
    clip_from_world: mat4x4f,
    eye: vec3f,
    // Wraps every 1,000 s, so whatever moves with it must repeat in that time.
    seconds: f32,
    // The camera's axes.
    right: vec3f,
    up: vec3f,
    to_sun: vec3f,
    sun: vec3f,
    sky: vec3f,
    bounce: vec3f,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var light_map: texture_2d<f32>;
@group(0) @binding(2) var light_sampler: sampler;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

fn project(world: vec3f) -> vec4f {
    return frame.clip_from_world * vec4f(world, 1.0);
}

// What lights add at a place on the ground, and in alpha what the fog leaves.
fn lamplight(place: vec2f) -> vec4f {
    const LIGHT_MAP_SPAN = 4096.0;
    return textureSampleLevel(light_map, light_sampler, place / LIGHT_MAP_SPAN + 0.5, 0.0);
}

fn daylight(normal: vec3f) -> vec3f {
    let ambient = mix(frame.bounce, frame.sky, normal.z * 0.5 + 0.5);
    return ambient + frame.sun * max(dot(normal, frame.to_sun), 0.0);
}

// From 0 to 1. The strip's diagonal runs from (1, 0) to (0, 1), as in a terrain cell.
fn quad_corner(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u));
}

// `place` runs from -1 to 1 with y up; `region` is the left, top, right and bottom of a part of the picture.
fn region_uv(region: vec4f, place: vec2f) -> vec2f {
    return mix(region.xy, region.zw, place * vec2f(0.5, -0.5) + 0.5);
}
