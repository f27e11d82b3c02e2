// What happens to a finished picture: its bright parts are blurred by halving and doubling, and added back.

// How bright a colour is where it begins to bloom, and where it all does.
const THRESHOLD = vec2f(0.6, 1.0);
const STRENGTH = 0.7;

@group(2) @binding(0) var bloom: texture_2d<f32>;
@group(2) @binding(1) var bloom_sampler: sampler;

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn cover(@builtin(vertex_index) vertex: u32) -> Fragment {
    let uv = quad_corner(vertex) * 2.0;
    return Fragment(vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), uv);
}

fn tap(uv: vec2f) -> vec3f {
    return textureSampleLevel(picture, picture_sampler, uv, 0.0).rgb;
}

// Four filtered taps, which cover sixteen texels.
fn blur(uv: vec2f) -> vec3f {
    let texel = 1.0 / vec2f(textureDimensions(picture));
    let across = vec2f(texel.x, -texel.y);
    return (tap(uv + texel) + tap(uv - texel) + tap(uv + across) + tap(uv - across)) / 4.0;
}

@fragment
fn brights(in: Fragment) -> @location(0) vec4f {
    let colour = blur(in.uv);
    let brightness = dot(colour, vec3f(0.25, 0.3, 0.05)) + 0.45 * max(colour.r, max(colour.g, colour.b));
    return vec4f(colour * smoothstep(THRESHOLD.x, THRESHOLD.y, brightness), 1.0);
}

@fragment
fn halve(in: Fragment) -> @location(0) vec4f {
    return vec4f(blur(in.uv), 1.0);
}

// It is blended over the next larger level, so that the glow has a tight core and a wide skirt.
@fragment
fn double(in: Fragment) -> @location(0) vec4f {
    return vec4f(blur(in.uv) * 0.85, 0.55);
}

@fragment
fn plain(in: Fragment) -> @location(0) vec4f {
    return vec4f(tap(in.uv), 1.0);
}

@fragment
fn bloomed(in: Fragment) -> @location(0) vec4f {
    let colour = tap(in.uv);
    let glow = textureSampleLevel(bloom, bloom_sampler, in.uv, 0.0).rgb * STRENGTH;
    let off_centre = in.uv - 0.5;
    return vec4f((colour + glow * (1.0 - colour)) * (1.0 - 0.55 * dot(off_centre, off_centre)), 1.0);
}
