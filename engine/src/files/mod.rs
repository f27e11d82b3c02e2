//! Reading and writing what people name on the command line. Every error names its file.

mod model;
mod text;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use cinderlock_mdx::Image;
pub(crate) use model::ModelFile;
pub(crate) use text::read_text;

/// The whole of a file, unless it is larger than `limit_mib`.
fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let limit = limit_mib << 20;
    let read = || {
        let file = File::open(path)?;
        let mut bytes = Vec::new();
        // A pipe or a device has no length to go by.
        let fits = file.metadata()?.len() <= limit && file.take(limit + 1).read_to_end(&mut bytes)? as u64 <= limit;
        ensure!(fits, "it is larger than the limit of {limit_mib} MiB");
        Ok(bytes)
    };
    read().with_context(|| path.display().to_string())
}

/// Refuses a hopeless path before the work that would be saved there.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    match path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        _ if path.is_dir() => bail!("{}: this is a folder, not a file", path.display()),
        Some(folder) if !folder.is_dir() => bail!("{}: the folder {} does not exist", path.display(), folder.display()),
        _ => Ok(()),
    }
}

pub(crate) fn save_png(path: &Path, picture: &Image) -> Result<()> {
    let (pixels, colours) = (picture.pixels().as_flattened(), image::ColorType::Rgba8);
    image::save_buffer_with_format(path, pixels, picture.width(), picture.height(), colours, image::ImageFormat::Png)
        .with_context(|| path.display().to_string())
}

pub(crate) fn builtin_picture(name: &str) -> Result<Image> {
    let picture = image::load_from_memory(cinderlock_assets::file(name).unwrap_or_default())?.into_rgba8();
    Ok(Image::from_fn(picture.width(), picture.height(), |x, y| picture.get_pixel(x, y).0))
}
