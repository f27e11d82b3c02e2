// Stone and the lava round it. Both read one map, so that each lights and darkens the other.
//
// base_texture  the paving in colour, and the rim's blocks in alpha
// noise         red: distance from a crack; green and blue: clouds; alpha: a value for each plate
// map           red: distance inland from the shore; green: heat; blue: wall
//
// Lengths are in world units. A span is the length over which a texture repeats, and a jitter is how far noise moves
// an edge. Numbers that only one function uses are at its top.

// How far from the shore the map's red channel reaches. The renderer has the same number.
const SHORE_RANGE = 256.0;
const RIM_WIDTH = 64.0;
const LAVA_WIDTH = 40000.0;

@group(2) @binding(0) var noise: texture_2d<f32>;
@group(2) @binding(1) var noise_sampler: sampler;
@group(3) @binding(0) var map: texture_2d<f32>;
@group(3) @binding(1) var map_sampler: sampler;

// What is the same all over the terrain.
struct Instance {
    // The map's uv is xy times the position on the ground, plus zw.
    @location(0) map_from_world: vec4f,
    @location(1) lava_level: f32,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) map_uv: vec2f,
    @location(2) lava_level: f32,
    @location(3) normal: vec3f,
}

fn ground_vertex(world: vec3f, normal: vec3f, instance: Instance) -> Fragment {
    let map_uv = world.xy * instance.map_from_world.xy + instance.map_from_world.zw;
    return Fragment(world_to_clip(world), world, map_uv, instance.lava_level, normal);
}

// A vertex of the stone's mesh.
@vertex
fn land(instance: Instance, @location(2) world: vec3f, @location(3) normal: vec3f) -> Fragment {
    return ground_vertex(world, normal, instance);
}

// A corner of the lava's one quad.
@vertex
fn sea(instance: Instance, @builtin(vertex_index) vertex: u32) -> Fragment {
    return ground_vertex(vec3f((quad_corner(vertex) - 0.5) * LAVA_WIDTH, instance.lava_level), vec3f(), instance);
}

// The values between which something fades in or out.
struct Ramp {
    start: f32,
    end: f32,
}

fn fade_in(ramp: Ramp, value: f32) -> f32 {
    return smoothstep(ramp.start, ramp.end, value);
}

fn fade_out(ramp: Ramp, value: f32) -> f32 {
    return 1.0 - fade_in(ramp, value);
}

// Each of these is from 0 to 1.
struct Noise {
    crack_distance: f32,
    cloud: f32,
    second_cloud: f32,
    plate: f32,
}

fn to_noise(texel: vec4f) -> Noise {
    return Noise(texel.r, texel.g, texel.b, texel.a);
}

// Samples at a fixed level. Where a texel is larger than a pixel, choosing one would be wasted work.
fn sample_noise(uv: vec2f, level: f32) -> Noise {
    return to_noise(textureSampleLevel(noise, noise_sampler, uv, level));
}

struct Ground {
    // From -1 to 1 over the shore's range.
    inland: f32,
    heat: f32,
    wall: f32,
}

fn sample_map(uv: vec2f) -> Ground {
    const SHORE_BYTE = 128.0;
    const BYTES_PER_SHORE_RANGE = 127.0;

    let texel = textureSampleLevel(map, map_sampler, uv, 0.0);
    return Ground((texel.r * 255.0 - SHORE_BYTE) / BYTES_PER_SHORE_RANGE, texel.g, texel.b);
}

// The colour of hot rock, from black through red and orange to yellow.
fn incandescence(heat: f32) -> vec3f {
    const RED = Ramp(-0.1, 0.68);
    const GREEN = Ramp(0.22, 1.2);
    const BLUE = Ramp(0.7, 1.35);
    const MAX_GREEN = 0.72;
    const MAX_BLUE = 0.3;

    return vec3f(fade_in(RED, heat), MAX_GREEN * fade_in(GREEN, heat), MAX_BLUE * fade_in(BLUE, heat));
}

