//! Reading and writing MDL text.

use cinderlock_mdx::*;
use glam::{Vec3, vec3};
use proptest::prelude::*;

use crate::build::{VERSIONS, assert_animates, full_model_of_version};
use crate::seeded_cases;

const WAND: &str = r#"// Saved by some editor
Version { FormatVersion 800, }
Model "Wand // of {fire}" { BlendTime 150, }
Sequences 1 { Anim "Stand" { Interval { 0, 1000 }, } }
Textures 1 { Bitmap { Image "Textures\new\tip.blp", } }
Materials 1 { Material { Layer { FilterMode Additive, TwoSided, static TextureID 0, } } }
Geoset {
    Vertices 3 { { 0, 0, 0 }, { 10, 0, 0 }, { 0, 0, 25 }, }
    Faces 1 3 { Triangles { { 0, 1, 2 }, } }
    MaterialID 0,
}
GeosetAnim { static Color { 0, 0.5, 1 }, GeosetId 0, }
Bone "Tip" {
    ObjectId 0,
    BillboardedLockZ,
    Translation 2 { Linear, 0: { 0, 0, 0 }, 1000: { 0, 0, 5 }, }
}
"#;

fn read(text: impl AsRef<[u8]>) -> Result<Model, Error> {
    Model::read(text.as_ref()).map(|reading| reading.model)
}

#[test]
fn every_field_of_every_version_survives_the_text() {
    for model in VERSIONS.map(full_model_of_version) {
        assert_eq!(read(model.to_mdl().unwrap()).unwrap(), model);
    }
}

#[test]
fn text_means_what_the_format_says() {
    let model = read(WAND).unwrap();
    assert_eq!(model.name, "Wand // of {fire}");
    assert_eq!(model.textures[0].path, r"Textures\new\tip.blp");
    assert_eq!(model.materials[0].layers, [Layer::new(FilterMode::Additive, 0, Layer::TWO_SIDED)]);
    assert_eq!(model.geosets[0].positions[2], Vec3::Z * 25.0);
    assert_eq!(model.geoset_animations[0].colour.fixed, vec3(1.0, 0.5, 0.0));
    assert_eq!(model.bones[0].node.flags, Node::BONE | Node::BILLBOARD_LOCK_Z);
    assert_eq!(model.bones[0].node.translation.as_ref().unwrap().keys[1].value, Vec3::Z * 5.0);
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved: [Vec<u8>; _] = [
        format!("\u{feff}{}", WAND.replace('\n', "\r\n")).into(),
        WAND.replace('\n', "\r").into(),
        utf16(&format!("\u{feff}{WAND}")),
        [b"// \xcf\xee\xf1\xee\xf5\n", WAND.as_bytes()].concat(),
        WAND.replace(',', " ").into(),
        WAND.replace("Geoset", "GEOSET").replace("FilterMode Additive", "filtermode additive").into(),
        WAND.replace("static ", "").replace("Billboarded", "Billboard").into(),
        WAND.replace("Vertices 3", "Vertices 2147483647").replace("25", "2.5e+001").into(),
        WAND.replace("    ObjectId 0,", "/* no id } */ Wobble 3 { Fast, { 1, 2 } } Mood \"calm\",").into(),
        format!("{WAND}\nSoundEmitter \"hum\" {{ Volume 1, }}").into(),
    ];
    for (index, text) in saved.iter().enumerate() {
        assert_eq!(read(text), read(WAND), "variant {index}");
    }
}

