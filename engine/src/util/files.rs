//! Reading and writing what people name on the command line. Every error names its file.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use cinderlock_mdx::Image;
use image::ImageEncoder;

/// The whole of a file, unless it is larger than `limit_mib`.
pub(crate) fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    read_at_most(path, limit_mib).with_context(|| path.display().to_string())
}

/// The same, for a caller that names the file itself.
pub(crate) fn read_at_most(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    take_at_most(file.metadata()?.len(), file, limit_mib)
}

/// A pipe has no length to go by, and an archive may lie about one.
pub(crate) fn take_at_most(declared_length: u64, source: impl Read, limit_mib: u64) -> Result<Vec<u8>> {
    check_size(declared_length, limit_mib)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(declared_length as usize).ok().context("there is not enough memory to read it")?;
    source.take((limit_mib << 20) + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, limit_mib).map(|()| bytes)
}

pub(crate) fn check_size(bytes: u64, limit_mib: u64) -> Result<()> {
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

/// Reads a text file in any usual encoding.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    const LIMIT_MIB: u64 = 4;
    Ok(super::text::decode(&read(path, LIMIT_MIB)?))
}
