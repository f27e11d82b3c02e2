// One layer of a geoset or a ribbon, or an emitter's particles.

const MATRICES_PER_ROW = 256;
const CUTOUT = 0.75;
const MODULATE_CUTOUT = 0.02;

// Three texels a matrix: its rows.
@group(2) @binding(0) var palettes: texture_2d<f32>;
// Occlusion, roughness, metalness, and in alpha the team's mask.
@group(3) @binding(0) var orm_map: texture_2d<f32>;
@group(3) @binding(1) var emissive_map: texture_2d<f32>;

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) entries: vec4u,
    @location(4) weights: vec4f,
}

struct Instance {
    @location(5) row_x: vec4f,
    @location(6) row_y: vec4f,
    @location(7) row_z: vec4f,
    @location(8) colour: vec4f,
    // The colour of a team layer that was merged under this one or of an HD mask, and an HD material's emissive gain.
    @location(9) team_and_gain: vec4f,
    @location(10) flash_and_palette_start: vec4f,
    @location(11) uv_axes: vec4f,
    @location(12) uv_offset: vec2f,
    // How far light affects this layer and the team's colour.
    @location(13) shading: vec2f,
    @location(14) sphere_mapped: f32,
}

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
    @location(2) team: vec3f,
    @location(3) flash: vec3f,
    @location(4) emissive_gain: f32,
}

fn palette_matrix(instance: Instance, entry: u32) -> mat3x4f {
    let index = i32(instance.flash_and_palette_start.w) + i32(entry);
    let texel = vec2i(index % MATRICES_PER_ROW * 3, index / MATRICES_PER_ROW);
    return mat3x4f(
        textureLoad(palettes, texel, 0),
        textureLoad(palettes, texel + vec2i(1, 0), 0),
        textureLoad(palettes, texel + vec2i(2, 0), 0),
    );
}

fn place_vertex(vertex: Vertex, instance: Instance, pose: mat3x4f) -> Fragment {
    let place = mat3x4f(instance.row_x, instance.row_y, instance.row_z);
    let world = vec4f(vec4f(vertex.position, 1.0) * pose, 1.0) * place;
    let turned = vec4f(vec4f(vertex.normal, 0.0) * pose, 0.0) * place;
    // Models hide parts by scaling them to nothing, so the normal may have no length.
    let normal = turned / max(length(turned), 1e-6);
    let lamps = lamplight(world.xy);
    let light = daylight(normal) + lamps.rgb;

    let on_sphere = vec2f(dot(normal, frame.right), -dot(normal, frame.up)) * 0.5 + 0.5;
    let stored = mix(vertex.uv, on_sphere, instance.sphere_mapped);
    return Fragment(
        project(world),
        instance.uv_axes.xy * stored.x + instance.uv_axes.zw * stored.y + instance.uv_offset,
        vec4f(instance.colour.rgb * mix(vec3f(1.0), light, instance.shading.x) * lamps.a, instance.colour.a),
        instance.team_and_gain.rgb * mix(vec3f(1.0), light, instance.shading.y) * lamps.a,
        instance.flash_and_palette_start.rgb,
        instance.team_and_gain.a,
    );
}

// Groups were averaged on the CPU, so a classic vertex has a single matrix.
@vertex
fn skin(vertex: Vertex, instance: Instance) -> Fragment {
    return place_vertex(vertex, instance, palette_matrix(instance, vertex.entries.x));
}

@vertex
fn skin_weighted(vertex: Vertex, instance: Instance) -> Fragment {
    let pose = palette_matrix(instance, vertex.entries.x) * vertex.weights.x
        + palette_matrix(instance, vertex.entries.y) * vertex.weights.y
        + palette_matrix(instance, vertex.entries.z) * vertex.weights.z
        + palette_matrix(instance, vertex.entries.w) * vertex.weights.w;
    return place_vertex(vertex, instance, pose);
}

@vertex
fn quad(in: Quad, @builtin(vertex_index) vertex: u32) -> Fragment {
    let corner = quad_corner(vertex);
    let top = mix(in.top_left, in.top_right, corner.x);
    let bottom = mix(in.bottom_left, in.bottom_right, corner.x);
    let uv = mix(in.region.xy, in.region.zw, corner);
    return Fragment(project(mix(top, bottom, corner.y)), uv, in.colour, vec3f(), vec3f(), 0.0);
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
    return vec4f(mix(in.team, colour.rgb, colour.a) + in.flash, 1.0);
}

@fragment
fn cutout_over_team(in: Fragment) -> @location(0) vec4f {
    let colour = paint(in);
    return vec4f(mix(in.team, colour.rgb, step(CUTOUT, colour.a)) + in.flash, 1.0);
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

fn paint_hd(in: Fragment) -> vec4f {
    let colour = paint(in);
    let orm = textureSample(orm_map, picture_sampler, in.uv);
    let emission = textureSample(emissive_map, picture_sampler, in.uv).rgb * in.emissive_gain;
    // Occlusion belongs to ambient light alone, which is about half of all the light.
    let lit = colour.rgb * mix(vec3f(1.0), in.team, orm.a) * (0.5 + 0.5 * orm.r);
    return vec4f(lit + emission + in.flash, colour.a);
}

@fragment
fn hd_opaque(in: Fragment) -> @location(0) vec4f {
    return vec4f(paint_hd(in).rgb, 1.0);
}

@fragment
fn hd_cutout(in: Fragment) -> @location(0) vec4f {
    let colour = paint_hd(in);
    if colour.a < CUTOUT {
        discard;
    }
    return vec4f(colour.rgb, 1.0);
}

@fragment
fn hd_blend(in: Fragment) -> @location(0) vec4f {
    let colour = paint_hd(in);
    return vec4f(colour.rgb * colour.a, colour.a);
}
