// The interface's triangles: a premultiplied texture times a premultiplied colour.

// The clip position is xy times the position in points, plus zw.
@group(0) @binding(0) var<uniform> clip_from_points: vec4f;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) colour: vec4f,
}

@vertex
fn place(@location(0) points: vec2f, @location(1) uv: vec2f, @location(2) colour: vec4f) -> Fragment {
    return Fragment(vec4f(points * clip_from_points.xy + clip_from_points.zw, 0.0, 1.0), uv, colour);
}

@fragment
fn paint(in: Fragment) -> @location(0) vec4f {
    return textureSample(picture, picture_sampler, in.uv) * in.colour;
}
