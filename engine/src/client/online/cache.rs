//! The folder of what other machines have sent. A file's name is its hash, so no stranger chooses a path.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use cinderlock_session::online::{FileRef, MAX_PACKS_BYTES, SharedFile};

use crate::util::files;

const MAX_BYTES: u64 = 256 << 20;

pub(super) fn path(folder: &Path, file: FileRef) -> PathBuf {
    folder.join(file.name()).with_extension("zip")
}

/// The file, if the folder has it whole.
pub(super) fn load(folder: &Path, wanted: FileRef) -> Option<SharedFile> {
    let path = path(folder, wanted);
    let file = SharedFile::new(files::read(&path, MAX_PACKS_BYTES as u64 >> 20).ok()?);
    // It is marked as used, so that it is among the last to go.
    drop(fs::File::options().append(true).open(path).and_then(|file| file.set_modified(SystemTime::now())));
    (file.reference() == wanted).then_some(file)
}

pub(super) fn store(folder: &Path, file: &SharedFile) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    files::save(&path(folder, file.reference()), file.contents())?;
    files::keep_newest(folder, MAX_BYTES, |name| name.ends_with(".zip"));
    Ok(())
}
