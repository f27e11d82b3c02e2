//! Notices that files have changed. It polls, which works alike on every file system and however an editor saves.

use std::path::PathBuf;
use std::time::SystemTime;

const PERIOD_SECONDS: f64 = 0.2;

type Stamps = Vec<Option<(SystemTime, u64)>>;

pub(super) struct Watch {
    paths: Vec<PathBuf>,
    reported: Stamps,
    last_seen: Stamps,
    waited: f64,
}

fn stamps(paths: &[PathBuf]) -> Stamps {
    paths.iter().map(|path| path.metadata().and_then(|file| Ok((file.modified()?, file.len()))).ok()).collect()
}

impl Watch {
    pub(super) fn new(paths: Vec<PathBuf>) -> Self {
        let now = stamps(&paths);
        Self { paths, reported: now.clone(), last_seen: now, waited: 0.0 }
    }

    /// True once for each change, when the files have held still for a period: a save may take several writes.
    pub(super) fn has_changed(&mut self, seconds: f64) -> bool {
        self.waited += seconds;
        if self.waited < PERIOD_SECONDS {
            return false;
        }
        self.waited = 0.0;
        let before = std::mem::replace(&mut self.last_seen, stamps(&self.paths));
        before == self.last_seen && std::mem::replace(&mut self.reported, before) != self.last_seen
    }
}
