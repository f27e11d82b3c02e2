// Stone and the lava round it. Both read one map, so that each lights and darkens the other.
//
// picture  the paving in colour, and the rim's blocks in alpha
// noise    red: distance from a crack; green and blue: clouds; alpha: a value for each plate
// map      red: distance inland from the shore; green: heat; blue: wall

const PAVING_SPAN = 512.0;
const RIM_WIDTH = 64.0;
const TERRACE_HEIGHT = 38.0;
const SHORE_RANGE = 256.0;
const LAVA_REACH = 40000.0;
// Radians a second: 300 turns in the period of the clock.
const PULSE = 1.884956;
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
    @location(3) normal: vec3f,
}

struct Placing {
    // The map's uv is xy times the place on the ground, plus zw.
    @location(0) map_from_world: vec4f,
    @location(1) lava_level: f32,
}

fn place(world: vec3f, normal: vec3f, placing: Placing) -> Fragment {
    let map_uv = world.xy * placing.map_from_world.xy + placing.map_from_world.zw;
    return Fragment(project(world), world, map_uv, placing.lava_level, normal);
}

@vertex
fn land(placing: Placing, @location(2) world: vec3f, @location(3) normal: vec3f) -> Fragment {
    return place(world, normal, placing);
}

@vertex
fn sea(placing: Placing, @builtin(vertex_index) vertex: u32) -> Fragment {
    return place(vec3f((quad_corner(vertex) - 0.5) * LAVA_REACH, placing.lava_level), vec3f(), placing);
}

// For scales at which a texel is larger than a pixel, where choosing a level would be wasted work.
fn noise_at(uv: vec2f, level: f32) -> vec4f {
    return textureSampleLevel(noise, noise_sampler, uv, level);
}

// The distance inland, from -1 to 1 over the shore's range, the heat, and the wall.
fn map_at(uv: vec2f) -> vec3f {
    let texel = textureSampleLevel(map, map_sampler, uv, 0.0);
    return vec3f((texel.r * 255.0 - 128.0) / 127.0, texel.gb);
}

// Black crust through red and orange to yellow.
fn incandescence(heat: f32) -> vec3f {
    return vec3f(smoothstep(-0.1, 0.68, heat), 0.72 * smoothstep(0.22, 1.2, heat), 0.3 * smoothstep(0.7, 1.35, heat));
}

