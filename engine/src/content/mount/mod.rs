//! Folders and archives, behind one interface. A name in one has `/` between its parts, and any letter case finds it.

mod archive;
mod folder;
mod pack;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, bail};
use archive::LazyArchive;
pub(super) use cinderlock_archive::FILE_LIMIT_MIB;
use cinderlock_archive::{Archive, Art};
use cinderlock_pack::Pack;

use super::file_names;

trait FileSystem: Send + Sync {
    /// The names of its files. An archive may have more than it lists.
    fn list(&self) -> Vec<String>;
    /// The name by which `read` knows this file, if it has it.
    fn resolve(&self, name: &str) -> Option<String>;
    fn read(&self, name: &str) -> Result<Vec<u8>>;
}

pub(crate) struct Mount {
    pub path: PathBuf,
    file_system: Box<dyn FileSystem>,
    listing: OnceLock<Listing>,
}

struct Listing {
    /// The names of the files, with the least deep first.
    names: Vec<String>,
    /// For each stem in lower case, the indices of the names that have it.
    by_stem: HashMap<String, Vec<usize>>,
}

fn open_file_system(path: &Path) -> Result<Box<dyn FileSystem>> {
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        Ok(Box::new(folder::Folder::open(path)?))
    } else if !metadata.is_file() {
        bail!("this is neither a folder nor a file")
    } else {
        let archive = Archive::open(path)?;
        for skipped in archive.skipped() {
            log::warn!("warning: {}: {skipped}", path.display());
        }
        Ok(Box::new(archive))
    }
}

impl Mount {
    /// Opens a folder, or an archive, whose kind is told by its contents.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let file_system = open_file_system(path).with_context(|| path.display().to_string())?;
        Ok(Self::new(path, file_system))
    }

    /// Opens as [`open`](Self::open) does, but takes Reforged's folder to mean its storage.
    pub(crate) fn open_any(path: &Path) -> Result<Self> {
        let storage = if path.is_dir() { Archive::open_storage(path, Art::Classic) } else { Ok(None) };
        match storage.with_context(|| path.display().to_string())? {
            Some(storage) => Ok(Self::new(path, Box::new(storage))),
            None => Self::open(path),
        }
    }

    /// One of the game's MPQs, which is opened when it is first looked in.
    pub(super) fn of_game_archive(path: &Path) -> Self {
        Self::new(path, Box::new(LazyArchive::new(path.into(), |path| Archive::open(path).map(Some))))
    }

    /// Reforged's storage in `folder`, which is opened when it is first looked in. It is empty if there is none.
    pub(super) fn of_storage(folder: &Path, art: Art) -> Self {
        Self::new(folder, Box::new(LazyArchive::new(folder.into(), move |folder| Archive::open_storage(folder, art))))
    }

    pub(super) fn of_pack(pack: &Pack) -> Self {
        Self::new(pack.files().path(), Box::new(pack.files().clone()))
    }

    /// The files that are compiled into the game.
    pub(super) fn builtin() -> Self {
        Self::new(Path::new("builtin"), Box::new(Builtin))
    }

    fn new(path: &Path, file_system: Box<dyn FileSystem>) -> Self {
        Self { path: path.into(), file_system, listing: OnceLock::new() }
    }

    /// The name by which [`read`](Self::read) knows this file, if the mount has it.
    pub(super) fn resolve(&self, name: &str) -> Option<String> {
        self.file_system.resolve(name)
    }

    pub(super) fn read(&self, resolved: &str) -> Result<Vec<u8>> {
        self.file_system.read(resolved)
    }

    /// Its MDX and MDL files.
    pub(crate) fn models(&self) -> impl Iterator<Item = &str> {
        self.files().filter(|name| file_names::has_extension(name, file_names::MODELS))
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &str> {
        self.listing().names.iter().map(String::as_str)
    }

    /// The files that have this stem, in any case and in any folder.
    pub(super) fn files_with_stem(&self, stem: &str) -> impl Iterator<Item = &str> {
        let Listing { names, by_stem } = self.listing();
        by_stem.get(&stem.to_lowercase()).into_iter().flatten().map(|&index| names[index].as_str())
    }

    fn listing(&self) -> &Listing {
        self.listing.get_or_init(|| {
            let mut names = self.file_system.list();
            names.sort_by_cached_key(|name| (name.matches('/').count(), name.to_lowercase()));
            names.dedup_by(|a, b| a.eq_ignore_ascii_case(b));
            let mut by_stem = HashMap::<_, Vec<_>>::new();
            for (index, name) in names.iter().enumerate() {
                by_stem.entry(file_names::stem(name).to_lowercase()).or_default().push(index);
            }
            Listing { names, by_stem }
        })
    }
}

struct Builtin;

impl FileSystem for Builtin {
    fn list(&self) -> Vec<String> {
        cinderlock_assets::names().map(String::from).collect()
    }

    fn resolve(&self, name: &str) -> Option<String> {
        cinderlock_assets::file(name).map(|_| name.into())
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        Ok(cinderlock_assets::file(name).context("not found")?.into())
    }
}
