//! A download as its author meant it: its stock files, its framing, and its ways out.

use cinderlock_mdx::{EventObject, Model, Node};
use image::AnimationDecoder;
use serde_json::{Value, json};

use crate::mpq::map;
use crate::run::Folder;
use crate::samples::{texture, wizard, zip};

const SKIN: [u8; 3] = [220, 30, 10];

/// A folder with one of the small models among the fixtures, and its skin.
fn with_fixture(name: &str) -> Folder {
    let folder = Folder::new();
    for name in [name, "Skin.blp"] {
        folder.write(
            name,
            std::fs::read(format!("{}/tests/fixtures/models/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap(),
        );
    }
    folder
}

fn middle(folder: &Folder, arguments: &str) -> [u8; 3] {
    folder.output(&format!("model render {arguments} --size 64x64 --out out.png"));
    folder.picture("out.png").get_pixel(32, 32).0
}

fn is_near(found: [u8; 3], expected: [u8; 3]) -> bool {
    found.iter().zip(expected).all(|(found, expected)| found.abs_diff(expected) < 40)
}

/// The value of `key` for each of the first `count` textures.
fn of_textures(folder: &Folder, model: &str, key: &str, count: usize) -> Vec<Value> {
    let info = folder.json(&format!("model info {model} --json"));
    info["texture_refs"].as_array().unwrap()[..count].iter().map(|texture| texture[key].clone()).collect()
}

#[test]
fn textures_in_the_folders_above_are_found_by_their_whole_path_and_only_so_far_up() {
    let folder = Folder::new();
    folder.write("1/2/3/4/5/6/hero.mdx", wizard(&[r"Art\a.blp", r"Art\b.blp", "c.blp"]));
    for name in ["1/art/A.blp", "1/2/b.blp", "c.blp"] {
        folder.write(name, texture(1));
    }
    assert_eq!(of_textures(&folder, "1/2/3/4/5/6/hero.mdx", "found", 3), [true, false, false]);
    assert_eq!(folder.output("model info 1/2/3/4/5/6/hero.mdx").matches("What would help").count(), 1);
}

#[test]
fn a_whole_path_from_above_wins_over_a_file_of_the_same_name_beside_the_model() {
    let folder = Folder::new();
    let files: [(&str, &[u8]); 3] = [
        ("units/a/hero.mdx", &wizard(&[r"units\b\skin.blp"])),
        ("units/a/skin.blp", &texture(1)),
        ("units/b/skin.blp", &texture(2)),
    ];
    folder.write("map.zip", zip(&files));
    for (name, bytes) in files {
        folder.write(name, bytes);
    }
    for model in ["map.zip", "units/a/hero.mdx"] {
        assert!(folder.output(&format!("model info {model}")).contains("(2 × 1, "), "{model}");
    }
}

#[test]
fn a_stock_texture_gets_a_substitute_and_no_warning_unless_it_is_a_skin() {
    let folder = Folder::new();
    folder.write(
        "hero.mdx",
        wizard(&[r"Textures\Star8b.blp", r"Textures\BlueFlare77.blp", r"Units\Human\Knight\Knight.blp"]),
    );
    assert_eq!(of_textures(&folder, "hero.mdx", "substitute", 3), [true, true, false]);
    assert_eq!(folder.json("model info hero.mdx --json")["warnings"].as_array().unwrap().len(), 1);
    assert_eq!(middle(&with_fixture("black32.mdl"), "black32.mdl"), [0; 3]);
}

#[test]
fn the_warcraft_that_is_picked_is_remembered() {
    let folder = Folder::new();
    folder.write("hero.mdx", wizard(&[r"Units\Mine\Skin.blp"]));
    folder.write("Games/Warcraft III/war3.mpq", map(&[(r"Units\Mine\Skin.blp", &texture(1))]));
    assert!(folder.refusal("model warcraft Games").contains("Games: this is not Warcraft III's folder"));
    assert_eq!(of_textures(&folder, "hero.mdx", "found", 1), [false]);
    assert!(folder.cinderlock("model warcraft").arg("Games/Warcraft III").output().unwrap().status.success());
    assert_eq!(of_textures(&folder, "hero.mdx", "found", 1), [true]);

    folder.write("config/cinderlock/warcraft.toml", include_str!("../fixtures/warcraft-v1.toml"));
    assert_eq!(folder.output("model warcraft"), "Games/Warcraft III\n");
}

#[test]
fn an_events_sound_is_found_by_its_id_and_one_that_is_not_there_is_no_fault() {
    let folder = Folder::new();
    let mut model = Model::new("noisy");
    let event = |name: &str| EventObject {
        node: Node { name: name.into(), ..Node::default() },
        times: vec![0],
        ..Default::default()
    };
    model.events = ["SNDxDING", "SNDxGONE", "FPTxFBL1", "SPNxUDIS"].map(event).into();
    folder.write("noisy.mdx", model.to_mdx().unwrap());
    folder.write("ding.wav", cinderlock_assets::file("chime.wav").unwrap());
    let info = folder.json("model info noisy.mdx --json");
    assert_eq!([&info["events_with_sound"], &info["warnings"]], [&json!(1), &json!([])]);
}

#[test]
fn a_portrait_is_seen_through_its_camera_unless_an_angle_is_given() {
    let folder = with_fixture("portrait.mdl");
    assert!(is_near(middle(&folder, "portrait.mdl --team 1"), SKIN));
    assert!(!is_near(middle(&folder, "portrait.mdl --team 1 --yaw 0"), SKIN));
    assert!(folder.refusal("model render portrait.mdl --camera 1 --out out.png").contains("there is no camera 1"));
}

#[test]
fn an_effect_is_shown_at_its_fullest() {
    assert!(is_near(middle(&with_fixture("early_effect.mdl"), "early_effect.mdl"), [245, 80, 70]));
}

#[test]
fn a_backdrop_does_not_hide_the_arena() {
    let folder = with_fixture("backdrop.mdl");
    folder
        .output("play --headless --growth none --size 160x120 --frames 150 --model backdrop.mdl --screenshot out.png");
    let of_skin = folder.picture("out.png").pixels().filter(|pixel| is_near(pixel.0, SKIN)).count();
    assert!((5..400).contains(&of_skin), "{of_skin}");
}

#[test]
fn a_turntable_is_a_gif_of_one_whole_turn() {
    let folder = with_fixture("black32.mdl");
    folder.output("model render builtin:pillar --size 24x24 --out turn.gif");
    let gif =
        image::codecs::gif::GifDecoder::new(std::io::Cursor::new(std::fs::read(folder.path("turn.gif")).unwrap()));
    let frames = gif.unwrap().into_frames().collect_frames().unwrap();
    assert!(frames.len() == 80 && frames[0].buffer() != frames[7].buffer());
    assert!(folder.refusal("model render black32.mdl --sheet --out turn.gif").contains("a turntable takes no"));
}

#[test]
fn an_extracted_model_finds_its_textures_and_a_repainted_one_is_not_overwritten() {
    let folder = Folder::new();
    let hero = wizard(&[r"Textures\skin.blp", r"..\..\up.blp"]);
    folder.write("pack.zip", zip(&[("Pack/Hero.mdx", &hero), ("Pack/Skin.blp", &texture(3)), ("up.blp", &texture(2))]));
    assert_eq!(
        folder.output("model extract pack.zip out").replace('\\', "/"),
        "out/Hero.mdx\nout/Textures/skin.blp\nout/up.blp\n"
    );
    assert_eq!(of_textures(&folder, "out/Hero.mdx", "found", 2), [true; 2]);

    folder.output("model extract builtin:warlock ours --png");
    assert_eq!(folder.json("model info ours/warlock.mdx --json")["warnings"], json!([]));
    folder.write("ours/warlock.png", "repainted");
    assert!(
        folder.refusal("model extract builtin:warlock ours --png").contains("warlock.png: another file has this name")
    );
}

#[test]
fn a_model_goes_out_as_gltf_or_as_another_version_and_what_is_lost_is_said() {
    let folder = Folder::new();
    folder.output("model convert builtin:warlock a.glb");
    assert!(std::fs::read(folder.path("a.glb")).unwrap().starts_with(b"glTF"));

    folder.output("model convert builtin:warlock new.mdx --version 1800");
    let mut model = Model::read(&std::fs::read(folder.path("new.mdx")).unwrap()).unwrap().model;
    assert_eq!(model.version, 1800);
    model.popcorn_emitters.push(Default::default());
    folder.write("new.mdx", model.to_mdx().unwrap());
    let said = folder.cinderlock("model convert new.mdx old.mdx --version 800").output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&said).to_lowercase().contains("popcorn"));
    assert!(folder.refusal("model convert new.mdx new.mdx --version 800").contains("so it is not overwritten"));
    assert!(folder.refusal("model convert new.mdx old.mdx --version 7").contains("version 7"));
}

