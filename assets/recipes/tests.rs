//! What is committed is what the recipes make. Sines differ in their last bit from one system to the next,
//! so files are compared by what they show and not byte for byte.

use std::collections::BTreeMap;
use std::io::Write;

use cinderlock_mdx::{Image, Model, Moment, Pose, Rig};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::{Recipe, baked_folder, recipes};

/// A file's contents as numbers.
fn decode(extension: &str, bytes: &[u8]) -> Vec<f32> {
    let channels = |bytes: &[u8]| bytes.iter().map(|&channel| f32::from(channel)).collect();
    match extension {
        "png" => channels(&image::load_from_memory(bytes).unwrap().to_rgba8()),
        "blp" => channels(Image::read(bytes).unwrap().pixels().as_flattened()),
        "ttf" => channels(bytes),
        "wav" => hound::WavReader::new(bytes).unwrap().samples::<i16>().map(|level| level.unwrap().into()).collect(),
        _ => posed_vertices(&Model::read(bytes).unwrap().model),
    }
}

/// The mean difference that is allowed in a file's numbers.
fn tolerance(extension: &str) -> f32 {
    match extension {
        // One changed texel can move the whole palette a little.
        "blp" => 2.0,
        "ttf" => 0.0,
        "wav" => 8.0,
        _ => 0.01,
    }
}

fn posed_vertices(model: &Model) -> Vec<f32> {
    let rig = Rig::new(model);
    let mut pose = Pose::default();
    let mut numbers = Vec::new();
    let sequences = (0..model.sequences.len()).map(Some).chain([None]);
    for moment in sequences.flat_map(|sequence| [0, 130, 470, 1100].map(|time| Moment::new(sequence, time))) {
        rig.pose(&moment, &mut pose);
        for (geoset, skin) in model.geosets.iter().zip(rig.skins()) {
            numbers.extend(skin.vertices(geoset, &pose).iter().flat_map(|at| at.to_array()));
        }
    }
    numbers
}

/// The game's own files, and the example pack's under `example/`.
fn all_files() -> impl Iterator<Item = (String, &'static [u8])> {
    let own = cinderlock_assets::names().filter_map(|name| Some((name.into(), cinderlock_assets::file(name)?)));
    own.chain(cinderlock_assets::example_pack().map(|(name, bytes)| (format!("example/{name}"), bytes)))
}

fn committed(name: &str) -> Option<&'static [u8]> {
    all_files().find(|(known, _)| known == name).map(|(_, bytes)| bytes)
}

fn assert_up_to_date(chosen: fn(&Recipe) -> bool) {
    for (name, recipe) in recipes().filter(|(_, recipe)| chosen(recipe)) {
        for (extension, bytes) in recipe.bake(name).unwrap() {
            let committed = committed(&format!("{name}.{extension}")).expect("it has been baked");
            let fresh = decode(extension, &bytes);
            let committed = decode(extension, committed);
            let allowed = tolerance(extension);
            let difference = fresh.iter().zip(&committed).map(|(a, b)| (a - b).abs()).sum::<f32>() / fresh.len() as f32;
            assert!(fresh.len() == committed.len() && difference <= allowed, "{name}.{extension} needs baking again");
        }
    }
}

#[test]
fn the_baked_models_agree_with_their_recipes() {
    assert_up_to_date(|recipe| matches!(recipe, Recipe::Model(_) | Recipe::Warlock(_)));
}

#[test]
fn the_baked_pictures_and_sounds_agree_with_their_recipes() {
    assert_up_to_date(|recipe| !matches!(recipe, Recipe::Model(_) | Recipe::Warlock(_) | Recipe::Event(_)));
}

fn warlock() -> Model {
    Model::read(cinderlock_assets::file("warlock.mdx").unwrap()).unwrap().model
}

