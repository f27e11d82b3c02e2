// The fine way to light: each pixel by the sun, its shadow map and the nearest lights.

const PER_PIXEL = true;

// The renderer has the same number.
const MAX_POINT_LIGHTS = 32;

struct PointLight {
    position: vec3f,
    radius: f32,
    colour: vec3f,
    is_ambient: f32,
}

struct PixelLight {
    shadow_from_world: mat4x4f,
    // The width of a texel of the shadow map: in the world, and in the map.
    shadow_texel: vec2f,
    // The distance along the view is x / (y - depth).
    depth_to_distance: vec2f,
    // The first with no radius ends the list. Given a count, lavapipe would compile the shader anew as that changed.
    lights: array<PointLight, MAX_POINT_LIGHTS>,
}

@group(0) @binding(3) var<uniform> pixel_light: PixelLight;
@group(0) @binding(4) var shadow_map: texture_depth_2d;
@group(0) @binding(5) var shadow_sampler: sampler_comparison;
// The depth of all that is solid, at half the scene's size.
@group(0) @binding(6) var scene_depth: texture_2d<f32>;

// How much of the sun the models leave, from 0 to 1.
fn sun_visibility(world: vec3f, normal: vec3f) -> f32 {
    // A surface is tested from this many texels above itself, or it would be striped with its own shadow.
    const LIFT = 3.5;
    const PENUMBRA_TEXELS = 1.6;

    let place = (pixel_light.shadow_from_world * vec4f(world + normal * LIFT * pixel_light.shadow_texel.x, 1.0)).xyz;
    if any(abs(place - 0.5) > vec3f(0.5)) {
        return 1.0;
    }
    var lit = 0.0;
    for (var y = -1.0; y <= 1.0; y += 1.0) {
        for (var x = -1.0; x <= 1.0; x += 1.0) {
            let uv = place.xy + vec2f(x, y) * PENUMBRA_TEXELS * pixel_light.shadow_texel.y;
            lit += textureSampleCompareLevel(shadow_map, shadow_sampler, uv, place.z);
        }
    }
    return lit / 9.0;
}

// A light fades over the ground as it does in the light map, so that both ways of lighting agree.
fn point_lights(world: vec3f, normal: vec3f) -> vec3f {
    // Light wraps round a shape, since a spell is a large source.
    const WRAP = 0.55;
    const STRENGTH = 0.8;

    var sum = vec3f();
    for (var index = 0u; index < MAX_POINT_LIGHTS; index++) {
        let light = pixel_light.lights[index];
        if light.radius == 0.0 {
            break;
        }
        let to_light = light.position - world;
        let falloff = 1.0 - dot(to_light.xy, to_light.xy) / (light.radius * light.radius);
        if falloff > 0.0 {
            let facing = dot(normal, to_light) / (length(to_light) + 1.0);
            sum += light.colour * (falloff * falloff * mix(max(facing + WRAP, 0.0), 1.0, light.is_ambient));
        }
    }
    return sum * STRENGTH;
}

// Fades a particle out as it comes within `over` of what is solid, so that it shows no edge where they cross.
fn softness(fragment: vec4f, over: f32) -> f32 {
    let texel = min(vec2u(fragment.xy) / 2u, textureDimensions(scene_depth) - 1u);
    let depths = vec2f(textureLoad(scene_depth, texel, 0).r, fragment.z);
    let distances = pixel_light.depth_to_distance.x / (pixel_light.depth_to_distance.y - depths);
    return select(1.0, saturate((distances.x - distances.y) / over), over > 0.0);
}

// The scene's alpha tells the post-process what kind of surface a pixel shows.
fn surface_alpha(kind: f32) -> f32 {
    return kind;
}
