//! Sample models, textures and archives, as downloads have them.

use std::io::{Cursor, Write};

use cinderlock_mdx::{Image, Model, Texture};

pub(crate) fn warlock() -> Model {
    Model::read(cinderlock_assets::file("warlock.mdx").unwrap()).unwrap().model
}

/// An MDX file of the built-in warlock, with `textures` in place of its first.
pub(crate) fn wizard(textures: &[&str]) -> Vec<u8> {
    let mut model = warlock();
    model.textures.splice(..1, textures.iter().map(|&path| Texture { path: path.into(), ..Texture::default() }));
    model.to_mdx().unwrap()
}

/// A BLP file. A test gives each its own width, to tell which was found.
pub(crate) fn texture(width: u32) -> Vec<u8> {
    Image::from_fn(width, 1, |x, _| [x as u8, 9, 9, 255]).to_blp().unwrap()
}

pub(crate) fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
