//! Writes a model as glTF, with the textures that lie beside or below it: `export MODEL OUT.glb`.

use std::error::Error;
use std::path::{Path, PathBuf};

use cinderlock_mdx::{Image, Model, Texture};
use glam::Vec3;

const RED_TEAM: Vec3 = Vec3::new(1.0, 0.01, 0.01);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [path, out] = &arguments[..] else { return Err("usage: export MODEL OUT.glb".into()) };
    let model = Model::read(&std::fs::read(path)?)?.model;
    let files = files_in(std::path::absolute(path)?.parent().ok_or("the model has no folder")?, 4);
    let images: Vec<Option<Image>> = model.textures.iter().map(|texture| find_image(texture, &files)).collect();

    let export = cinderlock_gltf::export(&model, &images, RED_TEAM)?;
    std::fs::write(out, export.bytes)?;
    for sentence in export.lost {
        eprintln!("{sentence}");
    }
    Ok(())
}

fn files_in(folder: &Path, depth: u32) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    paths.flat_map(|path| if depth > 0 && path.is_dir() { files_in(&path, depth - 1) } else { vec![path] }).collect()
}

/// Goes by the name alone, whatever the folder, letter case and extension.
fn find_image(texture: &Texture, files: &[PathBuf]) -> Option<Image> {
    let stored = PathBuf::from(texture.file()?.replace('\\', "/"));
    let wanted = stored.file_stem()?;
    let mut candidates = files.iter().filter(|file| file.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(wanted)));
    candidates.find_map(|file| Image::read(&std::fs::read(file).ok()?).ok())
}