fn warnings(folder: &Folder, arguments: &str) -> String {
    let output = folder.cinderlock(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn another_model_is_never_taken_in_silence() {
    let (folder, model) = (Folder::new(), wizard(&[]));
    folder.write("download/hero.mdx", &model[..10]);
    folder.write("download/missile.mdx", &model);
    assert!(warnings(&folder, "model convert download a.mdx").contains("missile.mdx is taken, and not hero.mdx"));
    folder.write("units.zip", zip(&[("Human/Hero.mdx", &model)]));
    assert!(
        warnings(&folder, "model convert --archive units.zip Orc/Hero.mdx b.mdx").contains("Human/Hero.mdx is taken")
    );
    assert_eq!(warnings(&folder, "model convert --archive units.zip hero.mdl c.mdx"), "");
}

#[test]
fn a_map_that_is_cut_short_says_so() {
    let (folder, model) = (Folder::new(), wizard(&[]));
    let whole = map(&[("a.mdx", &model), ("b.mdx", &model)]);
    folder.write("whole.w3x", &whole);
    folder.write("cut.w3x", &whole[..whole.len() - 16]);
    let warns = |name| warnings(&folder, &format!("model list {name}.w3x")).contains("cut short");
    assert_eq!(["whole", "cut"].map(warns), [false, true]);
}

#[test]
fn converting_in_place_loses_no_comment_and_no_pixel() {
    let folder = Folder::new();
    folder.write("m.mdx", wizard(&[]));
    folder.write("t.blp", texture(4));
    folder.output("model convert m.mdx m.mdl");
    folder.output("model convert m.mdl m.mdl");
    folder.write("m.mdl", [&b"// By Ann.\n"[..], &std::fs::read(folder.path("m.mdl")).unwrap()].concat());
    for name in ["m.mdl", "t.blp"] {
        assert!(folder.refusal(&format!("model convert {name} ./{name}")).contains("not overwritten"));
    }
}

#[test]
fn a_doubled_slash_or_a_dot_in_a_path_still_finds_a_texture_above() {
    let folder = Folder::new();
    folder.write("units/hero.mdx", wizard(&[r"Art\\a.blp", r".\Art\a.blp", r"\Art\a.blp"]));
    folder.write("art/a.blp", texture(1));
    assert_eq!(of_textures(&folder, "units/hero.mdx", "found", 3), [true, true, false]);
}
