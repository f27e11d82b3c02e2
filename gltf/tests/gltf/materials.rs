use cinderlock_mdx::{
    Animated, FilterMode, GeosetAnimation, Image, Interpolation, Layer, Material, Model, Texture, Track,
};
use serde_json::{Value, json};

use crate::build::{model, node};
use crate::reader::{Glb, list};

const TEAM: u32 = 0;
const SKIN: u32 = 1;

fn image(pixels: &[[u8; 4]]) -> Option<Image> {
    Image::new(pixels.len() as u32, 1, pixels.to_vec())
}

fn with_layers(layers: Vec<Layer>) -> Model {
    let mut model = model([node(0, None)]);
    let skin = Texture { path: r"Units\Skin.blp".into(), flags: Texture::REPEAT_U, ..Texture::default() };
    model.textures = vec![Texture { replaceable_id: Texture::TEAM_COLOUR, ..Texture::default() }];
    model.textures.resize(5, skin);
    model.materials = vec![Material::new(layers)];
    model
}

fn base_pixels(glb: &Glb) -> Vec<[u8; 4]> {
    glb.image(&glb.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]).pixels().to_vec()
}

#[test]
fn team_colour_is_painted_under_the_skin() {
    let layers = vec![Layer::new(FilterMode::Opaque, TEAM, Layer::UNSHADED), Layer::new(FilterMode::Blend, SKIN, 0)];
    let glb = Glb::of(&with_layers(layers), &[None, image(&[[200, 0, 0, 255], [200, 0, 0, 0], [200, 0, 0, 51]])]);
    assert_eq!(base_pixels(&glb), [[200, 0, 0, 255], [0, 0, 255, 255], [40, 0, 204, 255]]);
    assert_eq!(glb.json["materials"][0].get("alphaMode"), None);
    assert_eq!(glb.json["materials"][0].get("extensions"), None);
    assert_eq!(glb.json["samplers"][0], json!({"wrapS": 10497, "wrapT": 33071}));
    assert_eq!(glb.json["images"][0]["name"], "Skin");
    assert_eq!(glb.lost, [""; 0]);
}

#[test]
fn each_filter_mode_gets_the_nearest_alpha_mode() {
    let cases = [
        (FilterMode::Opaque, Value::Null, [[102, 51, 0, 255], [0, 0, 0, 255]]),
        (FilterMode::Transparent, json!("MASK"), [[102, 51, 0, 0], [0, 0, 0, 255]]),
        (FilterMode::Blend, json!("BLEND"), [[102, 51, 0, 170], [0, 0, 0, 255]]),
        (FilterMode::Additive, json!("BLEND"), [[255, 128, 0, 68], [0, 0, 0, 0]]),
        (FilterMode::Modulate, json!("BLEND"), [[0, 0, 0, 204], [0, 0, 0, 255]]),
    ];
    for (mode, alpha_mode, pixels) in cases {
        let model = with_layers(vec![Layer::new(mode, SKIN, 0)]);
        let glb = Glb::of(&model, &[None, image(&[[102, 51, 0, 170], [0, 0, 0, 255]])]);
        assert_eq!((&glb.json["materials"][0]["alphaMode"], &base_pixels(&glb)[..]), (&alpha_mode, &pixels[..]));
        assert_eq!(glb.has_lost("Additive"), matches!(mode, FilterMode::Additive | FilterMode::Modulate));
    }
}

#[test]
fn two_sided_and_unshaded_layers_stay_so() {
    let glb =
        Glb::of(&with_layers(vec![Layer::new(FilterMode::Opaque, TEAM, Layer::TWO_SIDED | Layer::UNSHADED)]), &[]);
    assert_eq!(glb.json["materials"][0]["doubleSided"], true);
    assert_eq!(glb.json["materials"][0]["extensions"], json!({"KHR_materials_unlit": {}}));
    assert_eq!(glb.json["extensionsUsed"], json!(["KHR_materials_unlit"]));
}

