// One layer of a geoset or a ribbon, or an emitter's particles.

// The renderer has the same two numbers.
const MATRICES_PER_ROW = 256;
const TEXELS_PER_MATRIX = 3;
// A cut-out or a modulating layer does nothing where its alpha is below these.
const CUTOUT_ALPHA = 0.75;
const MODULATE_CUTOUT_ALPHA = 0.02;
// Both kinds of modulate double the product, so this leaves the target as it is.
const MODULATE_NEUTRAL = vec3f(0.5);
// Models hide parts by scaling them to nothing, so a normal may have no length.
const MIN_NORMAL_LENGTH = 1e-6;
const SOFTNESS_PER_HEIGHT = 0.25;

// The frame's skinning matrices, with a texel for each row of each.
@group(2) @binding(0) var palettes: texture_2d<f32>;

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) palette_entries: vec4u,
    @location(4) weights: vec4f,
}

struct Instance {
    // The rows of the transform from the model to the world.
    @location(5) row_x: vec4f,
    @location(6) row_y: vec4f,
    @location(7) row_z: vec4f,
    @location(8) colour: vec4f,
    // rgb: the team's colour, for a layer that was merged under this one or for an HD mask. a: the emissive gain.
    @location(9) team_and_gain: vec4f,
    // rgb: a colour to add. w: the index of the palette's first matrix.
    @location(10) flash_and_palette_start: vec4f,
    // The transform of the texture coordinates: its two columns, and its translation.
    @location(11) uv_axes: vec4f,
    @location(12) uv_offset: vec2f,
    // These are 0 or 1: whether light affects this layer, the team's colour, or an HD material, and whether fog does.
    @location(13) lit_and_fogged: vec4f,
    // x: whether its texture is mapped as on a sphere. y: how far it stands out, by a rim of light and an outline.
    @location(14) sphere_mapped_and_emphasis: vec2f,
}

// A particle or a length of ribbon.
struct Quad {
    @location(0) top_left: vec3f,
    @location(1) top_right: vec3f,
    @location(2) bottom_left: vec3f,
    @location(3) bottom_right: vec3f,
    @location(4) region: vec4f,
    @location(5) colour: vec4f,
    @location(6) fogged: f32,
}

struct Fragment {
    // Layers of one geoset meet at exactly equal depths, though different pipelines draw them.
    @builtin(position) @invariant clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) colour: vec4f,
    @location(2) team_colour: vec3f,
    @location(3) flash: vec3f,
    @location(4) emissive_gain: f32,
    // The rest is read only when each pixel is lit, as an HD material's always is.
    @location(5) world_and_softness: vec4f,
    @location(6) normal_and_emphasis: vec4f,
    @location(7) lit: vec3f,
}

fn palette_matrix(instance: Instance, entry: u32) -> mat3x4f {
    let index = i32(instance.flash_and_palette_start.w) + i32(entry);
    let texel = vec2i(index % MATRICES_PER_ROW * TEXELS_PER_MATRIX, index / MATRICES_PER_ROW);
    return mat3x4f(
        textureLoad(palettes, texel, 0),
        textureLoad(palettes, texel + vec2i(1, 0), 0),
        textureLoad(palettes, texel + vec2i(2, 0), 0),
    );
}

// Light on the edges that face away from the eye, and most on the upper ones. It lifts a shape off any floor.
fn rim_light(world: vec3f, normal: vec3f, emphasis: f32) -> vec3f {
    const COLOUR = vec3f(0.5, 0.47, 0.42);

    let edge = 1.0 - abs(dot(normal, normalize(frame.eye - world)));
    return COLOUR * (emphasis * edge * edge * edge * saturate(dot(normal, frame.camera_up) * 0.6 + 0.6));
}

// Light from the camera, so that whoever is emphasised has no dark side.
fn fill_light(world: vec3f, normal: vec3f, emphasis: f32) -> f32 {
    const STRENGTH = 0.34;

    return STRENGTH * emphasis * saturate(dot(normal, normalize(frame.eye - world)));
}

