//! Reading files within a limit of size, and saving them safely. An error names its file unless it says otherwise.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::{NamedTempFile, TempDir};

const MIB: u64 = 1 << 20;
const TEXT_LIMIT_MIB: u64 = 4;
const DRAFT_PREFIX: &str = ".cinderlock-draft-";
/// No save takes this long, so an older draft is not that of a running copy.
const DRAFT_LIFE: Duration = Duration::from_secs(60 * 60);

/// Reads the whole of a file, unless it is larger than `limit_mib`.
pub fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    read_at_most(path, limit_mib).with_context(|| path.display().to_string())
}

/// Reads a text file in any usual encoding.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(cinderlock_tables::decode_text(&read(path, TEXT_LIMIT_MIB)?))
}

/// Does what [`read`] does, but leaves it to the caller to name the file in an error.
pub fn read_at_most(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    take_at_most(file.metadata()?.len(), file, limit_mib)
}

/// Reads `source` to its end. The length is checked again as it is read: a pipe has none, and an archive may lie.
fn take_at_most(declared_length: u64, source: impl Read, limit_mib: u64) -> Result<Vec<u8>> {
    check_size(declared_length, limit_mib)?;
    let mut bytes = Vec::new();
    ensure!(bytes.try_reserve_exact(declared_length as usize).is_ok(), "there is not enough memory to read it");
    source.take(limit_mib * MIB + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, limit_mib)?;
    Ok(bytes)
}

pub fn check_size(bytes: u64, limit_mib: u64) -> Result<()> {
    ensure!(bytes <= limit_mib * MIB, "it is larger than the limit of {limit_mib} MiB");
    Ok(())
}

/// Refuses a hopeless path before the work that would be saved there.
pub fn check_writable(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "{}: this is a folder, not a file", path.display());
    if let Some(folder) = path.parent()
        && !folder.as_os_str().is_empty()
        && !folder.is_dir()
    {
        bail!("{}: the folder {} does not exist", path.display(), folder.display());
    }
    Ok(())
}

/// Waits until no other copy of the program is changing the file at `path`, and keeps them off until the result drops.
///
/// The lock is on a file beside it, since saving replaces the file itself.
pub fn lock(path: &Path) -> Result<File> {
    let lock = || {
        let file = File::options().write(true).create(true).truncate(false).open(path.with_added_extension("lock"))?;
        file.lock().map(|()| file)
    };
    lock().with_context(|| path.display().to_string())
}

/// Writes a file whole or not at all, and waits for the disk. An older file keeps its permissions and any link to it.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    replace_atomically(path, bytes).with_context(|| path.display().to_string())
}

fn replace_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let old_permissions = match path.metadata() {
        // A pipe or a device cannot be replaced.
        Ok(old) if !old.is_file() => return Ok(fs::write(path, bytes)?),
        Ok(old) => Some(old.permissions()),
        Err(_) => None,
    };
    ensure!(!old_permissions.as_ref().is_some_and(fs::Permissions::readonly), "it is read-only");

    let target = path.canonicalize().unwrap_or(path.into());
    let folder = target.parent().unwrap_or(&target);
    let draft = draft_in(folder)?;
    draft.as_file().write_all(bytes)?;
    if let Some(permissions) = old_permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

/// A hidden file to write and then rename.
pub(crate) fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    clear_old_drafts(folder);
    // A temporary file would be private, so this one is created as any other file is.
    tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |name| File::create_new(name))
}

/// A hidden folder to build something in and then move it out of. It is deleted when it drops.
pub fn draft_folder_in(folder: &Path) -> io::Result<TempDir> {
    clear_old_drafts(folder);
    tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(folder)
}

/// Deletes the drafts that a kill or a power cut has left in `folder`.
fn clear_old_drafts(folder: &Path) {
    // The parent of a bare name is empty, which cannot be listed.
    let entries = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
    for draft in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)) {
        let age = draft.metadata().and_then(|draft| draft.modified()).ok().and_then(|time| time.elapsed().ok());
        if age.is_some_and(|age| age > DRAFT_LIFE) {
            // It is only litter.
            let _ = fs::remove_file(draft.path()).or_else(|_| fs::remove_dir_all(draft.path()));
        }
    }
}

/// Deletes the oldest of the files in `folder` that `is_ours` picks by name, until the rest take at most `max_bytes`.
pub fn keep_newest(folder: &Path, max_bytes: u64, is_ours: impl Fn(&str) -> bool) {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let ours = entries.filter(|entry| is_ours(&entry.file_name().to_string_lossy()));
    let mut files: Vec<_> = ours.filter_map(|entry| Some((entry.metadata().ok()?, entry.path()))).collect();
    files.sort_by_key(|(metadata, _)| std::cmp::Reverse(metadata.modified().ok()));
    let mut total = 0;
    for (metadata, path) in files {
        total += metadata.len();
        if total > max_bytes {
            // One that is in use goes another time.
            let _ = fs::remove_file(path);
        }
    }
}

/// A stranger's text, as one part of a path on any system.
pub fn safe_name(text: &str) -> String {
    let name = text.replace(|letter: char| letter.is_control() || r#"/\<>:"|?*"#.contains(letter), "_");
    if name.trim_matches(['.', ' ']).is_empty() {
        "_".into()
    } else if is_windows_device(&name) {
        format!("_{name}")
    } else {
        name
    }
}

/// Windows opens a device for these names, in any folder and with any extension.
fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_lowercase();
    let is_port = matches!(stem.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    is_port || ["con", "prn", "aux", "nul"].contains(&stem.as_str())
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_safe_name_is_none_of_windows_devices() {
        let names = ["CON", "nul.tar.gz", "Com1.blp", "cone.blp", "com10"].map(safe_name);
        assert_eq!(names, ["_CON", "_nul.tar.gz", "_Com1.blp", "cone.blp", "com10"]);
    }

    #[test]
    fn a_save_clears_away_what_a_kill_has_left_and_spares_a_running_copys_draft_and_other_files() {
        let folder = tempfile::tempdir().unwrap();
        let (old, left) = draft_in(folder.path()).unwrap().keep().unwrap();
        let running = draft_in(folder.path()).unwrap();
        let [other, saved] = [".other", "saved"].map(|name| folder.path().join(name));
        for file in [old, File::create(&other).unwrap()] {
            file.set_modified(SystemTime::now() - 2 * DRAFT_LIFE).unwrap();
        }
        save(&saved, b"whole").unwrap();
        assert_eq!([&left, running.path(), &other, &saved].map(Path::exists), [false, true, true, true]);
    }
}
