// A splat is drawn as patches: rectangles of the terrain, each with the heights of its corners.

// Clear of the terrain's own depth, and too little to see.
const LIFT = 0.6;

struct Patch {
    // West, south, east and north.
    @location(0) bounds: vec4f,
    @location(1) heights: vec4f,
    // The columns of the matrix from an offset on the ground to a place in the picture.
    @location(2) inverse_axes: vec4f,
    @location(3) region: vec4f,
    @location(4) colour: vec4f,
    @location(5) centre: vec2f,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) place: vec2f,
    @location(1) region: vec4f,
    @location(2) colour: vec4f,
}

@vertex
fn drape(in: Patch, @builtin(vertex_index) vertex: u32) -> Fragment {
    let corner = quad_corner(vertex);
    let ground = mix(in.bounds.xy, in.bounds.zw, corner);
    let edges = mix(in.heights.xz, in.heights.yw, corner.x);
    let height = mix(edges.x, edges.y, corner.y) + LIFT;
    let place = mat2x2f(in.inverse_axes.xy, in.inverse_axes.zw) * (ground - in.centre);
    return Fragment(project(vec3f(ground, height)), place, in.region, in.colour);
}

@fragment
fn paint(in: Fragment) -> @location(0) vec4f {
    let inside = step(max(abs(in.place.x), abs(in.place.y)), 1.0);
    return textureSample(picture, picture_sampler, region_uv(in.region, in.place)) * in.colour * inside;
}
