//! A model's textures: its own files, or else our substitutes for Warcraft's.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use cinderlock_mdx::{Image, Model};

use super::Loader;
use crate::content::builtin::builtin_picture;
use crate::content::file_names;
use crate::content::model_file::ModelFile;
use crate::content::search_path::MountedFile;

// Among an HD material's textures, these hold numbers that no picture of ours could stand for.
const NORMAL_SLOT: usize = 1;
const ORM_SLOT: usize = 2;

/// Each list but the last runs parallel to the model's textures.
pub(crate) struct Textures {
    pub images: Vec<Option<Image>>,
    /// The file that each image came from. A substitute has none.
    pub sources: Vec<Option<MountedFile>>,
    /// The indices of the textures that have a substitute.
    pub substitutes: Vec<usize>,
}

impl Textures {
    pub(crate) fn is_missing(&self, model: &Model, index: usize) -> bool {
        model.textures[index].file().is_some() && self.sources[index].is_none() && !self.substitutes.contains(&index)
    }
}

/// The error of each file that could not be read. A model may name one large, damaged file thousands of times.
type Failures = BTreeMap<String, String>;

impl Loader<'_> {
    /// Loads the textures of `model`, from where `finder` has its own.
    pub(super) fn load_textures(&mut self, model: &Model, finder: &ModelFile) -> Textures {
        let count = model.textures.len();
        let mut textures = Textures { images: vec![None; count], sources: vec![None; count], substitutes: Vec::new() };
        let hd_materials = model.materials.iter().filter_map(|material| material.hd_textures());
        let data_maps =
            Vec::from_iter(hd_materials.flat_map(|slots| [NORMAL_SLOT, ORM_SLOT].map(|slot| slots.get(slot).copied())));
        let mut failures = Failures::new();
        for (index, texture) in model.textures.iter().enumerate() {
            let Some(path) = texture.file() else { continue };
            let found = finder.find(path, file_names::IMAGES);
            if found.is_err()
                && !data_maps.contains(&Some(index as u32))
                && let Some(image) = self.paint_substitute(path)
            {
                textures.images[index] = Some(image);
                textures.substitutes.push(index);
                continue;
            }
            match found.and_then(|source| Ok((self.read_texture(&source, &mut failures)?, source))) {
                Ok((image, source)) => {
                    textures.images[index] = Some(image);
                    textures.sources[index] = Some(source);
                }
                Err(error) => self.warnings.push(format!("texture {path}: {error:#}; it gets a stand-in")),
            }
        }
        textures
    }

    fn paint_substitute(&mut self, path: &str) -> Option<Image> {
        let substitute = cinderlock_assets::stock::substitute(path).filter(|_| self.allowance.has_pixels())?;
        let picture = builtin_picture(substitute.picture).ok()?;
        self.allowance.spend_on(&picture);
        let [red, green, blue] = substitute.tint;
        let tint = [red, green, blue, 1.0];
        let tinted = |pixel: &[u8; 4]| std::array::from_fn(|channel| (f32::from(pixel[channel]) * tint[channel]) as u8);
        Image::new(picture.width(), picture.height(), picture.pixels().iter().map(tinted).collect())
    }

    fn read_texture(&mut self, source: &MountedFile, failures: &mut Failures) -> Result<Image> {
        if let Some(message) = failures.get(&source.to_string()) {
            bail!("{message}");
        }
        let limit = self.allowance.max_pixels;
        ensure!(self.allowance.has_pixels(), "the model's textures have more than {limit} pixels in all");
        let image =
            self.allowance.read(source).and_then(|bytes| Image::read(&bytes).with_context(|| source.to_string()));
        match &image {
            Ok(image) => self.allowance.spend_on(image),
            Err(error) => _ = failures.insert(source.to_string(), format!("{error:#}")),
        }
        image
    }
}
