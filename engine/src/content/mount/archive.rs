//! Zips, MPQs and Reforged's storage.

use std::path::PathBuf;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use cinderlock_archive::{Archive, Error};

use super::FileSystem;

impl FileSystem for Archive {
    fn list(&self) -> Vec<String> {
        self.list()
    }

    fn resolve(&self, name: &str) -> Option<String> {
        self.resolve(name)
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        Ok(self.read(name)?)
    }
}

/// One of Warcraft's own archives. They take a while to open, and most runs never need one.
pub(super) struct LazyArchive(LazyLock<Option<Archive>, Box<dyn FnOnce() -> Option<Archive> + Send>>);

impl LazyArchive {
    /// If `open` fails, that is a warning, and there are no files.
    pub(super) fn new(
        path: PathBuf,
        open: impl FnOnce(&PathBuf) -> Result<Option<Archive>, Error> + Send + 'static,
    ) -> Self {
        Self(LazyLock::new(Box::new(move || {
            open(&path).inspect_err(|error| log::warn!("warning: {}: {error}", path.display())).unwrap_or_default()
        })))
    }
}

impl FileSystem for LazyArchive {
    fn list(&self) -> Vec<String> {
        self.0.as_ref().map(Archive::list).unwrap_or_default()
    }

    fn resolve(&self, name: &str) -> Option<String> {
        self.0.as_ref()?.resolve(name)
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        Ok(self.0.as_ref().context("not found")?.read(name)?)
    }
}