@fragment
fn stone(in: Fragment) -> @location(0) vec4f {
    // Banks are cut sharp, and what rises above them is smooth.
    let facet = normalize(cross(dpdy(in.world), dpdx(in.world)));
    let normal = select(normalize(in.normal), facet, in.world.z < -0.01);
    // A bank's picture is unrolled down its slope instead of being stretched over it.
    let flat = in.world.xy - normal.xy * min(in.world.z, 0.0) * 0.8;
    let paving = textureSample(picture, picture_sampler, flat * vec2f(1.0, -1.0) / PAVING_SPAN);
    let ground = map_at(in.map_uv);
    let inland = ground.x * SHORE_RANGE;
    // Stains far larger than the picture hide that it repeats.
    let clouds = noise_at(flat / 2700.0, 0.0);

    let scorch = 1.0 - smoothstep(20.0, SHORE_RANGE, inland + (clouds.b - 0.5) * 200.0);
    let gutter = 1.0 - smoothstep(RIM_WIDTH, RIM_WIDTH + 22.0, inland);
    let tiles = paving.rgb * (0.8 + 0.36 * clouds.g) * (1.0 - 0.3 * scorch) * (1.0 - 0.55 * gutter);
    let rim = 1.0 - smoothstep(RIM_WIDTH - 1.5, RIM_WIDTH + 1.5, inland);

    let flicker = 0.9 + 0.1 * sin(frame.seconds * PULSE + clouds.b * 14.0);
    let nearness = 1.0 - saturate(ground.x);
    let above_lava = in.world.z - in.lava_level;
    // A bank faces the lava and takes its light. A wall is as steep, and is darker stone instead.
    let steepness = (1.0 - normal.z) * (1.0 - smoothstep(38.0, 60.0, above_lava));
    let wall = smoothstep(0.47, 0.53, ground.z);
    let kerb = wall * (1.0 - smoothstep(0.72, 0.76, ground.z));
    // Height is hard to see from above, so slopes are laid in terraces that pale toward the top.
    let terrace = fract(in.world.z / TERRACE_HEIGHT);
    let relief = 1.0 + smoothstep(12.0, 30.0, in.world.z) * (0.0012 * in.world.z - 0.3 * (1.0 - smoothstep(0.0, 0.35, terrace)));
    let shore_light = 0.55 * nearness * (0.4 + 0.6 * nearness) + 1.6 * steepness;
    let lamps = lamplight(in.world.xy);
    let stone = mix(tiles * relief * mix(vec3f(1.0), vec3f(0.55, 0.46, 0.46), wall), paving.a * vec3f(0.74, 0.62, 0.46), kerb);
    var colour = mix(stone, paving.a * vec3f(0.42, 0.38, 0.42), rim) * (daylight(normal) + 0.75 * lamps.rgb + GLOW * shore_light * flicker);

    // Most of the floor is cool and dry, and skips this.
    if ground.y > 0.0 || above_lava < 30.0 {
        let cracks = noise_at(flat / 640.0, 1.0);
        let seams = (1.0 - smoothstep(0.0, 0.3 * ground.y + 0.001, cracks.r)) * ground.y;
        let molten = 0.85 * max(seams * flicker, 1.0 - smoothstep(-2.0, 20.0, above_lava + (cracks.g - 0.5) * 14.0));
        colour = colour * (1.0 - 0.5 * ground.y) + incandescence(molten) * min(molten * 3.0, 1.0);
    }
    return vec4f(colour * lamps.a, 1.0);
}

@fragment
fn lava(in: Fragment) -> @location(0) vec4f {
    let time = frame.seconds;
    let swirl = noise_at(in.world.xy / 3100.0 + time * vec2f(0.003, -0.002), 0.0);
    let drift = (swirl.gb - 0.5) * 0.13;
    let crust = noise_at(in.world.xy / 1250.0 + drift + time * vec2f(0.007, 0.004), 0.0);
    let melt = textureSample(noise, noise_sampler, in.world.yx / 520.0 - drift * 2.5 + time * vec2f(0.026, 0.035));
    let offshore = -map_at(in.map_uv).x;
    let shore = 1.0 - smoothstep(0.0, 0.6, offshore + (melt.g - 0.5) * 0.3);

    // Where the flow is hot the cracks open into rivers; elsewhere plates of crust close over it.
    let flow = smoothstep(0.4, 0.85, swirl.g * 0.75 + swirl.b * 0.25) + 1.2 * shore * shore;
    let gap = 0.11 + 0.4 * flow;
    let inset = crust.r + (melt.b - 0.5) * 0.14;
    let open = 1.0 - smoothstep(0.0, gap, inset);
    let warmth = (1.0 - smoothstep(0.0, 2.0 * gap + 0.25, inset)) * (0.09 + 0.07 * flow);
    let embers = (1.0 - smoothstep(0.0, 0.2, melt.r)) * (0.04 + 0.12 * flow);
    let heat = open * (0.16 + 0.36 * melt.g + 0.14 * flow) + embers * (1.0 - open) + warmth + 0.2 * shore * shore;

    let rock = vec3f(0.07, 0.055, 0.06) * (0.2 + 0.5 * crust.a + 1.3 * melt.r * crust.g) * (0.5 + crust.r);
    // Lava shines by itself, so fog only dims it.
    return vec4f((rock * (1.0 - open) + incandescence(heat)) * mix(0.2, 1.0, lamplight(in.world.xy).a), 1.0);
}
