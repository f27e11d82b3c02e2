//! Reading and writing binary MDX.

use cinderlock_mdx::*;
use proptest::prelude::*;

use crate::build::{VERSIONS, assert_animates, full_model, full_model_of_version, model_with_helpers, node, sequence};
use crate::seeded_cases;

fn offset_of(bytes: &[u8], tag: &[u8; 4]) -> usize {
    bytes.windows(4).position(|window| window == tag).unwrap()
}

#[test]
fn what_is_written_reads_back_equal() {
    for model in VERSIONS.map(full_model_of_version) {
        assert_eq!(Model::read(&model.to_mdx().unwrap()).unwrap().model, model);
        assert_eq!(model.faults(), [""; 0]);
    }
}

/// The reader and the writer share their layouts, so a round trip alone would not notice a wrong one.
#[test]
fn records_have_the_sizes_of_the_format() {
    const NODE_SIZE: u32 = 96;
    let mut model = full_model();
    model.particle_emitters[0].rate.track = None;
    let bytes = model.to_mdx().unwrap();
    let length = |tag| u32::from_le_bytes(bytes[offset_of(&bytes, tag) + 4..][..4].try_into().unwrap());
    assert_eq!(&bytes[..16], b"MDLXVERS\x04\0\0\0\x20\x03\0\0");
    assert_eq!(length(b"MODL"), 372);
    assert_eq!(length(b"SEQS"), 2 * 132);
    assert_eq!(length(b"TEXS"), 268);
    assert_eq!(length(b"PRE2"), 4 + NODE_SIZE + 171);
    assert_eq!(length(b"CLID"), NODE_SIZE + 20);
}

#[test]
fn a_count_past_the_end_is_refused_with_its_chunk_and_offset() {
    let mut bytes = full_model().to_mdx().unwrap();
    let count = offset_of(&bytes, b"VRTX") + 4;
    bytes[count..][..4].copy_from_slice(&0x7fff_ffff_u32.to_le_bytes());
    let error = Model::read(&bytes).unwrap_err();
    assert_eq!(error.place, Place::Byte { chunk: Some(*b"GEOS"), offset: count + 4 });
    assert!(error.to_string().starts_with("chunk GEOS, byte "), "{error}");
}

#[test]
fn other_files_and_other_versions_are_told_apart() {
    assert_eq!(Model::read(b"BLP1 or a letter").unwrap_err().kind, ErrorKind::NotAModel);
    assert_eq!(Model::read(b"MDLXVERS\x04\0\0\0\x6c\x07\0\0").unwrap_err().kind, ErrorKind::UnsupportedVersion(1900));
}

#[test]
fn a_skin_that_does_not_fit_its_bytes_is_refused_and_not_cut() {
    let mut model = full_model_of_version(1400);
    let mut bytes = model.to_mdx().unwrap();
    let first_weight = offset_of(&bytes, b"SKIN") + 16;
    bytes[first_weight + 1] = 1;
    assert_eq!(Model::read(&bytes).unwrap_err().kind, ErrorKind::SkinWeight(426));
    let text = String::from_utf8(model.to_mdl().unwrap()).unwrap().replace("170, 85", "426, 85");
    assert_eq!(Model::read(text.as_bytes()).unwrap_err().kind, ErrorKind::SkinWeight(426));

    model.version = 1300;
    assert_eq!(model.to_mdx().unwrap_err().kind, ErrorKind::SkinTooWide(1300));
}

#[test]
fn a_drawn_texture_with_no_image_is_a_fault() {
    let mut model = full_model();
    model.textures.push(Texture::default());
    assert_eq!(model.faults(), [""; 0]);
    model.materials[0].layers[1].texture = 1.into();
    assert_eq!(model.faults(), ["texture 1 names no image; it gets a stand-in"]);
    model.textures[1].replaceable_id = Texture::TEAM_COLOUR;
    assert_eq!(model.faults(), [""; 0]);
}

#[test]
fn empty_chunks_and_padding_are_accepted() {
    let model = model_with_helpers([]);
    let bytes = [&model.to_mdx().unwrap()[..], b"GEOS\0\0\0\0", &[0; 5]].concat();
    assert_eq!(Model::read(&bytes).unwrap().model, model);
}

/// Eight zeros are an empty chunk, unless they are padding. To look ahead from each one would take hours.
#[test]
fn a_long_run_of_zeros_within_a_file_is_refused_at_once() {
    let bytes = [&b"MDLX"[..], &vec![0; 8 << 20][..], &b"!"[..]].concat();
    let error = Model::read(&bytes).unwrap_err();
    assert!(matches!(error.kind, ErrorKind::TooMany { .. }), "{error}");
}

