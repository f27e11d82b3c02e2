//! A recording that is being written.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cinderlock_game::{Input, Recorder, Recording, Snapshot, World};

use crate::util::files;

pub(crate) struct RecordingFile {
    pub recorder: Recorder<File>,
    /// Where it is growing. An older file of its name stays whole until this one is.
    draft: PathBuf,
    path: PathBuf,
}

impl RecordingFile {
    pub(crate) fn start(path: &Path, world: &World, seed: u64, labels: Vec<String>) -> Result<Self> {
        let path = path.canonicalize().ok().filter(|real| real.is_file()).unwrap_or(path.into());
        let is_taken = path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0);
        let draft = if is_taken { path.with_added_extension("part") } else { path.clone() };
        let start = || {
            if is_taken {
                // A read-only file is not to be replaced.
                File::options().append(true).open(&path)?;
            }
            Recorder::new(File::create(&draft)?, world, seed, labels)
        };
        Ok(Self { recorder: start().with_context(|| path.display().to_string())?, draft, path })
    }

    pub(crate) fn record(&mut self, world: &World, inputs: &[Input], snapshot: &Snapshot) -> Result<()> {
        self.recorder.record(world, inputs, snapshot).with_context(|| self.draft.display().to_string())
    }

    pub(crate) fn finish(mut self, world: &World) -> Result<()> {
        let mut finish = || {
            self.recorder.flush(world)?;
            if self.draft != self.path {
                File::options().append(true).open(&self.draft)?.sync_all()?;
                fs::rename(&self.draft, &self.path)?;
            }
            std::io::Result::Ok(())
        };
        finish().with_context(|| self.draft.display().to_string())
    }
}

/// One that was cut short is read up to the cut, with a warning.
pub(crate) fn read_recording(path: &Path) -> Result<Recording> {
    const LIMIT_MIB: u64 = 256;
    let recording = Recording::read(files::read(path, LIMIT_MIB)?).with_context(|| path.display().to_string())?;
    if let Some(damage) = recording.damage() {
        log::warn!("warning: {}: {damage}; it ends at tick {}", path.display(), recording.last_tick());
    }
    Ok(recording)
}
