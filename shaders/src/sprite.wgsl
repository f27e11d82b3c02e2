// Sprites are quads of one premultiplied texture, so that smoke and fire go in the same draw.

// How far a sprite slides toward the eye, in shares of its radius.
const DEPTH_BIAS = 0.7;
// How near to something solid it begins to fade, in the same shares.
const SOFT_DEPTH = 0.6;

struct Quad {
    @location(0) centre: vec3f,
    @location(1) right: vec3f,
    @location(2) up: vec3f,
    @location(3) region: vec4f,
    @location(4) colour: vec4f,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) colour: vec4f,
    @location(2) soft_depth: f32,
}

@vertex
fn face(in: Quad, @builtin(vertex_index) vertex: u32) -> Fragment {
    let point = quad_corner(vertex) * 2.0 - 1.0;
    let world = in.centre + in.right * point.x + in.up * point.y;
    // Sliding along the line of sight changes nothing on screen, but keeps the ground from slicing the quad.
    let nearer = world + normalize(frame.eye - world) * length(in.up) * DEPTH_BIAS;
    return Fragment(world_to_clip(nearer), region_uv(in.region, point), in.colour, length(in.up) * SOFT_DEPTH);
}

@fragment
fn paint(in: Fragment) -> @location(0) vec4f {
    return textureSample(base_texture, base_sampler, in.uv) * in.colour * softness(in.clip, in.soft_depth);
}
