//! A model that has been read, and the files that go with it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use cinderlock_mdx::{Image, Model};

use super::file_names;
use super::search_path::{Found, Search};

/// Of all the textures of a model and its attachments: 32 of 2048 × 2048, or 512 MiB.
const MOST_PIXELS: u64 = 1 << 27;
const MOST_PASSENGERS: usize = 16;

pub(crate) struct ModelFile {
    pub model: Model,
    /// What messages call it.
    pub label: String,
    pub source: Found,
    /// What had to be left out of it.
    pub damage: Vec<String>,
    search: Search,
}

/// What a model names, as far as it could be had.
#[derive(Default)]
pub(crate) struct ModelDependencies {
    /// Parallel to the model's textures, like the next.
    pub images: Vec<Option<Image>>,
    pub sources: Vec<Option<Found>>,
    /// The index of an attachment, and the model that it shows.
    pub passengers: Vec<(usize, Model, Vec<Option<Image>>)>,
    pub warnings: Vec<String>,
    pixels: u64,
}

impl ModelFile {
    pub(super) fn read(bytes: &[u8], label: String, source: Found, assets: &Search) -> Result<Self> {
        let reading = Model::read(bytes).with_context(|| label.clone())?;
        let damage = reading.warnings.iter().map(|warning| format!("{warning}; that part is left out")).collect();
        Ok(Self { model: reading.model, search: assets.around(&source.place, &source.name), label, source, damage })
    }

    /// What to call it on screen.
    pub(crate) fn title(&self) -> &str {
        file_names::stem(&self.source.name)
    }

    /// The sequence at `index`, or by default Stand or the first. `None` is the rest pose of a model with none.
    pub(crate) fn sequence(&self, index: Option<usize>) -> Result<Option<usize>> {
        let count = self.model.sequences.len();
        match index {
            Some(index) if index >= count => {
                bail!("{}: there is no sequence {index}; the model has {count}, counted from 0", self.label)
            }
            _ => Ok(index.or(self.model.find_sequence("stand")).or((count > 0).then_some(0))),
        }
    }

    /// Finds and reads its textures and attached models. Nothing that is wrong with those is more than a warning.
    pub(crate) fn gather(&self) -> ModelDependencies {
        let mut all = ModelDependencies {
            warnings: [self.damage.clone(), self.model.faults()].concat(),
            ..ModelDependencies::default()
        };
        (all.images, all.sources) = self.textures(&mut all).into_iter().map(Option::unzip).unzip();

        let attached =
            self.model.attachments.iter().enumerate().filter(|(_, attachment)| !attachment.path.trim().is_empty());
        for (nth, (index, attachment)) in attached.enumerate() {
            match self.passenger(&attachment.path, nth) {
                Ok(file) => {
                    let images = file.textures(&mut all).into_iter().map(|texture| Some(texture?.0)).collect();
                    all.passengers.push((index, file.model, images));
                }
                Err(error) => {
                    all.warnings.push(format!("attached model {}: {error:#}; it is left out", attachment.path))
                }
            }
        }
        let undrawn = cinderlock_renderer::undrawn_parts(&self.model);
        all.warnings.extend((!undrawn.is_empty()).then(|| format!("not drawn: {}", undrawn.join(", "))));
        let mut said = BTreeSet::new();
        all.warnings.retain(|warning| said.insert(warning.to_lowercase()));
        all
    }

    fn find(&self, path: &str, extensions: &[&str]) -> Result<Found> {
        let readings = file_names::readings(path, self.model.legacy_text);
        readings.iter().find_map(|path| self.search.find(path, extensions)).context("not found")
    }

    fn passenger(&self, path: &str, nth: usize) -> Result<Self> {
        ensure!(nth < MOST_PASSENGERS, "a model may carry at most {MOST_PASSENGERS}");
        let found = self.find(path, file_names::MODELS)?;
        Self::read(&found.read()?, found.to_string(), found, &self.search)
    }

    fn textures(&self, all: &mut ModelDependencies) -> Vec<Option<(Image, Found)>> {
        let mut failed = BTreeMap::new();
        let mut load = |path: &str| -> Result<_> {
            let found = self.find(path, file_names::IMAGES)?;
            // A model may name one large, damaged file thousands of times.
            if let Some(message) = failed.get(&found.to_string()) {
                bail!("{message}");
            }
            ensure!(all.pixels < MOST_PIXELS, "the model's textures have more than {MOST_PIXELS} pixels in all");
            let image = found.read().and_then(|bytes| Image::read(&bytes).with_context(|| found.to_string()));
            let image = image.inspect_err(|error| drop(failed.insert(found.to_string(), format!("{error:#}"))))?;
            all.pixels += image.pixels().len() as u64;
            Ok((image, found))
        };
        let mut textures = Vec::new();
        for path in self.model.textures.iter().map(|texture| texture.file()) {
            let warn = |path, error: &anyhow::Error| format!("texture {path}: {error:#}; it gets a stand-in");
            textures
                .push(path.and_then(|path| load(path).inspect_err(|error| all.warnings.push(warn(path, error))).ok()));
        }
        textures
    }
}
