//! Recordings on the disk.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cinderlock_game::{Recording, RecordingStart, RecordingWriter, TickRecord};

use crate::util::files;

const MAX_MIB: u64 = 256;

/// A recording that was cut short is read up to the cut, with a warning.
pub(crate) fn read_recording(path: &Path) -> Result<Recording> {
    let recording = Recording::read(files::read(path, MAX_MIB)?).with_context(|| path.display().to_string())?;
    if let Some(damage) = recording.damage() {
        log::warn!("warning: {}: {damage}; it ends at tick {}", path.display(), recording.last_tick());
    }
    Ok(recording)
}

/// A recording that is being written. Every method may wait for the disk.
pub(super) struct RecordingFile {
    writer: RecordingWriter<File>,
    /// Where it grows. An older recording at `path` stays whole until this one is.
    draft: PathBuf,
    path: PathBuf,
}

impl RecordingFile {
    pub(super) fn create(path: &Path, start: &RecordingStart) -> Result<Self> {
        // A link is written through, and not replaced.
        let path = path.canonicalize().ok().filter(|real| real.is_file()).unwrap_or(path.into());
        let is_taken = path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0);
        let draft = if is_taken { path.with_added_extension("part") } else { path.clone() };
        let open = || {
            if is_taken {
                // A rename would replace even a read-only file.
                File::options().append(true).open(&path)?;
            }
            RecordingWriter::new(File::create(&draft)?, start)
        };
        let writer = open().with_context(|| path.display().to_string())?;
        Ok(Self { writer, draft, path })
    }

    pub(super) fn write(&mut self, record: &TickRecord) -> Result<()> {
        self.writer.write(record).with_context(|| self.draft.display().to_string())
    }

    pub(super) fn finish(self) -> Result<()> {
        let finish = || -> io::Result<()> {
            let file = self.writer.finish()?;
            // Some file systems tell of a full disk only now. A pipe cannot be synced.
            if file.metadata()?.is_file() {
                file.sync_all()?;
            }
            if self.draft != self.path {
                drop(file);
                fs::rename(&self.draft, &self.path)?;
            }
            Ok(())
        };
        finish().with_context(|| self.draft.display().to_string())
    }
}
