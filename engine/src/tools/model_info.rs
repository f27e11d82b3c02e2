//! `cinderlock model list`, `info`, `pose` and `warcraft`, which need no GPU.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cinderlock_mdx::{Model, Moment, Pose, Rig};
use glam::Vec3;
use serde::Serialize;
use serde_json::{Value, json};

use super::args::PoseArgs;
use super::output::{write_json, write_line};
use crate::content::{self, ModelDependencies, ModelFile, Mount, Textures, fitting, measure, warcraft};

/// Lists the models in these folders and archives or, if there are none, in the models folder.
pub(crate) fn list(paths: &[PathBuf], out: &mut dyn Write) -> Result<()> {
    if paths.is_empty() {
        let folder = content::models_folder().context("there is no home folder to keep models in")?;
        log::info!("the models folder is {}", folder.display());
        for path in content::user_models() {
            write_line(out, path.display())?;
        }
    }
    for path in paths {
        for name in Mount::open_any(path)?.models() {
            write_line(out, name)?;
        }
    }
    Ok(())
}

/// Remembers `picked` as Warcraft III's folder, if it is given, and prints the one that is in use.
pub(crate) fn warcraft(picked: Option<&Path>, out: &mut dyn Write) -> Result<()> {
    if let Some(folder) = picked {
        warcraft::remember(folder)?;
    }
    let folder =
        warcraft::folder().context("Warcraft III is not in a usual place; name its folder after this command")?;
    Ok(write_line(out, folder.display())?)
}

pub(crate) fn info(file: &ModelFile, json: bool, out: &mut dyn Write) -> Result<()> {
    let dependencies = ModelDependencies::load(file);
    if json {
        write_json(out, &info_json(&file.model, &dependencies))?;
    } else {
        write_info(file, &dependencies, out)?;
    }
    Ok(())
}

fn info_json(model: &Model, dependencies: &ModelDependencies) -> Value {
    let sequences = model
        .sequences
        .iter()
        .map(|sequence| json!({ "name": sequence.name, "start": sequence.start, "end": sequence.end }));
    let Textures { sources, substitutes, .. } = &dependencies.parts.textures;
    let textures = model.textures.iter().enumerate().map(|(index, texture)| {
        let is_replaceable = texture.file().is_none() && texture.replaceable_id != 0;
        json!({
            "path": texture.path,
            "replaceable_id": texture.replaceable_id,
            "found": sources[index].is_some() || is_replaceable,
            "substitute": substitutes.contains(&index),
        })
    });
    json!({
        "version": model.version,
        "name": model.name,
        "sequences": sequences.collect::<Vec<_>>(),
        "texture_refs": textures.collect::<Vec<_>>(),
        "counts": BTreeMap::from(measure::counts(model)),
        "cameras": Vec::from_iter(model.cameras.iter().map(|camera| &camera.name)),
        "events_with_sound": dependencies.sounds.count(),
        "warnings": dependencies.warnings,
        "advice": dependencies.advice(model),
    })
}

fn write_info(file: &ModelFile, dependencies: &ModelDependencies, out: &mut dyn Write) -> io::Result<()> {
    let model = &file.model;
    write_line(out, format_args!("{}: {} (version {})", file.label, model.name, model.version))?;
    writeln!(out, "\nCounts")?;
    for (name, count) in measure::counts(model) {
        writeln!(out, "{count:>7}  {name}")?;
    }
    writeln!(out, "\nSequences")?;
    for (index, sequence) in model.sequences.iter().enumerate() {
        write_line(out, format_args!("{index:>7}  {} ({} ms)", sequence.name, sequence.duration_ms()))?;
    }
    if !model.cameras.is_empty() {
        writeln!(out, "\nCameras")?;
    }
    for (index, camera) in model.cameras.iter().enumerate() {
        write_line(out, format_args!("{index:>7}  {}", camera.name))?;
    }
    writeln!(out, "\nIn play")?;
    for (label, value) in fitting::describe(model, &Rig::new(model)) {
        write_line(out, format_args!("{label:>12}  {value}"))?;
    }
    writeln!(out, "\nTextures")?;
    let Textures { images, sources, substitutes } = &dependencies.parts.textures;
    for (index, texture) in model.textures.iter().enumerate() {
        let status = match (&images[index], &sources[index]) {
            (Some(image), Some(source)) => format!(" ({} × {}, {source})", image.width(), image.height()),
            _ if substitutes.contains(&index) => " (a substitute of ours)".into(),
            _ if texture.file().is_some() => " (missing)".into(),
            _ => String::new(),
        };
        write_line(out, format_args!("{index:>7}  {}{status}", measure::texture_name(texture)))?;
    }
    if !dependencies.warnings.is_empty() {
        writeln!(out, "\nWarnings")?;
    }
    for warning in &dependencies.warnings {
        write_line(out, format_args!("  {warning}"))?;
    }
    if let Some(advice) = dependencies.advice(model) {
        writeln!(out, "\nWhat would help: {advice}")?;
    }
    Ok(())
}

pub(crate) fn pose(file: &ModelFile, args: &PoseArgs, out: &mut dyn Write) -> Result<()> {
    #[derive(Serialize)]
    struct Posed {
        nodes: BTreeMap<u32, Vec3>,
        geosets: Vec<Vec<Vec3>>,
    }

    let rig = Rig::new(&file.model);
    let mut pose = Pose::default();
    rig.pose(&Moment::new(file.sequence(args.sequence)?, args.time.unwrap_or(0)), &mut pose);
    let geosets = file.model.geosets.iter().zip(rig.skins()).map(|(geoset, skin)| skin.vertices(geoset, &pose));
    Ok(write_json(out, &Posed { nodes: rig.pivots(&pose).collect(), geosets: geosets.collect() })?)
}
