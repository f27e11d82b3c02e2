//! `cinderlock model info` and `pose`, which need no GPU.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use cinderlock_mdx::{Model, Moment, Pose, Rig};
use glam::Vec3;
use serde::Serialize;
use serde_json::json;

use super::write_json;
use crate::cli::{ModelInstant, ModelSource};
use crate::files::ModelFile;

fn counts(model: &Model) -> [(&'static str, usize); 11] {
    [
        ("geosets", model.geosets.len()),
        ("vertices", model.geosets.iter().map(|geoset| geoset.positions.len()).sum()),
        ("triangles", model.geosets.iter().map(|geoset| geoset.indices.len() / 3).sum()),
        ("bones", model.bones.len()),
        ("helpers", model.helpers.len()),
        ("attachments", model.attachments.len()),
        ("materials", model.materials.len()),
        ("textures", model.textures.len()),
        ("particle_emitters2", model.particle_emitters.len()),
        ("ribbons", model.ribbons.len()),
        ("global_sequences", model.global_sequences.len()),
    ]
}

pub(super) fn info(source: &ModelSource, json: bool, out: &mut dyn Write) -> Result<()> {
    let file = ModelFile::open(&source.file)?;
    let (model, (images, warnings)) = (&file.model, file.images());
    let textures = model.textures.iter().zip(&images);
    if json {
        let sequences =
            model.sequences.iter().map(|one| json!({ "name": one.name, "start": one.start, "end": one.end }));
        let textures = textures.map(|(texture, image)| {
            let found = image.is_some() || texture.replaceable_id != 0;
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

    writeln!(out, "{} (version {})\n\nCounts", model.name, model.version)?;
    for (name, count) in counts(model) {
        writeln!(out, "{count:>7}  {name}")?;
    }
    writeln!(out, "\nSequences")?;
    for (index, sequence) in model.sequences.iter().enumerate() {
        writeln!(out, "{index:>7}  {} ({} ms)", sequence.name, sequence.duration_ms())?;
    }
    writeln!(out, "\nTextures")?;
    for (index, (texture, image)) in textures.enumerate() {
        match (image, texture.replaceable_id) {
            (Some(image), _) => writeln!(out, "{index:>7}  {} ({} × {})", texture.path, image.width(), image.height()),
            (None, 0) => writeln!(out, "{index:>7}  {} (missing)", texture.path),
            (None, id) => writeln!(out, "{index:>7}  replaceable {id}"),
        }?;
    }
    if !warnings.is_empty() {
        writeln!(out, "\nWarnings\n  {}", warnings.join("\n  "))?;
    }
    Ok(())
}

pub(super) fn pose(source: &ModelSource, instant: &ModelInstant, out: &mut dyn Write) -> Result<()> {
    #[derive(Serialize)]
    struct Posed {
        nodes: BTreeMap<u32, Vec3>,
        geosets: Vec<Vec<Vec3>>,
    }

    let file = ModelFile::open(&source.file)?;
    let (rig, mut pose) = (Rig::new(&file.model), Pose::default());
    rig.pose(&Moment::new(file.sequence(instant.sequence)?, instant.time), &mut pose);
    let geosets = file.model.geosets.iter().zip(rig.skins()).map(|(geoset, skin)| skin.vertices(geoset, &pose));
    Ok(write_json(out, &Posed { nodes: rig.pivots(&pose).collect(), geosets: geosets.collect() })?)
}
