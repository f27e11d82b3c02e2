// Reforged's materials. This follows `model.wgsl`.

// Occlusion, roughness and metalness, with the team's mask in alpha.
@group(3) @binding(0) var orm_map: texture_2d<f32>;
@group(3) @binding(1) var emissive_map: texture_2d<f32>;
// Red leans toward rising u, and green toward falling v.
@group(3) @binding(2) var normal_map: texture_2d<f32>;
// The surroundings, by longitude and latitude.
@group(3) @binding(3) var environment_map: texture_2d<f32>;

// The vertex attributes are all spent, so the tangents come from how the texture lies on the screen.
fn mapped_normal(world: vec3f, flat_normal: vec3f, uv: vec2f) -> vec3f {
    let across = cross(dpdy(world), flat_normal);
    let down = cross(flat_normal, dpdx(world));
    let tangent = across * dpdx(uv.x) + down * dpdy(uv.x);
    let bitangent = across * dpdx(uv.y) + down * dpdy(uv.y);
    // Back ends differ in which way their rows run.
    let handedness = sign(dot(dpdx(world), across));
    let scale = handedness * inverseSqrt(max(max(dot(tangent, tangent), dot(bitangent, bitangent)), 1e-24));
    let lean = textureSample(normal_map, base_sampler, uv).rg * 2.0 - 1.0;
    let upright = sqrt(max(1.0 - dot(lean, lean), 1e-4));
    return normalize((tangent * lean.x - bitangent * lean.y) * scale + flat_normal * upright);
}

// What a surface of this roughness mirrors: the surroundings in the scene's light, and the sun's highlight.
fn reflected_light(normal: vec3f, to_eye: vec3f, roughness: f32, sunshine: f32) -> vec3f {
    const BLURRIEST_LEVEL = 3.0;
    const TIGHTEST_HIGHLIGHT = 400.0;

    let mirrored = reflect(-to_eye, normal);
    let place = vec2f(atan2(mirrored.y, mirrored.x) / radians(360.0) + 0.5, acos(mirrored.z * 0.999) / radians(180.0));
    let surroundings = textureSampleLevel(environment_map, base_sampler, place, roughness * BLURRIEST_LEVEL).rgb;
    let tightness = pow(TIGHTEST_HIGHLIGHT, 1.0 - roughness) + 1.0;
    let highlight = pow(saturate(dot(normal, normalize(to_eye + frame.to_sun))), tightness) * sqrt(tightness) * 0.35;
    return surroundings * (frame.sky + frame.bounce) + frame.sun * highlight * sunshine;
}

fn hd_colour(in: Fragment) -> vec4f {
    // Occlusion belongs to ambient light alone, which is about half of all the light.
    const AMBIENT_SHARE = 0.5;
    // The share that anything but metal mirrors, seen head on.
    const DULLEST = 0.06;

    let colour = layer_colour(in);
    let orm = textureSample(orm_map, base_sampler, in.uv);
    let emission = textureSample(emissive_map, base_sampler, in.uv).rgb * in.emissive_gain;
    let albedo = colour.rgb * mix(vec3f(1.0), in.team_colour, orm.a);

    let world = in.world_and_softness.xyz;
    let flat_normal = in.normal_and_emphasis.xyz / max(length(in.normal_and_emphasis.xyz), MIN_NORMAL_LENGTH);
    let normal = mapped_normal(world, flat_normal, in.uv);
    let to_eye = normalize(frame.eye - world);
    let sunshine = sun_visibility(world, flat_normal);
    let diffuse = daylight(normal, sunshine) + local_light(world, normal) + fill_light(world, normal, in.normal_and_emphasis.w);
    let grazing = pow(1.0 - saturate(abs(dot(normal, to_eye))), 5.0) * (1.0 - orm.g);
    let reflectance = mix(mix(vec3f(DULLEST), albedo, orm.b), vec3f(1.0), 0.6 * grazing);
    let lit = albedo * diffuse * (1.0 - 0.65 * orm.b) + reflectance * reflected_light(normal, to_eye, orm.g, sunshine);

    let occlusion = 1.0 - AMBIENT_SHARE + AMBIENT_SHARE * orm.r;
    return vec4f(mix(albedo, lit, in.lit.z) * occlusion + emission + in.flash, colour.a);
}

@fragment
fn hd_opaque(unlit: Fragment) -> @location(0) vec4f {
    let in = light_pixel(unlit);
    return solid(in, hd_colour(in).rgb);
}

@fragment
fn hd_cutout(unlit: Fragment) -> @location(0) vec4f {
    let in = light_pixel(unlit);
    let colour = hd_colour(in);
    if colour.a < CUTOUT_ALPHA {
        discard;
    }
    return solid(in, colour.rgb);
}

@fragment
fn hd_blend(unlit: Fragment) -> @location(0) vec4f {
    let in = light_pixel(unlit);
    let colour = hd_colour(in);
    return vec4f(colour.rgb * colour.a, colour.a);
}
