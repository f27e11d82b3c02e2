//! Looks into folders that were made for Windows, on a file system that may mind letter case.

use std::path::{Path, PathBuf};

/// No folder that is searched has more entries than this, unless it is the wrong one.
const MAX_ENTRIES: usize = 4096;

/// What is in `folder`, sorted. One that cannot be read is empty.
pub(crate) fn children(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().take(MAX_ENTRIES).flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

pub(crate) fn lower_case_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Joins a path with `/` between its parts, each in the letter case that it has on disk.
pub(crate) fn join_in_any_case(folder: &Path, path: &str) -> PathBuf {
    path.split('/').fold(folder.into(), |folder: PathBuf, part| {
        let exact = folder.join(part);
        if exact.exists() {
            return exact;
        }
        children(&folder).into_iter().find(|child| lower_case_name(child).eq_ignore_ascii_case(part)).unwrap_or(exact)
    })
}
