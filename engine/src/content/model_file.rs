//! A model that has been read, with where it came from.

use anyhow::{Context, Result, ensure};
use cinderlock_mdx::Model;

use super::file_names;
use super::search_path::{MountedFile, SearchPath};

pub(crate) struct ModelFile {
    pub model: Model,
    /// What messages call it.
    pub label: String,
    pub source: MountedFile,
    /// A warning for each part that had to be left out of it.
    pub damage: Vec<String>,
    /// Where the files that it names are looked for.
    search_path: SearchPath,
}

impl ModelFile {
    /// Parses `bytes`, which came from `source`. The files that it names are looked for beside it, and in `assets`.
    pub(super) fn parse(bytes: &[u8], label: String, source: MountedFile, assets: &SearchPath) -> Result<Self> {
        let reading = Model::read(bytes).with_context(|| label.clone())?;
        let damage = reading.warnings.iter().map(|warning| format!("{warning}; that part is left out")).collect();
        let mut search_path = assets.for_model(&source);
        search_path.prefer_hd(reading.model.materials.iter().any(|material| material.hd_textures().is_some()));
        Ok(Self { model: reading.model, search_path, label, source, damage })
    }

    pub(super) fn read(source: MountedFile, assets: &SearchPath) -> Result<Self> {
        Self::parse(&source.read()?, source.to_string(), source, assets)
    }

    /// What to call it on screen.
    pub(crate) fn title(&self) -> &str {
        file_names::stem(&self.source.name)
    }

    /// Checks `index`, or picks Stand or else the first sequence. `None` is the rest pose of a model with no sequences.
    pub(crate) fn sequence(&self, index: Option<usize>) -> Result<Option<usize>> {
        let count = self.model.sequences.len();
        let Some(index) = index else { return Ok(self.model.find_sequence("stand").or((count > 0).then_some(0))) };
        ensure!(index < count, "{}: there is no sequence {index}; the model has {count}, counted from 0", self.label);
        Ok(Some(index))
    }

    /// Finds the file that the model calls `path`, under its own extension or one of `extensions`.
    pub(super) fn find(&self, path: &str, extensions: &[&str]) -> Result<MountedFile> {
        let spellings = file_names::spellings(path, self.model.legacy_text);
        spellings.iter().find_map(|path| self.search_path.find(path, extensions)).context("not found")
    }

    /// Parses the model that one of this model's attachments, events or emitters names.
    pub(super) fn parse_child(&self, bytes: &[u8], source: MountedFile) -> Result<Self> {
        Self::parse(bytes, source.to_string(), source, &self.search_path)
    }
}
