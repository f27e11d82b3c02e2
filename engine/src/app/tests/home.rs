//! One machine's folders, which last from one start of the game to the next.

use std::fs;
use std::path::PathBuf;

use super::couch::{context, having_played};
use crate::app::launch::open_files;
use crate::screens::Context;

pub(super) struct Home(tempfile::TempDir);

impl Home {
    pub(super) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(super) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Reads the user's files, with `packs` for the packs folder. Returns what the game complained of too.
    pub(super) fn context(&self) -> (Context, Vec<String>) {
        let mut cx = context();
        cx.setup.packs_folder = Some(self.path("packs"));
        let (user, faults) = open_files(self.0.path(), &mut cx.setup);
        cx.user = having_played(user);
        (cx, faults)
    }
}
