// The ground: the paved floor, the rock of its sides and of the scenery, the hazard round them, and the glaze.
//
// Whatever is dear is worked out when the stage is built, and comes in the map or in the vertices. Every colour comes
// from the caller. `GroundLook` and `GroundMap` in the renderer say what the textures' channels hold.

struct Look {
    paving_tint: vec3f,
    paving_scale: f32,
    growth: vec3f,
    inlay_scale: f32,
    // What each channel of the inlay adds to the paving's tint.
    inlay: mat3x3f,
    glow: vec3f,
    map_scale: f32,
    cracks: vec3f,
    heat: f32,
    haze: vec3f,
    haze_scale: f32,
    shade: vec3f,
    hazard_level: f32,
    // In spans a second: the pattern's in xy, and the detail's in zw.
    flow: vec4f,
    hazard_scale: f32,
    parallax: f32,
    warp: f32,
    shine: f32,
    // How far each of these lifts the hazard up its ramp.
    pattern: f32,
    rivers: f32,
    detail: f32,
    shore: f32,
    surf: f32,
    gloss: f32,
}

@group(2) @binding(0) var inlay_texture: texture_2d<f32>;
@group(2) @binding(1) var inlay_sampler: sampler;
@group(3) @binding(0) var<uniform> look: Look;
@group(3) @binding(1) var map: texture_2d<f32>;
@group(3) @binding(2) var ramp: texture_2d<f32>;
@group(3) @binding(3) var clamped: sampler;

struct Vertex {
    @location(0) world: vec3f,
    // The normal, and how much of the sun reaches the vertex.
    @location(1) normal: vec4f,
    @location(2) place: vec2f,
    // The colour, and how much it shines by itself.
    @location(3) colour: vec4f,
    @location(4) grain: vec4f,
}

struct Baked {
    // It is 0.5 at the shore, and reaches 1 inland and 0 offshore.
    inland: f32,
    doom: f32,
    sunshine: f32,
    growth: f32,
}

fn sample_map(uv: vec2f) -> Baked {
    let texel = textureSampleLevel(map, clamped, uv, 0.0);
    return Baked(texel.r, texel.g, texel.b, texel.a);
}

// The haze begins at half the distance at which it is thickest.
fn haziness(ground: vec2f) -> f32 {
    const THICKEST = 0.85;
    return THICKEST * saturate(dot(ground, ground) * look.haze_scale - 0.33);
}

struct Paved {
    @builtin(position) clip: vec4f,
    // The paving's, and the inlay's.
    @location(0) uvs: vec4f,
    // The map's, and the light map's.
    @location(1) map_uvs: vec4f,
    // The heat of a piece that is falling, and 1 for paving that is loose from the map.
    @location(2) heat_and_looseness: vec2f,
    // The ambient light, and how squarely it faces the sun. These serve unless each pixel is lit, and the rest if it is.
    @location(3) ambient_and_facing: vec4f,
    @location(4) world: vec3f,
    @location(5) normal: vec3f,
}

@vertex
fn place_floor(in: Vertex) -> Paved {
    let flipped = in.place * vec2f(1.0, -1.0);
    let uvs = vec4f(flipped * look.paving_scale, flipped * look.inlay_scale + 0.5);
    let map_uvs = vec4f(in.place * look.map_scale + 0.5, light_map_uv(in.world.xy));
    let light = vec4f(daylight(in.normal.xyz, 0.0), saturate(dot(in.normal.xyz, frame.to_sun)));
    return Paved(world_to_clip(in.world), uvs, map_uvs, vec2f(in.colour.a, in.grain.x), light, in.world, in.normal.xyz);
}

// A stone is rounded toward its joints, and is higher where it is paler.
fn paving_height(paving: vec4f) -> f32 {
    return smoothstep(0.0, 0.35, paving.a) + 1.2 * paving.g;
}

