//! A pack that is a folder.

use std::fs::{DirEntry, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::index::{Entry, Index, Location};
use crate::manifest::{MANIFEST, NO_MANIFEST};
use crate::problem::Problem;
use crate::{limits, names};

/// A folder's entries in order of name, hidden ones too, up to just past the limit.
fn list(folder: &Path) -> io::Result<Vec<DirEntry>> {
    let mut entries = folder.read_dir()?.take(limits::ENTRIES + 1).collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_cached_key(DirEntry::file_name);
    Ok(entries)
}

fn is_hidden(entry: &DirEntry) -> bool {
    names::is_hidden(&entry.file_name().to_string_lossy())
}

fn has_file(entries: &[DirEntry], name: &str) -> bool {
    entries.iter().any(|entry| entry.file_name().eq_ignore_ascii_case(name))
}

/// The folder that has the manifest: `path`, or the only thing in it, as unpacking a zip often leaves it.
pub(crate) fn find_top(path: &Path) -> Result<PathBuf, Problem> {
    let mut entries = list(path).map_err(|error| Problem::new(path, error))?;
    if has_file(&entries, MANIFEST) {
        return Ok(path.into());
    }
    if has_file(&entries, "pack.toml.txt") {
        return Err(Problem::new(&path.join("pack.toml.txt"), "the editor has added .txt; rename it to pack.toml"));
    }
    entries.retain(|entry| !is_hidden(entry));
    if let [only] = &entries[..]
        && only.file_type().is_ok_and(|kind| kind.is_dir())
        && list(&only.path()).is_ok_and(|inner| has_file(&inner, MANIFEST))
    {
        return Ok(only.path());
    }
    Err(Problem::new(path, NO_MANIFEST))
}

/// Lists the pack in the folder `path`, and shows `visit` each file that it takes.
pub(crate) fn index(path: &Path, mut visit: impl FnMut(&str, &Metadata)) -> Result<Index, Problem> {
    let top = find_top(path)?;
    let real_top = top.canonicalize().map_err(|error| Problem::new(&top, error))?;
    let mut index = Index::new(&top);
    let mut seen = 0;
    let mut folders = vec![(real_top.clone(), String::new())];
    while let Some((folder, prefix)) = folders.pop() {
        let entries = list(&folder).map_err(|error| Problem::new(&top.join(&prefix), error))?;
        seen += entries.len();
        index.check_entries(seen)?;
        for entry in entries.iter().filter(|entry| !is_hidden(entry)) {
            let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push((entry.path(), name + "/"));
                continue;
            }
            match plain_file(entry, &real_top) {
                Ok((real, metadata)) => {
                    visit(&name, &metadata);
                    index.add(Entry { name, bytes: metadata.len(), location: Location::OnDisk(real) })?;
                }
                // An editor's temporary file has come and gone.
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => index.refuse(&name, error),
            }
        }
    }
    Ok(index)
}

/// The real path of an ordinary file, or of the one within `top` that a link points at.
fn plain_file(entry: &DirEntry, top: &Path) -> io::Result<(PathBuf, Metadata)> {
    let mut path = entry.path();
    if entry.file_type()?.is_symlink() {
        let target = path.canonicalize().ok().filter(|target| target.starts_with(top));
        path = target.ok_or(io::Error::other("this link leads out of the pack; put a copy of the file here"))?;
    }
    let metadata = plain_metadata(&path)?;
    Ok((path, metadata))
}

/// Opening a pipe would wait for ever, and a device may have no end.
fn plain_metadata(path: &Path) -> io::Result<Metadata> {
    let metadata = path.symlink_metadata()?;
    if metadata.is_file() {
        Ok(metadata)
    } else if metadata.is_dir() {
        Err(io::Error::other("a pack may not link to a folder; put a copy of it here"))
    } else {
        Err(io::Error::other("this is a device, a pipe or the like, and a pack holds only ordinary files"))
    }
}

/// Opens a file of the index, which may have been replaced since.
pub(crate) fn open(real_path: &Path) -> io::Result<File> {
    plain_metadata(real_path)?;
    File::open(real_path)
}