// The floor's tiles, which are stained all over, scorched toward the shore, and dark in a gutter inside the rim.
fn weathered_tiles(tiles: vec3f, inland: f32, stains: Noise) -> vec3f {
    const DARKEST_STAIN = 0.8;
    const STAIN_CONTRAST = 0.36;
    const SCORCH = Ramp(20.0, SHORE_RANGE);
    const SCORCH_JITTER = 200.0;
    const SCORCH_DARKNESS = 0.3;
    const GUTTER = Ramp(RIM_WIDTH, RIM_WIDTH + 22.0);
    const GUTTER_DARKNESS = 0.55;

    let stain = DARKEST_STAIN + STAIN_CONTRAST * stains.cloud;
    let scorch = fade_out(SCORCH, inland + (stains.second_cloud - 0.5) * SCORCH_JITTER);
    let gutter = fade_out(GUTTER, inland);
    return tiles * stain * (1.0 - SCORCH_DARKNESS * scorch) * (1.0 - GUTTER_DARKNESS * gutter);
}

// Height is hard to see from above, so slopes are laid in terraces that pale toward the top.
fn terrace_brightness(height: f32) -> f32 {
    const TERRACE_HEIGHT = 38.0;
    const TERRACED_HEIGHTS = Ramp(12.0, 30.0);
    const PALING_PER_UNIT = 0.0012;
    // The shadow at the foot of each terrace, in shares of its height.
    const SHADOW = Ramp(0.0, 0.35);
    const SHADOW_DARKNESS = 0.3;

    let shadow = fade_out(SHADOW, fract(height / TERRACE_HEIGHT));
    return 1.0 + fade_in(TERRACED_HEIGHTS, height) * (PALING_PER_UNIT * height - SHADOW_DARKNESS * shadow);
}

// The stone's colour before it is lit: tiles, darker walls edged with a kerb, and the rim along the shore.
fn stone_albedo(paving: vec4f, ground: Ground, stains: Noise, height: f32) -> vec3f {
    const WALL = Ramp(0.47, 0.53);
    const WALL_TINT = vec3f(0.55, 0.46, 0.46);
    const KERB = Ramp(0.72, 0.76);
    const KERB_COLOUR = vec3f(0.74, 0.62, 0.46);
    const RIM = Ramp(RIM_WIDTH - 1.5, RIM_WIDTH + 1.5);
    const RIM_COLOUR = vec3f(0.42, 0.38, 0.42);

    let inland = ground.inland * SHORE_RANGE;
    let wall = fade_in(WALL, ground.wall);
    let kerb = wall * fade_out(KERB, ground.wall);
    let blocks = paving.a;
    let tiles = weathered_tiles(paving.rgb, inland, stains) * terrace_brightness(height);
    let with_walls = mix(tiles * mix(vec3f(1.0), WALL_TINT, wall), blocks * KERB_COLOUR, kerb);
    return mix(with_walls, blocks * RIM_COLOUR, fade_out(RIM, inland));
}

// How strongly the lava lights the stone: more near the shore, and most on the banks that face it.
fn lava_light(ground: Ground, normal: vec3f, above_lava: f32) -> f32 {
    const SHORE_STRENGTH = 0.55;
    const LINEAR_SHARE = 0.4;
    const SQUARED_SHARE = 0.6;
    const BANK_STRENGTH = 1.6;
    // A wall is as steep as a bank, but stands higher.
    const BANK_TOP = Ramp(38.0, 60.0);

    let nearness = 1.0 - saturate(ground.inland);
    let bank = (1.0 - normal.z) * fade_out(BANK_TOP, above_lava);
    return SHORE_STRENGTH * nearness * (LINEAR_SHARE + SQUARED_SHARE * nearness) + BANK_STRENGTH * bank;
}

fn lava_flicker(stains: Noise) -> f32 {
    // This makes 300 turns in the period of the clock.
    const RADIANS_PER_SECOND = 1.884956;
    const PHASE_SPREAD = 14.0;
    const MEAN = 0.9;
    const AMPLITUDE = 0.1;

    return MEAN + AMPLITUDE * sin(frame.seconds * RADIANS_PER_SECOND + stains.second_cloud * PHASE_SPREAD);
}

