//! The arguments that name a model, which several commands share.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::content::{Looks, ModelFile, ModelLibrary};

#[derive(Args, Clone)]
pub(crate) struct AssetArgs {
    /// Take the model's path to be inside this .w3x, .w3m, .w3n, .mpq or .zip
    #[arg(long, value_name = "FILE")]
    pub archive: Option<PathBuf>,
    /// Look for textures and models here too, such as in Warcraft III's folder; may be repeated
    #[arg(long, value_name = "DIR|ARCHIVE")]
    pub assets: Vec<PathBuf>,
    /// Take a model that is named from Reforged in its HD form
    #[arg(long)]
    hd: bool,
}

impl AssetArgs {
    pub(super) fn library(&self) -> Result<ModelLibrary> {
        Ok(ModelLibrary::new(&self.assets, self.archive.as_deref())?.with_warcraft(self.hd))
    }
}

#[derive(Args, Clone)]
pub(crate) struct ModelArgs {
    /// The model: a file, a folder or archive with one in it, a name in --assets or the models folder, or builtin:warlock
    pub file: PathBuf,
    #[command(flatten)]
    pub assets: AssetArgs,
}

impl ModelArgs {
    pub(crate) fn open(&self) -> Result<ModelFile> {
        self.assets.library()?.open(&self.file)
    }
}

#[derive(Args)]
pub(crate) struct PlayerModelArgs {
    /// Give the first seat this model: a file, a download as it came, or a name in --assets or the models folder
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    #[command(flatten)]
    assets: AssetArgs,
}

impl PlayerModelArgs {
    /// Returns the library that other models can be opened from, and the first seat's model.
    ///
    /// An archive that is given without a model stands for the best one in it.
    pub(crate) fn open(&self) -> Result<(ModelLibrary, Option<ModelFile>)> {
        let library = self.assets.library()?;
        let outside_archive = library.without_archive();
        let model = match (&self.model, &self.assets.archive) {
            (Some(model), _) => Some(library.open(model)?),
            (None, Some(archive)) => Some(outside_archive.open(archive)?),
            (None, None) => None,
        };
        Ok((outside_archive, model))
    }
}

#[derive(Args)]
pub(crate) struct PoseArgs {
    /// Pose the model in this sequence, counted from 0 as `model info` lists them [default: Stand]
    #[arg(long, value_name = "INDEX")]
    pub sequence: Option<usize>,
    /// Pose the model this far into the sequence and the global clock [default: 0; for a picture of an effect, its fullest]
    #[arg(long, value_name = "MS")]
    pub time: Option<u32>,
}

#[derive(Args)]
pub(crate) struct BiomeArgs {
    /// Set every stage in volcano, forge, glacier, swamp, desert, storm_sea, astral or a pack's biome [default: its own]
    #[arg(long, value_name = "NAME")]
    biome: Option<String>,
}

impl BiomeArgs {
    /// The key of the biome that is asked for.
    pub(crate) fn find(&self, looks: &Looks) -> Result<Option<String>> {
        self.biome.as_deref().map(|typed| looks.find_biome(typed)).transpose()
    }
}
