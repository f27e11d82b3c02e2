// The cheap way to light: models by their vertices, spells by the light map, and no shadows but those that are baked.
// `pixel_light.wgsl` has the same functions.

const PER_PIXEL = false;

fn sun_visibility(world: vec3f, normal: vec3f) -> f32 {
    return 1.0;
}

fn point_lights(world: vec3f, normal: vec3f) -> vec3f {
    return vec3f();
}

fn softness(fragment: vec4f, over: f32) -> f32 {
    return 1.0;
}

fn surface_alpha(kind: f32) -> f32 {
    return 1.0;
}
