//! `cinderlock model convert`.

use std::path::Path;

use anyhow::{Context, Result, bail};
use cinderlock_mdx::{Error, Image, Model};

use super::args::ModelArgs;
use crate::content::file_names;
use crate::util::files;

pub(crate) fn run(source: &ModelArgs, out: &Path) -> Result<()> {
    files::check_writable(out)?;
    let texture = || {
        let bytes = source.places.library()?.read(&source.file, file_names::IMAGES)?;
        Image::read(&bytes).with_context(|| source.file.display().to_string())
    };
    match out.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "mdx" => convert_model(source, out, Model::to_mdx),
        "mdl" => convert_model(source, out, Model::to_mdl),
        "png" => files::save_png(out, &texture()?),
        "blp" => files::save(out, &texture()?.to_blp()?),
        _ => bail!("{}: the name must end in .mdx or .mdl for a model, or .png or .blp for a texture", out.display()),
    }
}

fn convert_model(source: &ModelArgs, out: &Path, write: fn(&Model) -> Result<Vec<u8>, Error>) -> Result<()> {
    let file = source.open()?;
    let bytes = write(&file.model).with_context(|| format!("{} cannot be written as {}", file.label, out.display()))?;
    let is_the_source =
        out.canonicalize().is_ok_and(|out| file.source.container().canonicalize().is_ok_and(|source| source == out));
    if let Some(damage) = file.damage.first().filter(|_| is_the_source) {
        bail!("{}: {damage}, so it is not overwritten; choose another name", file.label);
    }
    for damage in &file.damage {
        log::warn!("warning: {}: {damage}", file.label);
    }
    let renamed = |written: &Model| all_names(written).ne(all_names(&file.model));
    if Model::read(&bytes).is_ok_and(|written| renamed(&written.model)) {
        log::warn!("warning: {}: names were changed: MDX cuts them at 80 bytes, and MDL has ' for \"", out.display());
    }
    files::save(out, &bytes)
}

fn all_names(model: &Model) -> impl Iterator<Item = &String> {
    (model.nodes().map(|node| &node.name))
        .chain(model.sequences.iter().map(|sequence| &sequence.name))
        .chain(model.geosets.iter().map(|geoset| &geoset.name))
        .chain(model.cameras.iter().map(|camera| &camera.name))
        .chain([&model.name])
}
