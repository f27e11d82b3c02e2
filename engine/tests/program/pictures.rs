//! What the program draws with no window.

use cinderlock_mdx::{Layer, Node};
use image::RgbImage;

use crate::run::Folder;
use crate::samples;

/// The share of pixels that plainly differ.
fn difference(a: &RgbImage, b: &RgbImage) -> f32 {
    let differs = |(a, b): &(&image::Rgb<u8>, &image::Rgb<u8>)| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > 24);
    a.pixels().zip(b.pixels()).filter(differs).count() as f32 / (a.width() * a.height()) as f32
}

#[test]
fn the_gpus_skinning_agrees_with_model_pose() {
    let folder = Folder::new();
    let mut skinned = samples::warlock();
    // `model pose` gives no normals, and knows of no camera for a billboard to face.
    for layer in skinned.materials.iter_mut().flat_map(|material| &mut material.layers) {
        layer.flags |= Layer::UNSHADED;
    }
    for bone in &mut skinned.bones {
        bone.node.flags &= !Node::BILLBOARD;
    }
    skinned.particle_emitters.clear();
    // A picture is framed by its vertices, so a box of loose ones keeps the camera still.
    for x in [-70.0, 70.0] {
        for y in [-60.0, 60.0] {
            skinned.geosets[0].positions.extend([-10.0, 140.0].map(|z| glam::vec3(x, y, z)));
        }
    }
    folder.write("skinned.mdx", skinned.to_mdx().unwrap());
    folder.write("warlock.blp", cinderlock_assets::file("warlock.blp").unwrap());

    let walk = skinned.find_sequence("walk").unwrap();
    let render = |file: &str, time: u32| {
        folder.output(&format!("model render {file} --sequence {walk} --time {time} --size 384x384 --out out.png"));
        folder.picture("out.png")
    };
    let pose = folder.json(&format!("model pose skinned.mdx --sequence {walk} --time 130"));
    let mut frozen = skinned.clone();
    frozen.bones.clear();
    for (geoset, posed) in frozen.geosets.iter_mut().zip(pose["geosets"].as_array().unwrap()) {
        geoset.positions = serde_json::from_value(posed.clone()).unwrap();
    }
    folder.write("frozen.mdx", frozen.to_mdx().unwrap());

    let expected = render("frozen.mdx", 130);
    assert!(difference(&render("skinned.mdx", 130), &expected) < 0.0002);
    assert!(difference(&render("skinned.mdx", 140), &expected) > 0.002, "the comparison cannot tell 10 ms apart");
}

#[cfg(target_os = "linux")]
#[test]
fn a_fight_looks_the_same_on_vulkan_and_on_gles_3_0() {
    use crate::run::succeed;

    let folder = Folder::new();
    let gles = |arguments: &str| {
        let mut command = folder.cinderlock(&format!("{arguments} --backend gl"));
        // Without both of these Mesa gives desktop GL.
        succeed(
            command
                .env("MESA_GL_VERSION_OVERRIDE", "2.1")
                .env("MESA_GLES_VERSION_OVERRIDE", "3.0")
                .env("LIBGL_ALWAYS_SOFTWARE", "1"),
        )
    };
    assert!(gles("bench duel --headless --size 64x64 --frames 1 --json").contains("OpenGL ES 3.0"));

    let fight =
        "play --headless --bots 4 --growth random --stage rings --size 480x270 --quality handheld --trace trace";
    gles(&format!("{fight} --frames 270 --screenshot gles.png"));
    folder.output(&format!("{fight} --frames 1 --backend vulkan --screenshot start.png"));
    folder.output(&format!("{fight} --frames 270 --backend vulkan --screenshot vulkan.png"));
    let trace = folder.trace();
    assert!(
        trace.last().unwrap()["seats"].as_array().unwrap().iter().any(|seat| seat["cooldown"] != 0),
        "nobody has cast"
    );
    let vulkan = folder.picture("vulkan.png");
    assert!(difference(&vulkan, &folder.picture("gles.png")) < 0.002);
    assert!(difference(&vulkan, &folder.picture("start.png")) > 0.1);
}

#[test]
fn pack_show_draws_a_row_for_each_spell_and_names_what_it_does_not_know() {
    let folder = Folder::new();
    folder.output("pack new example");
    folder.output("pack show fireball stone --pack example --frames 3 --size 130x80 --out sheet.png");
    let sheet = folder.picture("sheet.png");
    assert_eq!(sheet.dimensions(), (3 * 130, 7 * 80));
    let tile = |column: u32| image::imageops::crop_imm(&sheet, column * 130, 20, 130, 60).to_image();
    assert!(difference(&tile(0), &tile(2)) > 0.02);

    assert!(folder.refusal("pack show firebal --out sheet.png").contains("the nearest is `fireball`"));
    assert!(folder.refusal("pack show --frames 17 --out sheet.png").contains("at most 16"));
}
