//! The packs folder.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use cinderlock_pack::limits;
use cinderlock_tables::find_index;

use super::entry::PackEntry;
use crate::{files, folders};

/// No more than this many of the folder's packs are listed.
const MAX_LISTED: usize = 200;

/// Where people keep their packs. It need not exist.
pub fn packs_folder() -> Option<PathBuf> {
    Some(folders::data_folder()?.join("packs"))
}

/// The folders and the zips in `folder`, in order of name. Whatever is there is meant as a pack, even if it is none.
pub fn installed_packs(folder: &Path) -> Vec<PackEntry> {
    let is_meant = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
        !name.starts_with('.') && name != "__MACOSX" && (path.is_dir() || is_zip)
    };
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_meant).collect();
    paths.sort();
    let mut packs: Vec<_> = paths.iter().take(MAX_LISTED).map(|path| PackEntry::open(path)).collect();
    packs.sort_by_cached_key(|entry| entry.name().to_lowercase());
    packs
}

/// The pack at `path`. A bare name that is no file may be that of a pack in the packs folder, or of its file.
pub fn find_pack(path: &Path) -> Result<PackEntry> {
    let is_bare_name = path.parent() == Some(Path::new(""));
    let Some(folder) = packs_folder().filter(|_| is_bare_name && !path.exists()) else {
        return Ok(PackEntry::open(path));
    };
    let mut installed = installed_packs(&folder);
    let typed = path.to_string_lossy();
    let file_names = installed.iter().map(PackEntry::file_name);
    let stems = file_names.clone().map(|name| Path::new(&name).with_extension("").display().to_string());
    let names: Vec<String> = file_names.chain(stems).chain(installed.iter().map(PackEntry::name)).collect();
    match find_index("pack", &typed, &names) {
        Ok(index) => Ok(installed.swap_remove(index % installed.len())),
        Err(unknown) => bail!("{typed}: there is no such file or folder, and in {} {unknown}", folder.display()),
    }
}

/// Opens the pack at `path`. A sound zip is first copied into `folder`, since downloads get cleared away. A folder
/// stays where it is, since someone may be at work on it.
pub fn install_pack(path: &Path, folder: Option<&Path>) -> Result<PackEntry> {
    let entry = PackEntry::open(path);
    match folder.filter(|_| entry.path.is_file() && entry.pack.is_some()) {
        Some(folder) => {
            let copy = copy_zip(path, folder).with_context(|| format!("{}: it could not be copied", path.display()))?;
            Ok(PackEntry::open(&copy))
        }
        None => Ok(entry),
    }
}

/// Gives the path of the copy, which may have been there already. Another file of the same name is kept.
fn copy_zip(zip: &Path, folder: &Path) -> Result<PathBuf> {
    let read = |path: &Path| files::read(path, limits::ZIP_BYTES >> 20);
    let bytes = read(zip)?;
    fs::create_dir_all(folder)?;
    let has_same_length = |path: &PathBuf| path.metadata().is_ok_and(|file| file.len() == bytes.len() as u64);
    let mut twins = folder.read_dir()?.flatten().map(|entry| entry.path()).filter(has_same_length);
    if let Some(twin) = twins.find(|path| read(path).is_ok_and(|other| other == bytes)) {
        return Ok(twin);
    }

    let mut draft = files::draft_in(folder)?;
    io::Write::write_all(&mut draft, &bytes)?;
    draft.as_file().sync_all()?;
    let stem = zip.file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.trim_start_matches('.');
    let mut target = folder.join(format!("{stem}.zip"));
    for number in 2.. {
        match draft.persist_noclobber(&target) {
            Ok(_) => break,
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => draft = taken.file,
            Err(other) => return Err(other.error.into()),
        }
        target = folder.join(format!("{stem}-{number}.zip"));
    }
    Ok(target)
}