// Darkens hot stone, and makes it glow in its cracks and where it meets the lava.
fn heat_stone(colour: vec3f, unrolled: vec2f, heat: f32, above_lava: f32, flicker: f32) -> vec3f {
    const CRACK_SPAN = 640.0;
    const CRACK_MIP_LEVEL = 1.0;
    const CRACK_WIDTH_PER_HEAT = 0.3;
    const MIN_CRACK_WIDTH = 0.001;
    const LAVA_LINE = Ramp(-2.0, 20.0);
    const LAVA_LINE_JITTER = 14.0;
    const MAX_MOLTEN_HEAT = 0.85;
    const CHARRING = 0.5;
    const GLOW_ONSET = 3.0;

    let cracks = sample_noise(unrolled / CRACK_SPAN, CRACK_MIP_LEVEL);
    let in_crack = fade_out(Ramp(0.0, CRACK_WIDTH_PER_HEAT * heat + MIN_CRACK_WIDTH), cracks.crack_distance) * heat;
    let at_lava_line = fade_out(LAVA_LINE, above_lava + (cracks.cloud - 0.5) * LAVA_LINE_JITTER);
    let molten = MAX_MOLTEN_HEAT * max(in_crack * flicker, at_lava_line);
    return colour * (1.0 - CHARRING * heat) + incandescence(molten) * min(molten * GLOW_ONSET, 1.0);
}

@fragment
fn stone(in: Fragment) -> @location(0) vec4f {
    const BANK_BELOW = -0.01;
    const BANK_UNROLL = 0.8;
    const PAVING_SPAN = 512.0;
    // Stains far larger than the paving hide that it repeats.
    const STAIN_SPAN = 2700.0;
    const LOCAL_LIGHT_STRENGTH = 0.75;
    const LAVA_LIGHT_COLOUR = vec3f(1.0, 0.36, 0.08);
    const COOL_ABOVE_LAVA = 30.0;

    // Banks are cut sharp, and what rises above them is smooth.
    let facet = normalize(cross(dpdy(in.world), dpdx(in.world)));
    let normal = select(normalize(in.normal), facet, in.world.z < BANK_BELOW);
    // A bank's texture is unrolled down its slope instead of being stretched over it.
    let unrolled = in.world.xy - normal.xy * min(in.world.z, 0.0) * BANK_UNROLL;
    let paving = textureSample(base_texture, base_sampler, unrolled * vec2f(1.0, -1.0) / PAVING_SPAN);
    let ground = sample_map(in.map_uv);
    let stains = sample_noise(unrolled / STAIN_SPAN, 0.0);
    let local = sample_light_map(in.world.xy);

    let above_lava = in.world.z - in.lava_level;
    let flicker = lava_flicker(stains);
    let from_lava = LAVA_LIGHT_COLOUR * lava_light(ground, normal, above_lava) * flicker;
    let light = daylight(normal) + LOCAL_LIGHT_STRENGTH * local.colour + from_lava;
    var colour = stone_albedo(paving, ground, stains, in.world.z) * light;

    // Most of the floor is cool and dry, and skips this.
    if ground.heat > 0.0 || above_lava < COOL_ABOVE_LAVA {
        colour = heat_stone(colour, unrolled, ground.heat, above_lava, flicker);
    }
    return vec4f(colour * local.clearness, 1.0);
}

// The lava is three scrolling layers of noise. The largest, the swirl, pushes the other two about.
struct LavaNoise {
    swirl: Noise,
    crust: Noise,
    melt: Noise,
}

fn sample_lava_noise(position: vec2f) -> LavaNoise {
    // Scrolling is in spans a second.
    const SWIRL_SPAN = 3100.0;
    const SWIRL_SCROLL = vec2f(0.003, -0.002);
    const CRUST_SPAN = 1250.0;
    const CRUST_SCROLL = vec2f(0.007, 0.004);
    const MELT_SPAN = 520.0;
    const MELT_SCROLL = vec2f(0.026, 0.035);
    const CRUST_DRIFT = 0.13;
    const MELT_DRIFT_RATIO = 2.5;

    let swirl = sample_noise(position / SWIRL_SPAN + frame.seconds * SWIRL_SCROLL, 0.0);
    let drift = (vec2f(swirl.cloud, swirl.second_cloud) - 0.5) * CRUST_DRIFT;
    let crust = sample_noise(position / CRUST_SPAN + drift + frame.seconds * CRUST_SCROLL, 0.0);
    let melt_uv = position.yx / MELT_SPAN - drift * MELT_DRIFT_RATIO + frame.seconds * MELT_SCROLL;
    return LavaNoise(swirl, crust, to_noise(textureSample(noise, noise_sampler, melt_uv)));
}

