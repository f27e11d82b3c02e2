//! The pictures that are compiled into the game.

use anyhow::Result;
use cinderlock_mdx::Image;

pub(crate) fn builtin_picture(name: &str) -> Result<Image> {
    Ok(Image::read(cinderlock_assets::file(name).unwrap_or_default())?)
}