fn geoset_vertex(vertex: Vertex, instance: Instance, pose: mat3x4f) -> Fragment {
    let world_from_model = mat3x4f(instance.row_x, instance.row_y, instance.row_z);
    let world = vec4f(vec4f(vertex.position, 1.0) * pose, 1.0) * world_from_model;
    let scaled_normal = vec4f(vec4f(vertex.normal, 0.0) * pose, 0.0) * world_from_model;
    let normal = scaled_normal / max(length(scaled_normal), MIN_NORMAL_LENGTH);

    var local = sample_light_map(world.xy);
    local.clearness = mix(1.0, local.clearness, instance.lit_and_fogged.w);
    let emphasis = instance.sphere_mapped_and_emphasis.y;
    var light = vec3f(1.0);
    var flash = instance.flash_and_palette_start.rgb;
    if !PER_PIXEL {
        light = daylight(normal, 1.0) + local.colour + fill_light(world, normal, emphasis);
        flash += rim_light(world, normal, emphasis * local.clearness);
    }
    let layer_light = mix(vec3f(1.0), light, instance.lit_and_fogged.x);
    let team_light = mix(vec3f(1.0), light, instance.lit_and_fogged.y);

    let sphere_uv = vec2f(dot(normal, frame.camera_right), -dot(normal, frame.camera_up)) * 0.5 + 0.5;
    let uv = mix(vertex.uv, sphere_uv, instance.sphere_mapped_and_emphasis.x);
    return Fragment(
        world_to_clip(world),
        instance.uv_axes.xy * uv.x + instance.uv_axes.zw * uv.y + instance.uv_offset,
        vec4f(instance.colour.rgb * layer_light * local.clearness, instance.colour.a),
        instance.team_and_gain.rgb * team_light * local.clearness,
        flash,
        instance.team_and_gain.a,
        vec4f(world, 0.0),
        vec4f(normal, emphasis * local.clearness),
        instance.lit_and_fogged.xyz,
    );
}

// Groups were averaged on the CPU, so a classic vertex has a single matrix.
@vertex
fn skin(vertex: Vertex, instance: Instance) -> Fragment {
    return geoset_vertex(vertex, instance, palette_matrix(instance, vertex.palette_entries.x));
}

@vertex
fn skin_weighted(vertex: Vertex, instance: Instance) -> Fragment {
    let pose = palette_matrix(instance, vertex.palette_entries.x) * vertex.weights.x
        + palette_matrix(instance, vertex.palette_entries.y) * vertex.weights.y
        + palette_matrix(instance, vertex.palette_entries.z) * vertex.weights.z
        + palette_matrix(instance, vertex.palette_entries.w) * vertex.weights.w;
    return geoset_vertex(vertex, instance, pose);
}

@vertex
fn quad(in: Quad, @builtin(vertex_index) vertex: u32) -> Fragment {
    let corner = quad_corner(vertex);
    let top = mix(in.top_left, in.top_right, corner.x);
    let bottom = mix(in.bottom_left, in.bottom_right, corner.x);
    let uv = mix(in.region.xy, in.region.zw, corner);
    // A quad that lies flat is meant to lie on the ground, so softness goes by its height.
    let height = max(abs(in.top_left.z - in.bottom_right.z), abs(in.top_right.z - in.bottom_left.z));
    var out: Fragment;
    let world = mix(top, bottom, corner.y);
    out.clip = world_to_clip(world);
    out.uv = uv;
    out.colour = in.colour * vec4f(vec3f(mix(1.0, sample_light_map(world.xy).clearness, in.fogged)), 1.0);
    out.world_and_softness.w = height * SOFTNESS_PER_HEIGHT;
    return out;
}

// It levels off, so that a model in the middle of many spells keeps its colours.
fn local_light(world: vec3f, normal: vec3f) -> vec3f {
    let sum = point_lights(world, normal) + sample_light_map(world.xy).colour;
    return sum / (1.0 + 0.8 * max(sum.r, max(sum.g, sum.b)));
}

