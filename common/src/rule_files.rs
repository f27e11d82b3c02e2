//! Rule sets, by name or from the disk.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};
use cinderlock_game::Rules;
use cinderlock_tables::SourceFile;

use crate::files;

/// Reads rule files and scenarios from the disk, and the files that they name.
#[derive(Default)]
pub struct DiskFiles {
    /// Each file so far, by its real path. A file keeps its first name, so that a circle of them shows.
    files: HashMap<PathBuf, SourceFile>,
    /// The path for each name, which may not spell it.
    paths: HashMap<Arc<str>, PathBuf>,
}

impl DiskFiles {
    pub fn read(&mut self, path: &Path) -> Result<SourceFile> {
        let real_path = path.canonicalize().unwrap_or(path.into());
        if let Some(file) = self.files.get(&real_path) {
            return Ok(file.clone());
        }
        let file = SourceFile::new(path.display().to_string(), files::read_text(path)?);
        self.paths.insert(file.name.clone(), path.into());
        self.files.insert(real_path, file.clone());
        Ok(file)
    }

    /// Reads the file that `asking` calls `name`, from the folder that `asking` is in.
    pub fn open(&mut self, asking: &SourceFile, name: &str) -> Result<SourceFile, String> {
        let folder = self.paths.get(&asking.name).and_then(|path| path.parent()).unwrap_or(Path::new(""));
        let path = folder.join(name.replace('\\', "/"));
        // Whoever runs the game may pipe a file in, but a file may not make it wait on a pipe or a device.
        if !path.is_file() {
            return Err(format!("there is no file {}", path.display()));
        }
        self.read(&path).map_err(|error| format!("{error:#}"))
    }
}

/// Loads the built-in rule set that `path` names, or else the file.
pub fn load_base(path: &Path) -> Result<Rules> {
    let name = path.to_string_lossy();
    if let Some(rules) = Rules::named(&name) {
        return Ok(rules);
    }
    // A bare word that is no file is taken for a misspelt name, which gets the better message.
    if !name.contains(['.', '/', '\\']) && !path.exists() {
        bail!("{name}: there is no such rule set; choose from: {}", Rules::names().collect::<Vec<_>>().join(", "));
    }
    let mut disk = DiskFiles::default();
    Ok(Rules::load(disk.read(path)?, &mut |asking, name| disk.open(asking, name))?)
}

/// What the rule set at `path` is called.
pub fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Prints the warnings of `rules`, which came from `path`.
pub fn warn_of(path: &Path, rules: &Rules) {
    for warning in rules.warnings() {
        let has_place = warning.contains(": line ");
        let file = if has_place { String::new() } else { format!("{}: ", path.display()) };
        log::warn!("warning: {file}{warning}");
    }
}
