// A splat is drawn as patches: rectangles of the terrain, each with the heights of its corners.

// A patch is lifted enough to clear the terrain's own depth, and too little to see.
const LIFT = 0.6;

struct Patch {
    // The patch's west, south, east and north edges.
    @location(0) bounds: vec4f,
    // The heights of its south-west, south-east, north-west and north-east corners.
    @location(1) heights: vec4f,
    // The columns of the matrix from an offset on the ground to a point of the splat.
    @location(2) splat_from_ground: vec4f,
    @location(3) region: vec4f,
    @location(4) colour: vec4f,
    @location(5) splat_centre: vec2f,
    // The centre and the radius of the deck that it lies on, or zero.
    @location(6) deck: vec3f,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    // The point of the splat, which runs from -1 to 1, and that of its deck, which is within 1 of the origin.
    @location(0) points: vec4f,
    @location(1) region: vec4f,
    @location(2) colour: vec4f,
}

@vertex
fn drape(in: Patch, @builtin(vertex_index) vertex: u32) -> Fragment {
    let corner = quad_corner(vertex);
    let ground = mix(in.bounds.xy, in.bounds.zw, corner);
    let south_and_north = mix(in.heights.xz, in.heights.yw, corner.x);
    let height = mix(south_and_north.x, south_and_north.y, corner.y) + LIFT;
    let point = mat2x2f(in.splat_from_ground.xy, in.splat_from_ground.zw) * (ground - in.splat_centre);
    let on_deck = (ground - in.deck.xy) * select(0.0, 1.0 / max(in.deck.z, 1.0), in.deck.z > 0.0);
    return Fragment(world_to_clip(vec3f(ground, height)), vec4f(point, on_deck), in.region, in.colour);
}

@fragment
fn paint(in: Fragment) -> @location(0) vec4f {
    let inside = step(max(max(abs(in.points.x), abs(in.points.y)), dot(in.points.zw, in.points.zw)), 1.0);
    return textureSample(base_texture, base_sampler, region_uv(in.region, in.points.xy)) * in.colour * inside;
}
