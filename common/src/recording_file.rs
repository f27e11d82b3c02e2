//! Recordings on the disk.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use cinderlock_game::{Recording, RecordingStart, RecordingWriter, TickRecord};
use cinderlock_session::online::Transcript;

use crate::files;

const MAX_MIB: u64 = 256;

/// A recording that was cut short is read up to the cut, with a warning.
pub fn read_recording(path: &Path) -> Result<Recording> {
    let recording = Recording::read(files::read(path, MAX_MIB)?).with_context(|| path.display().to_string())?;
    if let Some(damage) = recording.damage() {
        log::warn!("warning: {}: {damage}; it ends at tick {}", path.display(), recording.last_tick());
    }
    Ok(recording)
}

/// The time as a recording keeps it.
pub fn date_now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// `fight.rec` for the first match, `fight-2.rec` for the second, and so on.
pub fn numbered(first: &Path, number: u32) -> PathBuf {
    if number == 1 {
        return first.into();
    }
    let stem = first.file_stem().unwrap_or_default().to_string_lossy();
    first.with_file_name(format!("{stem}-{number}")).with_added_extension(first.extension().unwrap_or_default())
}

/// Plays an online match again into a recording at `path`.
pub fn save_transcript(path: &Path, transcript: &Transcript) -> Result<()> {
    let mut start = transcript.recording_start();
    start.date = date_now();
    let mut file = RecordingFile::create(path, &start)?;
    transcript.play(|record| file.write(record))?;
    file.finish()
}

/// A recording that is being written. Every method may wait for the disk.
pub struct RecordingFile {
    writer: RecordingWriter<File>,
    /// Where it grows. An older recording at `path` stays whole until this one is.
    draft: PathBuf,
    path: PathBuf,
}

impl RecordingFile {
    pub fn create(path: &Path, start: &RecordingStart) -> Result<Self> {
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

    pub fn write(&mut self, record: &TickRecord) -> Result<()> {
        self.writer.write(record).with_context(|| self.draft.display().to_string())
    }

    pub fn finish(self) -> Result<()> {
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
