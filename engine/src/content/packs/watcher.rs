//! Reads packs again when their files change. It polls, which works alike on every file system and however an editor
//! saves, and it does so on a thread of its own, since a pack may have thousands of files.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use cinderlock_pack::Stamp;

use super::PackEntry;

const POLL_INTERVAL: Duration = Duration::from_millis(150);

pub(crate) struct PackWatcher {
    changes: Receiver<Vec<PackEntry>>,
    /// The thread ends when this is dropped.
    _alive: Sender<()>,
}

impl PackWatcher {
    /// Watches for any change since `entries` were read.
    pub(crate) fn new(entries: &[PackEntry]) -> Self {
        let (paths, stamps) = entries.iter().map(|entry| (entry.path.clone(), entry.stamp)).unzip();
        let (alive, owner) = mpsc::channel();
        let (sender, changes) = mpsc::channel();
        if !entries.is_empty() {
            thread::spawn(move || watch(paths, stamps, &owner, &sender));
        }
        Self { changes, _alive: alive }
    }

    /// Every pack, read again, if any has changed since the last call.
    pub(crate) fn poll(&self) -> Option<Vec<PackEntry>> {
        self.changes.try_iter().last()
    }
}

fn watch(paths: Vec<PathBuf>, mut reported: Vec<Stamp>, owner: &Receiver<()>, changes: &Sender<Vec<PackEntry>>) {
    let mut last_seen = reported.clone();
    while owner.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        let current: Vec<Stamp> = paths.iter().map(|path| Stamp::of(path)).collect();
        // A save may take several writes, so the files must hold still for a poll.
        if current == last_seen && current != reported {
            let fresh: Vec<PackEntry> = paths.iter().map(|path| PackEntry::open(path)).collect();
            reported = fresh.iter().map(|entry| entry.stamp).collect();
            if changes.send(fresh).is_err() {
                return;
            }
        }
        last_seen = current;
    }
}
