//! `cinderlock model extract`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::output::write_line;
use crate::content::{Bundle, ModelFile};
use crate::util::files;

pub(crate) fn run(file: &ModelFile, folder: &Path, as_png: bool, out: &mut dyn Write) -> Result<()> {
    let bundle = Bundle::of(file, as_png)?;
    for warning in &bundle.warnings {
        log::warn!("warning: {}: {warning}", file.label);
    }
    let in_folder = |(name, bytes): (String, Vec<u8>)| (folder.join(PathBuf::from_iter(name.split('/'))), bytes);
    let contents: Vec<(PathBuf, Vec<u8>)> = bundle.files.into_iter().map(in_folder).collect();

    // A file that is there may be someone's repainting.
    for (path, bytes) in contents.iter().filter(|(path, _)| path.exists()) {
        let is_the_same = fs::read(path).is_ok_and(|old| old == *bytes);
        ensure!(
            is_the_same,
            "{}: another file has this name, so nothing is written; choose another folder",
            path.display()
        );
    }
    for (path, bytes) in &contents {
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent).with_context(|| parent.display().to_string())?;
        files::save(path, bytes)?;
        write_line(out, path.display())?;
    }
    Ok(())
}
