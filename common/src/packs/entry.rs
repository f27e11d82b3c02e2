//! A pack at a path, which may be broken.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use cinderlock_pack::{Pack, Problem, Stamp, without_manifest};

#[derive(Clone)]
pub struct PackEntry {
    /// Its folder or its zip.
    pub path: PathBuf,
    /// Its files as they were when they were last read.
    pub stamp: Stamp,
    /// The last version that could be used.
    pub pack: Option<Arc<Pack>>,
    /// Why its files cannot be used as they are now.
    pub problem: Option<Problem>,
}

impl PackEntry {
    /// Opens a folder, the folder of a manifest, or a zip.
    pub fn open(path: &Path) -> Self {
        let path = without_manifest(path);
        // The stamp comes first, so that a save during the reading counts as a change.
        let stamp = Stamp::of(path);
        match Pack::open(path) {
            Ok(pack) => Self { path: path.into(), stamp, pack: Some(pack.into()), problem: None },
            Err(problem) => Self { path: path.into(), stamp, pack: None, problem: Some(problem) },
        }
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or(self.path.as_os_str()).to_string_lossy().into()
    }

    /// The name in its manifest, or else that of its folder or zip.
    pub fn name(&self) -> String {
        self.pack.as_ref().map_or_else(|| self.file_name(), |pack| pack.manifest().name.clone())
    }

    pub fn is_at(&self, path: &Path) -> bool {
        self.path == path
            || self.path.canonicalize().is_ok_and(|own| path.canonicalize().is_ok_and(|other| own == other))
    }

    /// `problem` in few words, for the screen: a file in this pack is named from the pack's top.
    pub fn describe(&self, problem: &Problem) -> String {
        let file = Path::new(&problem.file);
        let file = file.strip_prefix(&self.path).unwrap_or(file).display().to_string();
        match problem.place {
            Some((line, _)) => format!("{file}, line {line}: {}", problem.cause),
            None if file.is_empty() => problem.cause.clone(),
            None => format!("{file}: {}", problem.cause),
        }
    }
}
