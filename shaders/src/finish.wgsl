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

// Extracts the scene's bright parts into the first level.
@fragment
fn brights(in: Fragment) -> @location(0) vec4f {
    let colour = blur(in.uv);
    let brightness = dot(colour, LUMINANCE_WEIGHTS) + PEAK_CHANNEL_WEIGHT * max(colour.r, max(colour.g, colour.b));
    return vec4f(colour * smoothstep(BLOOM_START, BLOOM_FULL, brightness), 1.0);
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

// The post-process with bloom, which screens the glow over the scene and darkens the corners.
@fragment
fn bloomed(in: Fragment) -> @location(0) vec4f {
    let colour = tap(in.uv);
    let glow = textureSampleLevel(bloom, bloom_sampler, in.uv, 0.0).rgb * BLOOM_STRENGTH;
    let off_centre = in.uv - 0.5;
    let vignette = 1.0 - VIGNETTE_STRENGTH * dot(off_centre, off_centre);
    return vec4f((colour + glow * (1.0 - colour)) * vignette, 1.0);
}
