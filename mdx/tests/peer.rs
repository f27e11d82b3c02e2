//! Checks the layouts of every version against the `wc3` crate, in both directions and both formats.
//!
//! Each number in the model differs from the others, and the peer turns the text into bytes, so a field that we put in
//! the wrong place shows.

use cinderlock_mdx::{Model, SkinWeights, Track};
use glam::Vec3;
use wc3::model::DynamicModel;
use wc3::model::mdl::{Dialect, Read as _, Write as _};
use wc3::model::scene::CameraVariant;

fn source(version: u32) -> String {
    let since = |first, text| if version >= first { text } else { "" };
    let material = if matches!(version, 900 | 1000) { r#"Shader "Shader_HD_Crystal","# } else { "" };
    let layer = [
        since(900, "static EmissiveGain 2,"),
        since(1000, "static FresnelOpacity 0.25, static FresnelTeamColor 0.75,"),
        since(1100, r#"Shader "Shader_HD_Crystal", static TextureID 2 <= 1,"#),
        since(1300, "WrapWidth, AmbientOcclusion,"),
    ]
    .concat();
    let skin = since(900, r#"Name "Body", SkinWeights 1 { 1, 2, 3, 4, 100, 80, 50, 25, }"#);
    let fixed_light = [
        since(1200, "static ShadowIntensity 5,"),
        since(1300, "ShadowCasting, static ShadowCastingStart 6, static ShadowCastingEnd 7,"),
        since(1600, "static QuadraticFalloff 8, static LinearFalloff 9, static Damping 10,"),
    ]
    .concat();
    let keyed_light = [
        since(1300, "ShadowCastingStart 1 { Linear, 0: 11, } ShadowCastingEnd 1 { Linear, 0: 12, }"),
        since(1600, "QuadraticFalloff 1 { Linear, 0: 13, } LinearFalloff 1 { Linear, 0: 14, }"),
        since(1600, "Damping 1 { Linear, 0: 15, }"),
    ]
    .concat();
    format!(
        r#"Version {{ FormatVersion {version}, }}
        Model "Peer" {{ BlendTime 150, }}
        Materials 1 {{ Material {{ {material} Layer {{ FilterMode Blend, static TextureID 1, {layer} }} }} }}
        Geoset {{
            Vertices 1 {{ {{ 1, 2, 3 }}, }} Normals 1 {{ {{ 0, 0, 1 }}, }} TVertices 1 {{ {{ 0, 1 }}, }}
            VertexGroup {{ 0, }} Faces 1 3 {{ Triangles {{ {{ 0, 0, 0 }}, }} }} Groups 1 1 {{ Matrices {{ 0 }}, }}
            MaterialID 0, SelectionGroup 0, {skin}
        }}
        Light "Fixed" {{
            ObjectId 0, Directional, static AttenuationStart 2, static AttenuationEnd 3, static AmbIntensity 4,
            {fixed_light}
        }}
        Light "Keyed" {{ ObjectId 1, Omnidirectional, {keyed_light} Visibility 1 {{ DontInterp, 0: 1, }} }}
        PivotPoints 2 {{ {{ 0, 0, 0 }}, {{ 0, 0, 0 }}, }}
        Camera "Plain" {{ FieldOfView 1, FarClip 100, }}
        Camera "Lens" {{
            FieldOfView 1, FarClip 100, DOFDistance 16, FocalLength 17, FStop 18,
            Target {{ Position {{ 19, 20, 21 }}, }} Visibility 1 {{ DontInterp, 0: 22, }}
        }}
        Glider {{ GeosetId 0, }}"#
    )
}

fn read(bytes: impl AsRef<[u8]>) -> Model {
    let reading = Model::read(bytes.as_ref()).unwrap();
    assert_eq!(reading.warnings, []);
    reading.model
}

fn first_key(track: &Option<Track<f32>>) -> f32 {
    track.as_ref().map_or(0.0, |track| track.keys[0].value)
}

fn assert_matches_source(model: &Model, version: u32) {
    let since = |first, value: f32| if version >= first { value } else { 0.0 };
    let (layer, lens) = (&model.materials[0].layers[0], &model.camera_extensions[1]);
    let [fixed, keyed] = &model.lights[..] else { panic!("there are two lights") };
    let found_and_expected = [
        (layer.texture.fixed as f32, 1.0),
        (layer.emissive_gain.fixed, since(900, 2.0)),
        (layer.fresnel_team_colour.fixed, since(1000, 0.75)),
        (layer.shader_type as f32, since(1100, 24.0)),
        (layer.flags as f32, since(1300, 1028.0)),
        (fixed.attenuation_start.fixed, 2.0),
        (fixed.ambient_intensity.fixed, 4.0),
        (fixed.shadow_intensity, since(1200, 5.0)),
        (fixed.shadow_casting as f32, since(1300, 1.0)),
        (fixed.shadow_start.fixed, since(1300, 6.0)),
        (fixed.shadow_end.fixed, since(1300, 7.0)),
        (fixed.quadratic_falloff.fixed, since(1600, 8.0)),
        (fixed.linear_falloff.fixed, since(1600, 9.0)),
        (fixed.damping.fixed, since(1600, 10.0)),
        (first_key(&keyed.shadow_start.track), since(1300, 11.0)),
        (first_key(&keyed.shadow_end.track), since(1300, 12.0)),
        (first_key(&keyed.quadratic_falloff.track), since(1600, 13.0)),
        (first_key(&keyed.linear_falloff.track), since(1600, 14.0)),
        (first_key(&keyed.damping.track), since(1600, 15.0)),
        (first_key(&keyed.visibility), 1.0),
        (first_key(&lens.focus_distance), 16.0),
        (first_key(&lens.focal_length), 17.0),
        (first_key(&lens.f_stop), 18.0),
        (model.cameras[1].target.x, 19.0),
        (first_key(&lens.visibility), 22.0),
    ];
    for (row, (found, expected)) in found_and_expected.into_iter().enumerate() {
        assert_eq!(found, expected, "version {version}, row {row}");
    }
    let skin = (version >= 900).then_some(SkinWeights { bones: [1, 2, 3, 4], weights: [100, 80, 50, 25] });
    assert_eq!(model.geosets[0].skin_weights().next(), skin);
    assert_eq!((model.version, &model.gliders[..]), (version, &[0][..]));
}

#[test]
fn we_read_what_the_peer_writes() {
    for &version in Model::VERSIONS {
        let theirs = DynamicModel::decode_mdl(&source(version)).unwrap();
        assert_matches_source(&read(source(version)), version);
        assert_matches_source(&read(theirs.encode_mdx().unwrap()), version);
        assert_matches_source(&read(theirs.encode_mdl().unwrap()), version);
        // This dialect has no words for the newer flags of a layer.
        let mut hive = read(theirs.encode_mdl_with_dialect(Dialect::HiveWorkshop).unwrap());
        hive.materials[0].layers[0].flags |= if version >= 1300 { 0x404 } else { 0 };
        assert_matches_source(&hive, version);
    }
}

#[test]
fn the_peer_reads_what_we_write() {
    for &version in Model::VERSIONS {
        let expected = DynamicModel::decode_mdl(&source(version)).unwrap().encode_mdl().unwrap();
        let ours = read(source(version));
        let from_binary = DynamicModel::decode_mdx(&ours.to_mdx().unwrap(), 0).unwrap();
        assert_eq!(from_binary.encode_mdl().unwrap(), expected);
        let mut text = String::from_utf8(ours.to_mdl().unwrap()).unwrap();
        if version <= 1200 {
            // The peer refuses these counts, which the tools for those versions need.
            text = text.replace("NumGeosets 1,", "").replace("NumLights 2,", "");
        }
        let from_text = DynamicModel::decode_mdl(&text).unwrap();
        assert_eq!(from_text.encode_mdl().unwrap(), expected);
    }
}

/// The peer has no text for these two.
#[test]
fn wide_bone_ids_and_camera_variants_go_both_ways() {
    let row = SkinWeights { bones: [256, 2, 65_535, 4], weights: [100, 80, 50, 25] };
    let mut ours = read(source(1800));
    ours.geosets[0].set_skin_weights([row]);
    (ours.camera_extensions[1].variant, ours.camera_extensions[1].variant_data) = (Some(1), [9; 12]);

    let theirs = DynamicModel::decode_mdx(&ours.to_mdx().unwrap(), 0).unwrap();
    assert_eq!(read(theirs.encode_mdx().unwrap()), ours);
    let DynamicModel::V1800(theirs) = theirs else { panic!("the version has changed") };
    let their_row = theirs.geosets()[0].skin_weights().unwrap()[0];
    assert_eq!((their_row.bone_indices, their_row.weights), (row.bones, row.weights));
    let cameras = theirs.cameras();
    assert_eq!([cameras[0].variant, cameras[1].variant], [CameraVariant::Variant3, CameraVariant::Variant1([9; 12])]);
    assert_eq!(Vec3::from(cameras[1].target_position), ours.cameras[1].target);
}

#[test]
fn the_newer_spellings_of_nodes_go_both_ways() {
    let text = r#"Version { FormatVersion 1800, } Model "Peer" { }
        Helper "Free" { ObjectId 0, DontInheritRotation, }
        ParticleEmitter "Models" { ObjectId 1, EmitterUsesMdl, static LifeSpan 2, Path "a.mdl", }
        ParticleEmitter2 "Burst" { ObjectId 2, Blend, Head, Squirt 1, static Length 3, static Width 4, }
        ParticleEmitterPopcorn "Corn" { ObjectId 3, PopcornScaling,
            static LifeSpan 1, static EmissionRate 1, static Speed 1, }"#;
    let through_peer = |text: &str| read(DynamicModel::decode_mdl(text).unwrap().encode_mdx().unwrap());
    let ours = read(text);
    for theirs in [through_peer(text), through_peer(str::from_utf8(&ours.to_mdl().unwrap()).unwrap())] {
        assert!(theirs.nodes().eq(ours.nodes()));
        assert_eq!(theirs.model_emitters, ours.model_emitters);
        let [theirs, ours] = [&theirs, &ours].map(|model| &model.particle_emitters[0]);
        assert_eq!((theirs.squirt, &theirs.length, &theirs.width), (ours.squirt, &ours.length, &ours.width));
    }
}
