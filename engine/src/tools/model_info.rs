//! `cinderlock model list`, `info` and `pose`, which need no GPU.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use cinderlock_mdx::{Moment, Pose, Rig};
use glam::Vec3;
use serde::Serialize;
use serde_json::json;

use super::args::{AssetArgs, ModelArgs, PoseArgs};
use super::output::write_json;
use crate::content;
use crate::content::measure::{self, counts};
use crate::content::{ModelDependencies, Mount};
use crate::scene::describe_in_play;

pub(crate) fn list(archive: Option<PathBuf>, places: AssetArgs, out: &mut dyn Write) -> Result<()> {
    let paths: Vec<PathBuf> = archive.into_iter().chain(places.archive).chain(places.assets).collect();
    if paths.is_empty() {
        let folder = content::models_folder().context("there is no home folder to keep models in")?;
        log::info!("the models folder is {}", folder.display());
        return content::user_models().iter().try_for_each(|path| Ok(writeln!(out, "{}", path.display())?));
    }
    for path in paths {
        Mount::open(&path)?.models().try_for_each(|name| writeln!(out, "{name}"))?;
    }
    Ok(())
}

pub(crate) fn info(source: &ModelArgs, json: bool, out: &mut dyn Write) -> Result<()> {
    let file = source.open()?;
    let (model, ModelDependencies { images, sources, warnings, .. }) = (&file.model, file.gather());
    let textures = model.textures.iter().zip(&images);
    if json {
        let sequences =
            model.sequences.iter().map(|one| json!({ "name": one.name, "start": one.start, "end": one.end }));
        let textures = textures.map(|(texture, image)| {
            let found = image.is_some() || (texture.file().is_none() && texture.replaceable_id != 0);
            json!({ "path": texture.path, "replaceable_id": texture.replaceable_id, "found": found })
        });
        let info = json!({
            "version": model.version,
            "name": model.name,
            "sequences": sequences.collect::<Vec<_>>(),
            "texture_refs": textures.collect::<Vec<_>>(),
            "counts": BTreeMap::from(counts(model)),
            "warnings": warnings,
        });
        return Ok(write_json(out, &info)?);
    }

    writeln!(out, "{}: {} (version {})\n\nCounts", file.label, model.name, model.version)?;
    for (name, count) in counts(model) {
        writeln!(out, "{count:>7}  {name}")?;
    }
    writeln!(out, "\nSequences")?;
    for (index, sequence) in model.sequences.iter().enumerate() {
        writeln!(out, "{index:>7}  {} ({} ms)", sequence.name, sequence.duration_ms())?;
    }
    writeln!(out, "\nIn play")?;
    for (what, how) in describe_in_play(model, &Rig::new(model)) {
        writeln!(out, "{what:>12}  {how}")?;
    }
    writeln!(out, "\nTextures")?;
    for (index, (texture, image)) in textures.enumerate() {
        let name = measure::texture_name(texture);
        match image.as_ref().zip(sources[index].as_ref()) {
            Some((image, source)) => {
                writeln!(out, "{index:>7}  {name} ({} × {}, {source})", image.width(), image.height())
            }
            None if texture.file().is_some() => writeln!(out, "{index:>7}  {name} (missing)"),
            None => writeln!(out, "{index:>7}  {name}"),
        }?;
    }
    if !warnings.is_empty() {
        writeln!(out, "\nWarnings\n  {}", warnings.join("\n  "))?;
    }
    Ok(())
}

pub(crate) fn pose(source: &ModelArgs, instant: &PoseArgs, out: &mut dyn Write) -> Result<()> {
    #[derive(Serialize)]
    struct Posed {
        nodes: BTreeMap<u32, Vec3>,
        geosets: Vec<Vec<Vec3>>,
    }

    let file = source.open()?;
    let (rig, mut pose) = (Rig::new(&file.model), Pose::default());
    rig.pose(&Moment::new(file.sequence(instant.sequence)?, instant.time.unwrap_or(0)), &mut pose);
    let geosets = file.model.geosets.iter().zip(rig.skins()).map(|(geoset, skin)| skin.vertices(geoset, &pose));
    Ok(write_json(out, &Posed { nodes: rig.pivots(&pose).collect(), geosets: geosets.collect() })?)
}
