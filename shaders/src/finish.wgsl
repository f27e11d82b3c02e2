// Bloom and the post-process. The scene's bright parts are blurred by halving and doubling, and added back.

// How bright a colour is where it begins to bloom, and where all of it does.
const BLOOM_START = 0.6;
const BLOOM_FULL = 1.0;
// Brightness mixes luminance with the largest channel, so that pure reds and blues bloom too.
const LUMINANCE_WEIGHTS = vec3f(0.25, 0.3, 0.05);
const PEAK_CHANNEL_WEIGHT = 0.45;
// A level is blended over the next larger one, so that the glow has a tight core and a wide skirt.
const UPSAMPLE_GAIN = 0.85;
const UPSAMPLE_ALPHA = 0.55;
const BLOOM_STRENGTH = 0.7;
const VIGNETTE_STRENGTH = 0.55;

@group(2) @binding(0) var bloom: texture_2d<f32>;
@group(2) @binding(1) var bloom_sampler: sampler;

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

// One triangle that covers the whole target.
@vertex
fn cover(@builtin(vertex_index) vertex: u32) -> Fragment {
    let uv = quad_corner(vertex) * 2.0;
    return Fragment(vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), uv);
}

fn tap(uv: vec2f) -> vec3f {
    return textureSampleLevel(base_texture, base_sampler, uv, 0.0).rgb;
}

// The mean of four filtered taps, which cover sixteen texels.
fn blur(uv: vec2f) -> vec3f {
    let diagonal = 1.0 / vec2f(textureDimensions(base_texture));
    let other_diagonal = vec2f(diagonal.x, -diagonal.y);
    return (tap(uv + diagonal) + tap(uv - diagonal) + tap(uv + other_diagonal) + tap(uv - other_diagonal)) / 4.0;
}

// Leaves alone what is below the knee, and squeezes all that is above into what is left of the range.
fn shoulder(value: vec3f) -> vec3f {
    const KNEE = 0.85;
    const ROOM = 1.0 - KNEE;

    let excess = max(value - KNEE, vec3f());
    return value - excess + ROOM * excess / (ROOM + excess);
}

// Squeezing each channel turns a bright core white, as Warcraft's effects expect. Squeezing all alike keeps the hue, so
// that many effects stay apart. This does some of each.
fn tone_map(colour: vec3f) -> vec3f {
    const HUE_KEPT = 0.55;

    let peak = max(max(colour.r, colour.g), max(colour.b, 1e-4));
    return mix(shoulder(colour), colour * shoulder(vec3f(peak)) / peak, HUE_KEPT);
}

// Extracts the scene's bright parts into the first level.
@fragment
fn brights(in: Fragment) -> @location(0) vec4f {
    let colour = blur(in.uv);
    let brightness = dot(colour, LUMINANCE_WEIGHTS) + PEAK_CHANNEL_WEIGHT * max(colour.r, max(colour.g, colour.b));
    return vec4f(tone_map(colour) * smoothstep(BLOOM_START, BLOOM_FULL, brightness), 1.0);
}

// Downsamples a level into the next smaller one.
@fragment
fn halve(in: Fragment) -> @location(0) vec4f {
    return vec4f(blur(in.uv), 1.0);
}

// Upsamples a level, to be blended over the next larger one.
@fragment
fn double(in: Fragment) -> @location(0) vec4f {
    return vec4f(blur(in.uv) * UPSAMPLE_GAIN, UPSAMPLE_ALPHA);
}

// The post-process without bloom, which only stretches the scene.
@fragment
fn plain(in: Fragment) -> @location(0) vec4f {
    return vec4f(tap(in.uv), 1.0);
}

fn surface_at(uv: vec2f) -> f32 {
    return textureSampleLevel(base_texture, base_sampler, uv, 0.0).a;
}

// How far the hot air over the hazard displaces a pixel.
fn heat_haze(uv: vec2f) -> vec2f {
    const REACH = vec2f(0.0011, 0.0016);
    const WAVES = vec2f(47.0, 83.0);
    // This makes 700 turns in the period of the clock.
    const RADIANS_PER_SECOND = 4.39823;

    let is_hazard = saturate(1.0 - abs(surface_at(uv) - HAZARD_SURFACE) / (PLAIN_SURFACE - HAZARD_SURFACE));
    let phase = uv.yx * WAVES.yx + 2.0 * sin(uv * WAVES) + frame.seconds * RADIANS_PER_SECOND;
    return sin(phase) * REACH * frame.shimmer * is_hazard;
}

// How much of the outline round an emphasised actor covers a pixel.
fn outline(uv: vec2f) -> f32 {
    // In shares of the picture's height.
    const WIDTH = 0.0017;

    let size = vec2f(textureDimensions(base_texture));
    let reach = max(WIDTH * size.y, 1.0) / size;
    var nearest = PLAIN_SURFACE;
    for (var angle = 0.0; angle < 6.0; angle += radians(60.0)) {
        nearest = min(nearest, surface_at(uv + vec2f(cos(angle), sin(angle)) * reach));
    }
    return saturate((min(surface_at(uv), HAZARD_SURFACE) - nearest) / HAZARD_SURFACE);
}

fn grade(colour: vec3f) -> vec3f {
    const LUMA = vec3f(0.3, 0.59, 0.11);

    let contrasted = mix(colour, smoothstep(vec3f(), vec3f(1.0), colour), frame.contrast);
    let saturated = mix(vec3f(dot(contrasted, LUMA)), contrasted, frame.saturation);
    return mix(frame.shadows, frame.highlights, saturate(saturated));
}

// The whole post-process: heat haze, tone mapping, the glow, outlines, the grade, and dark corners.
@fragment
fn bloomed(in: Fragment) -> @location(0) vec4f {
    const OUTLINE_DARKNESS = 0.72;

    let colour = tone_map(tap(in.uv + heat_haze(in.uv)));
    let glow = textureSampleLevel(bloom, bloom_sampler, in.uv, 0.0).rgb * BLOOM_STRENGTH;
    let outlined = (colour + glow * (1.0 - colour)) * (1.0 - OUTLINE_DARKNESS * outline(in.uv));
    let off_centre = in.uv - 0.5;
    return vec4f(grade(outlined) * (1.0 - VIGNETTE_STRENGTH * dot(off_centre, off_centre)), 1.0);
}
