// One layer of a geoset or a ribbon, or an emitter's particles.

// The renderer has the same two numbers.
const MATRICES_PER_ROW = 256;
const TEXELS_PER_MATRIX = 3;
// A cut-out or a modulating layer does nothing where its alpha is below these.
const CUTOUT_ALPHA = 0.75;
const MODULATE_CUTOUT_ALPHA = 0.02;
// Both kinds of modulate double the product, so this leaves the target as it is.
const MODULATE_NEUTRAL = vec3f(0.5);
// Occlusion belongs to ambient light alone, which is about half of all the light.
const AMBIENT_SHARE = 0.5;
// Models hide parts by scaling them to nothing, so a normal may have no length.
const MIN_NORMAL_LENGTH = 1e-6;

// The frame's skinning matrices, with a texel for each row of each.
@group(2) @binding(0) var palettes: texture_2d<f32>;
// An HD material's occlusion, roughness and metalness, with the team's mask in alpha.
@group(3) @binding(0) var orm_map: texture_2d<f32>;
@group(3) @binding(1) var emissive_map: texture_2d<f32>;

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
    // These are 0 or 1. x: whether light affects this layer. y: whether it affects the team's colour.
    @location(13) lit: vec2f,
    @location(14) sphere_mapped: f32,
}

// A particle or a length of ribbon.
struct Quad {
    @location(0) top_left: vec3f,
    @location(1) top_right: vec3f,
    @location(2) bottom_left: vec3f,
    @location(3) bottom_right: vec3f,
    @location(4) region: vec4f,
    @location(5) colour: vec4f,
}

struct Fragment {
    // Layers of one geoset meet at exactly equal depths, though different pipelines draw them.
    @builtin(position) @invariant clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) colour: vec4f,
    @location(2) team_colour: vec3f,
    @location(3) flash: vec3f,
    @location(4) emissive_gain: f32,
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

fn geoset_vertex(vertex: Vertex, instance: Instance, pose: mat3x4f) -> Fragment {
    let world_from_model = mat3x4f(instance.row_x, instance.row_y, instance.row_z);
    let world = vec4f(vec4f(vertex.position, 1.0) * pose, 1.0) * world_from_model;
    let scaled_normal = vec4f(vec4f(vertex.normal, 0.0) * pose, 0.0) * world_from_model;
    let normal = scaled_normal / max(length(scaled_normal), MIN_NORMAL_LENGTH);

    let local = sample_light_map(world.xy);
    let light = daylight(normal) + local.colour;
    let layer_light = mix(vec3f(1.0), light, instance.lit.x);
    let team_light = mix(vec3f(1.0), light, instance.lit.y);

    let sphere_uv = vec2f(dot(normal, frame.camera_right), -dot(normal, frame.camera_up)) * 0.5 + 0.5;
    let uv = mix(vertex.uv, sphere_uv, instance.sphere_mapped);
    return Fragment(
        world_to_clip(world),
        instance.uv_axes.xy * uv.x + instance.uv_axes.zw * uv.y + instance.uv_offset,
        vec4f(instance.colour.rgb * layer_light * local.clearness, instance.colour.a),
        instance.team_and_gain.rgb * team_light * local.clearness,
        instance.flash_and_palette_start.rgb,
        instance.team_and_gain.a,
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
    return Fragment(world_to_clip(mix(top, bottom, corner.y)), uv, in.colour, vec3f(), vec3f(), 0.0);
}

fn layer_colour(in: Fragment) -> vec4f {
    return textureSample(base_texture, base_sampler, in.uv) * in.colour;
}

@fragment
fn opaque(in: Fragment) -> @location(0) vec4f {
    return vec4f(layer_colour(in).rgb + in.flash, 1.0);
}

// This is apart from `opaque`, because a shader that can discard loses early depth tests on tiling GPUs.
@fragment
fn cutout(in: Fragment) -> @location(0) vec4f {
    let colour = layer_colour(in);
    if colour.a < CUTOUT_ALPHA {
        discard;
    }
    return vec4f(colour.rgb + in.flash, 1.0);
}

@fragment
fn blend_over_team(in: Fragment) -> @location(0) vec4f {
    let colour = layer_colour(in);
    return vec4f(mix(in.team_colour, colour.rgb, colour.a) + in.flash, 1.0);
}

@fragment
fn cutout_over_team(in: Fragment) -> @location(0) vec4f {
    let colour = layer_colour(in);
    return vec4f(mix(in.team_colour, colour.rgb, step(CUTOUT_ALPHA, colour.a)) + in.flash, 1.0);
}

@fragment
fn blend(in: Fragment) -> @location(0) vec4f {
    let colour = layer_colour(in);
    return vec4f((colour.rgb + in.flash) * colour.a, colour.a);
}

@fragment
fn add(in: Fragment) -> @location(0) vec4f {
    let colour = layer_colour(in);
    return vec4f(colour.rgb * colour.a, 0.0);
}

@fragment
fn modulate(in: Fragment) -> @location(0) vec4f {
    let colour = layer_colour(in);
    return vec4f(mix(MODULATE_NEUTRAL, colour.rgb * 0.5, step(MODULATE_CUTOUT_ALPHA, colour.a)), 1.0);
}

@fragment
fn modulate_2x(in: Fragment) -> @location(0) vec4f {
    let colour = layer_colour(in);
    return vec4f(mix(MODULATE_NEUTRAL, colour.rgb, step(MODULATE_CUTOUT_ALPHA, colour.a)), 1.0);
}

fn hd_colour(in: Fragment) -> vec4f {
    let colour = layer_colour(in);
    let orm = textureSample(orm_map, base_sampler, in.uv);
    let emission = textureSample(emissive_map, base_sampler, in.uv).rgb * in.emissive_gain;
    let team_tint = mix(vec3f(1.0), in.team_colour, orm.a);
    let occlusion = 1.0 - AMBIENT_SHARE + AMBIENT_SHARE * orm.r;
    return vec4f(colour.rgb * team_tint * occlusion + emission + in.flash, colour.a);
}

@fragment
fn hd_opaque(in: Fragment) -> @location(0) vec4f {
    return vec4f(hd_colour(in).rgb, 1.0);
}

@fragment
fn hd_cutout(in: Fragment) -> @location(0) vec4f {
    let colour = hd_colour(in);
    if colour.a < CUTOUT_ALPHA {
        discard;
    }
    return vec4f(colour.rgb, 1.0);
}

@fragment
fn hd_blend(in: Fragment) -> @location(0) vec4f {
    let colour = hd_colour(in);
    return vec4f(colour.rgb * colour.a, colour.a);
}
