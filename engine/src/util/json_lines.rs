//! A file of JSON lines that another program reads as it grows.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::terminal::inert;

pub(crate) struct JsonLines {
    path: PathBuf,
    file: File,
}

impl JsonLines {
    pub(crate) fn create(path: &Path) -> Result<Self> {
        let file = File::create(path).with_context(|| path.display().to_string())?;
        Ok(Self { path: path.into(), file })
    }

    pub(crate) fn write(&mut self, value: &impl serde::Serialize) -> Result<()> {
        // The line goes out in one write, so that a reader never sees half a line.
        let line = inert(&serde_json::to_string(value)?) + "\n";
        self.file.write_all(line.as_bytes()).with_context(|| self.path.display().to_string())
    }
}