fn paving_normal(uv: vec2f, paving: vec4f, flat_normal: vec3f) -> vec3f {
    const STEP = 0.004;
    const RELIEF = 0.8;

    let east = paving_height(textureSample(base_texture, base_sampler, uv + vec2f(STEP, 0.0)));
    let north = paving_height(textureSample(base_texture, base_sampler, uv - vec2f(0.0, STEP)));
    return normalize(flat_normal + vec3f(RELIEF * (paving_height(paving) - vec2f(east, north)), 0.0));
}

// The sky's glow over the far side of the stage, as polished or wet stone mirrors it.
fn sheen(world: vec3f, normal: vec3f) -> f32 {
    const TO_GLOW = vec3f(-0.3, 0.6, 0.74);
    const TIGHTNESS = 48.0;

    let halfway = normalize(normalize(frame.eye - world) + TO_GLOW);
    return look.gloss * pow(saturate(dot(normal, halfway)), TIGHTNESS);
}

// The floor fills the screen, so a handheld feels every multiplication here.
fn shade_paving(in: Paved, baked: Baked) -> vec4f {
    const GROWTH_SHARPNESS = 3.0;
    const GROWTH_IN_JOINTS = 0.4;
    const CRACK_WIDTH = 0.3;
    const CRACK_SHARPNESS = 5.0;
    const CHARRING = 0.45;
    const LOCAL_LIGHT_STRENGTH = 1.2;
    // At the shore, the hazard lights the floor with 0.42 of its glow.
    const SHOREWARD_SCALE = 2.0 * sqrt(0.42);

    let paving = textureSample(base_texture, base_sampler, in.uvs.xy);
    let inlay = textureSample(inlay_texture, inlay_sampler, in.uvs.zw).rgb;
    let local = sample_light_map_at(in.map_uvs.zw);

    let grown = saturate((baked.growth - GROWTH_IN_JOINTS * paving.a) * GROWTH_SHARPNESS);
    var normal = in.normal;
    var light = in.ambient_and_facing.rgb + frame.sun * (in.ambient_and_facing.a * baked.sunshine);
    var from_spells = local.colour;
    var shine = vec3f();
    if PER_PIXEL {
        let sunshine = min(baked.sunshine, sun_visibility(in.world, normal));
        normal = paving_normal(in.uvs.xy, paving, normal);
        light = daylight(normal, sunshine);
        shine = frame.sun * (sheen(in.world, normal) * sunshine * (1.0 - grown) * paving.g);
        from_spells += point_lights(in.world, normal);
        // It levels off, so that many spells do not bleach the floor.
        from_spells /= 1.0 + 0.4 * max(from_spells.r, max(from_spells.g, from_spells.b));
    }
    let shoreward = SHOREWARD_SCALE - SHOREWARD_SCALE * baked.inland;
    light = (light + LOCAL_LIGHT_STRENGTH * from_spells) + look.glow * (shoreward * shoreward);

    let heat = max(baked.doom * look.heat, in.heat_and_looseness.x);
    let in_crack = saturate((heat * CRACK_WIDTH - paving.a) * CRACK_SHARPNESS);
    let brightness = (1.0 - CHARRING * heat) * local.clearness;
    let growth_share = grown * brightness;
    let tint = ((look.paving_tint + look.inlay[0] * inlay.r) + look.inlay[1] * inlay.g) + look.inlay[2] * inlay.b;
    let albedo = paving.rgb * tint * (brightness - growth_share) + look.growth * ((0.5 + paving.g) * growth_share);
    var colour = albedo * light + look.cracks * (in_crack * local.clearness);
    if PER_PIXEL {
        colour += shine * brightness;
    }
    return vec4f(colour, 1.0);
}

@fragment
fn paved(in: Paved) -> @location(0) vec4f {
    return shade_paving(in, sample_map(in.map_uvs.xy));
}

