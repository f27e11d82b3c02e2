// One layer of one geoset. Groups were averaged on the CPU, so a vertex has a single matrix.

const MATRICES_PER_ROW = 256;
const CUTOUT = 0.75;
const MODULATE_CUTOUT = 0.02;

// Three texels a matrix: its rows.
@group(2) @binding(0) var palettes: texture_2d<f32>;

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) palette_entry: f32,
}

struct Instance {
    @location(4) row_x: vec4f,
    @location(5) row_y: vec4f,
    @location(6) row_z: vec4f,
    @location(7) colour: vec4f,
    // The colour of the team layer that was merged under this one.
    @location(8) under: vec3f,
    @location(9) flash: vec3f,
    // How far light affects this layer and the one under it.
    @location(10) shading: vec2f,
    @location(11) palette_start: f32,
}

struct Fragment {
    // Layers of one geoset meet at exactly equal depths, though different pipelines draw them.
    @builtin(position) @invariant clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) colour: vec4f,
    @location(2) under: vec3f,
    @location(3) flash: vec3f,
}

@vertex
fn skin(vertex: Vertex, instance: Instance) -> Fragment {
    let index = i32(instance.palette_start + vertex.palette_entry);
    let texel = vec2i(index % MATRICES_PER_ROW * 3, index / MATRICES_PER_ROW);
    let pose = mat3x4f(
        textureLoad(palettes, texel, 0),
        textureLoad(palettes, texel + vec2i(1, 0), 0),
        textureLoad(palettes, texel + vec2i(2, 0), 0),
    );
    let place = mat3x4f(instance.row_x, instance.row_y, instance.row_z);
    let world = vec4f(vec4f(vertex.position, 1.0) * pose, 1.0) * place;
    let normal = vec4f(vec4f(vertex.normal, 0.0) * pose, 0.0) * place;
    // Models hide parts by scaling them to nothing, so the normal may have no length.
    let light = daylight(normal / max(length(normal), 1e-6));

    let colour = vec4f(instance.colour.rgb * mix(vec3f(1.0), light, instance.shading.x), instance.colour.a);
    let under = instance.under * mix(vec3f(1.0), light, instance.shading.y);
    return Fragment(project(world), vertex.uv, colour, under, instance.flash);
}

fn paint(in: Fragment) -> vec4f {
    return textureSample(picture, picture_sampler, in.uv) * in.colour;
}

@fragment
fn opaque(in: Fragment) -> @location(0) vec4f {
    return vec4f(paint(in).rgb + in.flash, 1.0);
}

// Apart from the others, because a shader that can discard loses early depth tests on tiling GPUs.
@fragment
fn cutout(in: Fragment) -> @location(0) vec4f {
    let colour = paint(in);
    if colour.a < CUTOUT {
        discard;
    }
    return vec4f(colour.rgb + in.flash, 1.0);
}

@fragment
fn blend_over_team(in: Fragment) -> @location(0) vec4f {
    let colour = paint(in);
    return vec4f(mix(in.under, colour.rgb, colour.a) + in.flash, 1.0);
}

@fragment
fn cutout_over_team(in: Fragment) -> @location(0) vec4f {
    let colour = paint(in);
    return vec4f(mix(in.under, colour.rgb, step(CUTOUT, colour.a)) + in.flash, 1.0);
}

@fragment
fn blend(in: Fragment) -> @location(0) vec4f {
    let colour = paint(in);
    return vec4f((colour.rgb + in.flash) * colour.a, colour.a);
}

@fragment
fn add(in: Fragment) -> @location(0) vec4f {
    let colour = paint(in);
    return vec4f(colour.rgb * colour.a, 0.0);
}

// Both kinds of modulate double the product, so 0.5 leaves the target as it is.
@fragment
fn modulate(in: Fragment) -> @location(0) vec4f {
    let colour = paint(in);
    return vec4f(mix(vec3f(0.5), colour.rgb * 0.5, step(MODULATE_CUTOUT, colour.a)), 1.0);
}

@fragment
fn modulate_2x(in: Fragment) -> @location(0) vec4f {
    let colour = paint(in);
    return vec4f(mix(vec3f(0.5), colour.rgb, step(MODULATE_CUTOUT, colour.a)), 1.0);
}
