//! Reading and writing what people name on the command line. Every error names its file.

mod library;
mod lines;
mod model;
pub(crate) mod names;
mod place;
mod search;
mod store;
mod tape;
mod text;

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use cinderlock_game::Recording;
use cinderlock_mdx::Image;
use image::ImageEncoder;
pub(crate) use library::{Library, models_folder, own_models};
pub(crate) use lines::JsonLines;
pub(crate) use model::{Belongings, ModelFile, Uploaded};
pub(crate) use place::Place;
pub(crate) use store::{Format, Stored, config_folder, data_folder};
pub(crate) use tape::Tape;
pub(crate) use text::read_text;

/// The whole of a file, unless it is larger than `limit_mib`.
fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    read_at_most(path, limit_mib).with_context(|| path.display().to_string())
}

/// The same, for a caller that names the file itself.
fn read_at_most(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    take_at_most(file.metadata()?.len(), file, limit_mib)
}

/// A pipe has no length to go by, and an archive may lie about one.
fn take_at_most(declared_length: u64, source: impl Read, limit_mib: u64) -> Result<Vec<u8>> {
    check_size(declared_length, limit_mib)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(declared_length as usize).ok().context("there is not enough memory to read it")?;
    source.take((limit_mib << 20) + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, limit_mib).map(|()| bytes)
}

fn check_size(bytes: u64, limit_mib: u64) -> Result<()> {
    ensure!(bytes <= limit_mib << 20, "it is larger than the limit of {limit_mib} MiB");
    Ok(())
}

/// Refuses a hopeless path before the work that would be saved there.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    match path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        _ if path.is_dir() => bail!("{}: this is a folder, not a file", path.display()),
        Some(folder) if !folder.is_dir() => bail!("{}: the folder {} does not exist", path.display(), folder.display()),
        _ => Ok(()),
    }
}

/// A file is written whole or not at all. One that is already there keeps its permissions and any link to it.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let save = || -> Result<()> {
        let real = path.canonicalize().unwrap_or(path.into());
        let old = path.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            // A pipe or a device cannot be replaced.
            return Ok(fs::write(path, bytes)?);
        }
        let permissions = old.map(|old| old.permissions());
        ensure!(!permissions.as_ref().is_some_and(fs::Permissions::readonly), "it is read-only");
        // A temporary file would be private, so it is created as any other is.
        let draft =
            tempfile::Builder::new().make_in(real.parent().unwrap_or(&real), |draft| File::create_new(draft))?;
        draft.as_file().write_all(bytes)?;
        permissions.map(|permissions| draft.as_file().set_permissions(permissions)).transpose()?;
        draft.as_file().sync_all()?;
        draft.persist(real)?;
        Ok(())
    };
    save().with_context(|| path.display().to_string())
}

pub(crate) fn save_png(path: &Path, picture: &Image) -> Result<()> {
    let (mut file, pixels) = (Vec::new(), picture.pixels().as_flattened());
    let encoder = image::codecs::png::PngEncoder::new(&mut file);
    encoder.write_image(pixels, picture.width(), picture.height(), image::ExtendedColorType::Rgba8)?;
    save(path, &file)
}

/// One that was cut short is read up to the cut, with a warning.
pub(crate) fn read_recording(path: &Path) -> Result<Recording> {
    const LIMIT_MIB: u64 = 256;
    let recording = Recording::read(read(path, LIMIT_MIB)?).with_context(|| path.display().to_string())?;
    if let Some(damage) = recording.damage() {
        crate::tell(format_args!("warning: {}: {damage}; it ends at tick {}", path.display(), recording.last_tick()));
    }
    Ok(recording)
}

pub(crate) fn builtin_picture(name: &str) -> Result<Image> {
    Ok(Image::read(cinderlock_assets::file(name).unwrap_or_default())?)
}
