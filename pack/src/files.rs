//! A pack's files, whether they are in a folder or in a zip.

use std::fs::{File, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use crate::archive::{self, Archive};
use crate::index::{Index, Location, label};
use crate::manifest::MANIFEST;
use crate::problem::Problem;
use crate::{folder, names};

/// The files of a pack. A name is a path from the pack's top, and any letter case finds it.
pub struct Files {
    index: Index,
    archive: Option<Mutex<Archive>>,
}

/// The folder of the manifest at `path`, which stands for it. Any other path is given back.
pub fn without_manifest(path: &Path) -> &Path {
    let is_manifest = path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST)) && path.is_file();
    match path.parent().filter(|_| is_manifest) {
        Some(folder) if folder.as_os_str().is_empty() => Path::new("."),
        Some(folder) => folder,
        None => path,
    }
}

fn open_zip(path: &Path) -> Result<File, Problem> {
    let metadata = path.metadata().map_err(|error| Problem::new(path, error))?;
    if !metadata.is_file() {
        return Err(Problem::new(path, "this is neither a folder nor a file"));
    }
    File::open(path).map_err(|error| Problem::new(path, error))
}

/// Whether `path` is meant as a pack: a manifest, or a folder or a zip with one. It may still be a broken pack.
pub fn is_pack(path: &Path) -> bool {
    let path = without_manifest(path);
    if path.is_dir() {
        return folder::find_top(path).is_ok();
    }
    let archive = open_zip(path).and_then(|file| archive::open(path, Box::new(file)));
    archive.is_ok_and(|archive| !archive::tops(&archive).is_empty())
}

impl Files {
    /// Lists a folder, the folder of a manifest, or a zip.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let path = without_manifest(path);
        if path.is_dir() {
            Ok(Self { index: folder::index(path, |_, _| {})?, archive: None })
        } else {
            Self::from_zip(path, open_zip(path)?)
        }
    }

    /// Lists the zip in `source`, which messages call `path`.
    pub fn from_zip(path: &Path, source: impl Read + Seek + Send + 'static) -> Result<Self, Problem> {
        let mut archive = archive::open(path, Box::new(source))?;
        Ok(Self { index: archive::index(path, &mut archive)?, archive: Some(archive.into()) })
    }

    /// The folder that has the manifest, or the zip.
    pub fn path(&self) -> &Path {
        &self.index.path
    }

    /// Every file's name, in order. Hidden files, and what systems and editors leave about, are not among them.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.index.entries.values().map(|entry| entry.name.as_str())
    }

    /// The name of a file as the pack spells it, if it has it.
    pub fn find(&self, name: &str) -> Option<&str> {
        Some(&self.index.entries.get(&names::key(name))?.name)
    }

    /// What messages call a file.
    pub fn label(&self, name: &str) -> String {
        label(self.path(), name)
    }

    /// The contents of a file.
    pub fn read(&self, name: &str) -> Result<Vec<u8>, Problem> {
        self.read_entry(name).map_err(|error| Problem { file: self.label(name), place: None, cause: error.to_string() })
    }

    fn read_entry(&self, name: &str) -> io::Result<Vec<u8>> {
        let entry = self.index.entries.get(&names::key(name)).ok_or(io::Error::other("the pack has no such file"))?;
        match (&entry.location, &self.archive) {
            (Location::OnDisk(path), _) => {
                read_exactly(folder::open(path)?, entry.bytes, "it has changed since the pack was opened")
            }
            (&Location::InZip(place), Some(archive)) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                read_exactly(archive.by_index(place)?, entry.bytes, "it is not of the size that the zip declares")
            }
            (Location::InZip(_), None) => unreachable!("only a zip's index has places in a zip"),
        }
    }

    /// What is in the folder or the zip and may not be in a pack.
    pub(crate) fn refused(&self) -> &[Problem] {
        &self.index.refused
    }
}

/// The limits were checked against `length`, so nothing past it is unpacked.
fn read_exactly(source: impl Read, length: u64, mismatch: &str) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(length + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == length { Ok(bytes) } else { Err(io::Error::other(mismatch)) }
}

/// Changes when any of a pack's files is saved, added or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(u64);

impl Stamp {
    /// Looks at the pack at `path`, and reads none of its files.
    pub fn of(path: &Path) -> Self {
        let mut hasher = DefaultHasher::new();
        let mut note = |name: &str, file: &Metadata| (name, file.len(), file.modified().ok()).hash(&mut hasher);
        let path = without_manifest(path);
        let problems = match path.metadata() {
            Ok(zip) if !zip.is_dir() => {
                note("", &zip);
                Vec::new()
            }
            _ => folder::index(path, note).map_or_else(|problem| vec![problem], |index| index.refused),
        };
        for problem in problems {
            problem.to_string().hash(&mut hasher);
        }
        Self(hasher.finish())
    }
}
