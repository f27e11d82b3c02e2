//! A folder. Names are looked up in listings, so `..` leads nowhere, and a link that leaves the folder is not followed.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::fs::DirEntry;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};

use super::{FILE_LIMIT_MIB, FileSystem};
use crate::content::file_names;
use crate::util::files;

// A model may lie at the top of someone's home, so a listing stops at these.
const MAX_DEPTH: usize = 6;
const MAX_ENTRIES: usize = 50_000;

/// The entries of one folder, by name in lower case.
type FolderIndex = BTreeMap<String, Vec<PathBuf>>;

pub(super) struct Folder {
    root: PathBuf,
    /// The index of each folder that has been looked in.
    indices: Mutex<HashMap<PathBuf, FolderIndex>>,
}

impl Folder {
    pub(super) fn open(path: &Path) -> Result<Self> {
        Ok(Self { root: path.canonicalize()?, indices: Mutex::default() })
    }

    fn locate(&self, name: &str) -> Option<PathBuf> {
        // `Textures` and `textures` may both exist, after two archives were unpacked into one place.
        let mut candidates = vec![self.root.clone()];
        for part in name.split('/') {
            candidates = candidates.into_iter().flat_map(|folder| self.children_named(folder, part)).collect();
            candidates.dedup();
            // The exact spelling comes first.
            candidates.sort_by_key(|path| path.file_name().is_none_or(|own| own != part));
        }
        candidates.into_iter().find(|path| path.is_file())
    }

    /// The real paths of the entries of `folder` that have this name in any case, and that lie within the root.
    fn children_named(&self, folder: PathBuf, name: &str) -> Vec<PathBuf> {
        let mut indices = self.indices.lock().unwrap_or_else(PoisonError::into_inner);
        let index = indices.entry(folder).or_insert_with_key(|folder| index_folder(folder));
        let children = index.get(&name.to_lowercase()).into_iter().flatten();
        children.filter_map(|path| path.canonicalize().ok()).filter(|real| real.starts_with(&self.root)).collect()
    }
}

/// The entries that can be read, each with its name.
fn entries(folder: &Path) -> impl Iterator<Item = (String, DirEntry)> + use<> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| (file_names::decode(entry.file_name().as_encoded_bytes()), entry))
}

fn index_folder(folder: &Path) -> FolderIndex {
    let mut index = FolderIndex::new();
    for (name, entry) in entries(folder) {
        index.entry(name.to_lowercase()).or_default().push(entry.path());
    }
    for paths in index.values_mut() {
        paths.sort();
    }
    index
}

impl FileSystem for Folder {
    fn list(&self) -> Vec<String> {
        let mut files = Vec::new();
        let mut seen = 0;
        let mut queue = VecDeque::from([(self.root.clone(), String::new(), 0)]);
        while seen < MAX_ENTRIES
            && let Some((folder, prefix, depth)) = queue.pop_front()
        {
            for (name, entry) in entries(&folder) {
                seen += 1;
                if file_names::is_hidden(&name) {
                    continue;
                }
                let Ok(kind) = entry.file_type() else { continue };
                if !kind.is_dir() {
                    files.push(format!("{prefix}{name}"));
                } else if depth < MAX_DEPTH {
                    queue.push_back((entry.path(), format!("{prefix}{name}/"), depth + 1));
                }
            }
        }
        files
    }

    fn resolve(&self, name: &str) -> Option<String> {
        let real = self.locate(name)?;
        let parts = real.strip_prefix(&self.root).ok()?.iter().map(|part| file_names::decode(part.as_encoded_bytes()));
        Some(parts.collect::<Vec<_>>().join("/"))
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        files::read_at_most(&self.locate(name).context("not found")?, FILE_LIMIT_MIB)
    }
}
