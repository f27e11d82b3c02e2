//! The textures and attached models that a model names. Nothing that is wrong with those is more than a warning.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use cinderlock_mdx::{Image, Model};

use super::file_names;
use super::model_file::ModelFile;
use super::search_path::MountedFile;

/// The limit for all the textures of a model and its attachments: 32 of 2048 × 2048, or 512 MiB.
const MAX_PIXELS: u64 = 1 << 27;
const MAX_ATTACHED_MODELS: usize = 16;

/// What a model names, as far as it could be had.
pub(crate) struct ModelDependencies {
    /// The image for each of the model's textures.
    pub images: Vec<Option<Image>>,
    /// The file that each of those images came from.
    pub sources: Vec<Option<MountedFile>>,
    pub attached: Vec<AttachedModel>,
    /// All that is wrong with the model and its files, each said once.
    pub warnings: Vec<String>,
}

pub(crate) struct AttachedModel {
    /// The index of the attachment that carries it.
    pub attachment: usize,
    pub model: Model,
    pub images: Vec<Option<Image>>,
}

impl ModelDependencies {
    pub(crate) fn load(file: &ModelFile) -> Self {
        let mut loader = Loader { warnings: [file.damage.clone(), file.model.faults()].concat(), pixels: 0 };
        let (images, sources) = loader.load_textures(file);
        let attached = loader.load_attached_models(file);

        let mut warnings = loader.warnings;
        let undrawn = cinderlock_renderer::undrawn_parts(&file.model);
        if !undrawn.is_empty() {
            warnings.push(format!("not drawn: {}", undrawn.join(", ")));
        }
        let mut seen = BTreeSet::new();
        warnings.retain(|warning| seen.insert(warning.to_lowercase()));
        Self { images, sources, attached, warnings }
    }

    /// How many of the texture files that `model` names could not be had.
    pub(crate) fn missing_textures(&self, model: &Model) -> usize {
        let textures = model.textures.iter().zip(&self.images);
        textures.filter(|(texture, image)| texture.file().is_some() && image.is_none()).count()
    }
}

struct Loader {
    warnings: Vec<String>,
    /// The pixels of all the textures that have been read.
    pixels: u64,
}

/// The error of each file that could not be read. A model may name one large, damaged file thousands of times.
type Failures = BTreeMap<String, String>;

impl Loader {
    fn load_attached_models(&mut self, file: &ModelFile) -> Vec<AttachedModel> {
        let paths = file.model.attachments.iter().map(|attachment| &attachment.path).enumerate();
        let mut attached = Vec::new();
        for (nth, (attachment, path)) in paths.filter(|(_, path)| !path.trim().is_empty()).enumerate() {
            match read_attached_model(file, path, nth) {
                Ok(attached_file) => {
                    let (images, _) = self.load_textures(&attached_file);
                    attached.push(AttachedModel { attachment, model: attached_file.model, images });
                }
                Err(error) => self.warnings.push(format!("attached model {path}: {error:#}; it is left out")),
            }
        }
        attached
    }

    /// Returns the image and the file for each of the model's textures.
    fn load_textures(&mut self, file: &ModelFile) -> (Vec<Option<Image>>, Vec<Option<MountedFile>>) {
        let count = file.model.textures.len();
        let mut images = vec![None; count];
        let mut sources = vec![None; count];
        let mut failures = Failures::new();
        for (index, texture) in file.model.textures.iter().enumerate() {
            let Some(path) = texture.file() else { continue };
            match self.load_texture(file, path, &mut failures) {
                Ok((image, source)) => {
                    images[index] = Some(image);
                    sources[index] = Some(source);
                }
                Err(error) => self.warnings.push(format!("texture {path}: {error:#}; it gets a stand-in")),
            }
        }
        (images, sources)
    }

    fn load_texture(&mut self, file: &ModelFile, path: &str, failures: &mut Failures) -> Result<(Image, MountedFile)> {
        let source = file.find(path, file_names::IMAGES)?;
        if let Some(message) = failures.get(&source.to_string()) {
            bail!("{message}");
        }
        ensure!(self.pixels < MAX_PIXELS, "the model's textures have more than {MAX_PIXELS} pixels in all");
        match read_image(&source) {
            Ok(image) => {
                self.pixels += image.pixels().len() as u64;
                Ok((image, source))
            }
            Err(error) => {
                failures.insert(source.to_string(), format!("{error:#}"));
                Err(error)
            }
        }
    }
}

fn read_attached_model(file: &ModelFile, path: &str, nth: usize) -> Result<ModelFile> {
    ensure!(nth < MAX_ATTACHED_MODELS, "a model may carry at most {MAX_ATTACHED_MODELS}");
    file.read_attached(path)
}

fn read_image(source: &MountedFile) -> Result<Image> {
    Image::read(&source.read()?).with_context(|| source.to_string())
}
