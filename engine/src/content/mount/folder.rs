//! A folder. Names are looked up in listings, so `..` leads nowhere, and a link that leaves the folder is not followed.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{MEMBER_LIMIT_MIB, Store};
use crate::content::file_names;
use crate::util::files;

// A model may lie at the top of someone's home, so a listing stops at these.
const DEEPEST: usize = 6;
const MOST_ENTRIES: usize = 50_000;

pub(super) struct Folder {
    root: PathBuf,
    /// By folder, and then by name in lower case.
    listings: RefCell<HashMap<PathBuf, BTreeMap<String, Vec<PathBuf>>>>,
}

impl Folder {
    pub(super) fn open(path: &Path) -> Result<Self> {
        Ok(Self { root: path.canonicalize()?, listings: RefCell::default() })
    }

    fn locate(&self, name: &str) -> Option<PathBuf> {
        let mut listings = self.listings.borrow_mut();
        // `Textures` and `textures` may both exist, after two archives were unpacked into one place.
        let mut found = vec![self.root.clone()];
        for part in name.split('/') {
            let within = |folder: PathBuf| {
                let listing = listings.entry(folder).or_insert_with_key(|folder| entries(folder));
                listing.get(&part.to_lowercase()).cloned().unwrap_or_default()
            };
            found = found.into_iter().flat_map(within).filter_map(|path| self.inside(&path)).collect();
            found.dedup();
            found.sort_by_key(|path| path.file_name().is_none_or(|own| own != part));
        }
        found.into_iter().find(|path| path.is_file())
    }

    fn inside(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok().filter(|real| real.starts_with(&self.root))
    }
}

fn entries(folder: &Path) -> BTreeMap<String, Vec<PathBuf>> {
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        by_name
            .entry(file_names::decode(entry.file_name().as_encoded_bytes()).to_lowercase())
            .or_default()
            .push(entry.path());
    }
    by_name.values_mut().for_each(|paths| paths.sort());
    by_name
}

impl Store for Folder {
    fn list(&self) -> Vec<String> {
        let (mut files, mut seen) = (Vec::new(), 0);
        let mut waiting = VecDeque::from([(self.root.clone(), String::new(), 0)]);
        while let Some((folder, prefix, depth)) = waiting.pop_front().filter(|_| seen < MOST_ENTRIES) {
            for entry in folder.read_dir().into_iter().flatten().flatten() {
                seen += 1;
                let name = file_names::decode(entry.file_name().as_encoded_bytes());
                match entry.file_type() {
                    _ if file_names::is_hidden(&name) => {}
                    Ok(kind) if !kind.is_dir() => files.push(prefix.clone() + &name),
                    Ok(_) if depth < DEEPEST => {
                        waiting.push_back((entry.path(), format!("{prefix}{name}/"), depth + 1))
                    }
                    _ => {}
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
        files::read_at_most(&self.locate(name).context("not found")?, MEMBER_LIMIT_MIB)
    }
}
