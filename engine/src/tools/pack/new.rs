//! `cinderlock pack new`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};
use cinderlock_game::Rules;
use cinderlock_pack::{MANIFEST, Manifest};
use toml_edit::DocumentMut;

use crate::content::Looks;
use crate::content::descriptions::stage_name;
use crate::tools::output::write_line;

/// The example's files name their schemas in this folder. It is hidden, and so no part of the pack.
const SCHEMAS: &str = ".schemas";

pub(super) fn run(folder: &Path, out: &mut dyn Write) -> Result<()> {
    let mut files = Vec::new();
    for (name, bytes) in cinderlock_assets::example_pack() {
        let bytes = if name == MANIFEST { named_after(folder, bytes)? } else { bytes.into() };
        files.push((folder.join(name), bytes));
    }
    for (name, schema) in [("pack", Manifest::schema()), ("rules", Rules::schema()), ("looks", Looks::schema())] {
        let json = serde_json::to_string_pretty(&schema)? + "\n";
        files.push((folder.join(SCHEMAS).join(name).with_extension("json"), json.into()));
    }

    ensure!(folder.is_dir() || !folder.exists(), "{}: this is a file, and a pack starts as a folder", folder.display());
    for (path, _) in &files {
        ensure!(path.symlink_metadata().is_err(), "{}: it is there already, so nothing is written", path.display());
    }
    for (path, bytes) in &files {
        create(path, bytes).with_context(|| path.display().to_string())?;
    }
    let folder = folder.display();
    write_line(out, format_args!("Made {folder}. Try it, and save any of its files to see the change:"))?;
    Ok(write_line(out, format_args!("  cinderlock play --range --pack \"{folder}\""))?)
}

fn create(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::create_new(path)?.write_all(bytes)
}

/// The example's manifest with the folder's name in it, since two packs of one name cannot be used together.
fn named_after(folder: &Path, manifest: &[u8]) -> Result<Vec<u8>> {
    let mut manifest: DocumentMut = str::from_utf8(manifest)?.parse()?;
    let folder = path::absolute(folder)?;
    let name = stage_name(&folder.file_name().unwrap_or_default().to_string_lossy());
    let name: String = name.chars().filter(|letter| !letter.is_control()).take(Manifest::NAME_LETTERS).collect();
    if !name.trim().is_empty() {
        manifest["name"] = toml_edit::value(name.trim());
    }
    Ok(manifest.to_string().into())
}