// How freely the lava flows. It does so in the swirl's rivers, and along the shore.
fn lava_flow(swirl: Noise, shore: f32) -> f32 {
    const RIVER = Ramp(0.4, 0.85);
    const CLOUD_SHARE = 0.75;
    const SECOND_CLOUD_SHARE = 0.25;
    const SHORE_FLOW = 1.2;

    let river = fade_in(RIVER, swirl.cloud * CLOUD_SHARE + swirl.second_cloud * SECOND_CLOUD_SHARE);
    return river + SHORE_FLOW * shore * shore;
}

fn crust_colour(crust: Noise, melt: Noise) -> vec3f {
    const ROCK_COLOUR = vec3f(0.07, 0.055, 0.06);
    const DARKEST_PLATE = 0.2;
    const PLATE_CONTRAST = 0.5;
    const GRAIN_CONTRAST = 1.3;
    const EDGE_BRIGHTNESS = 0.5;

    let shade = DARKEST_PLATE + PLATE_CONTRAST * crust.plate + GRAIN_CONTRAST * melt.crack_distance * crust.cloud;
    return ROCK_COLOUR * shade * (EDGE_BRIGHTNESS + crust.crack_distance);
}

@fragment
fn lava(in: Fragment) -> @location(0) vec4f {
    // These two are in shares of the shore's range.
    const SHORE = Ramp(0.0, 0.6);
    const SHORE_JITTER = 0.3;
    const SHORE_HEAT = 0.2;
    // Gaps lie between the plates of crust. Their sizes are in the noise's units.
    const GAP_WIDTH = 0.11;
    const GAP_WIDTH_PER_FLOW = 0.4;
    const GAP_JITTER = 0.14;
    const GAP_HEAT = 0.16;
    const GAP_HEAT_CONTRAST = 0.36;
    const GAP_HEAT_PER_FLOW = 0.14;
    // A halo of warm crust lies beside each gap.
    const HALO_WIDTH = 0.25;
    const HALO_WIDTH_PER_GAP = 2.0;
    const HALO_HEAT = 0.09;
    const HALO_HEAT_PER_FLOW = 0.07;
    // Embers glow in the fine cracks of a plate.
    const EMBER = Ramp(0.0, 0.2);
    const EMBER_HEAT = 0.04;
    const EMBER_HEAT_PER_FLOW = 0.12;
    // Lava shines by itself, so fog only dims it.
    const BRIGHTNESS_IN_FOG = 0.2;

    let layers = sample_lava_noise(in.world.xy);
    let melt = layers.melt;
    let offshore = -sample_map(in.map_uv).inland;
    let shore = fade_out(SHORE, offshore + (melt.cloud - 0.5) * SHORE_JITTER);

    // Where the lava flows freely the gaps open into rivers; elsewhere the crust closes over it.
    let flow = lava_flow(layers.swirl, shore);
    let gap_width = GAP_WIDTH + GAP_WIDTH_PER_FLOW * flow;
    let from_gap = layers.crust.crack_distance + (melt.second_cloud - 0.5) * GAP_JITTER;
    let in_gap = fade_out(Ramp(0.0, gap_width), from_gap);
    let in_halo = fade_out(Ramp(0.0, HALO_WIDTH_PER_GAP * gap_width + HALO_WIDTH), from_gap);

    let gap_heat = in_gap * (GAP_HEAT + GAP_HEAT_CONTRAST * melt.cloud + GAP_HEAT_PER_FLOW * flow);
    let ember_heat = fade_out(EMBER, melt.crack_distance) * (EMBER_HEAT + EMBER_HEAT_PER_FLOW * flow);
    let halo_heat = in_halo * (HALO_HEAT + HALO_HEAT_PER_FLOW * flow);
    let heat = gap_heat + ember_heat * (1.0 - in_gap) + halo_heat + SHORE_HEAT * shore * shore;

    let colour = crust_colour(layers.crust, melt) * (1.0 - in_gap) + incandescence(heat);
    return vec4f(colour * mix(BRIGHTNESS_IN_FOG, 1.0, sample_light_map(in.world.xy).clearness), 1.0);
}
