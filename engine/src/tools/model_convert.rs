//! `cinderlock model convert`.

use std::path::Path;

use anyhow::{Context, Result, bail};
use cinderlock_mdx::{Error, Image, Model};

use super::args::ModelArgs;
use crate::config::Palette;
use crate::content::{ModelDependencies, ModelFile, file_names};
use crate::gfx::print_warnings;
use crate::util::{files, pictures};

pub(crate) fn run(source: &ModelArgs, out: &Path, version: Option<u32>) -> Result<()> {
    files::check_writable(out)?;
    let name = out.display();
    match out.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "mdx" => save_model(source, version, out, Model::to_mdx),
        "mdl" => save_model(source, version, out, Model::to_mdl),
        "glb" | "png" | "blp" if version.is_some() => bail!("{name}: --version is only for .mdx and .mdl"),
        "png" | "blp" if is_same_file(out, &source.file) => bail!("{name}: it is not overwritten; choose another name"),
        "glb" => save_glb(&source.open()?, out),
        "png" => pictures::save_png(out, &read_texture(source)?),
        "blp" => files::save(out, &read_texture(source)?.to_blp()?),
        _ => bail!("{name}: the name must end in .mdx, .mdl or .glb for a model, or .png or .blp for a texture"),
    }
}

fn save_glb(file: &ModelFile, out: &Path) -> Result<()> {
    let dependencies = ModelDependencies::load(file);
    let export = cinderlock_gltf::export(&file.model, &dependencies.parts.textures.images, Palette::Usual.colour(0));
    let export = export.with_context(|| format!("{} cannot be written as {}", file.label, out.display()))?;
    print_warnings(file, &dependencies);
    for lost in &export.lost {
        log::warn!("warning: {}: {lost}", out.display());
    }
    files::save(out, &export.bytes)
}

fn read_texture(source: &ModelArgs) -> Result<Image> {
    let bytes = source.assets.library()?.read(&source.file, file_names::IMAGES)?;
    Image::read(&bytes).with_context(|| source.file.display().to_string())
}

fn save_model(
    source: &ModelArgs,
    version: Option<u32>,
    out: &Path,
    encode: fn(&Model) -> Result<Vec<u8>, Error>,
) -> Result<()> {
    let mut file = source.open()?;
    let label = &file.label;
    if let Some(version) = version {
        let lost = file.model.convert(version).with_context(|| format!("{label} cannot be made version {version}"))?;
        file.damage.extend(lost);
    }
    let bytes = encode(&file.model).with_context(|| format!("{label} cannot be written as {}", out.display()))?;
    // What was left out would be lost for good.
    if is_same_file(out, &source.file) || is_same_file(out, &file.source.path_on_disk()) {
        let comments = loses_comments(&file.source.read()?, &bytes).then_some("its comments would be left out");
        if let Some(damage) = file.damage.first().map(String::as_str).or(comments) {
            bail!("{label}: {}, so it is not overwritten; choose another name", damage.trim_end_matches('.'));
        }
    }
    for damage in &file.damage {
        log::warn!("warning: {label}: {damage}");
    }
    if Model::read(&bytes).is_ok_and(|written| all_names(&written.model).ne(all_names(&file.model))) {
        log::warn!("warning: {}: names were changed: MDX cuts them at 80 bytes, and MDL has ' for \"", out.display());
    }
    files::save(out, &bytes)
}

fn loses_comments(before: &[u8], after: &[u8]) -> bool {
    let [before, after] = [before, after].map(String::from_utf8_lossy);
    let is_lost =
        |line: &str| line.split_once("//").is_some_and(|(_, words)| !words.starts_with('@') && !after.contains(words));
    !before.starts_with("MDLX") && before.lines().any(is_lost)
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
