//! Notices that files have changed. It polls, which works alike on every file system and however an editor saves.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

const POLL_SECONDS: f64 = 0.2;

#[derive(Clone, PartialEq)]
struct FileVersion {
    modified: SystemTime,
    bytes: u64,
}

impl FileVersion {
    /// Returns `None` for a file that is not there.
    fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self { modified: metadata.modified().ok()?, bytes: metadata.len() })
    }
}

pub(super) struct FileWatcher {
    paths: Vec<PathBuf>,
    /// The files as the caller last knew them.
    reported: Vec<Option<FileVersion>>,
    /// The files at the last poll.
    last_seen: Vec<Option<FileVersion>>,
    since_poll: f64,
}

fn versions(paths: &[PathBuf]) -> Vec<Option<FileVersion>> {
    paths.iter().map(|path| FileVersion::of(path)).collect()
}

impl FileWatcher {
    pub(super) fn new(paths: Vec<PathBuf>) -> Self {
        let versions = versions(&paths);
        Self { paths, reported: versions.clone(), last_seen: versions, since_poll: 0.0 }
    }

    /// Returns true once for each change, when the files have held still for a poll: a save may take several writes.
    pub(super) fn has_changed(&mut self, seconds: f64) -> bool {
        self.since_poll += seconds;
        if self.since_poll < POLL_SECONDS {
            return false;
        }
        self.since_poll = 0.0;
        let current = versions(&self.paths);
        let has_changed = current == self.last_seen && current != self.reported;
        if has_changed {
            self.reported.clone_from(&current);
        }
        self.last_seen = current;
        has_changed
    }
}