#[test]
fn more_nodes_than_the_limit_are_refused() {
    let full = model_with_helpers((0..MAX_NODES as u32).map(|id| node(id, None))).to_mdx().unwrap();
    assert!(Model::read(&full).is_ok());
    let one = model_with_helpers([node(0, None)]).to_mdx().unwrap();
    let error = Model::read(&[&full, &one[offset_of(&one, b"HELP")..]].concat()).unwrap_err();
    assert!(matches!(error.kind, ErrorKind::TooMany { limit: MAX_NODES, .. }), "{error}");
}

#[test]
fn a_path_too_long_for_its_field_is_refused_and_not_cut() {
    let mut model = full_model();
    model.textures[0].path = "x".repeat(261);
    assert!(model.to_mdx().unwrap_err().to_string().starts_with("chunk TEXS"));
}

#[test]
fn damage_to_a_collision_shape_is_only_a_warning() {
    let mut model = full_model();
    model.unknown_chunks.clear();
    let bytes = model.to_mdx().unwrap();
    let reading = Model::read(&bytes[..bytes.len() - 6]).unwrap();
    model.collision_shapes.clone_from(&reading.model.collision_shapes);
    assert_eq!(reading.model, model);
    assert_eq!(reading.warnings.len(), 1);
    assert!(matches!(reading.warnings[0].place, Place::Byte { chunk: Some(tag), .. } if tag == *b"CLID"));
}

#[test]
fn names_in_a_legacy_code_page_keep_their_bytes() {
    let mut bytes = full_model().to_mdx().unwrap();
    let name = offset_of(&bytes, b"test");
    bytes[name..][..4].copy_from_slice(b"\xb7\xa8\xca\xa6");
    let text = Model::read(&bytes).unwrap().model.to_mdl().unwrap();
    let through_text = Model::read(&text).unwrap().model;
    assert_eq!(through_text.to_mdx().unwrap(), bytes);
}

#[test]
fn sequences_are_found_by_their_words() {
    let mut model = Model::new("test");
    model.sequences =
        ["Stand Ready", "stand - 2", "Stand 1", "Spell Slam", "Standing"].map(|name| sequence(name, 0, 1)).into();
    model.sequences[1].rarity = 3.0;
    assert_eq!(model.sequence_variants("Stand"), [2, 1]);
    assert_eq!(model.find_sequence("spell"), Some(3));
    assert_eq!(model.find_sequence("ready stand"), Some(0));
    assert_eq!(model.find_sequence("walk"), None);
}

/// Small numbers and -1 are favoured, because they pass for ids and counts.
fn corrupt_word() -> impl Strategy<Value = u32> {
    prop_oneof![any::<u32>(), 0..12_u32, Just(u32::MAX)]
}

proptest! {
    #![proptest_config(seeded_cases(3000))]

    #[test]
    fn a_damaged_model_is_refused_or_animates_and_converts(
        damage in prop::collection::vec((any::<prop::sample::Index>(), corrupt_word()), 1..5),
        version in prop::sample::select(&VERSIONS),
        new_version in prop::sample::select(&VERSIONS),
        time: u32,
    ) {
        let mut bytes = full_model_of_version(version).to_mdx().unwrap();
        for (position, word) in damage {
            let offset = position.index(bytes.len() - 4);
            bytes[offset..][..4].copy_from_slice(&word.to_le_bytes());
        }
        match Model::read(&bytes) {
            Err(error) => {
                let is_past_the_end = matches!(error.place, Place::Byte { offset, .. } if offset > bytes.len());
                prop_assert!(!is_past_the_end, "{error}");
            }
            Ok(Reading { mut model, .. }) => {
                assert_animates(&model, time);
                if model.convert(new_version).is_ok() && let Ok(written) = model.to_mdx() {
                    assert_animates(&Model::read(&written).unwrap().model, time);
                }
            }
        }
    }
}

#[test]
fn an_unknown_chunk_that_is_named_like_a_lights_track_stays_a_chunk() {
    let mut model = Model::new("lamp");
    model.lights = full_model().lights;
    model.unknown_chunks = vec![(*b"KLAV", vec![1, 2, 3])];
    assert_eq!(Model::read(&model.to_mdx().unwrap()).unwrap().model, model);
}
