//! Saves pictures and turntables from the viewer, each under a name that is free.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, anyhow};

use crate::util::{files, folders};

/// Files are encoded and written on a thread. Dropping waits for it.
#[derive(Default)]
pub(super) struct Saver(Option<JoinHandle<Result<PathBuf>>>);

impl Saver {
    pub(super) fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// Has `save` write a file that is named for `title`.
    pub(super) fn start(
        &mut self,
        title: &str,
        extension: &'static str,
        save: impl FnOnce(&Path) -> Result<()> + Send + 'static,
    ) {
        let title = files::safe_name(title);
        self.0 = Some(thread::spawn(move || {
            let folder = folders::pictures_folder().context("there is no home folder to keep pictures in")?;
            fs::create_dir_all(&folder).with_context(|| folder.display().to_string())?;
            let mut paths = (1..).map(|number| folder.join(format!("{title}-{number}.{extension}")));
            let path = paths.find(|path| !path.exists()).expect("the numbers do not run out");
            save(&path).map(|()| path)
        }));
    }

    /// Returns where the file went, once it has.
    pub(super) fn poll(&mut self) -> Option<Result<PathBuf>> {
        let thread = self.0.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|_| Err(anyhow!("the picture could not be saved"))))
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        if let Some(Ok(Err(error))) = self.0.take().map(JoinHandle::join) {
            log::warn!("{error:#}");
        }
    }
}
