//! `cinderlock model convert`.

use std::path::Path;

use anyhow::{Context, Result, bail};
use cinderlock_mdx::{Error, Image, Model};

use super::args::ModelArgs;
use crate::content::{ModelFile, file_names};
use crate::util::files;

pub(crate) fn run(source: &ModelArgs, out: &Path) -> Result<()> {
    files::check_writable(out)?;
    match out.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "mdx" => save_model(&source.open()?, out, Model::to_mdx),
        "mdl" => save_model(&source.open()?, out, Model::to_mdl),
        "png" => files::save_png(out, &read_texture(source)?),
        "blp" => files::save(out, &read_texture(source)?.to_blp()?),
        _ => bail!("{}: the name must end in .mdx or .mdl for a model, or .png or .blp for a texture", out.display()),
    }
}

fn read_texture(source: &ModelArgs) -> Result<Image> {
    let bytes = source.assets.library()?.read(&source.file, file_names::IMAGES)?;
    Image::read(&bytes).with_context(|| source.file.display().to_string())
}

fn save_model(file: &ModelFile, out: &Path, encode: fn(&Model) -> Result<Vec<u8>, Error>) -> Result<()> {
    let label = &file.label;
    let bytes = encode(&file.model).with_context(|| format!("{label} cannot be written as {}", out.display()))?;
    // What was left out would be lost for good.
    if let Some(damage) = file.damage.first()
        && is_same_file(out, &file.source.path_on_disk())
    {
        bail!("{label}: {damage}, so it is not overwritten; choose another name");
    }
    for damage in &file.damage {
        log::warn!("warning: {label}: {damage}");
    }
    if Model::read(&bytes).is_ok_and(|written| all_names(&written.model).ne(all_names(&file.model))) {
        log::warn!("warning: {}: names were changed: MDX cuts them at 80 bytes, and MDL has ' for \"", out.display());
    }
    files::save(out, &bytes)
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}

fn all_names(model: &Model) -> impl Iterator<Item = &String> {
    let nodes = model.nodes().map(|node| &node.name);
    let sequences = model.sequences.iter().map(|sequence| &sequence.name);
    let geosets = model.geosets.iter().map(|geoset| &geoset.name);
    let cameras = model.cameras.iter().map(|camera| &camera.name);
    nodes.chain(sequences).chain(geosets).chain(cameras).chain([&model.name])
}