#[test]
fn bad_text_is_refused_with_its_line_and_column() {
    for (text, expected) in [
        (WAND.replace("{ 10, 0, 0 }", "{ 10, 0 }"), "line 8, column 39: expected 3 numbers here but found 2"),
        (WAND.replace("0, 1, 2", "0, 1, 70000"), "line 9, column 37: expected a whole number from 0 to 65535"),
        (WAND.replace("800", "1900"), "line 2, column 11: version 1900 is not supported"),
        (WAND[..WAND.len() - 2].into(), "line 13, column 12: this "),
        (format!("{WAND}}}"), "line 18, column 1: this brace closes nothing"),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

fn warnings(text: impl AsRef<[u8]>) -> Vec<String> {
    Model::read(text.as_ref()).unwrap().warnings.iter().map(ToString::to_string).collect()
}

#[test]
fn whatever_is_passed_over_gets_one_warning_with_its_line() {
    for (good, bad, line, cause) in [
        ("Interval", "Intervall", 4, "there is no word `Intervall` here; the nearest is `Interval`"),
        ("Additive", "Aditive", 6, "the nearest is `Additive`"),
        ("TwoSided", "TwoSide", 6, "the nearest is `TwoSided`"),
        ("Geoset {", "Geoest {", 7, "the nearest is `Geoset`"),
        ("Textures 1", "Texture 1", 5, "the nearest is `Textures`"),
        ("Linear", "Linaer", 16, "the nearest is `Linear`"),
        ("Triangles", "Trianglez", 9, "the nearest is `Triangles`"),
        ("BillboardedLockZ", "DontInherit { Rotaton }", 15, "the nearest is `Rotation`"),
        ("\"Stand\"", "“Stand Ready”", 4, "`Anim “Stand Ready”` lacks its braces, or straight quotes"),
        ("1000 }, }", "1000 }, } Anim Walk { }", 4, "`Anim Walk` lacks its braces, or straight quotes"),
        (r#""Textures\new\tip.blp""#, "tip.blp", 5, "`Image tip.blp` lacks its text in straight quotes"),
        ("MaterialID 0", "MaterialID O", 10, "`MaterialID O` lacks its numbers"),
        ("BillboardedLockZ", "static Scaling { 2, 2, 2 }", 15, "`Scaling` lacks its keys"),
        ("BlendTime 150", "BlendTime 150,5", 3, "`5` is one number too many"),
        ("1000: {", "1000, 0, 0 {", 16, "`1000` is one number too many"),
        ("0: { 0, 0, 0 }", "0 { 0, 0, 0 }", 16, "`0` is one number too many"),
        ("Geoset {", "Sequences 0 { } Geoset {", 7, "`Sequences` is here a second time"),
        ("Anim \"Stand\"", "\"Stand\"", 4, "expected a keyword but found `Stand`"),
    ] {
        let said = warnings(WAND.replacen(good, bad, 1));
        let is_right = |warning: &String| warning.starts_with(&format!("line {line}, ")) && warning.contains(cause);
        assert!(said.len() == 1 && is_right(&said[0]), "{bad}: {said:?}");
    }
}

#[test]
fn what_exporters_write_gets_no_warning() {
    let habits = [
        WAND.into(),
        WAND.replace(',', " ").to_uppercase(),
        WAND.replace("Material {", "Material { ConstantColor, RenderMode 1,"),
        WAND.replace("BlendTime", "NumSoundEmitters 0, NumFaceFX 0, BlendTime"),
        WAND.replace("0: { 0, 0, 0 },", "0: { 0, 0, 0 }, InTan { 0, 0, 0 }, OutTan { 0, 0, 0 },"),
        format!("{WAND} Attachment \"a\" {{ static Visibility 1.0, DontInherit {{ Rotation, Scaling }}, }}"),
        format!("{WAND} EventObject \"e\" {{ EventTrack 2 {{ GlobalSeqId 0, 10, 20, }} }}"),
    ];
    let our_own = VERSIONS.map(|version| full_model_of_version(version).to_mdl().unwrap());
    for text in habits.map(String::into_bytes).into_iter().chain(our_own) {
        assert_eq!(warnings(text), [""; 0]);
    }
}

#[test]
fn a_flood_of_slips_gets_a_hundred_warnings_and_a_word_on_the_rest() {
    let said = warnings(format!("{WAND}{}", "Wobble, ".repeat(10_000)));
    assert_eq!((said.len(), &*said[100]), (101, "line 18, column 801: there are more slips, which are not listed"));
}

#[test]
fn prose_is_no_model_and_a_model_with_nothing_in_it_is_one() {
    for prose in [
        "Version 1.2 of my model\nGive credit please!",
        "Model \"Dragon\" by me {thanks to all}",
        "Version 2 is 6\" taller :}",
        "It must begin with Version { FormatVersion 800, } to load.",
    ] {
        assert_eq!(read(prose).unwrap_err().kind, ErrorKind::NotAModel, "{prose}");
    }
    assert_eq!(read("Version { FormatVersion 900, }").unwrap().version, 900);
}

#[test]
fn a_layer_with_more_textures_than_mdl_has_words_for_is_refused_and_not_cut() {
    let mut model = full_model_of_version(1100);
    model.materials[0].layers[0].more_textures = vec![1.into(); 5];
    assert_eq!(Model::read(&model.to_mdl().unwrap()).unwrap().model.materials, model.materials);
    model.materials[0].layers[0].more_textures.push(1.into());
    assert!(matches!(model.to_mdl().unwrap_err().kind, ErrorKind::TooMany { count: 7, limit: 6, .. }));
}

#[test]
fn both_spellings_of_a_reforged_layer_give_the_same_slots() {
    let slots = |layer: &str| {
        let model =
            read(format!("Version {{ FormatVersion 1100 }} Materials {{ Material {{ Layer {{ {layer} }} }} }}"));
        model.unwrap().materials[0].hd_textures()
    };
    let by_name = "ShaderTypeId 1, static TextureID 4, static NormalTextureID 5, static ORMTextureID 6,";
    let by_number = r#"Shader "Shader_HD_DefaultUnit",
        static TextureID 4 <= 0, static TextureID 6 <= 2, static TextureID 5 <= 1,"#;
    assert_eq!(slots(by_name), Some(vec![4, 5, 6]));
    assert_eq!(slots(by_number), Some(vec![4, 5, 6]));
}

#[test]
fn a_flood_of_texture_slots_that_are_no_numbers_is_passed_over_at_once() {
    let flood = format!("TextureID 0{}", " <= -".repeat(500_000));
    assert_eq!(warnings(WAND.replace("TextureID 0", &flood)).len(), 1);
}

#[test]
fn a_million_nested_braces_do_not_overflow_the_stack() {
    let nested = format!("{WAND} Deep {}{}", "{".repeat(1_000_000), "}".repeat(1_000_000));
    assert_eq!(read(nested), read(WAND));
}

/// The pattern of what is spliced into damaged text: punctuation, numbers, a special word or nothing.
const REPLACEMENT: &str = r#"[{}",:\n ]|-?[0-9]{1,12}|nan|1e39|//@|<=|GlobalSeqId|"#;

proptest! {
    #![proptest_config(seeded_cases(1500))]

    #[test]
    fn damaged_text_is_refused_or_animates(
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..40_usize, REPLACEMENT), 1..4),
    ) {
        let mut text = full_model_of_version(1800).to_mdl().unwrap();
        for (position, length, replacement) in damage {
            let start = position.index(text.len() - length);
            text.splice(start..start + length, replacement.bytes());
        }
        match read(text) {
            Err(error) => prop_assert!(matches!(error.place, Place::Line { .. }), "{error}"),
            Ok(model) => assert_animates(&model, 700),
        }
    }

    #[test]
    fn any_number_reads_back_to_the_same_bits(bits: u32) {
        let mut model = Model::new("test");
        model.extent.radius = f32::from_bits(bits);
        let back = read(model.to_mdl().unwrap()).unwrap().extent.radius;
        prop_assert!(back.to_bits() == bits || (back.is_nan() && model.extent.radius.is_nan()));
    }
}

#[test]
fn text_past_a_limit_is_refused_before_it_is_understood() {
    for (piece, count, what) in
        [("1,", 1 << 24, "words and numbers"), ("A{}", 300_000, "blocks"), ("        ", 1 << 24, "bytes of MDL")]
    {
        let text = format!("Version {{ FormatVersion 800 }} {}", piece.repeat(count));
        assert!(Model::read(text.as_bytes()).unwrap_err().to_string().contains(what));
    }
}

#[test]
fn a_zero_byte_in_a_name_does_not_make_it_a_binary_file() {
    let model = Model::new("a\0b");
    assert_eq!(Model::read(&model.to_mdl().unwrap()).unwrap().model, model);
}