// Does for a pixel whatever lighting the vertices have left to it.
fn light_pixel(in: Fragment) -> Fragment {
    var out = in;
    if !PER_PIXEL {
        return out;
    }
    let world = in.world_and_softness.xyz;
    let normal = in.normal_and_emphasis.xyz / max(length(in.normal_and_emphasis.xyz), MIN_NORMAL_LENGTH);
    var light = vec3f(1.0);
    if any(in.lit.xy > vec2f(0.5)) {
        light = daylight(normal, sun_visibility(world, normal)) + fill_light(world, normal, in.normal_and_emphasis.w);
        light += local_light(world, normal);
    }
    out.colour *= vec4f(mix(vec3f(1.0), light, in.lit.x), softness(in.clip, in.world_and_softness.w));
    out.team_colour *= mix(vec3f(1.0), light, in.lit.y);
    out.flash += rim_light(world, normal, in.normal_and_emphasis.w);
    return out;
}

fn solid(in: Fragment, colour: vec3f) -> vec4f {
    return vec4f(colour, surface_alpha(mix(PLAIN_SURFACE, OUTLINED_SURFACE, in.normal_and_emphasis.w)));
}

fn layer_colour(in: Fragment) -> vec4f {
    return textureSample(base_texture, base_sampler, in.uv) * in.colour;
}

@fragment
fn opaque(unlit: Fragment) -> @location(0) vec4f {
    let in = light_pixel(unlit);
    return solid(in, layer_colour(in).rgb + in.flash);
}

// This is apart from `opaque`, because a shader that can discard loses early depth tests on tiling GPUs.
@fragment
fn cutout(unlit: Fragment) -> @location(0) vec4f {
    let in = light_pixel(unlit);
    let colour = layer_colour(in);
    if colour.a < CUTOUT_ALPHA {
        discard;
    }
    return solid(in, colour.rgb + in.flash);
}

@fragment
fn blend_over_team(unlit: Fragment) -> @location(0) vec4f {
    let in = light_pixel(unlit);
    let colour = layer_colour(in);
    return solid(in, mix(in.team_colour, colour.rgb, colour.a) + in.flash);
}

@fragment
fn cutout_over_team(unlit: Fragment) -> @location(0) vec4f {
    let in = light_pixel(unlit);
    let colour = layer_colour(in);
    return solid(in, mix(in.team_colour, colour.rgb, step(CUTOUT_ALPHA, colour.a)) + in.flash);
}

@fragment
fn blend(unlit: Fragment) -> @location(0) vec4f {
    let in = light_pixel(unlit);
    let colour = layer_colour(in);
    return vec4f((colour.rgb + in.flash) * colour.a, colour.a);
}

@fragment
fn add(unlit: Fragment) -> @location(0) vec4f {
    let in = light_pixel(unlit);
    let colour = layer_colour(in);
    return vec4f(colour.rgb * colour.a, 0.0);
}

@fragment
fn add_softly(unlit: Fragment) -> @location(0) vec4f {
    // A stack levels off a little above its own colour, so that it still has a hot core.
    const COVER = 0.8;

    let colour = layer_colour(light_pixel(unlit));
    let added = colour.rgb * colour.a;
    return vec4f(added, COVER * max(added.r, max(added.g, added.b)));
}

@fragment
fn modulate(unlit: Fragment) -> @location(0) vec4f {
    let in = light_pixel(unlit);
    let colour = layer_colour(in);
    return vec4f(mix(MODULATE_NEUTRAL, colour.rgb * 0.5, step(MODULATE_CUTOUT_ALPHA, colour.a)), 1.0);
}

@fragment
fn modulate_2x(unlit: Fragment) -> @location(0) vec4f {
    let in = light_pixel(unlit);
    let colour = layer_colour(in);
    return vec4f(mix(MODULATE_NEUTRAL, colour.rgb, step(MODULATE_CUTOUT_ALPHA, colour.a)), 1.0);
}

// A depth pass needs no fragment stage for any other layer.
@fragment
fn cutout_depth(in: Fragment) {
    if layer_colour(in).a < CUTOUT_ALPHA {
        discard;
    }
}