#[test]
fn an_hd_material_keeps_its_maps_and_takes_the_team_colour_by_its_mask() {
    let mut layer = Layer::new(FilterMode::Opaque, SKIN, 0);
    layer.shader_type = Layer::HD_SHADER;
    layer.more_textures = vec![2.into(), 3.into(), 4.into()];
    layer.emissive_gain = 0.5.into();
    let mut model = with_layers(vec![layer]);
    model.geosets[0].tangents = vec![[2.0, 0.0, 0.0, -0.9]; 3];
    let orm = image(&[[1, 2, 3, 0], [1, 2, 3, 255]]);
    let images = [None, image(&[[90, 90, 90, 255]; 2]), image(&[[128, 128, 0, 0]]), orm, image(&[[9, 8, 7, 0]])];
    let glb = Glb::of(&model, &images);
    let material = &glb.json["materials"][0];
    assert_eq!(base_pixels(&glb), [[90, 90, 90, 255], [0, 0, 90, 255]]);
    assert_eq!(glb.image(&material["normalTexture"]).pixels(), [[128, 128, 255, 255]]);
    assert_eq!(glb.image(&material["occlusionTexture"]).pixels(), [[1, 2, 3, 255]; 2]);
    assert_eq!(material["pbrMetallicRoughness"]["metallicRoughnessTexture"], material["occlusionTexture"]);
    assert_eq!(glb.image(&material["emissiveTexture"]).pixels(), [[9, 8, 7, 255]]);
    assert_eq!(material["emissiveFactor"], json!([0.5, 0.5, 0.5]));
    assert_eq!(glb.attribute(0, "TANGENT").unwrap()[0], [0.0, 0.0, 1.0, -1.0]);
}

#[test]
fn a_geoset_that_the_standing_model_hides_has_a_clear_material() {
    let mut model = with_layers(vec![Layer::new(FilterMode::Opaque, TEAM, 0)]);
    model.geosets.push(model.geosets[0].clone());
    let track = Some(Track::new(Interpolation::Step, [(1000, 0.0), (1400, 1.0), (3000, 0.0)]));
    let alpha = Animated { fixed: 1.0, track };
    model.geoset_animations = vec![GeosetAnimation { alpha, geoset: Some(1), ..GeosetAnimation::default() }];
    let glb = Glb::of(&model, &[]);

    let still_alphas = list(&glb.json["materials"]).iter().map(|it| &it["pbrMetallicRoughness"]["baseColorFactor"][3]);
    assert_eq!(still_alphas.collect::<Vec<_>>(), [1.0, 0.0]);
    assert_eq!(glb.json["materials"][1]["alphaMode"], "MASK");
    let extras: Vec<_> = list(&glb.json["nodes"]).iter().filter_map(|node| node.get("extras")).collect();
    assert_eq!(extras, [&json!({"geoset": 0, "hidden_in": []}), &json!({"geoset": 1, "hidden_in": [1]})]);
    assert!(glb.has_lost("do not hide") && glb.has_lost("clear material"));
    assert_eq!(list(&glb.json["images"]).len(), 1);
}

#[test]
fn a_missing_texture_and_a_layer_that_cannot_be_painted_are_reported() {
    let shine = Layer::new(FilterMode::Additive, 2, Layer::SPHERE_MAP);
    let model = with_layers(vec![Layer::new(FilterMode::Opaque, SKIN, 0), shine]);
    let glb = Glb::of(&model, &[None, None, image(&[[255; 4]])]);
    assert_eq!(base_pixels(&glb), [[176, 148, 112, 255]]);
    assert!(glb.has_lost("Missing textures") && glb.has_lost("cannot be painted"), "{:?}", glb.lost);
}

#[test]
fn an_effect_that_shows_nothing_while_it_stands_looks_as_at_its_fullest() {
    let mut layer = Layer::new(FilterMode::Blend, TEAM, 0);
    layer.alpha.track = Some(Track::new(Interpolation::Linear, [(1000, 0.0), (1400, 0.75), (2000, 0.0), (3000, 0.0)]));
    let glb = Glb::of(&with_layers(vec![layer]), &[]);
    assert_eq!(glb.json["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"], json!([1.0, 1.0, 1.0, 0.75]));
    assert_eq!(base_pixels(&glb), [[0, 0, 255, 255]]);
}