#[test]
fn every_warlock_is_a_valid_model_within_its_budget() {
    for (name, _) in recipes().filter(|(_, recipe)| matches!(recipe, Recipe::Warlock(_))) {
        let model = Model::read(cinderlock_assets::file(&format!("{name}.mdx")).unwrap()).unwrap().model;
        let triangles: usize = model.geosets.iter().map(|geoset| geoset.triangles().count()).sum();
        assert!((1500..=3000).contains(&triangles) && model.bones.len() >= 30, "{name}: {triangles} triangles");
        assert!(model.geosets.iter().map(|geoset| geoset.positions.len()).sum::<usize>() <= 1610, "{name}");
        assert_eq!(model.faults(), [""; 0]);
    }
}

#[test]
fn no_sound_is_silent_off_centre_too_loud_or_cut_off() {
    for (name, bytes) in all_files().filter(|(name, _)| name.ends_with(".wav")) {
        let levels: Vec<f32> = decode("wav", bytes).iter().map(|level| level / 32768.0).collect();
        let mean = |of: fn(&f32) -> f32| levels.iter().map(of).sum::<f32>() / levels.len() as f32;
        let peak = levels.iter().fold(0.0, |peak, level| level.abs().max(peak));
        let offset = mean(|level| *level);
        let loudness = mean(|level| level * level).sqrt();
        assert!(
            (0.2..0.95).contains(&peak) && offset.abs() < 0.005 && loudness > 0.02,
            "{name}: {peak} {offset} {loudness}"
        );
        assert_eq!([levels[0], levels[levels.len() - 1]], [0.0; 2], "{name}");
    }
}

#[test]
fn all_that_is_embedded_has_a_recipe_and_takes_under_30_mb() {
    assert!(cinderlock_assets::names().all(|file| recipes().any(|(name, _)| file.split('.').next() == Some(name))));
    assert!(cinderlock_assets::names().flat_map(cinderlock_assets::file).map(<[u8]>::len).sum::<usize>() < 30_000_000);
}

#[test]
fn each_kind_of_file_compresses_to_less_than_a_crate_may_be() {
    let mut archives = BTreeMap::new();
    for name in cinderlock_assets::names() {
        let folder = baked_folder(name.rsplit('.').next().unwrap());
        let archive = archives.entry(folder).or_insert_with(|| GzEncoder::new(Vec::new(), Compression::fast()));
        archive.write_all(cinderlock_assets::file(name).unwrap()).unwrap();
    }
    for (folder, archive) in archives {
        let bytes = archive.finish().unwrap().len();
        assert!(bytes < 10_000_000, "{folder}: {bytes} bytes");
    }
}

#[test]
fn the_example_pack_is_under_100_lines_of_toml_and_400_kb_of_art_from_recipes() {
    let (tables, art): (Vec<_>, Vec<_>) =
        cinderlock_assets::example_pack().partition(|(name, _)| name.ends_with(".toml"));
    assert!(tables.iter().map(|(_, text)| str::from_utf8(text).unwrap().lines().count()).sum::<usize>() < 100);
    assert!(art.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() < 400_000);
    for (file, _) in art {
        assert!(recipes().any(|(name, _)| name.strip_prefix("example/") == file.split('.').next()), "{file}");
    }
}

#[test]
fn the_warlocks_foot_keeps_still_on_the_ground_as_he_walks() {
    let model = warlock();
    let rig = Rig::new(&model);
    let mut pose = Pose::default();
    let walk = model.find_sequence("walk");
    let foot = model.nodes().find(|node| node.name == "Foot Left Ref").unwrap().id;
    let mut on_the_ground = |time_ms: u32| {
        rig.pose(&Moment::new(walk, time_ms), &mut pose);
        let (_, at) = rig.pivots(&pose).find(|(id, _)| Some(*id) == foot).unwrap();
        at * 0.92 + glam::Vec3::X * 0.210 * time_ms as f32
    };
    let planted = on_the_ground(20);
    assert!(planted.z.abs() < 1.0);
    assert!((20..=170).step_by(10).all(|time_ms| on_the_ground(time_ms).distance(planted) < 1.0));
    assert!(on_the_ground(400).distance(planted) > 50.0);
}
