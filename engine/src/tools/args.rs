//! The arguments that name a model, which several commands share.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::content::{ModelFile, ModelLibrary};

#[derive(Args, Clone)]
pub(crate) struct AssetArgs {
    /// The model's path is inside this .w3x, .w3m, .mpq or .zip
    #[arg(long, value_name = "FILE")]
    pub archive: Option<PathBuf>,
    /// Another place to look for textures and models, such as Warcraft III's folder; may be repeated
    #[arg(long, value_name = "DIR|ARCHIVE")]
    pub assets: Vec<PathBuf>,
}

#[derive(Args, Clone)]
pub(crate) struct ModelArgs {
    /// A model, a folder or archive with one in it, a name in --assets or the models folder, or builtin:warlock
    pub file: PathBuf,
    #[command(flatten)]
    pub places: AssetArgs,
}

#[derive(Args)]
pub(crate) struct PlayerModelArgs {
    /// A model for the first seat: a file, a download as it came, or a name in --assets or the models folder
    #[arg(long, value_name = "FILE")]
    pub model: Option<PathBuf>,
    #[command(flatten)]
    pub places: AssetArgs,
}

#[derive(Args)]
pub(crate) struct PoseArgs {
    /// Counted from 0, as `model info` lists them [default: Stand]
    #[arg(long, value_name = "INDEX")]
    pub sequence: Option<usize>,
    /// The offset into the sequence, and the global clock [default: 0; for a picture of an effect, midway]
    #[arg(long, value_name = "MS")]
    pub time: Option<u32>,
}

impl AssetArgs {
    pub(crate) fn library(&self) -> Result<ModelLibrary> {
        ModelLibrary::new(&self.assets, self.archive.as_deref())
    }
}

impl ModelArgs {
    pub(crate) fn open(&self) -> Result<ModelFile> {
        self.places.library()?.open(&self.file)
    }
}

impl PlayerModelArgs {
    /// The library that other models can be opened from, and the first seat's model. An archive alone gives its best.
    pub(crate) fn open(&self) -> Result<(ModelLibrary, Option<ModelFile>)> {
        let library = self.places.library()?;
        let others = library.without_archive();
        let model = match (&self.model, &self.places.archive) {
            (Some(model), _) => Some(library.open(model)?),
            (None, archive) => archive.as_ref().map(|archive| others.open(archive)).transpose()?,
        };
        Ok((others, model))
    }
}