@fragment
fn paved_or_loose(in: Paved) -> @location(0) vec4f {
    var baked = sample_map(in.map_uvs.xy);
    if in.heat_and_looseness.y > 0.5 {
        baked = Baked(0.9, 0.0, 1.0, 0.0);
    }
    return shade_paving(in, baked);
}

struct Rock {
    @builtin(position) clip: vec4f,
    // The texture's place, and the place on the ground.
    @location(0) places: vec4f,
    @location(1) grain: vec4f,
    // The colour in daylight, and the haze.
    @location(2) lit: vec4f,
    // The colour unlit, and the nearness of the hazard, which is 1 at its surface.
    @location(3) albedo: vec4f,
    // These are read only when each pixel is lit.
    @location(4) height: f32,
    @location(5) normal: vec3f,
}

@vertex
fn place_rock(in: Vertex) -> Rock {
    const SPAN = 384.0;
    const FALL_SPANS_PER_SECOND = 0.4;
    const GLOW_HEIGHT = 170.0;

    let uv = in.place / SPAN + vec2f(0.0, in.grain.w * fract(frame.seconds * FALL_SPANS_PER_SECOND));
    // The grain is a half on average.
    let albedo = 2.0 * in.colour.rgb;
    let lit = albedo * mix(daylight(in.normal.xyz, in.normal.w), vec3f(1.0), in.colour.a);
    let nearness = 1.0 - (in.world.z - look.hazard_level) / GLOW_HEIGHT;
    let haze = haziness(in.world.xy) * (1.0 - 0.5 * in.colour.a);
    let clip = world_to_clip(in.world);
    let places = vec4f(uv, in.world.xy);
    return Rock(clip, places, in.grain, vec4f(lit, haze), vec4f(albedo, nearness), in.world.z, in.normal.xyz);
}

@fragment
fn rock(in: Rock) -> @location(0) vec4f {
    const BRIGHTNESS_IN_FOG = 0.25;

    let grain = dot(textureSample(base_texture, base_sampler, in.places.xy), in.grain);
    let local = sample_light_map(in.places.zw);
    let nearness = saturate(in.albedo.w);
    let from_spells = local.colour + point_lights(vec3f(in.places.zw, in.height), in.normal);
    let colour = (in.lit.rgb + in.albedo.rgb * (look.glow * nearness * nearness + from_spells)) * grain;
    return vec4f(mix(colour, look.haze, in.lit.w) * mix(BRIGHTNESS_IN_FOG, 1.0, local.clearness), 1.0);
}

struct Hazard {
    @builtin(position) clip: vec4f,
    @location(0) ground: vec2f,
    // The pattern's, and the detail's.
    @location(1) uvs: vec4f,
    // The swirl's, and the map's.
    @location(2) wide_uvs: vec4f,
}

// A corner of the hazard's one quad. With parallax, the pattern and its detail seem to lie far under it.
@vertex
fn place_hazard(@builtin(vertex_index) vertex: u32) -> Hazard {
    const WIDTH = 40000.0;
    const DETAIL_SCALE = 2.3;
    const SWIRL_SCALE = 0.27;
    const SWIRL_FLOW = vec2f(0.003, -0.002);

    let ground = (quad_corner(vertex) - 0.5) * WIDTH;
    let deeper = (ground - frame.eye.xy) * look.parallax / max(frame.eye.z - look.hazard_level, 1.0);
    let uv = (ground + deeper) * look.hazard_scale;
    let detail_uv = (ground + 0.4 * deeper).yx * look.hazard_scale * DETAIL_SCALE;
    let uvs = vec4f(uv, detail_uv) + fract(look.flow * frame.seconds);
    let wide_uvs = vec4f(uv * SWIRL_SCALE + SWIRL_FLOW * frame.seconds, ground * look.map_scale + 0.5);
    return Hazard(world_to_clip(vec3f(ground, look.hazard_level)), ground, uvs, wide_uvs);
}

