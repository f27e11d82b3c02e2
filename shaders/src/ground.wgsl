// Stone and the lava round it. Both read one map, so that each lights and darkens the other.
//
// picture  the paving in colour, and the rim's blocks in alpha
// noise    red: distance from a crack; green and blue: clouds; alpha: a value for each plate
// map      red: distance inland from the shore; green: heat

const PAVING_SPAN = 512.0;
const TILE = 128.0;
const RIM_WIDTH = 64.0;
const SHORE_RANGE = 256.0;
const LAVA_REACH = 40000.0;
const GLOW = vec3f(1.0, 0.36, 0.08);

@group(2) @binding(0) var noise: texture_2d<f32>;
@group(2) @binding(1) var noise_sampler: sampler;
@group(3) @binding(0) var map: texture_2d<f32>;
@group(3) @binding(1) var map_sampler: sampler;

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) map_uv: vec2f,
    @location(2) lava_level: f32,
}

struct Placing {
    // The map's uv is xy times the place on the ground, plus zw.
    @location(0) map_from_world: vec4f,
    @location(1) lava_level: f32,
}

fn place(world: vec3f, placing: Placing) -> Fragment {
    let map_uv = world.xy * placing.map_from_world.xy + placing.map_from_world.zw;
    return Fragment(project(world), world, map_uv, placing.lava_level);
}

@vertex
fn land(placing: Placing, @location(2) world: vec3f) -> Fragment {
    return place(world, placing);
}

@vertex
fn sea(placing: Placing, @builtin(vertex_index) vertex: u32) -> Fragment {
    return place(vec3f((quad_corner(vertex) - 0.5) * LAVA_REACH, placing.lava_level), placing);
}

fn noise_at(uv: vec2f) -> vec4f {
    return textureSample(noise, noise_sampler, uv);
}

// Black crust through red and orange to yellow.
fn incandescence(heat: f32) -> vec3f {
    return vec3f(smoothstep(-0.12, 0.72, heat), 0.72 * smoothstep(0.22, 1.2, heat), 0.3 * smoothstep(0.7, 1.35, heat));
}

@fragment
fn stone(in: Fragment) -> @location(0) vec4f {
    let normal = normalize(cross(dpdy(in.world), dpdx(in.world)));
    // A bank's picture is unrolled down its slope instead of being stretched over it.
    let flat = in.world.xy - normal.xy * in.world.z * 0.8;
    let paving = textureSample(picture, picture_sampler, flat * vec2f(1.0, -1.0) / PAVING_SPAN);
    let ground = textureSample(map, map_sampler, in.map_uv);
    let inland = (ground.r * 255.0 - 128.0) / 127.0 * SHORE_RANGE;
    let clouds = noise_at(flat / 2300.0);
    let cracks = noise_at(flat / 640.0);
    // Each tile gets a shade of its own, which hides that the picture repeats.
    let tile = textureSampleLevel(noise, noise_sampler, floor(flat / TILE) * vec2f(0.383, 0.617) + 0.1, 0.0);

    let scorch = smoothstep(SHORE_RANGE, 20.0, inland + (clouds.b - 0.5) * 260.0);
    var colour = paving.rgb * (0.86 + 0.26 * tile.a) * (0.78 + 0.44 * clouds.g) * (1.0 - 0.34 * scorch);
    let rim = 1.0 - smoothstep(RIM_WIDTH - 1.5, RIM_WIDTH + 1.5, inland);
    colour *= 1.0 - 0.45 * (1.0 - smoothstep(RIM_WIDTH, RIM_WIDTH + 16.0, inland));
    colour = mix(colour, paving.a * vec3f(0.44, 0.40, 0.44), rim);

    let above_lava = in.world.z - in.lava_level;
    let flicker = 0.85 + 0.3 * noise_at(flat / 1500.0 + frame.seconds * 0.02).g;
    let shore_light = 0.5 * pow(1.0 - saturate(inland / SHORE_RANGE), 2.0) + 1.5 * (1.0 - normal.z);
    colour *= daylight(normal) + GLOW * shore_light * flicker;

    let seams = (1.0 - smoothstep(0.0, 0.3 * ground.g + 0.001, cracks.r)) * ground.g;
    let molten = max(seams * flicker, 1.0 - smoothstep(-2.0, 16.0, above_lava + (cracks.g - 0.5) * 14.0));
    return vec4f(colour * (1.0 - 0.5 * ground.g) + incandescence(molten) * min(molten * 3.0, 1.0), 1.0);
}

@fragment
fn lava(in: Fragment) -> @location(0) vec4f {
    let time = frame.seconds;
    let swirl = noise_at(in.world.xy / 2900.0 + time * vec2f(0.003, -0.002));
    let drift = (swirl.gb - 0.5) * 0.16;
    let crust = noise_at(in.world.xy / 1250.0 + drift + time * vec2f(0.007, 0.004));
    let melt = noise_at(in.world.yx / 520.0 - drift * 2.5 + time * vec2f(0.026, 0.035));
    let offshore = (128.0 - textureSample(map, map_sampler, in.map_uv).r * 255.0) / 127.0;
    let shore = 1.0 - smoothstep(0.0, 0.55, offshore + (melt.g - 0.5) * 0.3);

    // Where the flow is hot the cracks open into rivers; elsewhere plates of crust close over it.
    let flow = smoothstep(0.35, 0.8, swirl.g * 0.75 + swirl.b * 0.25) + 0.9 * shore * shore;
    let gap = 0.1 + 0.42 * flow;
    let open = 1.0 - smoothstep(0.0, gap, crust.r + (melt.b - 0.5) * 0.14);
    let embers = (1.0 - smoothstep(0.0, 0.2, melt.r)) * (0.07 + 0.16 * flow);
    let heat = open * (0.42 + 0.42 * melt.g + 0.16 * flow) + embers * (1.0 - open) + 0.2 * flow * flow * 0.5 + 0.25 * shore * shore;

    let rock = vec3f(0.075, 0.05, 0.055) * (0.4 + 0.7 * crust.a + 0.9 * crust.g) * (0.6 + crust.r);
    return vec4f(rock * (1.0 - open) + incandescence(heat), 1.0);
}
