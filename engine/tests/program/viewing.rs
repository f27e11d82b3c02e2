//! `model view` in a real window.

use crate::desktop::Desktop;
use crate::run::Folder;
use crate::samples;

fn view_a_wizard() -> Desktop {
    let folder = Folder::new();
    folder.write("mine/wizard.mdx", samples::wizard(&["skin.blp"]));
    Desktop::open_in(folder, "model view mine/wizard.mdx", 0)
}

#[test]
fn the_mouse_turns_the_camera_and_keys_work_the_rest() {
    let mut desktop = view_a_wizard();
    // A drag that falls between two frames of a busy machine is not seen, so it goes on until one is.
    let has_turned = |line: &serde_json::Value| line["orbit"]["yaw_deg"].as_f64().unwrap() < -45.0;
    for _ in 0..30 {
        if desktop.folder.trace().iter().any(has_turned) {
            break;
        }
        desktop.send("mousemove --window %1 195 100 sleep 0.3 mousedown 1 sleep 0.3 mousemove_relative 20 0 sleep 0.3 mousemove_relative 50 0 sleep 0.3 mouseup 1");
    }
    desktop.until("it turns", has_turned);
    desktop.send("key --window 0 Down s c t space");
    let line = desktop.until("it pauses", |line| line["playing"] == false);
    assert!(
        line["sequence"] == 1 && line["team"] == 1 && line["skeleton"] == true && line["game_camera"] == true,
        "{line}"
    );
}

#[test]
fn a_changed_file_is_read_again_and_a_broken_one_leaves_the_last() {
    let mut desktop = view_a_wizard();
    desktop.folder.write("mine/skin.blp", samples::texture(4));
    desktop.until("the texture is found", |line| line["warnings"].as_array().unwrap().is_empty());
    desktop.folder.write("mine/wizard.mdx", "Version {");
    let broken = desktop.until("it is refused", |line| line["error"].is_string());
    assert!(broken["name"] == "warlock" && broken["error"].as_str().unwrap().contains("line 1, column 9"), "{broken}");
    desktop.folder.write("mine/wizard.mdx", "Model \"mended\" { }");
    desktop.until("it is mended", |line| line["name"] == "mended" && line["error"].is_null());
    desktop.folder.write("other.mdx", samples::wizard(&["skin.blp"]));
    desktop.drop_file("other.mdx");
    desktop.until("another is dropped", |line| line["name"] == "warlock");
}

#[test]
fn a_pad_browses_a_folder_opens_a_model_and_saves_its_picture() {
    let folder = Folder::new();
    for name in ["a", "b", "c", "d"] {
        folder.write(&format!("mine/{name}.mdl"), format!("Model \"{name}\" {{ }}"));
    }
    folder.write("mine/e.mdl", "damaged");
    let mut desktop = Desktop::open_in(folder, "model view mine", 1);
    desktop.until("the grid fills", |line| line["browsing"] == true && line["thumbnails"].as_u64() >= Some(4));
    desktop.pad(0, "tap right,tap south");
    desktop.until("the second opens", |line| line["browsing"] == false && line["name"] == "b");
    desktop.pad(0, "tap lb");
    desktop.until("it is saved", |line| line["notice"].as_str().is_some_and(|words| words.ends_with("b-1.png")));
    assert_eq!(desktop.folder.picture("data/cinderlock/pictures/b-1.png").width(), 1024);
    desktop.pad(0, "tap start");
    assert!(desktop.exits_cleanly());
}
