//! Saves a file on a thread of its own, since syncing one can take longer than many frames.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Error, Result};

/// Writes one version of a file, at the path that it is given.
type Version = Box<dyn Fn(&Path) -> Result<()> + Send>;

/// Keeps one file up to date. The last version is written before a drop ends, with a second try if it has failed.
pub(crate) struct BackgroundWriter {
    path: PathBuf,
    /// The thread starts with the first write, because most files never change in a run.
    worker: Option<Worker>,
}

struct Worker {
    versions: Sender<Version>,
    errors: Receiver<Error>,
    thread: JoinHandle<Result<()>>,
}

impl BackgroundWriter {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self { path, worker: None }
    }

    /// Queues `version` and returns at once. A version that is still waiting is skipped for the newer one.
    pub(crate) fn write(&mut self, version: impl Fn(&Path) -> Result<()> + Send + 'static) -> Result<()> {
        let describe = || format!("{}: cannot start to save it", self.path.display());
        let worker = match self.worker.take() {
            Some(worker) => worker,
            None => Worker::start(self.path.clone()).with_context(describe)?,
        };
        self.worker.insert(worker).versions.send(Box::new(version)).ok().with_context(describe)
    }

    /// Returns the error of a write that has failed since the last call, without waiting for any.
    pub(crate) fn check(&mut self) -> Result<()> {
        self.worker.as_ref().and_then(|worker| worker.errors.try_iter().last()).map_or(Ok(()), Err)
    }

    /// Waits until the last version is on the disk, or says why it is not.
    pub(crate) fn flush(&mut self) -> Result<()> {
        let Some(Worker { versions, thread, .. }) = self.worker.take() else { return Ok(()) };
        drop(versions);
        // The panic hook has told of a panic already.
        thread.join().unwrap_or(Ok(()))
    }
}

impl Drop for BackgroundWriter {
    fn drop(&mut self) {
        if let Err(error) = self.flush() {
            log::warn!("{error:#}; the change is not saved");
        }
    }
}

impl Worker {
    fn start(path: PathBuf) -> std::io::Result<Self> {
        let (versions, waiting) = mpsc::channel::<Version>();
        let (failures, errors) = mpsc::channel();
        let thread = thread::Builder::new().name("file writer".into()).spawn(move || {
            let mut unsaved = None;
            while let Ok(oldest) = waiting.recv() {
                let newest = waiting.try_iter().last().unwrap_or(oldest);
                unsaved = save_with_folder(&path, &newest).err().map(|error| {
                    // Nobody listens once a flush has begun.
                    let _ = failures.send(error);
                    newest
                });
            }
            // Someone who was told of a full disk may have made room since.
            unsaved.map_or(Ok(()), |version| save_with_folder(&path, &version))
        })?;
        Ok(Self { versions, errors, thread })
    }
}

fn save_with_folder(path: &Path, version: &Version) -> Result<()> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    }
    version(path)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::util::files;

    fn text(text: impl ToString) -> impl Fn(&Path) -> Result<()> + Send + 'static {
        let text = text.to_string();
        move |path| files::save(path, text.as_bytes())
    }

    #[test]
    fn the_last_version_is_on_the_disk_after_a_drop() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/file");
        let mut writer = BackgroundWriter::new(path.clone());
        for version in 1..=100 {
            writer.write(text(version)).unwrap();
        }
        drop(writer);
        assert_eq!(fs::read_to_string(path).unwrap(), "100");
    }

    #[test]
    fn a_failure_comes_back_once_and_its_version_is_tried_again_at_the_end() {
        let folder = tempfile::tempdir().unwrap();
        let obstacle = folder.path().join("obstacle");
        fs::write(&obstacle, "").unwrap();
        let mut writer = BackgroundWriter::new(obstacle.join("file"));
        writer.write(text("first")).unwrap();
        let error = loop {
            match writer.check() {
                Ok(()) => thread::yield_now(),
                Err(error) => break error,
            }
        };
        assert!(error.to_string().ends_with("obstacle"), "{error:#}");
        writer.check().unwrap();

        fs::remove_file(&obstacle).unwrap();
        writer.flush().unwrap();
        assert_eq!(fs::read_to_string(obstacle.join("file")).unwrap(), "first");
        writer.write(text("second")).unwrap();
        writer.flush().unwrap();
        assert_eq!(fs::read_to_string(obstacle.join("file")).unwrap(), "second");
    }

    /// A pipe takes nothing until it is read, like a disk that has stalled.
    #[cfg(unix)]
    #[test]
    fn a_write_does_not_wait_for_the_disk() {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let mut writer = BackgroundWriter::new(pipe.clone());
        writer.write(text("text")).unwrap();
        writer.check().unwrap();
        assert_eq!(fs::read_to_string(pipe).unwrap(), "text");
    }
}