@fragment
fn hazard(in: Hazard) -> @location(0) vec4f {
    const BRIGHTNESS_IN_FOG = 0.25;
    const WAVES = 2.5;
    const WAVES_PER_SECOND = 0.3;

    let swirl = textureSampleLevel(base_texture, base_sampler, in.wide_uvs.xy, 0.0).gb;
    let drift = swirl * look.warp;
    let lively = 1.0 - textureSample(base_texture, base_sampler, in.uvs.xy + drift).r;
    let detail = textureSample(base_texture, base_sampler, in.uvs.zw - drift).a;
    let baked = sample_map(in.wide_uvs.zw);

    let near = saturate(2.0 * baked.inland);
    let shore = near * near * near;
    let wave = abs(fract(near * WAVES + swirl.y * WAVES - frame.seconds * WAVES_PER_SECOND) - 0.5);
    let vigour = look.pattern + look.rivers * swirl.x * swirl.x + look.shore * near * near;
    let level = lively * vigour + detail * (look.detail + shore * (look.shore + look.surf * wave));
    let colour = textureSampleLevel(ramp, clamped, vec2f(level, 0.5), 0.0).rgb;

    let lit = colour * mix(look.shade, vec3f(1.0), saturate(baked.sunshine + look.shine * level));
    let from_spells = point_lights(vec3f(in.ground, look.hazard_level), vec3f(0.0, 0.0, 1.0)) * (0.08 + 0.3 * detail);
    let clearness = mix(BRIGHTNESS_IN_FOG, 1.0, sample_light_map(in.ground).clearness);
    return vec4f(mix(lit + from_spells, look.haze, haziness(in.ground)) * clearness, surface_alpha(HAZARD_SURFACE));
}

struct Glazed {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) uv: vec2f,
    @location(2) colour: vec4f,
    // Whether it is clipped to the floor, how much it glows, and its gloss.
    @location(3) finish: vec3f,
}

@vertex
fn place_glaze(in: Vertex) -> Glazed {
    return Glazed(world_to_clip(in.world), in.world, in.place, in.colour, in.grain.xyz);
}

// Slanting bars of light, which slide as the eye moves, as a reflection does.
fn mirrored_bars(ground: vec2f) -> f32 {
    const ACROSS = vec2f(0.0017, -0.0011);

    let place = dot(ground - 0.6 * frame.eye.xy, ACROSS);
    let bars = abs(fract(vec2f(place, place * 2.7)) - 0.5);
    return saturate(3.2 - 16.0 * bars.x) * 0.6 + saturate(2.0 - 30.0 * bars.y) * 0.5;
}

@fragment
fn glaze(in: Glazed) -> @location(0) vec4f {
    const UP = vec3f(0.0, 0.0, 1.0);
    // It ends 36 units inland, on the kerb's inner edge.
    const EDGE = 0.57;
    const EDGE_SHARPNESS = 70.0;
    const THINNING = 0.75;
    const MIRRORING = 0.2;

    let paint = textureSample(base_texture, base_sampler, in.uv) * in.colour;
    let baked = sample_map(in.world.xy * look.map_scale + 0.5);
    let local = sample_light_map(in.world.xy);

    let on_floor = saturate((baked.inland - EDGE) * EDGE_SHARPNESS) * (1.0 - THINNING * baked.doom * look.heat);
    let sunshine = min(mix(1.0, baked.sunshine, in.finish.x), sun_visibility(in.world, UP));
    let from_spells = local.colour + point_lights(in.world, UP);
    let light = daylight(UP, sunshine) + from_spells / (1.0 + from_spells);
    let mirrored = MIRRORING * in.finish.z * paint.a * sunshine * mirrored_bars(in.world.xy);
    let colour = paint.rgb * mix(light, vec3f(1.0), in.finish.y) + mirrored;
    return vec4f(colour * local.clearness, paint.a) * mix(1.0, on_floor, in.finish.x);
}
